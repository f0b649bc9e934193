"""Draws things on the town, at places and sizes given in squares."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import log
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from game.shootout.board import Board, Square
from game.ui.kit import Canvas, cached, images, shapes
from game.ui.kit.canvas import stamped
from game.ui.kit.palette import SOOT, Colour, faded, mix
from game.ui.town.view import TownView

# Sprites come in few sizes and angles, so that a zoom or a turn seldom has to make one afresh.
_ANGLE_STEP = 15
_SIZE_STEP = 1.08
ORIGIN = Vector2()


def centre_of(board: Board, square: Square) -> Vector2:
    return Vector2(board.xy(square)) + Vector2(0.5, 0.5)


@cached
def _sprite(name: str, side: int, angle: int, shadow: bool) -> Surface:
    picture = images.fitted(name, (side, side))
    if angle:
        picture = pygame.transform.rotozoom(picture, -angle, 1)
    if not shadow:
        return picture
    # Added after turning, so that the light always comes from the top left.
    drop = max(1, side // 28)
    surface = shapes.blank((picture.width + 2 * drop, picture.height + 2 * drop))
    surface.blit(shapes.tinted(picture, (0, 0, 0, 110)), (2 * drop, 2 * drop))
    surface.blit(picture, (drop, drop))
    return surface


@lru_cache(1)
def _reel(side: int) -> Surface:
    return shapes.blank((side, side))


@lru_cache(1)
def _film_frame(name: str, side: int) -> Surface:
    """Large and seen once, so each is scaled into the same surface: fresh memory is slow."""
    return pygame.transform.smoothscale(images.image(name), (side, side), _reel(side))


@cached
def _tile(size: shapes.Size, colour: Colour) -> Surface:
    """A wash with a firmer edge, which shows on sand and on boards alike."""
    radius = size[0] // 7
    surface = shapes.rounded(size, radius, colour).copy()
    edge = faded(mix(colour, SOOT, 0.25), min(255, colour[3] * 3 // 2))
    surface.blit(shapes.rounded(size, radius, edge, max(1, size[0] // 28)))
    return surface


@lru_cache(256)
def _sprite_side(pixels: float) -> int:
    return max(2, round(_SIZE_STEP ** round(log(pixels, _SIZE_STEP))))


# A picture, and where its top left corner lies, in pixels.
Piece = tuple[Surface, int, int]


class Zoom(NamedTuple):
    """Makes pieces that hold good wherever the camera goes, for as long as the zoom stays the same."""

    pixels: int  # To a square.
    scale: float
    text_scale: float

    def sprite(
        self, name: str, at: Vector2, squares: float, angle: float = 0, alpha: float = 1, shadow: bool = False
    ) -> Piece:
        turn = round(angle / _ANGLE_STEP) * _ANGLE_STEP % 360
        picture = _sprite(name, _sprite_side(squares * self.pixels), turn, shadow)
        return self._centred(shapes.see_through(picture, round(255 * alpha)), at)

    def stamp(self, paint: Callable[..., object], at: Vector2, squares: float, *details: Hashable) -> Piece:
        side = _sprite_side(squares * self.pixels)
        return self._centred(stamped(paint, (side, side), self.scale, self.text_scale, details), at)

    def _centred(self, picture: Surface, at: Vector2) -> Piece:
        x, y = at * self.pixels
        return picture, round(x - picture.width / 2), round(y - picture.height / 2)


class Lens:
    """Good for one frame, since it notes where the camera is."""

    def __init__(self, canvas: Canvas, view: TownView) -> None:
        self.canvas = canvas
        self.view = view
        self.bounds = FRect(*(length / canvas.scale for length in view.viewport))
        self.zoom = Zoom(view.scale, canvas.scale, canvas.text_scale)
        self._corner = Vector2(view.to_screen(0, 0))

    def centre(self, square: Square) -> Vector2:
        return centre_of(self.view.board, square)

    def box(self, at: Vector2, squares: float = 1) -> FRect:
        """In design units."""
        pixels, scale, _ = self.zoom
        side = squares * pixels / scale
        return FRect(0, 0, side, side).move_to(center=(self._corner + at * pixels) / scale)

    def lay(self, pieces: Iterable[Piece], at: Vector2 = ORIGIN) -> None:
        left, top = map(round, self._corner + at * self.zoom.pixels)
        self.canvas.surface.fblits([(picture, (left + x, top + y)) for picture, x, y in pieces])

    def sprite(
        self, name: str, at: Vector2, squares: float, angle: float = 0, alpha: float = 1, shadow: bool = False
    ) -> None:
        if self.bounds.colliderect(self.box(at, 1.5 * squares)):
            self.lay([self.zoom.sprite(name, at, squares, angle, alpha, shadow)])

    def film(self, name: str, at: Vector2, squares: float) -> None:
        self.canvas.place(_film_frame(name, _sprite_side(squares * self.zoom.pixels)), self.box(at))

    def disc(self, at: Vector2, squares: float, colour: Colour, width: float = 0) -> None:
        box = self.box(at, squares)
        self.canvas.rounded(box, colour, box.w, width)

    def ring(self, at: Vector2, squares: float, colour: Colour) -> None:
        self.disc(at, squares + 0.08, faded(SOOT, 190), 6.5)
        self.disc(at, squares, colour, 3.5)

    def line(
        self, points: Sequence[Vector2], colour: Colour, width: float = 2.5, dashed: bool = False
    ) -> None:
        pixels = [Vector2(self.view.to_screen(*point)) for point in points]
        pieces = list(pairwise(pixels))
        if dashed:
            step = self.canvas.px(13)
            pieces = [
                (a.move_towards(b, start), a.move_towards(b, start + step * 0.55))
                for a, b in pieces
                for start in range(0, round(a.distance_to(b)), step)
            ]
        for ink, extra in ((SOOT, 2), (colour, 0)):
            for a, b in pieces:
                pygame.draw.aaline(self.canvas.surface, ink, a, b, max(1, self.canvas.px(width + extra)))

    def shade(self, shades: dict[Square, Colour]) -> None:
        if not shades:
            return
        view, side = self.view, self.view.scale
        gap = max(1, side // 20) if side > 8 else 0
        size, seen = (side - 2 * gap, side - 2 * gap), view.visible()
        tiles = {colour: _tile(size, colour) for colour in set(shades.values())}
        left, top = view.to_screen(0, 0)
        width = view.board.width
        self.canvas.surface.fblits(
            (tiles[colour], (left + square % width * side + gap, top + square // width * side + gap))
            for square, colour in shades.items()
            if seen.collidepoint(square % width, square // width)
        )
