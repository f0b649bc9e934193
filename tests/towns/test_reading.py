"""What a map means: its terrain, starts and labels, in every form that Tiled saves."""

import base64
import json
import shutil
import unicodedata

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.table.errors import UserError
from game.towns.render import render
from game.towns.terrain import Label
from game.towns.town import load_town
from tests.towns.mapmaker import (
    FLIP_DIAGONAL,
    FLIP_X,
    FORMS,
    GIDS,
    TILESET,
    layer,
    objects,
    run_tiled,
    thing,
    town_of,
    write_map,
)

EXPECTED = json.loads((FORMS / "expected.json").read_text())
OPEN = ["....."] * 4


@pytest.mark.parametrize("name", EXPECTED["load"])
def test_every_form_gives_the_same_town(name):
    assert list(load_town(FORMS / name).board.rows) == EXPECTED["rows"]


# Tiled 1.8 drops the class attribute of 1.9.
@pytest.mark.parametrize("name", [name for name in EXPECTED["load"] if "1.9" not in name])
def test_every_form_gives_the_same_town_after_tiled_saves_it_as_json(name, tmp_path, needs):
    needs("tiled")
    run_tiled("tiled", "--export-map", "json", FORMS / name, tmp_path / "saved.tmj")
    assert list(load_town(tmp_path / "saved.tmj").board.rows) == EXPECTED["rows"]


@pytest.mark.parametrize(("name", "words"), EXPECTED["refuse"].items())
def test_a_broken_form_is_refused_by_name(name, words):
    with pytest.raises(UserError) as refusal:
        load_town(FORMS / name)
    assert all(word in str(refusal.value) for word in [name, *words])


def test_the_topmost_class_decides_and_floor_anywhere_means_indoors(tmp_path):
    town = town_of(tmp_path, ["#_f#"], layer(["Df_."]))
    assert town.board.rows == ("Dff#",)
    assert [town.board.indoors(square) for square in range(4)] == [True, True, True, False]


def test_layers_of_different_kinds_keep_their_order(tmp_path):
    under = objects(thing(type="wall", x=0, y=0, width=96, height=32))
    over = objects(thing(type="gate", x=64, y=0, width=32, height=32))
    assert load_town(write_map(tmp_path, under, layer([" WW"]), over, size=(3, 1))).board.rows == ("#WG",)


def test_a_counter_turns_with_its_flags_and_its_rotation(tmp_path):
    counter, turned = GIDS["-"], GIDS["-"] | FLIP_DIAGONAL
    placed = objects(
        thing(gid=counter, x=0, y=32, rotation=90),
        thing(gid=turned, x=64, y=64, rotation=-90),
        thing(gid=counter, x=96, y=32, rotation=180),
    )
    town = town_of(tmp_path, [[turned, counter | FLIP_X, 0], [0, 0, 0]], placed)
    assert town.board.rows == ("|-.", "|--")


@pytest.mark.parametrize(
    ("shape", "rows"),
    [
        (thing(x=16, y=16, width=64, height=32), ["##...", ".....", ".....", "....."]),
        (thing(x=64, y=0, width=96, height=32, rotation=90), [".#...", ".#...", ".#...", "....."]),
        (thing(x=-500, y=96, width=9000, height=900), [".....", ".....", ".....", "#####"]),
        (thing("<ellipse/>", x=0, y=0, width=160, height=128), [".###.", "#####", "#####", ".###."]),
        (thing("<capsule/>", x=0, y=12, width=160, height=72), [".###.", "#####", ".###.", "....."]),
        (thing('<polygon points="0,0 -130,0 0,130"/>', x=160, y=0), [".####", "..###", "...##", "....#"]),
        (
            thing('<polygon points="0,0 32,0 32,32 64,32 64,0 96,0 96,64 0,64"/>', x=0, y=0),
            ["#.#..", "###..", ".....", "....."],
        ),
        (thing('<polyline points="0,0 130,0 0,130"/>', x=0, y=0), OPEN),
        (thing(x=0, y=0, width=32, height=32, visible=0), ["#....", ".....", ".....", "....."]),
    ],
)
def test_a_shape_covers_the_squares_whose_centres_it_contains(tmp_path, shape, rows):
    wall = shape.replace("<object ", '<object class=" Wall " ')
    assert list(town_of(tmp_path, OPEN, objects(wall)).board.rows) == rows


def test_terrain_moves_with_the_offsets_of_its_layer_and_groups(tmp_path):
    inside = layer(["#  ", "   "], offsety=30) + objects(thing(gid=GIDS["W"], x=0, y=32), offsetx=32)
    town = town_of(
        tmp_path, ["...", "..."], f'<group offsetx="32">{inside}</group>', layer(["f  ", "   "], offsetx=9)
    )
    assert town.board.rows == ("f.W", ".#.")


def test_an_objects_own_class_overrides_its_templates_and_its_tiles(tmp_path):
    placed = objects(
        thing(template="tiles/2.tx", x=0, y=32),
        thing(template="tiles/2.tx", type="fence", x=32, y=32),
        thing(gid=GIDS["#"], type="mural", x=64, y=32),
    )
    assert town_of(tmp_path, ["..."], placed).board.rows == ("#F.",)


def test_a_json_template_may_bring_a_tileset_that_the_map_lacks(tmp_path):
    model = {
        "object": {"gid": 7, "width": 64, "height": 32},
        "tileset": {"firstgid": 5, "source": "tiles/town.tsj"},
    }
    (tmp_path / "wall.tj").write_text(json.dumps(model))
    assert town_of(tmp_path, ["..."], objects(thing(template="wall.tj", x=0, y=32))).board.rows == ("##.",)


def test_a_tiles_collision_shapes_are_not_map_objects(tmp_path):
    shapes = objects(thing(type="wall", x=0, y=0, width=32, height=32))
    tileset = (
        '<tileset firstgid="1" tilewidth="32" tileheight="32"><image source="tiles/sheet.png"/>'
        f'<tile id="0">{shapes}</tile></tileset>'
    )
    assert town_of(tmp_path, [".."], tilesets=tileset).board.rows == ("..",)


def test_a_tileset_that_has_grown_leaves_the_next_ones_numbers_alone(tmp_path):
    tilesets = TILESET + '<tileset firstgid="3" source="tiles/town.tsj"/>'
    assert town_of(tmp_path, [[2, 3, 4, 5]], tilesets=tilesets).board.rows == ("_._#",)


def test_properties_of_any_name_and_type_are_harmless(tmp_path):
    odd = "".join(
        f'<property name="{name}" value="x"/>' for name in ("name", "type", "id", "width", "source")
    )
    odd += (
        '<property name="c" type="class" propertytype="Door"><properties><property name="title" value="no"/>'
        '</properties></property><property name="l" type="list"><item type="int" value="1"/></property>'
    )
    words = '<property name="Title" value=" Ñandú  Flats"/><property name="description">Two\nlines</property>'
    wall = thing(f"<properties>{odd}</properties>", gid=GIDS["#"], x=0, y=32)
    town = town_of(tmp_path, [".."], f"<properties>{words}{odd}</properties>", objects(wall))
    assert (town.title, town.description, town.board.rows) == ("Ñandú Flats", "Two\nlines", ("#.",))


def test_starts_and_labels_follow_the_crop_of_an_infinite_map(tmp_path):
    chunk = '<chunk x="-2" y="4" width="3" height="2">0,1,3,0,1,1</chunk>'
    marks = objects(
        thing("<point/>", type="start", x=5, y=170),
        thing("<text>Dry\nGoods</text>", type="label", x=-32, y=128, width=64, height=32),
    )
    town = load_town(
        write_map(tmp_path, f'<layer><data encoding="csv">{chunk}</data></layer>', marks, infinite=1)
    )
    assert (town.board.rows, town.starts, town.labels) == ((".#", ".."), (3,), (Label("Dry Goods", 1, 0.5),))
    assert town.place(3) == "(0, 5)"


def test_paths_written_on_another_system_are_found(tmp_path):
    shutil.copytree(FORMS / "tiles", tmp_path / unicodedata.normalize("NFD", "Pueblo Añejo") / "tiles")
    (tmp_path / "my maps").mkdir()
    tileset = '<tileset firstgid="1" source="..\\pueblo añejo\\TILES\\Town.TSX"/>'
    assert town_of(tmp_path / "my maps", [".#"], tilesets=tileset).board.rows == (".#",)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["json.tmj", "csv.tmx"])
def test_a_byte_order_mark_changes_nothing(tmp_path, name, encoding):
    shutil.copytree(FORMS / "tiles", tmp_path / "tiles")
    text = (FORMS / name).read_text().replace(' encoding="UTF-8"', "")
    (tmp_path / name).write_text(text, encoding=encoding, newline="\r\n")
    assert list(load_town(tmp_path / name).board.rows) == EXPECTED["rows"]


def test_part_of_an_image_may_be_a_tile_and_be_fitted_to_the_grid(tmp_path):
    sheet = pygame.image.load(FORMS / "tiles/sheet.png")
    data = base64.b64encode((FORMS / "tiles/sheet.png").read_bytes()).decode()
    tileset = (
        '<tileset firstgid="1" tilerendersize="grid" fillmode="preserve-aspect-fit">'
        '<tile id="0" x="64" y="0" width="64" height="32">'
        f'<image format="png"><data encoding="base64">{data}</data></image></tile></tileset>'
    )
    picture = render(town_of(tmp_path, [[1]], tilesets=tileset))
    assert [picture.get_at((4, y)).a for y in (7, 8, 23, 24)] == [0, 255, 255, 0]
    assert picture.get_at((4, 16)) == sheet.get_at((70, 16))
    assert picture.get_at((28, 16)) == sheet.get_at((120, 16))


def test_a_multiplying_layer_darkens_only_where_it_has_tiles(tmp_path):
    plain = render(town_of(tmp_path, ["..", "WW"]))
    blended = render(town_of(tmp_path, ["..", "WW"], layer(["W ", "  "], mode="multiply")))
    product = [a * b / 255 for a, b in zip(plain.get_at((9, 9)), plain.get_at((9, 40)), strict=True)]
    assert list(blended.get_at((9, 9))) == pytest.approx(product, abs=1.5)
    assert blended.get_at((40, 9)) == plain.get_at((40, 9))


def test_a_text_object_is_drawn_inside_its_box(tmp_path):
    text = thing('<text color="#ff0000" halign="right">Hi</text>', x=32, y=0, width=96, height=32)
    inked = render(town_of(tmp_path, ["    "], objects(text))).get_bounding_rect()
    assert inked.width > 8
    assert pygame.Rect(96, 0, 32, 32).contains(inked)


@settings(max_examples=30)
@given(
    st.integers(1, 6).flatmap(
        lambda n: st.lists(st.text(list(GIDS), min_size=n, max_size=n), min_size=1, max_size=6)
    )
)
def test_any_board_reads_back_from_tiles_and_from_tile_objects(tmp_path, rows):
    placed = [
        thing(gid=GIDS[letter], x=32 * x, y=32 * y + 32)
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
    ]
    as_objects = load_town(write_map(tmp_path, objects(*placed), size=(len(rows[0]), len(rows))))
    assert town_of(tmp_path, rows).board.rows == as_objects.board.rows == tuple(rows)
