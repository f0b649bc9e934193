"""Everything that a seat can answer. Groups of cards are sorted."""

from dataclasses import dataclass
from enum import StrEnum

from game.shootout.board import NOWHERE, Square
from game.shootout.cards import Card, Cards


class Question(StrEnum):
    """The kinds of Decision."""

    POOLS = "pools"
    START = "start"
    TOKEN = "token"
    TURN = "turn"
    DESTINATION = "destination"
    DEFENCE = "defence"
    REACTION = "reaction"
    WOUND = "wound"
    RECOVERY = "recovery"
    RESPAWN = "respawn"


class Manner(StrEnum):
    """How an attack is made. A hurl is Grab & Throw with whatever is to hand."""

    SHOT = "shot"
    MELEE = "melee"
    TRAMPLE = "trample"
    KNIFE = "knife"
    HURL = "hurl"
    DYNAMITE = "dynamite"
    BLAST = "blast"


@dataclass(frozen=True, slots=True)
class Ready:
    """Keep these starting pools."""


@dataclass(frozen=True, slots=True)
class StartAt:
    """Start, or respawn, on a square."""

    square: Square


@dataclass(frozen=True, slots=True)
class PlaceToken:
    square: Square


@dataclass(frozen=True, slots=True)
class Delay:
    pass


@dataclass(frozen=True, slots=True)
class DoNothing:
    pass


@dataclass(frozen=True, slots=True)
class EndTurn:
    pass


@dataclass(frozen=True, slots=True)
class Place:
    """Put a card from the deck into its pool. Placing a Horse mounts it."""

    card: Card


@dataclass(frozen=True, slots=True)
class Drop:
    """Return a card from a pool to the deck."""

    card: Card


@dataclass(frozen=True, slots=True)
class RotateBack:
    card: Card


@dataclass(frozen=True, slots=True)
class Load:
    gun: Card


@dataclass(frozen=True, slots=True)
class Loot:
    """Take the equipment from the body of this seat."""

    body: int


@dataclass(frozen=True, slots=True)
class Drink:
    card: Card


@dataclass(frozen=True, slots=True)
class Move:
    """Roll for a move. As a reaction, the cards include Retreat."""

    cards: Cards = ()


@dataclass(frozen=True, slots=True)
class Mosey:
    pass


@dataclass(frozen=True, slots=True)
class MoveTo:
    square: Square


@dataclass(frozen=True, slots=True)
class Attack:
    """As a reaction, the cards include the Opportunity card."""

    target: int
    manner: Manner
    weapon: Card | None = None
    cards: Cards = ()


@dataclass(frozen=True, slots=True)
class ThrowDynamite:
    """Throw a stick from the pool or, with Grab & Throw, the one burning at `lit_at`."""

    square: Square
    stick: Card
    cards: Cards = ()
    lit_at: Square = NOWHERE


@dataclass(frozen=True, slots=True)
class Defend:
    """Resist with these cards. A gun as the weapon shoots back; a Pick Axe parries."""

    weapon: Card | None = None
    cards: Cards = ()


@dataclass(frozen=True, slots=True)
class Pass:
    """Let an opportunity go by."""


@dataclass(frozen=True, slots=True)
class Discard:
    """Pay for a wound with these Life cards."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class Recover:
    """Take these Life cards back from the discard pile."""

    cards: Cards


Action = (
    Ready
    | StartAt
    | PlaceToken
    | Delay
    | DoNothing
    | EndTurn
    | Place
    | Drop
    | RotateBack
    | Load
    | Loot
    | Drink
    | Move
    | Mosey
    | MoveTo
    | Attack
    | ThrowDynamite
    | Defend
    | Pass
    | Discard
    | Recover
)
