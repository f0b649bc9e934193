"""A picture made from a board alone, for a saved game whose map is gone."""

import random
from functools import cache

import pygame
from pygame import FRect, Rect, Surface, draw

from game.shootout.board import Board, Terrain
from game.towns.picture import Picture, Style, Tile, TileLayer

_SIZE = 64
_SQUARE = Rect(0, 0, _SIZE, _SIZE)
_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
_INK = (54, 34, 22)
_SHADOW = (40, 22, 10, 70)
_WALLS = Terrain.WALL + Terrain.WINDOW + Terrain.DOOR
_FENCES = Terrain.FENCE + Terrain.GATE
# Each thing that joins its neighbours: what it joins, its thickness and its colour.
_BARS = {
    Terrain.WALL: (_WALLS, 58, (112, 72, 44)),
    Terrain.WINDOW: (_WALLS, 18, (136, 196, 196)),
    Terrain.DOOR: (_WALLS, 6, (222, 190, 132)),
    Terrain.FENCE: (_FENCES + _WALLS, 10, (150, 110, 68)),
    Terrain.GATE: (_FENCES + _WALLS, 4, (232, 214, 172)),
    Terrain.COUNTER_EW: ("", 30, (150, 78, 46)),
    Terrain.COUNTER_NS: ("", 30, (150, 78, 46)),
}


def plain_picture(board: Board) -> Picture:
    numbers: dict[Surface, int] = {}
    grounds = [[0] * board.width for _ in board.rows]
    things = [[0] * board.width for _ in board.rows]
    for y, row in enumerate(board.rows):
        for x, letter in enumerate(row):
            indoors = letter == Terrain.FLOOR or (
                letter != Terrain.GROUND and board.indoors(board.square(x, y))
            )
            under = letter if letter == Terrain.IMPASSABLE else Terrain.FLOOR if indoors else Terrain.GROUND
            grounds[y][x] = numbers.setdefault(_ground(under, (x * 7 + y * 13 + x * y) % 6), len(numbers) + 1)
            if letter in _BARS or letter == Terrain.FURNITURE:
                image = _thing(Terrain(letter), _joins(board, x, y))
                things[y][x] = numbers.setdefault(image, len(numbers) + 1)
    tiles = {number: Tile((image,), FRect(_SQUARE)) for image, number in numbers.items()}
    return Picture(
        board.width,
        board.height,
        _SQUARE.size,
        tiles,
        [TileLayer(Style(), grounds), TileLayer(Style(), things)],
    )


def _joins(board: Board, x: int, y: int) -> tuple[bool, ...]:
    letter = Terrain(board.rows[y][x])
    if letter in (Terrain.COUNTER_EW, Terrain.COUNTER_NS):
        return (letter is Terrain.COUNTER_NS, letter is Terrain.COUNTER_EW) * 2
    kin = _BARS[letter][0] if letter in _BARS else ""
    return tuple(board.contains(x + dx, y + dy) and board.rows[y + dy][x + dx] in kin for dx, dy in _SIDES)


@cache
def _ground(letter: str, variant: int) -> Surface:
    chance = random.Random(variant)
    surface = Surface(_SQUARE.size, pygame.SRCALPHA, 32)
    if letter == Terrain.FLOOR:
        for top in range(0, _SIZE, 16):
            shade = chance.randint(-6, 6)
            surface.fill((178 + shade, 134 + shade, 86 + shade), (0, top, _SIZE, 16))
            surface.fill((146, 104, 64), (0, top, _SIZE, 1))
            surface.fill((146, 104, 64), (chance.randrange(_SIZE), top, 1, 16))
    elif letter == Terrain.IMPASSABLE:
        surface.fill((74, 124, 128))
        for _ in range(3):
            surface.fill((112, 162, 160), (chance.randrange(44), chance.randrange(60), 18, 2))
    else:
        surface.fill((210, 178, 124))
        for _ in range(26):
            colour = chance.choice([(198, 164, 110), (220, 191, 140), (190, 156, 106)])
            draw.aacircle(
                surface, colour, (chance.randint(3, 60), chance.randint(3, 60)), chance.uniform(1, 2)
            )
        surface.fill((198, 165, 112), (0, 0, _SIZE, 1))
        surface.fill((198, 165, 112), (0, 0, 1, _SIZE))
    return surface


@cache
def _thing(terrain: Terrain, joins: tuple[bool, ...]) -> Surface:
    surface = Surface(_SQUARE.size, pygame.SRCALPHA, 32)
    if terrain is Terrain.FURNITURE:
        draw.circle(surface, _SHADOW, (36, 37), 22)
        for colour, radius in ((_INK, 22), ((150, 98, 54), 19), ((118, 74, 42), 13), ((166, 114, 66), 11)):
            draw.aacircle(surface, colour, _SQUARE.center, radius)
        return surface
    _, thickness, fill = _BARS[terrain]
    hub = Rect(0, 0, thickness, thickness).move_to(center=_SQUARE.center)
    arms = [
        hub.union(hub.move(dx * _SIZE, dy * _SIZE)) for (dx, dy), on in zip(_SIDES, joins, strict=True) if on
    ]
    parts = [hub, *arms]
    if terrain not in (Terrain.DOOR, Terrain.GATE):
        for part in parts:
            surface.fill(_SHADOW, part.inflate(4, 4).move(4, 5).clip(_SQUARE))
        for part in parts:
            surface.fill(_INK, part.inflate(5, 5).clip(_SQUARE))
    for part in parts:
        surface.fill(fill, part.clip(_SQUARE))
    if terrain is Terrain.FENCE:
        draw.rect(surface, _INK, hub.inflate(10, 10), border_radius=4)
        draw.rect(surface, (178, 138, 88), hub.inflate(4, 4), border_radius=3)
    return surface
