"""The decks: their size, their grammar, and cards of the user's own."""

import re
from unicodedata import normalize

import pytest

from game.ai.six_bullets.decks import barred, decks, read_decks
from game.ai.six_bullets.prompts import Ask, suggest
from game.ai.six_bullets.wording import Person, fill
from game.folders import user_folder
from game.table.errors import UserError
from tests.solo.tables import table

VILLAIN = """\
antagonists:
  - name: Père Émile
    concept: Keeps $his own counsel
    traits: [A "lucky" coin]
"""


def read(tmp_path, *texts):
    for number, text in enumerate(texts):
        (tmp_path / f"{number}.yaml").write_bytes(text.encode())
    return read_decks(tmp_path)


@pytest.mark.parametrize(
    ("deck", "kinds", "least"),
    [
        ("starters", ["opening"], 24),
        ("antagonists", ["clue"], 36),
        ("places", ["frame"], 36),
        ("places", ["scenery"], 108),
        ("secondaries", ["stakes"], 36),
        ("dilemmas", ["price"], 60),
        ("mysteries", ["origin"], 36),
        ("lines", ["trait", "keepsake", "villainy"], 72),
        ("lines", ["secret", "tie", "charge", "denial", "sequel"], 72),
        ("lines", ["harm"], 24),
    ],
)
def test_each_deck_is_big_enough_for_many_stories(deck, kinds, least):
    assert sum(len(decks().pile(kind, deck)) for kind in kinds) >= least


def test_no_card_mistakes_an_object_pronoun_for_a_possessive():
    owning_nothing = re.compile(r"\$(her|his)(?=[.,?!]| (a|an|the|to|and|that|with|in|at|from)\b(?!-))")
    assert [card.template for card in decks().cards.values() if owning_nothing.search(card.template)] == []


@pytest.mark.parametrize(
    ("hero", "man", "expected"),
    [
        ("she", "he", "The Kid was late. He saw her, and she was reaching for his gun."),
        ("they", "he", "The Kid was late. He saw them, and they were reaching for his gun."),
        ("he", "he", "The Kid was late. He saw Ada, and he was reaching for the Kid’s gun."),
    ],
)
def test_pronouns_agree_and_give_way_to_names_when_they_would_be_ambiguous(hero, man, expected):
    card = "$man was late. $He saw $herobj, and $she was reaching for $his gun."
    assert fill(card, {"hero": Person("Ada", hero), "man": Person("the Kid", man)}) == expected


def test_a_players_words_are_quoted_as_typed_and_never_read_for_slots():
    assert fill("“$said” It cost $40.", {"said": "he owed $hero {0}."}) == "“he owed $hero {0}.” It cost $40."


def test_a_users_card_is_dealt_with_the_others():
    folder = user_folder("data") / "six_bullets"
    folder.mkdir(parents=True)
    (folder / "My villains.YML").write_text(VILLAIN, encoding="utf-8")
    decks.cache_clear()
    try:
        story = table().state
        offers = [each for redraw in range(17) for each in suggest(story, Ask("name", 1, 6), 0, redraw)]
    finally:
        decks.cache_clear()
    assert ("Père Émile", "Keeps his own counsel") in [
        (each.text.words, each.extra[0].words) for each in offers
    ]


def test_a_file_saved_on_windows_with_other_case_and_accents_gives_the_same_cards(tmp_path):
    clean = {key: card.template for key, card in read(tmp_path, VILLAIN).cards.items()}
    saved = "\ufeff" + VILLAIN.replace("name", "Name").replace("antagonists", "ANTAGONISTS").replace(
        "\n", "\r\n"
    )
    assert {
        key: card.template for key, card in read(tmp_path, normalize("NFD", saved)).cards.items()
    } == clean
    assert "A “lucky” coin" in clean.values()


def test_an_entry_with_the_same_heading_replaces_the_earlier_one_whole(tmp_path):
    box = read(tmp_path, VILLAIN, "antagonists: [{name: Père Émile, concept: Reformed}]")
    assert [card.template for card in box.cards.values()] == ["Père Émile", "Reformed"]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (VILLAIN.replace("$his", "$hiss"), r"line 3: .*no slot \$hiss"),
        (VILLAIN.replace("Père Émile", "$hero's uncle"), "line 2: .*no slots"),
        (VILLAIN.replace("$his", "$thing"), r"line 2: .*\$thing is only for"),
        (VILLAIN.replace("traits", "trates"), "line 4: .*Did you mean 'traits'"),
        (VILLAIN + VILLAIN.partition("\n")[2], "line 5: .*twice"),
        (VILLAIN.replace("counsel", "x" * 600), "line 3: .*600 characters"),
        ("lines: [{kind: detail, needs: [moon], cards: [Dust.]}]", "line 1: .*not 'moon'"),
        ("dilemmas: [{stakes: a, want: b, won: c, against: d, lost: e, ruthless: f}]", "go together"),
    ],
)
def test_a_mistake_is_refused_with_its_file_and_line(tmp_path, text, complaint):
    with pytest.raises(UserError, match=rf"0\.yaml.*{complaint}"):
        read(tmp_path, text)


def test_a_line_bars_a_whole_entry_and_a_veil_bars_only_the_sight_of_a_wrong():
    box = decks()
    (wrong,) = (card.entry for card in box.pile("victim", "wrongs") if card.template == "Wesley")
    assert set(wrong.all()) <= barred(box, ("hanging",), ())
    assert {card.kind for card in barred(box, (), ("hanging",)) if card.entry is wrong} == {"deed"}


def test_a_tables_own_word_is_barred_in_any_case_and_number_but_not_inside_other_words(tmp_path):
    box = read(tmp_path, "lines: [{kind: detail, cards: [Two Rats ran., A rat sat., It was rather late.]}]")
    assert {card.template for card in barred(box, ("RATS",), ())} == {"Two Rats ran.", "A rat sat."}
