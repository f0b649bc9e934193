"""Quick Draw: pick a gunslinger, and a duel begins with everything else chosen."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.ai.shootout.registry import LEVELS
from game.shootout.data_files import standard_box
from game.shootout.setup import HouseRule
from game.towns.shelf import list_towns
from game.towns.town import load_town
from game.ui.front.plan import EASIEST, Chair, Level, Plan
from game.ui.front.posters import paint_poster
from game.ui.front.roster import Roster
from game.ui.front.street import paint_street
from game.ui.kept import Kept
from game.ui.kit import (
    FILL,
    TITLE,
    Button,
    Canvas,
    Choice,
    Label,
    Style,
    Tile,
    Widget,
    centred,
    columns,
    rows,
)
from game.ui.kit.palette import GOLD
from game.ui.scene import Scene
from game.ui.shootout.launch import start_shootout


@dataclass
class Duel:
    level: Level = EASIEST


LAST_DUEL = Kept("quick-draw", Duel)


class QuickDraw(Scene):
    def __init__(self) -> None:
        self._roster = Roster(standard_box())
        self._duel = Duel()

    def on_open(self) -> None:
        self._duel = LAST_DUEL.recall(self.app)

    def draw_under(self, canvas: Canvas) -> None:
        paint_street(canvas, dusk=True)

    def build(self, area: Rect) -> Iterator[Widget]:
        title, subtitle, posters, foot = rows(centred(area, 1224, 590), 60, 30, FILL, 48, gap=28)
        yield Label(title.move(0, 16), "Who are you, stranger?", TITLE.but(44).light(GOLD).centred())
        words = "Pick one and the duel begins. Your cards, your square and the town are chosen for you."
        yield Label(subtitle, words, Style(19, "italic").light().centred())
        everyone = self._roster.everyone
        places = columns(posters, *[FILL] * len(everyone), gap=12)
        for (key, gunslinger), box in zip(everyone.items(), places, strict=True):
            paint = partial(paint_poster, gunslinger, False)
            yield Tile(box, paint, partial(self._start, key), key=gunslinger.name)
        back, against, choice, about = columns(foot, 150, 310, 240, FILL, gap=16)
        level, levels = self._duel.level, {level: level.capitalize() for level in LEVELS}
        yield Label(against, "Against a", Style(20, "display", align="right").light())
        yield Choice(choice.inflate(0, -6), levels, level, self._set_level, arrows=False, key="Opponent")
        yield Label(about, LEVELS[level], Style(17, "italic").light())
        yield Button(back, "Back", self.close, icon="left")

    def _set_level(self, level: str) -> None:
        self._duel.level = level
        LAST_DUEL.remember(self.app, self._duel)

    def _start(self, key: str) -> None:
        opponent = Chair(random.choice(self._roster.unseated([key])), self._duel.level)
        plan = Plan(
            [Chair(key, "human"), opponent], house_rules=frozenset([HouseRule.TEN_PACES]), quick_start=True
        )
        town = load_town(random.choice([town.path for town in list_towns() if town.built_in]))
        start_shootout(self.app, plan.setup(self._roster, town), automatic=plan.automatic())
        self.close()
