"""What the table is told to show beyond the game itself: buttons, marks and what each card does."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.shootout.board import Square
from game.shootout.cards import Card
from game.ui.commands import Command
from game.ui.kit.palette import Colour

Run = Callable[[], object]


@dataclass(frozen=True)
class Offer:
    """A button. Enter starts on the primary one."""

    label: str
    run: Run
    icon: str | None = None
    why_not: str | None = None
    tip: str | None = None
    shortcut: Command | None = None
    primary: bool = False
    key: str = ""


@dataclass(frozen=True)
class Held:
    """One card in the tray. `nth` tells two alike apart."""

    card: Card
    nth: int = 0
    rotated: bool = False


@dataclass(frozen=True)
class Handle:
    """What pressing a card does."""

    run: Run | None = None
    selected: bool = False
    why_not: str | None = None


@dataclass(frozen=True)
class Spread:
    """Cards laid out above the tray, to choose from."""

    title: str
    cards: list[tuple[Held, Handle]]


@dataclass(frozen=True)
class Row:
    label: str
    values: tuple[str, ...] = ()
    strong: bool = False
    swatch: Colour | None = None


@dataclass(frozen=True)
class Sheet:
    """Figures to weigh before deciding. A None among the rows draws a rule."""

    title: str
    rows: list[Row | None]


@dataclass
class Marks:
    """What is drawn on the town for the square under the cursor."""

    shades: dict[Square, Colour] = field(default_factory=dict)
    path: tuple[Square, ...] = ()
    lines: list[tuple[Square, Square, Colour]] = field(default_factory=list)
    rings: list[tuple[Square, Colour]] = field(default_factory=list)
    numbers: dict[Square, str] = field(default_factory=dict)
    caption: list[str] = field(default_factory=list)
    key: tuple[tuple[Colour, str], ...] = ()  # What the shades mean, if the sheet does not say.


class Controls:
    """The controls of someone who only watches. A mode overrides what it needs."""

    seat: int | None = None  # Whose cards the tray shows, if not the active seat's.
    subject: int | None = None  # Whom the prompt is about, if not the seat in the tray.
    menu_for: Held | None = None

    def prompt(self) -> str:
        return ""

    def offers(self) -> list[Offer]:
        return []

    def handle(self, held: Held) -> Handle:
        return Handle()

    def menu(self) -> list[Offer]:
        """What can be done with the card `menu_for`."""
        return []

    def deck(self) -> Handle:
        return Handle()

    def spread(self) -> Spread | None:
        return None

    def sheet(self) -> Sheet | None:
        return None

    def marks(self, cursor: Square | None) -> Marks:
        return Marks()

    def choose(self, square: Square) -> None:
        """A square has been clicked."""

    def back(self) -> bool:
        """True if there was something to back out of."""
        return False
