"""The save browser, Continue, and saving by name."""

import shutil
from dataclasses import replace

import pytest

from benchmarks.random_games import endless_shootout, played, shootout, story
from game import folders
from game.shootout.procedures.opening import new_shootout
from game.shootout.saving import SHOOTOUT
from game.table.match import Match
from game.table.saves import library
from game.table.saves.shelves import Shelf
from game.towns.town import load_town
from game.ui.commands import Command
from game.ui.front.title import Title
from game.ui.save_as import SaveAs
from game.ui.saves.kinds import kind_of
from game.ui.saves.opening import load, resume
from game.ui.shootout.replay import reseated
from tests.ui.saves.shelf import browse, kept, showing, when_read


def test_a_row_shows_town_seats_round_and_date(drive):
    match = endless_shootout(1)
    kept(match, 60)
    shown = browse(drive).text()
    for words in ("Yard", f"Round {match.state.round}", "Today, ", *map(match.state.setup.name, range(4))):
        assert words in shown


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_an_older_game_is_played_on_without_a_mouse(drive, device):
    older = endless_shootout(1)
    kept(older, 40)
    kept(endless_shootout(2), 20)
    driver = browse(drive)
    driver.device = device
    driver.command(Command.DOWN, Command.RIGHT, Command.LEFT, Command.RIGHT, Command.CONFIRM)
    assert driver.scene.match.log == older.log


def test_continue_opens_the_game_left_last_even_in_an_interrupt(drive):
    kept(endless_shootout(2), 20)
    match = endless_shootout(1)
    while not match.log or match.state.pending.kind != "defence":
        kept(match, 1)
    driver = drive(Title())
    driver.click("Continue")
    assert driver.scene.match.state == match.state


def test_continue_explains_a_damaged_game_and_leads_to_the_others(drive):
    path = kept(shootout(1), 5)
    path.write_bytes(path.read_bytes()[:900])
    driver = drive(Title())
    driver.click("Continue")
    assert "cut short" in driver.text()
    driver.click("Saved games")
    assert "cut short" in when_read(driver).text()
    assert driver.widget("open").why_not and path.stat().st_size == 900


def test_deleting_asks_first_and_moves_on_to_the_next_save(drive):
    older, newer = kept(shootout(1), 5), kept(story(0), 5)
    driver = browse(drive)
    driver.click("delete")
    driver.command(Command.CONFIRM)
    assert newer.exists()
    driver.click("delete")
    driver.click("Delete")
    assert Shelf.UNFINISHED.files() == [older]
    assert driver.focused == str(older)


def test_a_save_is_renamed(drive):
    path = kept(shootout(1), 5)
    driver = browse(drive)
    driver.click("rename")
    driver.type("Zoë's <night>")
    driver.press("return")
    assert "Zoë's <night>" in when_read(driver).text()
    assert load(path).name == "Zoë's <night>"


def test_a_finished_game_is_watched(drive):
    kept(shootout(1, 2))
    driver = browse(drive)
    assert " won" in driver.text()
    driver.command(Command.CONFIRM)
    assert showing(driver) == "ShootoutReplay"


def test_a_save_put_in_the_folder_appears_and_only_rows_in_view_are_read(drive):
    driver = browse(drive)
    driver.click("named")
    assert "No named saves" in driver.text()
    path = library.save_as(played(shootout(1), 5), SHOOTOUT, "From a friend")
    for number in range(60):
        shutil.copy(path, path.with_name(f"{number}.JSON"))
    driver.wait(1.1)
    assert "Named (61)" in when_read(driver).text() and "From a friend" in driver.text()
    assert len(driver.scene._previews) < 10


def test_a_game_whose_town_is_gone_is_listed_and_plays(drive, tmp_path):
    copy = shutil.copytree(folders.MAPS, tmp_path / "maps") / "saloon-brawl.tmx"
    setup = replace(shootout(1, 2).state.setup, board=load_town(copy).board, town=str(copy))
    match = Match(new_shootout(setup), 1)
    kept(match, 20)
    copy.unlink()
    driver = browse(drive)
    driver.click("open")
    assert driver.scene.match.state == match.state and "Yard" in driver.text()


def test_a_bot_that_a_save_names_is_not_run_unasked(drive):
    driver = drive(Title())
    resume(driver.app, Match(reseated(played(shootout(1, 2), 9).state, ["human", "stranger:Bot"]), 1))
    driver.run()
    assert "stranger:Bot" in driver.text()
    driver.command(Command.CONFIRM)
    assert [seat.player for seat in driver.scene.match.state.setup.seats] == ["human", "gunhand"]


def test_save_as_suggests_a_name_and_asks_before_replacing(drive):
    match = played(endless_shootout(1), 30)
    driver = drive(Title(), SaveAs(match, kind_of(match)))
    driver.press("return")
    [first] = Shelf.NAMED.files()
    assert load(first).name == f"Yard, Round {match.state.round}"
    for answer, files in (("Replace it", 1), ("Keep both", 2)):
        driver.app.push(SaveAs(played(match, 1), kind_of(match)))
        driver.run()
        driver.type(load(first).name.upper())
        driver.press("return")
        driver.click(answer)
        assert len(Shelf.NAMED.files()) == files
        assert load(Shelf.NAMED.files()[0]).log == match.log


@pytest.mark.parametrize(("size", "text_scale"), [((1280, 720), 1.3), ((2560, 1080), 1)])
def test_every_shelf_fits_the_window(drive, size, text_scale):
    kept(story(1, 4), 40)
    kept(shootout(1, 2))
    library.save_as(played(shootout(1, 6), 40), SHOOTOUT, "The long night when the Widow walked out")
    (Shelf.NAMED.folder / "notes.json").write_text("{}")
    driver = browse(drive, size=size, text_scale=text_scale)
    for shelf in Shelf:
        driver.choose(shelf)
        for path in shelf.files():
            driver.reach(str(path))
            assert when_read(driver).layout_faults() == driver.unreachable() == []
