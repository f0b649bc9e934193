"""The gunslingers' leanings show in play, and their talk fits the moment."""

from dataclasses import replace
from random import Random

import pytest

from game.ai.shootout.temperament import (
    LEVEL_HEADED,
    Moment,
    moment_of,
    table_talk,
    temperament_at,
    temperament_of,
)
from game.shootout.actions import Attack
from game.shootout.data_files import standard_box
from game.shootout.setup import HUMAN
from tests.ai.playing import THINKERS, kinds, turn
from tests.shootout.rig import BUILD, COLT, Table

ARMED = f"{COLT} pistol_expertise manual_dexterity aimed_shot snap_shot"
GUNSLINGERS = standard_box().gunslingers


def seated(portrait, player, rows, *pools, **options):
    """The same build whatever the portrait, acting last in the round."""
    table = Table(rows, *pools, **options)
    first, *others = table.state.setup.seats
    first = replace(first, gunslinger=replace(BUILD, portrait=portrait), player=player)
    table.arrange(setup=replace(table.state.setup, seats=(first, *others)), undrawn=())
    return table


@pytest.mark.parametrize("player", THINKERS)
def test_la_vaquera_goes_back_for_a_token_that_the_kid_leaves(player):
    def heading(portrait):
        table = seated(portrait, player, "." * 21 + "0" + "." * 16 + "1", ARMED, ARMED)
        table.arrange(tokens=(0,))
        turn(table, player)
        return table[0].square - 21

    assert heading("vaquera") < 0 < heading("kid")


@pytest.mark.parametrize("player", THINKERS)
def test_the_preacher_comes_on_where_the_widow_waits(player):
    def advance(portrait):
        total = 0
        for gap in range(10, 20, 2):
            table = seated(portrait, player, "0" + "." * gap + "1", f"{ARMED} braced_weapon", ARMED)
            turn(table, player)
            total += table[0].square
        return total

    assert advance("preacher") > advance("widow")


@pytest.mark.parametrize("player", THINKERS)
def test_the_kid_spends_rounds_that_the_gambler_saves(player):
    def shots(portrait):
        total = 0
        for gap in range(8, 14):
            table = seated(
                portrait,
                player,
                "0" + "~" * gap + "1 " + "~" * (gap + 2) + " " + "." * (gap + 2),
                ARMED,
                ARMED,
            )
            total += kinds(turn(table, player, face=3)).count(Attack)
        return total

    assert shots("kid") > shots("gambler")


def test_a_hint_is_level_headed_whoever_the_person_plays():
    assert temperament_at(seated("kid", HUMAN, "0..1").state, 0) == LEVEL_HEADED
    assert temperament_at(seated("kid", "marshal", "0..1").state, 0) != LEVEL_HEADED


def test_each_gunslinger_leans_their_own_way_and_has_a_line_for_every_moment():
    tempers = [temperament_of(build) for build in GUNSLINGERS.values()]
    assert len(set(tempers)) == len(GUNSLINGERS)
    assert all(temper.talk[moment] for temper in tempers for moment in Moment)


def test_last_words_are_always_spoken_and_small_talk_only_sometimes():
    widow, rng = GUNSLINGERS["widow"], Random(1)
    assert all(table_talk(widow, Moment.DEATH, rng) for _ in range(20))
    assert {table_talk(widow, Moment.HIT, rng) for _ in range(50)} == {
        None,
        *temperament_of(widow).talk["hit"],
    }
    assert table_talk(BUILD, Moment.DEATH, rng) is None


def test_a_wounding_shot_gives_both_sides_something_to_say():
    table = Table("0..1", COLT)
    table.play(table.shot())
    table.settle(3)
    table.pay()
    assert list(filter(None, map(moment_of, table.events))) == [(0, Moment.HIT), (1, Moment.HURT)]
