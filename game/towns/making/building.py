"""Raises a building from a blueprint: turned to face its street, walled, floored and furnished."""

from dataclasses import dataclass, replace
from textwrap import dedent

from game.towns.making.plan import Plan, area
from game.towns.making.tileset import Cell

# Quarter turns clockwise from a blueprint as drawn, whose front is to the south.
FACING_SOUTH, FACING_WEST, FACING_NORTH = range(3)
_BEHIND = ((0, -1), (1, 0), (0, 1), (-1, 0))
_SHELL = {"#": "wall", "W": "window", "D": "door"}

# A letter stands for one piece, or for any of several. A prop is written on every square that it covers.
KEY = {
    "=": "bar",
    "+": "counter",
    "F": "rail-fence",
    "G": "rail-gate",
    "I": "iron-fence",
    "J": "iron-gate",
    "$": "gold",
    "A": "altar",
    "a": "anvil",
    "B": "bottles",
    "b": "bed",
    "C": "coffin",
    "c": "cot",
    "d": "desk",
    "e": "seat",
    "f": "forge",
    "g": "gun-rack",
    "H": "shelves",
    "h": "hay",
    "k": "barrel barrels",
    "L": "bell",
    "l": "lectern",
    "n": "bench",
    "o": "stove",
    "O": "ore",
    "P": "piano",
    "p": "pew",
    "R": "roulette",
    "r": "red-rug",
    "q": "blue-rug",
    "|": "runner",
    "S": "safe",
    "s": "sacks",
    "T": "table",
    "t": "card-table",
    "U": "bathtub",
    "u": "trunk",
    "v": "trough",
    "w": "woodpile",
    "X": "powder",
    "x": "crate crates",
    "Y": "steer",
    ",": "cards",
    ";": "straw",
}


@dataclass(frozen=True)
class Blueprint:
    """`drawing` has `#` for wall, `W` window, `D` door, `.` floor, a space outdoors, and KEY's letters.

    `walls` and `floors` list the materials that suit it.
    """

    name: str
    walls: str
    floors: str
    drawing: str

    @property
    def rows(self) -> list[str]:
        lines = dedent(self.drawing).strip("\n").splitlines()
        return [line.ljust(max(map(len, lines))) for line in lines]

    @property
    def size(self) -> Cell:
        return len(self.rows[0]), len(self.rows)

    def mirrored(self) -> "Blueprint":
        return replace(self, drawing="\n".join(line[::-1] for line in self.rows))


def _furnish(plan: Plan, letters: dict[Cell, str], facing: int) -> None:
    """Stands each prop where its letters are: with its back to a wall if it can, or else facing the front."""
    left = {cell: letter for cell, letter in letters.items() if letter in KEY}
    for (x, y), letter in list(left.items()):
        if (x, y) not in left:
            continue
        name = plan.rng.choice(KEY[letter].split())
        piece = plan.tileset[name]
        if piece.brush:
            plan.paint(name, [(x, y)])
            continue
        fits = []
        for turn in piece.forms:
            cells, (dx, dy) = area(x, y, *piece.size(turn)), _BEHIND[turn]
            if all(left.get(cell) == letter for cell in cells):
                behind = {(column + dx, row + dy) for column, row in cells}.difference(cells)
                backed = all(letters.get(cell) in ("#", "W") for cell in behind)
                fits.append((not backed or name in ("pew", "seat"), turn != facing, turn, cells))
        if not fits:
            raise ValueError(f"the {letter} at {x},{y} is not the shape of a {name}")
        *_, turn, cells = min(fits)
        plan.put(name, x, y, turn)
        for cell in cells:
            del left[cell]


def build(
    plan: Plan, blueprint: Blueprint, x: int, y: int, facing: int = FACING_SOUTH, walls: str = ""
) -> None:
    """Raises the building with its top left on this square."""
    rows = blueprint.rows
    for _ in range(facing):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
    letters = {
        (x + dx, y + dy): letter
        for dy, row in enumerate(rows)
        for dx, letter in enumerate(row)
        if letter != " "
    }
    walls = walls or plan.rng.choice(blueprint.walls.split())
    floor = plan.rng.choice(blueprint.floors.split())
    for letter, part in _SHELL.items():
        plan.paint(f"{walls}-{part}", [cell for cell in letters if letters[cell] == letter])
    plan.paint(f"{floor}-floor", [cell for cell in letters if letters[cell] not in _SHELL])
    _furnish(plan, letters, facing)
    for column in range(1, len(rows[0]) - 3, 4):
        plan.put("lamplight", x + column + (len(rows[0]) - 5) % 4 // 2, y + len(rows) // 2 - 1)
    if blueprint.name:
        # On the back wall, a name hides nobody.
        back = len(rows) - 1 if facing == FACING_NORTH else 0
        middle = (len(rows[back].rstrip()) + len(rows[back]) - len(rows[back].lstrip())) / 2
        plan.labels.append((blueprint.name, x + middle, y + back + 0.5))
