"""Labels, panels, pictures and buttons."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import ClassVar, Literal, TypeVarTuple

from pygame import Rect

from game.ui.commands import Command
from game.ui.kit.canvas import Art, Canvas
from game.ui.kit.materials import Material
from game.ui.kit.palette import BONE, BRASS, FADED_INK, GOLD, INK, OCHRE, RUST, SOOT, Colour, faded, mix
from game.ui.kit.text import BODY, Style
from game.ui.kit.widget import Look, Widget

Action = Callable[[], object]
Paint = Callable[[Canvas, Rect, Look], object]
Details = TypeVarTuple("Details")

PLANK = (116, 74, 44)
_GREYED, _GREYED_TEXT = (104, 92, 80), (186, 174, 156)


@dataclass(frozen=True, slots=True)
class Painting:
    """A `Paint` that equals any other with the same details, which must be all that it draws from."""

    paint: Callable[..., object]
    details: tuple[Hashable, ...]

    def __call__(self, canvas: Canvas, box: Rect, look: Look) -> None:
        self.paint(*self.details, canvas, box, look)


def painting(paint: Callable[[*Details, Canvas, Rect, Look], object], *details: *Details) -> Paint:
    return Painting(paint, details)


@dataclass(eq=False)
class Label(Widget):
    text: str
    style: Style = BODY
    top: bool = False

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.text(self.text, self.rect, self.style, self.top)

    def appearance(self) -> Hashable:
        return self.text, self.style, self.top


@dataclass(eq=False)
class Panel(Widget):
    """A sheet for other widgets to lie on. It keeps the mouse from whatever is beneath."""

    material: Material = "paper"
    tint: Colour | None = None

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.panel(self.rect, self.material, self.tint)

    def appearance(self) -> Hashable:
        return self.material, self.tint


@dataclass(eq=False)
class Picture(Widget):
    art: Art

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.picture(self.art, self.rect)


@dataclass(eq=False)
class Rule(Widget):
    colour: Colour = FADED_INK

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.rule(self.rect, self.colour)


@dataclass(eq=False)
class Drawing(Widget):
    """Whatever `paint` draws. It cannot be focused."""

    paint: Paint

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.paint(canvas, self.rect, look)

    def appearance(self) -> Hashable:
        return self.paint if isinstance(self.paint, Painting) else self


@dataclass(eq=False)
class Tile(Drawing):
    """A button that `paint` draws: a card, a row, a portrait. With no action it can still be inspected."""

    on_press: Action | None = None
    radius: float = 7

    focusable: ClassVar[bool] = True
    sound: ClassVar[str | None] = "click"

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.paint(canvas, self.rect, look)
        if look.focused:
            canvas.focus_ring(self.rect, self.radius)

    def command(self, command: Command) -> bool:
        if command is not Command.CONFIRM or self.on_press is None:
            return False
        self.on_press()
        return True


@dataclass(eq=False)
class Button(Widget):
    """With an icon and no label, give it a tooltip. A "quiet" button is ink on paper, for lists."""

    label: str
    on_press: Action
    kind: Literal["plain", "primary", "quiet"] = "plain"
    icon: str | None = None
    selected: bool = False
    colour: Colour | None = None

    focusable: ClassVar[bool] = True
    sound: ClassVar[str | None] = "click"

    def __post_init__(self) -> None:
        super().__post_init__()
        self.key = self.key or self.label or self.icon or ""

    def command(self, command: Command) -> bool:
        if command is Command.CONFIRM:
            self.on_press()
        return command is Command.CONFIRM

    def draw(self, canvas: Canvas, look: Look) -> None:
        box = self.rect.move(0, 1 if look.pressed and not self.why_not else 0)
        style = (
            self._draw_row(canvas, box, look) if self.kind == "quiet" else self._draw_plate(canvas, box, look)
        )
        self._draw_legend(canvas, box, style)
        if look.focused:
            canvas.focus_ring(self.rect)

    def appearance(self) -> Hashable:
        return self.label, self.kind, self.icon, self.selected, self.colour, bool(self.why_not)

    def _draw_plate(self, canvas: Canvas, box: Rect, look: Look) -> Style:
        style = Style(min(22, max(14, box.h * 0.38)), "display", align="centre")
        if self.why_not:
            canvas.plate(box, _GREYED)
            return style.but(colour=_GREYED_TEXT)
        colour = OCHRE if self.selected else self.colour or (RUST if self.kind == "primary" else PLANK)
        if look.lit:
            colour = mix(colour, SOOT if look.pressed else GOLD, 0.16)
        canvas.plate(box, colour, rim=BRASS if self.kind == "primary" else None)
        return style if self.selected else style.light(BONE)

    def _draw_row(self, canvas: Canvas, box: Rect, look: Look) -> Style:
        if self.selected:
            canvas.plate(box, OCHRE)
        elif look.lit and not self.why_not:
            canvas.rounded(box, faded(OCHRE, 90))
        return BODY.but(colour=mix(FADED_INK, BONE, 0.35) if self.why_not else self.colour or INK)

    def _draw_legend(self, canvas: Canvas, box: Rect, style: Style) -> None:
        side = round(min(box.h, box.w, 48) * 0.56)
        words = box.inflate(-min(24, box.w // 6), -6)
        if self.icon:
            mark = Rect(box.centerx - side // 2, box.centery - side // 2, side, side)
            if self.label:
                width = min(words.w - side - 7, canvas.text_width(self.label, style) + 2)
                mark.x = words.x if style.align == "left" else box.centerx - (side + 7 + width) // 2
                words = Rect(mark.right + 7, words.y, width, words.h)
            if style.shadow:
                canvas.icon(self.icon, mark.move(0, 1), faded(SOOT, 170))
            canvas.icon(self.icon, mark, style.colour)
        if self.label:
            canvas.text(self.label, words, style)
