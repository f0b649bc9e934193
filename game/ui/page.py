"""What the menus have in common: a heading, a foot with Back, and sheets of paper between."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pygame import Rect

from game.ui.kit import (
    FILL,
    HEADING,
    TITLE,
    Button,
    Canvas,
    Label,
    Look,
    Panel,
    Rule,
    Widget,
    centred,
    columns,
    rows,
)
from game.ui.kit.palette import GOLD, OCHRE, RUST, faded

WIDEST = 1380


@dataclass(frozen=True)
class Page:
    """`head` is the room beside the title, and `foot` the room beside Back."""

    frame: list[Widget]
    head: Rect
    body: Rect
    foot: Rect


def page(area: Rect, title: str, back: Callable[[], object], title_width: int = 400) -> Page:
    top, body, bottom = rows(centred(area, min(area.w - 56, WIDEST), min(area.h - 32, 800)), 48, FILL, 48)
    heading, head = columns(top, title_width, FILL)
    button, foot = columns(bottom, 150, FILL, gap=20)
    frame = [Label(heading, title, TITLE.light(GOLD)), Button(button, "Back", back, icon="left")]
    return Page(frame, head, body, foot)


def leaf(box: Rect, title: str) -> Iterator[Widget]:
    """A sheet of paper with a heading. Its content goes in `beneath(box)`."""
    yield Panel(box)
    yield Label(Rect(box.x + 24, box.y + 14, box.w - 48, 34), title, HEADING.but(colour=RUST).centred())
    yield Rule(Rect(box.x + 24, box.y + 48, box.w - 48, 12))


def beneath(box: Rect) -> Rect:
    return Rect(box.x + 24, box.y + 68, box.w - 48, box.h - 88)


def paint_sheet(canvas: Canvas, box: Rect, look: Look, chosen: bool = False) -> None:
    """A sheet to choose, glowing if it is chosen or pointed at."""
    if chosen or look.lit:
        canvas.shadow(box.inflate(3, 3), 8, 5, faded(GOLD, 255))
    canvas.panel(box)
    if chosen or look.lit:
        canvas.rounded(box, faded(OCHRE, 120 if chosen else 50), 8)
