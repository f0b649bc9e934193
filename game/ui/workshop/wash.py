"""A colour, and perhaps a sign, on each square of a town."""

import pygame
from pygame import Rect, Surface

from game.shootout.board import Board, Square
from game.towns.overlay import SMALLEST_LETTERED, sign
from game.ui.kit.palette import Colour
from game.ui.town.view import TownView


class Wash:
    def __init__(self, board: Board, ground: Colour = (0, 0, 0, 0)) -> None:
        self._board = board
        self._colours = Surface((board.width, board.height), pygame.SRCALPHA, 32)
        self._colours.fill(ground)
        self._signs: dict[tuple[int, int], str] = {}
        self._drawn: tuple[Rect, int, Surface] | None = None

    def mark(self, square: Square, colour: Colour, text: str = "") -> None:
        place = self._board.xy(square)
        self._colours.set_at(place, colour)
        if text:
            self._signs[place] = text
        self._drawn = None

    def draw(self, surface: Surface, view: TownView) -> None:
        visible, scale = view.visible(), view.scale
        if self._drawn is None or self._drawn[1] != scale or not self._drawn[0].contains(visible):
            self._drawn = visible, scale, self._stretched(visible, scale)
        squares, _, picture = self._drawn
        surface.blit(picture, view.to_screen(*squares.topleft))

    def _stretched(self, squares: Rect, scale: int) -> Surface:
        picture = pygame.transform.scale_by(self._colours.subsurface(squares), scale)
        if scale >= SMALLEST_LETTERED:
            for y in range(squares.h):
                for x in range(squares.w):
                    if text := self._signs.get((squares.x + x, squares.y + y)):
                        letters = sign(text, scale)
                        left, top = (scale - letters.width) // 2, (scale - letters.height) // 2
                        picture.blit(letters, (x * scale + left, y * scale + top))
        return picture
