"""The built-in, starter and generated towns, as the game and the real Tiled see them."""

import shutil

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ai.shootout.arena import Series, play_game
from game.folders import MAPS
from game.shootout.board import Terrain
from game.shootout.data_files import load_box
from game.table.errors import UserError
from game.towns.checker import check
from game.towns.making.folder import random_town, write_town
from game.towns.making.generator import SMALLEST, generate
from game.towns.making.starter import starter_town
from game.towns.render import render
from game.towns.town import load_town
from tests.towns.mapmaker import run_tiled, share_unlike

BUILT_IN = ["main-street", "saloon-brawl", "ranch", "mining-camp", "depot"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = shutil.copytree(MAPS, tmp_path_factory.mktemp("towns") / "maps")
    write_town(starter_town(), "starter", folder)
    write_town(generate(6), "generated", folder)
    return folder


@pytest.mark.parametrize("name", [*BUILT_IN, "starter"])
def test_a_town_is_clean_and_bots_finish_a_game_in_it(folder, name):
    town, box = load_town(folder / f"{name}.tmx"), load_box()
    assert check(town) == []
    assert all((town.title, town.author, town.description, town.labels, town.starts))
    series = Series(town.board, box.cards, tuple(box.gunslingers.values()), ("greenhorn",) * 2)
    assert play_game(series, 0).winners is not None


def test_main_street_has_every_kind_of_terrain():
    assert set().union(*load_town(MAPS / "main-street.tmx").board.rows) == set(Terrain)


@pytest.mark.parametrize("name", [*BUILT_IN, "starter", "generated"])
def test_tiled_saves_the_same_town_and_draws_the_same_picture(folder, name, needs):
    needs("tiled", "tmxrasterizer")
    path, resaved, picture = folder / f"{name}.tmx", folder / f"{name}-resaved.tmx", folder / f"{name}.bmp"
    run_tiled("tiled", "--export-map", "tmx", path, resaved)
    ours, theirs = load_town(path), load_town(resaved)
    for part in ("board", "starts", "labels", "title"):
        assert getattr(theirs, part) == getattr(ours, part)
    # Compressing pictures this large would take most of the test's time.
    run_tiled("tmxrasterizer", "--hide-layer", "Markers", path, picture)
    assert share_unlike(render(ours), pygame.image.load(picture)) == 0
    picture.unlink()


@pytest.mark.parametrize("seed", range(12))
def test_a_generated_town_passes_the_checker_and_has_trades(folder, seed):
    town = load_town(random_town(seed, folder))
    assert check(town) == []
    assert len(set(town.starts)) == 6
    assert len(town.labels) >= 3


@settings(max_examples=15)
@given(seed=st.integers(), width=st.integers(SMALLEST, 64), height=st.integers(SMALLEST, 56))
def test_so_does_one_of_any_size(folder, seed, width, height):
    town = load_town(random_town(seed, folder, (width, height)))
    assert (town.board.width, town.board.height) == (width, height)
    assert check(town) == []


def test_a_seed_always_gives_its_own_town():
    assert generate(5).layers == generate(5).layers
    assert generate(5).layers != generate(-5).layers


@pytest.mark.parametrize("size", [(19, 30), (30, 257)])
def test_a_size_past_the_limits_is_refused_with_them(size):
    with pytest.raises(UserError, match="20 to 256"):
        generate(1, *size)
