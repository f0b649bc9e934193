"""The story as a book: to look something up, to recap, and at the end to be told forwards."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from math import ceil

from pygame import FRect, Rect, Surface

from game.six_bullets.export.tale import Order, tell, title_of
from game.six_bullets.pieces import ANTAGONISTS, EPILOGUE, PROTAGONIST, chapter_title
from game.six_bullets.story import Story
from game.ui.commands import Command
from game.ui.kit import (
    FILL,
    NOTE,
    Button,
    Canvas,
    Drawing,
    Label,
    Look,
    Style,
    Toggle,
    Widget,
    cached,
    centred,
    columns,
    images,
    inset,
    rows,
    shapes,
)
from game.ui.kit.palette import GOLD, RUST, SOOT, faded
from game.ui.six_bullets import log, paint
from game.ui.six_bullets.exporting import Export
from game.ui.six_bullets.pages import Row, paginate
from game.ui.six_bullets.still import StillScene
from game.ui.six_bullets.timeline import ORDERS

_READING = 20  # Characters a second.
_PAUSE = 60  # Characters' worth of time before a page turns itself.


def _page_box(area: Rect) -> Rect:
    return centred(area, 1264, area.h - 116).move(0, -2).move_to(width=860).move(404, 0)


@cached
def _desk(size: shapes.Size) -> Surface:
    canvas = Canvas(Surface(size, depth=32))
    canvas.surface.blit(images.cropped("six_bullets.jpg", size))
    canvas.surface.blit(shapes.blank(size, faded(SOOT, 150)))
    canvas.panel(_page_box(canvas.area))
    return canvas.surface


class Reader(StillScene):
    def __init__(self, story: Story, chapter: int | None = None, playing: bool = False) -> None:
        self.story, self.playing = story, playing
        self.order: Order = "story"
        self.with_dice = False
        self._read = 0.0  # How many characters of the page have been told, while it plays.
        self._rows_drawn = 0
        self._shape: tuple[object, ...] = ()
        self._arrange(chapter)

    def _arrange(self, chapter: int | None) -> None:
        self.sections = tell(self.story, self.order)
        self._open(
            next(
                (
                    at
                    for at, each in enumerate(self.sections)
                    if chapter is not None and each.chapter == chapter
                ),
                0,
            )
        )

    def _open(self, section: int) -> None:
        self.section, self.page, self._read, self._shape = section, 0, 0, ()

    def _lines(self) -> Iterator[log.Line]:
        if not self.sections:
            yield log.Line("aside", "Nothing has been told yet.")
        elif self.with_dice and (chapter := self.sections[self.section].chapter) is not None:
            for beat in self.story.record:
                if chapter == (min(beat.chapter, EPILOGUE) if self.order == "story" else beat.chapter):
                    yield from log.lines(self.story, beat)
        else:
            yield from (log.Line(each.kind, each.words) for each in self.sections[self.section].passages)

    def build(self, area: Rect) -> Iterator[Widget]:
        canvas, page = self.app.canvas, _page_box(area)
        text = inset(page, 46, 30)
        if self._shape != (shape := (text.size, canvas.scale, canvas.text_scale)):
            self._shape, self._unset = shape, paginate(canvas, self._lines(), text.w, text.h)
            self._pages: list[list[Row]] = []
        while len(self._pages) < self.page + 2 and (made := next(self._unset, None)) is not None:
            self._pages.append(made)
        self.page = min(self.page, len(self._pages) - 1)
        whole = centred(area, 1264, area.h)
        title, *orders, export, close = columns(
            Rect(whole.x, 8, whole.w, 40), FILL, 180, 180, 130, 110, gap=6
        )
        yield Label(inset(title, 8, 0), title_of(self.story)[:80], Style(25, "display").light(GOLD))
        yield Drawing(Rect(whole.x + 30, page.y, 344, page.h), self._poster)
        yield Drawing(text, self._text, key="page")
        dice, earlier, back, play, on, later = columns(
            Rect(whole.x, page.bottom + 8, whole.w, 42), 398, *[FILL] * 5, gap=6
        )
        first = "This is the first page." if (self.section, self.page) == (0, 0) else None
        last_section = self.section >= len(self.sections) - 1
        last = "This is the last page." if last_section and self.page == len(self._pages) - 1 else None
        yield Button(
            earlier,
            "Chapter",
            lambda: self._open(self.section - (self.page == 0)),
            icon="step_back",
            why_not=first,
            key="earlier",
        )
        yield Button(
            back,
            "Page",
            partial(self._turn, -1),
            icon="left",
            why_not=first,
            key="back",
            shortcut=Command.PAN_UP,
        )
        label, icon = ("Pause", "pause") if self.playing else ("Play", "play")
        yield Button(play, label, partial(setattr, self, "playing", not self.playing), icon=icon, key="play")
        yield Button(
            on,
            "Page",
            partial(self._turn, 1),
            "primary",
            "right",
            why_not=last,
            key="on",
            autofocus=True,
            shortcut=Command.PAN_DOWN,
        )
        yield Button(
            later,
            "Chapter",
            lambda: self._open(self.section + 1),
            icon="step_forward",
            why_not="This is the last chapter." if last_section else None,
            key="later",
        )
        yield Toggle(
            inset(dice, 60, 2),
            "Show every die that moved",
            self.with_dice,
            self._show_dice,
            Style(17).light(),
        )
        for spot, (order, name) in zip(orders, ORDERS.items(), strict=True):
            yield Button(spot, name, partial(self._reorder, order), selected=order == self.order)
        yield Button(export, "Export", lambda: self.app.push(Export(self.story, self.order)), icon="save")
        yield Button(close, "Close", self.close)

    def _reorder(self, order: Order) -> None:
        self.order = order
        self._arrange(None)

    def _show_dice(self, shown: bool) -> None:
        self.with_dice = shown
        self._open(self.section)

    def _turn(self, by: int) -> None:
        self._read = 0
        if 0 <= self.page + by < len(self._pages):
            self.page += by
        elif 0 <= self.section + by < len(self.sections):
            self._open(self.section + by)
            self.app.audio.play("reload")
        else:
            self.playing = False
        self.refresh()

    def update(self, seconds: float) -> bool:
        if self.playing and not self.stale:
            # Lines appear well ahead of the eye, and the page turns when an ordinary reader is done.
            self._read += seconds * _READING
            if self._read > sum(len(row.words) for row in self._pages[self.page]) + _PAUSE:
                self._turn(1)
            elif self._rows_told() != self._rows_drawn:
                return True
        return False

    def _rows_told(self) -> int:
        page = self._pages[self.page]
        ends = list(accumulate(len(row.words) for row in page))
        return min(len(page), bisect_right(ends, self._read * 4) + 1) if self.playing else len(page)

    def moving(self) -> Iterator[Widget]:
        if self._rows_told() != self._rows_drawn:
            yield from filter(None, [self.stage.find("page")])

    def draw_under(self, canvas: Canvas) -> None:
        canvas.surface.blit(_desk(canvas.surface.size))

    def _poster(self, canvas: Canvas, box: Rect, look: Look) -> None:
        chapter = self.sections[self.section].chapter if self.sections else None
        subject = self.story.characters[chapter if chapter in ANTAGONISTS else PROTAGONIST]
        box = paint.card(canvas, centred(box, box.w, 540), look)
        title, picture, name, about = rows(inset(box, 22, 16), 50, 310, 52, FILL, gap=4)
        heading = "Was it worth it?" if chapter is None and self.sections else chapter_title(chapter or 0)
        canvas.text(heading, title, Style(34, "display", RUST, "centre"))
        paint.face(canvas, picture, subject)
        canvas.text(subject.name[:80], name, Style(28, "display").centred())
        canvas.text(subject.concept.words[:200], about, NOTE.but(17).centred(), top=True)
        paint.cylinder(
            canvas,
            Rect(picture.right - 78, picture.bottom - 92, 96, 96),
            EPILOGUE if chapter is None else chapter,
        )

    def _text(self, canvas: Canvas, box: Rect, look: Look) -> None:
        self._rows_drawn = self._rows_told()
        for row in self._pages[self.page][: self._rows_drawn]:
            canvas.text(row.words, FRect(box.x, box.y + row.y, box.w + 8, ceil(row.height) + 1), row.style)
        more = self.page + 1 < len(self._pages)
        canvas.text(f"{self.page + 1}{' …' * more}", Rect(box.x, box.bottom + 2, box.w, 20), NOTE.centred())
