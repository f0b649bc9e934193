"""Choosing how to write the story out."""

import webbrowser
from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.folders import user_folder
from game.six_bullets.export.files import Form, write_story
from game.six_bullets.export.tale import Order
from game.six_bullets.story import Story
from game.ui.dialog import Answer, Dialog, sheet
from game.ui.kit import FILL, NOTE, Button, Choice, Label, Widget, centred, columns, rows
from game.ui.scene import Scene
from game.ui.six_bullets.timeline import ORDERS


class Export(Scene):
    overlay = True

    def __init__(self, story: Story, order: Order = "story") -> None:
        self.story, self.order = story, order

    def build(self, area: Rect) -> Iterator[Widget]:
        frame, content = sheet(area, "Export the story", 560, 190)
        yield from frame
        order, about, buttons = rows(content, 40, FILL, 46)
        yield Choice(
            centred(order, 320, order.h), ORDERS, self.order, partial(setattr, self, "order"), key="order"
        )
        yield Label(
            about,
            "The web page is one file with the revelation map drawn on it. Markdown is plain text.",
            NOTE.but(17).centred(),
        )
        page, markdown, cancel = columns(buttons, FILL, FILL, FILL)
        yield Button(page, "Web page", partial(self._write, "html"), "primary", autofocus=True)
        yield Button(markdown, "Markdown", partial(self._write, "md"))
        yield Button(cancel, "Cancel", self.close)

    def _write(self, form: Form) -> None:
        path = write_story(self.story, user_folder("stories"), form, self.order)
        show = Answer("Open it", partial(webbrowser.open, path.as_uri()))
        self.app.replace(Dialog("The story is written down", str(path), show, Answer("OK", primary=True)))
