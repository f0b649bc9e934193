"""The three open sheets and every die on the table, with the questions that all the rules ask of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from game.six_bullets.events import Beat, DiceMoved, Event
from game.six_bullets.pieces import (
    ALOUD,
    ANTAGONISTS,
    BANK,
    EPILOGUE,
    PROLOGUE,
    PROTAGONIST,
    Attribute,
    Character,
    Claim,
    Conflict,
    Cue,
    Place,
    Revelation,
    Setup,
    Side,
    Text,
    Thread,
)
from game.table.errors import IllegalAnswerError

T = TypeVar("T")

# A rule is a generator in two halves. Before its one `yield` it only checks, with `require`; after it,
# it only acts. So `why_not` runs the first half, and a refusal can never leave a change behind.
Rule = Iterator[None]


def require(holds: object, refusal: str) -> None:
    if not holds:
        raise IllegalAnswerError(refusal)


def given(value: T | None, refusal: str) -> T:
    if value is None:
        raise IllegalAnswerError(refusal)
    return value


def pick(things: Sequence[T], index: int, kind: str) -> T:
    require(0 <= index < len(things), f"There is no such {kind}.")
    return things[index]


@dataclass
class Sheets:
    setup: Setup
    lines: tuple[str, ...] = ()
    veils: tuple[str, ...] = ()
    chapter: int = EPILOGUE
    scene: int = 0
    place: Text = ALOUD
    present: tuple[int, ...] = ()
    floor: int = 0  # The seat whose turn it is in free play.
    cues: tuple[Cue, ...] = ()
    over: bool = False
    conflict: Conflict | None = None
    last_conflict: Conflict | None = None  # In this scene, and still open to a rematch or a linked part.
    claim: Claim | None = None
    helped_themselves: tuple[int, ...] = ()  # A seat for each scene die taken unasked this chapter.
    kept_attributes: tuple[int, ...] = ()  # Between chapters: the scene's that go on to the next.
    kept_secondaries: tuple[int, ...] = ()
    dice: dict[Place, int] = field(default_factory=dict)  # The bank's count is minus what it has lent.
    characters: list[Character] = field(default_factory=list)
    attributes: list[Attribute] = field(default_factory=list)
    revelations: list[Revelation] = field(default_factory=list)
    links: list[tuple[int, int]] = field(default_factory=list)
    threads: list[Thread] = field(default_factory=list)
    record: list[Beat] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)  # Those of the answer being played.

    # Dice

    def count(self, place: Place) -> int:
        return self.dice.get(place, 0)

    def spares(self, seat: int) -> int:
        return self.count(Place("spare", seat))

    def revelation_dice(self, seat: int) -> int:
        return self.count(Place("revelation", seat))

    def loaded(self, attribute: int) -> int:
        return self.count(Place("attribute", attribute))

    def move(self, source: Place, target: Place, count: int, reason: str) -> None:
        """The only way that a die ever moves."""
        if count:
            assert source == BANK or 0 < count <= self.count(source)
            self.dice[source] = self.count(source) - count
            self.dice[target] = self.count(target) + count
            self.events.append(DiceMoved(source, target, count, reason))

    # Seats

    @property
    def seats(self) -> range:
        return range(len(self.setup.seats))

    def seat_name(self, seat: int) -> str:
        return self.setup.seats[seat].name

    @property
    def protagonist_seat(self) -> int | None:
        return self.characters[PROTAGONIST].seat

    @property
    def blind(self) -> bool:
        return self.protagonist_seat is None

    @property
    def antagonist(self) -> int | None:
        """The chapter antagonist. The epilogue is the sixth's, and the prologue has none."""
        return None if self.chapter == PROLOGUE else min(self.chapter, ANTAGONISTS[0])

    @property
    def antagonist_seat(self) -> int | None:
        return None if self.antagonist is None else self.characters[self.antagonist].seat

    @property
    def lead(self) -> int:
        """The seat that frames this chapter's scenes and says when it ends."""
        seat = self.antagonist_seat if self.chapter in ANTAGONISTS else self.protagonist_seat
        if seat is not None:
            return seat
        assert self.setup.duellists
        return self.setup.duellists[0]

    def seats_from(self, first: int) -> list[int]:
        """Every seat, going round the table."""
        return [(first + step) % len(self.seats) for step in self.seats]

    def priority(self) -> list[int]:
        """Every seat: the chapter antagonist, the protagonist, then the rest."""
        first = (self.antagonist_seat, self.protagonist_seat, *self.seats_from(self.lead))
        return [seat for seat in dict.fromkeys(first) if seat is not None]

    def seats_of(self, side: Side) -> list[int]:
        seats = (*(self.characters[each].seat for each in side.characters), *side.voices)
        return [seat for seat in dict.fromkeys(seats) if seat is not None]

    @property
    def asking(self) -> str | None:
        """The kind of the cue that is up, if any."""
        return self.cues[0].kind if self.cues else None

    # Characters and attributes

    def character(self, character: int) -> Character:
        """A character, or whoever a duellist turned out to be."""
        found = pick(self.characters, character, "character")
        return found if found.became is None else self.characters[found.became]

    def amend(self, character: int, **changes: Any) -> None:
        self.characters[character] = replace(self.characters[character], **changes)

    def in_chapter(self, character: int) -> bool:
        """Whether they live to see this chapter. Antagonists with lower numbers are already gone."""
        found = self.characters[character]
        if found.seat is None or found.became is not None:
            return False
        return found.role != "antagonist" or character >= (self.antagonist or 0)

    def alive(self, character: int) -> bool:
        removed_in = self.characters[character].removed_in
        return self.in_chapter(character) and (removed_in is None or removed_in > self.chapter)

    def cast_of(self, seat: int) -> list[Character]:
        """A seat's characters in this chapter who can own attributes."""
        return [
            each
            for each in self.characters
            if each.seat == seat and each.role != "secondary" and self.in_chapter(each.id)
        ]

    def attribute(self, attribute: int) -> Attribute:
        found = pick(self.attributes, attribute, "attribute")
        require(not found.gone, f"“{found.name}” is no longer on the table.")
        return found

    def attributes_of(self, owner: int | None) -> list[Attribute]:
        """A character's attributes, or with None the scene's."""
        return [each for each in self.attributes if each.owner == owner and not each.gone]

    def owed(self) -> list[Thread]:
        return [thread for thread in self.threads if thread.explained_in is None]

    def show(self, *characters: int) -> None:
        self.present = tuple(dict.fromkeys((*self.present, *characters)))

    # Timing

    def require_no_claim(self) -> None:
        require(self.claim is None, "Settle the revelation first.")

    def require_lull(self) -> None:
        """No revelation, conflict or vote is open, and a chapter is under way."""
        self.require_no_claim()
        require(self.conflict is None, "Finish the conflict first.")
        require(self.asking != "rematch", "Settle the rematch first.")
        require(self.asking not in ("break", "verdict"), "The chapter is over.")

    def require_not_rolled(self) -> None:
        self.require_no_claim()
        require(
            not (self.conflict and self.conflict.pools), "The dice have been rolled. Finish the conflict."
        )
