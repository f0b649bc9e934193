"""The town tileset and the built-in towns, which bake into maps/."""

from assets.bake.town import floors, indoors, land, lines, litter, outdoors, props, sheet, walls, works
from assets.bake.town.towns import TOWNS
from game.folders import MAPS
from game.towns.making.tileset import TILES
from game.towns.making.tmx import town_text


def bake_tileset() -> None:
    TILES.mkdir(parents=True, exist_ok=True)
    sheet.write_ground(land.ground(), TILES)
    furnishings = props.section([*indoors.PROPS, *outdoors.PROPS, *works.PROPS, *litter.PROPS])
    sheet.write_pieces(
        [*walls.sections(), *lines.sections(), furnishings, *floors.sections(), *land.sections()], TILES
    )


def bake_towns() -> None:
    for name, compose in TOWNS.items():
        (MAPS / f"{name}.tmx").write_text(town_text(compose(), MAPS), encoding="utf-8", newline="\n")


def bake() -> None:
    bake_tileset()
    bake_towns()
