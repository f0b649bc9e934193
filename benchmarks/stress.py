"""Random input across every scene, and a long sitting of bot games. Any error ends the run."""

from collections.abc import Iterator
from time import perf_counter

from benchmarks.figure import Figure
from benchmarks.monkey import SIZES, Monkey
from benchmarks.six_way import six_way
from benchmarks.window import memory
from game.ui.app import FRAME_RATE, App
from game.ui.front.title import Title
from game.ui.shootout.results import Results

SLOW = True
INPUTS = 100_000
MINUTES = 60


def _random_input() -> Iterator[Figure]:
    app = App(SIZES[0])
    app.start(Title())
    monkey = Monkey(app, 1)
    monkey.run(INPUTS)
    app.close()
    yield Figure(f"scenes reached by {INPUTS:,} random inputs, with no error", len(monkey.seen))


def _long_sitting() -> Iterator[Figure]:
    """One game after another at normal animation speed, with every frame drawn and the clock run on."""
    app, used, games, began = App((1920, 1080)), [], 0, perf_counter()
    app.start(Title())
    for frame in range(MINUTES * 60 * FRAME_RATE):
        if isinstance(app.scene, Title | Results):
            app.home(six_way("gunhand", seed=games, rounds=6))
            games += 1
        app.frame(1 / FRAME_RATE)
        if frame % (60 * FRAME_RATE) == 0:
            used.append(memory() / 1e6)
    app.close()
    yield Figure(f"games in {MINUTES} minutes of play, run in {perf_counter() - began:.0f} s", games)
    for start in range(0, MINUTES, MINUTES // 4):
        most = max(used[start : start + MINUTES // 4])
        yield Figure(f"most memory in the quarter from minute {start}", most, "MB", at_most=400)


def measure() -> Iterator[Figure]:
    yield from _random_input()
    yield from _long_sitting()
