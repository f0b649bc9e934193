"""A gunslinger's portrait, alone or on a poster."""

from pygame import Rect

from game.shootout.card_set import Gunslinger
from game.ui.cards import portrait_of
from game.ui.kit import FILL, Canvas, Look, Style, centred, images, inset, rows
from game.ui.kit.palette import GOLD, INK, SAND, SOOT, Colour, faded
from game.ui.page import paint_sheet


def paint_portrait(canvas: Canvas, gunslinger: Gunslinger, box: Rect, frame: Colour = INK) -> None:
    name = f"portraits/{portrait_of(gunslinger)}.png"
    canvas.picture(lambda size: images.cropped(name, size, canvas.px(3), 0.2), box)
    canvas.rounded(box, frame, 3, 2 if frame == INK else 3)


def paint_poster(gunslinger: Gunslinger, chosen: bool, canvas: Canvas, box: Rect, look: Look) -> None:
    """A tall one has room for the gunslinger's style."""
    paint_sheet(canvas, box, look, chosen)
    inside = inset(box, 14)
    face, name, style = rows(inside, min(inside.w * 7 // 6, inside.h - 44), 42, FILL, gap=2)
    paint_portrait(canvas, gunslinger, face)
    canvas.text(gunslinger.name, name, Style(19, "display", align="centre"))
    if style.h > 60:
        canvas.text(gunslinger.style, style, Style(15, "italic", align="centre"), top=True)


def paint_vacancy(invitation: str, canvas: Canvas, box: Rect, look: Look) -> None:
    """Where one more poster could go."""
    colour = GOLD if look.lit else SAND
    canvas.well(box, 9, faded(SOOT, 110))
    canvas.rounded(inset(box, 8), faded(colour, 130), 6, 2)
    mark, words = rows(centred(box, box.w - 40, 124), 54, FILL)
    canvas.icon("plus", mark, colour)
    canvas.text(invitation, words, Style(21, "display", align="centre").light(colour))
