"""The list of lessons, with a tick on each that has been passed."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from pygame import Rect

from game.ui.dialog import Answer
from game.ui.front.quick_draw import QuickDraw
from game.ui.kept import Kept
from game.ui.kit import (
    FILL,
    TITLE,
    Button,
    Canvas,
    Label,
    Look,
    Style,
    Tile,
    Widget,
    centred,
    columns,
    images,
    inset,
    rows,
)
from game.ui.kit.palette import GOLD, RUST, SAGE, SAND, faded
from game.ui.lessons.course import LESSONS
from game.ui.lessons.scene import LessonScene
from game.ui.scene import Scene


@dataclass
class _Progress:
    passed: set[int] = field(default_factory=set)


_PROGRESS = Kept("lessons", _Progress)


class Lessons(Scene):
    def __init__(self) -> None:
        self._passed: set[int] = set()

    def on_open(self) -> None:
        self._passed = _PROGRESS.recall(self.app).passed

    def build(self, area: Rect) -> Iterator[Widget]:
        title, subtitle, cards, foot = rows(centred(area, 1200, 560), 56, 30, FILL, 50, gap=20)
        yield Label(title, "Lessons", TITLE.but(42).light(GOLD).centred())
        yield Label(
            subtitle,
            "Each takes a minute or two, with loaded dice.",
            Style(18, "italic").light(SAND).centred(),
        )
        upcoming = min(set(range(len(LESSONS))) - self._passed, default=0)
        for number, box in enumerate(columns(cards, *[FILL] * len(LESSONS), gap=16)):
            paint, start = partial(self._paint, number), partial(self._start, number)
            yield Tile(box, paint, start, key=f"lesson {number + 1}", autofocus=number == upcoming)
        yield Button(centred(foot, 200, foot.h), "Back", self.close, icon="left")

    def _start(self, number: int) -> None:
        more = number + 1 < len(LESSONS)
        onward = (
            Answer("Next lesson", partial(self._start, number + 1), True)
            if more
            else Answer("Fight a duel", self._duel, True)
        )
        self.app.push(LessonScene(LESSONS[number], partial(self._record, number), onward))

    def _duel(self) -> None:
        self.app.replace(QuickDraw())

    def _record(self, number: int) -> None:
        self._passed.add(number)
        _PROGRESS.remember(self.app, _Progress(self._passed))

    def _paint(self, number: int, canvas: Canvas, box: Rect, look: Look) -> None:
        lesson, box = LESSONS[number], box.move(0, -4 * look.lit)
        if look.lit:
            canvas.shadow(box.inflate(6, 6), 10, 8, faded(GOLD, 200))
        canvas.panel(box)
        heading, picture, title, state = rows(inset(box, 18, 16), 30, 156, FILL, 28, gap=8)
        canvas.text(f"Lesson {number + 1}", heading, Style(18, "display", RUST, "centre"))
        canvas.picture(lambda size: images.cropped(lesson.picture, size, canvas.px(6)), picture)
        canvas.text(lesson.title, title, Style(20, "display", align="centre"))
        if number in self._passed:
            canvas.icon("check", state, SAGE)
        else:
            canvas.text(f"{len(lesson.steps)} steps", state, Style(15, "italic", align="centre"))
