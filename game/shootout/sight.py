"""Lines of fire: who sees whom, and what gives cover on the way.

A line joins two squares' centres. A wall blocks it by lying squarely across it; a wall whose corner
it only clips gives cover. The geometry is the same from either end, so sight is symmetric.
"""

from dataclasses import dataclass
from functools import lru_cache

from game.shootout.board import Board, Square, Terrain

Offset = tuple[int, int]

_WALL = Terrain.WALL.value
_WINDOW = Terrain.WINDOW.value
_LOW_COVER = Terrain.FENCE + Terrain.FURNITURE + Terrain.COUNTER_EW + Terrain.COUNTER_NS


@dataclass(frozen=True, slots=True)
class Line:
    """A clear line of fire. A figure on one of the `crossed` squares gives cover too."""

    crossed: tuple[Square, ...]
    tall_cover: bool
    low_cover: bool


@dataclass(frozen=True, slots=True)
class _Touch:
    """A square that a line touches, as an offset from the shooter."""

    offset: Offset
    blocks: bool
    crossed: bool
    gives_cover: bool
    # Its neighbours over the line: sight does not pass between two walls that touch.
    across: tuple[Offset, ...]


def trace(board: Board, origin: Square, target: Square) -> Line | None:
    """The line of fire from one square to another, or None if a wall is in the way."""
    rows = board.rows
    (x, y), (to_x, to_y) = board.xy(origin), board.xy(target)
    standing_in = rows[to_y][to_x]
    if _WALL in (standing_in, rows[y][x]):
        return None
    tall, low = standing_in == _WINDOW, standing_in in _LOW_COVER
    crossed = []
    for touch in _touches(to_x - x, to_y - y):
        dx, dy = touch.offset
        letter = rows[y + dy][x + dx]
        if letter == _WALL:
            if touch.blocks or any(rows[y + ay][x + ax] == _WALL for ax, ay in touch.across):
                return None
            tall = tall or touch.gives_cover
        elif touch.crossed and touch.gives_cover:
            tall, low = tall or letter == _WINDOW, low or letter in _LOW_COVER
            crossed.append(board.square(x + dx, y + dy))
    return Line(tuple(crossed), tall, low)


def visible_from(board: Board, origin: Square) -> tuple[Square, ...]:
    """Every square with a line of fire from this one. Only the lines that skim a wall need tracing."""
    width = board.width
    walls = [letter == _WALL for row in board.rows for letter in row] + [False] * width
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


@lru_cache(4096)
def _touches(to_x: int, to_y: int) -> tuple[_Touch, ...]:
    long, short = max(abs(to_x), abs(to_y)), min(abs(to_x), abs(to_y))
    xs, ys = range(min(0, to_x), max(0, to_x) + 1), range(min(0, to_y), max(0, to_y) + 1)

    def side(x: int, y: int) -> int:
        """Twice the square's signed distance from the line, in whole numbers."""
        return 2 * (x * to_y - y * to_x)

    def around(x: int, y: int) -> list[Offset]:
        return [(i, j) for i in (x - 1, x, x + 1) for j in (y - 1, y, y + 1) if i in xs and j in ys]

    spine = ((round(to_x * step / long), round(to_y * step / long)) for step in range(long + 1) if long)
    touches = []
    for x, y in dict.fromkeys(near for point in spine for near in around(*point)):
        off = abs(side(x, y))
        if off <= long + short and (x, y) not in ((0, 0), (to_x, to_y)):
            by_shooter = max(abs(x), abs(y)) <= 1
            by_target = max(abs(x - to_x), abs(y - to_y)) <= 1
            across = tuple(near for near in around(x, y) if side(*near) * side(x, y) < 0)
            touches.append(_Touch((x, y), off < long, off <= long, by_target or not by_shooter, across))
    return tuple(touches)
