"""Tooltips and toasts: what floats above a scene."""

from dataclasses import dataclass
from math import prod

from pygame import Rect

from game.ui.kit.canvas import Canvas
from game.ui.kit.palette import BRASS, GOLD, RUST, WALNUT
from game.ui.kit.text import Style
from game.ui.kit.widget import Tip

_PAD = 14
_PICTURE = (250, 350)
_TITLE, _TEXT, _REFUSAL = Style(17, "display"), Style(15), Style(15, "bold", RUST)
_TOAST = Style(17).light()


def draw_tip(
    canvas: Canvas, tip: Tip, why_not: str | None, beside: Rect, group: Rect | None, room: Rect
) -> None:
    parts = [(w, s) for w, s in ((tip.title, _TITLE), (why_not, _REFUSAL), (tip.text, _TEXT)) if w]
    longest = max((canvas.text_width(line, s) for w, s in parts for line in w.split("\n")), default=0)
    width = min(longest, round(300 * canvas.text_scale))
    heights = [canvas.text_height(words, width, style) + 4 for words, style in parts]
    note = Rect(0, 0, width + 2 * _PAD, min(room.h - 16, sum(heights) + 2 * _PAD - 8))
    view = Rect((0, 0), _PICTURE if tip.picture else (0, 0))
    note.x = view.right + 8 if tip.picture else 0
    pieces = [view, note] if parts else [view]
    x, y = _clear_of(beside, group or beside, pieces, room.inflate(-16, -16))
    view, note = view.move(x, y), note.move(x, y)
    if tip.picture:
        canvas.shadow(view.move(3, 6), 14, 14)
        canvas.picture(tip.picture, view)
    if parts:
        canvas.panel(note)
    y = note.y + _PAD - 2
    for (words, style), height in zip(parts, heights, strict=True):
        canvas.text(words, Rect(note.x + _PAD, y, width, min(height, note.bottom - y)), style, top=True)
        y += height


def _clear_of(subject: Rect, group: Rect, pieces: list[Rect], area: Rect) -> tuple[int, int]:
    """Where the pieces of a tip hide least of what it is about."""
    tip = pieces[0].unionall(pieces)
    places = (
        tip.move_to(midbottom=(subject.centerx, group.top - 10)),
        tip.move_to(midtop=(subject.centerx, group.bottom + 10)),
        tip.move_to(midleft=(group.right + 10, subject.centery)),
        tip.move_to(midright=(group.left - 10, subject.centery)),
        # The large view beside the group's shoulder, and the words above it.
        tip.move_to(left=group.left - 10 - pieces[0].w, top=group.top - 10 - pieces[-1].h),
    )
    corners = (place.clamp(area).topleft for place in places)
    return min(corners, key=lambda at: sum(prod(piece.move(at).clip(group).size) for piece in pieces))


@dataclass
class Toast:
    text: str
    icon: str | None
    seconds_left: float


def draw_toasts(canvas: Canvas, toasts: list[Toast]) -> None:
    y = 64
    for toast in toasts:
        indent = 32 if toast.icon else 0
        width = min(680, canvas.text_width(toast.text, _TOAST))
        height = min(160, canvas.text_height(toast.text, width, _TOAST))
        box = Rect(0, 0, width + indent + 40, height + 22).move_to(midtop=(canvas.area.centerx, y))
        canvas.plate(box, WALNUT, 10, BRASS)
        if toast.icon:
            canvas.icon(toast.icon, Rect(box.x + 18, box.y, 22, box.h), GOLD)
        canvas.text(toast.text, Rect(box.x + 20 + indent, box.y + 11, width, height), _TOAST)
        y = box.bottom + 8
