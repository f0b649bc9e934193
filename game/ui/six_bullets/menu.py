"""The table's menu, and the rules in brief."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.six_bullets import actions as act
from game.six_bullets.pieces import BANK, REWARD_POSSE
from game.six_bullets.saving import SIX_BULLETS
from game.table.saves.autosave import Autosaver
from game.ui.dialog import sheet
from game.ui.front.settings import SettingsScene
from game.ui.kit import FILL, Button, Choice, Label, Scroll, Style, Toggle, Widget, centred, columns, rows
from game.ui.kit.palette import RUST
from game.ui.leaving import leave
from game.ui.save_as import SaveAs
from game.ui.scene import Scene
from game.ui.six_bullets.dealer import Dealer
from game.ui.six_bullets.errands import dice
from game.ui.six_bullets.exporting import Export
from game.ui.six_bullets.lessons import LESSONS
from game.ui.six_bullets.limits import Limits
from game.ui.six_bullets.teacher import Teacher

TABLE_HABITS = {"odds": "Show the odds", "real_dice": "We roll real dice"}
_PACES = {
    "slow": "Computers speak slowly",
    "steady": "Computers speak steadily",
    "quick": "Computers speak quickly",
    "wait": "Computers wait for us",
}


class Menu(Scene):
    overlay = True

    def __init__(self, dealer: Dealer, teacher: Teacher, saver: Autosaver | None) -> None:
        self.dealer, self.teacher, self.saver = dealer, teacher, saver

    def build(self, area: Rect) -> Iterator[Widget]:
        dealer, story, push = self.dealer, self.dealer.story, self.app.push
        frame, content = sheet(area, "Six Bullets for Vengeance", 660, 316)
        yield from frame
        left, right = (rows(column, *[44] * 6) for column in columns(content, FILL, FILL, gap=24))
        yield Button(left[0], "Back to the table", self.close, "primary", autofocus=True)
        yield Button(left[1], "The rules in brief", lambda: push(Rules(self.teacher)), icon="book")
        yield Button(left[2], "Export", lambda: push(Export(story)), icon="quill")
        yield Button(left[3], "Save as", lambda: push(SaveAs(dealer.match, SIX_BULLETS)), icon="save")
        yield Button(left[4], "Settings", lambda: push(SettingsScene()), icon="cog")
        yield Button(
            left[5],
            "Leave the table",
            partial(leave, self.app, self.app.home),
            tooltip="The story is saved as you play." if self.saver else None,
        )
        over = story.why_not(act.SetLimits((), ()))
        yield Button(
            right[0],
            "Lines and veils",
            lambda: push(Limits(story.lines, story.veils, self._limit)),
            icon="moon",
            why_not=over,
        )
        refusal = story.why_not(act.MoveDie(0, BANK, REWARD_POSSE))
        yield Button(right[1], "Move a die by hand", self._move_die, icon="rotate", why_not=refusal)
        for box, (habit, label) in zip(right[3:], TABLE_HABITS.items(), strict=False):
            yield Toggle(box, label, dealer.wants(habit), partial(self._prefer, habit), Style(19))
        yield Button(right[2], "Redo", self._redo, icon="redo", why_not=dealer.why_not_redo())
        if len(dealer.hands.people) < len(story.seats):
            yield Choice(
                right[5], _PACES, dealer.pace, partial(self._prefer, "pace"), arrows=False, key="pace"
            )

    def _prefer(self, name: str, value: object) -> None:
        self.dealer.match.preferences[name] = value
        self.dealer.settle()
        if self.saver:
            self.saver.save()

    def _limit(self, lines: tuple[str, ...], veils: tuple[str, ...]) -> None:
        story = self.dealer.story
        if (set(lines), set(veils)) != (set(story.lines), set(story.veils)):
            self.dealer.start(self.dealer.hands.doing(act.SetLimits(lines, veils)))

    def _redo(self) -> None:
        self.close()
        self.dealer.redo()

    def _move_die(self) -> None:
        self.close()
        self.dealer.start(dice.move_die(self.dealer.hands))


class Rules(Scene):
    overlay = True

    def __init__(self, teacher: Teacher) -> None:
        self.teacher = teacher

    def build(self, area: Rect) -> Iterator[Widget]:
        frame, content = sheet(area, "The rules in brief", 940, 560)
        yield from frame
        window, foot = rows(content, FILL, 44)
        box, labels = Scroll.inside(window), []
        for title, words in LESSONS.values():
            name, text = columns(box, 210, FILL)
            height = self.app.canvas.text_height(words, text.w, Style(18))
            labels.append(Label(name.move_to(height=height), title, Style(17, "display", RUST), top=True))
            labels.append(Label(text.move_to(height=height), words, Style(18), top=True))
            box.y += height + 12
        yield Scroll(window, labels, key="rules", autofocus=True)
        again, close = columns(centred(foot, 520, foot.h), FILL, 180)
        taught = None if self.teacher.seen else "Each rule will be shown when it next matters."
        yield Button(again, "Teach them again in play", partial(self.teacher.remember, set()), why_not=taught)
        yield Button(close, "Close", self.close, "primary")
