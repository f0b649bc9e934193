"""The whole town in small, under the roster: where everyone is, and which part the camera shows."""

from dataclasses import dataclass

from pygame import FRect, Rect, Vector2

from game.ui.kit import Canvas, Look, Pointer, Widget, inset
from game.ui.kit.palette import BONE, BRASS, SOOT, faded
from game.ui.shootout.table.director import Director

_LEAST_HEIGHT = 84


@dataclass(eq=False)
class Survey(Widget):
    """Pressing it, or dragging over it, moves the camera. Keys and pads pan the town itself."""

    director: Director

    def _spot(self, at: Vector2, side: float) -> FRect:
        scale = self.rect.w / self.director.view.board.width
        return FRect(0, 0, side, side).move_to(center=self.rect.topleft + at * scale)

    def pointer(self, pointer: Pointer) -> bool:
        if pointer.kind in ("press", "drag"):
            view = self.director.view
            view.centre_on((Vector2(pointer.pos) - self.rect.topleft) * view.board.width / self.rect.w)
        return False

    def draw(self, canvas: Canvas, look: Look) -> None:
        director, box = self.director, self.rect
        canvas.picture(director.view.overview, box)
        for token in director.shown.tokens:
            canvas.picture("tokens/mystery.png", self._spot(director.centre(token), 11))
        for seat, figure in enumerate(director.figures):
            if figure.at is not None:
                canvas.emblem(seat, self._spot(figure.at, 14).clamp(box))
        seen = director.view.visible()
        corner = self._spot(Vector2(seen.topleft), 0)
        window = Rect(corner.union(self._spot(Vector2(seen.bottomright), 0))).clip(box)
        canvas.rounded(window, faded(SOOT, 170), 2, 3)
        canvas.rounded(window, BONE, 2, 1.5)
        canvas.rounded(box, BRASS, 2, 1.5)


def survey_box(column: Rect, taken: int, width: int, height: int) -> Rect | None:
    """Its place at the foot of the roster's column, if the seats leave room."""
    room = inset(column, 8).move_to(top=taken + 8, height=column.bottom - taken - 16)
    if room.h < _LEAST_HEIGHT:
        return None
    return Rect(0, 0, 100 * width, 100 * height).fit(room).move_to(bottom=room.bottom)
