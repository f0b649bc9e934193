"""Random input across every scene. Any error ends the run."""

from collections.abc import Iterator

from benchmarks.figure import Figure
from benchmarks.monkey import SIZES, Monkey
from game.ui.app import App
from game.ui.front.title import Title

SLOW = True
INPUTS = 100_000


def measure() -> Iterator[Figure]:
    app = App(SIZES[0])
    app.start(Title())
    monkey = Monkey(app, 1)
    monkey.run(INPUTS)
    app.close()
    yield Figure(f"scenes reached by {INPUTS:,} random inputs, with no error", len(monkey.seen))
