"""From a new Python process to a drawn title screen, beside a bare pygame window of the same size."""

import subprocess
import sys
from collections.abc import Iterator
from statistics import median
from time import perf_counter

from benchmarks.figure import Figure

RUNS = 15

# Both programs end the moment that their first frame has been shown.
_UNTIL_SHOWN = """
import os, pygame

class Window(pygame.Window):
    def flip(self):
        super().flip()
        os._exit(0)

pygame.Window = Window
"""
_BARE = """
pygame.display.init()
window = pygame.Window("Bare", (1280, 720))
window.get_surface().fill("black")
window.flip()
"""
_TITLE = """
from game.cli.main import main
main([])
os._exit(1)
"""


def _seconds(program: str) -> float:
    start = perf_counter()
    subprocess.run([sys.executable, "-c", _UNTIL_SHOWN + program], check=True)
    return perf_counter() - start


def measure() -> Iterator[Figure]:
    runs = [(_seconds(_BARE), _seconds(_TITLE)) for _ in range(RUNS)]
    bare, title = map(median, zip(*runs, strict=True))
    yield Figure(
        f"launch: title {title * 1000:.0f} ms, bare window {bare * 1000:.0f} ms", title / bare, "x", at_most=5
    )
