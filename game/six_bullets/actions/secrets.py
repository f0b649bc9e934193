"""Revelations, thefts, the map and loose threads."""

from dataclasses import dataclass
from typing import Literal

from game.six_bullets.pieces import ALOUD, Text


@dataclass(frozen=True, slots=True)
class Reveal:
    seat: int
    text: Text = ALOUD
    count: int = 1
    links: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Steal:
    seat: int
    attribute: int
    thief: int
    text: Text = ALOUD


@dataclass(frozen=True, slots=True)
class Back:
    seat: int
    count: int = 1


@dataclass(frozen=True, slots=True)
class Dispute:
    """`helpers` names a seat once for each die that it adds."""

    seat: int
    alternative: Text | None
    count: int = 1
    helpers: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Counter:
    """The trailing side of a dispute retakes the lead."""

    seat: int
    count: int = 1
    helpers: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Note:
    """Write a name or a place on the map."""

    seat: int
    text: Text = ALOUD


@dataclass(frozen=True, slots=True)
class Link:
    seat: int
    first: int
    second: int
    linked: bool = True


@dataclass(frozen=True, slots=True)
class Arrange:
    """Put a map entry somewhere, or with None hand it back to the automatic layout."""

    seat: int
    revelation: int
    at: tuple[int, int] | None


@dataclass(frozen=True, slots=True)
class Pin:
    """Mark something as owed an explanation by an earlier chapter."""

    seat: int
    text: Text = ALOUD


@dataclass(frozen=True, slots=True)
class Explain:
    seat: int
    thread: int
    text: Text = ALOUD


@dataclass(frozen=True, slots=True)
class Reword:
    seat: int
    thing: Literal["attribute", "revelation", "thread"]
    id: int
    text: Text


Revealing = Reveal | Steal | Back | Dispute | Counter | Note | Link | Arrange | Pin | Explain | Reword
