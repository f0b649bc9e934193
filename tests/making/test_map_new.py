"""`shootouts map new`, and the files it leaves."""

import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cli.main import main
from game.table.errors import UserError
from game.towns.making.folder import file_name, random_town
from game.towns.shelf import find_town, user_maps
from game.towns.town import load_town


def new(*arguments):
    return main(["map", "new", *map(str, arguments)])


def test_a_starter_town_lands_in_the_users_folder_and_the_advice_works(capsys):
    assert new("Dry Gulch") == 0
    assert "shootouts map check dry-gulch\n" in capsys.readouterr().out
    assert main(["map", "check", "dry-gulch"]) == 0
    assert load_town(find_town("dry-gulch")).title == "Dry Gulch"
    assert json.loads((user_maps() / "towns.tiled-project").read_text())["folders"] == ["."]


def test_tiled_is_left_ready_on_the_first_town_and_its_own_session_is_kept(tmp_path):
    for name in ("First", "Second"):
        assert main(["map", "new", name, "--to", str(tmp_path)]) == 0
    session = json.loads((tmp_path / "towns.tiled-session").read_text())
    layer = session["fileStates"][session["activeFile"]]["selectedLayer"]
    assert (session["activeFile"], (tmp_path / session["project"]).is_file()) == ("first.tmx", True)
    assert load_town(tmp_path / "first.tmx").picture.layers[layer].style.name == "Walls"


def test_the_advice_never_leads_to_a_built_in_town_of_the_same_name(capsys):
    assert new("Ranch") == 0
    assert find_town(capsys.readouterr().out.split("--map ")[-1].strip()) == user_maps() / "ranch.tmx"


def test_the_folder_stands_alone_and_the_name_stays_text(tmp_path):
    name = 'Cañón <"Diablo"> & Co'
    assert new(name, "--generate", "--size", "30x22", "--to", tmp_path / "my towns" / "new") == 0
    moved = shutil.move(tmp_path / "my towns" / "new", tmp_path / "moved")
    town = load_town(moved / "cañón-diablo-co.tmx")
    assert (town.title, town.board.width, town.board.height) == (name, 30, 22)
    assert all(file.resolve().is_relative_to(moved.resolve()) for file in town.files)


def test_a_seed_alone_asks_for_a_generated_town(tmp_path):
    assert new("a", "--seed", 0, "--to", tmp_path) == 0
    assert load_town(tmp_path / "a.tmx").board == load_town(random_town(0, tmp_path)).board


@pytest.mark.parametrize("existing", ["gulch.tmx", "Gulch.TMX", "gulch.tmj"])
def test_a_map_is_never_overwritten_or_shadowed(tmp_path, capsys, existing):
    (tmp_path / existing).write_text("mine")
    assert new("Gulch", "--to", tmp_path) == 1
    assert f"{existing} already exists" in capsys.readouterr().err
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [(existing, "mine")]


def test_an_edited_tileset_is_kept_and_used(tmp_path):
    new("one", "--to", tmp_path)
    tileset = tmp_path / "tiles" / "frontier.tsx"
    edited = (
        tileset.read_text().replace('value="saguaro"', 'value="spare"').replace('"outhouse"', '"saguaro"')
    )
    tileset.write_text(edited, encoding="utf-8-sig", newline="\r\n")
    assert new("two", "--to", tmp_path) == 0
    assert tileset.read_text(encoding="utf-8-sig") == edited
    assert [load_town(tmp_path / f"{name}.tmx").board.rows[2][25] for name in ("one", "two")] == ["f", "#"]


@pytest.mark.parametrize("text", ["<tileset", "<tileset/>"])
def test_a_damaged_tileset_is_named_and_no_map_is_left(tmp_path, capsys, text):
    (tmp_path / "tiles").mkdir()
    (tmp_path / "tiles" / "frontier.tsx").write_text(text)
    assert new("gulch", "--to", tmp_path) == 1
    assert "frontier.tsx" in capsys.readouterr().err
    assert not list(tmp_path.glob("*.tmx"))


def test_a_folder_that_is_a_file_is_refused(tmp_path, capsys):
    (tmp_path / "file").write_text("mine")
    assert new("gulch", "--to", tmp_path / "file") == 1
    assert "cannot be written in" in capsys.readouterr().err


def test_a_random_town_is_reused_until_somebody_edits_it(tmp_path):
    first = random_town(7, tmp_path)
    assert random_town(7, tmp_path) == first
    first.write_text("mine")
    assert random_town(7, tmp_path) != first
    assert first.read_text() == "mine"


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("O'Malley's  Bend", "omalleys-bend.tmx"),
        ("gulch.TMX", "gulch.tmx"),
        ("../up/there", "up-there.tmx"),
        ("CON", "con-town.tmx"),
        ("Can\u0303on", "cañon.tmx"),
    ],
)
def test_file_names(name, expected):
    assert file_name(name) == expected


@given(st.text(max_size=80))
def test_any_name_gives_a_plain_file_name_or_a_reason(name):
    try:
        stem = file_name(name).removesuffix(".tmx")
    except UserError as error:
        assert "letter" in str(error)
    else:
        assert 0 < len(stem.encode()) < 250
        assert not set(stem) & set('<>:"/\\|?*. \0')
