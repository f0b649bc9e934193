"""The workshop: a town that reloads whenever Tiled saves it, beside what the checker finds."""

import itertools
import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pygame import FRect, Rect

from game import folders
from game.shootout.data_files import load_box
from game.shootout.ground import ground_of
from game.shootout.setup import HUMAN, Seat, Setup
from game.table.words import numbered
from game.towns.adding import own_copy
from game.towns.checker import Finding, seats_that_fit
from game.towns.inspection import Inspection, inspect, outdated
from game.towns.making.folder import file_name, write_town
from game.towns.making.generator import generate
from game.towns.making.starter import starter_town
from game.towns.shelf import find_town, list_towns, reference_to, user_maps
from game.towns.town import Town, load_town, title_from
from game.ui.commands import PANS, Command
from game.ui.dialog import Answer, Dialog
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
    Scroll,
    Tile,
    Toggle,
    Widget,
    centred,
    columns,
    inset,
    rows,
)
from game.ui.kit.palette import BLOOD, INK, OCHRE, RUST, SAGE, SAND, SOOT, faded
from game.ui.scene import Scene
from game.ui.shootout.launch import start_shootout
from game.ui.town.dropping import is_map
from game.ui.town.errands import Errands
from game.ui.town.picker import TownPicker
from game.ui.workshop.bench import MOST_MARKED, Bench, draw_number
from game.ui.workshop.lenses import Lens, legend
from game.ui.workshop.tiled_app import open_in_tiled
from game.ui.workshop.town_pane import ZOOM_STEP, TownPane
from game.ui.workshop.trials import GAMES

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
        self._errands = Errands()
        self._next_look = 0.0

    # Keeping up with the file

    def open(self, path: Path) -> None:
        self._clear_bench()
        self.path, self.inspection = path, None
        self._load()
        self.refresh()

    def _load(self) -> None:
        self._errands.send("load", partial(inspect, self.path), self._loaded)

    def _loaded(self, inspection: Inspection) -> None:
        if self.inspection and inspection.town:
            self.app.toast(f"Reloaded {self.path.name}", "check")
        self.inspection = inspection
        if inspection.town:
            bench = Bench(inspection.town, inspection.findings, self.bench)
            self._clear_bench()
            self.bench, self._figures = bench, {} if inspection.findings else _figures(bench.town)
            self._look_through(self.lens)
        self.refresh()

    def _clear_bench(self) -> None:
        if self.bench:
            self.bench.close()
        self.bench = None

    def update(self, seconds: float) -> bool:
        self._next_look -= seconds
        if self._next_look <= 0 and not self._errands:
            self._next_look = _LOOK_EVERY
            if self.inspection and outdated(self.inspection.stamps):
                self._load()
        self._errands.collect()
        return self.bench is not None and self.bench.update(seconds)

    def on_show(self) -> None:
        if self.inspection is None and not self._errands:
            self._load()
        elif self.lens.needs_trials:
            self._look_through(self.lens)

    def on_close(self) -> None:
        self._errands.close()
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
        plan = generate(random.randrange(1_000_000)) if generated else starter_town()
        taken = {town.path.stem.lower() for town in list_towns()}
        titles = numbered(plan.title, " ")
        plan.title = next(title for title in titles if Path(file_name(title)).stem not in taken)
        plan.author = ""
        self.open(write_town(plan, plan.title, user_maps()))

    def _copy(self) -> None:
        self.open(own_copy(load_town(self.path)))

    def _test_fight(self) -> None:
        assert self.bench
        town, box = self.bench.town, load_box()
        players = _TEST_PLAYERS[: seats_that_fit(ground_of(town.board))]
        cast = random.sample(list(box.gunslingers.values()), len(players))
        seats = tuple(itertools.starmap(Seat, zip(cast, players, strict=True)))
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
            yield from self._findings(findings, self.inspection.findings)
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

    def _findings(self, box: Rect, findings: list[Finding]) -> Iterator[Widget]:
        if not findings:
            yield Drawing(box, partial(_draw_all_clear, self._figures))
            return
        inside, shown = Scroll.inside(box), findings[:MOST_MARKED]
        heights = [
            self.app.canvas.text_height(finding.message, inside.w - 42, SMALL) + 14 for finding in shown
        ]
        *cells, last = rows(inside, *heights, 44, gap=4)
        tiles: list[Widget] = [
            Tile(
                cell,
                partial(self._draw_finding, number, finding),
                partial(self._show, finding),
                key=f"finding {number}",
            )
            for number, (finding, cell) in enumerate(zip(shown, cells, strict=True), 1)
        ]
        if more := len(findings) - len(shown):
            tiles.append(Label(last, f"And {more:,} more: 'shootouts map check' lists them all.", NOTE))
        yield Scroll(box, tiles, key="findings")

    def _show(self, finding: Finding) -> None:
        if self.bench:
            self.bench.show(finding)

    def _foot(self, box: Rect, bench: Bench) -> Iterator[Widget]:
        yield Drawing(box, partial(self._draw_key, bench))
        if self.lens is Lens.COST:
            place = Rect(box.x + 390, box.y, 170, box.h)
            yield Toggle(place, "On horseback", self._mounted, self._mount, SMALL.light())

    # Drawing

    def _draw_finding(self, number: int, finding: Finding, canvas: Canvas, box: Rect, look: Look) -> None:
        picked = self.bench is not None and self.bench.picked is finding
        if picked or look.lit:
            canvas.rounded(box, faded(OCHRE, 120 if picked else 60))
        mark = FRect(box.x + 5, box.y + 7, 22, 22)
        if finding.error:
            canvas.icon("warning", mark, BLOOD)
        else:
            draw_number(canvas, mark, number, picked)
        words = Rect(box.x + 36, box.y + 6, box.w - 42, box.h - 8)
        canvas.text(finding.message, words, SMALL.but(colour=BLOOD if finding.error else INK), top=True)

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

    def _draw_key(self, bench: Bench, canvas: Canvas, box: Rect, look: Look) -> None:
        style, x = SMALL.light(), box.x + 10
        entries = legend(self.lens, bench.town.board)
        key, line = rows(box, FILL, FILL, gap=0)
        for colour, name in entries:
            swatch, width = Rect(x, key.centery - 7, 14, 14), canvas.text_width(name, style)
            canvas.rounded(swatch.inflate(2, 2), SAND, 4)
            canvas.rounded(swatch, colour, 3)
            canvas.text(name, Rect(swatch.right + 6, key.y, width, key.h), style)
            x += width + 36
        status, under_pointer = columns(inset(line, 10, 0), FILL, 360)
        canvas.text(self._status(bench), status, style.but(colour=SAND))
        canvas.text(bench.reading(), under_pointer, style.but(face="bold", align="right"))

    def _status(self, bench: Bench) -> str:
        tally, board = bench.tally, bench.town.board
        if self.lens.pinned:
            return "Still looking…" if bench.looking else "Click a square to move the pin."
        if not self.lens.needs_trials:
            return f"{board.width} × {board.height} squares. Drag to pan, scroll to zoom."
        if not tally.games:
            return "The bots are riding in…" if bench.fighting else "The bots could not fight here."
        count = f"{tally.games} of {GAMES} games" if tally.games < GAMES else f"{GAMES} games"
        unfinished = f", {tally.unfinished} unfinished" if tally.unfinished else ""
        if self.lens is Lens.STARTS:
            return f"{count}{unfinished}. Fair is {tally.fair_share:.0%}. Gold rims are the map's starts."
        return f"{count}{unfinished}, {tally.rounds / tally.games:.0f} rounds on average."


def _figures(town: Town) -> dict[str, str]:
    ground, board = ground_of(town.board), town.board
    room = len(ground.area)
    return {
        "Squares to stand on": f"{room:,}",
        "Indoors": f"{sum(map(board.indoors, ground.area)) / room:.0%}",
        "Seats that fit": str(seats_that_fit(ground)),
        "Suggested starts": str(len(town.starts)),
        "Labels": str(len(town.labels)),
        "Layers": str(len(town.picture.layers)),
    }


def _draw_all_clear(figures: dict[str, str], canvas: Canvas, box: Rect, look: Look) -> None:
    mark, words, *lines = rows(inset(box, 14, 20), 48, 64, *[30] * len(figures), gap=4)
    canvas.icon("check", mark, SAGE)
    canvas.text("The checker finds nothing wrong with this town.", words, NOTE.but(17).centred(), top=True)
    for line, (name, value) in zip(lines, figures.items(), strict=True):
        canvas.rounded(Rect(line.x, line.y - 2, line.w, 1), faded(INK, 50), 0)
        canvas.text(name, line, SMALL.but(16))
        canvas.text(value, line, SMALL.but(16, "bold", align="right"))


def _latest_town() -> Path:
    own = [town.path for town in list_towns() if not town.built_in and town.path.is_file()]
    return max(own, key=lambda path: path.stat().st_mtime) if own else find_town()
