"""What happened, in order. The screen animates these and the log prints them."""

from dataclasses import dataclass
from enum import StrEnum

from game.shootout.board import Square
from game.shootout.cards import Card, Cards
from game.shootout.contest import Contest, Score


class Scatter(StrEnum):
    LEFT = "Left"
    RIGHT = "Right"
    LONG = "Long"
    SHORT = "Short"
    WILD = "Wild"


@dataclass(slots=True)
class Arrived:
    seat: int
    square: Square
    respawned: bool


@dataclass(slots=True)
class TokenPlaced:
    """With no seat, Resupply placed it."""

    seat: int | None
    square: Square


@dataclass(slots=True)
class RoundBegan:
    number: int


@dataclass(slots=True)
class TurnBegan:
    seat: int


@dataclass(slots=True)
class Delayed:
    seat: int


@dataclass(slots=True)
class DidNothing:
    seat: int


@dataclass(slots=True)
class Placed:
    seat: int
    card: Card


@dataclass(slots=True)
class Dropped:
    seat: int
    card: Card


@dataclass(slots=True)
class RotatedBack:
    seat: int
    card: Card


@dataclass(slots=True)
class Loaded:
    seat: int
    gun: Card
    rounds: int


@dataclass(slots=True)
class Looted:
    seat: int
    body: int
    cards: Cards


@dataclass(slots=True)
class MoveScored:
    seat: int
    score: Score


@dataclass(slots=True)
class Moved:
    seat: int
    path: tuple[Square, ...]
    mounted: bool


@dataclass(slots=True)
class MysteryRolled:
    """No cards means that the number was used, and is rolled again."""

    seat: int
    faces: tuple[int, ...]
    cards: Cards


@dataclass(slots=True)
class PickedUp:
    seat: int
    card: Card


@dataclass(slots=True)
class Reacted:
    seat: int
    card: Card


@dataclass(slots=True)
class Declared:
    contest: Contest


@dataclass(slots=True)
class Resolved:
    contest: Contest
    attack: Score
    resistance: Score
    fumbled: bool

    @property
    def margin(self) -> int:
        """Above zero it is damage; below zero, a miss."""
        return self.attack.total - self.resistance.total


@dataclass(slots=True)
class Fumbled:
    """The card that went back to the deck, if there was one to lose."""

    seat: int
    card: Card | None


@dataclass(slots=True)
class Wounded:
    """With no attacker, High noon did it."""

    seat: int
    attacker: int | None
    cards: Cards


@dataclass(slots=True)
class Died:
    seat: int
    attacker: int | None
    square: Square


@dataclass(slots=True)
class Drank:
    seat: int
    score: Score


@dataclass(slots=True)
class Recovered:
    seat: int
    cards: Cards


@dataclass(slots=True)
class ScatterDrawn:
    card: Scatter
    squares: int


@dataclass(slots=True)
class DynamiteLanded:
    seat: int
    origin: Square
    square: Square


@dataclass(slots=True)
class Exploded:
    seat: int
    square: Square


@dataclass(slots=True)
class TownClosedIn:
    radius: int


@dataclass(slots=True)
class Ended:
    winners: tuple[int, ...]


Event = (
    Arrived
    | TokenPlaced
    | RoundBegan
    | TurnBegan
    | Delayed
    | DidNothing
    | Placed
    | Dropped
    | RotatedBack
    | Loaded
    | Looted
    | MoveScored
    | Moved
    | MysteryRolled
    | PickedUp
    | Reacted
    | Declared
    | Resolved
    | Fumbled
    | Wounded
    | Died
    | Drank
    | Recovered
    | ScatterDrawn
    | DynamiteLanded
    | Exploded
    | TownClosedIn
    | Ended
)
