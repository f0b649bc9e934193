"""What follows from an action, and the record that keeps both."""

from dataclasses import dataclass
from typing import Literal

from game.six_bullets.actions import Action
from game.six_bullets.pieces import Claim, Conflict, Place
from game.table.rules import Outcome


@dataclass(frozen=True, slots=True)
class DiceMoved:
    source: Place
    target: Place
    count: int
    reason: str


@dataclass(frozen=True, slots=True)
class ChapterOpened:
    chapter: int


@dataclass(frozen=True, slots=True)
class Added:
    thing: Literal["attribute", "character", "revelation", "thread"]
    id: int


@dataclass(frozen=True, slots=True)
class Fired:
    """The dice fell. With no winner yet, the sides that tied roll again."""

    conflict: Conflict


@dataclass(frozen=True, slots=True)
class Settled:
    claim: Claim


@dataclass(frozen=True, slots=True)
class Removed:
    character: int
    off_screen: bool = False


@dataclass(frozen=True, slots=True)
class Unmasked:
    """The quick-draw epilogue has shown whose story this is."""

    seat: int


Event = DiceMoved | ChapterOpened | Added | Fired | Settled | Removed | Unmasked


@dataclass(frozen=True, slots=True)
class Beat:
    """One answer in the story's record. `asked` is the kind of question that was open, or "roll"."""

    chapter: int
    scene: int
    asked: str
    answer: Action | Outcome
    events: tuple[Event, ...]
