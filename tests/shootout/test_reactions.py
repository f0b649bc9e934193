"""Opportunity cards."""

import pytest

from game.shootout.actions import (
    Attack,
    Defend,
    Drink,
    Load,
    Manner,
    Mosey,
    Move,
    MoveTo,
    Pass,
    Place,
    Question,
)
from game.shootout.events import Resolved
from game.shootout.setup import HouseRule
from game.table.rules import Roll, Rolled
from tests.shootout.rig import COLT, Table

SNAP = f"snap_shot {COLT}"
RETREAT = Move(("retreat",))
REACTING, ON_TURN = (1, Question.REACTION), (0, Question.TURN)


def test_walking_into_sight_draws_a_snap_shot_and_then_the_turn_goes_on():
    table = Table("0### .### ...1", "", f"{SNAP} pistol_expertise")
    table.play(Mosey(), MoveTo(table.square(0, 2)))
    assert table.asked == REACTING
    table.play(table.shot("snap_shot pistol_expertise", target=0))
    table.settle(1, 1, 1)
    table.pay()
    assert (len(table[0].discard), table.asked, table.flow) == (1, ON_TURN, 1)
    assert "snap_shot" in table[1].deck


def test_two_moves_have_a_window_between_them():
    table = Table("0.....1", "", SNAP)
    for x in (2, 4):
        table.move(x, 0, 2)
        assert table.asked == REACTING
        table.play(Pass())
    assert (table.asked, table[1].ready) == (ON_TURN, (COLT, "snap_shot"))


def test_nobody_reacts_in_the_middle_of_a_move():
    table = Table("0### ...1 .###", "", SNAP)
    table.move(0, 2, 2)
    assert table.asked == ON_TURN


def test_an_attack_or_a_drink_opens_a_window_but_handling_cards_does_not():
    table = Table("0....1", "colt_peacemaker:3 pistol_rounds:6 moonshine", SNAP)
    table.wound(0, 1)
    table.play(Place("speed"), Load("colt_peacemaker:3"), Drink("moonshine"), Rolled((1,)))
    assert table.asked == REACTING
    table.play(Pass(), table.shot())
    table.settle(3, 6)
    assert table.asked == REACTING


def test_each_seat_reacts_once_in_seat_order_and_reactions_open_no_window():
    table = Table("1....0....2", SNAP, f"{SNAP} snap_shot shotgun:2", SNAP)
    table.play(Mosey(), MoveTo(5))
    for seat in (1, 2):
        assert table.asked == (seat, Question.REACTION)
        table.play(table.shot("snap_shot", target=0))
        table.settle(3, 1, 6)
    assert table.asked == ON_TURN


def test_a_snap_shot_can_be_shot_back_at():
    table = Table("0..1", COLT, SNAP)
    table.play(Mosey(), MoveTo(1))
    table.play(table.shot("snap_shot", target=0))
    assert table.allows(Defend(COLT))


def test_only_whoever_acted_can_be_snapped_at():
    table = Table("0..1.2", "", SNAP)
    table.play(Mosey(), MoveTo(1))
    assert "whoever just acted" in table.refusal(table.shot("snap_shot", target=2))
    assert "with Snap Shot" in table.refusal(table.shot(target=0))


@pytest.mark.parametrize(
    "pool", ["snap_shot", "snap_shot colt_peacemaker:0", "snap_shot throwing_knife", COLT]
)
def test_a_snap_shot_needs_the_card_and_a_loaded_gun_in_the_pool(pool):
    table = Table("0..1", "", pool)
    table.play(Mosey(), MoveTo(1))
    assert table.asked == ON_TURN


def test_an_opportunity_card_is_no_use_on_its_own_turn():
    table = Table("0..1", f"{SNAP} retreat grab_and_throw")
    assert not any(action.cards for action in table.offered(Attack | Move))


def test_a_killing_snap_shot_ends_the_turn_and_the_window():
    table = Table("0..1.2", "", SNAP, SNAP)
    table.wound(0, 4)
    table.play(Mosey(), MoveTo(1))
    table.play(table.shot("snap_shot", target=0))
    table.settle(3, 3)
    table.begin(2)
    assert not table[0].alive


def test_the_dead_do_not_react():
    table = Table("0..1.2", COLT, SNAP)
    table.wound(1, 4)
    table.play(table.shot())
    table.settle(3)
    assert table.asked == ON_TURN


@pytest.mark.parametrize("pool", [SNAP, "retreat", "grab_and_throw"])
def test_nobody_reacts_to_a_team_mate(pool):
    table = Table("0..1.2", "", pool, posses=(0, 0, 1), house_rules=(HouseRule.POSSES,))
    table.play(Mosey(), MoveTo(1))
    assert table.asked == ON_TURN


def test_a_retreat_has_no_flow_die_and_ends_no_nearer():
    table = Table("0...1... ........", "", "retreat in_cover")
    table.play(Mosey(), MoveTo(1), RETREAT)
    assert table.state.pending == Roll(1)
    table.roll(2)
    assert table.destinations == {(x, y) for x in (4, 5, 6) for y in (0, 1)}
    assert "nearer" in table.refusal(MoveTo(3))
    table.play(MoveTo(6))
    assert (table[1].square, table[1].pools, table.asked, table.flow) == (6, (), ON_TURN, 1)


@pytest.mark.parametrize(("rows", "to"), [(".0..1.", 0), (".0..1.", 1), ("0..#1 ...#. .....", 2)])
def test_there_is_no_retreat_from_someone_who_came_no_nearer_or_is_hidden(rows, to):
    table = Table(rows, "", "retreat")
    table.play(Mosey(), MoveTo(to))
    assert table.asked == ON_TURN


def test_a_retreat_can_end_on_a_token():
    table = Table("0..1..", "", "retreat")
    table.arrange(tokens=(4,))
    table.play(Mosey(), MoveTo(1), RETREAT, Rolled((1,)), MoveTo(4), Rolled((6, 6, 1)))
    assert "pick_axe" in table[1].deck


@pytest.mark.parametrize(("x", "asked"), [(3, REACTING), (2, ON_TURN)])
def test_dynamite_landing_within_its_reach_allows_a_retreat(x, asked):
    table = Table("0.....1...", "dynamite", "retreat")
    table.play(table.throw(x, 0))
    table.settle(4)
    assert table.asked == asked


def test_dynamite_is_retreated_from_only_as_it_lands():
    table = Table(".0....1...", "dynamite", "retreat")
    table.play(table.throw(4, 0))
    table.settle(4)
    table.play(Pass(), Mosey(), MoveTo(0))
    assert table.asked == ON_TURN


def test_whatever_is_to_hand_is_hurled_at_range_2_with_no_die_of_its_own():
    table = Table("0....1", "", "grab_and_throw")
    table.play(Mosey(), MoveTo(1), Attack(0, Manner.HURL, None, ("grab_and_throw",)))
    table.settle(6, 1)
    assert (table.situation, table.last(Resolved).margin) == ({"Range": 1}, 4)
    assert "grab_and_throw" in table[1].deck
