"""The things on a Six Bullets table. All are immutable, so a story is copied by copying a few lists."""

from dataclasses import dataclass
from typing import Literal

# Chapters are numbered in story order, so play runs 7, 6, ... 0, and then 8 in the cliffhanger variant.
PROLOGUE, EPILOGUE, FINALE = 0, 7, 8
# Character 0 is the protagonist, 1 to 6 are the antagonists of those chapters, and the rest come in play.
PROTAGONIST = 0
ANTAGONISTS = (6, 5, 4, 3, 2, 1)

NUMBERS = ("No", "One", "Two", "Three", "Four", "Five", "Six")


def chapter_title(chapter: int) -> str:
    named = {PROLOGUE: "Prologue", EPILOGUE: "Epilogue", FINALE: "Epilogue, concluded"}
    return named.get(chapter) or f"Chapter {NUMBERS[chapter]}"


def dice_phrase(count: int, kind: str = "") -> str:
    return " ".join(filter(None, (str(count), kind, "die" if count == 1 else "dice")))


@dataclass(frozen=True, slots=True)
class Source:
    """The prompt card that some words came from. The rules store it and never read it."""

    card: str
    slots: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True, slots=True)
class Text:
    """Something a player said. No words means that it was said aloud and not written down."""

    words: str = ""
    source: Source | None = None


ALOUD = Text()


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    computer: bool = False
    style: str = ""  # How a computer seat plays. The rules never read it.


@dataclass(frozen=True, slots=True)
class Options:
    """Everything off is the game as the book has it."""

    cliffhanger: bool = False
    empty_reward_posse: bool = False  # The reward posse starts each chapter empty.
    tight_chambers: bool = False  # Three dice an attribute, two character attributes a side.
    spare_aftermath: bool = False  # An aftermath die may be kept as a spare.


@dataclass(frozen=True, slots=True)
class Setup:
    """With `duellists` the start is quick-draw, and the epilogue decides who the protagonist is."""

    seats: tuple[Seat, ...]
    protagonist: int = 0
    duellists: tuple[int, int] | None = None
    lines: tuple[str, ...] = ()
    veils: tuple[str, ...] = ()
    options: Options = Options()


PlaceKind = Literal["bank", "spare", "vengeance", "revelation", "scene", "reward", "attribute", "chamber"]


@dataclass(frozen=True, slots=True)
class Place:
    """Somewhere dice lie. `index` is a seat, an attribute, or (for a chamber) a side of the conflict."""

    kind: PlaceKind
    index: int = 0


BANK = Place("bank")
VENGEANCE = Place("vengeance")
SCENE_POSSE = Place("scene")
REWARD_POSSE = Place("reward")

Role = Literal["protagonist", "antagonist", "secondary", "duellist"]
Pronouns = Literal["she", "he", "they"]
_UNNAMED = (
    "The Stranger",
    *(f"The {nth} Man" for nth in ["First", "Second", "Third", "Fourth", "Fifth", "Last"]),
)


@dataclass(frozen=True, slots=True)
class Character:
    id: int
    role: Role
    seat: int | None  # None until a quick-draw epilogue has shown who is who.
    label: Text = ALOUD
    concept: Text = ALOUD
    pronouns: Pronouns = "he"
    removed_in: int | None = None
    became: int | None = None  # Who a duellist turned out to be.
    on_table: bool = True  # False for a secondary who was not kept between chapters.
    fought_in_scene: int | None = None
    faced_her_in: int | None = None

    @property
    def name(self) -> str:
        if self.label.words:
            return self.label.words
        if self.id < len(_UNNAMED):
            return _UNNAMED[self.id]
        number = self.id - len(_UNNAMED) + 1
        return f"Gunfighter {number}" if self.role == "duellist" else f"Bystander {number}"


@dataclass(frozen=True, slots=True)
class Attribute:
    id: int
    label: Text
    owner: int | None  # A character, or None for the scene.
    chapter: int
    not_yet: bool = False  # It lies later in the story: it keeps its dice, and nobody rolls them.
    gone: bool = False

    @property
    def name(self) -> str:
        return self.label.words or f"{'Scene detail' if self.owner is None else 'Trait'} {self.id + 1}"

    @property
    def place(self) -> Place:
        return Place("attribute", self.id)


@dataclass(frozen=True, slots=True)
class Revelation:
    """An entry on the revelation map. A note is a name or a place, written there for nothing."""

    id: int
    label: Text
    seat: int
    chapter: int
    note: bool = False
    pinned_at: tuple[int, int] | None = None  # Where a player dragged it.

    @property
    def name(self) -> str:
        return self.label.words or f"{'Note' if self.note else 'Revelation'} {self.id + 1}"


@dataclass(frozen=True, slots=True)
class Thread:
    """A scar, object, remark or open question that an earlier chapter still has to explain."""

    id: int
    label: Text
    chapter: int
    explained_in: int | None = None
    explanation: Text = ALOUD

    @property
    def name(self) -> str:
        return self.label.words or f"Loose thread {self.id + 1}"


@dataclass(frozen=True, slots=True)
class Side:
    """`voices` are seats that take part with no character. With no target, the side is asked for one."""

    characters: tuple[int, ...] = ()
    target: Text | None = None
    voices: tuple[int, ...] = ()


LooseKind = Literal["spare", "revelation", "vengeance"]


@dataclass(frozen=True, slots=True)
class Use:
    """An attribute that a side has chambered. Its dice stay on it, as they come back after the roll."""

    side: int
    seat: int
    attribute: int
    borrowed: bool = False
    justified: bool = False


@dataclass(frozen=True, slots=True)
class Loose:
    """One-use dice that a seat has chambered."""

    side: int
    seat: int
    kind: LooseKind
    count: int


@dataclass(frozen=True, slots=True)
class Conflict:
    sides: tuple[Side, ...]
    stakes: Text = ALOUD
    final: bool = False  # The quick-draw duel that shows who the protagonist is.
    uses: tuple[Use, ...] = ()
    loose: tuple[Loose, ...] = ()
    dropped: tuple[Use, ...] = ()  # Called a stretch and given up.
    stretch: Use | None = None  # Called a stretch and not yet answered.
    had_a_go: tuple[int, ...] = ()
    ready: tuple[int, ...] = ()
    turn: int = 0  # The seat whose turn it is to chamber.
    rolling: tuple[int, ...] = ()  # The sides in the roll that is due: all, or those who tied.
    pools: tuple[int, ...] = ()
    faces: tuple[tuple[int, ...], ...] = ()
    leads: tuple[int, ...] = ()  # The seat that speaks for each side, fixed at the roll.
    winner: int | None = None
    told: bool = False
    aftermaths: tuple[int, ...] = ()  # Sides that have yet to choose, in order.

    @property
    def hits(self) -> tuple[int, ...]:
        return tuple(sum(face >= HIT for face in faces) for faces in self.faces)

    @property
    def violent(self) -> bool:
        return any(dice.kind == "vengeance" for dice in self.loose)

    @property
    def chambering(self) -> bool:
        return not self.pools and all(side.target is not None for side in self.sides)


HIT = 4


@dataclass(frozen=True, slots=True)
class Claim:
    """A revelation or a theft that has been stated and can still be disputed."""

    author: int
    text: Text
    stake: int
    links: tuple[int, ...] = ()
    steals: int | None = None  # The attribute, if this is a theft,
    thief: int | None = None  # and the character who takes it.
    waiting: tuple[int, ...] = ()
    challenger: int | None = None
    alternative: Text = ALOUD
    against: int = 0

    @property
    def upheld(self) -> bool:
        return self.stake > self.against


@dataclass(frozen=True, slots=True)
class Cue:
    """A seat's turn to speak: "frame", "detail", "entrance", "break", "rematch" or "verdict"."""

    seat: int
    kind: str
