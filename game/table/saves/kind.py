"""What a game tells the save code about itself."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from game.table.match import StateT


@dataclass(frozen=True)
class Summary:
    """A save's line in the browser. `outcome` is empty until the game is over."""

    place: str
    seats: tuple[str, ...]
    progress: str
    outcome: str = ""


@dataclass(frozen=True)
class SaveKind(Generic[StateT]):
    """`stored` is the dataclass that holds a state's fields, and `revive` makes a state of one.

    Two of its fields are kept once for all the states in a save: `setup`, which never changes,
    and `record` (if it has one), a list that only grows.
    """

    game: str
    stored: type
    action: Any
    summarise: Callable[[StateT], Summary]
    revive: Callable[[Any], StateT] = lambda stored: stored
