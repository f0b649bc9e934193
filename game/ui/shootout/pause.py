"""The menu over a game in progress."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.shootout.actions import Question
from game.shootout.saving import SHOOTOUT
from game.shootout.setup import HUMAN
from game.shootout.state import Shootout
from game.table.match import Match
from game.ui.commands import Command
from game.ui.dialog import sheet
from game.ui.front.rules import RulesReader
from game.ui.front.settings import SettingsScene
from game.ui.kit import FILL, HEADING, NOTE, STRONG, Button, Label, Toggle, Widget, columns, rows
from game.ui.save_as import SaveAs
from game.ui.scene import Scene

_ANSWERABLE = {Question.DEFENCE: "Defences", Question.REACTION: "Reactions", Question.WOUND: "Wounds"}


class Pause(Scene):
    overlay = True

    def __init__(
        self,
        match: Match[Shootout],
        automatic: list[set[str]],
        toggle: Callable[[int, str], object],
        standings: Callable[[], object],
        leave: Callable[[], object],
    ) -> None:
        self.match = match
        self._automatic, self._toggle = automatic, toggle
        self._standings, self._leave = standings, leave

    def build(self, area: Rect) -> Iterator[Widget]:
        setup = self.match.state.setup
        people = [seat for seat, one in enumerate(setup.seats) if one.player == HUMAN]
        frame, content = sheet(area, "Paused", 860 if people else 280, 392)
        yield from frame
        menu, answers = columns(content, 280, FILL, gap=30)
        entries: list[tuple[str, str, Callable[[], object]]] = [
            ("Resume", "play", self.close),
            ("Standings", "star", partial(self._then, self._standings)),
            ("Save as", "save", self._save_as),
            ("Rules", "book", self._rules),
            ("Settings", "cog", self._settings),
            ("Save and leave", "flag", partial(self._then, self._leave)),
        ]
        for (label, icon, run), box in zip(entries, rows(menu, *[FILL] * len(entries)), strict=True):
            first = label == "Resume"
            yield Button(box, label, run, "primary" if first else "plain", icon, autofocus=first)
        if people:
            yield from self._answer_for_me(answers, people)

    def _answer_for_me(self, box: Rect, people: list[int]) -> Iterator[Widget]:
        heading, note, *lines = rows(box, 32, 46, *[44] * len(people), gap=6)
        yield Label(heading, "Answer for me", HEADING)
        yield Label(note, "The computer settles these for you, so that play does not stop to ask.", NOTE)
        for seat, line in zip(people, lines, strict=True):
            name, *boxes = columns(line, FILL, 128, 128, 116, gap=4)
            yield Label(name, self.match.state.setup.name(seat), STRONG)
            for (question, label), place in zip(_ANSWERABLE.items(), boxes, strict=True):
                change = partial(self._change, seat, question)
                yield Toggle(place, label, question in self._automatic[seat], change, key=f"{label} {seat}")

    def _change(self, seat: int, question: Question, _: bool) -> None:
        self._toggle(seat, question.value)

    def _then(self, run: Callable[[], object]) -> None:
        self.close()
        run()

    def _save_as(self) -> None:
        self.app.push(SaveAs(self.match, SHOOTOUT))

    def _rules(self) -> None:
        self.app.push(RulesReader(self.match.state.setup.cards))

    def _settings(self) -> None:
        self.app.push(SettingsScene())

    def on_command(self, command: Command) -> bool:
        if command is Command.MENU:
            self.close()
        return command is Command.MENU
