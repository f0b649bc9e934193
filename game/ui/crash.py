"""The one place where an unexpected error ends up."""

import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.ui.dialog import Answer, Dialog

if TYPE_CHECKING:
    from game.ui.app import App


def recover(app: "App", error: Exception) -> None:
    """Leaves only the first scene, hidden behind a notice. An error in the notice itself ends the program."""
    from game.table.error_log import log, whereabouts
    from game.table.saves.autosave import close_all

    if not app.scenes or isinstance(app.scene, Mishap):
        raise error
    savers = close_all()
    paragraphs = [*whereabouts(savers), log(error)]
    print(*paragraphs, sep="\n", file=sys.stderr)
    broken, app.toasts = app.scenes[:0:-1], []
    app.canvas.surface.set_clip(None)
    app.push(Mishap(app, paragraphs, savers[-1].path if savers else None))
    for scene in broken:
        # A scene that has failed once may fail again as it closes. It is off the stack by then.
        with suppress(Exception):
            app.remove(scene)


class Mishap(Dialog):
    overlay = False  # So that nothing else is built, updated or drawn until the player chooses.

    def __init__(self, app: "App", paragraphs: list[str], save: Path | None) -> None:
        text = "\n\n".join(["The game met an error that it did not expect.", *paragraphs])
        answers = [Answer("Title screen", primary=not save), Answer("Quit", app.quit)]
        if save:
            answers.insert(0, Answer("Back to the game", partial(_reopen, app, save), primary=True))
        super().__init__("Something went wrong", text, *answers)


def _reopen(app: "App", save: Path) -> None:
    from game.ui.saves.opening import load, resume

    resume(app, load(save))
