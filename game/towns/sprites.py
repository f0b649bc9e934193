"""Scaling, turning and tinting one picture."""

import math
from itertools import pairwise

import pygame
from pygame import FRect, Rect, Surface, transform

from game.towns.picture import Style

# Each blend mode that pygame can do, with the colour that leaves what is beneath unchanged.
BLENDS = {
    "add": (pygame.BLEND_RGB_ADD, "black"),
    "lighten": (pygame.BLEND_RGB_MAX, "black"),
    "multiply": (pygame.BLEND_RGB_MULT, "white"),
    "darken": (pygame.BLEND_RGB_MIN, "white"),
}
_UNTINTED = (255, 255, 255)
_WIDEST_PIXEL = 640


def nearest(value: float) -> int:
    return min(max(math.floor(value + 0.5), -(2**29)), 2**29)


def blend_flags(style: Style) -> int:
    return BLENDS[style.blend][0] if style.blend in BLENDS else 0


def resized(image: Surface, size: tuple[int, int], blocky: bool = False) -> Surface:
    if image.size == size:
        return image
    times = math.ceil(size[0] / image.width), math.ceil(size[1] / image.height)
    if blocky and max(times) > 1:  # pixel art stays crisp
        image = transform.scale_by(image, times)
    return transform.smoothscale(image, size)


def rotated(image: Surface, degrees: float) -> Surface:
    if not degrees or not (image.width and image.height):
        return image
    if degrees % 90 == 0:
        return transform.rotate(image, -degrees)
    # rotozoom smears a picture's outermost pixels, so give it a clear border.
    padded = Surface((image.width + 4, image.height + 4), pygame.SRCALPHA, 32)
    padded.blit(image, (2, 2))
    return transform.rotozoom(padded, -degrees, 1)


def stretched_part(image: Surface, box: Rect, wanted: Rect) -> tuple[Surface, tuple[int, int]]:
    """As much of `image`, stretched over `box`, as covers `wanted`; and where that goes."""
    across, down = box.w / image.width, box.h / image.height
    seen = wanted.clip(box).move(-box.x, -box.y)
    part = Rect(seen.x / across, seen.y / down, seen.w / across + 1, seen.h / down + 1)
    part = part.inflate(4, 4).clip(image.get_rect())
    left, top = nearest(part.left * across), nearest(part.top * down)
    place = Rect(left, top, nearest(part.right * across) - left, nearest(part.bottom * down) - top)
    if max(across, down) > _WIDEST_PIXEL:  # one of its pixels is larger than a chunk
        place = seen
    return resized(image.subsurface(part), place.size), (box.x + place.x, box.y + place.y)


def styled(image: Surface, style: Style) -> Surface:
    if style.tint != _UNTINTED:
        # Tiled tints a half-clear pixel as if it lay on white.
        on_white, image = _flat(image, "white"), image.copy()
        image.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MIN)
        image.blit(on_white, special_flags=pygame.BLEND_RGB_MAX)
    if style.tint != _UNTINTED or style.opacity < 1:
        tint = Surface(image.size, pygame.SRCALPHA, 32)
        tint.fill((*style.tint, round(style.opacity * 255)))
        tint.blit(image, special_flags=pygame.BLEND_RGBA_MULT)
        image = tint
    return _flat(image, BLENDS[style.blend][1]) if style.blend in BLENDS else image


def _flat(image: Surface, ground: str) -> Surface:
    flat = Surface(image.size, 0, 32)
    flat.fill(ground)
    flat.blit(image)
    return flat


def cut_at_squares(image: Surface, box: FRect, square: tuple[int, int]) -> list[tuple[Surface, FRect]]:
    """The parts of a tile drawn at `box` that show, one to each square that it overlaps, with their boxes.

    Scaled whole, a tile that overhangs its square blurs across the square's edge and leaves a seam.
    """
    if image.size != box.size:
        return [(image, box)]
    xs, ys = (
        sorted({0, length, *range(round(-start) % step, length, step)})
        for start, length, step in zip(box.topleft, image.size, square, strict=True)
    )
    if len(xs) == len(ys) == 2:
        return [(image, box)]
    inked = image.get_bounding_rect()
    parts = [
        Rect(left, top, right - left, bottom - top)
        for left, right in pairwise(xs)
        for top, bottom in pairwise(ys)
    ]
    return [
        (image.subsurface(part), FRect(part).move(box.topleft)) for part in parts if part.colliderect(inked)
    ]
