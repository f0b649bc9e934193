"""The game's own tileset, as a catalogue of named pieces.

Each tile says in its properties which `piece` it is part of, and its `column` and `row` there. A piece
comes in forms, and each form in looks that differ only to the eye. The `form` of a piece that joins up is the
sum of the sides it joins on, one bit each in the order of Tiled's Wang ids. A prop's is its quarter turns.
"""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from game.folders import MAPS
from game.table.errors import UserError

TILES = MAPS / "tiles"
GROUND = "frontier-ground.tsx"
PIECES = "frontier.tsx"
SQUARE = 64

NORTH, EAST, SOUTH, WEST = 1, 4, 16, 64
ACROSS, DOWN = EAST | WEST, NORTH | SOUTH
STEPS = {1: (0, -1), 2: (1, -1), 4: (1, 0), 8: (1, 1), 16: (0, 1), 32: (-1, 1), 64: (-1, 0), 128: (-1, -1)}
LINE_FORMS = tuple(sides for sides in range(256) if not sides & ~(ACROSS | DOWN))

Cell = tuple[int, int]
Look = dict[Cell, int]


def patch_form(sides: int) -> int:
    """A patch joins at a corner only if it also joins on both sides of that corner."""
    corners = {2: NORTH | EAST, 8: EAST | SOUTH, 32: SOUTH | WEST, 128: WEST | NORTH}
    return sides & ~sum(corner for corner, beside in corners.items() if sides & beside != beside)


@dataclass
class Piece:
    """`forms[form][look]` maps each square of the piece to a tile id.

    Pieces with the same `brush` join on to each other: in lines, or if `patch` at their corners too.
    """

    forms: dict[int, dict[int, Look]] = field(default_factory=dict)
    terrain: str = ""
    brush: str = ""
    patch: bool = False

    def size(self, form: int = 0) -> Cell:
        column, row = max(self.forms[form][0])
        return column + 1, row + 1


@dataclass(frozen=True)
class Tileset:
    folder: Path
    ground_size: Cell
    pieces: dict[str, Piece]

    def __getitem__(self, name: str) -> Piece:
        return self.pieces[name]

    def tile(self, name: str, form: int, luck: int, part: Cell) -> int:
        try:
            looks = list(self[name].forms[form].values())
            return looks[luck % len(looks)][part]
        except KeyError:
            raise UserError(f'{self.folder / PIECES} lacks a "{name}" tile. {_remedy(self.folder)}') from None


def _remedy(folder: Path) -> str:
    return f"Make the town in another folder with --to, or move {folder} away to get a fresh copy."


def _pieces(root: ElementTree.Element) -> dict[str, Piece]:
    brushes = {tile.get("tileid"): brush for brush in root.iter("wangset") for tile in brush.iter("wangtile")}
    pieces: dict[str, Piece] = {}
    for tile in root.iterfind("tile"):
        told = {entry.get("name"): entry.get("value", "") for entry in tile.iter("property")}
        if "piece" not in told:
            continue
        form, look, column, row = (int(told.get(name, 0)) for name in ("form", "look", "column", "row"))
        piece = pieces.setdefault(told["piece"], Piece(terrain=tile.get("type", tile.get("class", ""))))
        piece.forms.setdefault(form, {}).setdefault(look, {})[column, row] = int(tile.attrib["id"])
        if (brush := brushes.get(tile.get("id"))) is not None:
            piece.brush, piece.patch = brush.attrib["name"], brush.get("type") == "mixed"
    return pieces


def read_tileset(folder: Path) -> Tileset:
    """A town is written against the copy that lies beside it, which may be older than ours, or edited."""
    path = folder / GROUND
    try:
        ground = ElementTree.parse(path).getroot()
        columns = int(ground.attrib["columns"])
        ground_size = columns, int(ground.attrib["tilecount"]) // columns
        path = folder / PIECES
        return Tileset(folder, ground_size, _pieces(ElementTree.parse(path).getroot()))
    except (OSError, ElementTree.ParseError, KeyError, ValueError, ZeroDivisionError) as error:
        raise UserError(
            f"{path} cannot be read as the game's tileset ({error}). {_remedy(folder)}"
        ) from error


@cache
def built_in_tileset() -> Tileset:
    return read_tileset(TILES)
