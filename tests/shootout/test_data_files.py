"""Users' card sets."""

import re
from collections import Counter
from dataclasses import fields
from pathlib import Path
from random import Random

import pytest
import yaml

from benchmarks.soak import soak
from game.folders import user_folder
from game.shootout.actions import Attack, Manner
from game.shootout.card_set import Find, Gunslinger
from game.shootout.cards import Ammunition, CardRule, Deal, Kind, Use, When
from game.shootout.data_files import load_box, standard_box, user_sets
from game.table.errors import UserError
from tests.shootout.rig import Table

MANUAL = (Path(__file__).parents[2] / "docs" / "data.md").read_text(encoding="utf-8")
EXAMPLE = dict(re.findall(r"`(\w+)\.yaml`\n\n```yaml\n(.*?)```", MANUAL, re.DOTALL))


def install(name="My Set", **files):
    folder = user_folder("cards") / name
    folder.mkdir(parents=True, exist_ok=True)
    for stem, text in files.items():
        (folder / f"{stem}.yaml").write_text(text, encoding="utf-8")
    return name


def card(keys):
    return {"cards": f"odd:\n  {{name: Odd, text: x, {keys}}}"}


def doc(old, new):
    assert old in EXAMPLE["gunslingers"]
    return EXAMPLE | {"gunslingers": EXAMPLE["gunslingers"].replace(old, new)}


def test_the_manuals_example_is_laid_over_the_standard_box():
    box = load_box(install(**EXAMPLE))
    assert user_sets() == ["My Set"]
    assert box.cards.found(17) == ("derringer:2", "pistol_rounds:2")
    assert box.cards.found(13) == ("pick_axe",)
    assert "derringer:2" in box.cards.deck(box.gunslingers["doc"])
    assert list(box.gunslingers) == [*standard_box().gunslingers, "doc"]
    assert "derringer" not in load_box().cards.rules


def test_the_manual_names_every_key_and_word():
    keys = [field.name for shape in (CardRule, Find, Gunslinger) for field in fields(shape)]
    assert [
        word for word in (*keys, *Kind, *Deal, *Use, *When, *Ammunition) if f"`{word}`" not in MANUAL
    ] == []


def test_a_set_is_found_by_its_name_in_any_case_or_by_its_path():
    box = load_box(install("Río Bravo", **EXAMPLE))
    assert load_box("RÍO BRAVO") == load_box(str(user_folder("cards") / "Río Bravo")) == box
    with pytest.raises(UserError, match="A card set is a folder in"):
        load_box("Rio Lobo")


def test_letter_case_and_spaces_for_underscores_make_no_difference():
    shouted = {stem.upper(): text.upper().replace("_", " ") for stem, text in EXAMPLE.items()}
    loud, plain = load_box(install("loud", **shouted)).cards, load_box(install(**EXAMPLE))
    assert loud.deck(load_box("loud").gunslingers["doc"]) == plain.cards.deck(plain.gunslingers["doc"])
    assert loud.mystery == plain.cards.mystery
    box = load_box(install("words", **card("kind: Life, deal: Mind, helps: {Shoot Back: Within_Three}")))
    assert box.cards.rules["odd"].helps == {Use.SHOOT_BACK: When.WITHIN_THREE}


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (card("kind: cannon"), r"cards.yaml, line 2: odd > kind: .*'gun'.*not 'cannon'"),
        (card("kind: melee, parry: true"), r"odd > parry: no such key. Did you mean 'parries'"),
        (card("kind: melee, dice: 1d8"), r"line 1: odd: dice should look like 1d6"),
        (card("kind: gun, range: 2"), r"odd: a gun card needs holds and ammunition"),
        (card("kind: knife, range: -1"), r"odd: range should be from"),
        (card("kind: life, deal: mind, helps: {shoot: always}"), r"odd > helps > shoot: .*'shoot-back'"),
        (card("kind: life, deal: mind, helps: {shot: often}"), r"odd > helps > shot: .*'always'"),
        (card("kind: life, deal: mind, parries: true"), r"parries means nothing .* melee, knife"),
        (card("kind: retreat, deal: opportunity, helps: {walk: always}"), r"helps means nothing"),
        (card("kind: ability"), r"odd > deal: .* one of: always, expertise"),
        (card("kind: horse, deal: colt"), r"odd > deal: .* one of: always, found"),
        (card("kind: horse, copies: 2"), r"copies is only for"),
        (card("kind: rounds, ammunition: rifle"), r"one rounds card for each"),
        ({"cards": "a+b: {name: x, text: x, kind: horse}"}, r"a\+b: an id is letters"),
        (
            {"cards": "".join(f"l{n}: {{name: x, text: x, kind: life, deal: always}}\n" for n in range(5))},
            r"7 of them Life cards",
        ),
        (
            {"cards": "".join(f"h{n}: {{name: x, text: x, kind: horse}}\n" for n in range(501))},
            r"500 entries",
        ),
        ({"mystery": "19: {card: horse}"}, r"mystery.yaml, line 1: 19: .*3 to 18"),
        ({"mystery": "9: {card: brawn}"}, r"9 > card: 'brawn' should be one of: .*pick_axe"),
        ({"mystery": "9: {card: rifle_rounds}"}, r"9 > rounds: should be from 1 to 99"),
        ({"mystery": "9: {card: dynamite, rounds: 2}"}, r"9 > rounds: only guns"),
        (
            doc("quick_wits", "wits"),
            r"gunslingers.yaml, line 4: doc > mind: 'wits' should be one of: .*rhythm",
        ),
        (doc("hit_the_dirt", "in_cover"), r"line 7: doc > stances: 'in_cover' is listed too often"),
        (doc("gambler", "dentist"), r"line 3: doc > portrait: 'dentist' should be one of: .*widow"),
        (doc("name: Doc", "name:"), r"line 2: doc > name"),
    ],
)
def test_a_mistake_names_the_file_the_entry_and_what_is_allowed(files, expected):
    with pytest.raises(UserError, match=f"My Set.*{expected}"):
        load_box(install(**files))


def test_fumbling_a_weapon_that_does_not_rotate_leaves_its_twin_in_the_pool():
    table = Table("01..", "odd odd", "speed", card_set=load_box(install(**card("kind: melee"))).cards)
    table.play(Attack(1, Manner.MELEE, "odd"))
    table.settle(1, 6, using="speed")
    assert table[0].ready == ("odd",)


def odd_card(rng):
    """A card of any kind, with an extreme value for every key that its checks let through."""
    kind = rng.choice([kind for kind in Kind if kind is not Kind.ROUNDS])
    values = {
        "copies": [0, 1, 2],
        "dice": ["1d6", "9d6+99", "2d6"],
        "rotate": [True, False],
        "helps": [{str(use): rng.choice(["always", str(rng.choice(list(When)))]) for use in Use}],
        "unarmed": [True],
        "parries": [True],
        "range": [1, 256],
        "holds": [1, 99],
        "ammunition": list(map(str, Ammunition)),
        "unwieldy": [True],
        "blast": [1, 9],
    }
    keys = {key: rng.choice(choices) for key, choices in values.items()}
    while True:
        try:
            CardRule("Odd", kind, "", Deal.ALWAYS, **keys)
        except ValueError as error:
            del keys[str(error).split()[0]]
        else:
            return {"name": "Odd", "text": "", "kind": str(kind), "deal": "always", **keys}


def test_odd_but_valid_cards_never_break_play():
    seen = Counter()
    for seed in range(10):
        rng = Random(seed)
        cards = {f"odd{number}": odd_card(rng) for number in range(8)}
        seen += soak(seed, load_box(install(cards=yaml.safe_dump(cards))).cards)
    assert seen["Declared"] > 50
