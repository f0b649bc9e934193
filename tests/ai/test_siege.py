"""The Marshal against an enemy who sits behind Snap Shot."""

from game.ai.shootout.fighter import defended, moved, prepared
from game.ai.shootout.forecast import after_move, between_turns, in_turn
from game.ai.shootout.routes import UNREACHABLE, covert_route
from game.ai.shootout.view import approach, square_off
from game.shootout.actions import Delay, EndTurn, Mosey, MoveTo, ThrowDynamite
from game.shootout.procedures.dynamite import blast_dice
from tests.ai.playing import choice, kinds, turn
from tests.shootout.rig import COLT, Table

ARMED = f"{COLT} pistol_expertise manual_dexterity aimed_shot snap_shot"
SITTER = f"{ARMED} braced_weapon"
# The sitter watches a passage. Its door opens on a yard that is out of their sight.
PASSAGE = "1... ##D# ..0. ...."
LONG_PASSAGE = f"1{'.' * 16} ##D{'#' * 12}D# {'.' * 16}0 {'.' * 17}"


def besieged(rows, quiet_rounds=4, last=True, **changes):
    table = Table(rows, ARMED, SITTER)
    table.arrange(round=quiet_rounds, undrawn=() if last else (1,), **changes)
    return table


def turns(table, count):
    """The Marshal's actions over some rounds, in each of which it is last."""
    actions = turn(table, "marshal")
    for _ in range(count - 1):
        table.hand_over(0)
        table.arrange(undrawn=())
        actions += turn(table, "marshal")
    return actions


def test_a_covert_route_crosses_a_line_of_fire_only_where_one_mosey_will_do():
    for gap, crossed in ((1, True), (4, False)):
        walls = "." * 8 + "#" + "." * gap + "#" + "." * 8
        table = Table(
            " ".join(["#" * 9 + "1" + "." * (gap - 1) + "#" * 9, *[walls] * 8, "0" + "." * (17 + gap)])
        )
        way = covert_route(table.state.setup.ground, table[0].square, table[1].square)
        assert (way[table.square(17 + gap, 9)] < UNREACHABLE) == crossed


def test_it_steps_out_only_when_it_is_last_in_the_round():
    table = besieged(PASSAGE)
    assert kinds(turn(table, "marshal"))[:2] == [Mosey, MoveTo] and table.state.sees(0, 1)
    table = besieged(PASSAGE, last=False)
    assert choice(table, "marshal").action == Delay()
    table.state.turn.has_delayed = True
    table.arrange(undrawn=(), delayed=(1,))
    assert choice(table, "marshal").action == EndTurn()


def test_a_second_gun_is_drawn_before_stepping_out():
    table = besieged(PASSAGE)
    table.give(0, "shotgun:2")
    turn(table, "marshal")
    assert {COLT, "shotgun:2"} <= set(table[0].ready) and not table.state.sees(0, 1)


def test_after_shooting_back_with_one_gun_the_other_is_still_upright():
    for pools, upright in ((COLT, False), (f"{COLT} shotgun:2", True)):
        me, _, _ = square_off(Table("0.1 ...", pools).state, 0, 1)
        assert defended(me, True, False).upright == upright


def test_the_forecast_gives_a_snap_shot_the_first_word_against_whoever_walks_into_sight():
    me, them, hidden = square_off(Table(PASSAGE, ARMED, SITTER).state, 0, 1)
    walked_in = after_move(moved(me), them, approach(me, hidden, 1), 1, False, 1)
    waited = between_turns(prepared(me, 3), them, hidden, False, 1)
    assert in_turn(me, them, hidden, 2, True, False, 1) == tuple(map(max, walked_in, waited))


def test_a_token_out_of_sight_is_fetched_first():
    table = besieged(LONG_PASSAGE)
    table.arrange(tokens=(table.square(10, 3),))
    turn(table, "marshal", face=4)
    assert not table.state.tokens


def test_dynamite_is_lobbed_from_round_the_corner():
    table = besieged("1..... #.#### #.#### #.#### #..... #....0")
    table.give(0, "dynamite")
    (throw,) = [action for action in turns(table, 2) if isinstance(action, ThrowDynamite)]
    assert blast_dice(table.state, "dynamite", throw.square, table[1].square) == 3
    assert not blast_dice(table.state, "dynamite", throw.square, table[0].square)


def test_it_tempts_the_snap_shot_from_far_off_but_not_for_ever():
    table = besieged(LONG_PASSAGE)
    turns(table, 2)
    assert table.state.sees(0, 1) and table.xy(table[0].square)[0] > 10
    table = besieged(LONG_PASSAGE, quiet_rounds=14)
    turns(table, 2)
    assert table.xy(table[0].square)[0] < 8
