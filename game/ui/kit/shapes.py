"""Anti-aliased shapes, gradients and shadows. Everything here is measured in pixels."""

import pygame
from pygame import Rect, Surface

from game.ui.kit.cache import cached
from game.ui.kit.palette import SOOT, WHITE, Colour, faded

Size = tuple[int, int]


def blank(size: Size, colour: Colour = (0, 0, 0, 0)) -> Surface:
    surface = Surface((max(size[0], 1), max(size[1], 1)), pygame.SRCALPHA)
    surface.fill(colour)
    return surface


def tinted(surface: Surface, colour: Colour) -> Surface:
    """A copy with every channel multiplied by the colour's."""
    copy = surface.copy()
    # Blitting is vectorised where a blended fill is not.
    copy.blit(blank(copy.size, colour), special_flags=pygame.BLEND_RGBA_MULT)
    return copy


@cached
def _disc(radius: int) -> Surface:
    large = blank((radius * 8, radius * 8), faded(WHITE, 0))
    pygame.draw.circle(large, WHITE, (radius * 4, radius * 4), radius * 4)
    return pygame.transform.smoothscale(large, (radius * 2, radius * 2))


def round_corners(surface: Surface, radius: int) -> Surface:
    """Cuts the corners of a surface with alpha, in place."""
    radius = min(radius, surface.width // 2, surface.height // 2)
    if radius > 0:
        for right in (0, 1):
            for low in (0, 1):
                place = (right * (surface.width - radius), low * (surface.height - radius))
                quarter = (right * radius, low * radius, radius, radius)
                surface.blit(_disc(radius), place, quarter, pygame.BLEND_RGBA_MULT)
    return surface


@cached
def rounded(size: Size, radius: int, colour: Colour, width: int = 0) -> Surface:
    """A rounded rectangle, or only its outline if `width` is given. A large radius makes a disc."""
    surface = round_corners(blank(size, colour), radius)
    if 0 < width * 2 < min(size):
        inner = (size[0] - 2 * width, size[1] - 2 * width)
        hole = round_corners(
            blank(inner, (0, 0, 0, surface.get_at(surface.get_rect().center).a)), radius - width
        )
        surface.blit(hole, (width, width), special_flags=pygame.BLEND_RGBA_SUB)
    return surface


def gradient(size: Size, *stops: Colour, across: bool = False) -> Surface:
    """Evenly spaced colours from top to bottom, or from left to right."""
    steps = size[0] if across else size[1]
    strip = blank((steps, 1) if across else (1, steps))
    colours = [pygame.Color(stop) for stop in stops]
    for step in range(steps):
        index, share = divmod(step * (len(stops) - 1) / steps, 1)
        strip.set_at(
            (step, 0) if across else (0, step), colours[int(index)].lerp(colours[int(index) + 1], share)
        )
    return pygame.transform.scale(strip, size)


def stretch_onto(target: Surface, frame: Surface, rect: Rect) -> None:
    """Draws a small frame round a larger rectangle, stretching the middle of each side."""
    left, top = frame.width // 2, frame.height // 2
    right, low = frame.width - left - 1, frame.height - top - 1
    columns = (
        (0, left, 0, left),
        (left, 1, left, rect.w - left - right),
        (left + 1, right, rect.w - right, right),
    )
    rows = ((0, top, 0, top), (top, 1, top, rect.h - top - low), (top + 1, low, rect.h - low, low))
    for from_x, from_w, x, w in columns:
        for from_y, from_h, y, h in rows:
            if w > 0 and h > 0:
                piece = pygame.transform.scale(frame.subsurface(from_x, from_y, from_w, from_h), (w, h))
                target.blit(piece, (rect.x + x, rect.y + y))


@cached
def _small_shadow(size: Size, radius: int, blur: int, colour: Colour) -> Surface:
    surface = blank((size[0] + 2 * blur, size[1] + 2 * blur), faded(colour, 0))
    surface.blit(rounded(size, radius, colour), (blur, blur), special_flags=pygame.BLEND_RGBA_MAX)
    for _ in range(2):
        surface = pygame.transform.box_blur(surface, max(1, blur // 2))
    return surface


def shadow_onto(target: Surface, rect: Rect, radius: int, blur: int, colour: Colour = (*SOOT, 150)) -> None:
    """A soft shadow or glow that reaches `blur` pixels beyond the rectangle."""
    side = 2 * (radius + blur) + 1
    small = _small_shadow((min(rect.w, side), min(rect.h, side)), radius, blur, colour)
    stretch_onto(target, small, rect.inflate(2 * blur, 2 * blur))


@cached
def shadow(size: Size, radius: int, blur: int, colour: Colour = (*SOOT, 150)) -> Surface:
    """The shadow of a rectangle of `size`, with a margin of `blur` all round."""
    surface = blank((size[0] + 2 * blur, size[1] + 2 * blur))
    shadow_onto(surface, Rect((blur, blur), size), radius, blur, colour)
    return surface


def vignette(size: Size, colour: Colour, strength: int) -> Surface:
    """Darkens toward the corners, away from a light a little up and to the left of centre."""
    small = blank((32, 18))
    for x in range(32):
        for y in range(18):
            distance = ((x - 14) / 18) ** 2 + ((y - 7) / 11) ** 2
            small.set_at((x, y), faded(colour, min(255, round(strength * distance / 1.8))))
    return pygame.transform.smoothscale(small, size)
