"""Whatever the engine allows, a person can do on the screen."""

from random import Random
from typing import get_args

import pytest

from game.ai.shootout.greenhorn import Greenhorn
from game.shootout import actions as a
from game.shootout.data_files import standard_box
from game.shootout.procedures.opening import new_shootout
from game.shootout.setup import HouseRule, Options, Seat, Setup, Variant
from game.table.rules import Finished
from game.ui.shootout.results import Results
from tests.shootout.rig import Table, board_of
from tests.ui.shootout.player import sit_down

YARD = "............ ..##W##..F.. ..#___D..F.. ..#####..G.. ......f..... ............ ..~~........"
KIT = ("dynamite", "dynamite", "horse", "moonshine", "pick_axe", "pistol_rounds:6", "throwing_knife")


def people(count, **options):
    box = standard_box()
    seats = tuple(Seat(gunslinger) for gunslinger in list(box.gunslingers.values())[:count])
    return new_shootout(Setup(board_of(YARD), box.cards, seats, Options(**options)))


def rarest_first(state, rng, seen):
    """Prefers kinds of action that have not been tried, so that a short game covers most."""
    kinds = {}
    for action in state.legal_actions():
        kinds.setdefault((type(action), getattr(action, "manner", None), state.pending.kind), []).append(
            action
        )
    kind = min(kinds, key=lambda kind: (seen.get(kind, 0) + 1) * rng.random())
    seen[kind] = seen.get(kind, 0) + 1
    gear = [action for action in kinds[kind] if getattr(action, "card", None) in KIT]
    return rng.choice(gear if gear and kind[0] is a.Place else kinds[kind])


@pytest.mark.parametrize(("device", "decisions"), [("mouse", 420), ("keyboard", 90), ("pad", 90)])
def test_randomly_chosen_legal_actions_can_all_be_made(drive, device, decisions):
    state = people(3, variant=Variant.NEVER_ENDING, house_rules=(HouseRule.RESUPPLY,))
    for character in state.characters:
        character.deck = tuple(sorted(character.deck + KIT))
    player, rng, seen = sit_down(drive, state, device=device), Random(device), {}
    for _ in range(decisions):
        player.do(rarest_first(player.state, rng, seen))
    if device == "mouse":
        # These four need a set piece, and have one below.
        assert {kind for kind, _, _ in seen} >= set(get_args(a.Action)) - {a.Loot, a.Drink, a.Recover, a.Load}


@pytest.mark.parametrize("device", ["mouse", "keyboard", "pad"])
def test_a_whole_game_is_played_to_the_results_and_a_rematch(drive, device):
    player, rng = sit_down(drive, people(2), device=device), Random(3)
    while not isinstance(player.state.pending, Finished):
        player.do(Greenhorn().decide(player.state, rng).action)
    driver = player.driver
    assert isinstance(driver.scene, Results)
    (winner,) = player.state.pending.winners
    assert f"{player.state.setup.name(winner)} wins" in driver.text()
    player.press("Rematch")
    assert driver.scene.match.state.setup is player.state.setup
    assert driver.scene.match.state.round == 0


def test_loading_drinking_and_looting(drive):
    table = Table("01..2 .....", "colt_peacemaker:2 pistol_rounds:6 moonshine")
    table.wound(0, 3)
    table.wound(1, 4)
    player = sit_down(drive, table.state)
    player.do(a.Load("colt_peacemaker:2"))
    player.do(a.Drink("moonshine"))
    player.do(player.state.legal_actions()[-1])
    player.do(a.Attack(1, a.Manner.SHOT, "colt_peacemaker:5"))
    player.do(a.Loot(1))
    assert "colt_peacemaker:6" in player.state.characters[0].deck
    assert len(player.state.characters[0].discard) < 3


def test_dynamite_is_thrown_back_out_of_turn(drive):
    table = Table("0.....1..", "dynamite throw brawn manual_dexterity", "grab_and_throw throw")
    table.play(table.throw(6, 0, "brawn manual_dexterity throw"))
    table.settle(6, 6, 6, 6, 1)
    player = sit_down(drive, table.state)
    assert "Interrupt" in player.driver.text()
    assert player.mode.seat == 1
    player.do(table.throw(0, 0, "grab_and_throw", lit_at=6))
    assert [lit.thrower for lit in player.state.lit] == [1]
