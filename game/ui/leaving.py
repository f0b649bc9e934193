"""Leaving a game is safe, unless it could not be saved."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.ui.dialog import Answer, Dialog

if TYPE_CHECKING:
    from game.ui.app import App


class _Unsaved(Dialog):
    pass


def leave(app: "App", then: Callable[[], object]) -> None:
    """Runs `then` once every open game is on disk, or once the player has agreed to lose one."""
    saver = next((scene.saver for scene in app.scenes if scene.saver and not scene.saver.flush()), None)
    if saver is None:
        then()
    elif not isinstance(app.scene, _Unsaved):
        lost = "everything since the last good save is lost" if saver.path else "it is lost"
        text = f"{saver.trouble} If you leave now, {lost}."
        stay, again = Answer("Stay", primary=True), Answer("Try again", lambda: leave(app, then))
        app.push(_Unsaved("This game is not saved", text, stay, again, Answer("Leave anyway", then)))
