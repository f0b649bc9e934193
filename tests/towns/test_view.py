import shutil

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.shootout.board import Board
from game.towns.painter import Painter
from game.towns.town import load_town
from game.ui.town.saved import town_art
from game.ui.town.view import TownView
from tests.towns.mapmaker import FORMS, town_of

TABLE = (1, 2, 3)
VIEWPORT = pygame.Rect(50, 30, 400, 300)


@pytest.fixture(scope="module")
def town():
    return load_town(FORMS / "csv.tmx")


def view_of(town):
    view = TownView(town.board, town)
    view.viewport = VIEWPORT
    return view


def drawn(view):
    screen = pygame.Surface((500, 400), 0, 32)
    screen.fill(TABLE)
    view.draw(screen)
    return screen


def settle(view):
    assert not all(view.update(0.02) for _ in range(300))


def test_a_new_view_shows_the_whole_town_and_then_rests(town):
    view = view_of(town)
    drawn(view)
    assert view.visible().size == (16, 11)
    assert VIEWPORT.contains(view.square_rect(0).union(view.square_rect(16 * 11 - 1)))
    settle(view)
    assert not view.update(1)


def test_after_a_zoom_the_town_comes_to_rest_as_sharp_as_at_first_sight(town):
    zoomed, fresh = view_of(town), view_of(town)
    drawn(zoomed)
    for view in (zoomed, fresh):
        view.zoom(2.5)
    settle(zoomed)
    assert pygame.image.tobytes(drawn(zoomed), "RGB") == pygame.image.tobytes(drawn(fresh), "RGB")


def test_zooming_keeps_the_square_under_the_pointer(town):
    view = view_of(town)
    pointer = view.square_rect(town.board.square(6, 5)).center
    for _ in range(8):
        view.zoom(1.2, pointer)
    assert view.scale > 90
    assert view.square_at(pointer) == town.board.square(6, 5)


def test_following_moves_only_for_a_point_near_or_past_the_edge(town):
    view = view_of(town)
    view.zoom(3, VIEWPORT.center)
    before = view.to_screen(0, 0)
    view.follow((8.5, 5.5))
    settle(view)
    assert view.to_screen(0, 0) == before
    view.follow((15.5, 10.5))
    view.update(0.02)
    assert not VIEWPORT.collidepoint(view.to_screen(15.5, 10.5))
    settle(view)
    assert VIEWPORT.collidepoint(view.to_screen(15.5, 10.5))


MOVES = st.tuples(st.floats(0.3, 3), st.integers(-900, 900), st.integers(-900, 900), st.booleans())


@settings(max_examples=25)
@given(st.lists(MOVES, max_size=5))
def test_wherever_the_camera_goes_each_square_is_drawn_where_it_is_picked(town, moves):
    view = view_of(town)
    first = drawn(view)
    colours = [first.get_at(view.square_rect(square).center) for square in range(16 * 11)]
    for factor, dx, dy, rest in moves:
        view.zoom(factor, (200, 100))
        view.pan(dx, dy)
        if rest:
            settle(view)
        screen = drawn(view)
        assert view.square_at(VIEWPORT.center) is not None
        assert all(
            screen.get_at(point)[:3] == TABLE for point in ((49, 200), (450, 200), (200, 29), (200, 330))
        )
        for square, colour in enumerate(colours):
            centre = view.square_rect(square).center
            if VIEWPORT.collidepoint(centre):
                assert view.square_at(centre) == square
                if town.board.terrain(square) not in "-|":
                    assert list(screen.get_at(centre)) == pytest.approx(list(colour), abs=8)


def test_an_animated_tile_asks_for_a_redraw_when_its_frame_ends(tmp_path):
    frames = '<frame tileid="0" duration="1000"/><frame tileid="2" duration="1000"/>'
    tileset = (
        '<tileset firstgid="1" tilewidth="32" tileheight="32"><image source="tiles/sheet.png"/>'
        f'<tile id="0"><animation>{frames}</animation></tile></tileset>'
    )
    view = view_of(town_of(tmp_path, ["."], tilesets=tileset))
    before = drawn(view).get_at(VIEWPORT.center)
    view.update(0.1)
    assert not view.update(0.8)
    assert view.update(0.2)
    assert drawn(view).get_at(VIEWPORT.center) != before


@pytest.mark.parametrize("scale", [13, 30, 47, 101])
def test_tiles_with_clear_borders_meet_without_a_seam_at_any_scale(tmp_path, scale):
    padded = pygame.Surface((48, 48), pygame.SRCALPHA, 32)
    padded.fill("white", (8, 8, 32, 32))
    pygame.image.save(padded, tmp_path / "padded.png")
    tileset = (
        '<tileset firstgid="1" tilewidth="48" tileheight="48"><tileoffset x="-8" y="8"/>'
        '<image source="padded.png"/></tileset>'
    )
    surface = pygame.Surface((2 * scale, 2 * scale), 0, 32)
    Painter(town_of(tmp_path, ["..", ".."], tilesets=tileset).picture).paint(surface, (0, 0), (scale, scale))
    assert min(pygame.image.tobytes(surface, "RGB")) > 245


def test_a_board_with_no_map_shows_each_terrain_differently():
    view = TownView(Board(("._#WDFGf-|~",)), None)
    view.viewport = VIEWPORT
    screen = drawn(view)
    squares = {
        pygame.image.tobytes(screen.subsurface(view.square_rect(square)), "RGB") for square in range(11)
    }
    assert len(squares) == 11
    assert screen.get_at((250, 60))[:3] == TABLE


def test_following_two_far_points_draws_back_to_hold_both_and_then_returns(town):
    view = view_of(town)
    view.zoom(3, VIEWPORT.center)
    chosen, ends = view.scale, [(2.5, 5.5), (13.5, 5.5)]
    view.follow(*ends)
    settle(view)
    assert all(VIEWPORT.collidepoint(view.to_screen(*end)) for end in ends)
    assert view.scale < chosen
    view.follow(ends[0])
    settle(view)
    assert view.scale == chosen


def test_a_larger_window_shows_the_same_squares_larger(town):
    view = view_of(town)
    view.zoom(3, VIEWPORT.center)
    scale, seen = view.scale, view.visible()
    view.viewport = VIEWPORT.scale_by(2)
    assert (view.scale, view.visible()) == (2 * scale, seen)


def test_a_towns_art_is_loaded_again_only_once_its_map_has_changed(town, tmp_path):
    shutil.copytree(FORMS, tmp_path / "forms")
    path = tmp_path / "forms" / "csv.tmx"
    first = town_art(str(path), town.board)
    assert first and town_art(str(path), town.board) is first
    path.write_text(path.read_text("utf-8") + "\n", "utf-8")
    assert town_art(str(path), town.board) not in (first, None)
