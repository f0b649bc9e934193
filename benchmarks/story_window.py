"""One person's whole Six Bullets story, in a real X window worked by a real pointer and keyboard."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.figure import Figure
from game.six_bullets.events import Fired
from game.six_bullets.pieces import PROTAGONIST
from game.six_bullets.saving import SIX_BULLETS
from game.table.saves.reading import read_match
from game.table.saves.shelves import Shelf

SLOW = True

_TYPED, _PASTED = "Zoë Надя", " Ζωή"
_PLAY_ALONE, _BEGIN = (605, 57), (460, 654)
_LONGEST = 480  # Seconds.


@contextmanager
def _screen() -> Iterator[dict[str, str]]:
    """The environment of a program that is to run on an X server of its own."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        real = {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0", "LC_ALL": "C.UTF-8"}
        try:
            yield os.environ | real | {"DISPLAY": f":{server.stdout.readline().strip()}"}
        finally:
            server.terminate()


def _play(env: dict[str, str], pid: int) -> None:
    """Types and pastes her name. Then it takes the first card or the suggested answer, and never waits."""

    def xdotool(*words: object, pause: float = 0) -> list[str]:
        said = subprocess.check_output(["xdotool", *map(str, words)], env=env, text=True, timeout=60)
        time.sleep(pause)
        return said.split()

    window = xdotool("search", "--sync", "--onlyvisible", "--pid", pid)[0]
    xdotool("windowfocus", "--sync", window, pause=5)
    for spot in (_PLAY_ALONE, _BEGIN):
        xdotool("mousemove", "--window", window, *spot, "click", 1, pause=5)
    deadline = time.monotonic() + _LONGEST
    xdotool("sleep", 10, "key", "t", pause=2)  # The computer may first introduce its antagonist.
    xdotool("type", "--delay", 300, _TYPED, pause=1)
    subprocess.run(["xclip", "-selection", "clipboard"], input=_PASTED.encode(), env=env, check=True)
    xdotool("key", "ctrl+v", pause=1)
    xdotool("key", "Return", pause=1)
    while not Shelf.FINISHED.files() and time.monotonic() < deadline:
        xdotool("key", "--delay", 150, "space", "1", "space", "1", "Return")


def measure() -> Iterator[Figure]:
    command = [sys.executable, "-m", "game", "six-bullets"]
    with _screen() as env, subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as game:
        try:
            _play(env, game.pid)
        finally:
            game.terminate()  # SDL turns this into the event that closing the window sends.
        _, errors = game.communicate(timeout=60)
    stories = [read_match(path, [SIX_BULLETS]).state for path in Shelf.FINISHED.files()]
    yield Figure("stories told to the end", sum(story.over for story in stories), at_least=1)
    yield Figure("tracebacks", errors.count("Traceback"), at_most=0)
    for story in stories:
        rolls = sum(isinstance(event, Fired) for beat in story.record for event in beat.events)
        yield Figure(
            "names that arrived whole", story.characters[PROTAGONIST].name == _TYPED + _PASTED, at_least=1
        )
        yield Figure("moves", len(story.record))
        yield Figure("conflicts", rolls)
        yield Figure("revelations", len(story.revelations))
