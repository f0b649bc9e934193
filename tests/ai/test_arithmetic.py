"""The bots' short cuts agree with the rules."""

from collections import Counter

import pytest

from game.ai.shootout.chances import NEGLIGIBLE, chances
from game.ai.shootout.forecast import between_turns, flipped
from game.ai.shootout.routes import route_to
from game.ai.shootout.view import CHANCY, NOT_THIS_TURN, square_off
from game.ai.shootout.volley import HEALTH, firepower, health
from game.shootout.actions import Defend, Discard
from game.shootout.ground import Ground
from game.shootout.odds import attack_odds, best_defence
from game.shootout.procedures.attack import has_cover, size_up
from tests.ai.playing import HAMLET
from tests.shootout.rig import COLT, Table

ARMED = f"{COLT} pistol_expertise manual_dexterity"
AIDS = "manual_dexterity pistol_expertise"


@pytest.mark.parametrize("rows", ["0..1 ....", "0.....f1 ........"])
def test_the_searchs_dice_wound_as_often_as_the_odds_say(rows):
    table = Table(rows, ARMED)
    odds = attack_odds(table.state, size_up(table.state, 0, table.shot(AIDS)))
    table.play(table.shot(AIDS))
    lost = Counter()
    for chance, outcome in chances(table.state):
        state = table.state.clone()
        state.apply(outcome)
        if discards := state.offered(Discard):
            state.apply(discards[0])
        lost[HEALTH - health(state, 1) if state.characters[1].alive else HEALTH] += chance
    assert [lost[count] for count in range(HEALTH + 1)] == pytest.approx(
        [*odds.losses, odds.kill], abs=NEGLIGIBLE
    )


@pytest.mark.parametrize("rows", ["0..1 ....", "0.....f1 ........"])
@pytest.mark.parametrize("theirs", ["", f"{ARMED} speed in_cover"])
def test_firepower_is_the_average_cost_of_the_real_shot(rows, theirs):
    table = Table(rows, ARMED, theirs)
    contest = size_up(table.state, 0, table.shot(AIDS))
    defence = best_defence(table.state, contest)
    odds = attack_odds(table.state, contest, defence)
    assert (defence == Defend()) == (not theirs)
    average = sum(count * chance for count, chance in enumerate([*odds.losses, odds.kill]))
    assert firepower(*square_off(table.state, 0, 1), 0) == pytest.approx(average)


def test_a_second_gun_counts_only_at_its_own_range():
    def gain(rows):
        one, two = Table(rows, ARMED), Table(rows, f"{ARMED} coach_gun:2")
        return firepower(*square_off(two.state, 0, 1), 0) - firepower(*square_off(one.state, 0, 1), 0)

    assert gain("0.1 ...") > 1
    assert gain("0.......1 .........") == pytest.approx(0, abs=0.01)


@pytest.mark.parametrize(("rows", "sheltered"), [("0...F1 ......", False), ("0...W1 ......", True)])
def test_a_rider_has_the_cover_that_the_rules_give(rows, sheltered):
    table = Table(rows, ARMED, "horse")
    assert has_cover(table.state, table[0].square, table[1].square) == sheltered
    assert bool(square_off(table.state, 0, 1)[2].their_cover) == sheltered


@pytest.mark.parametrize(("wall", "moves"), [(2, 1), (5, CHANCY), (7, 2), (12, NOT_THIS_TURN)])
def test_the_longer_the_wall_the_more_moves_to_see_round_it(wall, moves):
    rows = ["0#" + "." * 9, *[".#" + "." * 9] * (wall - 1), "." * 10 + "1"]
    assert square_off(Table(" ".join(rows)).state, 0, 1)[2].blind == moves


def test_a_forecast_is_the_same_from_either_side():
    me, them, view = square_off(Table("0....f1 .......", ARMED, f"{COLT} snap_shot").state, 0, 1)
    mine = between_turns(me, them, view, False, 2)
    assert mine == pytest.approx(flipped(between_turns(them, me, view.reversed(), False, 2)))
    assert mine[HEALTH * (HEALTH - 1)] > mine[-1] > mine[HEALTH - 1]


def test_a_route_costs_what_the_walk_from_its_goal_does():
    ground = Ground(HAMLET)
    route = route_to(ground, 0)
    assert {square: route[square] for square in ground.area} == ground.reach(0, 40).costs
