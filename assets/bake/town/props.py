"""Turns a drawing of a prop into tiles: one for each square it covers, for each way it faces."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from random import Random

from assets.bake.town.paint import cut, draw, flat, solid
from assets.bake.town.sheet import Section, Tile
from game.towns.making.tileset import EAST, NORTH, SOUTH, WEST


@dataclass(frozen=True)
class Prop:
    """A drawing round the origin, with its back to the north. With no terrain it is flat decoration.

    `turns` is how many quarter turns are baked: the light stays at the top left, so Tiled cannot turn them.
    """

    piece: str
    drawing: Callable[[Random], str]
    terrain: str = "furniture"
    size: tuple[int, int] = (1, 1)
    turns: int = 1
    looks: int = 1
    depth: int = 5
    cast: int = 9


def _blocks(prop: Prop) -> Iterator[list[Tile]]:
    for turn in range(prop.turns):
        columns, rows = prop.size[::-1] if turn % 2 else prop.size
        terrain = ("counter-ew", "counter-ns")[turn % 2] if prop.terrain == "counter" else prop.terrain
        for look in range(prop.looks):
            drawing = draw(prop.drawing(Random(f"{prop.piece} {look}")), columns, rows, turn * 90)
            whole = (
                solid(drawing, prop.depth, prop.cast, 4 if terrain == "wall" else 2.4)
                if terrain
                else flat(drawing)
            )
            block = []
            for y in range(rows):
                for x in range(columns):
                    joins = (
                        WEST * (x > 0) | EAST * (x < columns - 1) | NORTH * (y > 0) | SOUTH * (y < rows - 1)
                    )
                    block.append(Tile(cut(whole, joins, x, y), prop.piece, terrain, turn, look, x, y))
            yield block


def section(props: Iterable[Prop]) -> Section:
    return Section([block for prop in props for block in _blocks(prop)])
