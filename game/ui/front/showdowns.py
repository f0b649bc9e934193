"""The ladder's screen: a wanted poster for each showdown, and the story of the chosen one."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.shootout.data_files import standard_box
from game.table.words import counted
from game.towns.shelf import find_town
from game.ui.front.gallery import Gallery
from game.ui.front.ladder import PROGRESS, SHOWDOWN, Progress, Showdown, showdowns
from game.ui.front.posters import paint_portrait
from game.ui.front.roster import BUILDS, Roster
from game.ui.front.town_plan import TownPlan
from game.ui.kit import (
    BODY,
    FILL,
    HEADING,
    NOTE,
    STRONG,
    Button,
    Canvas,
    Drawing,
    Label,
    Look,
    Panel,
    Style,
    Tile,
    Widget,
    centred,
    columns,
    inset,
    rows,
)
from game.ui.kit.palette import BLOOD, BONE, FADED_INK, GOLD, INK, OCHRE, RUST, SAND, SOOT, faded
from game.ui.page import page, paint_sheet
from game.ui.scene import Scene
from game.ui.shootout.game import GameScene
from game.ui.shootout.launch import new_match


class Showdowns(Scene):
    def __init__(self) -> None:
        self._roster = Roster(standard_box())
        self._progress = Progress()
        self._shown = next(iter(showdowns()))
        self._town = TownPlan()
        self._away = True  # Progress may have been made since it was last read.

    def on_open(self) -> None:
        self._roster = Roster(standard_box(), BUILDS.recall(self.app))

    def on_show(self) -> None:
        if self._away:
            self._away = False
            self._progress = PROGRESS.recall(self.app)
            self._show(next((key for key in showdowns() if key not in self._progress.won), self._shown))

    def _show(self, key: str) -> None:
        self._shown = key
        self._town.show(find_town(showdowns()[key].town), self.app.canvas)

    def on_close(self) -> None:
        self._town.close()

    def update(self, seconds: float) -> bool:
        if self._town.arrived():
            self.refresh()
        return False

    @property
    def _hero(self) -> str:
        key = self._progress.gunslinger
        return key if self._roster.playable(key) else Progress.gunslinger

    def _why_not(self) -> str | None:
        first = self._progress.barred_by(self._shown)
        return first and f"Win {showdowns()[first].name} first."

    def build(self, area: Rect) -> Iterator[Widget]:
        layout, ladder = page(area, "Showdowns", self.close), showdowns()
        won = [showdown.bounty for key, showdown in ladder.items() if key in self._progress.won]
        tally = f"{len(won)} of {len(ladder)} won, ${sum(won):,} collected"
        words = f"The territory is yours: {tally}" if len(won) == len(ladder) else tally
        yield Label(layout.head, words, HEADING.but(align="right").light(SAND))
        wall, story = rows(layout.body, FILL, 232, gap=16)
        for key, box in zip(ladder, columns(wall, *[FILL] * len(ladder), gap=12), strict=True):
            yield Tile(box, partial(self._paint_poster, key), partial(self._press, key), key=ladder[key].name)
        yield from self._story(story, ladder[self._shown])
        yield from layout.frame
        go = columns(layout.foot, FILL, 300)[1]
        yield Button(go, "Ride out", self._start, "primary", "horse", why_not=self._why_not(), autofocus=True)

    def _story(self, box: Rect, showdown: Showdown) -> Iterator[Widget]:
        yield Panel(box)
        town, words, hero = columns(inset(box, 22, 20), 290, FILL, 170, gap=24)
        yield Drawing(town, lambda canvas, place, _: self._town.paint(canvas, place))
        name, flavour, foes, rules = rows(words, 38, FILL, 50, 26, gap=4)
        yield Label(name, showdown.name, HEADING.but(26, colour=RUST))
        yield Label(flavour, showdown.flavour, BODY.but(18, "italic"))
        yield Label(foes, _line_up(showdown), STRONG.but(16))
        place = f"{self._town.preview.title}. " if self._town.preview else ""
        house_rules = ", ".join(rule.label for rule in showdown.house_rules)
        about = "\n".join(f"{rule.label}: {rule.summary}" for rule in showdown.house_rules)
        yield Label(rules, f"{place}House rules: {house_rules or 'none'}.", NOTE, tooltip=about)
        gallery = partial(Gallery, self._roster, self._hero, self._ride_as)
        yield Tile(hero, self._paint_hero, lambda: self.app.push(gallery()), key="Gunslinger")

    def _press(self, key: str) -> None:
        if key != self._shown:
            self._show(key)
        elif not self._why_not():
            self._start()

    def _ride_as(self, key: str) -> None:
        self._progress = PROGRESS.recall(self.app)
        self._progress.gunslinger = key
        PROGRESS.remember(self.app, self._progress)

    def _start(self) -> None:
        match = new_match(showdowns()[self._shown].setup(self._roster.everyone[self._hero]))
        match.preferences[SHOWDOWN] = self._shown
        self._away = True
        self.app.push(GameScene(match))

    def _paint_hero(self, canvas: Canvas, box: Rect, look: Look) -> None:
        hero = self._roster.everyone[self._hero]
        if look.lit:
            canvas.rounded(box, faded(OCHRE, 90))
        face, name, hint = rows(inset(box, 4), FILL, 34, 20, gap=0)
        paint_portrait(canvas, hero, centred(face, face.h * 6 // 7, face.h))
        canvas.text(hero.name, name, Style(17, "display", align="centre"))
        canvas.text("You. Press to change.", hint, NOTE.but(13).centred())

    def _paint_poster(self, key: str, canvas: Canvas, box: Rect, look: Look) -> None:
        showdown, rounds = showdowns()[key], self._progress.won.get(key)
        locked = bool(self._progress.barred_by(key))
        paint_sheet(canvas, box, look, key == self._shown)
        wanted, face, name, bounty = rows(inset(box, 14, 12), 36, FILL, 50, 30, gap=2)
        canvas.text("WANTED", wanted, Style(26, "display", FADED_INK if locked else INK, "centre"))
        paint_portrait(canvas, showdown.foes[0].gunslinger, face)
        canvas.text(showdown.name, name, Style(17, "display", align="centre"))
        reward = f"Won in {counted(rounds, 'round')}" if rounds else f"${showdown.bounty:,}"
        canvas.text(reward, bounty, Style(16 if rounds else 22, "display", RUST, "centre"))
        if locked:
            canvas.rounded(face, faded(SOOT, 190), 3)
            canvas.icon("lock", centred(face, 48, 48), SAND)
        elif rounds:
            ribbon = Rect(face.x - 6, face.bottom - 42, face.w + 12, 32)
            canvas.plate(ribbon, BLOOD, 4, GOLD)
            canvas.text("Collected", ribbon, Style(18, "display", BONE, "centre"))


def _line_up(showdown: Showdown) -> str:
    foes, friends = (" and ".join(map(str, riders)) for riders in (showdown.foes, showdown.friends))
    if friends:
        return f"You and {friends}, against {foes}."
    return f"Against {foes}, each for themselves." if len(showdown.foes) > 1 else f"Against {foes}."
