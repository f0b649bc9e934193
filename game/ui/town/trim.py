"""What the screen adds to a map's own picture: the edge of the board, and the names of places."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.towns.terrain import Label
from game.ui.kit.palette import BONE, INK, WALNUT
from game.ui.kit.text import font

_EDGE = 6
_LIT_EDGE = (132, 92, 54)
_BRASS = (190, 148, 82)
_SHADOW = (96, 78, 60, 44, 30, 18, 9, 4)
_SMALLEST_LABELLED = 12
_LONGEST_LABEL = 48
_LAST_LATIN = "\u017f"


def draw_edge(surface: Surface, town: Rect) -> None:
    """A walnut rim, lit from the top left, and its shadow on the table."""
    seen, rim = surface.get_clip(), town.inflate(2 * _EDGE, 2 * _EDGE)
    for step, alpha in enumerate(_SHADOW):
        below = Rect(rim.left + 4 + step, rim.bottom + step, rim.w - 4, 1)
        beside = Rect(rim.right + step, rim.top + 4 + step, 1, rim.h - 3)
        for strip in (below.clip(seen), beside.clip(seen)):
            shade = Surface(strip.size, pygame.SRCALPHA, 32)
            shade.fill((12, 6, 2, alpha))
            surface.blit(shade, strip)
    bands = [
        (rim, _EDGE, WALNUT, WALNUT),
        (rim, 1, _LIT_EDGE, INK),
        (town.inflate(4, 4), 1, _BRASS, _BRASS),
    ]
    for box, thickness, lit, shaded in bands:
        for colour, side in (
            (shaded, Rect(box.left, box.bottom - thickness, box.w, thickness)),
            (shaded, Rect(box.right - thickness, box.top, thickness, box.h)),
            (lit, Rect(box.left, box.top, box.w, thickness)),
            (lit, Rect(box.left, box.top, thickness, box.h)),
        ):
            surface.fill(colour, side.clip(seen))


class Labels:
    def __init__(self, labels: Sequence[Label]) -> None:
        self._labels = labels

    def draw(self, surface: Surface, corner: tuple[int, int], scale: int) -> None:
        if scale < _SMALLEST_LABELLED:
            return
        # Few sizes, so that a zoom seldom has to letter them again.
        size = min(max(11, scale // 7 * 2 + 6), 32)
        near = surface.get_clip().inflate(size * 24, size * 2)
        for label in self._labels:
            centre = (corner[0] + label.x * scale, corner[1] + label.y * scale)
            if near.collidepoint(centre):
                sign = _sign(label.text[:_LONGEST_LABEL], size)
                surface.blit(sign, sign.get_rect(center=centre))


@lru_cache(maxsize=512)
def _sign(text: str, size: int) -> Surface:
    letters = font("display" if max(text) <= _LAST_LATIN else "body", size).render(
        f" {text.upper()} ".replace("\0", ""), True, BONE
    )
    sign = Surface((letters.width + size // 2, letters.height + 2), pygame.SRCALPHA, 32)
    pygame.draw.rect(sign, (*INK, 170), sign.get_rect(), border_radius=size // 3)
    sign.blit(letters, letters.get_rect(center=sign.get_rect().center))
    sign.set_alpha(225)
    return sign
