from random import Random
from typing import get_args

import pytest

from benchmarks.soak import Audit, random_shootout, soak
from game.shootout.actions import Manner, Ready
from game.shootout.cards import plus
from game.shootout.events import Event
from game.shootout.state import Shootout
from tests.shootout.rig import CARDS


def test_the_invariants_hold_in_games_where_everything_happens():
    unseen = {event.__name__ for event in get_args(Event)} - {"Resolved"} | set(Manner)
    for seed in range(200):
        unseen -= set(soak(seed, CARDS))
        if seed >= 30 and not unseen:
            break
    assert not unseen


@pytest.mark.parametrize("card", ["speed", "horse", "pistol_rounds:1"])
def test_the_audit_notices_a_card_from_nowhere(card):
    state = random_shootout(Random(0), CARDS)
    audit = Audit(state)
    state.characters[0].deck = plus(state.characters[0].deck, card)
    with pytest.raises(AssertionError, match="came or went"):
        audit.play(Ready())


def test_the_audit_notices_a_clone_that_is_not_one(monkeypatch):
    monkeypatch.setattr(Shootout, "clone", lambda state: state)
    with pytest.raises(AssertionError, match="clone changed"):
        Audit(random_shootout(Random(0), CARDS)).play(Ready())
