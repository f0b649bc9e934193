"""Choosing a town: built in, the user's own, or grown at random."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from pygame import Rect

from game import folders
from game.shootout.setup import SEATS
from game.table.dice import short_seed
from game.table.stamps import outdated
from game.table.words import counted
from game.towns.making.folder import random_town
from game.towns.shelf import list_towns, user_maps
from game.towns.town import Town, load_town, title_from
from game.ui.jobs import Every, Jobs
from game.ui.kit import (
    BODY,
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
    Widget,
    centred,
    columns,
    grid,
    inset,
    rows,
)
from game.ui.kit.palette import BLOOD, FADED_INK, RUST, SAND
from game.ui.page import page, paint_sheet
from game.ui.scene import Scene
from game.ui.town.dropping import add_dropped, is_map
from game.ui.town.previews import Preview, draw_plan, preview_of

RANDOM_TOWNS = "random-towns"
_LOOK_EVERY = 1.0
_CARD_PIXELS = (480, 340)
_CARD_WIDTH, _CARD_HEIGHT, _TALL_CARD = 226, 212, 272
_RANDOM = "random"
_FIRST_SIGHT = 8  # cards in view when the picker opens

# Kept between visits, so that the picker opens with its pictures.
_cards: dict[Path, Preview] = {}


class TownPicker(Scene):
    """Closes, then gives `on_pick` the town. With `on_broken`, a broken map may be chosen too."""

    def __init__(
        self,
        current: Path | None,
        on_pick: Callable[[Town], object],
        on_broken: Callable[[Path], object] | None = None,
    ) -> None:
        self._on_pick, self._on_broken = on_pick, on_broken
        self._outside = [current] if current and current.is_file() else []
        self._paths = self._shelf()
        self._chosen: Path | None = current if current in self._paths else next(iter(self._paths), None)
        self._seed = 0  # of the random town, which is the chosen one while `_chosen` is None
        self._large: Preview | None = None
        self._random: Preview | None = None
        self._jobs = Jobs()
        self._look = Every(_LOOK_EVERY)

    def _shelf(self) -> list[Path]:
        paths = [town.path for town in list_towns()]
        return paths + [path for path in self._outside if path not in paths]

    def on_show(self) -> None:
        if self._chosen:
            self.focus(str(self._chosen))
            self._choose(self._chosen)

    def on_close(self) -> None:
        self._jobs.close()

    def on_drop(self, path: Path) -> bool:
        if is_map(path):
            self._chosen = add_dropped(self.app, path)
            self._paths = self._shelf()
            self.on_show()
        return is_map(path)

    def update(self, seconds: float) -> bool:
        if self._look.due(seconds):
            self._look_at_the_folder()
        if self._jobs.collect():
            self.refresh()
        self._follow_the_focus()
        if not self._jobs:
            self._send_for_the_most_wanted()
        return False

    def _send_for_the_most_wanted(self) -> None:
        """One at a time, so that whatever the player asks for next does not queue behind the rest."""
        first = [self._chosen, *self._paths[:_FIRST_SIGHT]] if self._chosen else []
        wanted = first + self._paths if self._large else first
        if path := next((path for path in wanted if path not in _cards), None):
            self._jobs.send(path, partial(preview_of, path, _CARD_PIXELS), partial(_cards.__setitem__, path))
        elif self._large is None:
            size = self.app.canvas.px(480), self.app.canvas.px(360)
            work = (
                partial(preview_of, self._chosen, size)
                if self._chosen
                else partial(_random_preview, self._seed, size)
            )
            self._jobs.send("large", work, partial(self._show_large, self._chosen, self._seed))

    def _look_at_the_folder(self) -> None:
        paths = self._shelf()
        changed = [path for path, card in _cards.items() if path not in paths or outdated(card.stamps)]
        for path in changed:
            del _cards[path]
        if changed or paths != self._paths:
            self._paths = paths
            self.refresh()
        if self._chosen and self._chosen not in paths:
            self._choose(next(iter(paths), None))
        elif self._chosen and self._large and outdated(self._large.stamps):
            self._choose(self._chosen)

    def _follow_the_focus(self) -> None:
        """Keys and gamepads choose a town by moving onto it."""
        key = self.stage.newly_focused()
        path = next((path for path in self._paths if str(path) == key), None) if key else None
        if path and path != self._chosen and not self.app.by_mouse:
            self._choose(path)

    def _choose(self, path: Path | None) -> None:
        self._chosen, self._large = path, None
        self.refresh()

    def _roll(self) -> None:
        self._seed = short_seed()
        self._choose(None)

    def _show_large(self, path: Path | None, seed: int, preview: Preview) -> None:
        if (path, seed) == (self._chosen, self._seed):
            self._large = preview
            self._random = self._random if path else preview

    @property
    def _shown(self) -> Preview | None:
        return self._large or (_cards.get(self._chosen) if self._chosen else None)

    def _press(self, path: Path) -> None:
        if path != self._chosen:
            self._choose(path)
        elif not self._why_not():
            self._pick()

    def _why_not(self) -> str | None:
        broken = self._shown and self._shown.fault
        return "This map needs mending first." if broken and not self._on_broken else None

    def _pick(self) -> None:
        path = self._chosen or random_town(self._seed, folders.user_folder(RANDOM_TOWNS))
        if self._on_broken and self._shown and self._shown.fault:
            self.close()
            self._on_broken(path)
        else:
            town = load_town(path)
            self.close()
            self._on_pick(town)

    def build(self, area: Rect) -> Iterator[Widget]:
        layout = page(area, "Choose a town", self.back)
        yield from layout.frame
        shelf, detail = columns(layout.body, FILL, 480, gap=14)
        inside = Scroll.inside(shelf)
        count, across = len(self._paths) + 1, max(1, inside.w // _CARD_WIDTH)
        # Taller cards fill a short shelf. On a long one, part of a row shows that there is more.
        cells = grid(inside, count, across, _TALL_CARD if count <= 2 * across else _CARD_HEIGHT, gap=12)
        place = sum(path.parent == folders.MAPS for path in self._paths)
        cards = [Tile(cells.pop(place), self._draw_random, self._roll, key=_RANDOM)]
        for index, (path, cell) in enumerate(zip(self._paths, cells, strict=True)):
            card = Tile(cell, partial(self._draw_card, path), partial(self._press, path), key=str(path))
            cards.insert(index + (index >= place), card)
        yield Scroll(shelf, cards, key="towns")
        yield from self._detail(inset(detail, 0, 6))
        hint, go = columns(layout.foot, FILL, 260, gap=20)
        words = "Drop a Tiled map on this window, or into your maps folder, to add it."
        yield Label(hint, words, NOTE.light(SAND).centred(), tooltip=f"Your maps folder is {user_maps()}")
        yield Button(go, "Choose this town", self._pick, "primary", why_not=self._why_not())

    def _detail(self, box: Rect) -> Iterator[Widget]:
        yield Panel(box)
        shown, inside = self._shown, inset(box, 24, 22)
        if shown is None:
            yield Label(inside, "Surveying…", NOTE.centred())
            return
        plan, title, facts, rule, words = rows(inside, 306 if shown.picture else 150, 40, 24, 14, FILL, gap=4)
        yield Drawing(
            plan.inflate(0, -6).move(0, -3), lambda canvas, rect, look: _draw_town(canvas, shown, rect)
        )
        yield Label(title, shown.title, HEADING.but(26).centred())
        yield Label(facts, _facts(shown) + (f" · by {shown.author}" if shown.author else ""), NOTE.centred())
        yield Rule(rule)
        if shown.fault:
            text, style = f"{shown.fault}\n\n{shown.path}", BODY.but(16, colour=BLOOD)
        else:
            notes = f"The workshop has {counted(shown.warnings, 'note')} on this map."
            text = "\n".join(filter(None, [shown.description[:2000], notes if shown.warnings else ""]))
            style = BODY.centred()
        room = Scroll.inside(words)
        room.h = self.app.canvas.text_height(text, room.w, style)
        yield Scroll(words, [Label(room, text, style, top=True)], key=f"about {shown.path}")

    def _draw_card(self, path: Path, canvas: Canvas, box: Rect, look: Look) -> None:
        card = _cards.get(path)
        plan = _draw_blank(canvas, box, look, path == self._chosen)
        if card:
            _draw_town(canvas, card, plan, fill=True)
        _draw_caption(
            canvas, box, card.title if card else title_from(path), _facts(card) if card else "…", card
        )

    def _draw_random(self, canvas: Canvas, box: Rect, look: Look) -> None:
        plan = _draw_blank(canvas, box, look, self._chosen is None)
        if self._random:
            _draw_town(canvas, self._random, plan, fill=True)
        for value, side in ((5, -1), (3, 1)):
            canvas.die(value, centred(plan, 54, 54).move(side * 32, side * 8), angle=side * -14)
        _draw_caption(
            canvas, box, "Random town", "Press for another" if self._random else "Grown on the spot", None
        )


def _random_preview(seed: int, size: tuple[int, int]) -> Preview:
    """Only a town that is picked gets a lasting file."""
    with TemporaryDirectory() as scratch:
        return replace(preview_of(random_town(seed, Path(scratch)), size), stamps={})


def _facts(preview: Preview) -> str:
    if preview.fault:
        return "Broken: it cannot be played"
    seats = f" · up to {preview.seats} seats" if preview.seats < SEATS[-1] else ""
    yours = " · yours" * preview.path.is_relative_to(user_maps())
    return f"{preview.squares[0]} × {preview.squares[1]} squares{seats}{yours}"


def _draw_blank(canvas: Canvas, box: Rect, look: Look, chosen: bool) -> Rect:
    """An empty card. Returns where its picture goes."""
    paint_sheet(canvas, box, look, chosen)
    plan = Rect(box.x + 12, box.y + 12, box.w - 24, box.h - 76)
    canvas.well(plan, 3)
    return plan


def _draw_town(canvas: Canvas, preview: Preview, box: Rect, fill: bool = False) -> None:
    if preview.picture:
        draw_plan(canvas, preview.picture, box, fill)
    if preview.fault:
        canvas.icon("warning", centred(box, 72, 72), RUST)


def _draw_caption(canvas: Canvas, box: Rect, title: str, facts: str, card: Preview | None) -> None:
    name, line = rows(Rect(box.x + 12, box.bottom - 60, box.w - 24, 50), 28, FILL, gap=0)
    canvas.text(title, name, HEADING.but(18).centred())
    canvas.text(facts, line, SMALL.but(colour=BLOOD if card and card.fault else FADED_INK).centred())
