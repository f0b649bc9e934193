"""The baked art, loaded once and scaled to the pixels it is shown at."""

from functools import cache

import imagesize
import pygame
from pygame import Rect, Surface

from game.folders import ASSETS
from game.ui.kit.cache import cached, stocked
from game.ui.kit.palette import BONE, BRASS, SEATS, SOOT, WHITE, Colour, faded
from game.ui.kit.shapes import Size, blank, gradient, round_corners, rounded, tinted

ART = ASSETS / "art"


def _load(name: str) -> Surface:
    loaded = pygame.image.load(ART / name)
    surface = blank(loaded.size)
    surface.blit(loaded)
    return surface


@stocked
def image(name: str) -> Surface:
    """A file of assets/art, such as "portraits/kid.png", in the pixel format that blits fastest."""
    return _load(name)


@stocked
def halved(name: str) -> Surface:
    """All that most uses need, in a quarter of the memory."""
    return pygame.transform.smoothscale_by(_load(name), 0.5)


@cache
def _outline(name: str) -> Rect:
    return Rect((0, 0), imagesize.get(ART / name))


def _source(name: str, scale: float) -> Surface:
    return halved(name) if scale <= 0.5 else image(name)


@cached
def fitted(name: str, size: Size) -> Surface:
    """The whole picture, as large as fits in `size`."""
    box = _outline(name).fit(Rect((0, 0), size))
    return pygame.transform.smoothscale(_source(name, box.w / _outline(name).w), box.size)


@cached
def cropped(name: str, size: Size, radius: int = 0, anchor: float = 0.5) -> Surface:
    """The picture filling `size`. `anchor` says which part to keep: 0 the top, 1 the bottom."""
    source = _source(name, max(size[0] / _outline(name).w, size[1] / _outline(name).h))
    part = Rect((0, 0), size).fit(source.get_rect())
    part.y = round((source.height - part.h) * anchor)
    return round_corners(pygame.transform.smoothscale(source.subsurface(part), size), radius)


@cached
def icon(name: str, side: int, colour: Colour = BONE) -> Surface:
    white = blank(image(f"icons/{name}.png").size, faded(WHITE, 0))
    # Transparent pixels must be white too, or scaling gives the icon a dark fringe.
    white.blit(image(f"icons/{name}.png"), special_flags=pygame.BLEND_RGBA_MAX)
    return tinted(pygame.transform.smoothscale(white, (side, side)), colour)


def _rim(surface: Surface, colour: Colour, width: int) -> Surface:
    side = surface.width
    surface.blit(rounded(surface.size, side, colour, width))
    surface.blit(rounded(surface.size, side, faded(SOOT, 220), max(1, width // 3)))
    return surface


@cached
def medallion(name: str, side: int, colour: Colour) -> Surface:
    """An icon on an enamel disc with a brass rim."""
    surface = blank((side, side), colour)
    surface.blit(gradient(surface.size, faded(WHITE, 60), faded(colour, 0), faded(SOOT, 90)))
    mark = icon(name, side - 2 * round(side * 0.19))
    surface.blit(mark, mark.get_rect(center=surface.get_rect().center))
    return _rim(round_corners(surface, side), BRASS, max(1, side // 12))


def emblem(seat: int, side: int) -> Surface:
    return medallion(SEATS[seat].emblem, side, SEATS[seat].colour)


@stocked
def cameo(portrait: str, side: int, rim: Colour = BRASS) -> Surface:
    """A gunslinger's face in a round frame."""
    face = cropped(f"portraits/{portrait}.png", (side, side), side, 0).copy()
    return _rim(face, rim, max(2, side // 13))
