"""Lines and veils: what the table would rather leave out, or keep off screen."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.ai.six_bullets.prompts import THEMES
from game.ui.dialog import sheet
from game.ui.kit import FILL, NOTE, Button, Choice, Label, Scroll, Style, Widget, columns, grid, rows
from game.ui.scene import Scene
from game.ui.writing import Writing

_LEVELS = {"fine": "Fine", "veil": "Veil", "line": "Line"}
_ABOUT = (
    "A line stays out of the story. A veil may happen, but off screen. The cards and the computer players "
    "keep to both. Anybody may change these at any time, and nobody has to say why."
)


class Limits(Scene):
    overlay = True

    def __init__(
        self,
        lines: tuple[str, ...],
        veils: tuple[str, ...],
        on_done: Callable[[tuple[str, ...], tuple[str, ...]], object],
    ) -> None:
        self.levels = (
            dict.fromkeys(THEMES, "fine") | dict.fromkeys(veils, "veil") | dict.fromkeys(lines, "line")
        )
        self._on_done = on_done

    def build(self, area: Rect) -> Iterator[Widget]:
        frame, content = sheet(area, "Lines and veils", 900, 500)
        yield from frame
        about, window, foot = rows(content, 52, FILL, 44)
        yield Label(about, _ABOUT, NOTE.but(17).centred())
        widgets: list[Widget] = []
        for cell, (theme, level) in zip(
            grid(Scroll.inside(window), len(self.levels), 2, 40, 12), self.levels.items(), strict=True
        ):
            name, choice, _ = columns(cell, FILL, 150, 14)
            widgets += [
                Label(name, theme[:1].upper() + theme[1:80], Style(18), tooltip=THEMES.get(theme)),
                Choice(
                    choice,
                    _LEVELS,
                    level,
                    partial(self.levels.__setitem__, theme),
                    arrows=False,
                    key=theme,
                    tooltip=THEMES.get(theme),
                ),
            ]
        yield Scroll(window, widgets, key="themes")
        _, add, done, _ = columns(foot, FILL, 240, 180, FILL)
        own = Writing(
            "A word that no card should use",
            "",
            lambda words: self.levels.update({words.lower(): "line"}),
            40,
        )
        yield Button(add, "Add your own", partial(self.app.push, own), icon="plus")
        yield Button(done, "Done", self.close, "primary", autofocus=True)

    def on_close(self) -> None:
        lines, veils = (
            tuple(each for each, set_to in self.levels.items() if set_to == level)
            for level in ("line", "veil")
        )
        self._on_done(lines, veils)
