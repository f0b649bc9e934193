"""The town as the rules see it: a grid of terrain. A square is the number `y * width + x`."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

Square = int
NOWHERE: Square = -1


class Terrain(StrEnum):
    GROUND = "."
    FLOOR = "_"
    WALL = "#"
    WINDOW = "W"
    DOOR = "D"
    GATE = "G"
    FENCE = "F"
    FURNITURE = "f"
    COUNTER_EW = "-"
    COUNTER_NS = "|"
    IMPASSABLE = "~"

    @property
    def word(self) -> str:
        """As a map's classes spell it."""
        return self.name.lower().replace("_", "-")


_BY_LETTER = {terrain.value: terrain for terrain in Terrain}


@dataclass(frozen=True)
class Board:
    """`rows` holds one Terrain letter a square.

    Floor and door squares are indoors. `floored` adds the squares where something else stands on a floor.
    `starts` are the squares that the town's maker suggests. The rules never look at them.
    """

    rows: tuple[str, ...]
    floored: frozenset[Square] = frozenset()
    starts: tuple[Square, ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        if not self.rows or not self.rows[0] or any(len(row) != self.width for row in self.rows):
            raise ValueError("a board needs rows of equal length")
        if not set().union(*self.rows) <= set(Terrain):
            raise ValueError(f"a board's letters are {' '.join(Terrain)}")

    @cached_property
    def letters(self) -> str:
        """The terrain by square."""
        return "".join(self.rows)

    @cached_property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def square(self, x: int, y: int) -> Square:
        return y * self.width + x

    def xy(self, square: Square) -> tuple[int, int]:
        y, x = divmod(square, self.width)
        return x, y

    def contains(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def terrain(self, square: Square) -> Terrain:
        return _BY_LETTER[self.letters[square]]

    def indoors(self, square: Square) -> bool:
        return square in self.floored or self.terrain(square) in (Terrain.FLOOR, Terrain.DOOR)
