"""Listing, finding and adding towns, and the `map` commands."""

import json
import shutil

import pygame
import pytest

from game.cli.main import main
from game.table.errors import UserError
from game.towns.adding import add_town
from game.towns.shelf import DEFAULT_TOWN, find_town, list_towns, reference_to, user_maps
from game.towns.town import load_town
from tests.towns.mapmaker import FORMS, layer, write_map

ROWS = json.loads((FORMS / "expected.json").read_text())["rows"]


def own(name):
    user_maps().mkdir(parents=True, exist_ok=True)
    return write_map(user_maps(), layer(["#...", "....", "...."]), name=name)


def test_the_default_comes_first_and_a_users_town_never_hides_a_built_in_one():
    twin, gulch = own(f"{DEFAULT_TOWN}.tmx"), own("Dry Gulch.TMX")
    towns = list_towns()
    assert (towns[0].name, towns[0].built_in) == (DEFAULT_TOWN, True)
    assert [town.path for town in towns if not town.built_in] == [gulch, twin]
    assert [find_town(town.name) for town in towns] == [town.path for town in towns]
    assert find_town("dry-gulch") == gulch
    assert [reference_to(path) for path in (towns[0].path, twin)] == [DEFAULT_TOWN, str(twin)]


def test_a_misspelt_name_gets_a_guess():
    with pytest.raises(UserError, match="Did you mean 'main-street'"):
        find_town("main-stret")


def test_an_added_town_takes_its_art_along_and_overwrites_nothing(tmp_path):
    shutil.copytree(FORMS / "tiles", tmp_path / "art")
    (tmp_path / "maps").mkdir()
    tileset = '<tileset firstgid="1" source="../art/town.tsx"/>'
    path = write_map(tmp_path / "maps", layer(["#."]), size=(2, 1), tilesets=tileset)
    first = add_town(path)
    assert add_town(path) == add_town(first) == first
    write_map(tmp_path / "maps", layer([".#"]), size=(2, 1), tilesets=tileset)
    second = add_town(path)
    shutil.rmtree(tmp_path / "art")
    assert [load_town(copy).board.rows for copy in (first, second)] == [("#.",), (".#",)]
    assert {town.path for town in list_towns() if not town.built_in} == {first, second}


def test_a_broken_map_is_not_added():
    with pytest.raises(UserError, match="isometric"):
        add_town(FORMS / "bad-isometric.tmx")
    assert all(town.built_in for town in list_towns())


def test_map_list_names_a_broken_map_too(capsys):
    own("broken.tmx").write_text("<map")
    assert main(["map", "list", "--json"]) == 0
    names = [town["name"] for town in json.loads(capsys.readouterr().out)["maps"]]
    assert (names[0], names[-1]) == (DEFAULT_TOWN, "broken")


def test_map_check_reports_in_json(capsys):
    assert main(["map", "check", str(FORMS / "hidden-rules-layers.tmx"), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["ok"], report["rows"], report["errors"]) == (True, ROWS, [])
    assert "hidden" in report["warnings"][0]

    assert main(["map", "check", str(FORMS / "bad-missing-tileset.tmx"), "--json"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert not report["ok"]
    assert "gone.tsx" in report["errors"][0]


def test_map_check_prints_the_board(capsys):
    assert main(["map", "check", str(FORMS / "csv.tmx")]) == 0
    assert "\n".join(ROWS) in capsys.readouterr().out


def test_a_title_that_the_output_cannot_carry_is_escaped(tmp_path, monkeypatch):
    path = write_map(tmp_path, layer(["#....."] * 3), size=(6, 3), name="πόλη.tmx")
    with (tmp_path / "out").open("w", encoding="cp1252") as pipe:
        monkeypatch.setattr("sys.stdout", pipe)
        assert main(["map", "check", str(path)]) == 0
    assert (tmp_path / "out").read_text().startswith("\\u03a0")


def test_map_render_overlays_terrain_only_where_there_is_some(tmp_path):
    for name, options in (("plain.png", []), ("new/ruled.png", ["--terrain"])):
        assert main(["map", "render", str(FORMS / "csv.tmx"), str(tmp_path / name), *options]) == 0
    plain, ruled = (pygame.image.load(tmp_path / name) for name in ("plain.png", "new/ruled.png"))
    assert plain.size == ruled.size == (16 * 32, 11 * 32)
    assert plain.get_at((5, 5)) == ruled.get_at((5, 5))
    assert plain.get_at((37, 37)) != ruled.get_at((37, 37))


def test_map_render_will_not_overwrite_the_maps_own_art(capsys):
    path = own("town.tmx")
    assert main(["map", "render", str(path), str(user_maps() / "tiles/sheet.png")]) == 1
    assert "uses this image" in capsys.readouterr().err
    assert (user_maps() / "tiles/sheet.png").read_bytes() == (FORMS / "tiles/sheet.png").read_bytes()
