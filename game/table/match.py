"""A match: a game state, the dice that feed it, and the log of everything answered."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.table.dice import seeded_outcome
from game.table.rules import Decision, Draw, Drawn, GameState, Roll, Rolled

StateT = TypeVar("StateT", bound=GameState[Any, Any])


@dataclass(frozen=True, slots=True)
class Entry:
    """One line of the log: a seat's action, or (with no seat) a roll or draw."""

    seat: int | None
    answer: Any


class Match(Generic[StateT]):
    def __init__(self, state: StateT, seed: int) -> None:
        self.state = state
        self.seed = seed
        self.log: list[Entry] = []
        self.chances = 0

    def play(self, answer: Any) -> list[Any]:
        """Apply one action, or a roll made with real dice. Returns its events."""
        pending = self.state.pending
        events = self.state.apply(answer)
        self.chances += isinstance(answer, Rolled | Drawn)
        self.log.append(Entry(pending.seat if isinstance(pending, Decision) else None, answer))
        return events

    def roll(self) -> list[Any]:
        """Make the roll or draw that is due. Returns its events."""
        pending = self.state.pending
        assert isinstance(pending, Roll | Draw)
        return self.play(seeded_outcome(self.seed, self.chances, pending))

    def settle(self) -> list[Any]:
        """Roll and draw until a seat must decide or the game is over."""
        events = []
        while isinstance(self.state.pending, Roll | Draw):
            events += self.roll()
        return events
