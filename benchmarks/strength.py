"""Each level of bot against the one below it."""

from collections.abc import Iterator

from benchmarks.bouts import contest
from benchmarks.figure import Figure

SLOW = True
GAMES = 400
RUNGS = (("greenhorn", "random", 90), ("gunhand", "greenhorn", 70), ("marshal", "gunhand", 65))


def measure() -> Iterator[Figure]:
    for player, rival, goal in RUNGS:
        yield from contest(player, rival, GAMES, goal)
