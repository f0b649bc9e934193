"""Everything a seat can do. Most of it may be done out of turn, so each action names its seat."""

from dataclasses import dataclass
from typing import Literal

from game.six_bullets.pieces import ALOUD, LooseKind, Place, Pronouns, Side, Text

# Telling the story


@dataclass(frozen=True, slots=True)
class Pass:
    """Decline whatever is asked: skip a cue, stop chambering, drop a stretch, let a revelation stand."""

    seat: int


@dataclass(frozen=True, slots=True)
class Frame:
    seat: int
    text: Text = ALOUD
    place: Text = ALOUD


@dataclass(frozen=True, slots=True)
class Narrate:
    """A detail, an entrance, a turn of free play or a verdict, according to what is asked."""

    seat: int
    text: Text = ALOUD


@dataclass(frozen=True, slots=True)
class NewScene:
    """Propose another scene. The chapter's lead frames it, or hands it to `framer`."""

    seat: int
    pitch: Text = ALOUD
    framer: int | None = None


@dataclass(frozen=True, slots=True)
class Revisit:
    """Return to the cliffhanger for a moment."""

    seat: int
    text: Text = ALOUD


@dataclass(frozen=True, slots=True)
class Remove:
    """The end of the chapter's antagonist or, in the epilogue, of the protagonist."""

    seat: int
    character: int
    text: Text = ALOUD


@dataclass(frozen=True, slots=True)
class EndChapter:
    seat: int
    text: Text = ALOUD


@dataclass(frozen=True, slots=True)
class KeepAttribute:
    """Between chapters. Not kept, a scene's attribute is dropped and a character's becomes "not yet"."""

    seat: int
    attribute: int
    keep: bool


@dataclass(frozen=True, slots=True)
class KeepSecondary:
    seat: int
    character: int
    keep: bool


@dataclass(frozen=True, slots=True)
class CutAway:
    """Fade out on what is happening. It is free, and nobody's name is on it."""


@dataclass(frozen=True, slots=True)
class SetLimits:
    lines: tuple[str, ...]
    veils: tuple[str, ...]


# The cast


@dataclass(frozen=True, slots=True)
class Name:
    """Name or describe a character. None leaves that part as it is."""

    seat: int
    character: int
    label: Text | None = None
    concept: Text | None = None
    pronouns: Pronouns | None = None


@dataclass(frozen=True, slots=True)
class Introduce:
    """A new secondary character, played by `player` or else by whoever thought of them."""

    seat: int
    label: Text = ALOUD
    concept: Text = ALOUD
    pronouns: Pronouns = "they"
    player: int | None = None


@dataclass(frozen=True, slots=True)
class BringIn:
    """Put a living antagonist or a known secondary in the scene."""

    seat: int
    character: int


@dataclass(frozen=True, slots=True)
class Swap:
    """Two antagonists whose chapters have not opened change players."""

    seat: int
    first: int
    second: int


# Dice and attributes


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


# Conflicts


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


# Revelations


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


Action = (
    Pass
    | Frame
    | Narrate
    | NewScene
    | Revisit
    | Remove
    | EndChapter
    | KeepAttribute
    | KeepSecondary
    | CutAway
    | SetLimits
    | Name
    | Introduce
    | BringIn
    | Swap
    | Deal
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
    | Reveal
    | Steal
    | Back
    | Dispute
    | Counter
    | Note
    | Link
    | Arrange
    | Pin
    | Explain
    | Reword
)
