"""One screen, or one overlay on a screen."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Rect

from game.ui.commands import Command
from game.ui.kit import Canvas, Widget
from game.ui.stage import Stage

if TYPE_CHECKING:
    from game.table.saves.autosave import Autosaver
    from game.ui.app import App


class Scene:
    """Override `build`, and any of the hooks. `app` is set when the scene is pushed."""

    app: "App"
    stage: Stage
    overlay = False  # Drawn over the dimmed scene beneath, which waits.
    music: str | None = None  # None keeps the tune of the scene beneath.
    saver: "Autosaver | None" = None  # Of a game being played, which must reach the disk before it is left.
    stale = True
    redraws_itself = False
    wanted_focus: str | None = None

    def build(self, area: Rect) -> Iterable[Widget]:
        """The widgets, bottom first. Runs again after any of them is used, on `refresh` and on resize."""
        return ()

    def update(self, seconds: float) -> bool:
        """Runs about 60 times a second while the scene is on top. True if it must be drawn again."""
        return False

    def draw(self, canvas: Canvas, by_mouse: bool, active: bool) -> None:
        self.draw_under(canvas)
        self.stage.draw(canvas, by_mouse, active)
        self.draw_over(canvas)

    def draw_under(self, canvas: Canvas) -> None:
        if not self.overlay:
            canvas.backdrop()

    def draw_over(self, canvas: Canvas) -> None:
        """Drawn above the widgets and beneath tooltips."""

    def on_command(self, command: Command) -> bool:
        """A command that the focused widget did not use. True stops shortcuts, navigation and `back`."""
        return False

    def on_control(self, control: str) -> bool:
        """A key or gamepad button by name, before it becomes a command. True keeps it."""
        return False

    def on_drop(self, path: Path) -> bool:
        """A file dropped on the window. Offered to each scene from the top down until one returns True."""
        return False

    def on_open(self) -> None:
        """The scene has joined the stack, and has its `app`. It may push a notice above itself."""

    def on_show(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def on_close(self) -> None:
        """The scene has left the stack, perhaps because the window is closing."""

    def back(self) -> None:
        """What Back does if nothing else wants it."""
        self.close()

    def close(self) -> None:
        self.app.remove(self)

    def refresh(self) -> None:
        """Build and draw again before the next input or frame."""
        self.stale, self.redraws_itself = True, False

    def rebuild(self) -> None:
        """Build again, but leave it to the scene to say which parts to redraw."""
        if not self.stale:
            self.stale = self.redraws_itself = True

    def focus(self, key: str) -> None:
        self.wanted_focus = key
        self.refresh()
