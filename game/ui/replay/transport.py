"""The bar that plays, pauses, steps and seeks through a replay of either game."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Generic, Protocol

from pygame import FRect, Rect

from game.table.match import StateT, Step
from game.table.playhead import Playhead
from game.ui.commands import Command
from game.ui.kit import FILL, Button, Canvas, Drawing, Label, Look, Slider, Style, Widget, columns
from game.ui.kit.palette import SAND, faded

SPEEDS = (1, 2, 4)
_MOST_NOTCHES = 40


class Screen(Protocol[StateT]):
    """What shows a replay."""

    def act(self, steps: list[Step[StateT]]) -> float:
        """Start to show some steps. Returns the seconds to linger once they have been shown."""

    def cut(self) -> None:
        """Show where the playhead is, at once."""

    def acting(self) -> bool: ...

    def refresh(self) -> None: ...


class Transport(Generic[StateT]):
    """`noun` and `title` name the playhead's parts: "round", and "Round 3"."""

    def __init__(
        self, playhead: Playhead[StateT], screen: Screen[StateT], noun: str, title: Callable[[int], str]
    ) -> None:
        self.playhead, self._screen = playhead, screen
        self._noun, self._title = noun, title
        self.playing = not playhead.at_end
        self.speed = SPEEDS[0]
        self._linger = 0.6

    def update(self, seconds: float) -> None:
        if not self.playing or self._screen.acting():
            return
        self._linger -= seconds
        if self._linger > 0:
            return
        if self.playhead.at_end:
            self.playing = False
        else:
            self._linger = self._screen.act(self.playhead.forward())
        self._screen.refresh()

    def pause(self) -> None:
        self.playing = False
        self._screen.cut()

    def _toggle(self) -> None:
        if self.playhead.at_end and not self.playing:
            self._move(partial(self.playhead.seek, self.playhead.parts.start))
        self.playing, self._linger = not self.playing, 0

    def _step(self) -> None:
        self.pause()
        self._screen.act(self.playhead.forward())

    def _step_back(self) -> None:
        self.playing = False
        self._move(self.playhead.back)

    def _move(self, move: Callable[[], None]) -> None:
        move()
        self._linger = 1
        self._screen.cut()
        self._screen.refresh()

    def _slide(self, share: float) -> None:
        parts = self.playhead.parts
        self._move(partial(self.playhead.seek, parts.start + round(share * len(parts))))

    def _next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def widgets(self, box: Rect) -> Iterator[Widget]:
        head, noun = self.playhead, self._noun
        first = None if head.position else "This is the start."
        last = "This is the end." if head.at_end else None
        *places, speed, line, title = columns(box, 48, 48, 124, 48, 48, 56, FILL, 190, gap=6)
        rewind = partial(self._move, head.rewind)
        skip = partial(self._move, partial(head.seek, head.part + 1))
        toggle = places.pop(2)
        buttons: tuple[tuple[str, Callable[[], object], str, str | None, Command | None], ...] = (
            ("step_back", rewind, f"Previous {noun}", first, None),
            ("left", self._step_back, "Step back", first, Command.UNDO),
            ("right", self._step, "Step forward", last, Command.REDO),
            ("step_forward", skip, f"Next {noun}", last, None),
        )
        made = [
            Button(place, "", run, icon=icon, key=tip, tooltip=tip, why_not=why_not, shortcut=shortcut)
            for place, (icon, run, tip, why_not, shortcut) in zip(places, buttons, strict=True)
        ]
        label, icon = ("Pause", "pause") if self.playing else ("Again" if last else "Play", "play")
        play = Button(
            toggle, label, self._toggle, "primary", icon, key="play", shortcut=Command.SKIP, autofocus=True
        )
        yield from (*made[:2], play, *made[2:])
        yield Button(speed, f"{self.speed}×", self._next_speed, key="speed", tooltip="Speed")
        line = line.inflate(-12, 0)
        count = len(head.parts)
        yield Drawing(line, partial(_paint_notches, count))
        share = 1 if head.at_end else (head.part - head.parts.start) / count
        yield Slider(line, share, self._slide, count, key="seek")
        yield Label(title, self._title(head.part), Style(17, "display", align="centre").light())


def _paint_notches(count: int, canvas: Canvas, box: Rect, look: Look) -> None:
    canvas.rounded(FRect(box.x + 4, box.centery - 7, box.w - 8, 14), faded(SAND, 120), 7)
    for notch in range(count + 1) if count <= _MOST_NOTCHES else ():
        x = box.x + 12 + (box.w - 24) * notch / count
        canvas.rounded(FRect(x - 1, box.centery + 10, 2, 6), faded(SAND, 190), 0)
