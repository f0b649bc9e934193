"""Which parts of the panels round the town no longer show what their widgets say."""

from collections.abc import Hashable

from pygame import Rect

from game.ui.kit import Look, Widget
from game.ui.shootout.table.layout import Layout
from game.ui.stage import Stage

_Sight = tuple[tuple[int, ...], Hashable, Look]


class Backlog:
    def __init__(self) -> None:
        self._widgets: list[Widget] = []
        self._seen: set[_Sight] = set()
        self._behind: dict[tuple[int, ...], Rect] = {}  # By the piece that each lies in, oldest first.
        self._written_off = True

    def __bool__(self) -> bool:
        return bool(self._behind)

    def write_off(self) -> None:
        """The next widgets will be drawn whole."""
        self._behind, self._written_off = {}, True

    def note(self, stage: Stage, layout: Layout, by_mouse: bool) -> bool:
        """Compares the widgets with those last noted, if they have been built again. True if it had to."""
        if stage.widgets is self._widgets:
            return False
        seen = {
            (tuple(widget.rect), widget.appearance(), stage.look(widget, by_mouse, True))
            for widget in stage.widgets
        }
        before, self._seen, self._widgets = self._seen, seen, stage.widgets
        if self._written_off:
            self._written_off = False
            return False
        changed = [stage.around(Rect(box)) for box, _, _ in seen ^ before]
        for piece in layout.surrounds():
            # A tooltip may lie anywhere, and change with its widget.
            boxes = (
                [piece]
                if stage.tip_shows(by_mouse)
                else [changed[at] for at in piece.collidelistall(changed)]
            )
            if boxes:
                part = boxes[0].unionall(boxes).clip(piece)
                self._behind[tuple(piece)] = part.union(self._behind.get(tuple(piece), part))
        return True

    def take(self) -> Rect:
        return self._behind.pop(next(iter(self._behind)))
