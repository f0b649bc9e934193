"""The player's saves as the browser sees them: list, save by name, rename, delete."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from game.table.match import Match
from game.table.saves import document
from game.table.saves.claim import Claim
from game.table.saves.codec import encode
from game.table.saves.document import SaveError
from game.table.saves.kind import SaveKind, Summary
from game.table.saves.shelves import Shelf
from game.table.saves.writing import write_match
from game.table.words import caseless

LONGEST_NAME = 60


@dataclass(frozen=True)
class Listing:
    path: Path
    game: str
    name: str
    saved_at: datetime
    summary: Summary


def describe(path: Path) -> Listing:
    """Raises SaveError for a file that cannot be opened."""
    saved = document.read(path)
    saved.require_intact()
    return Listing(path, saved.game, saved.name, saved.saved_at, saved.summary)


def called(name: str) -> Listing | None:
    """The newest named save with this name, in any letter case."""
    for path in Shelf.NAMED.files():
        with suppress(SaveError):
            if caseless((listing := describe(path)).name) == caseless(name):
                return listing
    return None


def save_as(match: Match[Any], kind: SaveKind[Any], name: str, replacing: Path | None = None) -> Path:
    path = replacing or Shelf.NAMED.new_path(name)
    write_match(path, match, kind, name)
    return path


def rename(path: Path, name: str) -> None:
    with _not_in_play(path):
        saved = document.read(path)
        saved.require_intact()
        before = path.stat()
        document.write(path, document.whole_file(name, {k: encode(v) for k, v in saved.parts.items()}))
        # Continue goes by when a game was last played.
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def delete(path: Path) -> None:
    with _not_in_play(path):
        path.unlink(missing_ok=True)


@contextmanager
def _not_in_play(path: Path) -> Iterator[None]:
    claim = Claim(path)
    try:
        if not claim.take():
            raise SaveError(path, "This game is being played in another window.")
        yield
    except OSError as error:
        raise SaveError(path, f"This save cannot be changed: {error.strerror}.") from error
    finally:
        claim.release()
