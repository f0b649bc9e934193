"""Hands the normalised map to pytmx, and copies what it reads into a Picture."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import pygame
import pytmx
from pygame import FRect, Surface, Vector2

from game.towns.picture import MapObject, ObjectLayer, Picture, Style, Tile, TileLayer
from game.towns.tiled.files import Files
from game.towns.tiled.images import Images, has_picture
from game.towns.tiled.normalise import normalised
from game.towns.tiled.text import lettering
from game.towns.tiled.tilesets import Tileset
from game.towns.tiled.values import MapError, flag

_SMALLEST_REPEAT = 128


@dataclass(frozen=True)
class TiledMap:
    picture: Picture
    properties: dict[str, str]
    origin: tuple[int, int]  # Tiled's coordinates for the top left square: not 0, 0 on an infinite map


def read_map(path: Path, files: Files) -> TiledMap:
    return _Reader(path, files).read()


class _Reader:
    def __init__(self, path: Path, files: Files) -> None:
        self._path = path
        self._images = Images(files)
        self._plain = normalised(path, files, self._images)
        self._tmx = pytmx.TiledMap(invert_y=False, load_all=False)
        self._tmx.filename = ""
        self._tmx.parse_xml(self._plain.root)
        self._square = Vector2(self._tmx.tilewidth, self._tmx.tileheight)
        self._corner = self._square.elementwise() * Vector2(self._plain.bounds.topleft)
        self._flags = {gid: flags for uses in self._tmx.gidmap.values() for gid, flags in uses}
        self._tiles: dict[int, Tile] = {}
        self._cut: dict[int, tuple[Tileset, Surface]] = {}

    def read(self) -> TiledMap:
        parsed = {layer.id: layer for layer in self._tmx.layers}
        layers: list[TileLayer | ObjectLayer] = []
        for place, (source, style) in enumerate(self._plain.layers):
            if source.tag == "layer":
                layers.append(self._tile_layer(parsed[place].data, style))
            elif source.tag == "objectgroup":
                layers.append(self._object_layer(parsed[place], style))
            else:
                layers.append(ObjectLayer(style, self._image_layer(source, style)))
        tmx, plain = self._tmx, self._plain
        tile_size = (tmx.tilewidth, tmx.tileheight)
        picture = Picture(
            tmx.width, tmx.height, tile_size, self._tiles, layers, tmx.renderorder, plain.background
        )
        return TiledMap(picture, plain.properties, plain.bounds.topleft)

    def _tile_layer(self, rows: list[list[int]], style: Style) -> TileLayer:
        left, top = self._plain.bounds.topleft
        for y, row in enumerate(rows):
            for gid in sorted(set(row).difference(self._tiles, [0]), key=row.index):
                self._tile(gid, f"layer '{style.name}', square ({left + row.index(gid)}, {top + y})")
        return TileLayer(style, rows)

    def _object_layer(self, group: Any, style: Style) -> ObjectLayer:
        ordered = group if group.draworder == "index" else sorted(group, key=lambda each: each.y)
        return ObjectLayer(style, [self._object(each, style) for each in ordered])

    def _object(self, source: Any, style: Style) -> MapObject:
        box, tile, kind, name = FRect(0, 0, source.width, source.height), None, source.type, source.name
        box.normalize()
        if source.gid:
            tile = self._tile(source.gid, f"layer '{style.name}', object {source.id}")
            tileset, image = self._cut[self._tmx.tiledgidmap[source.gid]]
            size = Vector2(box.w or image.width, box.h or image.height)
            box = _drawn_box(
                tileset,
                image,
                FRect((-size.x * tileset.anchor[0], -size.y * tileset.anchor[1]), size),
                tile.turned,
            )
            kind = kind or tile.kind
        elif source.form == "text":
            name = source.text
            # The game letters labels itself.
            if kind.lower() != "label" and (written := lettering(source)):
                tile = Tile((written,), box)
        return MapObject(
            origin=(source.x + style.offset[0] - self._corner.x, source.y + style.offset[1] - self._corner.y),
            box=box,
            rotation=source.rotation % 360,
            form=source.form,
            corners=tuple((x - source.x, y - source.y) for x, y in getattr(source, "points", ())),
            tile=tile,
            visible=source.visible,
            opacity=min(max(source.opacity, 0), 1),
            kind=kind,
            name=name,
            id=source.id,
        )

    def _image_layer(self, source: Element, style: Style) -> list[MapObject]:
        element = source.find("image")
        if element is None or not has_picture(element):
            return []
        image = self._images.load(element, self._path)
        start = Vector2(style.offset) - self._corner
        town = (self._tmx.width * self._square.x, self._tmx.height * self._square.y)
        copies, places = [1, 1], [[start.x], [start.y]]
        for axis, name in enumerate(("repeatx", "repeaty")):
            if flag(source, name):
                copies[axis] = math.ceil(max(_SMALLEST_REPEAT, self._square[axis]) / image.size[axis])
                step = copies[axis] * image.size[axis]
                first = start[axis] % step - step
                places[axis] = [first + step * n for n in range(math.ceil((town[axis] - first) / step))]
        if copies != [1, 1]:
            image = _repeated(image, *copies)
        tile = Tile((image,), image.get_frect())
        return [MapObject((x, y), tile.box, form="image", tile=tile) for y in places[1] for x in places[0]]

    def _tile(self, gid: int, place: str) -> Tile:
        """The tile that pytmx numbers `gid`: it gives each way of flipping a tile a number of its own."""
        if gid not in self._tiles:
            number = self._tmx.tiledgidmap[gid]
            tileset, image = self._image(number, place)
            details = self._tmx.get_tile_properties_by_gid(self._first_use(number)) or {}
            frames = details.get("frames", [])
            images = [self._image(self._tmx.tiledgidmap[frame.gid], place)[1] for frame in frames] or [image]
            flags = self._flags[gid]
            size = self._square if tileset.fills_square else Vector2(image.size)
            self._tiles[gid] = Tile(
                frames=tuple(_flipped(each, flags) for each in images),
                box=_drawn_box(
                    tileset, image, FRect((0, self._square.y - size.y), size), flags.flipped_diagonally
                ),
                durations=tuple(frame.duration for frame in frames),
                kind=details.get("type", ""),
                turned=bool(flags.flipped_diagonally),
            )
        return self._tiles[gid]

    def _first_use(self, number: int) -> int:
        gid: int = self._tmx.map_gid(number)[0][0]
        return gid

    def _image(self, number: int, place: str) -> tuple[Tileset, Surface]:
        """The picture of the tile that the file numbers `number`."""
        if number not in self._cut:
            tileset = self._plain.tilesets.owner(number)
            image = self._plain.tilesets.loose_picture(tileset, number) if tileset else None
            sheet, part, _ = self._tmx.images[self._first_use(number)] or ("", (), None)
            if tileset and tileset.sheet and sheet == str(tileset.first_gid):
                # A copy, so that the town does not hold on to the whole sheet.
                image = image or tileset.sheet.subsurface(part).copy()
            if tileset is None or image is None:
                which = (
                    f"tile {number - tileset.first_gid} of tileset '{tileset.name}'" if tileset else "a tile"
                )
                raise MapError(
                    f"{place}: {which} does not exist. "
                    "Tiled marks it with a red cross: erase it, or put the tile back in its tileset."
                )
            self._cut[number] = tileset, image
        return self._cut[number]


def _drawn_box(tileset: Tileset, image: Surface, space: FRect, turned: bool) -> FRect:
    """Where Tiled draws a tile that is given `space`."""
    across, down = space.w / image.width, space.h / image.height
    if tileset.keeps_aspect:
        across = down = min(across, down)
    size = Vector2(image.width * across, image.height * down)
    centre = Vector2(space.centerx + tileset.offset[0] * across, space.centery + tileset.offset[1] * down)
    if turned:  # it keeps its bottom left corner
        size = size.yx
        centre += Vector2((space.h - space.w) / 2)
    return FRect(centre - size / 2, size)


def _flipped(image: Surface, flags: Any) -> Surface:
    if flags.flipped_diagonally:
        image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
    if flags.flipped_horizontally or flags.flipped_vertically:
        image = pygame.transform.flip(image, flags.flipped_horizontally, flags.flipped_vertically)
    return image


def _repeated(image: Surface, across: int, down: int) -> Surface:
    block = Surface((image.width * across, image.height * down), pygame.SRCALPHA, 32)
    block.fblits([(image, (x * image.width, y * image.height)) for y in range(down) for x in range(across)])
    return block
