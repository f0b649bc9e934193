"""The art for a board that a game carries with it."""

from pathlib import Path

from game.shootout.board import Board
from game.table.errors import UserError
from game.table.stamps import Stamps, outdated, stamps_of
from game.towns.shelf import find_town
from game.towns.town import Town, load_town

# The latest town, which a rematch or a replay will want again.
_latest: dict[Path, tuple[Town, Stamps]] = {}


def town_art(reference: str, board: Board) -> Town | None:
    """The town that the board came from, unless it has been edited or removed since."""
    try:
        town = _town_at(find_town(reference)) if reference else None
    except UserError:
        return None
    return town if town and town.board == board else None


def _town_at(path: Path) -> Town:
    if (kept := _latest.get(path)) and not outdated(kept[1]):
        return kept[0]
    _latest.clear()
    town = load_town(path)
    _latest[path] = town, stamps_of(town.files)
    return town
