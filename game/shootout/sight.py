"""Lines of fire: who sees whom, and what gives cover on the way.

A line joins two squares' centres. A wall blocks it by lying squarely across it; a wall whose corner
it only clips gives cover. The geometry is the same from either end, so sight is symmetric.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from game.shootout.board import Board, Square, Terrain

Offset = tuple[int, int]
# A square that a line touches: how far forward, sideways and off the line, and whether it can give cover.
Touch = tuple[int, int, int, bool]

# Longer lines come in too many shapes to keep, and most of them soon meet a wall.
_KEPT_LENGTH = 24
_WALL = Terrain.WALL.value
_WINDOW = Terrain.WINDOW.value
_LOW_COVER = Terrain.FENCE + Terrain.FURNITURE + Terrain.COUNTER_EW + Terrain.COUNTER_NS


@dataclass(frozen=True, slots=True)
class Line:
    """A clear line of fire. A figure on one of the `crossed` squares gives cover too."""

    crossed: tuple[Square, ...]
    tall_cover: bool
    low_cover: bool


def trace(board: Board, origin: Square, target: Square) -> Line | None:
    """The line of fire from one square to another, or None if a wall is in the way."""
    letters, width = board.letters, board.width
    standing_in = letters[target]
    if standing_in == _WALL or letters[origin] == _WALL:
        return None
    # The line goes `long` squares one way and `short` squares the other.
    dx, dy = target % width - origin % width, target // width - origin // width
    long, along = (dx, 1) if dx >= 0 else (-dx, -1)
    short, aside = (dy, width) if dy >= 0 else (-dy, -width)
    if short > long:
        long, along, short, aside = short, aside, long, along
    tall, low = standing_in == _WINDOW, standing_in in _LOW_COVER
    crossed = []
    touches = _kept_touches(long, short) if long <= _KEPT_LENGTH else _touches(long, short)
    for forward, sideways, off, gives_cover in touches:
        square = origin + forward * along + sideways * aside
        letter = letters[square]
        if letter == _WALL:
            if off < long:
                return None
            # Sight does not pass between two walls that touch.
            for i, j in _over_the_line(long, short, forward, sideways):
                if letters[origin + i * along + j * aside] == _WALL:
                    return None
            tall = tall or gives_cover
        elif gives_cover and off <= long:
            tall, low = tall or letter == _WINDOW, low or letter in _LOW_COVER
            crossed.append(square)
    return Line(tuple(crossed), tall, low)


def visible_from(board: Board, origin: Square) -> tuple[Square, ...]:
    """Every square with a line of fire from this one. Only the lines that skim a wall need tracing."""
    width = board.width
    walls = [letter == _WALL for letter in board.letters] + [False] * width
    x, y = board.xy(origin)

    def sees(target: Square) -> bool:
        dx, dy = target % width - x, target // width - y
        long, short, along, aside = (dx, dy, 1, width) if abs(dx) >= abs(dy) else (dy, dx, width, 1)
        if long < 0:
            long, along = -long, -along
        elif not long:
            return not walls[origin]
        skims = False
        for step in range(long + 1):
            # At this step the line runs between `square` and the one aside from it.
            square = origin + along * step + aside * (short * step // long)
            if walls[square] or walls[square + aside]:
                past_middle = 2 * (short * step % long) - long
                if past_middle and walls[square + aside if past_middle > 0 else square]:
                    return False
                skims = True
        return not skims or trace(board, origin, target) is not None

    return tuple(filter(sees, range(width * board.height)))


def _touches(long: int, short: int) -> Iterator[Touch]:
    """The squares between a line's ends, in order. One is crossed if it is at most `long` off the line."""
    forward = sideways = 0
    while True:
        # The line leaves this square by its far edge (below zero), its side (above zero) or their corner.
        exit_by = (2 * forward + 1) * short - (2 * sideways + 1) * long
        if exit_by == 0 and long:
            yield _touch(long, short, forward, sideways + 1)
        if exit_by <= 0:
            forward += 1
        else:
            sideways += 1
        if forward >= long and sideways == short:
            return
        yield _touch(long, short, forward, sideways)


def _touch(long: int, short: int, forward: int, sideways: int) -> Touch:
    by_shooter = forward <= 1 and sideways <= 1
    gives_cover = not by_shooter or (long - forward <= 1 and short - sideways <= 1)
    return forward, sideways, 2 * abs(forward * short - sideways * long), gives_cover


@cache
def _kept_touches(long: int, short: int) -> tuple[Touch, ...]:
    return tuple(_touches(long, short))


@lru_cache(16_384)
def _over_the_line(long: int, short: int, forward: int, sideways: int) -> tuple[Offset, ...]:
    """A square's neighbours on the other side of the line."""
    side = forward * short - sideways * long
    return tuple(
        (i, j)
        for i in range(max(0, forward - 1), min(long, forward + 1) + 1)
        for j in range(max(0, sideways - 1), min(short, sideways + 1) + 1)
        if (i * short - j * long) * side < 0
    )
