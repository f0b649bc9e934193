"""Telling the story, and saying who is in it."""

from dataclasses import dataclass

from game.six_bullets.pieces import ALOUD, Pronouns, Text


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


Telling = (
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
)
