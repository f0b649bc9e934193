"""The painting behind the title screen and its neighbours."""

import pygame
from pygame import Rect, Surface

from game.ui.kit import Canvas, cached, images, shapes
from game.ui.kit.palette import SOOT, faded
from game.ui.kit.shapes import Size


def paint_street(canvas: Canvas, dusk: bool = False) -> None:
    """At dusk it is dark enough to write on anywhere. Otherwise only its left side is."""
    canvas.surface.blit(_street(canvas.surface.size, dusk))


@cached
def _street(size: Size, dusk: bool) -> Surface:
    if dusk:
        surface = _street(size, False).copy()
        surface.blit(shapes.blank(size, faded(SOOT, 150)))
        return surface
    painting = pygame.image.load(images.ART / "title.jpg")
    part = Rect((0, 0), size).fit(painting.get_rect())
    part.y = round((painting.height - part.h) * 0.7)
    surface = Surface(size, depth=32)
    surface.blit(pygame.transform.smoothscale(painting.subsurface(part), size))
    surface.blit(shapes.gradient((size[0] // 2, size[1]), faded(SOOT, 120), faded(SOOT, 0), across=True))
    return surface
