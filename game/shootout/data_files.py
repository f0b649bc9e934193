"""Loads the cards, mystery table and gunslingers: ours, or a user's set laid over ours."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import TypeVar

from game.folders import ASSETS, DATA, user_folder
from game.shootout.card_set import MYSTERY_NUMBERS, CardSet, Find, Gunslinger
from game.shootout.cards import MAX_ROUNDS, OPPORTUNITIES, Ammunition, CardRule, Colour, Deal, Kind
from game.table.datafile import DataFile
from game.table.errors import UserError
from game.table.words import fold

T = TypeVar("T")

# A wound offers every choice of Life cards, so their number has to stay small.
MAX_DEALT_LIFE = 7
MAX_DEALT = 40
MAX_ENTRIES = 500

_DEALT_AS = {
    Deal.ALWAYS: set(Kind) - {Kind.ROUNDS},
    Deal.MIND: {Kind.LIFE},
    Deal.EXPERTISE: {Kind.ABILITY},
    Deal.OPPORTUNITY: OPPORTUNITIES,
    Deal.STANCE: {Kind.STANCE},
    Deal.COLT: {Kind.GUN},
    Deal.FOUND: {Kind.GUN, Kind.ROUNDS, Kind.MELEE, Kind.KNIFE, Kind.DYNAMITE, Kind.MOONSHINE, Kind.HORSE},
}


@dataclass(frozen=True)
class Box:
    """What comes in the box: a card set and its ready-made gunslingers, by id."""

    cards: CardSet
    gunslingers: dict[str, Gunslinger]


def user_sets() -> list[str]:
    """The names of the user's card sets: the folders in their data folder."""
    return sorted(folder.name for folder in user_folder("cards").glob("*") if folder.is_dir())


@cache
def standard_box() -> Box:
    return _load([DATA])


def load_box(name: str | None = None) -> Box:
    """The standard box, or with a user's set (a name or a folder) added to it."""
    if not name:
        return standard_box()
    sets = user_sets()
    known = name if name in sets else next((known for known in sets if fold(known) == fold(name)), None)
    folder = user_folder("cards") / known if known else Path(name)
    if not any(any(_files([folder], stem)) for stem in ("cards", "mystery", "gunslingers")):
        raise UserError(
            f"{folder}: no cards.yaml, mystery.yaml or gunslingers.yaml here. "
            f"A card set is a folder in {user_folder('cards')}."
        )
    return _load([DATA, folder])


def _files(folders: list[Path], stem: str) -> Iterator[DataFile]:
    for folder in folders:
        for path in sorted(folder.glob("*")):
            if path.name.lower() in (f"{stem}.yaml", f"{stem}.yml"):
                yield DataFile(path)


def _entries(file: DataFile, shape: type[dict[str, T]]) -> dict[str, T]:
    """A file's entries by id. `Colt Frontier` is a way to write the id `colt_frontier`."""
    entries = file.read(shape)
    if len(entries) > MAX_ENTRIES:
        raise file.mistake((), f"it may hold at most {MAX_ENTRIES} entries")
    for key in entries:
        if not re.fullmatch(r"\w+", fold(key)):
            raise file.mistake((key,), "an id is letters, digits and underscores")
    return {fold(key): entry for key, entry in entries.items()}


def _load(folders: list[Path]) -> Box:
    cards = CardSet(rules := _read_cards(folders), _read_mystery(folders, rules))
    gunslingers: dict[str, tuple[Gunslinger, DataFile]] = {}
    for file in _files(folders, "gunslingers"):
        for key, build in _entries(file, dict[str, Gunslinger]).items():
            gunslingers[key] = with_ids(build), file
    portraits = sorted(path.stem for path in (ASSETS / "art" / "portraits").glob("*.png"))
    for key, (build, file) in gunslingers.items():
        if build.portrait not in portraits:
            raise file.mistake(
                (key, "portrait"), f"'{build.portrait}' should be one of: {', '.join(portraits)}"
            )
        if not build.name.strip():
            raise file.mistake((key, "name"), "the gunslinger needs a name")
        if fault := cards.fault(build):
            raise file.mistake((key, fault[0]), fault[1])
    return Box(cards, {key: build for key, (build, _) in gunslingers.items()})


def with_ids(build: Gunslinger) -> Gunslinger:
    return replace(
        build,
        portrait=fold(build.portrait),
        mind=fold(build.mind),
        expertise=fold(build.expertise),
        opportunity=fold(build.opportunity),
        colt=fold(build.colt),
        stances=tuple(map(fold, build.stances)),
        upgrades=tuple(map(fold, build.upgrades)),
        pools=tuple(map(fold, build.pools)),
    )


def _read_cards(folders: list[Path]) -> dict[str, CardRule]:
    rules: dict[str, CardRule] = {}
    for file in _files(folders, "cards"):
        for card, rule in _entries(file, dict[str, CardRule]).items():
            if rule.kind not in _DEALT_AS[rule.deal]:
                deals = ", ".join(deal for deal, kinds in _DEALT_AS.items() if rule.kind in kinds)
                raise file.mistake((card, "deal"), f"for a {rule.kind} card it should be one of: {deals}")
            rules[card] = rule
        spares = sorted(str(rule.ammunition) for rule in rules.values() if rule.kind is Kind.ROUNDS)
        if spares != sorted(Ammunition):
            raise file.mistake((), f"there should be one rounds card for each of: {', '.join(Ammunition)}")
        dealt = [rule.kind for rule in rules.values() if rule.deal is Deal.ALWAYS for _ in range(rule.copies)]
        if len(dealt) > MAX_DEALT or dealt.count(Kind.LIFE) > MAX_DEALT_LIFE:
            limit = f"at most {MAX_DEALT} cards may have 'deal: always', {MAX_DEALT_LIFE} of them Life cards"
            raise file.mistake((), limit)
    return rules


def _read_mystery(folders: list[Path], rules: dict[str, CardRule]) -> dict[int, Find]:
    equipment = [card for card, rule in rules.items() if rule.colour is Colour.WHITE]
    table: dict[int, Find] = {}
    for file in _files(folders, "mystery"):
        for number, find in file.read(dict[str, Find]).items():
            if number.strip() not in map(str, MYSTERY_NUMBERS):
                raise file.mistake((number,), "the table's numbers run from 3 to 18")
            if (card := fold(find.card)) not in equipment:
                raise file.mistake(
                    (number, "card"), f"'{find.card}' should be one of: {', '.join(equipment)}"
                )
            if find.rounds and not rules[card].ammunition:
                raise file.mistake((number, "rounds"), "only guns and rounds cards come with rounds")
            least = 1 if rules[card].kind is Kind.ROUNDS else 0
            if not least <= find.rounds <= MAX_ROUNDS:
                raise file.mistake((number, "rounds"), f"should be from {least} to {MAX_ROUNDS}")
            table[int(number)] = Find(card, find.rounds)
        if missing := [str(number) for number in MYSTERY_NUMBERS if number not in table]:
            raise file.mistake((), f"the table has no line for {', '.join(missing)}")
    return table
