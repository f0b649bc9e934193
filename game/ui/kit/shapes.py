"""Anti-aliased shapes, gradients and shadows. Everything here is measured in pixels."""

import pygame
from pygame import Rect, Surface

from game.ui.kit.cache import cached
from game.ui.kit.palette import SOOT, WHITE, Colour, faded

Size = tuple[int, int]

SHADOW = faded(SOOT, 150)
_SIDE = 192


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


def see_through(surface: Surface, alpha: int) -> Surface:
    return surface if alpha >= 255 else tinted(surface, faded(WHITE, max(0, alpha)))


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


def repeat_onto(
    target: Surface, tile: Surface, rect: Rect, origin: tuple[int, int] = (0, 0), blend: int = 0
) -> None:
    """Fills a rectangle with tiles, laid so that one would have its top left corner at `origin`."""
    before = target.get_clip()
    if seen := rect.clip(before):
        xs = range(seen.x - (seen.x - origin[0]) % tile.width, seen.right, tile.width)
        ys = range(seen.y - (seen.y - origin[1]) % tile.height, seen.bottom, tile.height)
        target.set_clip(seen)
        target.fblits([(tile, (x, y)) for x in xs for y in ys], blend)
        target.set_clip(before)


@cached
def _side(frame: Surface, x: int, y: int, width: int, height: int) -> Surface:
    """A line of a frame's pixels, drawn out to a length worth tiling."""
    size = (_SIDE, height) if width == 1 else (width, _SIDE)
    return pygame.transform.scale(frame.subsurface(x, y, width, height), size)


def _thirds(frame: int, start: int, length: int) -> tuple[tuple[int, int, int, int], ...]:
    """Along one axis: where each end and the middle lie in a frame, and where they go."""
    near, far = frame // 2, frame - frame // 2 - 1
    if frame == length:
        return ((0, frame, start, frame),)
    return (
        (0, near, start, near),
        (near, 1, start + near, length - near - far),
        (near + 1, far, start + length - far, far),
    )


def frame_onto(target: Surface, frame: Surface, rect: Rect, hollow: bool = True) -> None:
    """Draws a small frame round a larger rectangle, stretching the middle of each side."""
    seen = target.get_clip()
    for from_x, from_w, x, w in _thirds(frame.width, rect.x, rect.w):
        for from_y, from_h, y, h in _thirds(frame.height, rect.y, rect.h):
            if not seen.colliderect(x, y, w, h):
                continue
            if (w, h) == (from_w, from_h):
                target.blit(frame, (x, y), (from_x, from_y, w, h))
            elif w == from_w or h == from_h:
                repeat_onto(target, _side(frame, from_x, from_y, from_w, from_h), Rect(x, y, w, h), (x, y))
            elif not hollow:
                target.fill(frame.get_at((from_x, from_y)), (x, y, w, h))


@cached
def _small_shadow(size: Size, radius: int, blur: int, colour: Colour) -> Surface:
    surface = blank((size[0] + 2 * blur, size[1] + 2 * blur), faded(colour, 0))
    surface.blit(rounded(size, radius, colour), (blur, blur), special_flags=pygame.BLEND_RGBA_MAX)
    for _ in range(2):
        surface = pygame.transform.box_blur(surface, max(1, blur // 2))
    return surface


def _shadow_frame(size: Size, radius: int, blur: int, colour: Colour) -> Surface:
    side = 2 * (radius + blur) + 1
    return _small_shadow((min(size[0], side), min(size[1], side)), radius, blur, colour)


def shadow_onto(target: Surface, rect: Rect, radius: int, blur: int) -> None:
    """As much of a shadow as can show round the thing that casts it."""
    frame_onto(target, _shadow_frame(rect.size, radius, blur, SHADOW), rect.inflate(2 * blur, 2 * blur))


@cached
def shadow(size: Size, radius: int, blur: int, colour: Colour = SHADOW) -> Surface:
    """The shadow or glow of a rectangle of `size`, with a margin of `blur` all round."""
    surface = blank((size[0] + 2 * blur, size[1] + 2 * blur))
    frame_onto(surface, _shadow_frame(size, radius, blur, colour), surface.get_rect(), hollow=False)
    return surface


def vignette(size: Size, colour: Colour, strength: int) -> Surface:
    """Darkens toward the corners, away from a light a little up and to the left of centre."""
    small = blank((32, 18))
    for x in range(32):
        for y in range(18):
            distance = ((x - 14) / 18) ** 2 + ((y - 7) / 11) ** 2
            small.set_at((x, y), faded(colour, min(255, round(strength * distance / 1.8))))
    return pygame.transform.smoothscale(small, size)
