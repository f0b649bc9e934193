"""Whole games: the bots leave the state alone, give reasons, and treat people like anyone else."""

from dataclasses import replace

import pytest

from game.ai.shootout.arena import Series, play_game
from game.ai.shootout.bot import Luck, decision_seed
from game.ai.shootout.registry import make_bot
from game.shootout.board import Board
from game.shootout.data_files import load_box, standard_box
from game.shootout.procedures.opening import new_shootout
from game.shootout.setup import HUMAN, HouseRule, Options, Variant
from game.table.match import Match
from game.table.rules import Decision
from tests.ai.playing import HAMLET, LEVELS

BOX = standard_box()


def series(players, board=HAMLET, box=BOX, **options):
    return Series(board, box.cards, tuple(box.gunslingers.values()), players, Options(**options), seed=5)


def decisions(table, number=0):
    """Each decision of one game, as its state, its seed and the seat's choice."""
    match = Match(new_shootout(table.setup(number)), number)
    match.settle()
    while isinstance(match.state.pending, Decision):
        before, seed = match.state.clone(), decision_seed(match)
        choice = make_bot(table.players[before.pending.seat]).decide(match.state, Luck(seed))
        assert match.state == before
        yield before, seed, choice
        match.play(choice.action)
        match.settle()


def test_every_choice_comes_with_a_reason_in_plain_words():
    reasons = {choice.reason for number in range(3) for *_, choice in decisions(series(LEVELS), number)}
    assert len(reasons) > 25
    for reason in reasons:
        assert reason[0].isupper() and reason[-1] in ".?" and "_" not in reason and len(reason) < 200, reason


def test_it_makes_no_difference_which_rivals_are_people():
    table = series((*LEVELS, "gunhand"))
    for state, seed, choice in decisions(table):
        seat = state.pending.seat
        person = (seat + 1) % len(table.players)
        seats = [replace(s, player=HUMAN) if n == person else s for n, s in enumerate(state.setup.seats)]
        state.setup = replace(state.setup, seats=tuple(seats))
        assert make_bot(table.players[seat]).decide(state, Luck(seed)) == choice


@pytest.mark.parametrize("rule", HouseRule)
def test_games_finish_under_each_house_rule(rule):
    assert play_game(series((*LEVELS, "gunhand"), house_rules=(rule,)), 1).winners is not None


def test_bots_respawn_and_fight_on_in_the_never_ending_game():
    game = play_game(series(LEVELS, variant=Variant.NEVER_ENDING, round_limit=8), 0)
    dead = [seat for seat, _ in game.deaths]
    assert game.rounds == 8 and game.winners is not None
    assert len(dead) > len(set(dead))


@pytest.mark.parametrize("rows", [("...", "..."), ("." * 30,), ("..~..", "#W#D#", "_f_-_")])
def test_games_finish_in_odd_towns(rows):
    assert play_game(series(LEVELS, Board(rows)), 0).winners is not None


def test_bots_fight_with_a_users_cards(tmp_path):
    (tmp_path / "cards.yaml").write_text(
        """
colt_peacemaker:
  {name: Derringer, kind: gun, deal: colt, dice: 2d6, range: 1, holds: 1, ammunition: pistol, text: x}
grit: {name: Grit, kind: life, deal: always, copies: 3, dice: 2d6, text: x, helps: {resist-shot: always}}
gatling: {name: Gatling, kind: gun, dice: 5d6+9, range: 40, holds: 99, ammunition: rifle, text: x}
"""
    )
    (tmp_path / "mystery.yaml").write_text("10: {card: gatling, rounds: 99}\n11: {card: gatling, rounds: 99}")
    table = series(LEVELS, box=load_box(str(tmp_path)))
    assert all(play_game(table, number).winners is not None for number in range(3))
