"""A scene that keeps its picture between frames, because little of it moves at once."""

from collections.abc import Iterable

from pygame import Rect, Surface

from game.ui.kit import Canvas, Look, Scroll, Widget
from game.ui.kit.canvas import Written
from game.ui.scene import Scene
from game.ui.stage import OVERHANG


def _patches(widgets: Iterable[Widget]) -> list[Rect]:
    """What to redraw for these. Neighbours share a patch, or each would be drawn again with the other."""
    patches: list[Rect] = []
    for widget in widgets:
        patch = widget.rect.inflate(2 * OVERHANG, 2 * OVERHANG)
        touching = patch.collideobjectsall(patches)
        patches = [*(each for each in patches if each not in touching), patch.unionall(touching)]
    return patches


class StillScene(Scene):
    """It is drawn whole after each rebuild or scroll. Otherwise only what is lit or `moving` is redrawn."""

    _picture: Surface | None = None
    _drawn_from: tuple[object, ...] = ()
    _written: tuple[Written, ...] = ()
    _looks: dict[Widget, Look]
    _moved: frozenset[Widget] = frozenset()

    def moving(self) -> Iterable[Widget]:
        """The widgets that look different from one frame to the next just now."""
        return ()

    def draw(self, canvas: Canvas, by_mouse: bool, active: bool) -> None:
        stage, window, written = self.stage, canvas.surface, len(canvas.written)
        offsets = [each.offset for each in stage.widgets if isinstance(each, Scroll)]
        lit = (each for each in (stage.hovered, stage.focused) if each)
        looks, moving = {each: stage.look(each, by_mouse, active) for each in lit}, frozenset(self.moving())
        if self._picture is None or self._picture.size != window.size:
            self._picture, self._drawn_from = window.copy(), ()
        canvas.surface = self._picture
        try:
            if self._drawn_from != (stage.widgets, offsets):
                self.draw_under(canvas)
                stage.draw(canvas, by_mouse, active)
                self._drawn_from, self._written = (stage.widgets, offsets), tuple(canvas.written[written:])
            else:
                changed = {each for each, _ in looks.items() ^ self._looks.items()}
                for part in _patches(changed | moving | self._moved):
                    with canvas.clipped(part):
                        self.draw_under(canvas)
                        stage.draw(canvas, by_mouse, active)
        finally:
            canvas.surface = window
        self._looks, self._moved = looks, moving
        canvas.written[written:] = self._written
        window.blit(self._picture)
        self.draw_over(canvas)
