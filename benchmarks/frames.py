"""What a frame costs at 1080p, as a multiple of two full-window blits timed in the same run."""

from collections.abc import Sequence
from statistics import median, quantiles
from time import perf_counter

import pygame

from benchmarks.figure import Figure

FULL_HD = (1920, 1080)


def two_blits() -> float:
    """Seconds for one opaque and one alpha blit of the whole window: the median of 100."""
    target, opaque = pygame.Surface(FULL_HD), pygame.Surface(FULL_HD)
    veil = pygame.Surface(FULL_HD, pygame.SRCALPHA)
    opaque.fill((150, 110, 60))
    veil.fill((20, 10, 5, 128))
    times = []
    for _ in range(100):
        start = perf_counter()
        target.blit(opaque)
        target.blit(veil)
        times.append(perf_counter() - start)
    return median(times)


def beside_blits(name: str, frame_seconds: Sequence[float]) -> Figure:
    slow, yardstick = quantiles(frame_seconds, n=100)[-1], two_blits()
    return Figure(
        f"{name}: p99 {slow * 1000:.1f} ms, blits {yardstick * 1000:.2f} ms", slow / yardstick, "x", at_most=4
    )
