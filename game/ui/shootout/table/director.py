"""Plays events one after another as animation, sound and log lines. It decides no rule."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from pygame import Vector2

from game.shootout.board import Square
from game.shootout.contest import Contest
from game.shootout.events import Declared, Event, Exploded
from game.shootout.state import Shootout
from game.ui.audio import Audio
from game.ui.settings import Settings
from game.ui.shootout.narration import Line, narrate
from game.ui.shootout.table.dice_show import DiceShow
from game.ui.shootout.table.lens import Lens, centre_of
from game.ui.shootout.table.pieces import Figure, stand_figures
from game.ui.town.view import TownView

MAX_SCORCHES = 12


@dataclass
class Beat:
    """A stretch of animation. The next begins after `wait` seconds, or when this one ends.

    `move` changes the scene and `draw` adds to it. Both are given a time from 0 to 1.
    """

    seconds: float
    draw: Callable[[Lens, float], None] | None = None
    move: Callable[[float], None] | None = None
    wait: float | None = None
    still: bool = False  # Shown even with reduced motion, because it is there to be read.
    elapsed: float = 0


Script = Iterator[Beat]


class Director:
    """`shown` is the game as far as the animation has got, which may be behind the match."""

    def __init__(self, state: Shootout, view: TownView, settings: Settings, audio: Audio) -> None:
        self.view, self.settings, self._audio = view, settings, audio
        self.figures = [Figure() for _ in state.characters]
        self.lines: list[Line] = []
        self.scorches: deque[Square] = deque(maxlen=MAX_SCORCHES)
        self.dice: DiceShow | None = None
        self.declared: Contest | None = None  # The latest attack.
        self.initiative_turned = 1.0
        self.changed = False
        self.just_began = False  # A beat did, in the last update.
        self.shown = state
        self._scripts: deque[Script] = deque()
        self._beats: list[Beat] = []
        self._wait = 0.0
        self._skipping = False
        self.show(state)

    @property
    def busy(self) -> bool:
        return bool(self._scripts)

    def show(self, state: Shootout) -> None:
        self.shown = state.clone()
        stand_figures(state, self.figures)
        self.changed = True

    def jump_to(self, state: Shootout, history: Iterable[Event]) -> None:
        """Show another point of the game at once, with the events that lead to it as the log."""
        self.skip()
        self.lines.clear()
        self.scorches.clear()
        self.dice = None
        for event in history:
            self.note(event)
        self.show(state)

    def note(self, event: Event) -> None:
        self.lines += narrate(self.shown.setup, event)
        if isinstance(event, Exploded):
            self.scorches.append(event.square)
        elif isinstance(event, Declared):
            self.declared = event.contest
        self.changed = True

    def queue(self, script: Script) -> None:
        self._scripts.append(script)

    def sound(self, name: str) -> None:
        if not self._skipping:
            self._audio.play(name)

    def centre(self, square: Square) -> Vector2:
        return centre_of(self.view.board, square)

    def look_at(self, *points: Vector2) -> None:
        at_once = self._skipping or self.settings.reduced_motion or not self.settings.duration(1)
        self.view.follow(*points, instantly=at_once)

    def skip(self) -> None:
        self._skipping = True
        self.update(0)
        self._skipping = False

    def update(self, seconds: float) -> bool:
        """True while anything is moving."""
        moving, self.just_began = self._moving(), False
        pace = 0 if self._skipping else self.settings.duration(1)
        passed = seconds / pace if pace else float("inf")
        self._wait -= passed
        self._beats = [beat for beat in self._beats if self._run(beat, passed)]
        while self._scripts and self._wait <= 0:
            if (beat := next(self._scripts[0], None)) is None:
                self._scripts.popleft()
                self.changed = True
            elif self._run(beat, 0 if pace else passed):
                self._beats.append(beat)
                self.just_began = True
                self._wait = beat.seconds if beat.wait is None else beat.wait
        return moving or self.just_began or self._moving()

    def _moving(self) -> bool:
        return any(beat.draw or beat.move for beat in self._beats)

    def _run(self, beat: Beat, seconds: float) -> bool:
        beat.elapsed += seconds
        if beat.move:
            beat.move(1 if self.settings.reduced_motion else min(1, beat.elapsed / beat.seconds))
        return beat.elapsed < beat.seconds

    def draw(self, lens: Lens) -> None:
        if self.dice:
            self.dice.draw(lens)
        calm = self.settings.reduced_motion
        for beat in self._beats:
            if beat.draw and (beat.still or not calm):
                beat.draw(lens, 0.6 if calm else beat.elapsed / beat.seconds)
