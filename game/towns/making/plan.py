"""A town as named pieces on layers, before any tile is chosen."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from random import Random

from game.towns.making.tileset import Cell, Piece, built_in_tileset

# From the bottom up. Patches have a layer each, because they overlap where they meet.
LAYERS = (
    "Grass",
    "Mud",
    "Street",
    "Water",
    "Tracks",
    "Boardwalks",
    "Floors",
    "Light",
    "Decoration",
    "Fences",
    "Rock",
    "Props",
    "Walls",
)
_OWN_LAYER = {
    "grass": "Grass",
    "mud": "Mud",
    "street": "Street",
    "water": "Water",
    "rock": "Rock",
    "ruts": "Tracks",
    "railway": "Tracks",
    "mine-track": "Tracks",
    "boardwalk": "Boardwalks",
    "lamplight": "Light",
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
    if piece.brush and not piece.terrain.startswith("counter"):
        return "Fences" if piece.brush.endswith("fence") else "Walls"
    return {"": "Decoration", "floor": "Floors"}.get(piece.terrain, "Props")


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
        self._stood: Counter[str] = Counter()

    def squares(self) -> list[Cell]:
        return area(0, 0, self.width, self.height)

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def holds(self, cell: Cell, *layers: str) -> bool:
        return any(cell in self.layers[layer] for layer in layers)

    def standing(self, cell: Cell) -> bool:
        """Whether anything but open ground or floor is on this square."""
        return self.holds(cell, "Water", "Fences", "Rock", "Props", "Walls")

    def bare(self, cell: Cell) -> bool:
        """Whether this is a square of the town with nothing built or dropped on it."""
        built = self.holds(cell, "Tracks", "Boardwalks", "Floors", "Decoration")
        return self.contains(cell) and not built and not self.standing(cell)

    def clear_round(self, x: int, y: int, size: Cell) -> bool:
        """Whether something of this size would leave a way all round it, and so seal nothing in."""
        return not any(map(self.standing, area(x - 1, y - 1, size[0] + 2, size[1] + 2)))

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
        layer = self.layers[_layer_for(name, piece)]
        self._stood[name] += 1
        luck = self._stood[name]  # Taking the looks in turn keeps twins apart.
        for column, row in product(*map(range, piece.size(turn))):
            if self.contains((x + column, y + row)):
                layer[x + column, y + row] = Laid(name, turn, luck, (column, row))

    def scatter(self, names: Sequence[str], count: int, cells: Iterable[Cell] | None = None) -> None:
        """Drops pieces on bare squares, and keeps those that give cover clear of everything else."""
        spots = self.squares() if cells is None else list(cells)
        self.rng.shuffle(spots)
        for x, y in spots:
            if count <= 0:
                return
            name = self.rng.choice(names)
            size = self.tileset[name].size()
            if not all(self.bare(cell) and cell not in self.starts for cell in area(x, y, *size)):
                continue
            if self.tileset[name].terrain and not self.clear_round(x, y, size):
                continue
            self.put(name, x, y)
            count -= 1

    def open_country(self) -> list[Cell]:
        """The squares off the street."""
        return [cell for cell in self.squares() if not self.holds(cell, "Street", "Mud")]
