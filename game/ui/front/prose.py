"""Sets a chapter in type: paragraphs that mix faces, lists, headings and tables."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from math import ceil

from pygame import Rect

from game.ui.front.markdown import Block, Heading, Paragraph, Run, Runs, Table
from game.ui.kit import HEADING, Canvas, Drawing, Label, Look, Style, Widget, columns, inset, text
from game.ui.kit.canvas import Written
from game.ui.kit.palette import BONE, FADED_INK, INK, OCHRE, RUST, WALNUT, Colour, faded

_PROSE, _CELL = Style(17), Style(15)
_LEADING = 1.42
_INDENT, _GAP, _PAD = 26, 11, 9


@dataclass(frozen=True)
class _Piece:
    x: int
    line: int
    run: Run


@lru_cache(maxsize=1024)
def _pieces(runs: Runs, size: int, width: int) -> tuple[_Piece, ...]:
    """Each stretch of one face on one line, and where it starts, in pixels."""
    pieces: list[_Piece] = []
    x = line = 0
    for run in runs:
        held = ""
        for word in re.findall(r"\s*\S+\s*|\s+", run.words):
            # Punctuation stays with the word that it follows.
            if (x or held) and word[0] not in ",.:;)" and x + _width(held + word.rstrip(), run, size) > width:
                pieces.append(_Piece(x, line, Run(held, run.face)))
                x, line, held, word = 0, line + 1, "", word.lstrip()
            held += word
        pieces.append(_Piece(x, line, Run(held, run.face)))
        x += _width(held, run, size)
    return tuple(piece for piece in pieces if piece.run.words)


def _width(words: str, run: Run, size: int) -> int:
    return text.width_of(words, run.face, size)


@dataclass(eq=False)
class Passage(Widget):
    """Text in mixed faces. Bold is in `accent`."""

    runs: Runs
    style: Style = _PROSE
    accent: Colour = RUST

    @staticmethod
    def height(canvas: Canvas, runs: Runs, width: int, style: Style) -> int:
        size = canvas.type_size(style)
        lines = 1 + max((piece.line for piece in _pieces(runs, size, canvas.px(width))), default=0)
        return ceil(lines * round(size * _LEADING) / canvas.scale)

    def draw(self, canvas: Canvas, look: Look) -> None:
        box, size = canvas.pixels(self.rect), canvas.type_size(self.style)
        for piece in _pieces(self.runs, size, box.w):
            face = piece.run.face
            colour = self.accent if face == "bold" else self.style.colour
            y = box.y + piece.line * round(size * _LEADING) + text.line_offset(face, size)
            canvas.surface.blit(text.line_image(piece.run.words, face, size, colour), (box.x + piece.x, y))
        canvas.written.append(Written("".join(run.words for run in self.runs), self.rect, cut=False))


def typeset(canvas: Canvas, blocks: Sequence[Block], box: Rect, small: bool = False) -> list[Widget]:
    """Widgets that run down from the top of the box, as far as they need."""
    widgets: list[Widget] = []
    for block in blocks:
        y = max((widget.rect.bottom + _GAP for widget in widgets), default=box.y)
        widgets += _set_block(canvas, block, box.move_to(y=y), _CELL if small else _PROSE)
    return widgets


def _set_block(canvas: Canvas, block: Block, box: Rect, style: Style) -> Iterator[Widget]:
    match block:
        case Heading(words):
            height = canvas.text_height(words, box.w, HEADING)
            yield Label(Rect(box.x, box.y + 8, box.w, height), words, HEADING)
        case Paragraph(runs, depth):
            x, width = box.x + depth * _INDENT, box.w - depth * _INDENT
            if depth:
                yield Drawing(Rect(x - 18, box.y, 9, canvas.text_height("•", width, style)), _paint_bullet)
            yield Passage(Rect(x, box.y, width, Passage.height(canvas, runs, width, style)), runs, style)
        case Table():
            yield from _set_table(canvas, block, box)


def _set_table(canvas: Canvas, table: Table, box: Rect) -> Iterator[Widget]:
    widths, y = _column_widths(canvas, table, box.w), box.y
    for number, line in enumerate(table.rows):
        cells = line if number else [tuple(Run(run.words, "bold") for run in runs) for runs in line]
        sized = zip(cells, widths, strict=True)
        height = max(Passage.height(canvas, runs, width - 2 * _PAD, _CELL) for runs, width in sized)
        band = Rect(box.x, y, box.w, height + 10)
        yield Drawing(band, partial(_paint_band, number))
        for runs, place in zip(cells, columns(band, *widths, gap=0), strict=True):
            yield Passage(inset(place, _PAD, 5), runs, _CELL, INK if number else BONE)
        y = band.bottom


def _column_widths(canvas: Canvas, table: Table, room: int) -> list[int]:
    """A column has room for its longest word, and a share of the rest by how much more it could use."""
    bold = _CELL.but(face="bold")
    texts = [
        ["".join(run.words for run in runs) for runs in cells] for cells in zip(*table.rows, strict=True)
    ]
    least = [
        2 * _PAD + max((canvas.text_width(word, bold) for word in " ".join(cells).split()), default=0)
        for cells in texts
    ]
    wants = [max(canvas.text_width(cell, bold) for cell in cells) ** 0.8 for cells in texts]
    return [
        low + int((room - sum(least)) * want / sum(wants)) for low, want in zip(least, wants, strict=True)
    ]


def _paint_bullet(canvas: Canvas, box: Rect, look: Look) -> None:
    canvas.icon("diamond", box, RUST)


def _paint_band(number: int, canvas: Canvas, box: Rect, look: Look) -> None:
    if not number:
        canvas.rounded(box, faded(WALNUT, 235), 4)
        return
    canvas.rounded(box, faded(OCHRE, 20 if number % 2 else 60), 0)
    canvas.rounded(Rect(box.x, box.bottom - 1, box.w, 1), faded(FADED_INK, 70), 0)
