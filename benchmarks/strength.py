"""Each level of bot against the one below it, in duels, and a Marshal among Gunhands at a table of four."""

from collections.abc import Iterator

from benchmarks.bouts import contest, one_seat, results
from benchmarks.figure import Figure
from game.shootout.setup import HouseRule

SLOW = True
GAMES = 400
CROWDED_GAMES = 192
RUNGS = (("greenhorn", "random", 90), ("gunhand", "greenhorn", 70), ("marshal", "gunhand", 65))
# The goal is more than a Gunhand in the same seat would win.
CROWDS = (("a four-seat free-for-all", (), 25), ("two against two", (HouseRule.POSSES,), 50))


def measure() -> Iterator[Figure]:
    for player, rival, goal in RUNGS:
        yield from contest(player, rival, GAMES, goal)
    for name, house_rules, goal in CROWDS:
        played = one_seat("marshal", "gunhand", 4, CROWDED_GAMES, (), *house_rules)
        yield from results(f"marshal among gunhands wins {name}", played, goal)
