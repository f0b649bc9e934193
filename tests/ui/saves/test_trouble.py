"""A disk that refuses, and errors that nobody expected."""

import pygame
import pytest

from benchmarks.random_games import endless_shootout, played, step, story
from game.folders import log_folder
from game.six_bullets.saving import SIX_BULLETS
from game.table.saves.shelves import Shelf
from game.ui import crash
from game.ui.app import App
from game.ui.commands import Command
from game.ui.front.title import Title
from game.ui.save_as import SaveAs
from game.ui.saves.opening import load, resume
from game.ui.scene import Scene
from tests.ui.saves.shelf import showing


def block(shelf):
    """A file where the folder should be stops even an administrator."""
    shelf.folder.parent.mkdir(parents=True, exist_ok=True)
    shelf.folder.touch()


def sit_down(drive, match):
    driver = drive(Title())
    resume(driver.app, match)
    driver.run()
    driver.app.remove(*driver.app.scenes[2:])
    driver.run()
    return driver


@pytest.mark.parametrize(
    ("new", "way_out"), [(endless_shootout, "Save and leave"), (story, "Leave the table")]
)
def test_a_game_that_cannot_be_saved_says_so_and_asks_before_leaving(drive, new, way_out):
    block(Shelf.UNFINISHED)
    match = played(new(0), 20)
    driver = sit_down(drive, match)
    assert "not being saved" in driver.text()
    step(match)
    driver.command(Command.MENU)
    driver.click(way_out)
    assert "If you leave now, it is lost" in driver.text()
    Shelf.UNFINISHED.folder.unlink()
    driver.click("Try again")
    assert showing(driver) == "Title"
    assert load(Shelf.UNFINISHED.files()[0]).log == match.log


def test_a_named_save_that_cannot_be_written_says_so(drive):
    block(Shelf.NAMED)
    driver = drive(Title(), SaveAs(story(0), SIX_BULLETS))
    driver.press("return")
    assert "could not be saved" in driver.text()


def test_an_error_keeps_the_game_names_both_files_and_leads_back(drive):
    match = played(endless_shootout(1), 30)
    driver = sit_down(drive, match)
    step(match)
    whole = match.state.clone()
    match.state.characters.clear()
    driver.scene.on_close = lambda close=driver.scene.on_close: (close(), 1 / 0)
    crash.recover(driver.app, ZeroDivisionError("a bug"))
    driver.run()
    [save], [log] = Shelf.UNFINISHED.files(), log_folder().glob("*.log")
    assert str(save) in driver.text() and str(log) in driver.text() and "a bug" in log.read_text()
    assert driver.layout_faults() == []
    driver.click("Back to the game")
    assert driver.scene.match.state == whole and Shelf.UNFINISHED.files() == [save]


@pytest.mark.parametrize("hook", ["build", "update", "draw_over"])
@pytest.mark.parametrize("beneath", [0, 1])
def test_an_error_in_every_frame_is_reported_once(hook, beneath, monkeypatch, capsys):
    app, waited = App((1280, 720)), []

    def fail(*_):
        return 1 / (not app.frames_drawn) and ()

    def wait(notice, seconds):
        waited.append(seconds)
        return len(waited) < 3 or app.quit()

    monkeypatch.setattr(crash.Mishap, "update", wait)
    failing = type("Failing", (Scene,), {"stale": property(lambda _: True, lambda *_: None), hook: fail})
    app.run(*[Scene()] * beneath, failing())
    assert len(waited) == 3
    assert capsys.readouterr().err.count("Traceback") == 1


def test_an_error_in_the_notice_itself_ends_the_program(monkeypatch):
    monkeypatch.setattr(App, "frame", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        App((1280, 720)).run(Scene())


@pytest.mark.parametrize("new", [endless_shootout, story])
def test_closing_the_window_on_a_game_that_cannot_be_saved_asks_once(drive, new):
    block(Shelf.UNFINISHED)
    driver = sit_down(drive, played(new(0), 20))
    # One click on the window's cross sends both.
    driver.post(pygame.WINDOWCLOSE)
    driver.post(pygame.QUIT)
    assert len(driver.app.scenes) == 3
    driver.click("Leave anyway")
    assert driver.app.scenes == []
