"""Whole pictures of a town."""

import math
from io import BytesIO
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.table import atomic
from game.table.errors import UserError
from game.towns.overlay import paint_terrain
from game.towns.painter import Painter
from game.towns.picture import Picture
from game.towns.town import Town

BARE_EARTH = (201, 168, 116)
MAX_PIXELS = 300_000_000


def render(town: Town, terrain: bool = False) -> Surface:
    """The map's layers at full size, on a clear ground, as Tiled exports them."""
    area = full_area(town.picture)
    if area.w * area.h > MAX_PIXELS:
        raise UserError(
            f"{town.path}: at full size this map is {area.w:,} by {area.h:,} pixels, and the limit for a "
            f"picture is {MAX_PIXELS // 10**6} million. Use smaller tiles or smaller layer offsets."
        )
    try:
        surface = Surface(area.size, pygame.SRCALPHA, 32)
    except (pygame.error, MemoryError) as error:
        raise UserError(
            f"{town.path}: there is too little memory for {area.w:,} by {area.h:,} pixels."
        ) from error
    Painter(town.picture).paint(surface, area.topleft, town.picture.tile_size)
    # A tileset may keep colours under its clear pixels, which a viewer that ignores alpha would show.
    pygame.mask.from_surface(surface, 0).to_surface(surface, setcolor=None, unsetcolor=(0, 0, 0, 0))
    if terrain:
        paint_terrain(surface, town.board, (-area.x, -area.y), town.picture.tile_size)
    return surface


def save_picture(surface: Surface, path: Path) -> None:
    png = BytesIO()
    pygame.image.save(surface, png, "png")
    try:
        atomic.write(path, png.getvalue())
    except OSError as error:
        raise UserError(f"{path}: the picture cannot be written: {error.strerror}.") from error


def full_area(picture: Picture) -> Rect:
    """The town's pixels, with the margins that Tiled adds to hold shifted layers."""
    xs, ys = zip((0, 0), *(layer.style.offset for layer in picture.layers), strict=True)
    left, top = math.floor(min(xs)), math.floor(min(ys))
    width, height = picture.width * picture.tile_size[0], picture.height * picture.tile_size[1]
    return Rect(left, top, width + math.ceil(max(xs)) - left, height + math.ceil(max(ys)) - top)


def backed(picture: Picture, size: tuple[int, int]) -> Surface:
    """An opaque surface of the colour that shows where the map has no tile."""
    *colour, alpha = picture.background or (*BARE_EARTH, 255)
    surface = Surface(size, 0, 32)
    surface.fill(pygame.Color(BARE_EARTH).lerp(colour, alpha / 255))
    return surface


def thumbnail(picture: Picture, size: tuple[int, int]) -> Surface:
    """The whole town, as large as fits inside `size`."""
    width, height = picture.width, picture.height
    fit = min(size[0] / width, size[1] / height)
    scale = math.ceil(fit) + 1
    surface = backed(picture, (width * scale, height * scale))
    Painter(picture).paint(surface, (0, 0), (scale, scale))
    return pygame.transform.smoothscale(surface, (max(1, round(width * fit)), max(1, round(height * fit))))
