"""The window in a six-way shootout: what its frames cost, and what it uses while it waits."""

from collections.abc import Iterator
from time import perf_counter, process_time, sleep

import psutil
import pygame

from benchmarks.figure import Figure
from benchmarks.frames import FULL_HD, beside_blits
from benchmarks.six_way import six_way
from game.shootout.setup import HUMAN
from game.ui.app import FRAME_RATE, App

FRAMES = 9000
# As in real play, the threads that save and that talk to the bots get time between frames.
_BETWEEN_FRAMES = 0.002
_BLAST_FRAMES = 3 * FRAME_RATE


def memory() -> int:
    """The program's resident bytes, and those of the bots' worker that it does not share with it."""
    program = psutil.Process()
    return program.memory_info().rss + sum(child.memory_full_info().uss for child in program.children())


def _drag(frame: int) -> None:
    """The mouse holds the town and goes round in circles."""
    middle = pygame.Vector2(FULL_HD) / 2
    before, at = (middle + pygame.Vector2(0, 170).rotate(2 * step) for step in (frame - 1, frame))
    if not frame:
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=1))
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=at, rel=at - before))


def _fight(name: str, dragged: bool, seed: int) -> Iterator[Figure]:
    """Bots play at normal speed. Every frame counts, from the first of the game."""
    app = App(FULL_HD)
    app.start(scene := six_way("greenhorn", seed))
    every: list[float] = []
    busiest: list[float] = []
    last_scorch, blast_began = None, -_BLAST_FRAMES
    for frame in range(FRAMES):
        if dragged:
            _drag(frame)
        start = perf_counter()
        app.frame(1 / FRAME_RATE)
        every.append(perf_counter() - start)
        if (scorches := scene.director.scorches) and scorches[-1] != last_scorch:
            last_scorch, blast_began = scorches[-1], frame
        if frame - blast_began < _BLAST_FRAMES:
            busiest.append(every[-1])
        sleep(_BETWEEN_FRAMES)
    yield beside_blits(f"{name}, {len(every)} frames", every)
    yield beside_blits(f"{name}, {len(busiest)} of blast and dice", busiest)
    yield Figure("memory after that, the bots' worker included", memory() / 1e6, "MB", at_most=400)
    app.close()


def _waiting() -> Figure:
    app = App(FULL_HD)
    app.start(six_way(HUMAN))
    clock = pygame.Clock()

    def wait(seconds: int) -> float:
        began, used = perf_counter(), process_time()
        for _ in range(seconds * FRAME_RATE):
            app.frame(clock.tick(FRAME_RATE) / 1000)
        return (process_time() - used) / (perf_counter() - began)

    wait(2)
    share = wait(8)
    app.close()
    return Figure("share of a core while waiting for a player", 100 * share, "%", at_most=10)


def measure() -> Iterator[Figure]:
    yield from _fight("dragged", True, 1)
    yield from _fight("following play", False, 1)
    yield from _fight("another game, dragged", True, 7)
    yield _waiting()
