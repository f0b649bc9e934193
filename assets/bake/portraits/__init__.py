"""Wanted-poster woodcuts of the gunslingers."""

from assets.bake.pen import Pen, box
from assets.bake.portraits.sitters import gambler, kid, miner, preacher, vaquera, widow
from assets.bake.portraits.villains import bandit, banker, marshal, stranger
from assets.bake.portraits.woodcut import BLACK, HEIGHT, LIGHT, WHITE, WIDTH, press
from assets.bake.svg import ART, save


def bake() -> None:
    for sitter in (widow, miner, gambler, preacher, vaquera, kid, banker, marshal, bandit, stranger):
        pen = Pen(3.2, BLACK)
        pen.fill(box(0, 0, WIDTH, HEIGHT), pen.radial(WHITE, WHITE, WHITE, LIGHT, radius=0.72))
        with pen.at(192, 196, 1.08, flip=sitter in (miner, preacher, marshal)), pen.at(-195, -196):
            sitter(pen)
        save(press(pen), ART / "portraits" / f"{sitter.__name__}.png", colours=16)
