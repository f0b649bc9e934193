"""A town's picture as a cache of opaque chunks, painted a few at a time so that no frame waits."""

import math
import time
from dataclasses import dataclass

from pygame import Rect, Surface, transform

from game.towns.painter import Painter
from game.towns.picture import Picture
from game.towns.render import backed

_CHUNK_PIXELS = 256
_CHUNK_SQUARES = 16
_OVERVIEW_PIXELS = 1536
_KEPT_PIXELS = 12_000_000
_SMALLEST_ANIMATED = 12

Key = tuple[int, int]


@dataclass
class _Chunk:
    surface: Surface
    good_until: float


@dataclass(frozen=True)
class _StandIn:
    """Some squares at another scale, stretched to fill in until their chunk is painted."""

    surface: Surface
    squares: Rect
    scale: int

    def stretched(self, squares: Rect, scale: int) -> Surface:
        part = _pixels(squares.move(-self.squares.x, -self.squares.y), self.scale)
        return transform.scale(self.surface.subsurface(part), (squares.w * scale, squares.h * scale))


class Chunks:
    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self._painter = Painter(picture)
        self._town = Rect(0, 0, picture.width, picture.height)
        self._chunks: dict[Key, _Chunk] = {}
        self._scale = min(48, _OVERVIEW_PIXELS // max(self._town.size))
        self._overview = _StandIn(self._painted(self._town, 0).surface, self._town, self._scale)
        self._last_view = self._overview

    def rescale(self, scale: int, visible: Rect) -> None:
        """Changes scale. What was `visible` stands in meanwhile, being sharper than the overview."""
        if scale == self._scale:
            return
        keys = self._keys(visible)
        if self._scale > self._overview.scale and keys and all(key in self._chunks for key in keys):
            surface = Surface(_pixels(visible, self._scale).size, 0, 32)
            self.draw(surface, (-visible.x * self._scale, -visible.y * self._scale), visible)
            self._last_view = _StandIn(surface, visible, self._scale)
        self._scale, self._chunks = scale, {}

    def refresh(self, visible: Rect, now: float, seconds: float) -> bool:
        """Paints for about `seconds`: what is missing, then what has moved, then what a pan would reach.

        Returns whether anything visible changed.
        """
        deadline = time.perf_counter() + seconds
        keys = self._keys(visible)
        missing = [key for key in keys if key not in self._chunks]
        missing.sort(key=lambda key: math.dist(self._squares(key).center, visible.center))
        stale = [key for key in keys if key in self._chunks and self._chunks[key].good_until <= now]
        stale.sort(key=lambda key: self._chunks[key].good_until)
        around = self._keys(visible.inflate(2 * self._span, 2 * self._span))
        for key in missing + stale or [key for key in around if key not in self._chunks][:2]:
            self._chunks[key] = self._painted(self._squares(key), now)
            if time.perf_counter() > deadline:
                break
        if len(self._chunks) > max(2 * len(around), _KEPT_PIXELS // (self._span * self._scale) ** 2):
            for key in sorted(self._chunks.keys() - around)[:16]:
                del self._chunks[key]
        return bool(missing or stale)

    def draw(self, target: Surface, corner: tuple[int, int], visible: Rect) -> None:
        """Draws the `visible` squares of a town whose top left is at `corner`."""
        for key in self._keys(visible):
            squares = self._squares(key)
            if key in self._chunks:
                surface = self._chunks[key].surface
            else:
                squares = squares.clip(visible)
                stand_in = self._last_view if self._last_view.squares.contains(squares) else self._overview
                surface = stand_in.stretched(squares, self._scale)
            target.blit(surface, _pixels(squares, self._scale).move(corner))

    @property
    def _span(self) -> int:
        return min(max(1, _CHUNK_PIXELS // self._scale), _CHUNK_SQUARES)

    def _keys(self, squares: Rect) -> list[Key]:
        squares, span = squares.clip(self._town), self._span
        columns = range(squares.left // span, -(-squares.right // span))
        rows = range(squares.top // span, -(-squares.bottom // span))
        return [(x, y) for y in rows for x in columns] if squares else []

    def _squares(self, key: Key) -> Rect:
        span = self._span
        return Rect(key[0] * span, key[1] * span, span, span).clip(self._town)

    def _painted(self, squares: Rect, now: float) -> _Chunk:
        area = _pixels(squares, self._scale)
        surface = backed(self._picture, area.size)
        animated = self._scale >= _SMALLEST_ANIMATED
        changes = self._painter.paint(
            surface, area.topleft, (self._scale, self._scale), now if animated else 0
        )
        return _Chunk(surface, changes if animated else math.inf)


def _pixels(squares: Rect, scale: int) -> Rect:
    return Rect(squares.x * scale, squares.y * scale, squares.w * scale, squares.h * scale)
