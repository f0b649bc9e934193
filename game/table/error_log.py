"""An unexpected error: keep the game, write down the traceback, and say where both are."""

import os
import platform
import sys
import time
import traceback
from importlib.metadata import PackageNotFoundError, version

from game.folders import log_folder
from game.table.saves.autosave import Autosaver, close_all


def log(error: BaseException) -> str:
    """Send the traceback to standard error and a file. Returns a sentence that says which file."""
    trace = "".join(traceback.format_exception(error))
    print(trace, end="", file=sys.stderr)
    path = log_folder() / f"error-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(
                f"{_release()}, Python {platform.python_version()}, {platform.platform()}\n\n{trace}\n"
            )
    except OSError as refusal:
        return f"The details could not be written to {path}: {refusal.strerror}."
    return f"The details, for a bug report, are in {path}"


def report(error: BaseException) -> list[str]:
    """Log an error that ends whatever was being played. Returns what to tell the player, in paragraphs."""
    return [*whereabouts(close_all()), log(error)]


def whereabouts(savers: list[Autosaver]) -> list[str]:
    paragraphs = []
    # Only whole answers are ever saved, so what the error left half-done is not in these files.
    for saver in savers:
        if saver.path and saver.trouble:
            paragraphs.append(f"Your latest moves could not be saved. The last good save is {saver.path}")
        elif saver.path:
            paragraphs.append(f"Your game is safe. It is saved in {saver.path}")
        elif saver.trouble:
            paragraphs.append("Your game could not be saved.")
    return paragraphs


def _release() -> str:
    try:
        return f"Wild West Shootouts {version('wild-west-shootouts')}"
    except PackageNotFoundError:
        return "Wild West Shootouts (not installed)"
