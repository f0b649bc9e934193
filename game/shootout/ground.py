"""Questions about a board that no figure changes: distance, the cost of a step, reach and sight."""

from dataclasses import dataclass
from functools import cached_property, lru_cache, partial

from game.shootout.board import Board, Square, Terrain
from game.shootout.sight import trace, visible_from

# Straight steps come first, so that the first cheapest path found is also the one that looks direct.
DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))
HARD_STEP = 2
_WALL = Terrain.WALL.value
_SOLID = Terrain.WALL + Terrain.IMPASSABLE
_TWO_FENCES = Terrain.FENCE * 2
# What is hard to enter, by whether the step goes across the board and whether it goes up or down it.
_HARD = {
    (across, down): Terrain.WINDOW + Terrain.FENCE + Terrain.COUNTER_NS * across + Terrain.COUNTER_EW * down
    for across in (False, True)
    for down in (False, True)
}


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
        self._steps: tuple[dict[Square, tuple[tuple[Square, int], ...]], ...] = ({}, {})
        self.line = lru_cache(60_000)(partial(trace, board))
        self.reach = lru_cache(4096)(self._reach)
        self.in_sight = lru_cache(256)(partial(visible_from, board))

    def distance(self, a: Square, b: Square) -> int:
        """In squares, counting a diagonal as one."""
        width = self.width
        across, down = abs(a % width - b % width), abs(a // width - b // width)
        return across if across > down else down

    def step_cost(self, square: Square, dx: int, dy: int, mounted: bool = False) -> int | None:
        """What one step costs, or None if it cannot be taken. Costs never add up."""
        letters, width = self.board.letters, self.width
        onto = square + dy * width + dx
        if not (0 <= square % width + dx < width and 0 <= onto < len(letters)):
            return None
        letter = letters[onto]
        corners = letters[square + dx] + letters[onto - dx] if dx and dy else ""
        if letter in _SOLID or _WALL in corners or (mounted and letter == Terrain.WINDOW):
            return None
        hard = (
            letter in _HARD[dx != 0, dy != 0]
            or corners == _TWO_FENCES
            or (mounted and self.board.indoors(onto))
        )
        return HARD_STEP if hard else 1

    def steps(self, square: Square, mounted: bool = False) -> tuple[tuple[Square, int], ...]:
        """Each neighbour that can be stepped to, with its cost."""
        known = self._steps[mounted]
        if square not in known:
            known[square] = tuple(
                (square + dy * self.width + dx, cost)
                for dx, dy in DIRECTIONS
                if (cost := self.step_cost(square, dx, dy, mounted))
            )
        return known[square]

    def _reach(
        self, start: Square, score: int, mounted: bool = False, blocked: tuple[Square, ...] = ()
    ) -> Reach:
        costs = dict.fromkeys((start, *blocked), 0)
        came_from: dict[Square, Square] = {}
        rings: list[list[Square]] = [[] for _ in range(score + 1)]
        rings[0].append(start)
        known, beyond = self._steps[mounted], score + 1
        for spent in range(score):
            for square in rings[spent]:
                if costs[square] == spent:
                    for neighbour, cost in known.get(square) or self.steps(square, mounted):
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

    @cached_property
    def centre(self) -> Square:
        middle = self.board.square(self.width // 2, self.board.height // 2)
        return min(self.area, key=lambda square: self.distance(square, middle))


@lru_cache(4)
def ground_of(board: Board) -> Ground:
    """One Ground for each board, so that games on the same town share what it has worked out."""
    return Ground(board)
