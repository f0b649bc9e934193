"""A town's picture as a cache of opaque chunks, painted a few at a time so that no frame waits."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from pygame import Rect, Surface, transform

from game.towns.painter import Painter
from game.towns.picture import Picture
from game.towns.render import backed

_CHUNK_PIXELS = 256
# A square costs about as much to paint whatever its size, so small ones make smaller chunks.
_CHUNK_SQUARES = 12
_OVERVIEW_PIXELS = 1536
_KEPT_PIXELS = 4_000_000
_SMALLEST_ANIMATED = 12

Key = tuple[int, int]
_Stretch = Callable[[Surface, tuple[int, int]], Surface]


@dataclass(frozen=True)
class _Chunk:
    surface: Surface
    squares: Rect
    good_until: float = math.inf

    def part(self, squares: Rect) -> Surface:
        scale = self.surface.width // self.squares.w
        return self.surface.subsurface(_pixels(squares.move(-self.squares.x, -self.squares.y), scale))


@dataclass(frozen=True)
class _Level:
    """The chunks painted so far at one scale."""

    scale: int
    span: int  # squares to a chunk's side
    chunks: dict[Key, _Chunk] = field(default_factory=dict)

    def keys(self, squares: Rect) -> list[Key]:
        columns = range(squares.left // self.span, -(-squares.right // self.span))
        rows = range(squares.top // self.span, -(-squares.bottom // self.span))
        return [(x, y) for y in rows for x in columns] if squares else []

    def is_painted(self, key: Key) -> bool:
        return key in self.chunks and self.chunks[key].good_until > -math.inf

    def squares(self, key: Key) -> Rect:
        return Rect(key[0] * self.span, key[1] * self.span, self.span, self.span)


class Chunks:
    """Until a chunk is painted, the last sharp level or else an overview of the town is stretched over it."""

    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self._painter = Painter(picture)
        self._town = Rect(0, 0, picture.width, picture.height)
        self._overview_scale = min(48, _OVERVIEW_PIXELS // max(self._town.size))
        self._overview = self._painted(self._town, self._overview_scale, 0, math.inf)
        self._level = self._last_sharp = _Level(1, _CHUNK_PIXELS)

    def forget(self) -> None:
        self._painter = Painter(self._picture)
        self._level = self._last_sharp = _Level(self._level.scale, self._level.span)

    def rescale(self, scale: int) -> None:
        if scale != self._level.scale:
            span = max(1, _CHUNK_PIXELS // scale)
            self._level = _Level(scale, span if self._from_overview(scale) else min(span, _CHUNK_SQUARES))

    def refresh(self, visible: Rect, now: float, seconds: float) -> bool:
        """Paints for about `seconds`: what is missing, then what has moved, then what a pan would reach.

        Returns whether anything visible was out of date.
        """
        deadline = time.perf_counter() + seconds
        level, chunks = self._level, self._level.chunks
        keys = level.keys(visible)
        missing = [key for key in keys if key not in chunks]
        missing.sort(key=lambda key: math.dist(level.squares(key).center, visible.center))
        stale = [key for key in keys if key in chunks and chunks[key].good_until <= now]
        stale.sort(key=lambda key: chunks[key].good_until)
        around = level.keys(visible.inflate(2 * level.span, 2 * level.span).clip(self._town))
        with suppress(TimeoutError):
            for key in missing + stale or [key for key in around if key not in chunks][:4]:
                squares = level.squares(key).clip(self._town)
                hurried = key in missing and seconds < math.inf
                chunks[key] = self._draft(squares) if hurried else self._chunk(squares, now, deadline)
                if time.perf_counter() > deadline:
                    break
        if len(chunks) > max(2 * len(around), _KEPT_PIXELS // (level.span * level.scale) ** 2):
            for key in sorted(chunks.keys() - around)[:16]:
                del chunks[key]
        if level.scale > self._overview_scale and all(map(level.is_painted, keys)):
            self._last_sharp = level
        return bool(missing or stale)

    def draw(self, target: Surface, corner: tuple[int, int], visible: Rect) -> None:
        """Draws the `visible` squares of a town whose top left is at `corner`."""
        level = self._level
        keys = level.keys(visible)
        if not any(key in level.chunks for key in keys):
            self._stand_in(target, corner, visible)
            return
        (left, top), side = corner, level.span * level.scale
        for key in keys:
            if chunk := level.chunks.get(key):
                target.blit(chunk.surface, (left + key[0] * side, top + key[1] * side))
            else:
                self._stand_in(target, corner, level.squares(key).clip(visible))

    def shrunk(self, size: tuple[int, int]) -> Surface:
        return transform.smoothscale(self._overview.surface, size)

    def _stand_in(
        self, target: Surface, corner: tuple[int, int], squares: Rect, stretch: _Stretch = transform.scale
    ) -> None:
        sharp, scale = self._last_sharp, self._level.scale
        could_cover = squares.w * squares.h <= len(sharp.chunks) * sharp.span**2
        keys = sharp.keys(squares) if could_cover and scale > self._overview_scale else []
        chunks = [sharp.chunks[key] for key in keys if key in sharp.chunks]
        for chunk in chunks if chunks and len(chunks) == len(keys) else [self._overview]:
            part = chunk.squares.clip(squares)
            place = _pixels(part, scale).move(corner)
            target.blit(stretch(chunk.part(part), place.size), place)

    def _draft(self, squares: Rect) -> _Chunk:
        """Stretched once and smoothly. At a small scale, that is as good as painting it."""
        area = _pixels(squares, self._level.scale)
        surface = Surface(area.size, depth=32)
        self._stand_in(surface, (-area.x, -area.y), squares, transform.smoothscale)
        return _Chunk(surface, squares, math.inf if self._from_overview(self._level.scale) else -math.inf)

    def _from_overview(self, scale: int) -> bool:
        return scale <= self._overview_scale < _SMALLEST_ANIMATED

    def _chunk(self, squares: Rect, now: float, deadline: float) -> _Chunk:
        scale = self._level.scale
        return (
            self._draft(squares)
            if self._from_overview(scale)
            else self._painted(squares, scale, now, deadline)
        )

    def _painted(self, squares: Rect, scale: int, now: float, deadline: float) -> _Chunk:
        area, animated = _pixels(squares, scale), scale >= _SMALLEST_ANIMATED
        surface = backed(self._picture, area.size)
        changes = self._painter.paint(surface, area.topleft, (scale, scale), now if animated else 0, deadline)
        return _Chunk(surface, squares, changes if animated else math.inf)


def _pixels(squares: Rect, scale: int) -> Rect:
    return Rect(squares.x * scale, squares.y * scale, squares.w * scale, squares.h * scale)
