"""Moves, terrain, Stances and horses."""

import pytest

from game.shootout.actions import Attack, Defend, Drop, Manner, Mosey, Move, MoveTo, Place, Question
from game.shootout.board import Board
from game.shootout.events import Fumbled, Moved, MoveScored, Resolved
from game.shootout.ground import Ground
from game.shootout.setup import HouseRule
from game.shootout.state import Body
from game.table.rules import Roll, Rolled
from tests.shootout.rig import COLT, Table, board_of

STREET = "0" + "." * 20 + "1"
TRAMPLE = Attack(1, Manner.TRAMPLE, "horse")


def farthest(table):
    return max(x for x, _ in table.destinations)


def test_a_flow_moves_1d6_and_at_least_one_square():
    table = Table(STREET)
    table.play(Move(), Rolled((3,)))
    assert table.destinations == {(1, 0), (2, 0), (3, 0)}
    assert "at least one" in table.refusal(MoveTo(0))
    table.play(MoveTo(2))
    assert (table.flow, table.last(Moved).path, table.asked) == (1, (0, 1, 2), (0, Question.TURN))


def test_speed_adds_a_die_and_a_move_cannot_fumble():
    table = Table(STREET, "speed")
    table.play(Move(("speed",)), Rolled((1, 2)))
    assert farthest(table) == 3
    assert "speed" in table[0].deck
    assert not table.seen(Fumbled)


def test_two_flow_are_two_separate_rolls():
    table = Table(STREET)
    table.move(4, 0, 4)
    table.play(Move())
    assert table.state.pending == Roll(1)
    table.roll(2)
    assert table.destinations == {(2, 0), (3, 0), (5, 0), (6, 0)}


@pytest.mark.parametrize("card", ["speed", "horse"])
def test_a_mosey_scores_exactly_3_whatever_is_in_the_pool(card):
    table = Table(STREET, card)
    table.play(Mosey())
    assert (farthest(table), table.flow, table[0].ready) == (3, 1, (card,))


def test_a_roll_too_low_for_any_step_is_wasted():
    table = Table("0F.1")
    table.play(Move(), Rolled((1,)))
    assert (table[0].square, table.flow, table.asked) == (0, 1, (0, Question.TURN))


@pytest.mark.parametrize(
    ("letter", "east", "south", "diagonal", "riding_east"),
    [
        (".", 1, 1, 1, 1),
        ("_", 1, 1, 1, 2),
        ("D", 1, 1, 1, 2),
        ("G", 1, 1, 1, 1),
        ("f", 1, 1, 1, 1),
        ("F", 2, 2, 2, 2),
        ("W", 2, 2, 2, None),
        ("-", 1, 2, 2, 1),
        ("|", 2, 1, 2, 2),
        ("#", None, None, None, None),
        ("~", None, None, None, None),
    ],
)
def test_what_each_terrain_costs_to_enter(letter, east, south, diagonal, riding_east):
    ground = Ground(board_of(f".. .{letter}"))
    costs = ground.step_cost(2, 1, 0), ground.step_cost(1, 0, 1), ground.step_cost(0, 1, 1)
    assert (*costs, ground.step_cost(2, 1, 0, mounted=True)) == (east, south, diagonal, riding_east)


@pytest.mark.parametrize("letter", "f|F")
def test_costs_do_not_add_for_a_horse_indoors(letter):
    assert Ground(Board((f"_{letter}",), frozenset({1}))).step_cost(0, 1, 0, mounted=True) == 2


@pytest.mark.parametrize(
    ("rows", "cost"), [(".# ..", None), (".. #.", None), (".F F.", 2), (".F ..", 1), (".F FF", 2)]
)
def test_diagonal_steps_past_corners(rows, cost):
    assert Ground(board_of(rows)).step_cost(0, 1, 1) == cost


def test_a_move_goes_in_eight_directions_and_stops_at_the_edge():
    table = Table("...1 .0.. ....")
    table.play(Move(), Rolled((1,)))
    assert table.destinations == {(x, y) for x in range(3) for y in range(3)} - {(1, 1)}


def test_a_move_pays_for_the_terrain_on_the_way():
    table = Table("0W_D.F..1")
    table.play(Move(), Rolled((6,)))
    assert farthest(table) == 4


def test_enemies_block_team_mates_are_passed_and_bodies_are_walked_on():
    table = Table("0.1.2...", posses=(0, 0, 1), house_rules=(HouseRule.POSSES,))
    table.arrange(bodies=(Body(2, 1, ()),))
    table.play(Move(), Rolled((6,)))
    assert table.destinations == {(1, 0), (3, 0)}


@pytest.mark.parametrize(("square", "kept"), [(0, True), (1, False)])
def test_a_stance_ends_on_leaving_the_square(square, kept):
    table = Table(STREET, "braced_weapon")
    table.play(Mosey(), MoveTo(square))
    assert ("braced_weapon" in table[0].pools, "braced_weapon" in table[0].deck) == (kept, not kept)


def test_a_used_stance_rotates_and_still_is_the_one_stance():
    table = Table("0....1", f"{COLT} braced_weapon")
    table.play(table.shot("braced_weapon"))
    table.settle(3, 1, 6)
    assert "braced_weapon" in table[0].rotated
    assert "One Stance" in table.refusal(Place("in_cover+"))


def test_mounting_costs_a_flow_and_the_stance_and_dismounting_is_free():
    table = Table(STREET, "braced_weapon")
    table.give(0, "horse horse")
    table.play(Place("horse"))
    assert (table.flow, table[0].pools) == (1, ("horse",))
    assert "horseback" in table.refusal(Place("braced_weapon"))
    assert "already mounted" in table.refusal(Place("horse"))
    table.play(Drop("horse"))
    assert (table.flow, table[0].pools) == (1, ())


def test_riding_rolls_the_flow_die_the_horse_and_ride_horse():
    table = Table(STREET, "horse ride_horse")
    table.move(8, 0, 1, 2, 3, using="ride_horse")
    assert (table.last(MoveScored).score.total, table[0].ready, table[0].rotated) == (
        8,
        ("horse",),
        ("ride_horse",),
    )


def test_a_horse_goes_at_half_pace_indoors():
    table = Table("0______1", "horse")
    table.play(Move(), Rolled((2, 3)))
    assert farthest(table) == 3


def test_a_horse_does_not_fit_in_a_window():
    table = Table("W0..1", "horse")
    table.play(Mosey())
    assert "window" in table.refusal(MoveTo(0))
    table = Table("W..1", at={0: (0, 0)})
    table.give(0, "horse")
    assert "window" in table.refusal(Place("horse"))


def test_one_trample_comes_straight_after_a_ridden_move():
    table = Table("0.. .1.", "horse", "will_power")
    assert "after a ridden move" in table.refusal(TRAMPLE)
    table.move(1, 0, 1, 1)
    table.play(TRAMPLE)
    assert table.allows(Defend(None, ("will_power",)))
    table.settle(3)
    table.pay()
    assert (table.last(Resolved).margin, table[0].ready) == (4, ("horse",))
    assert not table.allows(TRAMPLE)


@pytest.mark.parametrize("actions", [(MoveTo(1), Place("speed")), (MoveTo(0),)])
def test_there_is_no_trample_after_a_pause_or_a_move_that_went_nowhere(actions):
    table = Table("0.. .1.", "horse")
    table.play(Mosey(), *actions)
    assert not table.allows(TRAMPLE)


def test_a_fumbled_trample_unseats_the_rider():
    table = Table("0.1.", "horse", "speed")
    table.play(Mosey(), MoveTo(1), TRAMPLE)
    table.settle(1, 6, using="speed")
    assert (table[0].pools, table.equipment(0)) == ((), (COLT, "horse"))
