"""The shape that both rules engines have: a state that asks one question at a time."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Self, TypeVar

from game.table.errors import IllegalAnswerError

ActionT = TypeVar("ActionT")
EventT = TypeVar("EventT")


@dataclass(frozen=True, slots=True)
class Decision:
    """A seat must choose an action. `kind` names the question."""

    seat: int
    kind: str


@dataclass(frozen=True, slots=True)
class Roll:
    """`count` six-sided dice must be rolled."""

    count: int


@dataclass(frozen=True, slots=True)
class Draw:
    """One of `count` face-down things must be drawn."""

    count: int


@dataclass(frozen=True, slots=True)
class Finished:
    """The game is over. No winners means a draw, or a game that keeps no score."""

    winners: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Rolled:
    faces: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Drawn:
    index: int


Chance = Roll | Draw
Outcome = Rolled | Drawn
Pending = Decision | Chance | Finished


class GameState(ABC, Generic[ActionT, EventT]):
    """A game in progress. Chance is an input, events are the output, and nothing else gets in or out."""

    __slots__ = ()

    pending: Pending

    @abstractmethod
    def legal_actions(self) -> Sequence[ActionT]:
        """The pending seat's choices in a stable order. Never empty at a Decision."""

    @abstractmethod
    def why_not(self, action: ActionT) -> str | None:
        """None if the action is legal now, or else a sentence for the player."""

    @abstractmethod
    def push(self, answer: ActionT | Outcome) -> list[EventT]:
        """Play an answer known to be legal, and run on to the next question."""

    @abstractmethod
    def clone(self) -> Self:
        """An independent copy."""

    def apply(self, answer: ActionT | Outcome) -> list[EventT]:
        """Check an answer, then play it. A refused answer changes nothing."""
        if isinstance(answer, Rolled | Drawn):
            refusal = None if _fits(answer, self.pending) else "That is not the roll or draw that is due."
        else:
            refusal = self.why_not(answer)
        if refusal:
            raise IllegalAnswerError(refusal)
        return self.push(answer)


def _fits(outcome: Outcome, pending: Pending) -> bool:
    match outcome, pending:
        case Rolled(faces), Roll(count):
            return len(faces) == count and all(1 <= face <= 6 for face in faces)
        case Drawn(index), Draw(count):
            return 0 <= index < count
    return False
