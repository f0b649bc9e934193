"""Who sits where, before a replay becomes a new game."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.table.match import StateT
from game.table.rules import Finished
from game.ui.dialog import sheet
from game.ui.kit import FILL, NOTE, STRONG, Button, Choice, Label, Widget, centred, columns, rows
from game.ui.scene import Scene


@dataclass
class Chair:
    """`choices` maps each player who could sit here to a label."""

    name: str
    choices: Mapping[str, str]
    player: str


def why_not_take_over(state: StateT) -> str | None:
    return "The game is over here. Go back to take over." if isinstance(state.pending, Finished) else None


class TakeOver(Scene):
    overlay = True

    def __init__(self, chairs: list[Chair], start: Callable[[list[str]], object]) -> None:
        self._chairs, self._start = chairs, start

    def build(self, area: Rect) -> Iterator[Widget]:
        frame, content = sheet(area, "Take over from here", 500, 122 + 48 * len(self._chairs))
        yield from frame
        note, *lines, _, buttons = rows(content, 46, *[40] * len(self._chairs), 6, 46, gap=8)
        words = "A new game starts at this point, with new dice. The one you are watching stays as it was."
        yield Label(note, words, NOTE.centred())
        for seat, (chair, line) in enumerate(zip(self._chairs, lines, strict=True)):
            name, choice = columns(line, FILL, 240)
            yield Label(name, chair.name, STRONG)
            yield Choice(
                choice, chair.choices, chair.player, partial(setattr, chair, "player"), key=f"seat {seat}"
            )
        start, cancel = columns(centred(buttons, 460, buttons.h), FILL, FILL)
        yield Button(start, "Start", self._begin, "primary", "play", autofocus=True)
        yield Button(cancel, "Cancel", self.close)

    def _begin(self) -> None:
        self.close()
        self._start([chair.player for chair in self._chairs])
