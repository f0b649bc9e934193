"""The town as a widget: dragged, zoomed, and pointed at with the mouse or a square cursor."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar

from pygame import FRect, Vector2

from game.shootout.board import Square
from game.ui.commands import DIRECTIONS, Command
from game.ui.kit import Canvas, Look, Pointer, Style, Widget
from game.ui.kit.palette import BONE, GOLD, SOOT, TURQUOISE, faded
from game.ui.shootout.table.controls import Controls, Marks
from game.ui.shootout.table.director import Director
from game.ui.shootout.table.lens import Lens
from game.ui.shootout.table.pieces import draw_figures, draw_ground_pieces, draw_lit_dynamite
from game.ui.town.view import ZOOM_STEP

_CAPTION = Style(14).light()
_NUMBER = Style(13, "display", align="centre").light()


@dataclass
class Cursor:
    """Outlives the widget, which is rebuilt often."""

    square: Square | None = None
    clock: float = 0


@dataclass(eq=False)
class BoardWidget(Widget):
    director: Director
    controls: Controls
    cursor: Cursor
    scale: float
    spotlit: int | None
    on_choose: Callable[[Square], object]
    _marked: tuple[Square | None, Marks] | None = None

    focusable: ClassVar[bool] = True

    def pointer(self, pointer: Pointer) -> bool:
        view, pixel = self.director.view, Vector2(pointer.pos) * self.scale
        if pointer.kind == "drag":
            view.pan(pointer.delta[0] * self.scale, pointer.delta[1] * self.scale)
        elif pointer.kind == "wheel":
            view.zoom(ZOOM_STEP ** pointer.delta[1], pixel)
        self.cursor.square = None if pointer.kind == "leave" else view.square_at(pixel)
        if pointer.kind == "click":
            return self.command(Command.CONFIRM) if pointer.button == 1 else self.controls.back()
        return False

    def command(self, command: Command) -> bool:
        view, square = self.director.view, self.cursor.square
        if command is Command.CONFIRM and square is not None:
            self.on_choose(square)
            return True
        if command not in DIRECTIONS:
            return False
        x, y = view.visible().center if square is None else view.board.xy(square)
        dx, dy = (0, 0) if square is None else DIRECTIONS[command]
        if not view.board.contains(x + dx, y + dy):
            return False
        self.cursor.square = view.board.square(x + dx, y + dy)
        self.director.look_at(self.director.centre(self.cursor.square))
        return True

    def draw(self, canvas: Canvas, look: Look) -> None:
        director = self.director
        lens, cursor = Lens(canvas, director.view), self.cursor.square if look.lit else None
        if self._marked is None or self._marked[0] != cursor:
            self._marked = cursor, self.controls.marks(cursor)
        marks = self._marked[1]
        with canvas.clipped(self.rect):
            director.view.draw(canvas.surface)
            for square in director.scorches:
                lens.sprite("effects/scorch.png", lens.centre(square), 3)
            lens.shade(marks.shades)
            draw_ground_pieces(lens, director.shown, director.figures)
            _draw_marks(lens, marks)
            draw_figures(lens, director.shown, director.figures, self.spotlit)
            draw_lit_dynamite(lens, director.shown, self.cursor.clock)
            if cursor is not None:
                box = lens.box(lens.centre(cursor), 1 if director.shown.seat_at(cursor) is None else 1.4)
                canvas.rounded(box.inflate(4, 4), faded(SOOT, 200), 6, 4)
                canvas.rounded(box.inflate(2, 2), TURQUOISE if look.focused else BONE, 5, 2)
            _draw_key(lens, marks)
            director.draw(lens)
            if cursor is not None and marks.caption:
                _draw_caption(lens, marks, cursor)


def _draw_marks(lens: Lens, marks: Marks) -> None:
    for start, end, colour in marks.lines:
        lens.line([lens.centre(start), lens.centre(end)], colour, 2, dashed=True)
    if marks.path[1:]:
        lens.line([lens.centre(square) for square in marks.path], BONE, 3)
        lens.disc(lens.centre(marks.path[-1]), 0.5, SOOT)
        lens.disc(lens.centre(marks.path[-1]), 0.4, BONE)
    for square, colour in marks.rings:
        lens.ring(lens.centre(square), 1.6, colour)
    for square, number in marks.numbers.items():
        if (box := lens.box(lens.centre(square))).w >= 22:
            lens.canvas.text(number, box.inflate(16, 0), _NUMBER)


def _draw_key(lens: Lens, marks: Marks) -> None:
    canvas, left = lens.canvas, lens.bounds.left + 8
    for colour, meaning in marks.key:
        box = FRect(left, lens.bounds.bottom - 34, canvas.text_width(meaning, _CAPTION) + 36, 26)
        canvas.rounded(box, faded(SOOT, 228), 7)
        canvas.rounded(FRect(box.x + 8, box.centery - 7, 14, 14), colour[:3], 3)
        canvas.text(meaning, box.move_to(left=box.x + 28, width=box.w - 30), _CAPTION)
        left = box.right + 4


def _draw_caption(lens: Lens, marks: Marks, cursor: Square) -> None:
    canvas = lens.canvas
    styles = [_CAPTION.but(face="bold", colour=GOLD), *[_CAPTION] * (len(marks.caption) - 1)]
    width = min(280, max(map(canvas.text_width, marks.caption, styles)))
    heights = [
        canvas.text_height(line, width, style) for line, style in zip(marks.caption, styles, strict=True)
    ]
    box, square = FRect(0, 0, width + 20, sum(heights) + 12), lens.box(lens.centre(cursor), 2)
    sides = (
        box.move_to(midleft=square.midright),
        box.move_to(midright=square.midleft),
        box.move_to(midbottom=square.midtop),
        box.move_to(midtop=square.midbottom),
    )
    lines = [(start, end) for start, end, _ in marks.lines] + list(pairwise(marks.path))
    ends = [[lens.box(lens.centre(end)).center for end in line] for line in lines]

    def hides(place: FRect) -> tuple[bool, int]:
        return place.colliderect(square.scale_by(0.5)), sum(bool(place.clipline(*line)) for line in ends)

    box = min((side.clamp(lens.bounds.inflate(-8, -8)) for side in sides), key=hides)
    canvas.rounded(box, faded(SOOT, 228), 7)
    y = box.y + 6
    for line, style, height in zip(marks.caption, styles, heights, strict=True):
        canvas.text(line, FRect(box.x + 10, y, width, height), style)
        y += height
