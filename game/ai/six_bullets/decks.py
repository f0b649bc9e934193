"""The game's decks and the user's, read into cards."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from functools import cache, lru_cache
from hashlib import blake2s
from pathlib import Path
from random import Random
from typing import Any

from game.ai.six_bullets.deck_format import Common, DeckFile, Lines
from game.ai.six_bullets.themes import pattern, plain
from game.ai.six_bullets.wording import PEOPLE, SLOT, slots_in
from game.folders import DATA, user_folder
from game.six_bullets.pieces import Text
from game.table.datafile import DataFile

_NOT_CARDS = {
    *(each.name for each in fields(Common)),
    "tags",
    "approach",
    "pronouns",
    "open",
    "meek",
    "kind",
    "charge",
}
_VERDICTS = ("hero", "monster", "neither")
# The slots that only some kinds of card are given.
_ONLY_IN = {
    "said": ("sequel", "origin"),
    "thing": ("why", "theft"),
    "other": ("tie",),
    "mercy": _VERDICTS,
    "cruelty": _VERDICTS,
}
# These speak of a thing without showing it, so a veil lets them through.
_HEARSAY = {"told", "hints", "guilt", "truth", "secret", "tie", "charge", "denial", "sequel"}


@dataclass(eq=False)
class Entry:
    """Cards that belong together, such as a place, its details and the way it ends a life."""

    id: str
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
        self.entries = list(entries)
        self.cards = {card.id: card for entry in self.entries for card in entry.all()}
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
    """An entry replaces one with the same heading from an earlier file."""
    entries: dict[str, Entry] = {}
    for path in (path for folder in folders for path in sorted(folder.glob("[!.]*"))):
        if path.suffix.lower() in (".yaml", ".yml"):
            entries |= _read(DataFile(path))
    return Decks(entries.values())


def _read(file: DataFile) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    for deck, written in vars(file.read(DeckFile)).items():
        for at, about in enumerate(written):
            singly = [replace(about, cards=(card,)) for card in about.cards] if deck == "lines" else [about]
            for entry in (_entry(deck, each) for each in singly):
                if entries.setdefault(entry.id, entry) is not entry:
                    raise file.mistake((deck, at), f"“{_heading(entry.about)}” is in this file twice")
                for card in entry.all():
                    for slot in sorted(card.slots & _ONLY_IN.keys()):
                        if card.kind not in _ONLY_IN[slot]:
                            kinds = ", ".join(_ONLY_IN[slot])
                            raise file.mistake((deck, at), f"${slot} is only for these kinds: {kinds}")
    return entries


def _heading(about: Common) -> str:
    if isinstance(about, Lines):
        return about.cards[0]
    return str(next(vars(about)[key] for key in ("name", "title", "stakes", "seen") if key in vars(about)))


def _entry(deck: str, about: Common) -> Entry:
    # Saves name cards by id, so it rests on an entry's heading alone and outlives edits to the rest.
    name = blake2s(f"{getattr(about, 'kind', '')}/{_heading(about)}".encode(), digest_size=5).hexdigest()
    entry = Entry(f"{deck}/{name}", deck, about)
    written = {
        about.kind if isinstance(about, Lines) else key: (value,) if isinstance(value, str) else value
        for key, value in vars(about).items()
        if value and key not in _NOT_CARDS
    }
    # Stakes are dealt only when each of their outcomes could be told.
    later = {slot for cards in written.values() for card in cards for slot in slots_in(card)} - set(PEOPLE)
    for kind, templates in written.items():
        also = later if kind == "stakes" else set()
        entry.cards[kind] = [
            Card(f"{entry.id}/{kind}/{index}", entry, kind, index, template, slots_in(template) | also)
            for index, template in enumerate(templates)
        ]
    return entry


@lru_cache(maxsize=2)
def shuffled(box: Decks, seed: int) -> dict[Entry, float]:
    """How far down its own deck each entry lies, from 0 to 1."""
    piles: dict[str, list[Entry]] = {}
    for entry in box.entries:
        piles.setdefault(getattr(entry.about, "kind", entry.deck), []).append(entry)
    depth: dict[Entry, float] = {}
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
