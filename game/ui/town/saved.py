"""The art for a board that a game carries with it."""

from game.shootout.board import Board
from game.table.errors import UserError
from game.towns.shelf import find_town
from game.towns.town import Town, load_town


def town_art(reference: str, board: Board) -> Town | None:
    """The town that the board came from, unless it has been edited or removed since."""
    try:
        town = load_town(find_town(reference)) if reference else None
    except UserError:
        return None
    return town if town and town.board == board else None
