import random
import shutil
from pathlib import Path

import pygame
import pytest

from game.shootout.actions import Question
from game.towns.shelf import list_towns
from game.ui.commands import Command
from game.ui.front.title import GAMES, TOOLS, Title

FORMS = Path(__file__).parents[2] / "towns" / "forms"


def test_every_door_opens_and_leads_back(visit, device):
    visitor = visit(device=device)
    for door in GAMES + TOOLS:
        visitor.press(door.label)
        assert type(visitor.scene).__name__ == door.scene.partition(":")[2]
        if device == "mouse":
            visitor.press("Close" if door.label == "Credits" else "Back")
        else:
            visitor.driver.command(Command.BACK)
        assert isinstance(visitor.scene, Title), door.label


def test_quick_draw_reaches_a_first_turn_in_two_clicks(visit, monkeypatch):
    random.seed(1)
    monkeypatch.setattr("secrets.randbits", lambda bits: 1)
    visitor = visit("Quick Draw", "La Vaquera")
    game = visitor.scene
    visitor.driver.until(lambda: game.mode, patient=True)
    state = game.match.state
    assert state.round == 1
    assert state.pending.seat == 0
    assert state.pending.kind not in (Question.POOLS, Question.START, Question.TOKEN)
    assert [(seat.gunslinger.name == "La Vaquera", seat.player) for seat in state.setup.seats] == [
        (True, "human"),
        (False, "greenhorn"),
    ]


def test_quick_draw_remembers_the_opponent(visit, device, idle_bots):
    visit("Quick Draw", "Opponent", device=device)
    assert visit("Quick Draw", "The Kid", device=device).setup.seats[1].player == "gunhand"


def test_continue_appears_once_a_game_has_been_left(visit, idle_bots):
    visitor = visit()
    assert visitor.scene.stage.find("Continue") is None
    visitor.press("New shootout", "Start", "confirm")
    seed = visitor.scene.match.seed
    visitor.press("menu", "Save and leave")
    visitor.driver.until(lambda: isinstance(visitor.scene, Title), patient=True)
    assert visitor.driver.focused == "Continue"
    assert visitor.driver.layout_faults() == []
    visitor.press("Continue")
    assert (visitor.scene.match.seed, len(visitor.scene.match.log)) == (seed, 1)


def test_a_dropped_map_joins_the_towns(visit, tmp_path):
    shutil.copytree(FORMS / "tiles", tmp_path / "tiles")
    visitor = visit()
    visitor.driver.drop(shutil.copy(FORMS / "csv.tmx", tmp_path / "Dry Gulch.tmx"))
    assert "Dry Gulch.tmx is now among your towns." in visitor.driver.text()
    assert [town.name for town in list_towns() if not town.built_in] == ["Dry Gulch"]
    visitor.press("New shootout")
    visitor.driver.drop(tmp_path / "Dry Gulch.tmx")
    assert visitor.scene.plan.town == str(list_towns()[-1].path)


@pytest.mark.parametrize(
    ("name", "said"), [("torn.tmx", "That didn't work"), ("cat.png", "cannot be opened")]
)
def test_anything_else_dropped_is_refused_by_name(visit, tmp_path, name, said):
    (tmp_path / name).write_text("<map")
    driver = visit().driver
    driver.drop(tmp_path / name)
    assert said in driver.text()
    assert name in driver.text()


def test_quit_closes_the_window_but_back_asks_first(visit):
    visitor = visit(device="keyboard")
    visitor.driver.press("escape", "return")
    assert isinstance(visitor.scene, Title)
    visitor.press("Quit")
    assert visitor.driver.app.scenes == []


def test_two_gamepads_share_the_menu_and_one_may_be_pulled_out(visit):
    driver = visit().driver
    driver.press("pad down", pad=0)
    driver.press("pad stick down", pad=1)
    assert driver.focused == "Showdowns"
    driver.hold("pad down", pad=1)
    driver.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=1)
    driver.wait(1)
    assert driver.focused == "Lessons"
    driver.press("pad a", pad=0)
    assert type(driver.scene).__name__ == "Lessons"


def test_the_credits_name_the_authors(visit):
    shown = visit("Credits").driver.text()
    for name in (
        "unofficial",
        "Chris Tregenza",
        "6d6 Fireball",
        "Andrew Kenrick",
        "Alfa Slab One",
        "Literata",
    ):
        assert name in shown
