"""Dealing and loading dice, and playing a conflict out."""

from dataclasses import dataclass

from game.six_bullets.pieces import ALOUD, LooseKind, Place, Side, Text


@dataclass(frozen=True, slots=True)
class Deal:
    """Scene dice become the spares of seat `to`."""

    seat: int
    to: int
    count: int = 1


@dataclass(frozen=True, slots=True)
class Veto:
    """The chapter antagonist puts back a scene die that `taker` helped themselves to."""

    seat: int
    taker: int


@dataclass(frozen=True, slots=True)
class Reward:
    seat: int
    to: int


@dataclass(frozen=True, slots=True)
class MoveDie:
    """The table overrules the rules. The record says so."""

    seat: int
    source: Place
    target: Place


@dataclass(frozen=True, slots=True)
class Load:
    """A new attribute for character `owner`, or with None for the scene."""

    seat: int
    owner: int | None
    count: int
    label: Text = ALOUD
    from_scene: bool = False


@dataclass(frozen=True, slots=True)
class TopUp:
    seat: int
    attribute: int
    count: int = 1
    from_scene: bool = False


@dataclass(frozen=True, slots=True)
class CallConflict:
    """`linked` makes it the next part of a split conflict, which the last part's winners may join."""

    seat: int
    sides: tuple[Side, ...]
    stakes: Text = ALOUD
    final: bool = False
    linked: bool = False


@dataclass(frozen=True, slots=True)
class PickTarget:
    seat: int
    text: Text = ALOUD


@dataclass(frozen=True, slots=True)
class CallOff:
    """A compromise, before any dice are chambered."""

    seat: int


@dataclass(frozen=True, slots=True)
class ChamberAttribute:
    """One's own, the scene's, or (for a spare die) an opponent's."""

    seat: int
    attribute: int
    why: Text = ALOUD


@dataclass(frozen=True, slots=True)
class ChamberDice:
    seat: int
    kind: LooseKind
    count: int = 1


@dataclass(frozen=True, slots=True)
class CallStretch:
    seat: int
    side: int
    attribute: int


@dataclass(frozen=True, slots=True)
class Justify:
    seat: int
    text: Text = ALOUD


@dataclass(frozen=True, slots=True)
class NameSurvivor:
    """After the final quick-draw duel: the seat whose character is still standing."""

    seat: int
    survivor: int


@dataclass(frozen=True, slots=True)
class PickUpPieces:
    """The winner tells the outcome. After vengeance dice, `harm` says who got hurt."""

    seat: int
    text: Text = ALOUD
    harm: Text | None = None


@dataclass(frozen=True, slots=True)
class TakeRevelationDie:
    """An aftermath. A side's lead may hand it `to` an ally."""

    seat: int
    to: int | None = None


@dataclass(frozen=True, slots=True)
class TakeRewardDie:
    """An aftermath: a new attribute for `owner` (None is the scene), or one more die on `attribute`."""

    seat: int
    owner: int | None = None
    label: Text = ALOUD
    attribute: int | None = None


@dataclass(frozen=True, slots=True)
class TakeSpareDie:
    """An aftermath, where the option allows it."""

    seat: int
    to: int | None = None


@dataclass(frozen=True, slots=True)
class Rematch:
    """Ask to roll the last conflict's stakes again, or agree to."""

    seat: int


Handling = (
    Deal
    | Veto
    | Reward
    | MoveDie
    | Load
    | TopUp
    | CallConflict
    | PickTarget
    | CallOff
    | ChamberAttribute
    | ChamberDice
    | CallStretch
    | Justify
    | NameSurvivor
    | PickUpPieces
    | TakeRevelationDie
    | TakeRewardDie
    | TakeSpareDie
    | Rematch
)
