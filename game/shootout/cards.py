"""What a card is, and what it may help with.

In play a card is a short text: its id, then `+` if it is upgraded, or `:5` if it holds five rounds.
"""

import re
from bisect import insort
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache, lru_cache
from itertools import combinations
from typing import Self

Card = str
Cards = tuple[Card, ...]

POINTS = 4
UPGRADED_POINTS = 5
MAX_ROUNDS = 99


class Word(StrEnum):
    """A word in a data file, read in any letter case, with spaces or underscores for its hyphens."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        typed = re.sub(r"[\s_]+", "-", str(value).strip().lower())
        return next((word for word in cls if word == typed), None)


class Colour(Word):
    PINK = "pink"
    GREEN = "green"
    BLUE = "blue"
    WHITE = "white"


class Kind(Word):
    MECHANICS = "mechanics"
    LIFE = "life"
    ABILITY = "ability"
    STANCE = "stance"
    SNAP_SHOT = "snap-shot"
    RETREAT = "retreat"
    GRAB_AND_THROW = "grab-and-throw"
    GUN = "gun"
    ROUNDS = "rounds"
    MELEE = "melee"
    KNIFE = "knife"
    DYNAMITE = "dynamite"
    MOONSHINE = "moonshine"
    HORSE = "horse"


OPPORTUNITIES = frozenset({Kind.SNAP_SHOT, Kind.RETREAT, Kind.GRAB_AND_THROW})


class Deal(Word):
    """How a card gets into a build: always, as one of a choice, or only by being found."""

    ALWAYS = "always"
    MIND = "mind"
    EXPERTISE = "expertise"
    OPPORTUNITY = "opportunity"
    STANCE = "stance"
    COLT = "colt"
    FOUND = "found"


class Ammunition(Word):
    PISTOL = "pistol"
    RIFLE = "rifle"
    SHOTGUN = "shotgun"


class Use(Word):
    """An action that a card can add its dice to."""

    SHOT = "shot"
    MELEE = "melee"
    TRAMPLE = "trample"
    KNIFE = "knife"
    HURL = "hurl"
    DYNAMITE = "dynamite"
    WALK = "walk"
    RIDE = "ride"
    RETREAT = "retreat"
    SHOOT_BACK = "shoot-back"
    RESIST_SHOT = "resist-shot"
    RESIST_MELEE = "resist-melee"
    RESIST_THROW = "resist-throw"
    RESIST_BLAST = "resist-blast"


class When(Word):
    """A circumstance that a card's help may depend on."""

    ALWAYS = "always"
    PISTOL = "pistol"
    RIFLE = "rifle"
    SHOTGUN = "shotgun"
    OWN_TURN = "own-turn"
    OPPORTUNITY = "opportunity"
    FOLLOW_UP = "follow-up"
    GRUDGE = "grudge"
    COVER = "cover"
    WITHIN_THREE = "within-three"
    BEYOND_ADJACENT = "beyond-adjacent"
    MOUNTED = "mounted"


# Everything that is true of one action: its uses and its circumstances.
Occasion = tuple[Use | When | Ammunition, ...]

_DICE = re.compile(r"\s*([1-9])\s*d6\s*(?:\+\s*(\d{1,2}))?\s*", re.IGNORECASE)
_NEEDS = {
    Kind.GUN: ("range", "holds", "ammunition"),
    Kind.ROUNDS: ("ammunition",),
    Kind.KNIFE: ("range",),
    Kind.GRAB_AND_THROW: ("range",),
    Kind.DYNAMITE: ("range", "blast"),
}
_SKILLS = (Kind.LIFE, Kind.ABILITY, Kind.STANCE)
# The keys that mean something for some kinds of card only.
_ONLY_FOR = {
    "dice": tuple(kind for kind in Kind if kind not in (Kind.MECHANICS, Kind.ROUNDS)),
    "rotate": (*_SKILLS, *sorted(OPPORTUNITIES), Kind.GUN, Kind.MELEE, Kind.KNIFE),
    "helps": _SKILLS,
    "unarmed": _SKILLS,
    "parries": (Kind.MELEE, Kind.KNIFE),
    "range": (Kind.GUN, Kind.KNIFE, Kind.DYNAMITE, Kind.GRAB_AND_THROW),
    "holds": (Kind.GUN,),
    "ammunition": (Kind.GUN, Kind.ROUNDS),
    "unwieldy": (Kind.GUN,),
    "blast": (Kind.DYNAMITE,),
}


@dataclass(frozen=True)
class CardRule:
    """One entry of cards.yaml."""

    name: str
    kind: Kind
    text: str
    deal: Deal = Deal.FOUND
    copies: int = 1
    dice: str = "1d6"
    rotate: bool = False
    helps: dict[Use, When] = field(default_factory=dict)
    unarmed: bool = False
    parries: bool = False
    range: int = 0
    holds: int = 0
    ammunition: Ammunition | None = None
    unwieldy: bool = False
    blast: int = 0

    def __post_init__(self) -> None:
        if not _DICE.fullmatch(self.dice):
            raise ValueError(f"dice should look like 1d6 or 2d6+3 (up to 9d6+99), not '{self.dice}'")
        for key, most in (("copies", 4), ("range", 256), ("holds", MAX_ROUNDS), ("blast", 9)):
            if not 0 <= getattr(self, key) <= most:
                raise ValueError(f"{key} should be from 0 to {most}")
        if missing := [key for key in _NEEDS.get(self.kind, ()) if not getattr(self, key)]:
            raise ValueError(f"a {self.kind} card needs {' and '.join(missing)}")
        for key, kinds in _ONLY_FOR.items():
            if self.kind not in kinds and getattr(self, key) != getattr(CardRule, key, {}):
                raise ValueError(f"{key} means nothing on a {self.kind} card. It is for: {', '.join(kinds)}")
        if self.copies != 1 and self.deal is not Deal.ALWAYS:
            raise ValueError("copies is only for cards with 'deal: always'")
        if not self.name.strip():
            raise ValueError("the card needs a name")

    @property
    def colour(self) -> Colour:
        if self.kind in OPPORTUNITIES or self.kind in (Kind.ABILITY, Kind.STANCE):
            return Colour.BLUE
        return {Kind.MECHANICS: Colour.PINK, Kind.LIFE: Colour.GREEN}.get(self.kind, Colour.WHITE)

    @property
    def static(self) -> bool:
        return self.kind in OPPORTUNITIES or self.kind in (Kind.STANCE, Kind.HORSE)


@dataclass(frozen=True, slots=True)
class Share:
    """The dice that one card or circumstance gives to a roll."""

    source: str
    dice: int
    bonus: int = 0

    def __str__(self) -> str:
        if not self.dice:
            return str(self.bonus)
        return f"{self.dice}d6+{self.bonus}" if self.bonus else f"{self.dice}d6"


Shares = tuple[Share, ...]


class Face:
    """Everything printed on one card in play."""

    __slots__ = (
        "card",
        "colour",
        "id",
        "kind",
        "load",
        "name",
        "rule",
        "share",
        "slot",
        "static",
        "upgraded",
    )

    def __init__(self, card: Card, rules: Mapping[str, CardRule]) -> None:
        base, _, load = card.partition(":")
        self.card = card
        self.id = base.removesuffix("+")
        self.upgraded = base != self.id
        self.load = int(load or 0)
        self.rule = rule = rules[self.id]
        self.name, self.kind, self.colour, self.static = rule.name, rule.kind, rule.colour, rule.static
        self.slot = rule.kind if rule.static else None
        dice = _DICE.fullmatch(rule.dice)
        assert dice
        self.share = Share(card, int(dice[1]), int(dice[2] or 0) + self.upgraded)

    def holding(self, rounds: int) -> Card:
        return f"{self.id}:{rounds}"


class Faces(dict[Card, Face]):
    """Looks up a card's face. There is one for each card set, so caches may be keyed by it."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __init__(self, rules: Mapping[str, CardRule]) -> None:
        self.rules = rules
        self._helpful = cache(self._find_helpful)

    def __missing__(self, card: Card) -> Face:
        face = self[card] = Face(card, self.rules)
        return face

    def first(self, cards: Cards, kind: Kind) -> Card | None:
        for card in cards:
            if self[card].kind is kind:
                return card
        return None

    def shares(self, cards: Cards) -> Shares:
        return tuple([self[card].share for card in cards])

    def helps(self, card: Card, occasion: Occasion) -> bool:
        return card in self._helpful(occasion)

    def helpers(self, cards: Cards, occasion: Occasion) -> Cards:
        return tuple(filter(self._helpful(occasion).__contains__, cards))

    def _find_helpful(self, occasion: Occasion) -> frozenset[Card]:
        true = {When.ALWAYS, *occasion}
        ids = [card for card, rule in self.rules.items() if any(map(true.issuperset, rule.helps.items()))]
        return frozenset(ids + [f"{card}+" for card in ids])


@lru_cache(4096)
def selections(helpers: Cards, required: Card | None = None) -> tuple[Cards, ...]:
    """Every way to pick from the cards that help, fewest first."""
    picks = (pick for size in range(len(helpers) + 1) for pick in combinations(helpers, size))
    return tuple(dict.fromkeys(plus(pick, required) if required else pick for pick in picks))


def plus(cards: Cards, *more: Card) -> Cards:
    """Groups of cards are kept sorted, so that equal groups compare equal."""
    return tuple(sorted(cards + more))


def minus(cards: Cards, card: Card) -> Cards:
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def shift(card: Card, out_of: Cards, into: Cards) -> tuple[Cards, Cards]:
    """Both groups, once the card has gone from one to the other."""
    fewer, more = [*out_of], [*into]
    fewer.remove(card)
    insort(more, card)
    return tuple(fewer), tuple(more)
