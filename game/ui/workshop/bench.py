"""One town on the workshop's bench: its camera, the lens held over it and the marks on it."""

import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice

import pygame
from pygame import FRect, Rect

from game.shootout.board import Square
from game.shootout.ground import ground_of
from game.towns.checker import Finding
from game.towns.town import Town
from game.ui.jobs import Every
from game.ui.kit import HEADING, Canvas
from game.ui.kit.palette import BONE, GOLD, INK, RUST, SOOT, TURQUOISE, Colour, faded
from game.ui.town.view import TownView
from game.ui.workshop import lenses
from game.ui.workshop.lenses import Lens
from game.ui.workshop.trials import Tally, Trials
from game.ui.workshop.wash import Wash

MOST_MARKED = 99
_FIRST_LOOK_SECONDS = 0.04
_LOOKING_SECONDS = 0.004
_SQUARES_A_GLANCE = 8  # Between two readings of the clock.
_TALLY_EVERY = 0.4
_MOST_OUTLINED = 400


class Bench:
    def __init__(self, town: Town, findings: list[Finding], before: "Bench | None") -> None:
        """Takes over the camera and the pin of the bench `before`, if the town is still the same size."""
        self.town, self.findings = town, findings
        self.view = TownView(town.board, town)
        ground = ground_of(town.board)
        self.pin: Square = ground.centre if ground.area else 0
        self.cursor: Square | None = None
        self.picked: Finding | None = None
        self._lens, self._mounted = Lens.PICTURE, False
        self._wash: Wash | None = None
        self._looking: Iterator[None] | None = None
        self._trials: Trials | None = None
        self._count = Every(_TALLY_EVERY)
        if before:
            self.view.take_camera_from(before.view)
            if (before.town.board.width, before.town.board.height) == (town.board.width, town.board.height):
                self.pin, self.cursor = before.pin, before.cursor
            if before.town.board == town.board and before.town.starts == town.starts:
                self._trials, before._trials = before._trials, None

    @property
    def tally(self) -> Tally:
        return self._trials.tally if self._trials else Tally()

    @property
    def fighting(self) -> bool:
        return self._trials is not None and self._trials.running

    @property
    def playable(self) -> bool:
        return not any(finding.error for finding in self.findings)

    def look_through(self, lens: Lens, mounted: bool) -> None:
        self._lens, self._mounted, self._wash, self._looking = lens, mounted, None, None
        board = self.town.board
        self.view.labelled = lens not in (Lens.TERRAIN, Lens.COST)  # their signs need the room
        if lens.needs_trials and self._trials is None and self.playable:
            self._trials = Trials(board, self.town.starts)
        if lens is Lens.TERRAIN:
            self._wash = lenses.terrain_wash(board)
        elif lens is Lens.COST:
            self._wash = lenses.cost_wash(board, self.pin, mounted)
        elif lens is Lens.SIGHT:
            self._wash, self._looking = lenses.sight_wash(board, self.pin)
            self._look(_FIRST_LOOK_SECONDS)
        elif lens is Lens.DEATHS:
            self._wash = lenses.deaths_wash(board, self.tally)

    def move_pin(self, square: Square) -> None:
        self.pin = self.cursor = square
        if self._lens.pinned:
            self.look_through(self._lens, self._mounted)

    def show(self, finding: Finding) -> None:
        self.picked = finding
        if finding.squares:
            x, y = self.town.board.xy(finding.squares[0])
            if self.view.scale < 24:
                self.view.zoom(32 / self.view.scale, self.view.to_screen(x, y))
            self.view.follow((x + 0.5, y + 0.5))

    def reading(self) -> str:
        if self.cursor is None:
            return ""
        words = lenses.reading(self._lens, self.town.board, self.cursor, self.pin, self._mounted, self.tally)
        return f"{self.town.place(self.cursor)} {words}"

    @property
    def looking(self) -> bool:
        """Whether the sight lens is still filling in."""
        return self._looking is not None

    def close(self) -> None:
        """Stops any bots that are still fighting. A finished tally is kept."""
        if self._trials and self._trials.running:
            self._trials.close()
            self._trials = None

    def update(self, seconds: float) -> bool:
        changed = self.view.update(seconds) or self._looking is not None
        self._look(_LOOKING_SECONDS)
        if self._trials and self._count.due(seconds) and self._trials.collect() and self._lens.needs_trials:
            self.look_through(self._lens, self._mounted)
            changed = True
        return changed

    def _look(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        while self._looking and time.perf_counter() < deadline:
            if not list(islice(self._looking, _SQUARES_A_GLANCE)):
                self._looking = None

    def draw(self, canvas: Canvas, box: Rect) -> None:
        self.view.viewport = canvas.pixels(box)
        self.view.draw(canvas.surface)
        with canvas.clipped(box):
            if self._wash:
                self._wash.draw(canvas.surface, self.view)
            if self._lens is Lens.STARTS:
                self._draw_win_rates(canvas)
            elif self._lens in (Lens.PICTURE, Lens.TERRAIN):
                self._draw_starts(canvas)
            self._draw_findings(canvas)
            if self._lens.pinned:
                self._badge(
                    canvas,
                    self.pin,
                    TURQUOISE,
                    26,
                    "horse" if self._mounted and self._lens is Lens.COST else "pin",
                )
            if self.cursor is not None:
                self._outline(canvas, self.cursor, BONE)

    def _draw_starts(self, canvas: Canvas) -> None:
        for square in self.town.starts[:MOST_MARKED]:
            self._badge(canvas, square, BONE, 20, "flag")

    def _draw_findings(self, canvas: Canvas) -> None:
        marked = [
            (number, each) for number, each in enumerate(self.findings[:MOST_MARKED], 1) if each.squares
        ]
        for _, finding in sorted(marked, key=lambda pair: pair[1] is self.picked):
            picked = finding is self.picked
            for square in finding.squares[: _MOST_OUTLINED if picked else _MOST_OUTLINED // len(marked)]:
                self._outline(canvas, square, GOLD if picked else RUST)
        crowd: Counter[Square] = Counter()
        for number, finding in marked:
            square = finding.squares[0]
            spot = self._spot(canvas, square, 22, 22).move(crowd[square] * 24 - 12, -14)
            draw_number(canvas, spot, number, finding is self.picked)
            crowd[square] += 1

    def _draw_win_rates(self, canvas: Canvas) -> None:
        tally = self.tally
        for square, games in tally.starts.items():
            colour = lenses.verdict_on_start(tally, square)
            plate = self._spot(canvas, square, 52, 26).clamp(self._design(canvas, self.view.viewport))
            if self.view.viewport.colliderect(self.view.square_rect(square)):
                canvas.plate(plate, colour, 13, GOLD if square in self.town.starts else None)
                canvas.text(f"{tally.wins[square] / games:.0%}", plate, HEADING.but(15).light().centred())

    def _outline(self, canvas: Canvas, square: Square, colour: Colour) -> None:
        box, line = self.view.square_rect(square), max(1, canvas.px(2))
        pygame.draw.rect(canvas.surface, SOOT, box.inflate(2, 2), line + 2)
        pygame.draw.rect(canvas.surface, colour, box, line)

    def _badge(self, canvas: Canvas, square: Square, colour: Colour, side: int, icon: str) -> None:
        spot = self._spot(canvas, square, side, side)
        canvas.rounded(spot.inflate(4, 4), faded(INK, 230), side)
        canvas.rounded(spot, colour, side)
        canvas.icon(icon, spot.inflate(-side / 3, -side / 3), INK)

    def _spot(self, canvas: Canvas, square: Square, width: float, height: float) -> FRect:
        return FRect(0, 0, width, height).move_to(
            center=self._design(canvas, self.view.square_rect(square)).center
        )

    @staticmethod
    def _design(canvas: Canvas, pixels: Rect) -> FRect:
        return FRect([length / canvas.scale for length in pixels])


def draw_number(canvas: Canvas, box: FRect, number: int, picked: bool) -> None:
    """The mark that ties a finding in the list to its place in the town."""
    canvas.rounded(box.inflate(3, 3), INK if picked else BONE, box.w)
    canvas.rounded(box, GOLD if picked else RUST, box.w)
    canvas.text(str(number), box, HEADING.but(12, colour=INK if picked else BONE).centred())
