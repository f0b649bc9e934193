"""Drawing in design units. The window is always at least 1280 by 720 of them, whatever its pixels."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil

from pygame import FRect, Rect, Surface

from game.ui.kit import images, materials, shapes, text
from game.ui.kit.cache import cached
from game.ui.kit.dice import DieShape, die_face
from game.ui.kit.materials import Material
from game.ui.kit.palette import BONE, BRASS, FADED_INK, SOOT, TURQUOISE, Colour, faded
from game.ui.kit.shapes import Size
from game.ui.kit.text import BODY, Style

DESIGN_SIZE = (1280, 720)
SMALLEST_TYPE = 12
_STAMP_MARGIN = 16

Box = Rect | FRect
Art = str | Callable[[Size], Surface]  # A file of assets/art, or a function of the size in pixels.


@dataclass(frozen=True, slots=True)
class Written:
    """Text that was drawn, and whether it had to be cut short."""

    text: str
    box: Box
    cut: bool


class Canvas:
    def __init__(self, surface: Surface, text_scale: float = 1, scale: float | None = None) -> None:
        self.surface = surface
        self.text_scale = text_scale
        self.scale = scale or min(surface.width / DESIGN_SIZE[0], surface.height / DESIGN_SIZE[1])
        self.area = Rect(0, 0, round(surface.width / self.scale), round(surface.height / self.scale))
        self.written: list[Written] = []

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def pixels(self, box: Box) -> Rect:
        """The box in pixels. Its size does not depend on its place, so a moving thing stays cached."""
        (x, y, width, height), scale = box, self.scale
        return Rect(
            round(x * scale), round(y * scale), max(1, round(width * scale)), max(1, round(height * scale))
        )

    def between(self, box: Box) -> Rect:
        """The pixels between the box's edges, so that boxes that meet leave no gap and do not overlap."""
        left, top, right, bottom = map(self.px, (*box.topleft, *box.bottomright))
        return Rect(left, top, right - left, bottom - top)

    def paintable(self) -> Rect:
        """The box outside which nothing drawn will show."""
        return Rect(*(round(length / self.scale) for length in self.surface.get_clip()))

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.between(box).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def place(self, surface: Surface, box: Box, alpha: int = 255) -> None:
        """Centres a surface of pixels on a box, without scaling it."""
        target, surface = self.pixels(box), shapes.see_through(surface, alpha)
        x, y = target.x + (target.w - surface.width) // 2, target.y + (target.h - surface.height) // 2
        self.surface.blit(surface, (x, y))

    def stamp(self, paint: Callable[..., object], box: Box, *details: Hashable) -> None:
        """Places what `paint(canvas, box, *details)` draws. It is drawn once, and kept."""
        self.place(stamped(paint, self.pixels(box).size, self.scale, self.text_scale, details), box)

    def type_size(self, style: Style) -> int:
        return self.px(style.size * self.text_scale)

    def text(self, words: str, box: Box, style: Style = BODY, top: bool = False) -> None:
        """Wraps to the box, shrinks if it must, and ends in an ellipsis as a last resort."""
        target, size = self.pixels(box), self.type_size(style)
        smallest = min(size, self.px(max(SMALLEST_TYPE, style.size * 0.6)))
        fitted = text.fit(words, style.face, size, smallest, target.w, target.h)
        text.write(self.surface, fitted, style, target, top)
        self.written.append(Written(words, box, fitted.cut))

    def text_height(self, words: str, width: float, style: Style = BODY) -> int:
        """The height at which `text` need not shrink."""
        size = self.type_size(style)
        lines = text.wrapped(words, style.face, size, max(1, self.px(width)))
        return ceil(len(lines) * text.line_height(size) / self.scale)

    def text_width(self, words: str, style: Style = BODY) -> int:
        return ceil(text.width_of(words, style.face, self.type_size(style)) / self.scale) + 1

    def backdrop(self, parts: Iterable[Rect] | None = None) -> None:
        """The table top: all of it, or some parts given in pixels."""
        wood = materials.table_top(self.surface.size, "dark_wood", self.scale)
        for part in [wood.get_rect()] if parts is None else parts:
            self.surface.blit(wood, part, part)

    def panel(self, box: Box, material: Material = "paper", tint: Colour | None = None) -> None:
        materials.panel_onto(self.surface, self.pixels(box), material, self.scale, tint)

    def plate(self, box: Box, colour: Colour, radius: float = 7, rim: Colour | None = None) -> None:
        size = self.pixels(box).size
        self.place(materials.plate(size, colour, min(self.px(radius), min(size) // 2), self.scale, rim), box)

    def wash(self, pixels: Rect, colour: Colour) -> None:
        shapes.repeat_onto(self.surface, shapes.rounded((256, 256), 0, colour), pixels)

    def plank(self, box: Box, colour: Colour) -> None:
        """A plate with no ends, of any length."""
        target = self.between(box)
        shapes.repeat_onto(
            self.surface, materials.plank(target.h, colour, self.scale), target, target.topleft
        )

    def well(self, box: Box, radius: float = 6, colour: Colour = (*SOOT, 40)) -> None:
        self.place(materials.well(self.pixels(box).size, self.px(radius), self.scale, colour), box)

    def rounded(self, box: Box, colour: Colour, radius: float = 6, width: float = 0) -> None:
        """A flat wash, or an outline if `width` is given."""
        line = max(1, self.px(width)) if width else 0
        self.place(shapes.rounded(self.pixels(box).size, self.px(radius), colour, line), box)

    def shadow(self, box: Box, radius: float = 6, blur: float = 6, colour: Colour = shapes.SHADOW) -> None:
        """A soft shadow or, in a bright colour, a glow."""
        self.place(shapes.shadow(self.pixels(box).size, self.px(radius), max(1, self.px(blur)), colour), box)

    def focus_ring(self, box: Box, radius: float = 7) -> None:
        self.rounded(box.inflate(10, 10), faded(SOOT, 200), radius + 5, 5)
        self.rounded(box.inflate(8, 8), TURQUOISE, radius + 4, 3)

    def rule(self, box: Box, colour: Colour = FADED_INK) -> None:
        """A printer's rule across the middle of the box, with a diamond at its centre."""
        for x in (box.x, box.centerx + 10):
            self.rounded(FRect(x, box.centery - 0.5, box.w / 2 - 10, 1), faded(colour, 150), 0)
        self.icon("diamond", FRect(box.centerx - 5, box.centery - 5, 10, 10), colour)

    def picture(self, art: Art, box: Box) -> None:
        size = self.pixels(box).size
        self.place(images.fitted(art, size) if isinstance(art, str) else art(size), box)

    def icon(self, name: str, box: Box, colour: Colour = BONE) -> None:
        self.place(images.icon(name, self._side(box), colour), box)

    def emblem(self, seat: int, box: Box) -> None:
        self.place(images.emblem(seat, self._side(box)), box)

    def cameo(self, portrait: str, box: Box, rim: Colour = BRASS) -> None:
        self.place(images.cameo(portrait, self._side(box), rim), box)

    def die(
        self, value: int, box: Box, colour: Colour = BONE, shape: DieShape = "square", angle: float = 0
    ) -> None:
        self.shadow(box.inflate(-box.w / 8, -box.h / 8).move(1, 3), box.w / (2 if shape == "round" else 4), 4)
        self.place(die_face(value, self._side(box), colour, shape, round(angle / 15) * 15 % 180), box)

    def _side(self, box: Box) -> int:
        return max(1, self.px(min(box.w, box.h)))


def painted(paint: Callable[[Canvas, FRect], object], size: Size, scale: float, text_scale: float) -> Surface:
    """A drawing of `size` pixels on a clear ground, with a margin for its shadows."""
    margin = round(_STAMP_MARGIN * scale)
    canvas = Canvas(shapes.blank((size[0] + 2 * margin, size[1] + 2 * margin)), text_scale, scale)
    paint(canvas, FRect(*(length / scale for length in (margin, margin, *size))))
    return canvas.surface


@cached
def stamped(
    paint: Callable[..., object], size: Size, scale: float, text_scale: float, details: tuple[Hashable, ...]
) -> Surface:
    return painted(lambda canvas, box: paint(canvas, box, *details), size, scale, text_scale)
