from dataclasses import replace

import pytest

from benchmarks.random_games import shootout
from game.shootout.actions import Ready
from game.shootout.board import Board
from game.shootout.procedures.opening import new_shootout
from game.table.match import Match
from game.towns.shelf import user_maps
from game.towns.town import load_town
from game.ui.commands import Command
from game.ui.scene import Scene
from game.ui.shootout.game import GameScene
from game.ui.shootout.modes.answers import PlacementMode
from game.ui.workshop.scene import Workshop
from game.ui.workshop.trials import Tally, play_trial, starts_to_try, trial_series
from tests.towns.mapmaker import layer, wait_for, write_map

YARD = ["........", "...#....", "...#..f.", "..FFF...", "........"]
SEALED = ["###.....", "#_#.....", "###...f.", "..FFF...", "........"]


def save(folder, rows, **values):
    return write_map(folder, layer(rows), size=(8, 5), **values)


@pytest.fixture
def workshop(drive, tmp_path):
    driver = drive(Scene(), Workshop(save(tmp_path, YARD)))
    wait_for(driver, lambda: driver.scene.bench)
    driver.text()
    return driver


def at(driver, x, y):
    return driver.scene.bench.view.to_screen(x + 0.5, y + 0.5)


def test_a_save_reloads_the_town_and_keeps_the_camera(workshop, tmp_path):
    assert "nothing wrong" in workshop.text()
    workshop.wheel(3, at(workshop, 1, 1))
    before = at(workshop, 1, 1)
    save(tmp_path, SEALED, saved=2)
    wait_for(workshop, lambda: "Square (1, 1): sealed off" in workshop.text())
    assert workshop.scene.bench.town.board.rows == tuple(SEALED)
    assert at(workshop, 1, 1) == before
    assert workshop.layout_faults() == []


def test_a_missing_tileset_is_explained_and_its_return_is_noticed(workshop, tmp_path):
    (tmp_path / "tiles/town.tsx").rename(tmp_path / "aside.tsx")
    wait_for(workshop, lambda: "'tiles/town.tsx' is missing" in workshop.text())
    assert workshop.widget("Test fight").why_not
    (tmp_path / "aside.tsx").rename(tmp_path / "tiles/town.tsx")
    wait_for(workshop, lambda: not workshop.widget("Test fight").why_not)


def test_the_lenses_read_out_cost_sight_and_cover_from_the_pin(workshop):
    workshop.click("Cost")
    workshop.click(at(workshop, 2, 2))
    workshop.hover(at(workshop, 2, 3))
    assert "(2, 3) fence: costs 2" in workshop.text()
    workshop.click("Sight")
    for square, words in (
        ((5, 2), "out of sight"),
        ((0, 0), "2 away, in the open"),
        ((2, 3), "in cover unless"),
    ):
        workshop.hover(at(workshop, *square))
        assert words in workshop.scene.bench.reading()
    assert workshop.layout_faults() == []


def test_the_arrows_carry_the_pin(workshop):
    workshop.choose("Terrain")
    workshop.reach("town")
    workshop.command(Command.RIGHT, Command.RIGHT)
    assert "(6, 2) furniture" in workshop.text()


def test_bots_fight_off_the_frame_and_stop_when_the_workshop_closes(workshop):
    workshop.click("Deaths")
    bench = workshop.scene.bench
    wait_for(workshop, lambda: bench.tally.games >= 2)
    assert bench.tally.deaths.total() >= 3
    workshop.click("Starts")
    assert "of 400 games" in workshop.text()
    workshop.click("Back")
    assert not bench.fighting


def test_a_test_fight_is_played_on_this_town(workshop):
    workshop.click("Test fight")
    assert workshop.scene.match.state.setup.board.rows == tuple(YARD)


def test_a_maps_starts_are_ringed_when_a_person_picks_a_square(drive, tmp_path):
    start = '<objectgroup><object type="start" x="1" y="1"><point/></object></objectgroup>'
    town = load_town(write_map(tmp_path, layer(YARD), start, size=(8, 5)))
    setup = replace(shootout(1, 2).state.setup, board=town.board)
    driver = drive(GameScene(Match(new_shootout(setup), 1)))
    while not isinstance(driver.scene.mode, PlacementMode):
        wait_for(driver, lambda: driver.scene.mode)
        if not isinstance(driver.scene.mode, PlacementMode):
            driver.scene.play(Ready())
    marks = driver.scene.mode.marks(0)
    assert 0 in dict(marks.rings) and "as the map suggests" in marks.caption[0]


def test_a_built_in_town_is_edited_as_a_copy(drive, small_shelf):
    driver = drive(Workshop(small_shelf / "ranch.tmx"))
    driver.click("Copy to edit")
    wait_for(driver, lambda: driver.scene.bench)
    assert driver.scene.path.is_relative_to(user_maps()) and driver.widget("Edit in Tiled")
    assert driver.scene.bench.town.board == load_town(small_shelf / "ranch.tmx").board


def test_new_towns_never_overwrite_one_another(workshop):
    for _ in range(2):
        workshop.click("New")
        workshop.click("Starter")
    assert sorted(path.name for path in user_maps().glob("*.tmx")) == ["new-town-2.tmx", "new-town.tmx"]
    assert workshop.scene.path.name == "new-town-2.tmx"


def test_trials_start_on_the_maps_own_squares_and_others_spread_out():
    board = Board(tuple(SEALED))
    starts = starts_to_try(board, (board.square(1, 1), board.square(4, 0)))
    assert (starts[0], len(set(starts))) == (board.square(4, 0), 10)
    assert board.square(1, 1) not in starts
    tally, series = Tally(), trial_series(board)
    for number in range(3):
        tally.add(play_trial(series, number, starts))
    assert set(tally.wins) <= set(tally.starts) <= set(starts)
    assert tally.starts.total() == 12
    assert tally.wins.total() > 0
