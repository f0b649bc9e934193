"""Questions about a board that no figure changes: distance, the cost of a step, reach and sight."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial

from game.shootout.board import Board, Square, Terrain
from game.shootout.sight import Offset, trace, visible_from

# Straight steps come first, so that the first cheapest path found is also the one that looks direct.
DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))
HARD_STEP = 2
# Where each step leads, and what it costs.
Steps = tuple[tuple[int, int], ...]
_WALL = Terrain.WALL.value
_SOLID = Terrain.WALL + Terrain.IMPASSABLE
_EASY = Terrain.FLOOR + Terrain.DOOR + Terrain.GATE + Terrain.FURNITURE
_TWO_FENCES = Terrain.FENCE * 2
# What is hard to enter, by whether the step goes across the board and whether it goes up or down it.
_HARD = {
    (across, down): Terrain.WINDOW + Terrain.FENCE + Terrain.COUNTER_NS * across + Terrain.COUNTER_EW * down
    for across in (False, True)
    for down in (False, True)
}


@lru_cache(4096)
def _step_costs(surroundings: str) -> dict[Offset, int]:
    """The steps from the middle of three rows of three squares. Costs never add up."""
    costs = {}
    for dx, dy in DIRECTIONS:
        onto = surroundings[4 + dx + 3 * dy]
        corners = surroundings[4 + dx] + surroundings[4 + 3 * dy] if dx and dy else ""
        if onto not in _SOLID and _WALL not in corners:
            costs[dx, dy] = HARD_STEP if onto in _HARD[dx != 0, dy != 0] or corners == _TWO_FENCES else 1
    return costs


@lru_cache(4096)
def _exits(surroundings: str, width: int) -> Steps:
    """The same steps, each as what it adds to the number of a square."""
    return tuple((dx + dy * width, cost) for (dx, dy), cost in _step_costs(surroundings).items())


@dataclass(frozen=True, slots=True)
class Reach:
    """The cheapest way to each square within some score. Shared between callers: do not change it."""

    costs: dict[Square, int]
    came_from: dict[Square, Square]

    def path(self, square: Square) -> tuple[Square, ...]:
        """From the start to `square`, both included."""
        path = [square]
        while square in self.came_from:
            path.append(square := self.came_from[square])
        return tuple(reversed(path))


class Ground:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.width = board.width
        # What a step in each direction adds to the number of a square.
        self.offsets = frozenset(dx + dy * board.width for dx, dy in DIRECTIONS)
        self._exits = [cache(partial(self._exits_of, mounted)) for mounted in (False, True)]
        self.steps = cache(self._steps)
        self.line = lru_cache(20_000)(partial(trace, board))
        self.reach = lru_cache(4096)(self._reach)
        self.in_sight = lru_cache(256)(partial(visible_from, board))

    def distance(self, a: Square, b: Square) -> int:
        """In squares, counting a diagonal as one."""
        width = self.width
        across, down = abs(a % width - b % width), abs(a // width - b // width)
        return across if across > down else down

    def no_nearer(self, squares: list[Square], other: Square, distance: int) -> list[Square]:
        """Those of the squares that are at least so far from the other."""
        width = self.width
        y, x = divmod(other, width)
        return [at for at in squares if abs(at % width - x) >= distance or abs(at // width - y) >= distance]

    def step_cost(self, square: Square, dx: int, dy: int, mounted: bool = False) -> int | None:
        """What one step costs, or None if it cannot be taken."""
        return _step_costs(self._surroundings(square, mounted)).get((dx, dy))

    def _steps(self, square: Square, mounted: bool = False) -> Steps:
        """Each neighbour that can be stepped to, with its cost."""
        return tuple([(square + offset, cost) for offset, cost in self._exits[mounted](square)])

    def _exits_of(self, mounted: bool, square: Square) -> Steps:
        return _exits(self._surroundings(square, mounted), self.width)

    def _surroundings(self, square: Square, mounted: bool) -> str:
        rows = self._riding if mounted else self._walking
        y, x = divmod(square, self.width)
        return rows[y][x : x + 3] + rows[y + 1][x : x + 3] + rows[y + 2][x : x + 3]

    @cached_property
    def _walking(self) -> list[str]:
        return self._bordered(self.board.letters)

    @cached_property
    def _riding(self) -> list[str]:
        """A horse does not fit in a window, and finds each square indoors as hard as a walker finds one."""
        letters = list(self.board.letters.replace(Terrain.WINDOW, Terrain.IMPASSABLE))
        unchanged = _SOLID + Terrain.FENCE
        for square, letter in enumerate(letters):
            if letter not in unchanged and self.board.indoors(square):
                letters[square] = Terrain.WINDOW
        return self._bordered("".join(letters))

    def _bordered(self, letters: str) -> list[str]:
        """The rows inside an impassable border. Easy terrain is made alike, so that surroundings repeat."""
        letters = letters.translate(str.maketrans(_EASY, Terrain.GROUND * len(_EASY)))
        width, edge = self.width, Terrain.IMPASSABLE
        rows = [letters[first : first + width] for first in range(0, len(letters), width)]
        return [edge + row + edge for row in (edge * width, *rows, edge * width)]

    def _reach(
        self, start: Square, score: int, mounted: bool = False, blocked: tuple[Square, ...] = ()
    ) -> Reach:
        costs = dict.fromkeys((start, *blocked), 0)
        came_from: dict[Square, Square] = {}
        rings: list[list[Square]] = [[] for _ in range(score + 1)]
        rings[0].append(start)
        exits, beyond = self._exits[mounted], score + 1
        for spent in range(score):
            for square in rings[spent]:
                if costs[square] == spent:
                    for offset, cost in exits(square):
                        neighbour = square + offset
                        if (total := spent + cost) < costs.get(neighbour, beyond):
                            costs[neighbour] = total
                            came_from[neighbour] = square
                            rings[total].append(neighbour)
        for square in blocked:
            del costs[square]
        return Reach(costs, came_from)

    def around(self, square: Square, distance: int) -> list[Square]:
        x, y = self.board.xy(square)
        xs = range(max(0, x - distance), min(self.width, x + distance + 1))
        ys = range(max(0, y - distance), min(self.board.height, y + distance + 1))
        return [j * self.width + i for j in ys for i in xs]

    @cached_property
    def areas(self) -> tuple[tuple[Square, ...], ...]:
        """The groups of squares connected on foot, largest first."""
        letters = self.board.letters
        unseen = {square for square, letter in enumerate(letters) if letter not in _SOLID}
        areas = []
        for first in range(len(letters)):
            if first in unseen:
                unseen.remove(first)
                area = [first]
                for square in area:
                    for dx, dy in DIRECTIONS:
                        neighbour = square + dy * self.width + dx
                        if neighbour in unseen and self.step_cost(square, dx, dy):
                            unseen.remove(neighbour)
                            area.append(neighbour)
                areas.append(tuple(sorted(area)))
        return tuple(sorted(areas, key=len, reverse=True))

    @property
    def area(self) -> tuple[Square, ...]:
        """Where starts, respawns and tokens go, so that nobody is out of reach."""
        return self.areas[0] if self.areas else ()

    def area_without(self, squares: Iterable[Square]) -> list[Square]:
        left = list(self.area)
        for square in squares:
            at = bisect_left(left, square)
            if left[at : at + 1] == [square]:
                del left[at]
        return left

    @cached_property
    def centre(self) -> Square:
        middle = self.board.square(self.width // 2, self.board.height // 2)
        return min(self.area, key=lambda square: self.distance(square, middle))


@lru_cache(4)
def ground_of(board: Board) -> Ground:
    """One Ground for each board, so that games on the same town share what it has worked out."""
    return Ground(board)
