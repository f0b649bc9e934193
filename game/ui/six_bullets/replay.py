"""A Six Bullets story watched again, on the table where it was told."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.six_bullets.pieces import EPILOGUE, FINALE, chapter_title
from game.six_bullets.story import Story
from game.table.match import Match, Step
from game.table.playhead import Playhead
from game.table.rules import Decision
from game.ui.kit import (
    FILL,
    Button,
    Canvas,
    Drawing,
    Label,
    Look,
    Panel,
    Scroll,
    Style,
    Widget,
    columns,
    inset,
    rows,
)
from game.ui.kit.palette import FADED_INK
from game.ui.replay.take_over import Chair, TakeOver, why_not_take_over
from game.ui.replay.transport import Transport
from game.ui.scene import Scene
from game.ui.six_bullets import board, log
from game.ui.six_bullets.launch import resume_story
from game.ui.six_bullets.view import Regions, View

_PERSON, _COMPUTER = "person", "computer"
_LETTERS_A_SECOND = 24
_TOLD, _HANDLED = Style(20), Style(16, "italic", FADED_INK)


def _in_play_order(chapter: int) -> int:
    """Chapters are played backwards. This is also its own inverse."""
    return chapter if chapter == FINALE else EPILOGUE - chapter


class StoryReplay(Scene):
    def __init__(self, match: Match[Story]) -> None:
        self.playhead = Playhead(match, lambda story: _in_play_order(story.chapter))
        self.transport = Transport(self.playhead, self, "chapter", lambda n: chapter_title(_in_play_order(n)))
        self.view = View(self.playhead.state)

    def act(self, steps: list[Step[Story]]) -> float:
        self._turn_page(len(steps))
        for sound in self.view.motion.show(event for step in steps for event in step.events):
            self.app.audio.play(sound)
        letters = sum(len(line.words) for line in self._latest(len(steps)))
        return min(12, 0.6 + letters / _LETTERS_A_SECOND) if letters else 0

    def cut(self) -> None:
        self.view.motion.skip()
        self._turn_page(1)

    def acting(self) -> bool:
        return self.view.motion.moving

    def _turn_page(self, beats: int) -> None:
        """The page holds so many of the last beats, or more if those, like a pass, have no words."""
        self.view.story = story = self.playhead.state
        most = len(story.record)
        self.view.unread = next((count for count in range(beats, most) if self._latest(count)), most)

    def _latest(self, beats: int) -> list[log.Line]:
        story = self.view.story
        return [line for beat in story.record[len(story.record) - beats :] for line in log.lines(story, beat)]

    def update(self, seconds: float) -> bool:
        seconds *= self.transport.speed
        self.transport.update(seconds)
        motion, settings = self.view.motion, self.app.settings
        if not motion.moving:
            return False
        pace = settings.movement(1)
        if pace:
            motion.advance(seconds / pace)
        else:
            motion.skip()
        return True

    def draw_under(self, canvas: Canvas) -> None:
        board.draw_table(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        self.view.motion.draw(canvas)

    def build(self, area: Rect) -> Iterator[Widget]:
        regions, story = Regions(area), self.view.story
        self.view.speaker = story.pending.seat if isinstance(story.pending, Decision) else None
        yield from board.board_widgets(self.view, self.app.canvas)
        page, bar = rows(regions.tray, FILL, 50, gap=2)
        yield from self._page(page)
        yield from self.transport.widgets(inset(bar, 6, 5))
        take, leave = columns(inset(regions.top, 0, 6).move_to(width=330, right=regions.top.right), 190, FILL)
        tip = "Play on from here, as a new story"
        yield Button(
            take, "Take over", self._take_over, icon="person", tooltip=tip, why_not=why_not_take_over(story)
        )
        yield Button(leave, "Leave", self.close, icon="flag")

    def _page(self, box: Rect) -> Iterator[Widget]:
        yield Panel(box)
        window = inset(box, 18, 10)
        lines = self._latest(self.view.unread) or [log.Line("table", "Nothing has been told yet.")]
        if (seat := next((line.seat for line in lines if line.seat is not None), None)) is not None:
            teller, window = columns(window, 110, FILL, gap=14)
            yield Drawing(teller, partial(_paint_teller, seat, self.view.story.seat_name(seat)))
        inside, labels = Scroll.inside(window), []
        for line in lines:
            style = _HANDLED if line.kind == "table" else _TOLD
            inside.h = self.app.canvas.text_height(line.words, inside.w, style)
            labels.append(Label(inside, line.words, style))
            inside.y += inside.h + 4
        yield Scroll(window, labels, key=f"page {self.playhead.position}")

    def _take_over(self) -> None:
        self.transport.pause()
        seats = self.playhead.state.setup.seats
        either = {_PERSON: "A person", _COMPUTER: "The computer"}
        chairs = [Chair(seat.name, either, _COMPUTER if seat.computer else _PERSON) for seat in seats]
        if all(seat.computer for seat in seats):
            chairs[self.playhead.state.protagonist_seat or 0].player = _PERSON
        self.app.push(TakeOver(chairs, self._play_on))

    def _play_on(self, players: list[str]) -> None:
        story = self.playhead.state.clone()
        chosen = zip(story.setup.seats, players, strict=True)
        seats = tuple(replace(seat, computer=player == _COMPUTER) for seat, player in chosen)
        story.setup = replace(story.setup, seats=seats)
        resume_story(self.app, Match(story))  # With new dice, since the old ones have been seen.
        self.close()


def _paint_teller(seat: int, name: str, canvas: Canvas, box: Rect, look: Look) -> None:
    mark, words = rows(inset(box, 0, 14), 48, FILL, gap=6)
    canvas.emblem(seat, mark)
    canvas.text(name, words, Style(16, "display", align="centre"), top=True)
