"""The card table."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from pygame import Rect

from game.ai.six_bullets.prompts import Offer
from game.six_bullets import actions as act
from game.six_bullets.pieces import EPILOGUE, Place, Text
from game.six_bullets.saving import SIX_BULLETS
from game.six_bullets.story import Story
from game.table.match import Match
from game.table.saves.autosave import Autosaver
from game.ui.commands import Command
from game.ui.kit import FILL, Button, Canvas, Drawing, Look, Style, Widget, centred, columns, inset, rows
from game.ui.kit.palette import BRASS, GOLD, WALNUT, faded
from game.ui.leaving import leave
from game.ui.six_bullets import board, tray
from game.ui.six_bullets.dealer import Dealer
from game.ui.six_bullets.errands import presses, secrets
from game.ui.six_bullets.errands.asking import Option, Prompt
from game.ui.six_bullets.exporting import Export
from game.ui.six_bullets.guide import Guide
from game.ui.six_bullets.map import MapScene
from game.ui.six_bullets.menu import Menu
from game.ui.six_bullets.reader import Reader
from game.ui.six_bullets.still import StillScene
from game.ui.six_bullets.teacher import Teacher
from game.ui.six_bullets.timeline import Owed, Timeline
from game.ui.six_bullets.view import Piece, Regions, View
from game.ui.writing import Writing

_NOTE = Style(17).light()


def _numbered(prompt: Prompt, control: str) -> Option[Any] | None:
    """The option, such as "3 dice", that a number key stands for."""
    able = (each for each in prompt.options if control.isdigit() and not each.why_not)
    return next((each for each in able if each.label.split()[:1] == [control]), None)


class TableScene(StillScene):
    music = "music_table"

    def __init__(self, match: Match[Story], guide: Guide | None = None) -> None:
        self.dealer = Dealer(
            match, lambda sound: self.app.audio.play(sound), lambda why: self.app.toast(why, "warning")
        )
        self.teacher, self.guide = Teacher(), guide
        self.saver = None if guide else Autosaver(match, SIX_BULLETS)
        self._deep_tray = False
        self._retold = match.state.over

    @property
    def story(self) -> Story:
        return self.dealer.story

    @property
    def usable(self) -> frozenset[Place | Piece]:
        return presses.usable(self.dealer.hands)

    def on_show(self) -> None:
        self.dealer.catch_up()

    def on_close(self) -> None:
        if self.saver:
            self.saver.close()

    # Building

    def build(self, area: Rect) -> Iterator[Widget]:
        dealer, canvas, note = self.dealer, self.app.canvas, self._note()
        prompt, speech = dealer.prompt, dealer.speech
        self._deep_tray = tray.needs_depth(dealer, canvas) and not (note and self.story.conflict)
        regions = Regions(area, self._deep_tray)
        view = View(
            self.story,
            dealer.motion,
            self._press,
            self.usable,
            speech.seat if speech else prompt.seat if prompt else None,
            dealer.wants("odds"),
            deep_tray=self._deep_tray,
            unread=bool(speech),
        )
        green = inset(regions.felt, 18, 14)
        height = 34 + min(72, canvas.text_height(note[1], green.w - 24, _NOTE)) if note else 0
        yield from board.board_widgets(view, canvas, height + 6 if note else 0)
        if note:
            yield from self._note_widgets(green.move_to(height=height, bottom=green.bottom), *note)
        yield from self._tray(canvas, regions.tray)
        bar = presses.at_hand(dealer.hands)
        boxes = columns(tray.split(regions.tray)[2], *[FILL] * len(bar), gap=5)
        yield from (tray.errand_button(dealer, box, each) for box, each in zip(boxes, bar, strict=True))
        yield from self._top_buttons(inset(regions.top, 0, 8))

    def _tray(self, canvas: Canvas, box: Rect) -> Iterator[Widget]:
        dealer = self.dealer
        line, body, _ = tray.split(box)
        if dealer.prompt:
            yield from tray.prompt_widgets(dealer, canvas, box, dealer.prompt, self._type)
        elif dealer.motion.tumbling:
            yield from tray.speech_widgets(dealer, box, None, "The dice are in the air.")
        elif dealer.speech:
            yield from tray.speech_widgets(dealer, box, dealer.speech, "The dice are level.")
        elif self.story.over:
            yield tray.now_line(line, "That is the whole story. Nobody wins it.", None)
            retell, export, away = columns(centred(body, 900, 60), FILL, FILL, FILL)
            yield Button(retell, "Tell it forwards", self._retell, "primary", "play", autofocus=True)
            yield Button(export, "Export", lambda: self.app.push(Export(self.story)), icon="save")
            yield Button(away, "Leave the table", partial(leave, self.app, self.app.home))
        else:
            yield from tray.speech_widgets(dealer, box, None)

    def _top_buttons(self, box: Rect) -> Iterator[Widget]:
        story, dealer, push = self.story, self.dealer, self.app.push
        _, timeline, wall, owed, book, cut, hint, undo, menu = columns(
            box, FILL, 124, 108, 114, 98, 128, 42, 42, 42, gap=5
        )
        yield Button(timeline, "Timeline", lambda: push(Timeline(story, self._read)), icon="hourglass")
        yield Button(
            wall,
            f"Map {len(story.revelations)}",
            lambda: push(MapScene(dealer.hands, dealer.mark)),
            icon="map",
            key="Map",
            tooltip="The revelation map",
        )
        yield Button(
            owed,
            f"Owed {len(story.owed())}",
            lambda: push(Owed(story, self._explain)),
            icon="pin",
            key="Owed",
            tooltip="What earlier chapters must still explain",
        )
        yield Button(
            book,
            "Story",
            lambda: self._read(story.chapter),
            icon="book",
            tooltip="Read it so far, with or without the dice",
            shortcut=Command.LOG,
        )
        yield Button(
            undo,
            "",
            dealer.undo,
            icon="undo",
            tooltip="Undo",
            why_not=dealer.why_not_undo(),
            shortcut=Command.UNDO,
        )
        yield Button(
            cut,
            "Cut away",
            self._cut_away,
            icon="moon",
            tooltip="Fade out on what is happening. It is free, and no name goes on it.",
            why_not=story.why_not(act.CutAway()),
            shortcut=Command.CUT_AWAY,
        )
        unasked = None if dealer.prompt else "Nobody is being asked anything just now."
        yield Button(
            hint,
            "",
            self._hint,
            icon="hint",
            tooltip="Stuck? See the rule for this moment.",
            why_not=unasked,
            shortcut=Command.HINT,
        )
        yield Button(menu, "", self.back, icon="menu", tooltip="Menu", shortcut=Command.MENU)

    # Teaching

    def _note(self) -> tuple[str, str] | None:
        """The guided chapter's step, else a rule that matters for the first time, else a nudge."""
        self.teacher.follow(self.dealer.prompt)
        if self.guide and not self.teacher.lesson:
            return self.guide.step(self.story).note
        return self.teacher.note(self.story, self.dealer.prompt, self.dealer.hands.people)

    def _hint(self) -> None:
        if self.dealer.prompt:
            self.teacher.hint(self.dealer.prompt)

    def _note_widgets(self, box: Rect, title: str, words: str) -> Iterator[Widget]:
        def draw(canvas: Canvas, box: Rect, look: Look) -> None:
            canvas.plate(box, WALNUT, 8, BRASS)
            head, text = rows(inset(box, 12, 5), 22, FILL, gap=0)
            canvas.icon("hint", head.move_to(width=18), GOLD)
            canvas.text(
                title, Rect(head.x + 24, head.y, head.w - 60, head.h), Style(16, "display").light(GOLD)
            )
            canvas.text(words, text, _NOTE)

        yield Drawing(box, draw, key="note")
        if not self.guide or self.teacher.lesson:
            yield Button(
                Rect(box.right - 32, box.y + 4, 28, 24),
                "",
                partial(self.teacher.wave_off, self.story.chapter, title),
                icon="close",
                key="Got it",
                tooltip="Got it",
            )

    # Doing

    def _press(self, thing: Place | Piece) -> None:
        if errand := presses.press(self.dealer.hands, thing):
            self.dealer.start(errand)

    def _type(self) -> None:
        if prompt := self.dealer.prompt:
            self.app.push(
                Writing(
                    prompt.line,
                    prompt.draft,
                    lambda words: self.dealer.answer(Offer(Text(words))),
                    prompt.limit,
                )
            )

    def _read(self, chapter: int) -> None:
        self.app.push(Reader(self.story, min(chapter, EPILOGUE)))

    def _explain(self, thread: int) -> None:
        self.dealer.start(secrets.explain(self.dealer.hands, thread))

    def _retell(self) -> None:
        self._retold = True
        self.app.push(Reader(self.story, playing=True))

    def _cut_away(self) -> None:
        self.dealer.start(self.dealer.hands.doing(act.CutAway()))
        self.app.toast("The picture fades. Pick the story up wherever you like.", "moon")

    def back(self) -> None:
        self.app.push(Menu(self.dealer, self.teacher, self.saver))

    def on_command(self, command: Command) -> bool:
        if command is Command.SKIP:
            self.dealer.hurry()
        elif command is Command.REDO:
            self.dealer.redo()
        else:
            return False
        return True

    def on_control(self, control: str) -> bool:
        prompt = self.dealer.prompt
        cards = {str(number): offer for number, offer in enumerate(self.dealer.offers, 1)}
        if prompt and prompt.ask and control in cards:
            self.dealer.answer(cards[control])
        elif prompt and (numbered := _numbered(prompt, control)):
            self.dealer.answer(numbered.value)
        elif prompt and (prompt.ask or prompt.typed) and control == tray.TYPE_KEY:
            self._type()
        else:
            return False
        return True

    def update(self, seconds: float) -> bool:
        dealer, settings = self.dealer, self.app.settings
        length = settings.movement(1)
        moving = dealer.motion.moving or dealer.speech is not None
        if not length:
            dealer.motion.skip()
        if dealer.update(seconds, seconds / length if length else 0):
            self.refresh()
        if self.saver and (news := self.saver.news()):
            self.app.toast(news, "save")
        if self.story.over and not self._retold and not dealer.speech:
            self._retell()
        elif self.guide and self.guide.finished(self.story):
            self.app.push(self.guide.farewell(self.close))
            self.guide = None
        return moving

    def moving(self) -> Iterator[Widget]:
        motion = self.dealer.motion
        yield from motion.stirred()
        keys = ("header", "story so far") * bool(motion.turning) + ("speech timer",) * bool(
            self.dealer.speech
        )
        yield from filter(None, map(self.stage.find, keys))

    def draw_under(self, canvas: Canvas) -> None:
        board.draw_table(canvas, self._deep_tray)

    def pointed_at(self) -> Widget | None:
        """What the guided chapter would have pressed next."""
        keys = self.guide.step(self.story).keys if self.guide else ()
        if not self.dealer.aside and self.story.asking is None and not self.story.conflict:
            keys = tuple(key for key in keys if key != "card 1")  # In free play, cards only narrate.
        glowing = {f"{each.kind} {each.index}" for each in self.usable} if keys else set()
        ready = [
            each
            for each in self.stage.widgets
            if not each.why_not and (each.key in glowing or not each.key.startswith("attribute"))
        ]
        return next((each for key in keys for each in ready if each.key.startswith(key)), None)

    def draw_over(self, canvas: Canvas) -> None:
        if self.app.scene is self and (widget := self.pointed_at()):
            canvas.rounded(widget.rect.inflate(12, 12), faded(GOLD, 255), 11, 4)
        self.dealer.motion.draw(canvas)
