"""What a deck file may hold. docs/solo.md explains each key."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from game.ai.six_bullets.themes import plain
from game.ai.six_bullets.wording import PEOPLE, PHRASES, slots_in, typeset
from game.six_bullets.pieces import EPILOGUE, PROLOGUE, Pronouns
from game.table.words import fold

MAX_CARD = 600


def _checked(template: str) -> str:
    if not 0 < len(template.strip()) <= MAX_CARD:
        raise ValueError(f"a card holds 1 to {MAX_CARD} characters")
    if unknown := slots_in(template) - {*PEOPLE, *PHRASES}:
        raise ValueError(f"there is no slot ${min(unknown)}. This should be text with known slots")
    return typeset(template)


def _slotless(template: str) -> str:
    if slots_in(template):
        raise ValueError("this goes into other cards as it stands, so it should be text with no slots")
    return template


_Folded = BeforeValidator(lambda value: fold(value) if isinstance(value, str) else value)
Words = Annotated[str, AfterValidator(_checked)]
Label = Annotated[Words, AfterValidator(_slotless)]
Approach = Annotated[Literal["gun", "grit", "talk", "wits"], _Folded]
Charge = Annotated[Literal["cowardice", "greed", "cruelty", "treachery", "folly", "pride"], _Folded]
_Tag = Literal[
    "town", "wild", "indoors", "outdoors", "day", "night", "water", "fire", "height", "peopled", "custody",
    "heroine", "villain", "dangerous", "witnessed", "neighbours",
]  # fmt: skip
_LineKind = Literal[
    "trait", "keepsake", "villainy", "wound", "scenery",
    "detail", "entrance", "news", "approach", "threat", "retort", "afterwards", "pitch", "oracle",
    "want", "against", "won", "lost", "harm", "why", "removal", "clue", "brink", "last_image",
    "secret", "tie", "charge", "denial", "sequel", "theft", "origin",
    "duel_frame", "duel_detail", "duel_entrance", "cliffhanger", "resumption",
    "before", "part", "deed", "vow", "hero", "monster", "neither",
]  # fmt: skip
Tag = Annotated[_Tag, _Folded]


@dataclass(frozen=True, kw_only=True)
class Common:
    """When an entry may be dealt. Of all that `settle` the same fact, a story gets one."""

    needs: tuple[Tag, ...] = ()
    chapters: tuple[Annotated[int, Field(ge=PROLOGUE, le=EPILOGUE)], ...] = ()
    themes: tuple[Annotated[str, AfterValidator(plain)], ...] = ()
    settle: Annotated[str, AfterValidator(plain)] = ""


@dataclass(frozen=True, kw_only=True)
class Named(Common):
    name: Label
    short: Label | None = None
    pronouns: Annotated[Pronouns, _Folded] = "they"
    concept: Words


@dataclass(frozen=True, kw_only=True)
class Antagonist(Named):
    pronouns: Annotated[Pronouns, _Folded] = "he"
    meek: bool = False  # Past fighting or scheming, so cards that need somebody dangerous stay away.
    traits: tuple[Words, ...] = ()
    meeting: Words | None = None
    end: Words | None = None
    clue: Words | None = None


@dataclass(frozen=True, kw_only=True)
class Stakes(Common):
    """`want` leads to `won`, the other side's `against` to `lost`, and `ruthless` to `price`."""

    stakes: Words
    approach: tuple[Approach, ...] = ()
    want: Words
    won: Words
    ruthless: Words | None = None
    price: Words | None = None
    against: Words
    lost: Words
    harm: Words | None = None

    def __post_init__(self) -> None:
        if (self.ruthless is None) != (self.price is None):
            raise ValueError("'ruthless' and 'price' go together")


@dataclass(frozen=True, kw_only=True)
class Secondary(Named, Stakes):
    pass


@dataclass(frozen=True, kw_only=True)
class Place(Common):
    title: Label
    tags: tuple[Tag, ...] = ()
    frame: Words
    scenery: tuple[Words, ...] = ()
    detail: Words | None = None
    entrance: Words | None = None
    end: Words | None = None


@dataclass(frozen=True, kw_only=True)
class Starter(Place, Stakes):
    """An epilogue. Chapter six is framed at the same place, and runs up to it."""

    brink: Words
    opening: Words
    last_image: Words | None = None


@dataclass(frozen=True, kw_only=True)
class Mystery(Common):
    seen: Words
    echo: Words | None = None
    origin: Words


@dataclass(frozen=True, kw_only=True)
class Wrong(Common):
    """What the six did. Each has one part, `shown` in the prologue and `told` as a revelation."""

    title: Label
    open: bool = False  # It names no deed, and so suits a story whose players are writing their own.
    tags: tuple[Tag, ...] = ()
    victim: Label | None = None
    token: Label | None = None
    before: Words
    shown: Annotated[tuple[Words, ...], Field(min_length=6, max_length=6)]
    told: Annotated[tuple[Words, ...], Field(min_length=6, max_length=6)]
    deed: Words
    vow: Words
    hints: tuple[Words, ...] = ()
    guilt: Words | None = None
    truth: Words | None = None
    retorts: tuple[Words, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Lines(Common):
    """Cards that stand alone."""

    kind: Annotated[_LineKind, _Folded]
    approach: tuple[Approach, ...] = ()
    charge: Charge | None = None
    cards: tuple[Words, ...]


@dataclass(frozen=True, kw_only=True)
class DeckFile:
    protagonists: tuple[Named, ...] = ()
    antagonists: tuple[Antagonist, ...] = ()
    secondaries: tuple[Secondary, ...] = ()
    starters: tuple[Starter, ...] = ()
    places: tuple[Place, ...] = ()
    dilemmas: tuple[Stakes, ...] = ()
    showdowns: tuple[Stakes, ...] = ()
    crossings: tuple[Stakes, ...] = ()
    quarrels: tuple[Stakes, ...] = ()
    duels: tuple[Stakes, ...] = ()
    mysteries: tuple[Mystery, ...] = ()
    wrongs: tuple[Wrong, ...] = ()
    lines: tuple[Lines, ...] = ()
