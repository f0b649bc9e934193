"""The Never Ending Game and the four house rules."""

import pytest

from game.shootout.actions import Attack, Delay, EndTurn, Mosey, MoveTo, Question, Ready, StartAt
from game.shootout.events import TownClosedIn
from game.shootout.procedures.scoring import standing
from game.shootout.setup import HouseRule, Variant
from game.shootout.state import Lit
from game.table.errors import UserError
from game.table.rules import Drawn, Finished
from tests.shootout.rig import BUILD, CARDS, COLT, Table, opening

ENDLESS = {"variant": Variant.NEVER_ENDING}
LONG_STREET = "0" + "." * 9 + "1" + "." * 10


def kill(table, target=1):
    table.wound(target, 4)
    table.play(table.shot(target=target))
    table.settle(6)
    assert not table[target].alive


def pass_rounds(table, count):
    for _ in range(count):
        table.hand_over(1, 0)


def scores(table):
    return [character.score for character in table.state.characters]


def test_the_dead_respawn_anywhere_free_as_new_and_take_a_full_turn():
    table = Table("0..1.", COLT, "shotgun:1 speed", **ENDLESS)
    kill(table)
    assert scores(table) == [2, 0]
    table.hand_over(1)
    assert [start.square for start in table.offered(StartAt)] == [1, 2, 3, 4]
    table.play(StartAt(4))
    assert (table[1].deck, table[1].pools, table[1].discard) == (CARDS.deck(BUILD), (), ())
    assert (table.asked, table.flow, scores(table)) == ((1, Question.TURN), 2, [2, -1])


def test_someone_who_has_had_their_turn_respawns_next_round_and_may_delay_it():
    table = Table("0..1", "", COLT, **ENDLESS)
    table.hand_over(1)
    kill(table, 0)
    table.hand_over(0)
    assert (table.state.round, table.asked) == (2, (0, Question.RESPAWN))
    table.play(Delay(), EndTurn())
    assert table.asked == (0, Question.RESPAWN)


def test_a_blast_that_kills_two_others_and_the_thrower_scores_2_2_minus_2_minus_1():
    table = Table("0.1. .2..", **ENDLESS)
    table.arrange(lit=(Lit(1, "dynamite", 0),))
    table.play(EndTurn())
    for _ in range(3):
        table.settle(6, 6, 6)
    for seat in (1, 2, 0):
        table.begin(seat)
        table.play(table.offered(StartAt)[0], EndTurn())
    assert (scores(table), table[0].kills) == ([1, -1, -1], 2)


def test_surviving_your_own_blast_costs_nothing():
    table = Table("0......1", **ENDLESS)
    table.arrange(lit=(Lit(3, "dynamite", 0),))
    table.play(EndTurn())
    table.settle(6)
    table.pay()
    assert (len(table[0].discard), scores(table)) == (2, [0, 0])


def test_one_body_a_seat_stays():
    table = Table("0..1", COLT, **ENDLESS)
    kill(table)
    table.hand_over(1)
    table.play(StartAt(2))
    table.hand_over(0)
    kill(table)
    assert [body.square for body in table.state.bodies] == [2]


def test_reaching_the_score_target_wins_before_anyone_can_react():
    table = Table("0..1.2", COLT, "", f"snap_shot {COLT}", score_target=2, **ENDLESS)
    kill(table)
    assert table.state.pending == Finished((0,))


def test_the_round_limit_ends_it_and_an_owed_respawn_is_charged():
    table = Table("0..1", "", COLT, round_limit=1, **ENDLESS)
    table.hand_over(1)
    kill(table, 0)
    table.play(EndTurn())
    assert (table.state.pending, [standing(table.state, seat) for seat in (0, 1)]) == (
        Finished((1,)),
        [-1, 2],
    )


def test_level_scores_at_the_limit_are_a_draw():
    table = Table("0..1", round_limit=2, **ENDLESS)
    table.hand_over(1, 0, 1)
    table.play(EndTurn())
    assert table.state.pending == Finished(())


@pytest.mark.parametrize(("rules", "nearest"), [((), 1), ((HouseRule.TEN_PACES,), 7)])
def test_ten_paces_keeps_starts_and_respawns_seven_squares_from_enemies(rules, nearest):
    state = opening("." * 10, house_rules=rules)
    for answer in (Ready(), Ready(), Drawn(0), StartAt(0)):
        state.apply(answer)
    table = Table("0..1......", COLT, house_rules=rules, **ENDLESS)
    kill(table)
    table.hand_over(1)
    assert state.legal_actions() == table.offered(StartAt) == [StartAt(x) for x in range(nearest, 10)]


def test_ten_paces_settles_for_the_farthest_and_ignores_team_mates():
    state = opening("..... .....", 3, (0, 0, 1), house_rules=(HouseRule.TEN_PACES, HouseRule.POSSES))
    for answer in (Ready(), Ready(), Ready(), Drawn(0), StartAt(0), Drawn(0), StartAt(1)):
        state.apply(answer)
    assert state.legal_actions() == [StartAt(4), StartAt(9)]
    assert "Ten paces" in state.why_not(StartAt(3))


def test_high_noon_closes_in_after_five_quiet_rounds_and_a_round_outside_costs_a_life_card():
    table = Table(LONG_STREET, house_rules=(HouseRule.HIGH_NOON,))
    pass_rounds(table, 4)
    assert not table.seen(TownClosedIn)
    pass_rounds(table, 1)
    assert (len(table.seen(TownClosedIn)), table[0].discard) == (1, ())
    table.play(EndTurn(), EndTurn())
    table.pay()
    assert (len(table[0].discard), table[1].discard) == (1, ())


def test_stepping_inside_in_time_escapes_high_noon():
    table = Table(LONG_STREET, house_rules=(HouseRule.HIGH_NOON,))
    pass_rounds(table, 5)
    table.play(Mosey(), MoveTo(3))
    pass_rounds(table, 1)
    first, second = table.seen(TownClosedIn)
    assert table[0].discard == ()
    assert second.radius < first.radius


def test_high_noon_kills_a_camper_and_nobody_gets_the_credit():
    table = Table(LONG_STREET, house_rules=(HouseRule.HIGH_NOON,))
    table.wound(0, 4)
    pass_rounds(table, 5)
    table.play(EndTurn(), EndTurn())
    assert (table.state.pending, table[1].kills) == (Finished((1,)), 0)


def test_a_wound_puts_high_noon_off_for_five_more_rounds():
    table = Table("0..1......", COLT, house_rules=(HouseRule.HIGH_NOON,))
    pass_rounds(table, 3)
    table.play(table.shot())
    table.settle(3)
    table.pay()
    pass_rounds(table, 5)
    assert not table.seen(TownClosedIn)
    pass_rounds(table, 1)
    assert table.seen(TownClosedIn)


def test_by_the_book_the_town_never_closes_in_and_nothing_is_resupplied():
    table = Table(LONG_STREET, "colt_peacemaker:0", "colt_peacemaker:0")
    pass_rounds(table, 12)
    assert (table.state.zone, table.state.tokens) == (None, ())


def test_resupply_drops_a_token_at_each_respawn():
    table = Table("0..1", COLT, house_rules=(HouseRule.RESUPPLY,), **ENDLESS)
    kill(table)
    table.hand_over(1)
    table.play(StartAt(1), Drawn(1))
    assert (table.state.tokens, table.asked) == ((3,), (1, Question.TURN))


@pytest.mark.parametrize(("spare", "tokens"), [("", 1), ("rifle_rounds:1", 0)])
def test_resupply_drops_a_token_when_nobody_has_a_round(spare, tokens):
    table = Table(
        "0..1", "colt_peacemaker:0", f"colt_peacemaker:0 {spare}", house_rules=(HouseRule.RESUPPLY,)
    )
    table.play(EndTurn(), EndTurn(), Drawn(0))
    assert len(table.state.tokens) == tokens


def test_a_posse_never_targets_its_own_and_wins_together_with_its_dead():
    table = Table("0.1.2.", COLT, posses=(0, 0, 1), house_rules=(HouseRule.POSSES,))
    assert {attack.target for attack in table.offered(Attack)} == {2}
    table.arrange(lit=(Lit(2, "dynamite", 0),))
    table.play(EndTurn())
    table.settle(1, 1)
    table.pay()
    table.settle(6, 6, 6, 6)
    assert (table[1].alive, table[0].kills) == (False, 0)
    table.wound(2, 4)
    table.settle(6, 6)
    assert table.state.pending == Finished((0, 1))


def test_a_posse_pools_its_score():
    table = Table(
        "1.0.2.", COLT, posses=(0, 0, 1), house_rules=(HouseRule.POSSES,), score_target=4, **ENDLESS
    )
    table.arrange(1, score=2)
    kill(table, 2)
    assert table.state.pending == Finished((0, 1))


def test_posses_mean_nothing_without_the_house_rule_and_with_it_need_two_sides():
    assert Table("0..1", COLT, posses=(0, 0)).offered(Attack)
    with pytest.raises(UserError, match="same posse"):
        opening("....", posses=(1, 1), house_rules=(HouseRule.POSSES,))
