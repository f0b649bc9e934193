import shutil

import pytest

from game.towns.shelf import find_town, user_maps
from game.towns.town import load_town
from game.ui.commands import Command
from game.ui.scene import Scene
from game.ui.town.picker import TownPicker
from tests.towns.mapmaker import FORMS, layer, wait_for, write_map


@pytest.fixture
def picked():
    return []


@pytest.fixture
def picker(drive, small_shelf, picked):
    user_maps().mkdir(parents=True)
    driver = drive(Scene(), TownPicker(find_town(), picked.append))
    wait_for(driver, lambda: "…" not in driver.text())
    return driver


def test_the_keyboard_alone_picks_a_town(picker, picked):
    picker.command(Command.RIGHT, Command.CONFIRM)
    assert [town.title for town in picked] == ["Ranch"]
    assert not isinstance(picker.scene, TownPicker)


def test_a_broken_map_shows_its_cause_stops_nothing_and_clears_when_mended(picker, picked):
    path = write_map(user_maps(), layer(["#...", "....", "...."]), orientation="isometric")
    wait_for(picker, lambda: "Broken" in picker.text())
    picker.click(str(path))
    assert "This map is isometric" in picker.text()
    assert picker.layout_faults() == []
    picker.click("Choose this town")
    assert picked == []

    write_map(user_maps(), layer(["#...", "....", "...."]))
    wait_for(picker, lambda: "4 × 3 squares" in picker.text() and "Broken" not in picker.text())
    picker.click("Choose this town")
    assert [town.path for town in picked] == [path]


def test_a_dropped_map_is_added_and_chosen(picker, picked):
    picker.drop(FORMS / "property-names.tmx")
    wait_for(picker, lambda: "Ñandú Flats" in picker.text())
    picker.click("Choose this town")
    assert picked[0].path.is_relative_to(user_maps())


def test_a_dropped_broken_map_is_explained(picker):
    picker.drop(FORMS / "bad-missing-tileset.tmx")
    assert "gone.tsx" in picker.text()


def test_the_choice_moves_on_when_its_file_is_deleted(picker, picked):
    picker.drop(FORMS / "csv.tmx")
    shutil.rmtree(user_maps())
    wait_for(picker, lambda: not any("csv.tmx" in widget.key for widget in picker.scene.stage.widgets))
    picker.click("Choose this town")
    assert picked[0].title == "Main Street"


def test_the_random_town_that_is_picked_is_the_one_shown_and_has_a_lasting_file(picker, picked):
    picker.click("random")
    wait_for(picker, lambda: "seed" in picker.text())
    shown = picker.text()
    picker.click("Choose this town")
    assert picked[0].description in shown
    assert load_town(picked[0].path).board == picked[0].board
