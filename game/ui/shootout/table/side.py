"""The right-hand column: the log of every die and modifier, and the sheet of odds."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from pygame import Rect, Surface

from game.ui.commands import Command
from game.ui.kit import Canvas, Drawing, Look, Panel, Pointer, Style, Widget, cached, inset, shapes
from game.ui.kit.canvas import Written
from game.ui.kit.palette import BLOOD, FADED_INK, RUST, SEATS, SOOT, faded, mix
from game.ui.shootout.narration import Line, Tone
from game.ui.shootout.table.controls import Sheet

STYLES = {
    Tone.HEADING: Style(15, "display", RUST, "centre"),
    Tone.TURN: Style(14, "display"),
    Tone.PLAIN: Style(13),
    Tone.DETAIL: Style(13, "italic", FADED_INK),
    Tone.GRAVE: Style(13, "bold", BLOOD),
}
_BEFORE_PLAY = (
    "First, each seat fills its pools.\n\nThen everyone picks a square to start on, and hides a mystery "
    "token.\n\n"
    "Every die and modifier will be written here."
)
_MARGIN = 2
_ROW, _RULE, _TITLE, _VALUE = 19, 7, 44, 62


@dataclass(eq=False)
class Log(Widget):
    """Drawn from the newest line up, so that a long game costs no more than a short one."""

    lines: list[Line]
    back: int = 0

    focusable: ClassVar[bool] = True

    def inherit(self, old: Widget) -> None:
        if isinstance(old, Log):
            self._scroll(old.back)

    def appearance(self) -> Hashable:
        return len(self.lines), *self.lines[-1:], self.back

    def _scroll(self, by: float) -> bool:
        before, self.back = self.back, max(0, min(len(self.lines) - 1, self.back + round(by)))
        return self.back != before

    def pointer(self, pointer: Pointer) -> bool:
        return pointer.kind == "wheel" and self._scroll(3 * pointer.delta[1])

    def command(self, command: Command) -> bool:
        return self._scroll({Command.UP: 2, Command.DOWN: -2}.get(command, 0))

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.panel(self.rect)
        page = inset(self.rect, 15, 12)
        room, margin = canvas.pixels(page), canvas.px(_MARGIN)
        placed, y = [], room.bottom
        for index in reversed(range(len(self.lines) - self.back)):
            line = self.lines[index]
            entry = _entry(line, page.w, canvas.scale, canvas.text_scale)
            if (top := y - entry.height + 2 * margin) < room.top:
                break
            placed.append((entry, top))
            canvas.written.append(Written(line.text, page, False))
            y = top - canvas.px(7 if line.tone in (Tone.HEADING, Tone.TURN) else 1)
        rise = max(0, y - room.top) if len(placed) == len(self.lines) else 0
        canvas.surface.fblits([(entry, (room.x - margin, top - rise - margin)) for entry, top in placed])
        if not self.lines:
            canvas.text(_BEFORE_PLAY, page, Style(15, "italic", FADED_INK, "centre"))
        if self.back:
            canvas.icon("down", Rect(page.right - 14, page.bottom - 16, 16, 16), RUST)
        if look.focused:
            canvas.focus_ring(self.rect)


@cached
def _entry(line: Line, width: int, scale: float, text_scale: float) -> Surface:
    """One line of the log, wrapped, with a margin for the tails of its letters."""
    canvas, style = Canvas(Surface((1, 1)), text_scale, scale), STYLES[line.tone]
    indent = {Tone.TURN: 21, Tone.DETAIL: 8}.get(line.tone, 0)
    box = Rect(
        _MARGIN + indent, _MARGIN, width - indent, canvas.text_height(line.text, width - indent, style)
    )
    canvas.surface = shapes.blank((canvas.px(box.right + _MARGIN), canvas.px(box.bottom + _MARGIN)))
    if line.tone is Tone.TURN and line.seat is not None:
        canvas.emblem(line.seat, Rect(_MARGIN, box.y, 17, box.h))
        style = style.but(colour=mix(SEATS[line.seat].colour, SOOT, 0.35))
    canvas.text(line.text, box, style)
    return canvas.surface


def side_column(box: Rect, lines: list[Line] | None, sheet: Sheet | None, beneath: int) -> Iterator[Widget]:
    """`beneath` is the height that something else takes at the column's top."""
    box = inset(box, 6)
    box = box.move_to(top=box.top + beneath, height=box.h - beneath)
    if sheet:
        height = min(box.h, _TITLE + 14 + sum(_ROW if row else _RULE for row in sheet.rows))
        place = box.move_to(height=height, bottom=box.bottom)
        box.h -= height + 6
        yield Panel(place, key="sheet")
        yield Drawing(inset(place, 15, 11), partial(_paint_sheet, sheet))
    if lines is not None and box.h >= 70:
        yield Log(box, lines, key="log lines")


def _paint_sheet(sheet: Sheet, canvas: Canvas, box: Rect, look: Look) -> None:
    canvas.text(sheet.title, box.move_to(height=_TITLE - 14), Style(16, "display", RUST, "centre"))
    y = float(box.y + _TITLE - 12)
    squeeze = min(1, (box.bottom - y) / sum(_ROW if row else _RULE for row in sheet.rows))
    cells = (value for row in sheet.rows if row and row.values[1:] for value in row.values)
    column = max((canvas.text_width(value, Style(14, "bold")) for value in cells), default=0)
    column = min(_VALUE + 12, column + 10)
    for row in sheet.rows:
        if row is None:
            canvas.rounded(Rect(box.x, y + 3 * squeeze, box.w, 1), faded(FADED_INK, 130), 0)
            y += _RULE * squeeze
            continue
        line = Rect(box.x, y, box.w, _ROW * squeeze)
        style = Style(14, "bold") if row.strong else Style(13)
        if row.swatch:
            canvas.rounded(Rect(line.x, line.centery - 7, 14, 14), row.swatch[:3], 3)
            line = line.move_to(x=line.x + 20, width=line.w - 20)
        for value in reversed(row.values):
            width = max(_VALUE, canvas.text_width(value, style)) if len(row.values) == 1 else column
            cell = line.move_to(width=width - 6 * (len(row.values) > 1), right=line.right)
            canvas.text(value, cell, style.but(align="right"))
            line.w -= width
        canvas.text(row.label, line, style)
        y += _ROW * squeeze
