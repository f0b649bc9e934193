"""Initiative, Delay, Flow, the pools and Do Nothing."""

import pytest

from game.shootout.actions import (
    Delay,
    DoNothing,
    Drink,
    Drop,
    EndTurn,
    Load,
    Loot,
    Mosey,
    Move,
    MoveTo,
    Place,
    Question,
    RotateBack,
)
from game.shootout.events import TurnBegan
from game.shootout.state import Body
from game.table.rules import Draw
from tests.shootout.rig import COLT, Table, cards


def test_initiative_is_shuffled_again_each_round():
    table = Table("0.1.2.")
    table.hand_over(2, 1)
    table.play(EndTurn())
    assert (table.state.round, table.state.pending) == (2, Draw(3))
    table.begin(1)
    table.hand_over(0, 2)
    assert [event.seat for event in table.seen(TurnBegan)] == [0, 2, 1, 1, 0, 2]


def test_delayers_act_last_in_the_order_that_they_delayed():
    table = Table("0.1.2.")
    table.play(Delay())
    table.begin(2)
    table.play(Delay())
    table.begin(1)
    table.hand_over(0, 2)
    assert (table.state.round, table.flow) == (1, 2)


def test_a_character_delays_once_a_round():
    table = Table("0..1")
    table.play(Delay(), Delay())
    assert "once a round" in table.refusal(Delay())
    table.hand_over(1, 0)
    assert table.allows(Delay())


@pytest.mark.parametrize("first", [Drop("speed"), Place("brawn"), DoNothing()])
def test_a_delay_comes_before_anything_else(first):
    table = Table("0..1", "speed")
    table.play(first)
    assert not table.allows(Delay())


def test_the_last_to_act_has_nobody_to_wait_for():
    table = Table("0..1")
    table.hand_over(1)
    assert "Nobody else" in table.refusal(Delay())


def test_cards_stay_rotated_through_a_delay():
    table = Table("0..1", COLT)
    table.play(table.shot())
    table.settle(3)
    table.pay()
    table.hand_over(1, 0)
    table.play(Delay())
    assert (table[0].ready, table[0].rotated) == ((), ("colt_peacemaker:5",))
    table.hand_over(0)
    assert (table[0].ready, table[0].rotated) == (("colt_peacemaker:5",), ())


def test_placing_in_either_pool_costs_one_of_two_flow_and_dropping_is_free():
    table = Table("0..1")
    table.play(Place("speed"), Place("snap_shot"))
    assert table.refusal(Place("brawn")) == table.refusal(Move()) == "You have no Flow left."
    table.play(Drop("speed"))
    assert table[0].ready == ("snap_shot",)
    assert "speed" in table[0].deck


def test_unspent_flow_is_lost():
    table = Table("0..1")
    table.hand_over(1, 0)
    assert table.flow == 2


def test_the_dynamic_pool_holds_four_and_static_cards_do_not_count():
    table = Table("0..1", "speed brawn throw aimed_shot retreat grab_and_throw")
    assert "Dynamic pool is full" in table.refusal(Place(COLT))
    table.play(Place("snap_shot"), Place("braced_weapon"))
    assert len(table[0].pools) == 8


def test_a_rotated_card_keeps_its_slot():
    table = Table("0..1", "speed brawn throw")
    table.arrange(0, rotated=("pick_axe",))
    assert "full" in table.refusal(Place(COLT))


def test_actions_cost_no_flow_and_go_in_any_order_while_the_cards_last():
    table = Table("0.....1", f"{COLT} colt_frontier:6")
    table.play(table.shot())
    table.settle(3, 6)
    table.play(Mosey(), MoveTo(1), Place("speed"))
    assert table.flow == 0
    table.play(table.shot())
    table.settle(3, 6)
    assert table[0].rotated == cards("colt_frontier:5 colt_peacemaker:5")


def test_played_cards_go_to_the_deck_unless_they_rotate():
    table = Table("0..1", f"{COLT} pistol_expertise aimed_shot speed")
    table.play(table.shot("pistol_expertise aimed_shot"))
    assert (table[0].ready, table[0].rotated) == (("speed",), cards("colt_peacemaker:5 pistol_expertise"))
    assert table[0].deck.count("aimed_shot") == 2


def test_a_second_shot_costs_one_flow_to_rotate_the_gun_back():
    table = Table("0.....1", COLT)
    table.play(table.shot())
    table.settle(3, 6)
    assert "is rotated" in table.refusal(table.shot())
    table.play(RotateBack("colt_peacemaker:5"))
    assert table.flow == 1
    assert table.allows(table.shot())


def test_do_nothing_gives_three_placements():
    table = Table("0..1")
    table.play(DoNothing(), Place(COLT), Place("speed"), Place("snap_shot"))
    assert table.flow == 0


def test_do_nothing_bars_everything_that_takes_thought():
    table = Table("0..1", "colt_peacemaker:1 pistol_rounds:6 moonshine")
    table.give(0, "horse rifle_rounds:4")
    table.wound(0, 1)
    table.arrange(0, rotated=("braced_weapon",))
    table.arrange(bodies=(Body(1, 0, ("shotgun:2",)),))
    barred = [Move(), Mosey(), table.shot(), Load("colt_peacemaker:1"), Loot(1), Drink("moonshine")]
    barred += [Place("horse"), RotateBack("braced_weapon"), DoNothing()]
    assert all(map(table.allows, barred))
    table.play(DoNothing())
    assert all("Do Nothing" in table.refusal(action) for action in barred)
    assert table.allows(Place("rifle_rounds:4"))


def test_do_nothing_stays_open_after_placing_and_dropping():
    table = Table("0..1")
    table.play(Place("speed"), Place("brawn"), Drop("speed"), DoNothing(), Place(COLT))
    assert (table.flow, table.asked) == (0, (0, Question.TURN))


@pytest.mark.parametrize("actions", [(Mosey(), MoveTo(1)), (Place("horse"),)])
def test_do_nothing_is_gone_after_moving_or_mounting(actions):
    table = Table("0..1")
    table.give(0, "horse")
    table.play(*actions)
    assert "already done" in table.refusal(DoNothing())
