"""A question or notice on a sheet of paper, over the scene that raised it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.ui.kit import (
    BODY,
    FILL,
    HEADING,
    Button,
    Label,
    Panel,
    Rule,
    Scroll,
    Widget,
    centred,
    columns,
    inset,
    rows,
)
from game.ui.scene import Scene


@dataclass(frozen=True)
class Answer:
    label: str
    action: Callable[[], object] | None = None
    primary: bool = False  # Has the focus, so that Confirm chooses it.


def sheet(area: Rect, title: str, width: int, height: int) -> tuple[list[Widget], Rect]:
    """A titled sheet in the middle of the window, and the `width` by `height` left for its content."""
    box = centred(area, width + 64, height + 112)
    heading, rule, content = rows(inset(box, 32, 24), 38, 14, FILL, gap=6)
    return [Panel(box), Label(heading, title, HEADING.but(24).centred()), Rule(rule)], content


class Dialog(Scene):
    """Closes, then runs the chosen answer's action. Back closes it without choosing."""

    overlay = True

    def __init__(self, title: str, text: str, *answers: Answer) -> None:
        self.title = title
        self.text = text
        self.answers = answers or (Answer("OK", primary=True),)

    def build(self, area: Rect) -> Iterator[Widget]:
        width = max(680 if len(self.text) > 240 else 500, min(1100, 190 * len(self.answers)))
        text_height = self.app.canvas.text_height(self.text, Scroll.inside(Rect(0, 0, width, 0)).w)
        frame, content = sheet(area, self.title, width, min(440, text_height + 12) + 62)
        yield from frame
        words, buttons = rows(content, FILL, 46, gap=16)
        style = BODY if len(self.text) > 140 else BODY.centred()
        label = Label(Scroll.inside(words).move_to(height=text_height), self.text, style, top=True)
        yield Scroll(words, [label], key="text")
        buttons = centred(buttons, min(width, 230 * len(self.answers)), buttons.h)
        for answer, box in zip(self.answers, columns(buttons, *[FILL] * len(self.answers)), strict=True):
            choose = partial(self._choose, answer)
            yield Button(
                box, answer.label, choose, "primary" if answer.primary else "plain", autofocus=answer.primary
            )

    def _choose(self, answer: Answer) -> None:
        self.close()
        if answer.action:
            answer.action()
