"""Draws things on the town, at places and sizes given in squares."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import log

import pygame
from pygame import FRect, Surface, Vector2

from game.shootout.board import Board, Square
from game.ui.kit import Canvas, cached, images, shapes
from game.ui.kit.palette import SOOT, Colour, faded, mix
from game.ui.town.view import TownView

# Sprites come in few sizes and angles, so that a zoom or a turn seldom has to make one afresh.
_ANGLE_STEP = 15
_SIZE_STEP = 1.08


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


class Lens:
    """Good for one frame, since it notes where the camera is."""

    def __init__(self, canvas: Canvas, view: TownView) -> None:
        self.canvas = canvas
        self.view = view
        self.bounds = FRect(*(length / canvas.scale for length in view.viewport))
        self._corner = Vector2(view.to_screen(0, 0)) / canvas.scale
        self._pixels = view.scale
        self._units = view.scale / canvas.scale

    def centre(self, square: Square) -> Vector2:
        return centre_of(self.view.board, square)

    def box(self, at: Vector2, squares: float = 1) -> FRect:
        """In design units."""
        side = squares * self._units
        return FRect(0, 0, side, side).move_to(center=self._corner + at * self._units)

    def sprite_box(self, at: Vector2, squares: float) -> FRect:
        return self.box(at, _sprite_side(squares * self._pixels) / self._pixels)

    def sprite(
        self, name: str, at: Vector2, squares: float, angle: float = 0, alpha: float = 1, shadow: bool = False
    ) -> None:
        if self.bounds.colliderect(box := self.box(at, 1.5 * squares)):
            turn = round(angle / _ANGLE_STEP) * _ANGLE_STEP % 360
            picture = _sprite(name, _sprite_side(squares * self._pixels), turn, shadow)
            self.canvas.place(picture, box, round(255 * alpha))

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
