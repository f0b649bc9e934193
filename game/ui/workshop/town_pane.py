"""The part of the workshop that shows the town, and takes the mouse and keys for it."""

from dataclasses import dataclass
from typing import ClassVar

from game.ui.commands import DIRECTIONS, Command
from game.ui.kit import Canvas, Look, Pointer, Widget
from game.ui.town.view import ZOOM_STEP
from game.ui.workshop.bench import Bench


@dataclass(eq=False)
class TownPane(Widget):
    bench: Bench
    pixels_per_unit: float

    focusable: ClassVar[bool] = True

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.focused and self.bench.cursor is None:
            self.bench.cursor = self.bench.pin
        self.bench.draw(canvas, self.rect)
        if look.focused:
            canvas.focus_ring(self.rect.inflate(-8, -8))

    def command(self, command: Command) -> bool:
        """Arrows carry the pin along, and pass the focus on at the edge of the town."""
        if command not in DIRECTIONS:
            return False
        board, (dx, dy) = self.bench.town.board, DIRECTIONS[command]
        x, y = board.xy(self.bench.pin)
        if not board.contains(x + dx, y + dy):
            return False
        self.bench.move_pin(board.square(x + dx, y + dy))
        self.bench.view.follow((x + dx + 0.5, y + dy + 0.5))
        return True

    def pointer(self, pointer: Pointer) -> bool:
        bench, view, unit = self.bench, self.bench.view, self.pixels_per_unit
        position = (pointer.pos[0] * unit, pointer.pos[1] * unit)
        if pointer.kind == "drag":
            view.pan(pointer.delta[0] * unit, pointer.delta[1] * unit)
        elif pointer.kind == "wheel":
            view.zoom(ZOOM_STEP ** pointer.delta[1], position)
        before, bench.cursor = bench.cursor, None if pointer.kind == "leave" else view.square_at(position)
        if pointer.kind == "click" and bench.cursor is not None:
            bench.move_pin(bench.cursor)
        return pointer.kind != "move" or bench.cursor != before
