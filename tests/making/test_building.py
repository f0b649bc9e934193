"""Joining walls, furnishing buildings, and the tileset's brushes."""

from xml.etree import ElementTree

import pytest

from game.towns.checker import check
from game.towns.making import blueprints
from game.towns.making.building import KEY, Blueprint, build
from game.towns.making.joining import joined_layer
from game.towns.making.plan import Plan, area, outline, path
from game.towns.making.tileset import (
    ACROSS,
    DOWN,
    EAST,
    LINE_FORMS,
    NORTH,
    PIECES,
    SOUTH,
    TILES,
    WEST,
    built_in_tileset,
    patch_form,
)
from game.towns.making.tmx import town_text
from game.towns.town import load_town

BLUEPRINTS = {name: value for name, value in vars(blueprints).items() if isinstance(value, Blueprint)}


def forms(plan, layer):
    return {cell: laid.form for cell, laid in joined_layer(plan, layer).items()}


def loaded(plan, folder):
    (folder / "town.tmx").write_text(town_text(plan, folder), encoding="utf-8")
    return load_town(folder / "town.tmx")


def test_walls_turn_corners_and_run_into_their_windows_and_doors():
    plan = Plan(8, 8, "")
    plan.paint("brick-wall", outline(1, 1, 6, 5))
    plan.paint("brick-window", [(1, 2)])
    plan.paint("brick-door", [(3, 1), (3, 5), (4, 5)])
    joined = forms(plan, "Walls")
    assert (joined[1, 1], joined[6, 5], joined[2, 1]) == (EAST | SOUTH, NORTH | WEST, ACROSS)
    assert (joined[1, 2], joined[3, 1]) == (DOWN, ACROSS)
    assert (joined[3, 5], joined[4, 5]) == (WEST, EAST)


def test_rails_and_water_carry_on_past_the_edge_of_the_town():
    plan = Plan(6, 6, "")
    plan.paint("railway", path((0, 4), (3, 4)))
    plan.paint("water", area(0, 0, 2, 2))
    assert (forms(plan, "Tracks")[0, 4], forms(plan, "Tracks")[3, 4]) == (ACROSS, WEST)
    assert forms(plan, "Water")[0, 0] == 255


def test_a_fence_runs_under_the_wall_it_meets_and_leaves_it_a_wall(tmp_path):
    plan = Plan(6, 3, "")
    plan.paint("stone-wall", path((4, 0), (4, 2)))
    plan.paint("rail-fence", path((1, 1), (3, 1)))
    assert forms(plan, "Fences")[3, 1] == ACROSS
    assert loaded(plan, tmp_path).board.rows[1] == ".FFF#."


def test_a_bridge_can_be_crossed(tmp_path):
    plan = Plan(5, 3, "")
    plan.paint("water", area(1, 0, 3, 3))
    plan.put("bridge", 1, 1)
    assert loaded(plan, tmp_path).board.rows == (".~~~.", ".....", ".~~~.")


def test_furniture_turns_with_its_building_and_stands_against_a_wall(tmp_path):
    plan = Plan(7, 7, "")
    build(plan, Blueprint("", "timber", "oak", "######\n#==.P#\n#...P#\n##D###"), 0, 0, 1)
    assert loaded(plan, tmp_path).board.rows[:6] == (
        "####...",
        "#_|#...",
        "D_|#...",
        "#__#...",
        "#ff#...",
        "####...",
    )
    assert plan.layers["Props"][1, 4].form == 2


@pytest.mark.parametrize("name", BLUEPRINTS)
def test_every_room_can_be_entered_whichever_way_a_building_faces(tmp_path, name):
    plan, blueprint = Plan(53, 27, ""), BLUEPRINTS[name]
    assert set(blueprint.rows[-1]) <= set("#WD")
    assert set("".join(blueprint.rows)) <= {*KEY, *"#WD. "}
    for facing in range(4):
        build(plan, blueprint, 1 + facing * 13, 1, facing)
        build(plan, blueprint.mirrored(), 1 + facing * 13, 14, facing)
    assert check(loaded(plan, tmp_path)) == []


def test_each_brush_has_a_tile_for_every_join_and_never_paints_a_door():
    root = ElementTree.parse(TILES / PIECES).getroot()
    never = {tile.get("id") for tile in root.iterfind("tile[@probability='0']")}
    brushes = root.findall("wangsets/wangset")
    assert {"timber-wall", "rail-fence", "water"} <= {brush.get("name") for brush in brushes}
    for brush in brushes:
        piece = built_in_tileset()[brush.get("name")]
        painted = {
            int(tile.get("tileid")): sum(
                int(side) << bit for bit, side in enumerate(tile.get("wangid").split(","))
            )
            for tile in brush.iter("wangtile")
            if tile.get("tileid") not in never
        }
        assert {0, *painted.values()} == set(map(patch_form, range(256)) if piece.patch else LINE_FORMS)
        assert painted == {
            look[0, 0]: form for form, looks in piece.forms.items() if form for look in looks.values()
        }
