"""The whole table above the tray, drawn from a story alone."""

from collections.abc import Iterator

from pygame import Rect, Surface

from game.six_bullets.export.tale import heading
from game.ui.kit import FILL, Canvas, Drawing, Look, Style, Widget, columns, inset, rows, shapes
from game.ui.kit.cache import stocked
from game.ui.kit.palette import GOLD, SAND, SOOT
from game.ui.six_bullets import felt, mats, paint
from game.ui.six_bullets.view import Regions, View

_BUTTONS_WIDTH = 750  # Left clear at the right of the header.


def draw_table(canvas: Canvas, deep_tray: bool = False) -> None:
    canvas.surface.blit(_furniture(canvas.surface.size, deep_tray))


@stocked
def _furniture(size: shapes.Size, deep_tray: bool) -> Surface:
    canvas = Canvas(Surface(size, depth=32))
    regions = Regions(canvas.area, deep_tray)
    canvas.backdrop()
    canvas.panel(regions.felt, "felt")
    green = canvas.pixels(inset(regions.felt, 3))
    canvas.surface.blit(shapes.vignette(green.size, SOOT, 110), green)
    canvas.panel(regions.left, "leather")
    canvas.panel(regions.right, "leather")
    return canvas.surface


def board_widgets(view: View, canvas: Canvas, footnote: int = 0) -> Iterator[Widget]:
    """`footnote` is a height to leave clear at the foot of the felt."""
    story, regions = view.story, Regions(canvas.area, view.deep_tray)
    view.motion.anchors.clear()

    def header(canvas: Canvas, box: Rect, look: Look) -> None:
        drum, words = columns(box, box.h, FILL, gap=10)
        paint.cylinder(canvas, drum, story.chapter, view.motion.turning)
        title, place = rows(words, 32, FILL, gap=0) if story.place.words else (words, None)
        canvas.text(heading(story, story.chapter)[:80], title, Style(25, "display").light(GOLD))
        if place:
            canvas.text(story.place.words[:120], place, Style(16, "italic").light(SAND))

    yield Drawing(regions.top.move_to(width=regions.top.w - _BUTTONS_WIDTH), header, key="header")
    duellists = story.setup.duellists if story.blind else None
    yield from mats.own_mat(view, regions.left, duellists[0] if duellists else story.protagonist_seat or 0)
    green = inset(regions.felt, 18, 14)
    yield from felt.felt_widgets(view, canvas, green.move_to(height=green.h - footnote))
    yield from (
        mats.own_mat(view, regions.right, duellists[1]) if duellists else mats.shared_mat(view, regions.right)
    )
