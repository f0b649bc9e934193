"""A card lying on a menu, which can be looked at and perhaps chosen."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.shootout.cards import Face
from game.ui.cards import card_image, card_tip
from game.ui.kit import Canvas, Look, Tile, images
from game.ui.kit.palette import GOLD, SAGE, SOOT, faded


def card_height(width: int) -> int:
    return width * 7 // 5


def paint_card(face: Face, chosen: bool | None, canvas: Canvas, box: Rect, look: Look) -> None:
    """`chosen` is None where there is no choice to make."""
    radius = box.w / 14
    if chosen or look.lit:
        canvas.shadow(box.inflate(5, 5), radius, 4, faded(GOLD, 255))
    else:
        canvas.shadow(box.move(1, 2), radius, 4)
    canvas.place(card_image(face, canvas.pixels(box).size), box)
    if chosen:
        badge = Rect(0, 0, box.w // 3, box.w // 3).move_to(bottomleft=(box.x - 4, box.bottom + 4))
        canvas.place(images.medallion("check", canvas.px(badge.w), SAGE), badge)
    elif chosen is False and not look.lit:
        canvas.rounded(box, faded(SOOT, 80), radius)


def card_tile(
    box: Rect,
    face: Face,
    key: str,
    on_press: Callable[[], object] | None = None,
    chosen: bool | None = None,
    why_not: str | None = None,
) -> Tile:
    paint = partial(paint_card, face, chosen)
    return Tile(box, paint, on_press, key=key, tooltip=card_tip(face), why_not=why_not)
