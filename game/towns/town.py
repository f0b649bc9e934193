"""A town: the board that the rules play on, and the picture that the screen draws."""

import os
from dataclasses import dataclass
from pathlib import Path

from game.shootout.board import Board, Square
from game.table.errors import UserError
from game.towns.picture import Picture
from game.towns.terrain import Label, Survey, Surveyor
from game.towns.tiled.files import Files
from game.towns.tiled.read import read_map
from game.towns.tiled.values import MapError


@dataclass(frozen=True, eq=False)
class Town:
    path: Path
    title: str
    author: str
    description: str
    board: Board
    labels: tuple[Label, ...]
    picture: Picture
    survey: Survey
    origin: tuple[int, int]
    files: tuple[Path, ...]  # the map, then every file that it draws on

    @property
    def starts(self) -> tuple[Square, ...]:
        return self.board.starts

    def place(self, square: Square) -> str:
        """A square as Tiled's status bar names it."""
        x, y = self.board.xy(square)
        return f"({x + self.origin[0]}, {y + self.origin[1]})"


class BrokenTownError(UserError):
    """A map that cannot be played. `files` are those looked for so far: a change to one may mend it."""

    def __init__(self, path: Path, cause: str, files: tuple[Path, ...] = ()) -> None:
        super().__init__(path, cause, files)
        self.path, self.cause, self.files = path, cause, files

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}"


def load_town(path: Path) -> Town:
    # Not resolve(): a map reached through a link finds its tilesets beside the link, as it does in Tiled.
    full = Path(os.path.normpath(path.absolute()))
    files = Files()
    try:
        tiled = read_map(full, files)
        surveyor = Surveyor(tiled.picture)
    except MapError as error:
        raise BrokenTownError(path, str(error), (full, *files.used)) from error
    return Town(
        path=full,
        title=" ".join(tiled.properties.get("title", "").split()) or title_from(path),
        author=" ".join(tiled.properties.get("author", "").split()),
        description=tiled.properties.get("description", ""),
        board=surveyor.board(),
        labels=tuple(surveyor.labels),
        picture=tiled.picture,
        survey=surveyor.survey,
        origin=tiled.origin,
        files=(full, *files.used),
    )


def title_from(path: Path) -> str:
    words = path.stem.replace("-", " ").replace("_", " ").split()
    return " ".join(word[0].upper() + word[1:] for word in words) or path.name
