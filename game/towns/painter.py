"""Paints any part of a Picture at any scale, as Tiled does."""

import math
import time
from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import replace
from functools import partial
from weakref import WeakKeyDictionary

import pygame
from pygame import FRect, Rect, Surface, transform

from game.towns.picture import MapObject, ObjectLayer, Picture, Style, Tile, TileLayer
from game.towns.sprites import blend_flags, cut_at_squares, nearest, resized, rotated, stretched_part, styled

# Anything drawn larger than this is scaled a piece at a time, and not kept.
_LARGEST_SPRITE = 640
_KEPT_PIXELS = 8_000_000
_LARGEST_TURNED = 2048
_PIXEL_ART = 32
_OVERHANG_SQUARES = 4

_Placed = tuple[Surface, int, int]  # a tile's sprite, and its offset from its square


class Painter:
    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self._layers: list[_Grid | _Scatter] = []
        for layer in picture.layers:
            if layer.style.visible and layer.style.opacity:
                self._layers.append(_arranged(picture, layer))
        self._sprites: dict[Hashable, Surface] = {}
        self._still: dict[_Grid, dict[int, _Placed]] = defaultdict(dict)
        self._parts: dict[Hashable, list[tuple[Surface, FRect]]] = {}
        self._kept = 0
        self._deadline = math.inf
        self._turned: WeakKeyDictionary[Tile, dict[Hashable, Surface]] = WeakKeyDictionary()
        self._square = (0, 0)
        self._zoom = (1.0, 1.0)
        self._now = 0.0
        self._next_change = math.inf

    def paint(
        self,
        target: Surface,
        corner: tuple[int, int],
        square: tuple[int, int],
        now: float = 0,
        deadline: float = math.inf,
    ) -> float:
        """Paints the part whose top left is `corner`, when a square is `square` pixels.

        Returns when an animation next changes that part, in milliseconds like `now`.
        Raises TimeoutError if scaling tiles takes it past `deadline`, on the perf_counter clock.
        The tiles are kept, so the next try gets further.
        """
        if self._kept > _KEPT_PIXELS:
            deadline = math.inf
        if square != self._square or self._kept > _KEPT_PIXELS:
            self._sprites, self._still, self._kept, self._square = {}, defaultdict(dict), 0, square
            self._zoom = (square[0] / self._picture.tile_size[0], square[1] / self._picture.tile_size[1])
        self._now, self._next_change, self._deadline = now, math.inf, deadline
        area = Rect(corner, target.size)
        for layer in self._layers:
            if isinstance(layer, _Grid):
                self._paint_grid(target, area, layer)
            else:
                across, down = self._zoom
                near = FRect(area.x / across, area.y / down, area.w / across, area.h / down)
                for index in near.inflate(2 / across, 2 / down).collidelistall(layer.bounds):
                    self._paint_object(target, area, layer.objects[index], layer.style)
        return self._next_change

    def _paint_grid(self, target: Surface, area: Rect, grid: "_Grid") -> None:
        (across, down), style = self._square, grid.layer.style
        reach = self._scaled(grid.reach.move(style.offset))
        columns = _touching(area.left - reach.right, area.right - reach.left, across, self._picture.width)
        rows = _touching(area.top - reach.bottom, area.bottom - reach.top, down, self._picture.height)
        lefts = [x * across - area.x for x in columns]
        still, blend = self._still[grid], blend_flags(style)
        sideways = -1 if self._picture.render_order.startswith("left") else 1
        for y in reversed(rows) if self._picture.render_order.endswith("up") else rows:
            strip, top = grid.layer.rows[y][columns.start : columns.stop], y * down - area.y
            if any(strip):
                blits = [
                    (sprite[0], (left + sprite[1], top + sprite[2]))
                    for left, gid in zip(lefts, strip, strict=True)
                    if gid and (sprite := still.get(gid) or self._grid_sprite(grid, gid))
                ]
                target.fblits(blits[::sideways], blend)

    def _grid_sprite(self, grid: "_Grid", gid: int) -> _Placed:
        tile, style = self._picture.tiles[gid], grid.layer.style
        image = self._frame(tile)
        key = (image, tuple(tile.box), style)
        if key not in self._parts:
            self._parts[key] = [
                (part, box.move(style.offset))
                for part, box in cut_at_squares(image, tile.box, self._picture.tile_size)
            ]
        parts = [(part, self._scaled(box)) for part, box in self._parts[key]]
        whole = parts[0][1].unionall([box for _, box in parts]) if parts else Rect()
        if key not in self._sprites:
            if len(parts) == 1:
                sprite = resized(parts[0][0], whole.size, self._blocky)
            else:
                sprite = Surface(whole.size, pygame.SRCALPHA, 32)
                sprite.fblits(
                    [
                        (resized(part, box.size, self._blocky), box.move(-whole.x, -whole.y))
                        for part, box in parts
                    ]
                )
            self._keep(key, styled(sprite, style))
        placed = self._sprites[key], whole.x, whole.y
        if not tile.durations:
            self._still[grid][gid] = placed
        return placed

    def _paint_object(self, target: Surface, area: Rect, thing: MapObject, style: Style) -> None:
        assert thing.tile
        if thing.opacity < 1:
            style = replace(style, opacity=style.opacity * thing.opacity)
        box = self._scaled(thing.bounds()).move(-area.x, -area.y)
        size = box.size
        if thing.rotation:
            size = (nearest(thing.box.w * max(self._zoom)), nearest(thing.box.h * max(self._zoom)))
        if max(box.size) <= _LARGEST_SPRITE and max(size) <= 2 * _LARGEST_SPRITE:
            sprite = self._object_sprite(thing.tile, size, thing.rotation, style)
            target.blit(sprite, sprite.get_rect(center=box.center), special_flags=blend_flags(style))
        elif box.colliderect(target.get_rect()):
            piece, place = stretched_part(self._whole(thing, thing.tile), box, target.get_rect())
            target.blit(styled(piece, style), place, special_flags=blend_flags(style))

    def _scaled(self, box: FRect) -> Rect:
        """Rounds edges, not sizes, so that neighbours meet with no seam."""
        across, down = self._zoom
        left, top = nearest(box.left * across), nearest(box.top * down)
        return Rect(left, top, nearest(box.right * across) - left, nearest(box.bottom * down) - top)

    def _frame(self, tile: Tile) -> Surface:
        frame, ends = tile.frame_at(self._now)
        self._next_change = min(self._next_change, ends)
        return tile.frames[frame]

    def _object_sprite(self, tile: Tile, size: tuple[int, int], rotation: float, style: Style) -> Surface:
        image = self._frame(tile)
        key = (image, size, rotation, style.tint, style.opacity, style.blend)
        if key not in self._sprites:
            sprite = rotated(resized(image, size, self._blocky), rotation)
            if rotation and self._zoom[0] != self._zoom[1]:
                sprite = transform.smoothscale_by(sprite, [zoom / max(self._zoom) for zoom in self._zoom])
            self._keep(key, styled(sprite, style))
        return self._sprites[key]

    def _keep(self, key: Hashable, sprite: Surface) -> None:
        self._sprites[key] = sprite
        self._kept += sprite.width * sprite.height
        if time.perf_counter() > self._deadline:
            raise TimeoutError

    @property
    def _blocky(self) -> bool:
        return max(self._picture.tile_size) <= _PIXEL_ART < max(self._square)

    def _whole(self, thing: MapObject, tile: Tile) -> Surface:
        """A large object's picture, turned but at about its own resolution."""
        image = self._frame(tile)
        if not thing.rotation:
            return image
        turned, key = self._turned.setdefault(tile, {}), (image, thing.box.size, thing.rotation)
        if key not in turned:
            shrink = min(1, _LARGEST_TURNED / max(thing.box.size))
            size = (math.ceil(thing.box.w * shrink), math.ceil(thing.box.h * shrink))
            turned.clear()
            turned[key] = rotated(resized(image, size), thing.rotation)
        return turned[key]


class _Grid:
    """A tile layer, and the box that holds any of its tiles when drawn at the first square."""

    def __init__(self, layer: TileLayer, reach: FRect) -> None:
        self.layer, self.reach = layer, reach


class _Scatter:
    """The objects of a layer that can be seen, and their bounds."""

    def __init__(self, style: Style, objects: Iterable[MapObject]) -> None:
        self.style = style
        self.objects = [thing for thing in objects if thing.tile and thing.visible]
        self.bounds = [thing.bounds() for thing in self.objects]


def _arranged(picture: Picture, layer: TileLayer | ObjectLayer) -> _Grid | _Scatter:
    if isinstance(layer, ObjectLayer):
        return _Scatter(layer.style, layer.objects)
    width, height = picture.tile_size
    used = set().union(*layer.rows) - {0}
    reach = FRect(0, 0, width, height).unionall([picture.tiles[gid].box for gid in used])
    if used and reach.w <= _OVERHANG_SQUARES * width and reach.h <= _OVERHANG_SQUARES * height:
        return _Grid(layer, reach)
    # Tiles far larger than their squares are quicker to find, and to scale, as objects.
    left, top = layer.style.offset
    in_order = partial(sorted, key=lambda pair: pair[0])
    return _Scatter(
        layer.style,
        (
            MapObject((left + x * width, top + y * height), picture.tiles[gid].box, tile=picture.tiles[gid])
            for y, row in in_order(enumerate(layer.rows), reverse=picture.render_order.endswith("up"))
            if any(row)
            for x, gid in in_order(enumerate(row), reverse=picture.render_order.startswith("left"))
            if gid
        ),
    )


def _touching(low: int, high: int, step: int, count: int) -> range:
    first = min(max(0, low // step + 1), count)
    return range(first, max(first, min(count, -(-high // step))))
