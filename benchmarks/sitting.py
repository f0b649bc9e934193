"""An hour of bot games, one after another, for the memory that they use."""

from collections.abc import Iterator
from time import perf_counter, sleep

from benchmarks.figure import Figure
from benchmarks.frames import FULL_HD
from benchmarks.six_way import six_way
from benchmarks.window import memory
from game.ui.app import FRAME_RATE, App
from game.ui.front.title import Title
from game.ui.shootout.game import GameScene

SLOW = True
MINUTES = 60
LEVELS = ("gunhand", "marshal")


def measure() -> Iterator[Figure]:
    """Animation is at normal speed, and the clock is run on except while the table waits for a bot."""
    app, used, games, began = App(FULL_HD), [], 0, perf_counter()
    app.start(Title())
    for frame in range(MINUTES * 60 * FRAME_RATE):
        if not isinstance(app.scene, GameScene):
            app.home(six_way(LEVELS[games % len(LEVELS)], seed=games, rounds=6))
            games += 1
        app.frame(1 / FRAME_RATE)
        if isinstance(app.scene, GameScene) and not app.scene.director.busy:
            sleep(1 / FRAME_RATE)
        if frame % (10 * FRAME_RATE) == 0:
            used.append(memory() / 1e6)
    app.close()
    yield Figure(f"games in {MINUTES} minutes of play, run in {perf_counter() - began:.0f} s", games)
    for quarter in range(4):
        most = max(used[quarter * len(used) // 4 : (quarter + 1) * len(used) // 4])
        yield Figure(f"most memory in quarter {quarter + 1}", most, "MB", at_most=400)
