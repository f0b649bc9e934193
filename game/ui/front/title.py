"""The title screen. Whatever it leads to is imported on the way there, so that it opens at once."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from pkgutil import resolve_name

from pygame import Rect

from game.table.saves.shelves import Shelf
from game.ui.dialog import Answer, Dialog
from game.ui.front.ahead import load_ahead
from game.ui.front.street import paint_street
from game.ui.kit import (
    FILL,
    Canvas,
    Look,
    Picture,
    Style,
    Tile,
    Widget,
    columns,
    images,
    rows,
)
from game.ui.kit.palette import BONE, BRASS, GOLD, RUST, SAND, SOOT, WALNUT, faded, mix
from game.ui.scene import Scene


@dataclass(frozen=True)
class Door:
    label: str
    icon: str
    about: str
    scene: str  # As module:Class, under game.ui.


GAMES = (
    Door("Quick Draw", "bolt", "Pick a face and start shooting", "front.quick_draw:QuickDraw"),
    Door("New shootout", "crosshair", "Two to six seats, your rules", "front.setup:SetupScene"),
    Door("Showdowns", "star", "Six bounties to collect", "front.showdowns:Showdowns"),
    Door("Lessons", "hint", "Learn the game by playing it", "lessons.menu:Lessons"),
    Door("Six Bullets", "cylinder", "Revenge, told backwards", "six_bullets.setup:SetupScene"),
)
TOOLS = (
    Door("Saved games", "save", "Carry on with a game, or watch one again.", "saves.browser:SaveBrowser"),
    Door("Gunslingers", "person", "Meet the six, and build your own.", "front.gallery:Gallery"),
    Door("Workshop", "map", "Make a town in Tiled, and try it out.", "workshop.scene:Workshop"),
    Door("Rules", "book", "The rules, every card and the mystery table.", "front.rules:RulesReader"),
    Door("Settings", "cog", "Sound, speed, text size and controls.", "front.settings:SettingsScene"),
    Door("Credits", "quill", "Whose games these are.", "front.credits:Credits"),
)
_BAR = 60
_TOOL = Style(16, "display")


class Title(Scene):
    music = "music_title"

    def __init__(self) -> None:
        self._unfinished = False

    def on_show(self) -> None:
        self._unfinished = bool(Shelf.UNFINISHED.files())

    def update(self, seconds: float) -> bool:
        load_ahead()
        return False

    def build(self, area: Rect) -> Iterator[Widget]:
        left, top = 44 + (area.w - 1280) // 6, 14 + (area.h - 720) // 3
        yield Picture(Rect(left, top, 500, 218), "logo.png")
        entries: list[tuple[str, str, str, Callable[[], object]]] = [
            (door.label, door.icon, door.about, partial(self._open, door)) for door in GAMES
        ]
        if self._unfinished:
            entries.insert(0, ("Continue", "play", "Back to the game you left", self._continue))
        height = 60 if self._unfinished else 68
        boxes = rows(Rect(left + 60, top + 232, 380, 0), *[height] * len(entries), gap=height // 4 - 8)
        for number, ((label, icon, about, run), box) in enumerate(zip(entries, boxes, strict=True)):
            paint = partial(_paint_sign, label, icon, about, not number)
            yield Tile(box, paint, run, key=label, autofocus=not number)
        yield from self._bar(Rect(left, area.bottom - _BAR + 9, area.w - 2 * left, _BAR - 16))

    def _bar(self, box: Rect) -> Iterator[Widget]:
        tools: list[tuple[str, str, str | None, Callable[[], object]]] = [
            (door.label, door.icon, door.about, partial(self._open, door)) for door in TOOLS
        ]
        tools.append(("Quit", "close", None, self.app.quit))
        widths = [self.app.canvas.text_width(label, _TOOL) + 44 for label, *_ in tools]
        places = columns(box, *(width * box.w // sum(widths) for width in widths), gap=0)
        for (label, icon, about, run), place in zip(tools, places, strict=True):
            yield Tile(place, partial(_paint_tool, label, icon), run, key=label, tooltip=about)

    def draw_under(self, canvas: Canvas) -> None:
        paint_street(canvas)
        bar = Rect(-2, canvas.area.bottom - _BAR, canvas.area.w + 4, _BAR + 2)
        canvas.rounded(bar, faded(SOOT, 220), 0)
        canvas.rounded(bar.move_to(height=2), faded(BRASS, 150), 0)

    def _open(self, door: Door) -> None:
        self.app.push(resolve_name(f"game.ui.{door.scene}")())

    def _continue(self) -> None:
        from game.ui.saves.latest import continue_latest

        self.on_show()
        continue_latest(self.app)

    def on_drop(self, path: Path) -> bool:
        from game.ui.saves.opening import watch_dropped
        from game.ui.town.dropping import add_dropped, is_map

        if not is_map(path):
            return watch_dropped(self.app, path)
        add_dropped(self.app, path)
        return True

    def back(self) -> None:
        stay, leave = Answer("Stay", primary=True), Answer("Quit", self.app.quit)
        self.app.push(Dialog("Leave town?", "Unfinished games will be here when you come back.", stay, leave))


def _paint_sign(
    label: str, icon: str, about: str, first: bool, canvas: Canvas, box: Rect, look: Look
) -> None:
    colour = RUST if first else mix(WALNUT, RUST, 0.12)
    if look.lit:
        canvas.shadow(box, 8, 8, faded(GOLD, 150))
    canvas.plate(box, mix(colour, GOLD, 0.14 * look.lit), rim=BRASS if first or look.lit else None)
    badge, words, arrow = columns(box.inflate(-24, -8), 42, FILL, 16, gap=12)
    canvas.place(images.medallion(icon, canvas.px(badge.w), mix(colour, SOOT, 0.5)), badge)
    name, line = rows(words.inflate(0, 52 - words.h), 30, 21, gap=0)
    canvas.text(label, name, Style(22, "display").light(GOLD if look.lit else BONE))
    canvas.text(about, line, Style(15).light(mix(BONE, SAND, 0.3)))
    if look.lit:
        canvas.icon("right", arrow, GOLD)


def _paint_tool(label: str, icon: str, canvas: Canvas, box: Rect, look: Look) -> None:
    style = _TOOL.light(GOLD if look.lit else SAND)
    if look.lit:
        canvas.rounded(box, faded(GOLD, 34))
    width = min(box.w - 38, canvas.text_width(label, style) + 2)
    mark, words = columns(box.inflate(width + 30 - box.w, 0), 22, width, gap=8)
    canvas.icon(icon, mark, GOLD if look.lit else BRASS)
    canvas.text(label, words, style)
