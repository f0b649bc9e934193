"""An attack against a resistance: the dice on each side, and what their totals mean."""

from dataclasses import dataclass
from enum import StrEnum

from game.shootout.actions import Manner
from game.shootout.board import Square
from game.shootout.cards import POINTS, Card, Share, Shares

FUMBLE_FACE = 2


class Source(StrEnum):
    """Where dice come from, other than a card. Capitals keep these apart from card ids."""

    FLOW = "Flow"
    MOSEY = "Mosey"
    NO_CARDS = "No cards"
    RANGE = "Range"
    COVER = "Cover"
    UNWIELDY = "Unwieldy"
    BLAST = "Blast"
    MYSTERY = "3d6"


NO_CARDS = Share(Source.NO_CARDS, 0, 1)


@dataclass(frozen=True, slots=True)
class Contest:
    """A declared attack. `situation` holds the defender's dice for range, cover and unwieldy rifles.

    Dynamite is thrown at a square, and its `target` is whoever may shoot back, if anyone.
    """

    attacker: int
    target: int | None
    manner: Manner
    weapon: Card | None
    origin: Square
    square: Square
    attack: Shares
    situation: Shares

    @property
    def cover(self) -> bool:
        return any(share.source == Source.COVER for share in self.situation)

    @property
    def can_fumble(self) -> bool:
        return self.manner is not Manner.BLAST


@dataclass(frozen=True, slots=True)
class Score:
    """A finished roll. The faces are in the order of the shares."""

    shares: Shares
    faces: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.faces) + bonus_of(self.shares)


def dice_in(shares: Shares) -> int:
    return sum([share.dice for share in shares])


def bonus_of(shares: Shares) -> int:
    return sum([share.bonus for share in shares])


def range_dice(weapon_range: int, distance: int) -> int:
    """The adjacent square and the first step are free; each further step is a die for the defender."""
    return (distance - 2) // weapon_range if distance > 1 else 0


def life_cards_for(damage: int) -> int:
    """Life cards are never split, so any remainder costs a whole one."""
    return -(-damage // POINTS)
