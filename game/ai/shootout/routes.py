"""How far it is on foot from anywhere to a goal."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache, partial

from game.shootout.board import Square
from game.shootout.ground import Ground, Steps
from game.shootout.procedures.move import MOSEY

UNREACHABLE = 10_000
# Beyond the first distance, being seen does little harm. A covert route keeps within the second.
WATCHED, PROWL = 17, 30


class Route(dict[Square, int]):
    """The cost of walking between a goal and each square. It spreads only as far as it is asked."""

    def __init__(self, goal: Square, steps: Callable[[Square], Steps]) -> None:
        self._steps = steps
        self._rings = defaultdict(list, {0: [goal]})
        self._spent = 0

    def __missing__(self, wanted: Square) -> int:
        rings, spent = self._rings, self._spent
        while wanted not in self and rings:
            for square in rings.pop(spent, ()):
                if square not in self:
                    self[square] = spent
                    for neighbour, cost in self._steps(square):
                        if neighbour not in self:
                            rings[spent + cost].append(neighbour)
            self._spent = spent = spent + 1
        return self.get(wanted, UNREACHABLE)


@lru_cache(48)
def route_to(ground: Ground, goal: Square, mounted: bool = False) -> Route:
    return Route(goal, lambda square: ground.steps(square, mounted))


def unwatched(ground: Ground, square: Square, watcher: Square) -> bool:
    return ground.distance(square, watcher) > WATCHED or not ground.line(watcher, square)


@lru_cache(48)
def covert_route(ground: Ground, goal: Square, watcher: Square) -> Route:
    """The way by unwatched squares. Reactions come only as a move ends, so a Mosey may cross the others."""
    return Route(goal, partial(_covert_steps, ground, watcher))


@lru_cache(8192)
def _covert_steps(ground: Ground, watcher: Square, square: Square) -> Steps:
    if ground.distance(square, watcher) > PROWL:
        return ()
    steps = ground.steps(square, False)
    if not all(unwatched(ground, to, watcher) for to, _ in steps):
        steps = tuple(ground.reach(square, MOSEY, False, (watcher,)).costs.items())
    return tuple([(to, cost) for to, cost in steps if cost and unwatched(ground, to, watcher)])
