"""Paper, wood, leather and enamel: the surfaces that panels and buttons are cut from."""

from typing import Literal

import pygame
from pygame import Rect, Surface

from game.ui.kit.cache import cached
from game.ui.kit.images import image
from game.ui.kit.palette import BRASS, FADED_INK, GOLD, SAND, SOOT, WHITE, Colour, faded, mix
from game.ui.kit.shapes import (
    Size,
    blank,
    gradient,
    round_corners,
    rounded,
    shadow_onto,
    stretch_onto,
    tinted,
    vignette,
)

Material = Literal["paper", "wood", "dark_wood", "felt", "leather"]

PANEL_RADIUS = 9
SHADOW = 12


@cached
def _tile(material: Material, side: int) -> Surface:
    return pygame.transform.smoothscale(image(f"textures/{material}.jpg"), (side, side))


def tile_onto(target: Surface, material: Material, scale: float) -> Surface:
    tile = _tile(material, round(400 * scale))
    for x in range(0, target.width, tile.width):
        for y in range(0, target.height, tile.height):
            target.blit(tile, (x, y))
    return target


@cached
def table_top(size: Size, material: Material, scale: float) -> Surface:
    """A whole window of one material under a lamp."""
    surface = tile_onto(Surface(size, depth=32), material, scale)
    surface.blit(vignette(size, SOOT, 190))
    return surface


def bevel(surface: Surface, radius: int, width: int) -> Surface:
    """Lights the top edge, shades the bottom one, outlines the shape and cuts its corners, in place."""
    inner = (surface.width - 2 * width, surface.height - 2 * width)
    if min(inner) > 2:
        edge = rounded(inner, radius - width, WHITE, width).copy()
        light = gradient(inner, (255, 240, 205, 130), (160, 130, 90, 30), faded(SOOT, 110))
        edge.blit(light, special_flags=pygame.BLEND_RGBA_MULT)
        surface.blit(edge, (width, width))
    surface.blit(rounded(surface.size, radius, faded(SOOT, 235), width))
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


def _with_shadow(face: Surface, radius: int, blur: int) -> Surface:
    surface = blank((face.width + 4 * blur, face.height + 4 * blur))
    place = Rect((2 * blur, 2 * blur), face.size)
    shadow_onto(surface, place.move(blur // 4, blur // 2), radius, blur)
    surface.blit(face, place)
    return surface


@cached
def panel(size: Size, material: Material, scale: float, tint: Colour | None = None) -> Surface:
    """A framed sheet with its shadow. The sheet is centred in the result."""
    face = tile_onto(blank(size), material, scale)
    if tint:
        face.blit(blank(size, faded(tint, 84)))
    side = 2 * round(34 * scale) + 1
    stretch_onto(face, _trim((min(size[0], side), min(size[1], side)), material, scale), face.get_rect())
    radius = round(PANEL_RADIUS * scale)
    return _with_shadow(round_corners(face, radius), radius, round(SHADOW * scale * 0.7))


@cached
def _grain(side: int) -> Surface:
    """The wood's figure alone, near white, to show through paint."""
    grey = pygame.transform.grayscale(_tile("wood", side))
    lift = max(0, 236 - pygame.transform.average_color(grey)[0])
    grey.blit(blank(grey.size, (lift, lift, lift)), special_flags=pygame.BLEND_RGB_ADD)
    return grey


@cached
def plate(size: Size, colour: Colour, radius: int, scale: float, rim: Colour | None = None) -> Surface:
    """A raised piece of painted wood with its shadow. The piece is centred in the result."""
    face, grain = blank(size), _grain(round(400 * scale))
    for x in range(0, size[0], grain.width):
        for y in range(0, size[1], grain.height):
            face.blit(grain, (x, y))
    face = tinted(face, colour)
    face.blit(gradient(size, (255, 232, 190, 46), faded(colour, 0), faded(SOOT, 64)))
    line = max(1, round(scale))
    if rim:
        face.blit(rounded(size, radius, rim, line + round(1.6 * scale)))
    return _with_shadow(bevel(face, radius, line), radius, max(2, round(4 * scale)))


@cached
def well(size: Size, radius: int, scale: float, colour: Colour) -> Surface:
    """A hollow pressed into whatever lies beneath: a slot, a groove or a field."""
    surface = blank(size, colour)
    depth = max(1, min(size[1], round(6 * scale)))
    surface.blit(gradient((size[0], depth), faded(SOOT, 70), faded(SOOT, 0)))
    surface.blit(rounded(size, radius, faded(SOOT, 110), max(1, round(scale))))
    return round_corners(surface, radius)
