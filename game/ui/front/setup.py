"""Setting up a shootout: who sits where, in which town, by which rules."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pygame import Rect

from game.folders import user_folder
from game.shootout.data_files import load_box, standard_box, user_sets
from game.shootout.setup import HouseRule, Variant
from game.table.errors import UserError
from game.towns.shelf import DEFAULT_TOWN, find_town, reference_to
from game.towns.town import Town, load_town
from game.ui.dialog import Dialog
from game.ui.front.chairs import Chairs
from game.ui.front.house_rules import HouseRules
from game.ui.front.plan import LAST_PLAN, LENGTHS, Plan
from game.ui.front.roster import BUILDS, Roster
from game.ui.front.town_plan import TownPlan
from game.ui.kit import (
    FILL,
    HEADING,
    NOTE,
    STRONG,
    Button,
    Canvas,
    Choice,
    Label,
    Look,
    Panel,
    Rule,
    Tile,
    Toggle,
    Widget,
    columns,
    inset,
    rows,
)
from game.ui.kit.palette import GOLD, SOOT, faded
from game.ui.page import page
from game.ui.scene import Scene
from game.ui.shootout.launch import start_shootout
from game.ui.town.dropping import add_dropped, is_map
from game.ui.town.picker import TownPicker

_VARIANTS = {Variant.LAST_STANDING: "Last one standing", Variant.NEVER_ENDING: "Never Ending Game"}
_ABOUT = {
    Variant.LAST_STANDING: "One life each. Whoever is left wins.",
    Variant.NEVER_ENDING: "The dead come back. Kills win points, and deaths lose them.",
}


class SetupScene(Scene):
    def __init__(self) -> None:
        self.plan = Plan()
        self._roster = Roster(standard_box())
        self._town = TownPlan()
        self._town_path = find_town(DEFAULT_TOWN)
        self._sets = user_sets()
        self._card_fault: str | None = None

    def on_open(self) -> None:
        self.plan = LAST_PLAN.recall(self.app)
        self._roster = Roster(standard_box(), BUILDS.recall(self.app))
        self._use_cards(self.plan.cards)
        try:
            self._town_path = find_town(self.plan.town)
        except UserError:
            self.app.toast(f"The town you last played, {self.plan.town}, is no longer there.", "map")
            self.plan.town = DEFAULT_TOWN

    def on_show(self) -> None:
        self._reseat()
        self._town.show(self._town_path, self.app.canvas)

    def on_close(self) -> None:
        self._town.close()
        LAST_PLAN.remember(self.app, self.plan)

    def on_drop(self, path: Path) -> bool:
        if is_map(path):
            self._pick_town(load_town(add_dropped(self.app, path)))
        return is_map(path)

    def update(self, seconds: float) -> bool:
        if self._town.arrived():
            self.refresh()
        return False

    def _use_cards(self, name: str) -> None:
        """A set with a mistake in it stays chosen, so that the one after it can be reached."""
        self.plan.cards, self._card_fault = name, None
        try:
            self._roster.box = load_box(name)
        except UserError as error:
            self._card_fault = f"The card set {name} cannot be used. Choose another."
            self.app.push(Dialog("These cards cannot be used", str(error)))
        self._reseat()

    def _reseat(self) -> None:
        if self.plan.reseat(self._roster):
            self.app.toast("Someone else has taken the seat of a build that cannot play.", "person")

    def _pick_town(self, town: Town) -> None:
        self.plan.town, self._town_path = reference_to(town.path), town.path
        self.on_show()

    def _why_not(self) -> str | None:
        plan, town = self.plan, self._town.preview
        if town and town.fault:
            return "This town's map needs mending. Choose another."
        if town and town.seats < len(plan.chairs):
            return f"{town.title} has room for {town.seats} seats."
        if HouseRule.POSSES in plan.house_rules and len({chair.posse for chair in plan.chairs}) < 2:
            return "Put someone in another posse."
        return self._card_fault

    def _start(self) -> None:
        setup = self.plan.setup(self._roster, load_town(self._town_path))
        start_shootout(self.app, setup, automatic=self.plan.automatic())
        self.close()

    def build(self, area: Rect) -> Iterator[Widget]:
        layout, plan = page(area, "New shootout", self.close), self.plan
        seats, side = columns(layout.body, FILL, 360, gap=14)
        yield from Chairs(self, plan, self._roster).build(seats)
        yield from self._side(side)
        yield from layout.frame
        _, quick, go = columns(layout.foot, FILL, 470, 360, gap=14)
        yield Toggle(
            inset(quick, 0, 4),
            "Choose starting pools, squares and tokens for us",
            plan.quick_start,
            partial(setattr, plan, "quick_start"),
            STRONG.but(face="body").light(),
            key="Quick start",
        )
        yield Button(
            go, "Start", self._start, "primary", "crosshair", why_not=self._why_not(), autofocus=True
        )

    def _side(self, box: Rect) -> Iterator[Widget]:
        plan = self.plan
        yield Panel(box)
        town, rule, variant, length, cards, house, summary = rows(
            inset(box, 20), FILL, 12, 40, 40, 40, 44, 44
        )
        picker = partial(TownPicker, self._town_path, self._pick_town)
        yield Tile(town, self._paint_town, lambda: self.app.push(picker()), key="Town")
        yield Rule(rule)
        for label, line in (("Game", variant), ("Length", length), ("Cards", cards)):
            yield Label(line.move_to(width=76), label, STRONG)
            line.x, line.w = line.x + 80, line.w - 80
        change = partial(setattr, plan, "variant")
        yield Choice(
            variant, _VARIANTS, plan.variant, change, False, key="Game", tooltip=_ABOUT[plan.variant]
        )
        endless = plan.variant is Variant.NEVER_ENDING
        yield Choice(
            length,
            {one: one.label if endless else "To the death" for one in (*LENGTHS, plan.length)},
            plan.length,
            partial(setattr, plan, "length"),
            False,
            key="Length",
            why_not=None if endless else "Only the Never Ending Game has a length to set.",
        )
        sets = {name: name or "Standard" for name in ("", *self._sets, plan.cards)}
        alone = f"You have no card sets of your own. Each is a folder in {user_folder('cards')}."
        why_not = alone if len(sets) == 1 else None
        yield Choice(cards, sets, plan.cards, self._use_cards, False, key="Cards", why_not=why_not)
        yield Button(house, "House rules", lambda: self.app.push(HouseRules(plan)), icon="horseshoe")
        rules = ", ".join(rule.label for rule in HouseRule if rule in plan.house_rules)
        yield Label(summary, rules or "None: by the book", NOTE.centred())

    def _paint_town(self, canvas: Canvas, box: Rect, look: Look) -> None:
        picture, name = rows(box, FILL, 36, gap=4)
        self._town.paint(canvas, picture)
        tag = Rect(picture.right - 150, picture.bottom - 38, 144, 32)
        canvas.rounded(tag, faded(SOOT, 215), 6)
        style = HEADING.but(15).centred()
        canvas.text("Change town", tag, style.light(GOLD) if look.lit else style.light())
        if look.lit:
            canvas.rounded(picture.inflate(4, 4), GOLD, 4, 3)
        if preview := self._town.preview:
            canvas.text(preview.title, name, HEADING.centred())
