"""Leaving a game is safe, unless it could not be saved."""

from collections.abc import Callable

from game.table.saves.autosave import Autosaver
from game.ui.app import App
from game.ui.dialog import Answer, Dialog


def leave(app: App, saver: Autosaver | None, then: Callable[[], object]) -> None:
    if saver is None or saver.flush():
        then()
        return
    lost = "everything since the last good save is lost" if saver.path else "it is lost"
    text = f"{saver.trouble} If you leave now, {lost}."
    again = Answer("Try again", lambda: leave(app, saver, then))
    app.push(
        Dialog(
            "This game is not saved", text, Answer("Stay", primary=True), again, Answer("Leave anyway", then)
        )
    )
