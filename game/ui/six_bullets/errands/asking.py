"""What errands are made of: prompts, options, and the hands that play their actions."""

from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.ai.six_bullets.prompts import Ask, Offer
from game.six_bullets.actions import Action
from game.six_bullets.events import Event
from game.six_bullets.pieces import Character
from game.six_bullets.story import MAX_TEXT, Story
from game.table.match import Match
from game.table.rules import Decision, Rolled
from game.ui.six_bullets.paint import DieKind

NAMES = ("name", "secondary", "attribute", "scene_attribute", "wound")  # Kinds of words that label a card.
_LONGEST_NAME = 80

T = TypeVar("T")
Asking = Generator["Prompt", Any, T]
Errand = Asking[None]


@dataclass(frozen=True)
class Option(Generic[T]):
    label: str
    value: T
    note: str = ""
    icon: str | None = None
    die: DieKind | None = None
    count: int = 1  # How many of that die are drawn.
    seat: int | None = None
    why_not: str | None = None
    primary: bool = False
    face: Character | None = None
    picture: str | None = None  # Of a place.


@dataclass(frozen=True)
class Prompt:
    """With `ask`, the tray deals cards for some words; otherwise it lays out `options`.

    `extras` sit beside the line, and each abandons this errand for its own.
    """

    line: str
    seat: int | None = None
    options: Sequence[Option[Any]] = ()
    ask: Ask | None = None
    extras: Sequence[Option[Errand]] = ()
    lessons: tuple[str, ...] = ()
    draft: str = ""  # What the editor opens with.
    typed: bool = False  # The options are offers of words, so others can be typed instead.
    reminder: tuple[str, str] | None = None  # Lies on the felt when there is no lesson.

    @property
    def limit(self) -> int:
        """How many characters may be typed."""
        return _LONGEST_NAME if not self.ask or self.ask.kind in NAMES else MAX_TEXT


class Hands:
    """The people at the table, as errands see them."""

    def __init__(self, match: Match[Story], on_play: Callable[[Action | Rolled, list[Event]], None]) -> None:
        self.match = match
        self._on_play = on_play
        self.nameless: set[int] = set()  # Characters whom the table has chosen not to name yet.
        self.people = [seat for seat, each in enumerate(match.state.setup.seats) if not each.computer]

    @property
    def story(self) -> Story:
        return self.match.state

    @property
    def scribe(self) -> int:
        """The seat that signs for things that belong to nobody in particular."""
        pending = self.story.pending
        if isinstance(pending, Decision) and pending.seat in self.people:
            return pending.seat
        return self.people[0] if self.people else 0

    def name(self, seat: int) -> str:
        return self.story.seat_name(seat)

    def play(self, *answers: Action | Rolled) -> None:
        for answer in answers:
            self._on_play(answer, self.match.play(answer))

    def can(self, action: Action) -> bool:
        return self.story.why_not(action) is None

    def refusal(self, actions: Iterable[Action], otherwise: str = "Nobody here can do that.") -> str | None:
        """None if any of the actions is legal, or else why the first is not."""
        reasons = [self.story.why_not(action) for action in actions]
        return None if None in reasons else next(iter(reasons), otherwise)

    def seat_options(self, seats: Iterable[int]) -> list[Option[int]]:
        return [Option(self.name(seat), seat, seat=seat) for seat in seats]

    def doing(self, *answers: Action) -> Errand:
        """An errand with nothing to ask."""
        self.play(*answers)
        yield from ()

    def deed(self, label: str, action: Action, note: str = "", **look: Any) -> Option[Errand]:
        """An option that plays one action, or says why it cannot."""
        return Option(label, self.doing(action), note, why_not=self.story.why_not(action), **look)


def choose(line: str, options: Sequence[Option[T]], seat: int | None = None, *lessons: str) -> Asking[T]:
    """Nobody is asked a question that has one answer."""
    if len(options) == 1 and not options[0].why_not:
        return options[0].value
    chosen: T = yield Prompt(line, seat, options, lessons=lessons)
    return chosen


def menu(
    line: str,
    options: Sequence[Option[Errand]],
    seat: int | None = None,
    *lessons: str,
    extras: Sequence[Option[Errand]] = (),
) -> Errand:
    errand: Errand = yield Prompt(line, seat, options, extras=extras, lessons=lessons)
    yield from errand


def words(
    line: str,
    ask: Ask,
    *lessons: str,
    extras: Sequence[Option[Errand]] = (),
    draft: str = "",
    reminder: tuple[str, str] | None = None,
) -> Asking[Offer]:
    """A card, something typed, or an offer with no words for something said aloud."""
    offer: Offer = yield Prompt(
        line, ask.seat, ask=ask, extras=extras, lessons=lessons, draft=draft, reminder=reminder
    )
    return offer
