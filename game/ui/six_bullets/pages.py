"""Breaks a chapter's lines into pages, one at a time, so a long story costs no more than a short one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from game.ui.kit import Canvas, Style, text
from game.ui.kit.palette import FADED_INK, RUST
from game.ui.six_bullets.log import Line

_STYLES = {
    "scene": Style(21, "display", RUST),
    "prose": Style(20),
    "conflict": Style(18, "italic"),
    "revelation": Style(20, "bold", (22, 96, 96)),
    "aside": Style(17, "italic", FADED_INK),
    "table": Style(16, colour=FADED_INK),
}
_BETWEEN = 9


@dataclass(frozen=True, slots=True)
class Row:
    words: str
    style: Style
    y: float
    height: float


def paginate(canvas: Canvas, lines: Iterable[Line], width: int, height: int) -> Iterator[list[Row]]:
    page: list[Row] = []
    y = 0.0
    for line in lines:
        style = _STYLES[line.kind]
        size = canvas.type_size(style)
        step = text.line_height(size) / canvas.scale
        for words in text.wrapped(line.words, style.face, size, canvas.px(width) - 2):
            # A heading keeps company with what follows it.
            if y + step * (3 if line.kind == "scene" else 1) > height and page:
                yield page
                page, y = [], 0
            page.append(Row(words, style, y, step))
            y += step
        y += 2 if line.kind == "table" else _BETWEEN
    yield page
