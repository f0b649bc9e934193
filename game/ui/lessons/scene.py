"""A lesson being played: the usual table, with a coach who points at what to press."""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import cycle, islice

from pygame import Rect

from game.ai.shootout.bot import Choice, asked
from game.shootout.actions import Action
from game.shootout.contest import dice_in
from game.shootout.events import Event
from game.shootout.procedures.clash import Clash
from game.table.match import Match
from game.table.rules import Drawn, Roll, Rolled
from game.ui.dialog import Answer, Dialog
from game.ui.kit import Canvas, Label, Panel, Style, Widget, inset
from game.ui.kit.palette import GOLD, RUST, SOOT, faded
from game.ui.lessons.steps import Lesson, Step
from game.ui.shootout.modes.turn import TurnMode
from game.ui.shootout.play import PlayScene
from game.ui.shootout.table.controls import Offer
from game.ui.shootout.table.lens import Lens

_COACH = Style(15)


class LessonScene(PlayScene):
    def __init__(self, lesson: Lesson, passed: Callable[[], object], onward: Answer) -> None:
        super().__init__(Match(lesson.opening(), 0))
        self.lesson = lesson
        self._passed, self._onward = passed, onward
        self._done = self._told = 0
        self._scripted = lesson.steps[0]
        self._rival: deque[Step] = deque()

    @property
    def step(self) -> Step:
        return self.lesson.steps[self._told]

    def roll(self) -> list[Event]:
        state, script = self.match.state, self._scripted
        if not isinstance(state.pending, Roll):
            return self.match.play(Drawn(0))
        frame, count = state.stack[-1], state.pending.count
        own = dice_in(frame.contest.attack) if isinstance(frame, Clash) else count
        faces = (*islice(cycle(script.dice), own), *islice(cycle(script.against), count - own))
        return self.match.play(Rolled(faces))

    def think(self, player: str) -> None:
        """The rival follows the script and otherwise does nothing, which is the first option everywhere."""
        state = self.match.state
        options = state.legal_actions()
        if asked(state).seat == 0:
            return
        scripted = next(
            (one for one in options if self._rival and self._rival[0].is_met_by(state, one)), None
        )
        if scripted:
            self._rival.popleft()
        self.thought = Choice(scripted or options[0])

    def _allows(self, actions: Sequence[Action]) -> bool:
        return all(self.step.by(one) or self.step.is_met_by(self.match.state, one) for one in actions)

    def play(self, *actions: Action) -> None:
        step, state = self.step, self.match.state
        if not self._allows(actions):
            self.refuse("Not this time. The note at the top right says what to try.")
            return
        self._scripted = step
        if step.is_met_by(state, actions[-1]):
            self._done += 1
            self._rival += step.rival
        super().play(*actions)

    def ask_person(self) -> None:
        if self._done == len(self.lesson.steps):
            self.finish()
        else:
            self._told = self._done
            self.habits.deck_open &= "deck" in self.step.keys  # It would hide the ring.
            super().ask_person()

    def finish(self) -> None:
        self._passed()
        self.close()
        self.app.push(
            Dialog(self.lesson.title, self.lesson.moral, self._onward, Answer("Back to the lessons"))
        )

    def pause(self) -> None:
        stay = Answer("Keep playing", primary=True)
        self.app.push(
            Dialog("Leave the lesson?", "You can start it again any time.", stay, Answer("Leave", self.close))
        )

    def tools(self) -> list[Offer]:
        return [tool for tool in super().tools() if tool.icon not in ("undo", "redo", "hint")]

    def aside(self, box: Rect) -> list[Widget]:
        page = inset(box, 16, 12)
        height = min(170, self.app.canvas.text_height(self.step.text, page.w, _COACH))
        heading = f"Step {self._told + 1} of {len(self.lesson.steps)}"
        return [
            Panel(box.move_to(height=height + 52), tint=GOLD, key="coach"),
            Label(page.move_to(height=24), heading, Style(16, "display", RUST)),
            Label(page.move_to(y=page.y + 26, height=height), self.step.text, _COACH, top=True),
        ]

    def pointed_at(self) -> Widget | None:
        """What to press next, unless that is a square."""
        keys: Sequence[str] = self.step.keys if isinstance(self.mode, TurnMode) else ("confirm",)
        if self.mode and not self._allows(self.mode.proposal()):
            keys = ("Cancel",)
        widgets = (self.stage.find(key) for key in reversed(keys))
        return next((widget for widget in widgets if widget and not widget.why_not), None)

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        if self.mode is None:
            return
        if widget := self.pointed_at():
            canvas.rounded(widget.rect.inflate(12, 12), faded(SOOT, 200), 12, 6)
            canvas.rounded(widget.rect.inflate(10, 10), GOLD, 11, 4)
        if self.step.square and not self.mode.spread():
            lens = Lens(canvas, self.view)
            with canvas.clipped(self.layout.board):
                lens.ring(lens.centre(self.view.board.square(*self.step.square)), 1.3, GOLD)
