"""A match: a game state, the dice that feed it, and the log of everything answered.

A *position* is a number of log entries: 0 is the start and `len(match.log)` is now.
"""

import secrets
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from game.table.dice import seeded_outcome
from game.table.errors import IllegalAnswerError
from game.table.rules import Decision, Draw, Drawn, GameState, Pending, Roll, Rolled

StateT = TypeVar("StateT", bound=GameState[Any, Any])

# Reaching any position costs at most this many answers, however long the game.
SNAPSHOT_EVERY = 128


@dataclass(frozen=True, slots=True)
class Entry:
    """One line of the log: a seat's action, or (with no seat) a roll or draw, perhaps with real dice."""

    seat: int | None
    answer: Any
    by_hand: bool = False


@dataclass(frozen=True, slots=True)
class Snapshot(Generic[StateT]):
    """The state at one position. It is only ever cloned, never played on."""

    position: int
    state: StateT


@dataclass(frozen=True, slots=True)
class Step(Generic[StateT]):
    """One entry played again. `state` follows it, at `position`; the next step changes that same object."""

    position: int
    entry: Entry
    events: list[Any]
    state: StateT


class Match(Generic[StateT]):
    """`preferences` is plain JSON that a screen wants back after loading. `origin` is the file loaded."""

    def __init__(self, state: StateT, seed: int | None = None) -> None:
        self.state = state
        self.seed = secrets.randbits(48) if seed is None else seed
        self.log: list[Entry] = []
        self.chances = 0
        self.snapshots = [Snapshot(0, state.clone())]
        self.preferences: dict[str, Any] = {}
        self.name = ""
        self.origin: Path | None = None
        self.on_change: Callable[[], None] | None = None
        self._undone: list[Any] = []

    @classmethod
    def restore(cls, state: StateT, seed: int, log: list[Entry], snapshots: list[Snapshot[StateT]]) -> Self:
        """A match from a save. The saved state stands, even where today's rules would not have led to it."""
        match = cls(state, seed)
        match.log, match.snapshots = log, snapshots
        match.chances = sum(entry.seat is None for entry in log)
        if match.state_at(len(log)) != state:
            match.snapshots.append(Snapshot(len(log), state.clone()))
        return match

    def play(self, answer: Any) -> list[Any]:
        """Apply one action, or a roll made with real dice. Returns its events."""
        return self._answer(answer, by_hand=isinstance(answer, Rolled | Drawn))

    def roll(self) -> list[Any]:
        """Make the roll or draw that is due. Returns its events."""
        pending = self.state.pending
        assert isinstance(pending, Roll | Draw)
        return self._answer(seeded_outcome(self.seed, self.chances, pending), by_hand=False)

    def settle(self) -> list[Any]:
        """Roll and draw until a seat must decide or the game is over."""
        events = []
        while isinstance(self.state.pending, Roll | Draw):
            events += self.roll()
        return events

    def _answer(self, answer: Any, by_hand: bool) -> list[Any]:
        state, log = self.state, self.log
        pending = state.pending
        events = state.apply(answer)
        seat = author(pending, answer)
        log.append(Entry(seat, answer, by_hand))
        self.chances += seat is None
        if self._undone and self._undone.pop() != answer:
            self._undone.clear()
        if not len(log) % SNAPSHOT_EVERY:
            self.snapshots.append(Snapshot(len(log), state.clone()))
        if self.on_change:
            self.on_change()
        return events

    def why_not_undo(self, seats: Collection[int] | None = None) -> str | None:
        """`seats` are those whose decisions may be taken back: by default, the one that decides now."""
        if not self.log:
            return "There is nothing to undo."
        if (seat := self.log[-1].seat) is None:
            return "A roll or draw cannot be undone."
        pending = self.state.pending
        if seats is None:
            seats = (pending.seat,) if isinstance(pending, Decision) else ()
        if seat not in seats:
            return "Another seat's decision cannot be undone."
        return None if self._last_entry_holds() else "That was played under an earlier release's rules."

    def undo(self, seats: Collection[int] | None = None) -> None:
        """Take back one decision. `state` becomes another object."""
        if refusal := self.why_not_undo(seats):
            raise IllegalAnswerError(refusal)
        self.state = self.state_at(len(self.log) - 1)
        self._undone.append(self.log.pop().answer)
        while self.snapshots[-1].position > len(self.log):
            self.snapshots.pop()
        if self.on_change:
            self.on_change()

    def _last_entry_holds(self) -> bool:
        """Whether today's rules lead through the last entry to the present state."""
        if self.snapshots[-1].position < len(self.log):
            return True
        state = self.state_at(len(self.log) - 1)
        return _replayed(state, self.log[-1]) is not None and state == self.state

    def why_not_redo(self) -> str | None:
        return None if self._undone else "There is nothing to redo."

    def redo(self) -> list[Any]:
        """Make the last undone decision again. Returns its events."""
        if refusal := self.why_not_redo():
            raise IllegalAnswerError(refusal)
        return self.play(self._undone[-1])

    def history(self, start: int = 0) -> Iterator[Step[StateT]]:
        """Play the log again from a position, without touching the match.

        After a release mends a rule, an old entry may be refused. Play then stands still, with no events,
        until the next snapshot.
        """
        index = self._snapshot_at(start)
        first, state = self.snapshots[index].position, self.snapshots[index].state.clone()
        stuck = False
        for position in range(first + 1, len(self.log) + 1):
            entry = self.log[position - 1]
            events = None if stuck else _replayed(state, entry)
            stuck = events is None
            if index + 1 < len(self.snapshots) and self.snapshots[index + 1].position == position:
                index += 1
                state, stuck = self.snapshots[index].state.clone(), False
            if position > start:
                yield Step(position, entry, events or [], state)

    def state_at(self, position: int) -> StateT:
        """A copy of the state as it was."""
        snapshot = self.snapshots[self._snapshot_at(position)]
        if snapshot.position == position:
            return snapshot.state.clone()
        return next(self.history(position - 1)).state

    def seek(self, measure: Callable[[StateT], int], least: int) -> int:
        """The first position where something that only grows, such as the round, is `least` or more."""
        after = bisect_left(self.snapshots, least, key=lambda snapshot: measure(snapshot.state))
        if after == 0:
            return 0
        steps = self.history(self.snapshots[after - 1].position)
        return next((step.position for step in steps if measure(step.state) >= least), len(self.log))

    def _snapshot_at(self, position: int) -> int:
        return bisect_right(self.snapshots, position, key=lambda snapshot: snapshot.position) - 1


def author(pending: Pending, answer: Any) -> int | None:
    """Whose answer this is. An action that names a `seat` is that seat's, even out of turn."""
    return getattr(answer, "seat", pending.seat if isinstance(pending, Decision) else None)


def _replayed(state: GameState[Any, Any], entry: Entry) -> list[Any] | None:
    try:
        return state.apply(entry.answer)
    except IllegalAnswerError:
        return None
