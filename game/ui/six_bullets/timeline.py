"""The eight parts of the story in either order, and the things that earlier parts still owe."""

from collections.abc import Callable, Iterator
from functools import partial
from textwrap import shorten

from pygame import Rect

from game.six_bullets import actions as act
from game.six_bullets.export.tale import Order
from game.six_bullets.pieces import ANTAGONISTS, EPILOGUE, PROLOGUE, PROTAGONIST, Thread, chapter_title
from game.six_bullets.story import Story
from game.ui.dialog import sheet
from game.ui.kit import (
    FILL,
    NOTE,
    Button,
    Canvas,
    Label,
    Look,
    Panel,
    Rule,
    Scroll,
    Style,
    Tile,
    Widget,
    centred,
    columns,
    inset,
    rows,
)
from game.ui.kit.palette import FADED_INK, GOLD, RUST, SAGE
from game.ui.scene import Scene
from game.ui.six_bullets import felt, paint, places

ORDERS: dict[Order, str] = {"play": "As it is played", "story": "As it happened"}


class Timeline(Scene):
    overlay = True

    def __init__(self, story: Story, on_read: Callable[[int], object]) -> None:
        self.story, self._on_read = story, on_read
        self.order: Order = "story"
        self._known: dict[int, list[str]] = {}
        self._pictures: dict[int, str] = {}
        for beat in story.record:
            known = self._known.setdefault(min(beat.chapter, EPILOGUE), [])
            if isinstance(beat.answer, act.Frame):
                place, said = beat.answer.place.words, beat.answer.text.words
                known.append(place[:1].upper() + place[1:] or said)
                self._pictures.setdefault(beat.chapter, places.picture_for(f"{place} {said}"))
            elif isinstance(beat.answer, act.Remove):
                known.append(beat.answer.text.words)
            elif isinstance(beat.answer, act.Steal) and story.attributes[beat.answer.attribute].gone:
                known.append(f"“{story.attributes[beat.answer.attribute].name}” changes hands after this.")

    def build(self, area: Rect) -> Iterator[Widget]:
        box = centred(area, 1256, 620)
        yield Panel(box, "felt")
        top, arrow, cards, foot = rows(inset(box, 20, 18), 42, 26, FILL, 56, gap=8)
        title, *orders, close = columns(top, FILL, 190, 190, 110)
        yield Label(title, "The timeline", Style(26, "display").light(GOLD))
        for spot, (order, label) in zip(orders, ORDERS.items(), strict=True):
            yield Button(spot, label, partial(setattr, self, "order", order), selected=order == self.order)
        yield Button(close, "Close", self.close, "primary", autofocus=True)
        ends = (
            ("The first wrong", "The last shot") if self.order == "story" else ("Played first", "Played last")
        )
        first, line, last = columns(arrow, 170, FILL, 170)
        yield Label(first, ends[0], Style(17, "italic").light())
        yield Label(last, ends[1], Style(17, "italic", align="right").light())
        yield Rule(line, GOLD)
        chapters = sorted(range(PROLOGUE, EPILOGUE + 1), reverse=self.order == "play")
        for spot, chapter in zip(columns(cards, *[FILL] * len(chapters), gap=8), chapters, strict=True):
            read = partial(self._on_read, chapter) if chapter in self._known else None
            facts = "\n".join(each[:300] for each in self._known.get(chapter, ())[:6] if each)
            yield Tile(
                spot, partial(self._card, chapter), read, key=f"chapter {chapter}", tooltip=facts or None
            )
        yield Label(foot, felt.outlook(self.story, self.story.chapter), Style(20).light().centred())

    def _card(self, chapter: int, canvas: Canvas, box: Rect, look: Look) -> None:
        story = self.story
        now, played = chapter == min(story.chapter, EPILOGUE), chapter in self._known
        box = paint.card(canvas, box, look, None if played or now else FADED_INK, now)
        title, picture, name, state, known = rows(inset(box, 8), 26, 116, 44, 24, FILL, gap=4)
        canvas.text(chapter_title(chapter), title, Style(16, "display", RUST, "centre"))
        if chapter not in ANTAGONISTS:
            paint.cylinder(canvas, centred(picture, 116, 116), chapter)
            canvas.text(story.characters[PROTAGONIST].name, name, Style(17, "display").centred())
        else:
            man = story.characters[chapter]
            gone = chapter < (story.antagonist or 0) or (man.seat is not None and not story.alive(chapter))
            paint.face(canvas, picture, man, crossed=gone)
            if man.seat is not None:
                canvas.emblem(man.seat, Rect(picture.x - 4, picture.bottom - 26, 30, 30))
            canvas.text(man.name, name, Style(17, "display").centred())
            doomed = story.over or chapter == story.antagonist
            words, colour = (
                ("already gone", FADED_INK)
                if gone
                else ("falls here", RUST)
                if doomed
                else ("cannot die yet", SAGE)
            )
            paint.stamp(canvas, words, state.center, colour, 11)
        if chapter in self._pictures:
            view, known = rows(known, 46, FILL, gap=3)
            places.draw_place(canvas, view, self._pictures[chapter])
        facts = shorten(
            " ".join(
                each if each[-1] in ".!?”" else f"{each}." for each in self._known.get(chapter, ()) if each
            ),
            80,
            placeholder="…",
        )
        state_of_play = "Now playing" if now else "Told aloud" if played else "Still to be told"
        canvas.text(facts or state_of_play, known, Style(16).centred() if facts else NOTE.centred(), top=True)
        if now:
            paint.stamp(canvas, "now", (box.centerx, box.bottom - 4), RUST, 16)


class Owed(Scene):
    overlay = True

    def __init__(self, story: Story, on_explain: Callable[[int], object]) -> None:
        self.story, self._on_explain = story, on_explain

    def build(self, area: Rect) -> Iterator[Widget]:
        frame, content = sheet(area, "Owed to the past", 860, 520)
        yield from frame
        about, window, foot = rows(content, 28, FILL, 44)
        yield Label(
            about,
            "Things that were seen before their cause. An earlier chapter has to show where each came from.",
            NOTE.but(17).centred(),
        )
        threads = sorted(self.story.threads, key=lambda each: each.explained_in is not None)
        boxes = rows(Scroll.inside(window), *[58] * len(threads), gap=6)
        yield Scroll(
            window,
            [widget for each in zip(boxes, threads, strict=True) for widget in self._row(*each)],
            key="threads",
        )
        if not threads:
            yield Label(
                window,
                "Nothing is pinned. Press Pin at the table when something goes unexplained.",
                Style(19).centred(),
            )
        yield Button(centred(foot, 180, foot.h), "Close", self.close, "primary", autofocus=True)

    def _row(self, box: Rect, thread: Thread) -> Iterator[Widget]:
        when, words, answer = columns(box, 130, FILL, 190)
        yield Label(when, chapter_title(thread.chapter), Style(15, "display", RUST))
        if thread.explained_in is None:
            yield Label(words, thread.name[:300], Style(19))
            why_not = self.story.why_not(act.Explain(0, thread.id))
            yield Button(
                inset(answer, 0, 8),
                "Explain it",
                partial(self._explain, thread.id),
                key=f"explain {thread.id}",
                why_not=why_not,
            )
        else:
            yield Label(
                words,
                thread.name[:300],
                Style(17, colour=FADED_INK),
                tooltip=thread.explanation.words[:500] or None,
            )
            yield Label(
                answer, f"Shown in {chapter_title(thread.explained_in)}", NOTE.but(colour=SAGE).centred()
            )

    def _explain(self, thread: int) -> None:
        self.close()
        self._on_explain(thread)
