"""The game's decks and the user's, read into cards."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields, replace
from functools import cache, lru_cache
from hashlib import blake2s
from pathlib import Path
from random import Random
from typing import Any

from game.ai.six_bullets.deck_format import Common, DeckFile, Lines
from game.ai.six_bullets.themes import pattern, plain
from game.ai.six_bullets.wording import SLOT, slots_in
from game.folders import DATA, user_folder
from game.six_bullets.pieces import Text
from game.table.datafile import DataFile

_NOT_CARDS = {
    "needs",
    "chapters",
    "themes",
    "tags",
    "approach",
    "pronouns",
    "open",
    "meek",
    "kind",
    "charge",
    "settle",
}
# These speak of a thing without showing it, so a veil lets them through.
_HEARSAY = {"told", "hints", "guilt", "truth", "secret", "tie", "charge", "denial", "sequel"}


@dataclass(eq=False)
class Entry:
    """Cards that belong together, such as a place, its details and the way it ends a life."""

    deck: str
    about: Any  # One of deck_format's classes.
    cards: "dict[str, list[Card]]" = field(default_factory=dict)

    def __getitem__(self, kind: str) -> "list[Card]":
        return self.cards.get(kind, [])

    def all(self) -> "list[Card]":
        return [card for cards in self.cards.values() for card in cards]


@dataclass(frozen=True, eq=False)
class Card:
    id: str
    entry: Entry
    kind: str
    index: int
    template: str
    slots: frozenset[str]


class Decks:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.cards = {card.id: card for entry in entries for card in entry.all()}
        self.entries = list(dict.fromkeys(card.entry for card in self.cards.values()))
        self._piles: dict[tuple[str, str], list[Card]] = {}
        for card in self.cards.values():
            self._piles.setdefault((card.entry.deck, card.kind), []).append(card)

    def pile(self, kind: str, deck: str = "lines") -> list[Card]:
        return self._piles.get((deck, kind), [])

    def card(self, text: Text | None) -> Card | None:
        """The card that some words came from. One that has left the decks counts as a player's own."""
        return self.cards.get(text.source.card) if text and text.source else None

    def entry(self, text: Text | None) -> Entry | None:
        card = self.card(text)
        return card.entry if card else None


@cache
def decks() -> Decks:
    """Read once. `decks.cache_clear()` picks up the user's edits."""
    return read_decks(DATA / "six_bullets", user_folder("data") / "six_bullets")


def read_decks(*folders: Path) -> Decks:
    paths = [path for folder in folders for path in sorted(folder.glob("[!.]*"))]
    files = [DataFile(path).read(DeckFile) for path in paths if path.suffix.lower() in (".yaml", ".yml")]
    return Decks(entry for file in files for entry in _entries(file))


def _entries(file: DeckFile) -> Iterator[Entry]:
    for deck in fields(file):
        for about in getattr(file, deck.name):
            if isinstance(about, Lines):
                yield from (_entry(deck.name, replace(about, cards=(card,))) for card in about.cards)
            else:
                yield _entry(deck.name, about)


def _entry(deck: str, about: Common) -> Entry:
    entry = Entry(deck, about)
    written = {key: value for key, value in vars(about).items() if value and key not in _NOT_CARDS}
    # Saves name cards by id, so it rests on an entry's heading alone and outlives edits to the rest.
    heading = next(written[key] for key in ("name", "title", "stakes", "seen", "cards") if key in written)
    name = blake2s(str(heading).encode(), digest_size=5).hexdigest()
    for key, value in written.items():
        kind = about.kind if isinstance(about, Lines) else key
        entry.cards[kind] = [
            Card(f"{deck}/{name}/{kind}/{index}", entry, kind, index, template, slots_in(template))
            for index, template in enumerate([value] if isinstance(value, str) else value)
        ]
    return entry


@lru_cache(maxsize=2)
def shuffled(box: Decks, seed: int) -> dict[Entry, float]:
    """How far down its own deck each entry lies, from 0 to 1."""
    piles: dict[str, list[Entry]] = {}
    for entry in box.entries:
        piles.setdefault(getattr(entry.about, "kind", entry.deck), []).append(entry)
    depth = {}
    for name, pile in piles.items():
        Random(f"{seed}/{name}").shuffle(pile)
        depth |= {entry: at / len(pile) for at, entry in enumerate(pile)}
    return depth


@lru_cache(maxsize=8)
def barred(box: Decks, lines: tuple[str, ...], veils: tuple[str, ...]) -> frozenset[Card]:
    """The cards that the table's limits rule out. An entry goes whole, so nothing is left half told."""
    if not lines and not veils:
        return frozenset()
    out: set[Card] = set()
    for entry in box.entries:
        cards = entry.all()
        if _tagged(entry, lines) or any(_mentions(card, lines) for card in cards):
            out.update(cards)
        elif entry.deck == "wrongs":
            # A veiled wrong still happened. Only the sight of it is dropped.
            sights = [card for card in cards if card.kind not in _HEARSAY]
            out.update(card for card in sights if _mentions(card, veils))
            out.update(entry["deed"] if _tagged(entry, veils) else ())
        elif _tagged(entry, veils) or any(_mentions(card, veils) for card in cards):
            out.update(card for card in cards if card.kind not in _HEARSAY)
    return frozenset(out)


def _tagged(entry: Entry, limits: tuple[str, ...]) -> bool:
    return any(plain(limit) in entry.about.themes for limit in limits)


def _mentions(card: Card, limits: tuple[str, ...]) -> bool:
    return bool(limits and pattern(limits).search(plain(SLOT.sub("", card.template))))
