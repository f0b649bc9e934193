"""Whether a bot's own choice of build does as well as the ready-made ones, against a bot of its own level."""

from collections.abc import Iterator

from benchmarks.bouts import one_seat, results
from benchmarks.figure import Figure

SLOW = True
# The level, the seats, and the games.
TRIALS = (("greenhorn", 2, 1200), ("gunhand", 2, 720), ("gunhand", 4, 288), ("marshal", 2, 192))


def measure() -> Iterator[Figure]:
    for level, seats, games in TRIALS:
        played = one_seat(level, level, seats, games, own_build=True)
        yield from results(f"{level}'s own build wins with {seats} seats", played, 100 / seats)
