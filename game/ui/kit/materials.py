"""Paper, wood, leather and enamel: the surfaces that panels and buttons are cut from."""

from typing import Literal

import pygame
from pygame import Rect, Surface

from game.ui.kit.cache import cached, stocked
from game.ui.kit.images import image
from game.ui.kit.palette import BRASS, FADED_INK, GOLD, SAND, SOOT, WHITE, Colour, faded, mix
from game.ui.kit.shapes import (
    Size,
    blank,
    frame_onto,
    gradient,
    repeat_onto,
    round_corners,
    rounded,
    shadow_onto,
    vignette,
)

Material = Literal["paper", "wood", "dark_wood", "felt", "leather"]

PANEL_RADIUS = 9
_PANEL_BLUR = 8.4


@stocked
def _tile(material: Material, side: int) -> Surface:
    tile = Surface((side, side), depth=32)
    tile.blit(pygame.transform.smoothscale(image(f"textures/{material}.jpg"), tile.size))
    return tile


def tile(material: Material, scale: float) -> Surface:
    return _tile(material, round(400 * scale))


def tile_onto(target: Surface, material: Material, scale: float) -> Surface:
    repeat_onto(target, tile(material, scale), target.get_rect())
    return target


@cached
def table_top(size: Size, material: Material, scale: float) -> Surface:
    """A whole window of one material under a lamp."""
    surface = tile_onto(Surface(size, depth=32), material, scale)
    surface.blit(vignette(size, SOOT, 190))
    return surface


@cached
def _bevel(size: Size, radius: int, width: int, rim: Colour | None, rim_width: int) -> Surface:
    surface = rounded(size, radius, rim, rim_width).copy() if rim else blank(size)
    inner = (size[0] - 2 * width, size[1] - 2 * width)
    if min(inner) > 2:
        edge = rounded(inner, radius - width, WHITE, width).copy()
        light = gradient(inner, (255, 240, 205, 130), (160, 130, 90, 30), faded(SOOT, 110))
        edge.blit(light, special_flags=pygame.BLEND_RGBA_MULT)
        surface.blit(edge, (width, width))
    surface.blit(rounded(size, radius, faded(SOOT, 235), width))
    return surface


def bevel(
    surface: Surface, radius: int, width: int, rim: Colour | None = None, rim_width: int = 0
) -> Surface:
    """Lights the top edge, shades the bottom one, outlines the shape and cuts its corners, in place."""
    # The light changes only from top to bottom, so one narrow frame serves every length.
    across = min(surface.width, 2 * max(radius, 2 * width, rim_width) + 3)
    frame_onto(surface, _bevel((across, surface.height), radius, width, rim, rim_width), surface.get_rect())
    return round_corners(surface, radius)


@cached
def stud(side: int) -> Surface:
    """A brass nail head or knob."""
    surface = gradient((side, side), mix(GOLD, WHITE, 0.4), BRASS, mix(BRASS, SOOT, 0.5))
    return bevel(surface, side // 2, max(1, side // 16))


@cached
def _trim(size: Size, material: Material, scale: float) -> Surface:
    """A panel's edge at its smallest, to be stretched: large panels then cost no more than small ones."""
    line, radius = max(1, round(scale)), round(PANEL_RADIUS * scale)
    surface = blank(size)
    scorch = (112, 66, 24) if material == "paper" else SOOT
    depth = min(round(20 * scale), min(size) // 4)
    for inset in range(depth):
        alpha = round(95 * (1 - inset / depth) ** 2.2)
        pygame.draw.rect(surface, faded(scorch, alpha), surface.get_rect().inflate(-2 * inset, -2 * inset), 1)
    if min(size) >= 64 * scale:
        inset = round(6 * scale)
        rule = {"paper": faded(FADED_INK, 110), "leather": faded(SAND, 80)}.get(material, faded(BRASS, 110))
        inner = (size[0] - 2 * inset, size[1] - 2 * inset)
        surface.blit(rounded(inner, radius // 2, rule, line), (inset, inset))
        nail = stud(round(7 * scale))
        for x in (inset + line, size[0] - inset - line):
            for y in (inset + line, size[1] - inset - line):
                surface.blit(nail, nail.get_rect(center=(x, y)))
    return bevel(surface, radius, line)


def panel_onto(target: Surface, rect: Rect, material: Material, scale: float, tint: Colour | None) -> None:
    """A framed sheet with its shadow, put together from small pieces so that no size is new."""
    radius, blur = min(round(PANEL_RADIUS * scale), min(rect.size) // 2), round(_PANEL_BLUR * scale)
    layers = (tile(material, scale), *([rounded((256, 256), 0, faded(tint, 84))] if tint else ()))
    shadow_onto(target, rect.move(blur // 4, blur // 2), radius, blur)
    edge = Rect(rect.x, rect.y + radius, radius, rect.h - 2 * radius)
    for layer in layers:
        for part in (rect.inflate(-2 * radius, 0), edge, edge.move_to(right=rect.right)):
            repeat_onto(target, layer, part, rect.topleft)
    for x in (0, rect.w - radius):
        for y in (0, rect.h - radius):
            target.blit(_corner(layers, radius, x, y), (rect.x + x, rect.y + y))
    side = 2 * round(34 * scale) + 1
    frame_onto(target, _trim((min(rect.w, side), min(rect.h, side)), material, scale), rect)


@cached
def _corner(layers: tuple[Surface, ...], radius: int, x: int, y: int) -> Surface:
    """The rounded corner that lies at `x`, `y` on a sheet."""
    piece = blank((radius, radius))
    for layer in layers:
        repeat_onto(piece, layer, piece.get_rect(), (-x, -y))
    disc = rounded((2 * radius, 2 * radius), radius, WHITE)
    piece.blit(disc, (-radius * bool(x), -radius * bool(y)), special_flags=pygame.BLEND_RGBA_MULT)
    return piece


@stocked
def _grain(scale: float) -> Surface:
    """The wood's figure alone, near white, to show through paint."""
    grey = pygame.transform.grayscale(tile("wood", scale))
    lift = max(0, 236 - pygame.transform.average_color(grey)[0])
    grey.blit(blank(grey.size, (lift, lift, lift)), special_flags=pygame.BLEND_RGB_ADD)
    return grey


@cached
def plate(size: Size, colour: Colour, radius: int, scale: float, rim: Colour | None = None) -> Surface:
    """A raised piece of painted wood with its shadow. The piece is centred in the result."""
    face, line, blur = blank(size, colour), max(1, round(scale)), max(2, round(4 * scale))
    repeat_onto(face, _grain(scale), face.get_rect(), blend=pygame.BLEND_RGB_MULT)
    sheen = gradient((min(size[0], 128), size[1]), (255, 232, 190, 46), faded(colour, 0), faded(SOOT, 64))
    repeat_onto(face, sheen, face.get_rect())
    surface, place = blank((size[0] + 4 * blur, size[1] + 4 * blur)), Rect((2 * blur, 2 * blur), size)
    shadow_onto(surface, place.move(blur // 4, blur // 2), radius, blur)
    surface.blit(bevel(face, radius, line, rim, line + round(1.6 * scale)), place)
    return surface


@cached
def plank(height: int, colour: Colour, scale: float) -> Surface:
    """One repeat of a plate's grain, from between its ends."""
    length = _grain(scale).width
    whole = plate((length + 2 * height, height), colour, 0, scale)
    return whole.subsurface(Rect(0, 0, length, height).move_to(center=whole.get_rect().center))


@cached
def well(size: Size, radius: int, scale: float, colour: Colour) -> Surface:
    """A hollow pressed into whatever lies beneath: a slot, a groove or a field."""
    surface = blank(size, colour)
    depth = max(1, min(size[1], round(6 * scale)))
    surface.blit(gradient((size[0], depth), faded(SOOT, 70), faded(SOOT, 0)))
    surface.blit(rounded(size, radius, faded(SOOT, 110), max(1, round(scale))))
    return round_corners(surface, radius)
