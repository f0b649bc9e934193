"""E9: whatever legal things people do, dice are conserved and the story gets to its beginning."""

from dataclasses import fields

import pytest

from game.six_bullets.events import DiceMoved
from game.six_bullets.export.html import to_html
from game.six_bullets.export.markdown import to_markdown
from game.six_bullets.pieces import BANK, VENGEANCE, Options
from game.six_bullets.story import Story
from tests.six_bullets.tables import random_answers, setup

ALL_OPTIONS = {option.name: True for option in fields(Options)}


def check_dice(game, ledger):
    on_table = {place: count for place, count in game.dice.items() if place != BANK}
    assert min(on_table.values()) >= 0
    assert sum(on_table.values()) == -game.count(BANK)
    assert {place: count for place, count in ledger.items() if count} == {
        place: count for place, count in game.dice.items() if count
    }
    for attribute in game.attributes:
        assert (game.loaded(attribute.id) == 0) == attribute.gone
    if not game.conflict:
        assert not any(count for place, count in on_table.items() if place.kind == "chamber")


@pytest.mark.parametrize("options", [{}, ALL_OPTIONS], ids=["book", "options"])
@pytest.mark.parametrize("blind", [False, True], ids=["slow-burning", "quick-draw"])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_random_play_conserves_dice_and_reaches_the_prologue(seats, blind, options):
    for seed in range(2):
        game = Story(setup(seats, blind, **options))
        ledger = dict(game.dice)
        for answer in random_answers(game, seed):
            red = (
                sum(dice.count for dice in game.conflict.loose if dice.kind == "vengeance")
                if game.conflict
                else 0
            )
            moves = [event for event in game.apply(answer) if isinstance(event, DiceMoved)]
            for move in moves:
                ledger[move.source] = ledger.get(move.source, 0) - move.count
                ledger[move.target] = ledger.get(move.target, 0) + move.count
                assert move.source != VENGEANCE or move.target.kind in ("chamber", "bank")
            if rolled := [move for move in moves if move.reason == "rolled"]:
                assert sum(move.count for move in rolled if move.target == BANK) == red
            check_dice(game, ledger)
        assert list(dict.fromkeys(beat.chapter for beat in game.record))[:8] == [7, 6, 5, 4, 3, 2, 1, 0]
        assert all(game.characters[man].removed_in is not None for man in range(1, 7))
        assert "Prologue" in to_markdown(game) and "Prologue" in to_html(game, "play")


def test_a_clone_is_untouched_by_later_play_and_replays_to_the_same_story():
    game = Story(setup(3, blind=True))
    answers, clones = [], []
    for answer in random_answers(game, 5):
        clones.append(game.clone())
        answers.append(answer)
        game.apply(answer)
    for at in range(0, len(answers), 60):
        for answer in answers[at:]:
            clones[at].apply(answer)
        assert vars(clones[at]) == vars(game)
