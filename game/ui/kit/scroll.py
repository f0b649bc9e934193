"""A window onto more widgets than fit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from pygame import Rect

from game.ui.commands import Command
from game.ui.kit.canvas import Canvas
from game.ui.kit.palette import BRASS
from game.ui.kit.widget import Look, Pointer, Widget

_MARGIN = 6  # Room for a child's focus ring and shadow.
_BAR = 10
_LINE = 56


@dataclass(eq=False)
class Scroll(Widget):
    """Lay the children out from the top of `Scroll.inside(rect)`, running as far down as they need."""

    children: Sequence[Widget]
    follow_end: bool = False  # Stays at the bottom as it grows, like a log, unless scrolled back.
    offset: int = field(default=0, init=False)
    reach: int = field(default=0, init=False)  # The largest offset.
    _on_bar: bool = field(default=False, init=False)

    focusable: ClassVar[bool] = True

    @staticmethod
    def inside(rect: Rect) -> Rect:
        return Rect(rect.x + _MARGIN, rect.y + _MARGIN, rect.w - 2 * _MARGIN - _BAR - 2, rect.h - 2 * _MARGIN)

    def __post_init__(self) -> None:
        super().__post_init__()
        for child in self.children:
            child.parent = self
        bottom = max((child.rect.bottom for child in self.children), default=self.rect.y)
        self.reach = max(0, bottom + _MARGIN - self.rect.bottom)
        if self.follow_end:
            self.scroll_to(self.reach)

    def wants_focus(self) -> bool:
        """Only plain content needs it: otherwise moving among the children does the scrolling."""
        return self.reach > 0 and not any(child.focusable for child in self.children)

    def walk(self) -> Iterator[Widget]:
        yield self
        for child in self.children:
            yield from child.walk()

    def inherit(self, old: Widget) -> None:
        if isinstance(old, Scroll):
            self._on_bar = old._on_bar
            if not (self.follow_end and old.offset == old.reach):
                self.scroll_to(old.offset)

    def scroll_to(self, offset: float) -> bool:
        shift = self.offset - min(self.reach, max(0, round(offset)))
        self.offset -= shift
        for child in self.children if shift else ():
            for widget in child.walk():
                widget.rect.y += shift
        return shift != 0

    def reveal(self, box: Rect) -> None:
        # A little of the neighbours shows too, so that a heading above the first row can be reached.
        spare = min(_LINE, max(0, self.rect.h - box.h) // 2)
        above, below = self.rect.top - box.top + spare, box.bottom + spare - self.rect.bottom
        if box.top < self.rect.top + _MARGIN:
            self.scroll_to(self.offset - above)
        elif box.bottom > self.rect.bottom - _MARGIN:
            self.scroll_to(self.offset + below)

    def command(self, command: Command) -> bool:
        steps = {Command.PAN_UP: -self.rect.h / 3, Command.PAN_DOWN: self.rect.h / 3}
        if self.wants_focus():
            steps |= {Command.UP: -_LINE, Command.DOWN: _LINE}
        return command in steps and self.scroll_to(self.offset + steps[command])

    def pointer(self, pointer: Pointer) -> bool:
        if pointer.kind == "wheel":
            self.scroll_to(self.offset - pointer.delta[1] * _LINE)
            return True
        if pointer.kind == "press":
            self._on_bar = pointer.pos[0] >= self.rect.right - _BAR - _MARGIN
        if pointer.kind in ("press", "drag") and self._on_bar and self.reach:
            thumb = self._thumb()
            share = (pointer.pos[1] - self.rect.y - thumb.h / 2) / max(1, self.rect.h - thumb.h)
            return self.scroll_to(share * self.reach)
        return False

    def _thumb(self) -> Rect:
        height = max(28, self.rect.h * self.rect.h // (self.rect.h + self.reach))
        y = self.rect.y + (self.rect.h - height) * self.offset // self.reach
        return Rect(self.rect.right - _BAR, y, _BAR, height)

    def draw(self, canvas: Canvas, look: Look) -> None:
        if self.reach:
            canvas.well(Rect(self.rect.right - _BAR, self.rect.y, _BAR, self.rect.h), 5)
            canvas.plate(self._thumb(), BRASS, 5)
        if look.focused:
            canvas.focus_ring(self.rect)
