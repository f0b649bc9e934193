"""The faces of a six-sided die, in any colour."""

from typing import Literal

import pygame
from pygame import Surface

from game.ui.kit.cache import cached, stocked
from game.ui.kit.materials import bevel
from game.ui.kit.palette import BONE, INK, SOOT, WHITE, Colour, faded, mix
from game.ui.kit.shapes import blank, gradient, rounded

DieShape = Literal["square", "round", "sharp"]

_CORNER = {"square": 0.2, "round": 0.5, "sharp": 0.04}
_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
_PIPS = {
    0: (),
    1: ((0, 0),),
    2: _CORNERS[2:],
    3: (*_CORNERS[2:], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


def die_face(
    value: int, side: int, colour: Colour = BONE, shape: DieShape = "square", angle: int = 0
) -> Surface:
    """A die `side` pixels across, showing 1 to 6, or 0 for one not yet rolled."""
    upright = _upright(value, side, colour, shape)
    return _turned(upright, angle) if angle else upright


@cached
def _turned(die: Surface, angle: int) -> Surface:
    return pygame.transform.rotozoom(die, angle, 1)


@stocked
def _upright(value: int, side: int, colour: Colour, shape: DieShape) -> Surface:
    large = side * 2
    surface = blank((large, large), colour)
    surface.blit(gradient(surface.size, faded(WHITE, 80), faded(colour, 0), faded(SOOT, 70)))
    pip = INK if pygame.Color(colour).grayscale().r > 140 else BONE
    across = round(large * (0.26 if value == 1 else 0.17 if shape == "round" else 0.19))
    spread = large * (0.2 if shape == "round" else 0.245)
    for x, y in _PIPS[value]:
        spot = pygame.Rect(0, 0, across, across)
        spot.center = (round(large / 2 + x * spread), round(large / 2 + y * spread))
        surface.blit(rounded(spot.size, across, mix(colour, WHITE, 0.45)), spot.move(0, across // 9))
        surface.blit(rounded(spot.size, across, pip), spot)
    bevel(surface, round(large * _CORNER[shape]), max(2, large // 28))
    return pygame.transform.smoothscale(surface, (side, side))
