"""The picture of the revelation map. It slides when the view moves, and only the new edge is drawn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface, Vector2

from game.six_bullets.map_layout import CARD
from game.six_bullets.pieces import Revelation, chapter_title
from game.ui.kit import FILL, Canvas, Look, Style, cached, inset, rows, shapes
from game.ui.kit.layout import outside
from game.ui.kit.materials import tile
from game.ui.kit.palette import BONE, GOLD, RUST, SAND, SEATS, SOOT, Colour
from game.ui.six_bullets import paint

_READABLE = 0.45  # Below this zoom, cards are drawn as blanks.
_STRING = (226, 72, 50)
_MARGIN = 8  # Round a card, for its pin and shadow.
# Lettering a card is slow, so when more than a wallful come into view they are lettered one each frame.
_AT_ONCE, _EACH_FRAME = 56, 1


@dataclass(frozen=True)
class Hanging:
    """Everything that the picture shows, wherever it is seen from."""

    entries: Sequence[Revelation]
    links: Sequence[tuple[int, int]]
    points: Sequence[Vector2]  # Replaced when they move, never changed in place.
    tints: Mapping[int, Colour]
    chosen: int | None
    zoom: float


class WallPicture:
    def __init__(self) -> None:
        self.unlettered: list[int] = []
        self._surface = Surface((0, 0))
        self._hanging: Hanging | None = None
        self._view = Rect()  # The part of the whole wall that the surface holds, in pixels.
        self._boxes: list[Rect] = []
        self._strings: list[Rect] = []  # The box round each link.
        self._lettered: set[tuple[int, shapes.Size]] = set()

    def draw(self, canvas: Canvas, box: Rect, hanging: Hanging, centre: Vector2) -> None:
        target, scale = canvas.pixels(box), canvas.scale * hanging.zoom
        view = target.move_to(center=(round(centre.x * scale), round(centre.y * scale)))
        old, self._view = self._view, view
        if hanging != self._hanging or view.size != old.size:
            if view.size != old.size:
                self._surface = Surface(view.size, depth=32)
            card = Rect(0, 0, round(CARD[0] * scale), round(CARD[1] * scale))
            self._hanging = hanging
            self._boxes = [
                card.move_to(center=(round(x * scale), round(y * scale))) for x, y in hanging.points
            ]
            self._strings = [self._boxes[first].union(self._boxes[second]) for first, second in hanging.links]
            parts = [view]
        else:
            self._surface.scroll(old.x - view.x, old.y - view.y)
            parts = outside(old, view)
        margin = 2 * canvas.px(_MARGIN)
        seen = view.inflate(margin, margin).collidelistall(self._boxes) if hanging.zoom >= _READABLE else []
        waiting = [at for at in seen if (at, self._boxes[at].size) not in self._lettered]
        now = len(waiting) if len(seen) <= _AT_ONCE else _EACH_FRAME
        self.unlettered = waiting[now:]
        self._lettered.update((at, self._boxes[at].size) for at in waiting[:now])
        if parts != [view]:
            parts += [self._boxes[at].inflate(margin, margin) for at in waiting[:now]]
        for part in parts:
            self._paint(part, hanging, canvas.scale)
        canvas.surface.blit(self._surface, target)

    def _paint(self, part: Rect, hanging: Hanging, scale: float) -> None:
        surface, boxes, (left, top) = self._surface, self._boxes, self._view.topleft
        surface.set_clip(part.move(-left, -top))
        shapes.repeat_onto(surface, tile("leather", scale), surface.get_clip(), (-left, -top))
        near = part.inflate(2 * round(_MARGIN * scale), 2 * round(_MARGIN * scale))
        width = max(1, round(4.5 * hanging.zoom * scale))
        for line in map(hanging.links.__getitem__, near.collidelistall(self._strings)):
            (x1, y1), (x2, y2) = boxes[line[0]].center, boxes[line[1]].center
            if near.clipline(x1, y1, x2, y2):
                colour = GOLD if hanging.chosen in line else _STRING
                pygame.draw.line(surface, colour, (x1 - left, y1 - top), (x2 - left, y2 - top), width)
        for at in near.collidelistall(boxes):
            entry, box, tint = hanging.entries[at], boxes[at], hanging.tints.get(at)
            if (at, box.size) in self._lettered:
                pin = SOOT if entry.note else SEATS[entry.seat].colour
                card = _card(entry.name[:300], chapter_title(entry.chapter), pin, tint, box.size, scale)
            else:
                card = _blank(box.size, tint)
            surface.blit(card, card.get_rect(center=box.center).move(-left, -top))
        surface.set_clip(None)


@cached
def _blank(size: shapes.Size, tint: Colour | None) -> Surface:
    """A card too far off to read, with strokes where its words are."""
    surface = Surface(size, depth=32)
    surface.fill(tint or BONE)
    for row, share in enumerate((0.76, 0.76, 0.5), 1):
        surface.fill(
            SAND, (size[0] * 0.12, size[1] * (row * 0.25 - 0.05), size[0] * share, max(1, size[1] / 10))
        )
    return surface


@cached
def _card(
    words: str, chapter: str, colour: Colour, tint: Colour | None, size: shapes.Size, scale: float
) -> Surface:
    margin = round(_MARGIN * scale)
    canvas = Canvas(shapes.blank((size[0] + 2 * margin, size[1] + 2 * margin)))
    canvas.scale = scale
    box = Rect(_MARGIN, _MARGIN, round(size[0] / scale), round(size[1] / scale))
    paint.card(canvas, box, Look(), tint)
    text = inset(box, 5, 5).move(0, 2)
    if box.h > 96:
        text, foot = rows(text, FILL, 14, gap=0)
        canvas.text(chapter, foot, Style(12, "italic", RUST, "right"))
    canvas.text(words, text, Style(max(16, min(21, box.h / 5))).centred())
    canvas.plate(Rect(box.centerx - 6, box.y - 5, 12, 12), colour, 6)
    return canvas.surface
