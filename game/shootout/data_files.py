"""Loads the cards, mystery table and gunslingers: ours, or a user's set laid over ours."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.folders import DATA, user_folder
from game.shootout.card_set import MYSTERY_NUMBERS, CardSet, Find, Gunslinger
from game.shootout.cards import MAX_ROUNDS, OPPORTUNITIES, Ammunition, CardRule, Colour, Deal, Kind
from game.table.datafile import DataFile
from game.table.errors import UserError

_DEALT_AS = {
    Deal.ALWAYS: set(Kind) - {Kind.ROUNDS},
    Deal.MIND: {Kind.LIFE},
    Deal.EXPERTISE: {Kind.ABILITY},
    Deal.OPPORTUNITY: OPPORTUNITIES,
    Deal.STANCE: {Kind.STANCE},
    Deal.COLT: {Kind.GUN},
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
    folder = user_folder("cards") / name if name in user_sets() else Path(name)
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


def _load(folders: list[Path]) -> Box:
    cards = CardSet(rules := _read_cards(folders), _read_mystery(folders, rules))
    gunslingers: dict[str, tuple[Gunslinger, DataFile]] = {}
    for file in _files(folders, "gunslingers"):
        gunslingers |= {key: (build, file) for key, build in file.read(dict[str, Gunslinger]).items()}
    for key, (build, file) in gunslingers.items():
        if fault := cards.fault(build):
            raise file.mistake((key, fault[0]), fault[1])
    return Box(cards, {key: build for key, (build, _) in gunslingers.items()})


def _read_cards(folders: list[Path]) -> dict[str, CardRule]:
    rules: dict[str, CardRule] = {}
    for file in _files(folders, "cards"):
        for card, rule in file.read(dict[str, CardRule]).items():
            if not re.fullmatch(r"\w+", card) or card != card.lower():
                raise file.mistake((card,), "an id is lower-case letters, digits and underscores")
            if rule.kind not in (kinds := _DEALT_AS.get(rule.deal, set(Kind))):
                raise file.mistake(
                    (card, "kind"), f"dealt so, it should be one of: {', '.join(sorted(kinds))}"
                )
            rules[card] = rule
        spares = sorted(str(rule.ammunition) for rule in rules.values() if rule.kind is Kind.ROUNDS)
        if spares != sorted(Ammunition):
            raise file.mistake((), f"there should be one rounds card for each of: {', '.join(Ammunition)}")
    return rules


def _read_mystery(folders: list[Path], rules: dict[str, CardRule]) -> dict[int, Find]:
    equipment = [card for card, rule in rules.items() if rule.colour is Colour.WHITE]
    table: dict[int, Find] = {}
    for file in _files(folders, "mystery"):
        for number, find in file.read(dict[int, Find]).items():
            if number not in MYSTERY_NUMBERS:
                raise file.mistake((str(number),), "the table's numbers run from 3 to 18")
            if find.card not in equipment:
                message = f"'{find.card}' should be one of: {', '.join(equipment)}"
                raise file.mistake((str(number), "card"), message)
            least = 1 if rules[find.card].kind is Kind.ROUNDS else 0
            if not least <= find.rounds <= MAX_ROUNDS:
                raise file.mistake((str(number), "rounds"), f"should be from {least} to {MAX_ROUNDS}")
            table[number] = find
        if missing := [str(number) for number in MYSTERY_NUMBERS if number not in table]:
            raise file.mistake((), f"the table has no line for {', '.join(missing)}")
    return table
