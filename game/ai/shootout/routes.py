"""How far it is on foot from anywhere to a goal."""

from functools import lru_cache

from game.shootout.board import Square
from game.shootout.ground import HARD_STEP, Ground

UNREACHABLE = 10_000


class Route(dict[Square, int]):
    """The cost of walking between a goal and each square. It spreads only as far as it is asked."""

    def __init__(self, ground: Ground, goal: Square, mounted: bool) -> None:
        self._steps, self._mounted = ground.steps, mounted
        self._rings: list[list[Square]] = [[goal], *([] for _ in range(HARD_STEP))]
        self._spent = 0

    def __missing__(self, wanted: Square) -> int:
        rings = self._rings
        while wanted not in self and any(rings):
            ring = rings[0]
            for square in ring:
                if square not in self:
                    self[square] = self._spent
                    for neighbour, cost in self._steps(square, self._mounted):
                        if neighbour not in self:
                            rings[cost].append(neighbour)
            rings[:] = [*rings[1:], []]
            self._spent += 1
        return self.get(wanted, UNREACHABLE)


@lru_cache(48)
def route_to(ground: Ground, goal: Square, mounted: bool = False) -> Route:
    return Route(ground, goal, mounted)
