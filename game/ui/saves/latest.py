"""Continue: back into the game that was left last."""

from game.table.saves.document import SaveError
from game.table.saves.shelves import Shelf
from game.ui.app import App
from game.ui.dialog import Answer, Dialog
from game.ui.saves.browser import SaveBrowser
from game.ui.saves.opening import load, resume


def continue_latest(app: App) -> None:
    try:
        if unfinished := Shelf.UNFINISHED.files():
            resume(app, load(unfinished[0]))
    except SaveError as refusal:
        text = f"{refusal.cause} It has been left as it is.\n\n{refusal.path}"
        others = Answer("Saved games", lambda: app.push(SaveBrowser()), primary=True)
        app.push(Dialog("Your last game cannot be opened", text, others, Answer("Cancel")))
