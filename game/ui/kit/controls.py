"""Widgets that hold a value: a tick box, a choice among a few, and a slider."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from pygame import FRect, Rect

from game.ui.commands import Command
from game.ui.kit import materials
from game.ui.kit.canvas import Canvas
from game.ui.kit.palette import BONE, FADED_INK, GOLD, INK, OCHRE, RUST, SAND, faded, mix
from game.ui.kit.text import BODY, Style
from game.ui.kit.widget import Look, Pointer, Widget
from game.ui.kit.widgets import PLANK

T = TypeVar("T")

FIELD = (252, 245, 226, 235)
_GREYED_INK = mix(FADED_INK, SAND, 0.4)


@dataclass(eq=False)
class Toggle(Widget):
    label: str
    value: bool
    on_change: Callable[[bool], object]
    style: Style = BODY

    focusable: ClassVar[bool] = True
    sound: ClassVar[str | None] = "click"

    def __post_init__(self) -> None:
        super().__post_init__()
        self.key = self.key or self.label

    def command(self, command: Command) -> bool:
        if command is Command.CONFIRM:
            self.on_change(not self.value)
        return command is Command.CONFIRM

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.lit and not self.why_not:
            canvas.rounded(self.rect, faded(OCHRE, 60))
        box = Rect(self.rect.x + 4, self.rect.centery - 12, 24, 24)
        if self.value:
            canvas.plate(box, _GREYED_INK if self.why_not else RUST, 5)
            canvas.icon("check", box.inflate(-7, -7))
        else:
            canvas.well(box, 5, faded(SAND, 160) if self.why_not else FIELD)
        words = Rect(box.right + 9, self.rect.y, self.rect.right - box.right - 11, self.rect.h)
        canvas.text(self.label, words, self.style.but(colour=_GREYED_INK) if self.why_not else self.style)
        if look.focused:
            canvas.focus_ring(self.rect)


@dataclass(eq=False)
class Choice(Widget, Generic[T]):
    """Steps through `options`, which maps each value to its label.

    Confirm steps forward. Left and right step too, unless `arrows` is off because they must reach neighbours.
    """

    options: Mapping[T, str]
    value: T
    on_change: Callable[[T], object]
    arrows: bool = True

    focusable: ClassVar[bool] = True
    sound: ClassVar[str | None] = "click"

    def _step(self, by: int) -> bool:
        values = list(self.options)
        self.on_change(values[(values.index(self.value) + by) % len(values)])
        return True

    def command(self, command: Command) -> bool:
        if command is Command.CONFIRM or (self.arrows and command in (Command.LEFT, Command.RIGHT)):
            return self._step(-1 if command is Command.LEFT else 1)
        return False

    def pointer(self, pointer: Pointer) -> bool:
        if pointer.kind != "click" or pointer.button != 1:
            return False
        return self._step(-1 if pointer.pos[0] < self.rect.x + max(32, self.rect.w / 4) else 1)

    def draw(self, canvas: Canvas, look: Look) -> None:
        box, end = self.rect, min(28, self.rect.h)
        canvas.well(box, 7, faded(SAND, 160) if self.why_not else FIELD)
        colour = _GREYED_INK if self.why_not else mix(PLANK, GOLD, 0.16 * look.lit)
        for name, x in (("left", box.x), ("right", box.right - end)):
            canvas.plate(Rect(x, box.y, end, box.h), colour)
            canvas.icon(name, Rect(x + 7, box.y, end - 14, box.h), BONE)
        style = Style(16, colour=_GREYED_INK if self.why_not else INK, align="centre")
        canvas.text(self.options[self.value], box.inflate(-2 * end - 8, -2), style)
        if look.focused:
            canvas.focus_ring(box)


@dataclass(eq=False)
class Slider(Widget):
    """A value from 0 to 1, in `steps` equal steps."""

    value: float
    on_change: Callable[[float], object]
    steps: int = 20

    focusable: ClassVar[bool] = True
    sound: ClassVar[str | None] = "click"

    def _set(self, value: float) -> bool:
        value = min(1, max(0, round(value * self.steps) / self.steps))
        if value != self.value:
            self.value = value
            self.on_change(value)
        return True

    def command(self, command: Command) -> bool:
        step = {Command.LEFT: -1, Command.RIGHT: 1}.get(command)
        return step is not None and self._set(self.value + step / self.steps)

    def pointer(self, pointer: Pointer) -> bool:
        if pointer.kind not in ("press", "drag", "click") or pointer.button != 1:
            return False
        return self._set((pointer.pos[0] - self.rect.x - 12) / (self.rect.w - 24))

    def draw(self, canvas: Canvas, look: Look) -> None:
        groove = FRect(self.rect.x + 6, self.rect.centery - 5, self.rect.w - 12, 10)
        x = self.rect.x + 12 + (self.rect.w - 24) * self.value
        canvas.well(groove, 5, faded(INK, 110))
        canvas.well(FRect(groove.topleft, (x - groove.x, 10)), 5, _GREYED_INK if self.why_not else RUST)
        side = 26 if look.lit else 24
        knob = FRect(x - side / 2, self.rect.centery - side / 2, side, side)
        canvas.shadow(knob.move(1, 2), side / 2, 3)
        canvas.place(materials.stud(canvas.px(side)), knob)
        if look.focused:
            canvas.focus_ring(self.rect)
