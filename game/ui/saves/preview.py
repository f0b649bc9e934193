"""What the browser knows of a save: enough to show it, without keeping the game in memory."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from pygame import Surface

from game.shootout.board import NOWHERE, Board
from game.shootout.setup import HUMAN
from game.shootout.state import Shootout
from game.six_bullets.story import Story
from game.table.saves import library
from game.table.saves.document import SaveError
from game.table.saves.library import Listing
from game.towns.render import thumbnail
from game.ui.cards import portrait_of
from game.ui.saves.opening import load
from game.ui.town.plain import plain_picture
from game.ui.town.saved import town_art


@dataclass(frozen=True)
class Sitter:
    """`at` is where the figure stands, as shares of the town's width and height."""

    name: str
    player: str
    portrait: str | None = None
    at: tuple[float, float] | None = None
    dead: bool = False


@dataclass(frozen=True, eq=False)
class Preview:
    """A story has no `town`."""

    listing: Listing
    sitters: tuple[Sitter, ...]
    town: Surface | None = None

    @property
    def title(self) -> str:
        return self.listing.name or self.listing.summary.place


def preview_of(path: Path, size: tuple[int, int]) -> Preview | SaveError:
    """Loads the whole game, so that whatever is listed as sound also opens."""
    try:
        listing, state = library.describe(path), load(path).state
    except SaveError as refusal:
        return refusal
    if isinstance(state, Story):
        seats = state.setup.seats
        return Preview(listing, tuple(Sitter(s.name, "Computer" if s.computer else "Person") for s in seats))
    sitters = tuple(_gunslinger(state, seat) for seat in range(len(state.characters)))
    return Preview(listing, sitters, _town_picture(state.setup.town, state.setup.board, size))


def _gunslinger(state: Shootout, seat: int) -> Sitter:
    chair, character, board = state.setup.seats[seat], state.characters[seat], state.setup.board
    x, y = board.xy(character.square)
    return Sitter(
        chair.gunslinger.name,
        "Person" if chair.player == HUMAN else chair.player.capitalize(),
        portrait_of(chair.gunslinger),
        None if character.square == NOWHERE else ((x + 0.5) / board.width, (y + 0.5) / board.height),
        bool(state.round) and not character.alive,
    )


@lru_cache(maxsize=12)
def _town_picture(reference: str, board: Board, size: tuple[int, int]) -> Surface:
    town = town_art(reference, board)
    return thumbnail(town.picture if town else plain_picture(board), size)
