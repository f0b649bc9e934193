"""Attack against resistance, situation dice, fumbles, wounds and death."""

from math import ceil

import pytest

from game.shootout.actions import Attack, Defend, Discard, EndTurn, Manner, Place, Question
from game.shootout.contest import range_dice
from game.shootout.events import Fumbled, Resolved, Wounded
from game.table.rules import Draw, Finished, Roll
from tests.shootout.rig import COLT, LIFE, Table, cards

BIG_SHOT = "manual_dexterity pistol_expertise aimed_shot"


def hit_for(table, damage, target=1):
    """Seat 0, holding the Colt and BIG_SHOT, beats a resistance of 1 by this much."""
    table.play(table.shot(BIG_SHOT, target))
    table.settle(*[(damage - 1 + die) // 4 for die in range(4)])
    assert table.last(Resolved).margin == damage


def test_the_attacker_declares_then_the_defender_then_both_roll():
    table = Table("0..1", f"{COLT} aimed_shot+", "speed")
    table.play(table.shot("aimed_shot+"))
    assert table.asked == (1, Question.DEFENCE)
    table.play(Defend(None, ("speed",)))
    assert table.state.pending == Roll(3)
    table.roll(4, 3, 6)
    result = table.last(Resolved)
    assert (result.attack.total, result.resistance.total, result.margin) == (10, 6, 4)
    assert "speed" in table[1].deck


def test_attack_9_against_no_cards_is_8_damage_and_two_life_cards():
    table = Table("0..1", f"{COLT} aimed_shot")
    table.play(table.shot("aimed_shot"))
    table.settle(3, 4)
    table.pay()
    assert (table.last(Resolved).margin, len(table[1].discard)) == (8, 2)


def test_resisting_is_optional():
    table = Table("0..1", COLT, "speed")
    table.play(table.shot(), Defend())
    table.roll(3)
    assert (table.last(Resolved).resistance.total, table[1].ready) == (1, ("speed",))


@pytest.mark.parametrize(
    ("gun", "distance", "dice"),
    [
        *(("coach_gun:2", distance, dice) for distance, dice in ((1, 0), (2, 0), (3, 1), (4, 2))),
        *((COLT, distance, dice) for distance, dice in ((4, 0), (5, 1), (7, 1), (8, 2))),
    ],
)
def test_range_steps(gun, distance, dice):
    table = Table(f"0{'.' * (distance - 1)}1..", gun)
    table.play(table.shot())
    assert table.situation.get("Range", 0) == dice


def test_range_dice_follow_the_formula():
    for step in range(1, 12):
        for distance in range(40):
            assert range_dice(step, distance) == max(0, ceil((distance - 1) / step) - 1)


def test_a_diagonal_counts_as_one_square():
    table = Table("0... .... .... ...1", "coach_gun:2")
    table.play(table.shot())
    assert table.situation == {"Range": 1}


def test_situation_dice_add_up_and_add_to_the_1():
    table = Table("0....F1", COLT)
    table.play(table.shot())
    table.settle(6, 2, 3)
    assert (table.situation, table.last(Resolved).resistance.total) == ({"Range": 1, "Cover": 1}, 6)


@pytest.mark.parametrize(
    "gun", ["winchester", "sharps_carbine", "buffalo_rifle", "shotgun", "coach_gun", "colt_frontier"]
)
@pytest.mark.parametrize("rows", ["01..", "0.1."])
def test_only_a_rifle_next_to_its_target_is_unwieldy(gun, rows):
    table = Table(rows, f"{gun}:1")
    table.play(table.shot())
    unwieldy = rows == "01.." and gun in ("winchester", "sharps_carbine", "buffalo_rifle")
    assert table.situation == ({"Unwieldy": 1} if unwieldy else {})


def test_an_attack_uses_one_weapon():
    table = Table("0..1", f"{COLT} shotgun:2")
    assert "Shotgun does not help" in table.refusal(table.shot("shotgun:2"))


def test_attack_3_against_a_shot_back_of_11_hurts_nobody():
    table = Table("0..1", COLT, f"{COLT} pistol_expertise")
    table.play(table.shot())
    table.settle(1, 5, 4, weapon=COLT, using="pistol_expertise")
    assert (table.last(Resolved).attack.total, table.last(Resolved).resistance.total) == (3, 11)
    assert table[0].discard == table[1].discard == ()
    assert table[1].rotated == cards("colt_peacemaker:5 pistol_expertise")


def test_shooting_back_takes_no_range_penalty():
    table = Table("0........1", "buffalo_rifle:1", "coach_gun:2")
    table.play(table.shot())
    table.settle(3, 3, 4, 4, weapon="coach_gun:2")
    assert table.last(Resolved).resistance.total == 11


def test_shooting_back_needs_a_loaded_upright_gun_in_the_pool():
    table = Table("0..1", COLT, "speed shotgun:0")
    table.arrange(1, rotated=("winchester:3",))
    table.play(table.shot())
    assert table.offered(Defend) == [Defend(), Defend(None, ("speed",))]
    assert "empty" in table.refusal(Defend("shotgun:0"))
    assert "rotated" in table.refusal(Defend("winchester:3"))
    assert "in your deck" in table.refusal(Defend(COLT))


def test_an_unarmed_attack_needs_brawn_or_dirty_fighting_and_an_adjacent_target():
    table = Table("01.2..", "brawn dirty_fighting speed")
    assert {(attack.target, attack.cards) for attack in table.offered(Attack)} == {
        (1, ("brawn",)),
        (1, ("dirty_fighting",)),
        (1, ("brawn", "dirty_fighting")),
    }


def test_problem_solving_alone_is_no_punch():
    table = Table("0f...", "problem_solving brawn", at={1: (1, 0)})
    assert table.allows(Attack(1, Manner.MELEE, None, ("brawn", "problem_solving")))
    assert "bare-handed" in table.refusal(Attack(1, Manner.MELEE, None, ("problem_solving",)))


def test_a_tie_on_two_ones_is_neither_a_hit_nor_a_fumble():
    table = Table("01..", "brawn dirty_fighting", "speed")
    table.play(Attack(1, Manner.MELEE, None, ("brawn", "dirty_fighting")))
    table.settle(1, 1, 2, using="speed")
    assert table.last(Resolved).margin == 0
    assert not table.seen(Fumbled) and not table.seen(Wounded)


@pytest.mark.parametrize(("faces", "fumbled"), [((2, 1, 2), True), ((3, 1, 1), False)])
def test_a_miss_on_only_ones_and_twos_is_a_fumble(faces, fumbled):
    table = Table("0..1", f"{COLT} aimed_shot+ manual_dexterity", "coach_gun:2")
    table.play(table.shot("aimed_shot+ manual_dexterity"))
    table.settle(*faces, 6, 6, weapon="coach_gun:2")
    assert table.last(Resolved).fumbled == fumbled
    assert ("colt_peacemaker:5" in table[0].deck) == fumbled


def test_the_same_low_dice_hit_a_resistance_of_1():
    table = Table("0..1", f"{COLT} aimed_shot manual_dexterity")
    table.play(table.shot("aimed_shot manual_dexterity"))
    table.settle(2, 1, 2)
    assert (table.last(Resolved).margin, table.last(Resolved).fumbled) == (6, False)


def test_one_flow_recovers_a_fumbled_gun_with_its_load():
    table = Table("0....1", f"{COLT} braced_weapon")
    table.play(table.shot())
    table.settle(2, 6)
    table.play(Place("colt_peacemaker:5"))
    assert (table.flow, table[0].ready) == (1, ("braced_weapon", "colt_peacemaker:5"))


@pytest.mark.parametrize("stance", ["in_cover", ""])
def test_an_unarmed_fumble_loses_the_stance(stance):
    table = Table("01..", f"brawn {stance}", "speed")
    table.play(Attack(1, Manner.MELEE, None, ("brawn",)))
    table.settle(1, 2, using="speed")
    assert (table[0].pools, table.last(Fumbled).card) == ((), stance or None)


def test_a_resistance_cannot_fumble():
    table = Table("0..1", COLT, COLT)
    table.play(table.shot())
    table.settle(6, 1, weapon=COLT)
    assert not table.seen(Fumbled)
    assert table[1].rotated == ("colt_peacemaker:5",)


@pytest.mark.parametrize(("damage", "lost"), [(5, 2), (8, 2), (9, 3), (12, 3), (13, 4), (16, 4)])
def test_a_hit_costs_a_life_card_for_each_4_or_part_of_4(damage, lost):
    table = Table("0..1", f"{COLT} {BIG_SHOT}")
    hit_for(table, damage)
    table.pay()
    assert (len(table[1].discard), table[1].alive) == (lost, True)


def test_nothing_carries_over_from_one_hit_to_the_next():
    table = Table("01..", "brawn dirty_fighting")
    for card in ("brawn", "dirty_fighting"):
        table.play(Attack(1, Manner.MELEE, None, (card,)))
        table.settle(2)
        table.pay()
    assert len(table[1].discard) == 2


def test_the_victim_picks_from_deck_or_pool_and_cannot_play_what_is_lost():
    table = Table("0..1", COLT, "manual_dexterity")
    table.play(table.shot())
    table.settle(4)
    assert (table.asked, len(table.offered(Discard))) == ((1, Question.WOUND), 6)
    table.play(Discard(("brawn", "manual_dexterity")))
    table.hand_over(1)
    assert table[1].pools == ()
    assert not table.allows(Place("brawn")) and not table.allows(Place("manual_dexterity"))


def test_17_kills_a_fresh_character_and_the_last_one_standing_wins():
    table = Table("0..1", f"{COLT} {BIG_SHOT}")
    hit_for(table, 17)
    assert (table[1].alive, table[0].kills, table.state.pending) == (False, 1, Finished((0,)))


def test_on_their_last_legs_one_damage_kills():
    table = Table("01..", "brawn")
    table.wound(1, len(LIFE))
    table.play(Attack(1, Manner.MELEE, None, ("brawn",)))
    table.settle(2)
    assert not table[1].alive


def test_the_dead_leave_a_body_and_take_no_more_turns():
    table = Table("0.1.2.", f"{COLT} {BIG_SHOT}")
    hit_for(table, 17)
    assert [(body.square, body.cards) for body in table.state.bodies] == [(2, (COLT,))]
    table.hand_over(2)
    table.play(EndTurn())
    assert table.state.pending == Draw(2)
