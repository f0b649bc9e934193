"""Wanted-poster woodcuts of the gunslingers and the townsfolk."""

from collections.abc import Callable
from pathlib import Path

from assets.bake.pen import Pen, box
from assets.bake.portraits.sitters import gambler, kid, miner, preacher, vaquera, widow
from assets.bake.portraits.townsfolk import TOWNSFOLK
from assets.bake.portraits.villains import bandit, banker, marshal, stranger
from assets.bake.portraits.woodcut import BLACK, HEIGHT, LIGHT, WHITE, WIDTH, press
from assets.bake.svg import ART, save


def bake() -> None:
    for sitter in (widow, miner, gambler, preacher, vaquera, kid, banker, marshal, bandit, stranger):
        _print(sitter, ART / "portraits" / f"{sitter.__name__}.png", sitter in (miner, preacher, marshal))
    # These have no figure for the board, so they are kept apart from the gunslingers' portraits.
    for number, (name, extra) in enumerate(TOWNSFOLK.items()):
        _print(extra, ART / "townsfolk" / f"{name}.png", bool(number % 2))


def _print(sitter: Callable[[Pen], None], path: Path, flip: bool) -> None:
    pen = Pen(3.2, BLACK)
    pen.fill(box(0, 0, WIDTH, HEIGHT), pen.radial(WHITE, WHITE, WHITE, LIGHT, radius=0.72))
    with pen.at(192, 196, 1.08, flip=flip), pen.at(-195, -196):
        sitter(pen)
    save(press(pen), path, colours=16)
