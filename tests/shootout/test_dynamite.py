"""The throw, the scatter cards and the blast."""

import pickle

import pytest

from game.shootout.actions import Defend, EndTurn, Mosey, MoveTo, Question, ThrowDynamite
from game.shootout.events import Declared, Died, Exploded, Resolved, Scatter
from game.shootout.procedures.dynamite import SCATTER_CARDS
from game.shootout.state import Lit
from game.table.rules import Draw, Drawn, Finished, Roll
from tests.shootout.rig import COLT, Table

YARD = " ".join(["." * 19] * 19)
LEFT, RIGHT, LONG, SHORT, WILD = Scatter


def draw(table, *names):
    for name in names:
        table.play(Drawn(SCATTER_CARDS.index(name)))


def landed(table):
    (lit,) = table.state.lit
    return table.xy(lit.square)


def miss_by_two(x, y, fumble=False):
    """From the middle of the yard, at a square 5 to 7 away."""
    table = Table(YARD, "dynamite throw", at={0: (9, 9), 1: (0, 18)})
    table.play(table.throw(x, y, "throw"))
    table.settle(*((2, 2, 5) if fumble else (1, 3, 5)))
    assert table.last(Resolved).margin == -2
    return table


def burning(rows, x, *pools, **options):
    table = Table(rows, *pools, **options)
    table.arrange(lit=(Lit(x, "dynamite", 0),))
    table.play(EndTurn())
    return table


def test_the_throw_is_1d6_against_1_and_a_tie_lands_on_target():
    table = Table("0.......1", "dynamite")
    table.play(table.throw(3, 0))
    assert table.state.pending == Roll(1)
    table.roll(1)
    assert (table.last(Resolved).margin, landed(table)) == (0, (3, 0))
    assert "dynamite" not in table[0].held


def test_any_square_in_sight_is_a_target_and_range_and_cover_resist():
    table = Table("0...F..#1 ########.", "dynamite")
    assert sorted(throw.square for throw in table.offered(ThrowDynamite)) == list(range(7))
    table.play(table.throw(5, 0))
    assert table.situation == {"Range": 1, "Cover": 1}


def test_a_state_that_has_listed_its_throws_can_go_to_a_worker_process():
    state = Table("0...1", "dynamite").state
    throws = list(state.legal_actions())
    assert list(pickle.loads(pickle.dumps(state)).legal_actions()) == throws


def test_only_the_enemy_nearest_the_square_may_resist_and_only_by_shooting_back():
    table = Table("0...2.1", "dynamite", COLT, f"{COLT} speed")
    table.play(table.throw(3, 0))
    assert (table.asked, table.offered(Defend)) == ((2, Question.DEFENCE), [Defend(), Defend(COLT)])


def test_an_enemy_beyond_the_blast_may_not_resist():
    table = Table("0......1", "dynamite", COLT)
    table.play(table.throw(3, 0))
    assert table.state.pending == Roll(1)


def test_an_enemy_who_cannot_see_the_thrower_may_not_resist():
    table = Table("0... ###. ...1", "dynamite", COLT)
    table.play(table.throw(3, 0))
    assert (table.last(Declared).contest.target, table.state.pending) == (1, Roll(1))


@pytest.mark.parametrize(("names", "landing"), [([LONG], (9, 3)), ([WILD, LEFT], (5, 5))])
def test_throw_8_against_10(names, landing):
    table = Table(YARD, "dynamite throw", f"{COLT} pistol_expertise", at={0: (9, 9), 1: (10, 5)})
    table.play(table.throw(9, 5, "throw"))
    table.settle(4, 4, 4, 4, weapon=COLT, using="pistol_expertise")
    assert (table.last(Resolved).attack.total, table.last(Resolved).resistance.total) == (8, 10)
    draw(table, *names)
    assert landed(table) == landing


@pytest.mark.parametrize(
    ("target", "landings"),
    [
        ((14, 9), {LONG: (16, 9), SHORT: (12, 9), LEFT: (14, 7), RIGHT: (14, 11)}),
        ((9, 14), {LONG: (9, 16), SHORT: (9, 12), LEFT: (11, 14), RIGHT: (7, 14)}),
        ((4, 4), {LONG: (2, 2), SHORT: (6, 6), LEFT: (2, 6), RIGHT: (6, 2)}),
        ((15, 12), {LONG: (17, 13), SHORT: (13, 11), LEFT: (16, 10), RIGHT: (14, 14)}),
    ],
)
def test_scatter_is_relative_to_the_throw(target, landings):
    for name, landing in landings.items():
        table = miss_by_two(*target)
        draw(table, name)
        assert landed(table) == landing


def test_wild_is_one_of_five_cards_and_then_one_of_the_other_four_is_drawn():
    table = miss_by_two(14, 9)
    assert table.state.pending == Draw(5)
    draw(table, WILD)
    assert table.state.pending == Draw(4)


@pytest.mark.parametrize(("names", "landing"), [([LONG], (11, 9)), ([SHORT], (7, 9)), ([WILD, LEFT], (9, 5))])
def test_a_fumble_scatters_from_the_thrower(names, landing):
    table = miss_by_two(14, 9, fumble=True)
    draw(table, *names)
    assert landed(table) == landing


@pytest.mark.parametrize(
    ("rows", "name", "x"), [("0......#..1", LONG, 6), ("0......", LONG, 6), ("0......", LEFT, 5)]
)
def test_scatter_stops_at_walls_and_the_edge(rows, name, x):
    table = Table(rows, "dynamite", at={} if "1" in rows else {1: (1, 0)})
    table.play(table.throw(5, 0))
    table.settle(3, 6)
    draw(table, name)
    assert landed(table) == (x, 0)


def test_it_goes_off_at_the_end_of_the_turn_so_the_thrower_can_run():
    table = Table("...0........1", "dynamite")
    table.play(table.throw(4, 0))
    table.settle(3)
    table.play(Mosey(), MoveTo(0))
    assert not table.seen(Exploded)
    table.hand_over(1)
    assert (table.last(Exploded).square, table.state.lit, table[0].discard) == (4, (), ())


def test_the_blast_is_4_3_2_1_dice_rolled_for_each_victim_thrower_included():
    table = burning("01234.....", 0)
    for seat, dice in enumerate((4, 3, 2, 1)):
        # From two squares out, the next figure in line is cover.
        cover = [6] * (seat > 1)
        table.settle(*[1] * dice, *cover)
        table.pay()
        assert table.last(Resolved).contest.target == seat
    assert [len(result.attack.faces) for result in table.seen(Resolved)] == [4, 3, 2, 1]
    assert not any(result.fumbled for result in table.seen(Resolved))
    table.begin(4)


def test_walls_stop_the_blast():
    table = burning("0.....#1", 5)
    assert (table.seen(Resolved), table.asked) == ([], (1, Question.TURN))


def test_cover_counts_against_the_blast_and_shooting_back_does_not():
    table = burning("0.....F1", 5, "", f"{COLT} speed")
    assert table.refusal(Defend(COLT)) == "No weapon helps against a blast."
    table.settle(6, 6, 2, 3, using="speed")
    assert table.last(Resolved).margin == 7


def test_the_last_characters_dying_in_one_blast_is_a_draw():
    table = burning("0.1.", 1)
    table.settle(6, 6, 6)
    table.settle(6, 6, 6)
    assert (len(table.seen(Died)), table.state.pending) == (2, Finished(()))


def test_it_goes_off_after_its_thrower_is_shot_dead():
    table = Table("0...1", "dynamite", f"snap_shot {COLT}")
    table.wound(0, 4)
    table.play(table.throw(4, 0))
    table.settle(3)
    table.play(table.shot("snap_shot", target=0))
    table.settle(3, 3)
    table.settle(6, 6, 6, 6)
    assert (table[0].kills, table.state.pending) == (1, Finished(()))


def test_grab_and_throw_sends_it_back_and_takes_the_credit():
    table = Table("0...1", "dynamite", "grab_and_throw")
    table.play(table.throw(3, 0))
    table.settle(3)
    table.play(table.throw(0, 0, "grab_and_throw", lit_at=3))
    table.settle(1, 1)
    assert (landed(table), table.asked) == ((0, 0), (0, Question.TURN))
    table.play(EndTurn())
    table.settle(6, 6, 6, 6)
    assert (table[1].kills, table.state.pending) == (1, Finished((1,)))


def test_grab_and_throw_does_not_reach_two_squares():
    table = Table("0...1", "dynamite", "grab_and_throw")
    table.play(table.throw(2, 0))
    table.settle(3)
    assert "on or next to" in table.refusal(table.throw(0, 0, "grab_and_throw", lit_at=2))


def test_two_sticks_go_off_one_after_the_other():
    table = Table("0..........1", "dynamite dynamite")
    for x in (4, 5):
        table.play(table.throw(x, 0))
        table.settle(6, *[1] * (x == 5))
    table.hand_over(1)
    assert [event.square for event in table.seen(Exploded)] == [4, 5]
