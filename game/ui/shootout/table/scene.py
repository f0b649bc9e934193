"""The whole table. A game, a lesson and a replay each add their own controls."""

from collections.abc import Iterable, Iterator
from functools import partial

from pygame import Rect, Vector2

from game.shootout.board import Square
from game.shootout.events import Event
from game.shootout.state import Shootout
from game.table.rules import Decision
from game.towns.tiled.images import forget_sheets
from game.ui.commands import PANS, Command
from game.ui.kit import Button, Canvas, Drawing, Look, Style, Widget, columns, inset, painting
from game.ui.kit.palette import SEATS, SOOT, mix
from game.ui.scene import Scene
from game.ui.shootout.mystery_table import MysteryTable
from game.ui.shootout.table.backlog import Backlog
from game.ui.shootout.table.board import BoardWidget, Cursor
from game.ui.shootout.table.choreography import Choreography
from game.ui.shootout.table.controls import Controls, Offer
from game.ui.shootout.table.director import Director
from game.ui.shootout.table.flights import SECONDS, Flights
from game.ui.shootout.table.initiative import UP_NOW, initiative
from game.ui.shootout.table.layout import Layout, lay_out
from game.ui.shootout.table.roster import roster
from game.ui.shootout.table.side import side_column
from game.ui.shootout.table.survey import Survey, survey_box
from game.ui.shootout.table.tray import spread, tray
from game.ui.shootout.table.unboxing import unbox
from game.ui.town.saved import town_art
from game.ui.town.view import ZOOM_STEP, TownView

# Design units a square, once the shooting starts: close enough to tell the figures apart.
PLAYING_SCALE = 33
PAN_STEP = 70
FUSE_RATE = 8
_MOST_PUT_OFF = 3  # Frames in a row, so that the panels keep up with the fastest replay.


class TableScene(Scene):
    """Call `perform` with each answer's events, and override `controls` and `tools`."""

    music = "music_table"
    director: Director
    layout: Layout

    def __init__(self, state: Shootout) -> None:
        self._opening = state
        self.view = TownView(state.setup.board, town_art(state.setup.town, state.setup.board))
        self.cursor = Cursor()
        self.log_open = True
        self._flights = Flights()
        self._closed_in = False
        self._survey: Rect | None = None
        self._backlog = Backlog()
        self._put_off = 0
        self._cursor_drawn: Square | None = None

    def on_open(self) -> None:
        self.director = Director(self._opening, self.view, self.app.settings, self.app.audio)
        self._lay_out(self.app.canvas.area)
        forget_sheets()  # No other town is loaded during a game, and they are its largest use of memory.
        unbox(self.app.canvas, self._opening)
        self.begin()

    def on_close(self) -> None:
        self.view.put_away()

    def refresh(self) -> None:
        super().refresh()
        self._backlog.write_off()

    def begin(self) -> None:
        """Runs once, when the director is ready."""

    def advance(self) -> bool:
        """Moves the game on, if it is time to. True if it did."""
        return False

    def controls(self) -> Controls:
        return Controls()

    def tools(self) -> list[Offer]:
        """The icon buttons at the top right."""
        mystery = partial(self.app.push, MysteryTable(self.director.shown))
        return [
            Offer(
                "", mystery, "question", tip="The mystery table, and what is left in it", key="mystery table"
            ),
            Offer("", self._toggle_log, "log", tip="Show or hide the log", shortcut=Command.LOG, key="log"),
        ]

    def aside(self, box: Rect) -> list[Widget]:
        """Widgets for the top of the right-hand column."""
        return []

    def perform(self, events: list[Event], after: Shootout, brisk: bool = False) -> None:
        self.director.queue(Choreography(self.director, after, brisk).script(events))

    def _toggle_log(self) -> None:
        self.log_open = not self.log_open

    def _lay_out(self, area: Rect) -> None:
        self.layout = lay_out(area, self.log_open)
        self.stage.walls = self.layout.walls()
        # A large card must hide neither whose decision it is nor the cards to choose from.
        self.stage.large_view_room = area.move_to(height=self.layout.prompt.top)
        self.view.viewport = self.app.canvas.between(self.layout.board)

    def build(self, area: Rect) -> Iterator[Widget]:
        self._lay_out(area)
        layout, director, controls = self.layout, self.director, self.controls()
        state = director.shown
        director.changed = False
        seat = controls.seat
        if seat is None:
            seat = (
                state.pending.seat
                if not state.round and isinstance(state.pending, Decision)
                else state.turn.seat
            )
        yield BoardWidget(
            layout.board,
            director,
            controls,
            self.cursor,
            self.app.canvas.scale,
            seat,
            self.choose,
            key="board",
        )
        aside = self.aside(inset(layout.side, 6))
        taken = aside[0].rect.h + 6 if aside else 0
        yield from aside
        cards = controls.spread()
        yield from side_column(
            layout.side, director.lines if self.log_open else None, controls.sheet(), taken
        )
        yield from (seats := list(roster(layout.roster, state, seat, self.choose_seat)))
        board, taken = state.setup.board, max(widget.rect.bottom for widget in seats)
        self._survey = survey_box(layout.roster, taken, board.width, board.height)
        if self._survey:
            yield Survey(self._survey, director, key="survey", tooltip="The whole town. Press to look there.")
        yield from initiative(layout.top, director)
        yield from self._tool_buttons(self.tools())
        subject = seat if controls.subject is None else controls.subject
        paint = painting(_paint_prompt, state.setup.name(subject), subject, controls.prompt())
        yield Drawing(layout.prompt, paint, key="prompt")
        if cards:
            yield from spread(layout.board, state, cards)
        yield from tray(layout.tray, state, seat, controls, self._flights)
        if not self.app.settings.movement(SECONDS):
            self._flights.land()

    def _tool_buttons(self, tools: Iterable[Offer]) -> Iterator[Button]:
        tools = list(tools)
        box = inset(self.layout.top, 8, 5)
        box = box.move_to(width=46 * len(tools) - 4, right=box.right)
        for tool, place in zip(tools, columns(box, *[42] * len(tools), gap=4), strict=True):
            yield Button(
                place,
                "",
                tool.run,
                icon=tool.icon,
                key=tool.key,
                tooltip=tool.tip,
                why_not=tool.why_not,
                shortcut=tool.shortcut,
            )

    def choose(self, square: Square) -> None:
        if self.director.busy:
            self.director.skip()
        else:
            self.controls().choose(square)

    def choose_seat(self, seat: int) -> None:
        if (at := self.director.figures[seat].at) is not None:
            self.director.look_at(at)

    def on_command(self, command: Command) -> bool:
        if command in PANS:
            self.view.pan(*(Vector2(PANS[command]) * -self.app.canvas.px(PAN_STEP)))
        elif command in (Command.ZOOM_IN, Command.ZOOM_OUT):
            self.view.zoom(ZOOM_STEP if command is Command.ZOOM_IN else 1 / ZOOM_STEP)
        elif command is Command.SKIP:
            self.director.skip()
        else:
            return False
        return True

    def update(self, seconds: float) -> bool:
        director = self.director
        compared = self._backlog.note(self.stage, self.layout, self.app.by_mouse)
        turned = director.initiative_turned
        moving = director.update(seconds)
        if director.initiative_turned != turned and (card := self.stage.find(UP_NOW)):
            self.app.redraw(self.stage.around(card.rect))
        # A frame takes on one job: an answer, a new animation, a step of catching up, or painting the town.
        occupied = self.advance() or director.just_began or compared
        self._put_off = self._put_off + 1 if occupied and self._put_off < _MOST_PUT_OFF else 0
        idle = not self._put_off and not self._catch_up(seconds)
        if director.shown.round and not self._closed_in:
            self._closed_in = True
            self.view.zoom(max(1, self.app.canvas.px(PLAYING_SCALE) / self.view.scale))
            self.choose_seat(director.shown.turn.seat)
        moving |= self.view.update(seconds, may_paint=idle) | self._fuse_sputters(seconds)
        if moving or self.stale or self.cursor.square != self._cursor_drawn:
            self._cursor_drawn = self.cursor.square
            self.app.redraw(self.layout.board)
            if self._survey:
                self.app.redraw(self._survey)
        return False

    def _catch_up(self, seconds: float) -> bool:
        """One step toward showing the game as it now is. False if there was none to take."""
        if self.director.changed:
            self.rebuild()
        elif self._backlog:
            self.app.redraw(self._backlog.take())
        elif swept := self._flights.update(seconds, self.app.settings.movement(SECONDS)):
            self.app.redraw(swept.clip(self.layout.tray))
        else:
            return False
        return True

    def _fuse_sputters(self, seconds: float) -> bool:
        before = self.cursor.clock
        if self.director.shown.lit and not self.app.settings.reduced_motion:
            self.cursor.clock += seconds
        return int(before * FUSE_RATE) != int(self.cursor.clock * FUSE_RATE)

    def draw_under(self, canvas: Canvas) -> None:
        canvas.backdrop(self.view.uncovered(canvas.surface.get_clip()))

    def draw_over(self, canvas: Canvas) -> None:
        if canvas.paintable().colliderect(self.layout.tray):
            self._flights.draw(canvas)


def _paint_prompt(name: str, seat: int, words: str, canvas: Canvas, box: Rect, look: Look) -> None:
    canvas.plank(box, mix(SEATS[seat].colour, SOOT, 0.25))
    canvas.emblem(seat, Rect(box.x + 12, box.y + 4, 26, 26))
    # A sentence about the seat runs on from its name. Any other is addressed to it.
    rest = words.removeprefix(f"{name} ")
    heading, style = name + ":" * (not rest[:1].islower()), Style(17, "display").light()
    width = min(320, canvas.text_width(heading, style))
    canvas.text(heading, Rect(box.x + 46, box.y, width, box.h), style)
    canvas.text(rest, Rect(box.x + 52 + width, box.y, box.w - width - 64, box.h), Style(17).light())
