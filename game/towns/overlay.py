"""The rules drawn over a town: a colour and a sign for each kind of terrain."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface, draw

from game.shootout.board import Board, Terrain

TERRAIN_COLOURS = {
    Terrain.FLOOR: (250, 226, 150),
    Terrain.WALL: (190, 36, 30),
    Terrain.WINDOW: (70, 200, 240),
    Terrain.DOOR: (50, 190, 90),
    Terrain.GATE: (150, 214, 60),
    Terrain.FENCE: (246, 140, 24),
    Terrain.FURNITURE: (170, 90, 220),
    Terrain.COUNTER_EW: (236, 80, 170),
    Terrain.COUNTER_NS: (236, 80, 170),
    Terrain.IMPASSABLE: (30, 60, 190),
}
SMALLEST_LETTERED = 14


def terrain_alpha(terrain: Terrain) -> int:
    return 70 if terrain is Terrain.FLOOR else 150


def paint_terrain(surface: Surface, board: Board, corner: tuple[int, int], square: tuple[int, int]) -> None:
    """Marks every square of a board whose top left is at `corner`."""
    marks = {str(terrain): terrain_mark(terrain, square) for terrain in TERRAIN_COLOURS}
    for y, row in enumerate(board.rows):
        top = corner[1] + y * square[1]
        surface.fblits(
            [
                (marks[letter], (corner[0] + x * square[0], top))
                for x, letter in enumerate(row)
                if letter in marks
            ]
        )


@lru_cache(maxsize=64)
def terrain_mark(terrain: Terrain, size: tuple[int, int]) -> Surface:
    """Its colour, with the letter that `map check` prints."""
    mark = Surface(size, pygame.SRCALPHA, 32)
    colour = TERRAIN_COLOURS[terrain]
    mark.fill((*colour, terrain_alpha(terrain)))
    if min(size) >= SMALLEST_LETTERED:
        draw.rect(mark, (*colour, 120 if terrain is Terrain.FLOOR else 255), mark.get_rect(), 1)
        if terrain in (Terrain.COUNTER_EW, Terrain.COUNTER_NS):
            across = terrain is Terrain.COUNTER_EW
            bar = Rect((0, 0), size).scale_by(0.7 if across else 0.12, 0.12 if across else 0.7)
            mark.fill("white", bar)
        elif terrain is not Terrain.FLOOR:
            letter = sign(terrain, min(size))
            mark.blit(letter, letter.get_rect(center=mark.get_rect().center))
    return mark


@lru_cache(maxsize=256)
def sign(text: str, square: int) -> Surface:
    """A letter or number for a square of this size, white with a dark edge."""
    pygame.font.init()
    font = pygame.Font(None, round(square * 0.72))
    light, dark = font.render(text, True, "white"), font.render(text, True, (30, 18, 10))
    ink = light.get_bounding_rect()
    surface = Surface((ink.w + 2, ink.h + 2), pygame.SRCALPHA, 32)
    for place in ((0, 1), (2, 1), (1, 0), (1, 2), (2, 2)):
        surface.blit(dark, place, ink)
    surface.blit(light, (1, 1), ink)
    return surface
