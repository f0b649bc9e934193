"""Writes a plan as an ordinary Tiled map."""

import os
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.towns.making.joining import joined_layer
from game.towns.making.plan import Plan
from game.towns.making.tileset import GROUND, PIECES, SQUARE, Tileset


def xml_text(root: Element) -> str:
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _source(tileset: Path, folder: Path) -> str:
    tileset, folder = tileset.resolve(), folder.resolve()
    # No relative path leads from one Windows drive to another.
    return (Path(os.path.relpath(tileset, folder)) if tileset.drive == folder.drive else tileset).as_posix()


def _add_markers(root: Element, plan: Plan, number: int) -> None:
    group = SubElement(root, "objectgroup", id=str(number), name="Markers")
    markers = [("label", *label) for label in plan.labels]
    markers += [("start", "", x + 0.5, y + 0.5) for x, y in plan.starts]
    for index, (kind, name, x, y) in enumerate(markers, 1):
        place = {"x": str(round(x * SQUARE)), "y": str(round(y * SQUARE))}
        SubElement(
            SubElement(group, "object", {"id": str(index), "name": name, "type": kind} | place), "point"
        )
    root.attrib.update(nextlayerid=str(number + 1), nextobjectid=str(len(markers) + 1))


def town_text(plan: Plan, folder: Path, tileset: Tileset | None = None) -> str:
    """The .tmx text for a map that will be kept in `folder`. Without `tileset`, it uses the game's own."""
    tileset = tileset or plan.tileset
    root = Element("map", version="1.8", orientation="orthogonal", renderorder="right-down", infinite="0")
    root.attrib.update(
        width=str(plan.width), height=str(plan.height), tilewidth=str(SQUARE), tileheight=str(SQUARE)
    )
    properties = SubElement(root, "properties")
    for name in ("author", "description", "title"):
        SubElement(properties, "property", name=name, value=getattr(plan, name))

    (columns, rows), (right, down) = tileset.ground_size, plan.ground_shift
    first = 1 + columns * rows
    SubElement(root, "tileset", firstgid="1", source=_source(tileset.folder / GROUND, folder))
    SubElement(root, "tileset", firstgid=str(first), source=_source(tileset.folder / PIECES, folder))

    gids = {
        "Ground": {(x, y): 1 + (y + down) % rows * columns + (x + right) % columns for x, y in plan.squares()}
    }
    for name in plan.layers:
        gids[name] = {
            cell: first + tileset.tile(laid.piece, laid.form, laid.luck, laid.part)
            for cell, laid in joined_layer(plan, name).items()
        }
    for number, (name, tiles) in enumerate(gids.items(), 1):
        layer = SubElement(
            root, "layer", id=str(number), name=name, width=str(plan.width), height=str(plan.height)
        )
        lines = (",".join(str(tiles.get((x, y), 0)) for x in range(plan.width)) for y in range(plan.height))
        SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(lines) + "\n"
        if name == "Ground":
            # Tiled selects this layer first, and a wall painted on it would leave a hole in the ground.
            layer.set("locked", "1")
            if plan.ground_tint:
                layer.set("tintcolor", plan.ground_tint)
    _add_markers(root, plan, len(gids) + 1)
    return xml_text(root)
