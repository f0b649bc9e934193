"""Keeps a scripted run of the game off the screen and out of the user's own folders."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

_FOLDERS = ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA")
_QUIET = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}


@contextmanager
def sandbox() -> Iterator[None]:
    """A video driver that is already chosen is kept, so that a real window can be timed."""
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, _QUIET | dict(os.environ) | dict.fromkeys(_FOLDERS, home)),
    ):
        yield
