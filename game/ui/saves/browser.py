"""The player's saves: unfinished, named and finished."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pygame import Rect

from game.table.saves import library
from game.table.saves.document import SaveError
from game.table.saves.shelves import Shelf
from game.table.stamps import Stamps, outdated, stamps_of
from game.ui.commands import Command
from game.ui.dialog import Answer, Dialog
from game.ui.jobs import Every, Jobs
from game.ui.kit import (
    BODY,
    FILL,
    HEADING,
    NOTE,
    Button,
    Canvas,
    Drawing,
    Label,
    Look,
    Panel,
    Scroll,
    Tile,
    Widget,
    centred,
    columns,
    inset,
    rows,
)
from game.ui.kit.palette import SAND
from game.ui.page import page
from game.ui.saves import opening, pages
from game.ui.saves.preview import Preview, preview_of
from game.ui.scene import Scene
from game.ui.writing import Writing

_LOOK_EVERY = 1.0
_ROW_HEIGHT = 100
_DETAIL_WIDTH = 520
_EMPTY = {
    Shelf.UNFINISHED: (
        "No game is under way",
        "Every game is saved as you play. One that you leave waits here.",
    ),
    Shelf.NAMED: ("No named saves", "Choose “Save as” in a game’s menu to keep a moment to come back to."),
    Shelf.FINISHED: ("No finished games", "Each game that ends is kept here, to be watched again."),
}


class SaveBrowser(Scene):
    """A save is opened only once its row comes into view, so a long shelf lists as fast as a short one."""

    def __init__(self) -> None:
        self._files = {shelf: shelf.files() for shelf in Shelf}
        self._shelf = next((shelf for shelf in Shelf if self._files[shelf]), Shelf.UNFINISHED)
        self._chosen = next(iter(self._paths), None)
        self._previews: dict[Path, Preview | SaveError] = {}
        self._stamps: dict[Path, Stamps] = {}
        self._jobs = Jobs()
        self._look = Every(_LOOK_EVERY)

    @property
    def _paths(self) -> list[Path]:
        return self._files[self._shelf]

    def on_show(self) -> None:
        self._look_at_the_folders()
        if self._chosen:
            self.focus(str(self._chosen))

    def on_close(self) -> None:
        self._jobs.close()

    def update(self, seconds: float) -> bool:
        if self._look.due(seconds):
            self._look_at_the_folders()
        if self._jobs.collect():
            self.refresh()
        self._follow_the_focus()
        if not self._jobs:
            self._send_for_the_most_wanted()
        return False

    def _look_at_the_folders(self) -> None:
        """A game played from here, or in another window, changes them."""
        before, files = self._paths, {shelf: shelf.files() for shelf in Shelf}
        changed = [path for path in self._previews if outdated(self._stamps[path])]
        for path in changed:
            del self._previews[path]
        if changed or files != self._files:
            self._files = files
            self.refresh()
        if self._chosen not in self._paths:
            place = before.index(self._chosen) if self._chosen in before else 0
            self._chosen = self._paths[min(place, len(self._paths) - 1)] if self._paths else None

    def _send_for_the_most_wanted(self) -> None:
        in_view = {widget.key for widget in self.stage.widgets if widget.visible_rect()}
        wanted = [self._chosen, *(path for path in self._paths if str(path) in in_view)]
        if path := next((path for path in wanted if path and path not in self._previews), None):
            self._stamps[path] = stamps_of([path])
            size = self.app.canvas.px(_DETAIL_WIDTH), self.app.canvas.px(360)
            self._jobs.send(path, partial(preview_of, path, size), partial(self._previews.__setitem__, path))

    def _follow_the_focus(self) -> None:
        """Keys and gamepads choose a save by moving onto it."""
        key = self.stage.newly_focused()
        if key and not self.app.by_mouse and Path(key) in self._paths:
            self._chosen = Path(key)
            self.refresh()

    def on_command(self, command: Command) -> bool:
        """Right leads from any row to that save's buttons, and left leads back to the same row."""
        focused = self.stage.focused.key if self.stage.focused else None
        if self._chosen and (focused, command) in (
            (str(self._chosen), Command.RIGHT),
            ("open", Command.LEFT),
        ):
            self.focus("open" if command is Command.RIGHT else str(self._chosen))
            return True
        return False

    def build(self, area: Rect) -> Iterator[Widget]:
        layout = page(area, "Saved games", self.back)
        yield from layout.frame
        _, *tabs = columns(layout.head, FILL, 210, 210, 210)
        for shelf, tab in zip(Shelf, tabs, strict=True):
            label = shelf.capitalize() + (f" ({len(self._files[shelf]):,})" if self._files[shelf] else "")
            turn = partial(self._turn_to, shelf)
            yield Button(inset(tab, 0, 2), label, turn, selected=shelf is self._shelf, key=shelf)
        if self._chosen:
            listed, detail = columns(layout.body, FILL, _DETAIL_WIDTH, gap=14)
            places = rows(Scroll.inside(listed), *[_ROW_HEIGHT] * len(self._paths), gap=8)
            lines = [
                Tile(place, partial(self._draw_row, path), partial(self._press, path), key=str(path))
                for path, place in zip(self._paths, places, strict=True)
            ]
            yield Scroll(listed, lines, key=f"{self._shelf} saves")
            yield from self._detail(self._chosen, inset(detail, 0, 6))
        else:
            yield from self._nothing_here(centred(layout.body, 560, 260))
        hint, _ = columns(layout.foot, FILL, 150, gap=20)
        words = "Drop a save on this window to watch it."
        yield Label(
            hint, words, NOTE.light(SAND).centred(), tooltip=f"These are kept in {self._shelf.folder}"
        )

    def _nothing_here(self, box: Rect) -> Iterator[Widget]:
        mark, title, words = rows(inset(box, 40, 30), 76, 40, FILL)
        yield Panel(box)
        yield Drawing(mark, pages.draw_cactus)
        yield Label(title, _EMPTY[self._shelf][0], HEADING.but(24).centred())
        yield Label(words, _EMPTY[self._shelf][1], BODY.centred(), top=True)

    def _draw_row(self, path: Path, canvas: Canvas, box: Rect, look: Look) -> None:
        pages.draw_row(canvas, box, look, path, self._previews.get(path), path == self._chosen)

    def _detail(self, path: Path, box: Rect) -> Iterator[Widget]:
        shown = self._previews.get(path)
        game, buttons = rows(inset(box, 24, 22), FILL, 46, gap=12)
        yield Panel(box)
        yield Drawing(game, lambda canvas, rect, look: pages.draw_page(canvas, rect, path, shown))
        refused = "This file cannot be opened." if isinstance(shown, SaveError) else None
        over = isinstance(shown, Preview) and bool(shown.listing.summary.outcome)
        first, second, rename, delete = columns(buttons, FILL, FILL, 50, 50, gap=8)
        play, watch = partial(self._play, path), partial(self._watch, path)
        ways = [
            ("Watch", "eye", watch),
            ("Results" if shown and _is_shootout(shown) else "Read", "flag", play),
        ]
        if not over:
            ways = [("Play on", "play", play), ways[0]]
        for (label, icon, run), place, key in zip(ways, (first, second), ("open", "other"), strict=True):
            yield Button(
                place, label, run, "primary" if key == "open" else "plain", icon, key=key, why_not=refused
            )
        yield Button(
            rename,
            "",
            partial(self._rename, path),
            icon="quill",
            key="rename",
            tooltip="Rename",
            why_not=refused,
        )
        yield Button(delete, "", partial(self._delete, path), icon="trash", key="delete", tooltip="Delete")

    def _turn_to(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._chosen = next(iter(self._paths), None)

    def _press(self, path: Path) -> None:
        shown = self._previews.get(path)
        if path != self._chosen:
            self._chosen = path
        elif isinstance(shown, Preview):
            (self._watch if shown.listing.summary.outcome else self._play)(path)

    def _play(self, path: Path) -> None:
        opening.resume(self.app, opening.load(path))

    def _watch(self, path: Path) -> None:
        opening.watch(self.app, opening.load(path))

    def _title(self, path: Path) -> str:
        shown = self._previews.get(path)
        return shown.title if isinstance(shown, Preview) else path.name

    def _rename(self, path: Path) -> None:
        def rename(name: str) -> None:
            library.rename(path, name)
            self._previews.pop(path, None)

        self.app.push(Writing("Rename this save", self._title(path), rename, library.LONGEST_NAME))

    def _delete(self, path: Path) -> None:
        def delete() -> None:
            library.delete(path)
            self.on_show()

        shown = self._previews.get(path)
        which = f" ({pages.standing(shown)})" if isinstance(shown, Preview) else ""
        text = f"“{self._title(path)}”{which} will be gone for good."
        self.app.push(
            Dialog("Delete this save?", text, Answer("Keep it", primary=True), Answer("Delete", delete))
        )


def _is_shootout(shown: Preview | SaveError) -> bool:
    return isinstance(shown, Preview) and shown.town is not None
