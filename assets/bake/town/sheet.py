"""Packs tiles into a sheet, and writes the Tiled tilesets with their classes and terrain brushes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import numpy as np
from PIL import Image

from assets.bake.town.paint import SPILL, TILE
from game.towns.making.tileset import GROUND, PIECES, SQUARE
from game.towns.making.tmx import xml_text

COLUMNS = 28


@dataclass(frozen=True)
class Tile:
    """One square of a piece. game.towns.making.tileset says what `form` and `look` mean."""

    image: Image.Image
    piece: str
    terrain: str = ""
    form: int = 0
    look: int = 0
    column: int = 0
    row: int = 0


@dataclass(frozen=True)
class Brush:
    """A Wang set: "edge" for what runs in lines, "mixed" for what lies in patches.

    `guests` are pieces such as doors, which the brush joins on to and never paints.
    """

    piece: str
    kind: str
    guests: tuple[str, ...] = ()


@dataclass
class Section:
    """Tiles that start a new row of the sheet. Each block is one look of one form, and is kept in shape."""

    blocks: list[list[Tile]] = field(default_factory=list)
    brushes: list[Brush] = field(default_factory=list)


def _pack(sections: Sequence[Section]) -> dict[int, Tile]:
    placed: dict[int, Tile] = {}
    for section in sections:
        start = (max(placed, default=-1) // COLUMNS + 1) * COLUMNS
        for block in section.blocks:
            offsets = [tile.row * COLUMNS + tile.column for tile in block]
            last = COLUMNS - max(tile.column for tile in block)
            spot = start
            while spot % COLUMNS >= last or any(spot + offset in placed for offset in offsets):
                spot += 1
            placed.update({spot + offset: tile for offset, tile in zip(offsets, block, strict=True)})
    return dict(sorted(placed.items()))


def _tileset(path: Path, image: Path, size: tuple[int, int], tile: int) -> Element:
    columns, rows = size[0] // tile, size[1] // tile
    root = Element("tileset", version="1.8", name=path.stem, tilewidth=str(tile), tileheight=str(tile))
    root.attrib.update(tilecount=str(columns * rows), columns=str(columns))
    if tile > SQUARE:
        SubElement(root, "tileoffset", x=str(-SPILL), y=str(SPILL))
    SubElement(root, "image", source=image.name, width=str(size[0]), height=str(size[1]))
    return root


def _describe(root: Element, number: int, tile: Tile, guest: bool) -> None:
    element = SubElement(root, "tile", id=str(number))
    if tile.terrain:
        element.set("type", tile.terrain)
    if guest:
        element.set("probability", "0")
    properties = SubElement(element, "properties")
    SubElement(properties, "property", name="piece", value=tile.piece)
    for name in ("form", "look", "column", "row"):
        if value := getattr(tile, name):
            SubElement(properties, "property", name=name, type="int", value=str(value))


def _wang_set(parent: Element, brush: Brush, tiles: dict[int, Tile]) -> None:
    members = {
        n: tile for n, tile in tiles.items() if tile.form and tile.piece in (brush.piece, *brush.guests)
    }
    icon = str(max((n for n in members if members[n].piece == brush.piece), key=lambda n: members[n].form))
    element = SubElement(parent, "wangset", name=brush.piece, type=brush.kind, tile=icon)
    SubElement(element, "wangcolor", name=brush.piece, color="#3fa39b", tile=icon, probability="1")
    for number, tile in members.items():
        sides = ",".join(str(tile.form >> bit & 1) for bit in range(8))
        SubElement(element, "wangtile", tileid=str(number), wangid=sides)


def write_pieces(sections: Sequence[Section], folder: Path) -> None:
    tiles = _pack(sections)
    sheet = Image.new("RGBA", (COLUMNS * TILE, (max(tiles) // COLUMNS + 1) * TILE))
    for number, tile in tiles.items():
        sheet.paste(tile.image, (number % COLUMNS * TILE, number // COLUMNS * TILE))
    # Colour that nobody can see, in clear pixels and the lowest bits, would double the file.
    pixels = np.array(sheet)
    pixels[..., :3] &= 0xFC
    pixels[pixels[..., 3] < 3] = 0
    path = folder / PIECES
    Image.fromarray(pixels).save(path.with_suffix(".png"), optimize=True)

    root = _tileset(path, path.with_suffix(".png"), sheet.size, TILE)
    brushes = [brush for section in sections for brush in section.brushes]
    guests = {guest for brush in brushes for guest in brush.guests}
    for number, tile in tiles.items():
        _describe(root, number, tile, tile.piece in guests)
    sets = SubElement(root, "wangsets")
    for brush in brushes:
        _wang_set(sets, brush, tiles)
    path.write_text(xml_text(root), encoding="utf-8", newline="\n")


def write_ground(ground: Image.Image, folder: Path) -> None:
    path = folder / GROUND
    ground.convert("RGB").save(path.with_suffix(".jpg"), quality=86, optimize=True)
    root = _tileset(path, path.with_suffix(".jpg"), ground.size, SQUARE)
    path.write_text(xml_text(root), encoding="utf-8", newline="\n")
