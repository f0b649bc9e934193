"""The whole program in a real X window, worked by a real pointer and keyboard."""

import os
import subprocess
import sys
import time

import pytest

from game.table.saves.shelves import Shelf
from game.ui.settings import load_settings


@pytest.fixture
def screen(needs, monkeypatch):
    needs("Xvfb", "xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        monkeypatch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
        yield
        server.terminate()


def xdotool(*words):
    return subprocess.check_output(["xdotool", *map(str, words)], text=True, timeout=60).split()


def until(condition, nudge=lambda: None):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        nudge()
        time.sleep(0.3)


def test_a_stranger_starts_a_duel_and_quits(screen):
    real = os.environ | {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0", "LC_ALL": "C.UTF-8"}
    with subprocess.Popen(
        [sys.executable, "-m", "game"], env=real, stderr=subprocess.PIPE, text=True
    ) as game:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--pid", game.pid)[0]
            xdotool("windowfocus", "--sync", window)
            # This spot is Quick Draw on the title, and a gunslinger's poster on the screen after it.
            until(
                Shelf.UNFINISHED.files, lambda: xdotool("mousemove", "--window", window, 300, 290, "click", 1)
            )
            xdotool("key", "F11")
            until(lambda: load_settings().full_screen)
            game.terminate()  # SDL turns this into the event that closing the window sends.
            _, errors = game.communicate(timeout=60)
        finally:
            game.kill()
    assert game.returncode == 0
    assert "Traceback" not in errors
