"""The mystery table and everything on it, loading and looting."""

import pytest

from game.shootout.actions import (
    Attack,
    Defend,
    Drink,
    Drop,
    Load,
    Loot,
    Manner,
    Mosey,
    MoveTo,
    Place,
    Question,
    Recover,
)
from game.shootout.events import Resolved
from game.shootout.procedures.finds import mystery_chances
from game.shootout.state import Body
from game.table.rules import Roll, Rolled
from tests.shootout.rig import COLT, Table, cards

FINDS = {
    3: "rifle_rounds:4",
    4: "shotgun_rounds:4",
    5: "pistol_rounds:6",
    6: "moonshine",
    7: "sharps_carbine:1 rifle_rounds:3",
    8: "coach_gun:2 shotgun_rounds:2",
    9: "buffalo_rifle:1 rifle_rounds:3",
    10: "shotgun:2 shotgun_rounds:2",
    11: "dynamite",
    12: "horse",
    13: "pick_axe",
    14: "moonshine",
    15: "dynamite",
    16: "horse",
    17: "throwing_knife",
    18: "winchester:13",
}
KNIFE = Attack(1, Manner.KNIFE, "throwing_knife")


def three_dice(total):
    return Rolled(tuple((total + die) // 3 for die in range(3)))


def on_a_token(used=()):
    table = Table("0...1")
    table.arrange(tokens=(1, 2), used_numbers=used)
    table.play(Mosey(), MoveTo(1))
    return table


@pytest.mark.parametrize("number", FINDS)
def test_each_find_goes_to_the_deck_loaded_for_no_flow(number):
    table = on_a_token()
    table.play(three_dice(number))
    assert (table.equipment(0), table.flow, table.state.tokens) == (cards(f"{COLT} {FINDS[number]}"), 1, (2,))


def test_passing_over_a_token_picks_up_nothing():
    table = Table("0...1")
    table.arrange(tokens=(1,))
    table.play(Mosey(), MoveTo(2))
    assert (table.state.tokens, table.asked) == ((1,), (0, Question.TURN))


def test_a_used_number_is_rolled_again_but_its_twin_is_not():
    table = on_a_token()
    table.play(three_dice(11), Mosey(), MoveTo(2), three_dice(11))
    assert table.state.pending == Roll(3)
    table.play(three_dice(15))
    assert table.equipment(0) == (COLT, "dynamite", "dynamite")


def test_when_all_sixteen_are_used_they_all_come_back():
    table = on_a_token(used=tuple(range(3, 18)))
    assert mystery_chances(table.state) == {18: 1}
    table.play(three_dice(18), Mosey(), MoveTo(2))
    assert mystery_chances(table.state)[10] == 27 / 216
    table.play(three_dice(13))
    assert "pick_axe" in table[0].deck


def test_spare_rounds_of_one_kind_are_one_card():
    table = on_a_token()
    table.play(three_dice(7), Mosey(), MoveTo(2), three_dice(3))
    assert table.equipment(0) == (COLT, "rifle_rounds:7", "sharps_carbine:1")


@pytest.mark.parametrize(
    ("gun", "dice", "bonus"),
    [
        ("sharps_carbine", 2, 1),
        ("coach_gun", 2, 3),
        ("buffalo_rifle", 2, 2),
        ("shotgun", 2, 1),
        ("winchester", 1, 3),
    ],
)
def test_each_gun_rolls_its_dice_and_fires_one_round(gun, dice, bonus):
    table = Table("0.1.", f"{gun}:1")
    table.play(table.shot())
    table.settle(*[3] * dice)
    table.pay()
    assert table.last(Resolved).attack.total == 3 * dice + bonus
    table.hand_over(1, 0)
    assert "is empty" in table.refusal(table.shot())


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("colt_peacemaker:0 pistol_rounds:6", "colt_peacemaker:3 pistol_rounds:3"),
        ("colt_peacemaker:5 pistol_rounds:6", "colt_peacemaker:6 pistol_rounds:5"),
        ("colt_peacemaker:0 pistol_rounds:2", "colt_peacemaker:2"),
        ("sharps_carbine:0 rifle_rounds:3", "sharps_carbine:1 rifle_rounds:2"),
        ("coach_gun:0 shotgun_rounds:4", "coach_gun:2 shotgun_rounds:2"),
    ],
)
def test_a_flow_loads_up_to_three_rounds(before, after):
    table = Table("0..1", before)
    table.play(Load(table.gun(0)))
    assert (table[0].ready, table.flow) == (cards(after), 1)


def test_loading_needs_the_right_rounds_in_the_pool():
    table = Table("0..1", "colt_peacemaker:0 rifle_rounds:4")
    table.give(0, "pistol_rounds:6")
    assert "no spare pistol rounds" in table.refusal(Load("colt_peacemaker:0"))
    table.play(Place("pistol_rounds:6"), Load("colt_peacemaker:0"))
    assert table.flow == 0


def test_a_rotated_gun_loads_and_stays_rotated_and_keeps_its_load_in_the_deck():
    table = Table("0..1", "shotgun_rounds:2")
    table.arrange(0, rotated=("shotgun:0",))
    table.play(Load("shotgun:0"))
    assert (table[0].ready, table[0].rotated) == ((), ("shotgun:2",))
    table.play(Drop("shotgun:2"))
    assert "shotgun:2" in table[0].deck


def test_a_flow_loots_all_of_a_bodys_equipment_horse_and_loads_included():
    table = Table("01...2", "pick_axe", "horse shotgun:1 shotgun_rounds:2 colt_peacemaker:4")
    table.wound(1, 4)
    table.play(Attack(1, Manner.MELEE, "pick_axe"))
    table.settle(3, 3)
    table.play(Loot(1))
    assert table.equipment(0) == cards(f"{COLT} colt_peacemaker:4 horse shotgun:1 shotgun_rounds:2")
    assert (table.flow, table.refusal(Loot(1))) == (1, "There is nothing left to take.")


@pytest.mark.parametrize(("x", "y", "allowed"), [(1, 1, True), (2, 2, True), (3, 1, False), (0, 0, False)])
def test_a_body_is_looted_from_its_square_or_the_next_but_not_through_a_wall(x, y, allowed):
    table = Table(".#.. #0.. ...1")
    table.arrange(bodies=(Body(1, table.square(x, y), ("horse",)),))
    assert table.allows(Loot(1)) == allowed


@pytest.mark.parametrize(("face", "back"), [(1, 1), (4, 1), (5, 2), (6, 2)])
def test_moonshine_brings_back_a_card_for_each_full_4(face, back):
    table = Table("0..1", "moonshine")
    table.wound(0, 3)
    table.play(Drink("moonshine"), Rolled((face,)))
    assert len(table.offered(Recover)) == 3
    chosen = ("manual_dexterity", "speed")[:back]
    table.play(Recover(chosen))
    assert set(chosen) <= set(table[0].deck)
    assert (len(table[0].discard), table.flow) == (3 - back, 2)
    assert "moonshine" not in table[0].held


def test_moonshine_is_drunk_from_the_pool_by_the_wounded():
    table = Table("0..1")
    table.give(0, "moonshine")
    assert "in your deck" in table.refusal(Drink("moonshine"))
    table.play(Place("moonshine"))
    assert "no wounds" in table.refusal(Drink("moonshine"))
    table.wound(0, 1)
    table.play(Drink("moonshine"), Rolled((6,)))
    assert table[0].discard == ()


def test_a_pick_axe_strikes_next_door_and_parries_blows_but_not_bullets():
    table = Table("01.2..", f"pick_axe {COLT}", "pick_axe speed")
    assert "next to them" in table.refusal(Attack(2, Manner.MELEE, "pick_axe"))
    table.play(table.shot())
    assert "cannot parry" in table.refusal(Defend("pick_axe"))
    table.settle(3, 6, using="speed")
    table.play(Attack(1, Manner.MELEE, "pick_axe"))
    table.settle(3, 3, 3, 3, weapon="pick_axe")
    assert (table.last(Resolved).margin, table[1].rotated) == (0, ("pick_axe",))


@pytest.mark.parametrize("faces", [(6, 1), (3, 6)])
def test_a_thrown_knife_lands_on_the_targets_square_and_is_picked_up_like_a_token(faces):
    table = Table("0...1.", "throwing_knife")
    table.play(KNIFE)
    table.settle(*faces)
    table.pay()
    assert table.situation == {"Range": 1}
    assert "throwing_knife" not in table[0].held
    table.hand_over(1)
    table.play(Mosey(), MoveTo(5))
    assert "throwing_knife" not in table[1].held
    table.play(Mosey(), MoveTo(4))
    assert ("throwing_knife" in table[1].deck, table.state.lying) == (True, ())


def test_a_fumbled_knife_never_leaves_its_owner():
    table = Table("0...1", "throwing_knife")
    table.play(KNIFE)
    table.settle(1, 6)
    assert ("throwing_knife" in table[0].deck, table.state.lying) == (True, ())


def test_a_knife_rotates_in_melee():
    table = Table("01..", "throwing_knife")
    table.play(Attack(1, Manner.MELEE, "throwing_knife"))
    table.settle(3)
    assert (table[0].rotated, table.state.lying) == (("throwing_knife",), ())
