"""Positions with one sensible answer, which the bots have to find."""

import pytest

from game.shootout.actions import (
    Attack,
    Defend,
    Delay,
    Discard,
    DoNothing,
    Drink,
    Drop,
    Load,
    Loot,
    Manner,
    Mosey,
    Move,
    MoveTo,
    Place,
    Question,
    ThrowDynamite,
)
from game.shootout.cards import minus
from game.shootout.procedures.dynamite import blast_dice
from game.shootout.procedures.house_rules import outside_zone
from game.shootout.setup import HouseRule
from game.shootout.state import Body, Lit
from tests.ai.playing import LEVELS, THINKERS, choice, kinds, turn
from tests.shootout.rig import COLT, Table

ARMED = f"{COLT} pistol_expertise manual_dexterity aimed_shot"
FAR_APART = "0" + "." * 28 + "1 " + "." * 30

every_level = pytest.mark.parametrize("player", LEVELS)
thinkers = pytest.mark.parametrize("player", THINKERS)


def alone_in_the_round(table):
    """Seat 0 acts last, so that it cannot Delay."""
    table.arrange(undrawn=())
    return table


@every_level
def test_an_enemy_caught_without_cards_is_shot_dead(player):
    table = Table("0..1 ....", ARMED)
    turn(table, player, face=4)
    assert not table[1].alive


@every_level
def test_an_empty_gun_is_loaded(player):
    table = alone_in_the_round(Table("0.........1 ...........", "colt_peacemaker:0 pistol_expertise", ARMED))
    table.give(0, "pistol_rounds:6")
    assert turn(table, player)[:2] == [Place("pistol_rounds:6"), Load("colt_peacemaker:0")]


@every_level
def test_a_body_with_a_rifle_is_looted(player):
    table = alone_in_the_round(Table(FAR_APART, ARMED, ARMED))
    table.arrange(bodies=(Body(1, table.square(1, 0), ("winchester:13",)),))
    assert Loot(1) in turn(table, player)


@every_level
def test_a_token_close_by_is_fetched(player):
    table = alone_in_the_round(Table(FAR_APART, f"{ARMED} snap_shot", ARMED))
    table.arrange(tokens=(table.square(2, 1),))
    turn(table, player)
    assert table.state.tokens == ()


@every_level
def test_the_wounded_drink_in_a_quiet_moment(player):
    table = alone_in_the_round(Table(FAR_APART, ARMED, ARMED))
    table.wound(0, 2)
    table.give(0, "moonshine")
    assert Drink("moonshine") in turn(table, player)
    assert len(table[0].discard) == 1


@every_level
def test_with_no_rounds_left_it_comes_to_blows(player):
    table = alone_in_the_round(Table("01.. ....", "colt_peacemaker:0", "colt_peacemaker:0"))
    assert Manner.MELEE in [action.manner for action in turn(table, player) if isinstance(action, Attack)]


@every_level
def test_nobody_ends_a_turn_beside_burning_dynamite(player):
    table = alone_in_the_round(Table(FAR_APART, ARMED, ARMED))
    table.arrange(lit=(Lit(table[0].square, "dynamite", 0),))
    turn(table, player)
    assert blast_dice(table.state, "dynamite", 0, table[0].square) == 0


@every_level
def test_high_noon_drives_a_bot_inside_the_line(player):
    rows = "0" + "." * 14 + " " + "." * 15 + " " + "." * 14 + "1"
    table = alone_in_the_round(Table(rows, ARMED, ARMED, house_rules=(HouseRule.HIGH_NOON,)))
    table.arrange(zone=4)
    turn(table, player)
    assert not outside_zone(table.state, table[0].square)


@every_level
def test_the_life_card_that_helps_least_is_lost_first(player):
    table = Table("0..1 ....", COLT, "manual_dexterity speed")
    table.play(table.shot())
    table.settle(6)
    assert choice(table, player).action == Discard(("brawn", "will_power"))


@every_level
def test_a_deadly_shot_is_met_by_shooting_back(player):
    table = Table("0..1 ....", f"{ARMED} braced_weapon", ARMED)
    table.play(table.shot("aimed_shot braced_weapon manual_dexterity pistol_expertise"))
    assert choice(table, player).action == Defend(COLT, ("manual_dexterity", "pistol_expertise"))


@thinkers
def test_no_round_is_spent_against_a_hopeless_shot(player):
    table = Table(FAR_APART, COLT, ARMED)
    table.play(table.shot())
    assert choice(table, player).action == Defend()


@thinkers
def test_no_round_is_spent_on_a_hopeless_shot(player):
    assert Attack not in kinds(turn(alone_in_the_round(Table(FAR_APART, ARMED, ARMED)), player))


@every_level
def test_whoever_walks_up_unarmed_gets_a_snap_shot(player):
    table = Table("0.....1 .......", "", f"{ARMED} snap_shot")
    table.play(Mosey(), MoveTo(3))
    assert table.asked == (1, Question.REACTION)
    assert "snap_shot" in choice(table, player).action.cards


@thinkers
def test_dynamite_is_thrown_at_a_huddle(player):
    table = Table("0.....1. ......2.", "colt_peacemaker:0 dynamite throw")
    throw = next(a for a in turn(alone_in_the_round(table), player) if isinstance(a, ThrowDynamite))
    assert table.xy(throw.square)[0] >= 5


@thinkers
def test_dynamite_is_not_thrown_among_friends(player):
    table = Table(
        "0.....12 ......3.",
        "colt_peacemaker:0 dynamite throw",
        posses=(0, 1, 0, 0),
        house_rules=(HouseRule.POSSES,),
    )
    assert ThrowDynamite not in kinds(turn(alone_in_the_round(table), player))


@thinkers
def test_grab_and_throw_sends_the_stick_back(player):
    table = Table("0...1... ........", "dynamite", "grab_and_throw throw")
    table.play(table.throw(4, 0))
    table.roll(6)
    throw = choice(table, player).action
    assert throw.lit_at == table[1].square
    assert table.xy(throw.square)[0] <= 1


@every_level
def test_retreat_is_used_to_get_away_from_dynamite(player):
    table = Table("0...1....... ............", "dynamite", "retreat")
    table.play(table.throw(4, 0))
    table.roll(6)
    assert choice(table, player).action == Move(("retreat",))
    table.play(Move(("retreat",)))
    table.roll(5)
    assert table.xy(choice(table, player).action.square)[0] >= 8


@thinkers
def test_a_horse_is_mounted_for_a_long_way(player):
    table = alone_in_the_round(Table(FAR_APART, ARMED, ARMED))
    table.give(0, "horse")
    assert turn(table, player)[:2] == [Place("horse"), Move()]


@thinkers
def test_empty_pools_are_filled_by_doing_nothing(player):
    table = alone_in_the_round(Table(FAR_APART, "", ARMED))
    actions = turn(table, player)
    assert DoNothing() in actions
    assert COLT in table[0].ready and len(table[0].ready) == 3


@thinkers
def test_a_better_gun_takes_a_place_in_a_full_pool(player):
    table = alone_in_the_round(Table("0" + "." * 12 + "1", ARMED, ARMED))
    table.give(0, "winchester:13")
    assert {Drop, Place} <= set(kinds(turn(table, player)))
    assert any(card.startswith("winchester") for card in table[0].pools)


@pytest.mark.parametrize(("player", "gap"), [("gunhand", 12), ("marshal", 9)])
def test_just_out_of_range_the_first_to_act_delays(player, gap):
    table = Table(f"0{'.' * gap}1", f"{ARMED} hit_the_dirt", f"{ARMED} hit_the_dirt")
    assert choice(table, player).action == Delay()


def test_in_a_crowded_stand_off_the_marshal_does_not_fidget_with_its_cards():
    mine, theirs = f"{ARMED} braced_weapon snap_shot", f"{ARMED} in_cover snap_shot"
    table = Table("ffffffffff ffffffffff", mine, theirs, theirs, at={0: (0, 0), 1: (2, 0), 2: (5, 1)})
    actions = turn(alone_in_the_round(table), "marshal")
    dropped = {action.card for action in actions if isinstance(action, Drop)}
    assert not dropped & {action.card for action in actions if isinstance(action, Place)}


def test_the_marshal_draws_the_defence_before_its_big_shot():
    table = alone_in_the_round(Table("0..1 ....", f"{ARMED} braced_weapon", ARMED))
    first = choice(table, "marshal")
    assert isinstance(first.action, Attack) and len(first.action.cards) < 4
    assert "Keep your other cards" in first.reason


@thinkers
def test_an_outgunned_bot_gets_out_of_sight(player):
    table = Table(
        "0...........1 .############ .............", COLT, "winchester:13 rifle_expertise aimed_shot"
    )
    table.arrange(0, ready=minus(table[0].ready, COLT), deck=(*table[0].deck, "colt_peacemaker:1"))
    turn(alone_in_the_round(table), player)
    assert not table.state.sees(0, 1)
