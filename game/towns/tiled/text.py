"""Draws a text object. The typeface is the game's: the one the map names may not be installed."""

from typing import Any

import fontpkg
import pygame
from pygame import Surface

_LARGEST = 1024
_LONGEST = 1000
_ACROSS = {"center": (pygame.FONT_CENTER, 0.5), "right": (pygame.FONT_RIGHT, 1.0)}
_DOWN = {"center": 0.5, "bottom": 1.0}


def lettering(source: Any) -> Surface | None:
    """The picture of a pytmx text object, in the proportions of its box."""
    if min(source.width, source.height) < 1 or not source.text.strip():
        return None
    shrink = min(1, _LARGEST / max(source.width, source.height))
    box = Surface((max(1, source.width * shrink), max(1, source.height * shrink)), pygame.SRCALPHA, 32)
    pygame.font.init()
    font = pygame.Font(fontpkg.path("Literata"), int(min(max(source.pixelsize * shrink, 1), box.height)))
    font.align, across = _ACROSS.get(source.halign, (pygame.FONT_LEFT, 0.0))
    words = source.text[:_LONGEST].replace("\0", "")
    try:
        text = font.render(words, True, source.color, wraplength=box.width if source.wrap else 0)
    except pygame.error:  # nothing in it has any width
        return None
    down = _DOWN.get(source.valign, 0.0)
    box.blit(text, ((box.width - text.width) * across, (box.height - text.height) * down))
    return box
