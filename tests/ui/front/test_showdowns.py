from dataclasses import replace

import pytest

from game.shootout.data_files import standard_box
from game.shootout.procedures.opening import new_shootout
from game.table.match import Match
from game.table.rules import Finished
from game.towns.shelf import list_towns
from game.ui.front.ladder import PROGRESS, SHOWDOWN, Progress, record_win, showdowns
from game.ui.front.showdowns import Showdowns
from game.ui.shootout.launch import resume_shootout

pytestmark = pytest.mark.usefixtures("idle_bots")

KID = standard_box().gunslingers["kid"]


def end(match, winner, rounds=4):
    match.state.round, match.state.pending = rounds, Finished((winner,))
    return match


def showdown(key, **changes):
    match = Match(new_shootout(replace(showdowns()[key].setup(KID), **changes)), 1)
    match.preferences[SHOWDOWN] = key
    return match


def test_six_playable_showdowns_visit_every_town():
    setups = [one.setup(KID) for one in showdowns().values()]
    assert len(setups) == 6
    assert {setup.town for setup in setups} == {town.name for town in list_towns()}
    for one, setup in zip(showdowns().values(), setups, strict=True):
        assert [setup.name(seat) for seat in setup.enemies[0]] == [foe.name for foe in one.foes]


def test_a_win_opens_the_next_and_is_kept(visit, device):
    visitor = visit("Showdowns", "Gunslinger", "poster miner", "Choose", "Ride out", device=device)
    assert [visitor.setup.name(seat) for seat in (0, 1)] == ["The Miner", "One-Eyed Amos"]
    end(visitor.scene.match, winner=0)
    visitor.scene.finish()
    visitor.driver.run()
    visitor.press("Collect the bounty")
    assert "1 of 6 won, $50 collected" in visitor.driver.text()
    assert PROGRESS.read() == Progress("miner", {"bar_tab": 4})
    assert "Four names on one deed" in visitor.driver.text()
    assert visitor.driver.widget("Ride out").why_not is None


def test_a_later_showdown_says_what_to_win_first(visit):
    visitor = visit("Showdowns", "The Tin Star", "The Tin Star", "Ride out")
    assert isinstance(visitor.scene, Showdowns)
    assert "Win The Bar Tab first." in visitor.driver.text()


def test_a_loss_counts_for_nothing_and_the_quickest_win_stands(visit):
    app = visit().driver.app
    record_win(app, end(showdown("bar_tab"), winner=1))
    assert PROGRESS.read().won == {}
    for rounds in (7, 3, 5):
        record_win(app, end(showdown("bar_tab"), 0, rounds))
    assert PROGRESS.read().won == {"bar_tab": 3}


def test_a_showdown_resumed_another_day_still_counts(visit):
    visitor = visit()
    resume_shootout(visitor.driver.app, showdown("bar_tab"))
    visitor.driver.run()
    end(visitor.scene.match, winner=0)
    visitor.scene.finish()
    assert PROGRESS.read().won == {"bar_tab": 4}


def test_taking_over_the_foes_seat_does_not_count(visit):
    hero, foe = showdown("bar_tab").state.setup.seats
    record_win(visit().driver.app, end(showdown("bar_tab", seats=(hero, replace(foe, player="human"))), 0))
    assert PROGRESS.read().won == {}
