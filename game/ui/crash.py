"""The one place where an unexpected error ends up."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Rect

from game.ui.dialog import sheet
from game.ui.kit import BODY, FILL, Button, Label, Scroll, Widget, centred, columns, rows
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App

_WIDTH = 760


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
    app.push(Mishap(paragraphs, savers[-1].path if savers else None))
    for scene in broken:
        # A scene that has failed once may fail again as it closes. It is off the stack by then.
        with suppress(Exception):
            app.remove(scene)


class Mishap(Scene):
    """Not an overlay, so that nothing else is built, updated or drawn until the player chooses."""

    def __init__(self, paragraphs: list[str], save: Path | None) -> None:
        self._text = "\n\n".join(["The game met an error that it did not expect.", *paragraphs])
        self._save = save

    def build(self, area: Rect) -> Iterator[Widget]:
        height = self.app.canvas.text_height(self._text, Scroll.inside(Rect(0, 0, _WIDTH, 0)).w)
        frame, content = sheet(area, "Something went wrong", _WIDTH, min(440, height + 12) + 66)
        yield from frame
        words, foot = rows(content, FILL, 46, gap=20)
        label = Label(Scroll.inside(words).move_to(height=height), self._text, BODY, top=True)
        yield Scroll(words, [label], key="text")
        ways = [("Back to the game", self._reopen)] * bool(self._save)
        ways += [("Title screen", self.close), ("Quit", self.app.quit)]
        places = columns(centred(foot, 240 * len(ways), foot.h), *[FILL] * len(ways))
        for number, ((way, run), box) in enumerate(zip(ways, places, strict=True)):
            yield Button(box, way, run, "plain" if number else "primary", autofocus=not number)

    def _reopen(self) -> None:
        from game.ui.saves.opening import load, resume

        assert self._save
        self.close()
        resume(self.app, load(self._save))
