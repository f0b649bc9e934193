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
    """`state` is a dataclass whose `setup` field never changes, and so is stored once."""

    game: str
    state: type[StateT]
    action: Any
    summarise: Callable[[StateT], Summary]
