"""The house rules, each with what it does."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.shootout.setup import HouseRule
from game.ui.dialog import sheet
from game.ui.front.plan import Plan
from game.ui.kit import BODY, FILL, HEADING, NOTE, Button, Label, Toggle, Widget, centred, columns, rows
from game.ui.scene import Scene


class HouseRules(Scene):
    overlay = True

    def __init__(self, plan: Plan) -> None:
        self._plan = plan

    def build(self, area: Rect) -> Iterator[Widget]:
        frame, content = sheet(area, "House rules", 720, 110 + 72 * len(HouseRule))
        yield from frame
        note, *lines, foot = rows(content, 32, *[FILL] * len(HouseRule), 46, gap=12)
        yield Label(note, "None of these is in the rulebook. Use any that you like.", NOTE.but(16).centred())
        for rule, line in zip(HouseRule, lines, strict=True):
            tick, summary = columns(line, 210, FILL, gap=16)
            used = rule in self._plan.house_rules
            yield Toggle(tick.inflate(0, -12), rule.label, used, partial(self._toggle, rule), HEADING)
            yield Label(summary, rule.summary, BODY)
        yield Button(centred(foot, 200, foot.h), "Done", self.close, "primary")

    def _toggle(self, rule: HouseRule, _: bool) -> None:
        self._plan.house_rules ^= {rule}
