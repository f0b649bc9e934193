"""Watching a game again, and taking it over."""

import pytest

from benchmarks.random_games import played, story
from game.cli.main import main
from game.table.saves.writing import write_match
from game.ui.app import App
from game.ui.commands import Command
from game.ui.front.title import Title
from game.ui.saves.kinds import kind_of
from game.ui.saves.opening import replay_of
from game.ui.shootout.game import GameScene
from tests.ui.saves.shelf import finished_shootout, showing


@pytest.fixture(scope="module", params=["round", "chapter"])
def game(request):
    return request.param, finished_shootout() if request.param == "round" else played(story(0))


def paused(drive, match, **options):
    driver = drive(Title(), replay_of(match), **options)
    driver.command(Command.SKIP)
    return driver, driver.scene.playhead


def test_a_replay_plays_to_the_end_by_itself_and_can_start_again(drive, game):
    _, match = game
    driver = drive(replay_of(match))
    head = driver.scene.playhead
    head.seek(head.parts[-1])
    for _ in range(2):
        driver.click("speed")
    driver.until(lambda: not driver.scene.transport.playing, frames=20_000)
    assert head.state == match.state and driver.widget("Take over").why_not
    driver.click("play")
    assert head.position < 20 and driver.scene.transport.playing


def test_a_paused_replay_steps_both_ways_and_seeks(drive, game):
    noun, match = game
    driver, head = paused(drive, match)
    driver.wait(5)
    assert head.position == 0
    driver.click(f"Next {noun}")
    driver.click(f"Next {noun}")
    start = head.position
    assert head.part == head.parts[2]
    driver.command(Command.REDO, Command.REDO, Command.UNDO)
    assert head.position > start and head.state == match.state_at(head.position)
    driver.click(f"Previous {noun}")
    assert head.position == start
    driver.drag("seek", driver.widget("seek").rect.move(-2, 0).midright)
    assert head.at_end


def test_taking_over_starts_a_new_game_from_the_point_shown(drive, game):
    noun, match = game
    before = match.log.copy()
    match.preferences["showdown"] = "last"
    driver, head = paused(drive, match)
    driver.device = "pad"
    driver.choose(f"Next {noun}")
    driver.choose("Take over")
    assert driver.layout_faults() == []
    driver.command(Command.CONFIRM)
    table = driver.app.scenes[1]
    new = table.match if noun == "round" else table.dealer.match
    assert new.state_at(0) == head.state
    assert new.seed != match.seed and match.log == before and "showdown" not in new.preferences


@pytest.mark.parametrize(("size", "text_scale"), [((1280, 720), 1.3), ((2560, 1080), 1)])
def test_a_replay_fits_the_window(drive, game, size, text_scale):
    noun, match = game
    driver, _ = paused(drive, match, size=size, text_scale=text_scale)
    driver.click(f"Next {noun}")
    assert driver.layout_faults() == []


def test_the_results_lead_to_the_replay_and_back(drive):
    match = finished_shootout()
    driver = drive(Title(), GameScene(match))
    driver.until(lambda: showing(driver) == "Results")
    driver.click("Watch replay")
    assert driver.scene.playhead.match is match
    driver.command(Command.SKIP)
    driver.click("Leave")
    assert showing(driver) == "Results"


def test_a_dropped_file_and_the_command_both_open_the_replay(drive, game, tmp_path, monkeypatch):
    _, match = game
    path = tmp_path / "Zoë's game.json"
    write_match(path, match, kind_of(match))
    driver = drive(Title())
    driver.drop(path)
    assert showing(driver).endswith("Replay")
    opened = []
    monkeypatch.setattr(App, "run", lambda app, *scenes: opened.extend(scenes))
    assert main(["replay", str(path)]) == 0
    assert opened[-1].playhead.match.log == match.log


def test_the_command_refuses_a_bad_file_before_any_window_opens(tmp_path, monkeypatch, capsys):
    monkeypatch.delattr(App, "__init__")
    (tmp_path / "game.json").touch()
    assert main(["replay", str(tmp_path / "game.json")]) == 1
    assert "game.json: This file is empty." in capsys.readouterr().err
