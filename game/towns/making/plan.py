"""A town as named pieces on layers, before any tile is chosen."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from random import Random

from game.towns.making.tileset import ACROSS, DOWN, STEPS, Cell, Piece, built_in_tileset, patch_form

# From the bottom up. Patches have a layer each, because they overlap where they meet.
LAYERS = ("Grass", "Mud", "Street", "Water", "Tracks", "Boardwalks", "Floors", "Decoration", "Props", "Walls")
_OWN_LAYER = {
    "grass": "Grass",
    "mud": "Mud",
    "street": "Street",
    "water": "Water",
    "ruts": "Tracks",
    "railway": "Tracks",
    "mine-track": "Tracks",
    "boardwalk": "Boardwalks",
    "bar": "Props",
    "counter": "Props",
}


@dataclass(frozen=True, slots=True)
class Laid:
    """One square of a piece. `luck` picks its look, and is the same on all its squares."""

    piece: str
    form: int
    luck: int
    part: Cell = (0, 0)


def area(x: int, y: int, width: int, height: int) -> list[Cell]:
    return [(column, row) for row in range(y, y + height) for column in range(x, x + width)]


def path(*corners: Cell) -> Iterator[Cell]:
    """The squares along straight runs from corner to corner."""
    for (x1, y1), (x2, y2) in pairwise(corners):
        yield from area(min(x1, x2), min(y1, y2), abs(x2 - x1) + 1, abs(y2 - y1) + 1)


def outline(x: int, y: int, width: int, height: int) -> Iterator[Cell]:
    right, bottom = x + width - 1, y + height - 1
    return path((x, y), (right, y), (right, bottom), (x, bottom), (x, y))


def oval(x: int, y: int, width: int, height: int) -> list[Cell]:
    def within(column: int, row: int) -> bool:
        return ((2 * (column - x) + 1) / width - 1) ** 2 + ((2 * (row - y) + 1) / height - 1) ** 2 <= 1

    return [cell for cell in area(x, y, width, height) if within(*cell)]


def _layer_for(name: str, piece: Piece) -> str:
    if name in _OWN_LAYER:
        return _OWN_LAYER[name]
    return "Walls" if piece.brush else {"": "Decoration", "floor": "Floors"}.get(piece.terrain, "Props")


class Plan:
    def __init__(
        self, width: int, height: int, title: str, description: str = "", seed: int | str = 0
    ) -> None:
        self.width, self.height = width, height
        self.title, self.description, self.author = title, description, "Wild West Shootouts"
        self.rng = Random(str(seed))
        self.tileset = built_in_tileset()
        self.ground_shift = self.rng.randrange(64), self.rng.randrange(64)
        self.ground_tint = ""
        self.layers: dict[str, dict[Cell, Laid]] = {name: {} for name in LAYERS}
        self.labels: list[tuple[str, float, float]] = []
        self.starts: list[Cell] = []

    def squares(self) -> list[Cell]:
        return area(0, 0, self.width, self.height)

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def holds(self, cell: Cell, *layers: str) -> bool:
        return any(cell in self.layers[layer] for layer in layers)

    def standing(self, cell: Cell) -> bool:
        """Whether anything but open ground or floor is on this square."""
        return self.holds(cell, "Water", "Props", "Walls")

    def bare(self, cell: Cell) -> bool:
        """Whether this is a square of the town with nothing built or dropped on it."""
        built = self.holds(cell, "Tracks", "Boardwalks", "Floors", "Decoration")
        return self.contains(cell) and not built and not self.standing(cell)

    def paint(self, name: str, cells: Iterable[Cell], form: int = 0) -> None:
        """Lays a floor, a patch, a line or a one-square prop on each of these squares that is in the town."""
        piece = self.tileset[name]
        layer = self.layers[_layer_for(name, piece)]
        columns, rows = piece.size() if piece.terrain == "floor" else (1, 1)
        for x, y in filter(self.contains, cells):
            layer[x, y] = Laid(name, form, self.rng.getrandbits(16), (x % columns, y % rows))

    def put(self, name: str, x: int, y: int, turn: int = 0) -> None:
        """Stands a prop with its top left on this square."""
        piece = self.tileset[name]
        layer, luck = self.layers[_layer_for(name, piece)], self.rng.getrandbits(16)
        for column, row in product(*map(range, piece.size(turn))):
            if self.contains((x + column, y + row)):
                layer[x + column, y + row] = Laid(name, turn, luck, (column, row))

    def scatter(self, names: Sequence[str], count: int, cells: Iterable[Cell] | None = None) -> None:
        """Drops one-square pieces on bare squares, and keeps those that give cover clear of everything else."""
        spots = self.squares() if cells is None else list(cells)
        self.rng.shuffle(spots)
        for x, y in spots:
            if count <= 0:
                return
            name = self.rng.choice(names)
            if not self.bare((x, y)) or (x, y) in self.starts:
                continue
            if self.tileset[name].terrain and any(map(self.standing, area(x - 1, y - 1, 3, 3))):
                continue
            self.put(name, x, y)
            count -= 1

    def open_country(self) -> list[Cell]:
        """The squares off the street."""
        return [cell for cell in self.squares() if not self.holds(cell, "Street", "Mud")]

    def form(self, layer: str, cell: Cell) -> int:
        """Which form of its piece a square shows. This is where walls, fences, rails and shores join up."""
        laid = self.layers[layer]
        piece = self.tileset[laid[cell].piece]
        if not piece.brush:
            return laid[cell].form
        joined = beyond = 0
        for side, (dx, dy) in STEPS.items():
            x, y = cell[0] + dx, cell[1] + dy
            if not self.contains((x, y)):
                beyond |= side
                x, y = min(max(x, 0), self.width - 1), min(max(y, 0), self.height - 1)
            if (x, y) in laid and self.tileset[laid[x, y].piece].brush == piece.brush:
                joined |= side
        if piece.patch:
            return patch_form(joined)
        joined &= (ACROSS | DOWN) & ~beyond
        if laid[cell].piece != piece.brush:
            return ACROSS if (joined & ACROSS).bit_count() >= (joined & DOWN).bit_count() else DOWN
        # A line that runs straight at the edge of the town carries on past it.
        for run in (ACROSS, DOWN):
            if joined and joined | beyond & run == run:
                return run
        return joined
