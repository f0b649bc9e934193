"""A place in a match's history, for watching it again."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Generic

from game.table.match import Match, StateT, Step


class Playhead(Generic[StateT]):
    """It rests at the start, before a decision, or at the end. `part` numbers the rounds or chapters."""

    def __init__(self, match: Match[StateT], part: Callable[[StateT], int]) -> None:
        self.match, self._part = match, part
        self.parts = range(part(match.snapshots[0].state), part(match.state) + 1)
        self.position = 0
        self.state = match.state_at(0)
        self._ahead: Iterator[Step[StateT]] = match.history()

    @property
    def part(self) -> int:
        return self._part(self.state)

    @property
    def at_end(self) -> bool:
        return self.position == len(self.match.log)

    def forward(self) -> list[Step[StateT]]:
        """One decision, and the rolls and draws that follow it."""
        steps = []
        for step in self._ahead:
            self.position, self.state = step.position, step.state.clone()
            steps.append(replace(step, state=self.state))
            if self._rests_at(self.position):
                break
        return steps

    def back(self) -> None:
        self._go_to(next(filter(self._rests_at, reversed(range(self.position))), 0))

    def seek(self, part: int) -> None:
        """To the first decision of a part, or past the last part to the end."""
        self._go_to(self._start_of(part))

    def rewind(self) -> None:
        """To the start of this part or, from there, of the one before."""
        starts = (self._start_of(part) for part in range(self.part, self.parts.start, -1))
        self._go_to(next((start for start in starts if start < self.position), 0))

    def _start_of(self, part: int) -> int:
        positions = range(self.match.seek(self._part, part), len(self.match.log) + 1)
        return next(filter(self._rests_at, positions))

    def _rests_at(self, position: int) -> bool:
        log = self.match.log
        return position in (0, len(log)) or log[position].seat is not None

    def _go_to(self, position: int) -> None:
        self.position, self.state = position, self.match.state_at(position)
        self._ahead = self.match.history(position)
