"""The workshop: a town that reloads whenever Tiled saves it, beside what the checker finds."""

import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pygame import Rect

from game import folders
from game.shootout.data_files import standard_box
from game.shootout.ground import ground_of
from game.shootout.setup import HUMAN, Seat, Setup
from game.table.dice import short_seed
from game.table.stamps import outdated
from game.table.words import numbered
from game.towns.adding import own_copy
from game.towns.checker import seats_that_fit
from game.towns.inspection import Inspection, inspect
from game.towns.making.folder import file_name, write_town
from game.towns.making.generator import generate
from game.towns.making.starter import starter_town
from game.towns.shelf import find_town, list_towns, reference_to, user_maps
from game.towns.town import load_town, title_from
from game.ui.commands import PANS, Command
from game.ui.dialog import Answer, Dialog
from game.ui.jobs import Every, Jobs
from game.ui.kit import (
    FILL,
    HEADING,
    NOTE,
    SMALL,
    Button,
    Canvas,
    Drawing,
    Label,
    Look,
    Panel,
    Rule,
    Toggle,
    Widget,
    centred,
    columns,
    inset,
    rows,
)
from game.ui.kit.palette import RUST, SAND, SOOT, faded
from game.ui.scene import Scene
from game.ui.shootout.launch import start_shootout
from game.ui.town.dropping import is_map
from game.ui.town.picker import TownPicker
from game.ui.town.view import ZOOM_STEP
from game.ui.workshop.bench import Bench
from game.ui.workshop.key import draw_key
from game.ui.workshop.lenses import Lens
from game.ui.workshop.report import figures_of, report
from game.ui.workshop.tiled_app import open_in_tiled
from game.ui.workshop.town_pane import TownPane

_LOOK_EVERY = 0.25
_PAN_STEP = 60
_TEST_PLAYERS = (HUMAN, "gunhand", "gunhand")


class Workshop(Scene):
    """Opens on `path`, or else on the user's town that was saved last."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or _latest_town()
        self.inspection: Inspection | None = None
        self.bench: Bench | None = None  # the last version that loaded
        self.lens = Lens.PICTURE
        self._figures: dict[str, str] = {}
        self._mounted = False
        self._jobs = Jobs()
        self._look = Every(_LOOK_EVERY)

    # Keeping up with the file

    def open(self, path: Path) -> None:
        self._clear_bench()
        self.path, self.inspection = path, None
        self._load()
        self.refresh()

    def _load(self) -> None:
        self._jobs.send("load", partial(inspect, self.path), self._loaded)

    def _loaded(self, inspection: Inspection) -> None:
        if self.inspection and inspection.town:
            self.app.toast(f"Reloaded {self.path.name}", "check")
        self.inspection = inspection
        if inspection.town:
            bench = Bench(inspection.town, inspection.findings, self.bench)
            self._clear_bench()
            self.bench, self._figures = bench, {} if inspection.findings else figures_of(bench.town)
            self._look_through(self.lens)
        self.refresh()

    def _clear_bench(self) -> None:
        if self.bench:
            self.bench.close()
        self.bench = None

    def update(self, seconds: float) -> bool:
        if (
            not self._jobs
            and self._look.due(seconds)
            and self.inspection
            and outdated(self.inspection.stamps)
        ):
            self._load()
        self._jobs.collect()
        return self.bench is not None and self.bench.update(seconds)

    def on_show(self) -> None:
        if self.inspection is None and not self._jobs:
            self._load()
        elif self.lens.needs_trials:
            self._look_through(self.lens)

    def on_close(self) -> None:
        self._jobs.close()
        self._clear_bench()

    def on_drop(self, path: Path) -> bool:
        """The file itself is opened, not a copy, so that saving it shows here."""
        if not is_map(path) or self.app.scene is not self:
            return False
        self.open(path)
        return True

    # Actions

    def on_command(self, command: Command) -> bool:
        if self.bench and command in PANS:
            step = -self.app.canvas.px(_PAN_STEP)
            self.bench.view.pan(PANS[command][0] * step, PANS[command][1] * step)
        elif self.bench and command in (Command.ZOOM_IN, Command.ZOOM_OUT):
            self.bench.view.zoom(ZOOM_STEP if command is Command.ZOOM_IN else 1 / ZOOM_STEP)
        else:
            return False
        return True

    def _look_through(self, lens: Lens) -> None:
        self.lens = lens
        if self.bench:
            self.bench.look_through(lens, self._mounted)

    def _mount(self, mounted: bool) -> None:
        self._mounted = mounted
        self._look_through(self.lens)

    def _choose_town(self) -> None:
        self.app.push(TownPicker(self.path, lambda town: self.open(town.path), self.open))

    def _offer_new_town(self) -> None:
        self.app.push(
            Dialog(
                "A new town",
                "Begin with one street and one building, or with a whole town grown at random? "
                "Either goes in your maps folder, ready for Tiled.",
                Answer("Cancel"),
                Answer("Generated", partial(self._new_town, generated=True)),
                Answer("Starter", partial(self._new_town, generated=False), primary=True),
            )
        )

    def _new_town(self, generated: bool) -> None:
        plan = generate(short_seed()) if generated else starter_town()
        taken = {town.path.stem.lower() for town in list_towns()}
        titles = numbered(plan.title, " ")
        plan.title = next(title for title in titles if Path(file_name(title)).stem not in taken)
        plan.author = ""
        self.open(write_town(plan, plan.title, user_maps()))

    def _copy(self) -> None:
        self.open(own_copy(load_town(self.path)))

    def _test_fight(self) -> None:
        assert self.bench
        town, box = self.bench.town, standard_box()
        players = _TEST_PLAYERS[: seats_that_fit(ground_of(town.board))]
        cast = random.sample(list(box.gunslingers.values()), len(players))
        seats = tuple(map(Seat, cast, players))
        self.bench.close()
        start_shootout(
            self.app, Setup(town.board, box.cards, seats, town=reference_to(town.path), town_title=town.title)
        )

    # Widgets

    def build(self, area: Rect) -> Iterator[Widget]:
        side, main = columns(inset(area, 14), 320, FILL, gap=12)
        tabs, pane, foot = rows(main, 42, FILL, 40, gap=6)
        for lens, box in zip(Lens, columns(tabs, *[FILL] * len(Lens), gap=6), strict=True):
            name, icon, about = lens.value
            look = partial(self._look_through, lens)
            yield Button(box, name, look, icon=icon, selected=lens is self.lens, tooltip=about)
        if self.bench:
            yield TownPane(pane, self.bench, self.app.canvas.scale, key="town")
            yield from self._foot(foot, self.bench)
        if self.inspection is None:
            yield Label(pane, "Surveying…", HEADING.light(SAND).centred())
        elif self.inspection.town is None:
            yield Drawing(pane, self._draw_broken)
        yield from self._side(side)

    def _side(self, box: Rect) -> Iterator[Widget]:
        yield Panel(box)
        title, about, rule, findings, files, edit, leave = rows(
            inset(box, 16, 14), 38, 42, 10, FILL, 40, 40, 44, gap=8
        )
        bench, built_in = self.bench, self.path.is_relative_to(folders.MAPS)
        yield Label(title, bench.town.title if bench else title_from(self.path), HEADING.but(24).centred())
        advice = "One of the game's own towns." if built_in else "Save it in Tiled and it reloads here."
        yield Label(about, f"{self.path.name}\n{advice}", NOTE.centred(), tooltip=str(self.path))
        yield Rule(rule)
        if self.inspection:
            yield from report(self.app.canvas, findings, self.inspection.findings, bench, self._figures)
        left, right = columns(files, FILL, FILL, gap=8)
        yield Button(left, "Open", self._choose_town, icon="map")
        yield Button(right, "New", self._offer_new_town, icon="plus")
        if built_in:
            tip = "Puts a copy in your maps folder, where an update cannot overwrite it."
            yield Button(edit, "Copy to edit", self._copy, icon="quill", tooltip=tip)
        else:
            yield Button(edit, "Edit in Tiled", partial(open_in_tiled, self.path), icon="quill")
        left, right = columns(leave, 100, FILL, gap=8)
        yield Button(left, "Back", self.back, shortcut=Command.BACK)
        ready = self.inspection and not self.inspection.fault
        yield Button(
            right,
            "Test fight",
            self._test_fight,
            "primary",
            icon="crosshair",
            tooltip="You against the computer, in this town as last saved.",
            why_not=None if ready else "The map must load without errors first.",
        )

    def _foot(self, box: Rect, bench: Bench) -> Iterator[Widget]:
        yield Drawing(box, partial(draw_key, self.lens, bench))
        if self.lens is Lens.COST:
            place = Rect(box.x + 390, box.y, 170, box.h)
            yield Toggle(place, "On horseback", self._mounted, self._mount, SMALL.light())

    def _draw_broken(self, canvas: Canvas, box: Rect, look: Look) -> None:
        canvas.rounded(box, faded(SOOT, 150))
        sign = centred(box, 560, 110)
        canvas.plate(sign, RUST)
        icon, words = columns(inset(sign, 22, 12), 56, FILL, gap=18)
        canvas.icon("warning", icon)
        last = " The last version that loaded lies beneath." if self.bench else ""
        canvas.text(
            f"This map cannot be read. Mend it and save, and it reloads.{last}", words, SMALL.but(18).light()
        )


def _latest_town() -> Path:
    own = [town.path for town in list_towns() if not town.built_in and town.path.is_file()]
    return max(own, key=lambda path: path.stat().st_mtime) if own else find_town()
