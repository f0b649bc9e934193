"""Every gunslinger, ready-made or the player's own: to look over, build on, or pick for a seat."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.shootout.card_set import Gunslinger
from game.shootout.data_files import standard_box
from game.ui.dialog import Answer, Dialog
from game.ui.front.builder import Builder
from game.ui.front.card_tile import card_height, card_tile
from game.ui.front.drafting import CHOICES, chosen
from game.ui.front.posters import paint_poster, paint_vacancy
from game.ui.front.roster import BUILDS, MAX_BUILDS, Roster
from game.ui.kit import BODY, FILL, NOTE, Button, Label, Scroll, Tile, Widget, centred, columns, grid, rows
from game.ui.kit.palette import BLOOD
from game.ui.page import beneath, leaf, page
from game.ui.scene import Scene

_NEW = "Build your own"


class Gallery(Scene):
    """With `on_pick`, it closes and then hands over the chosen gunslinger's key."""

    def __init__(
        self, roster: Roster | None = None, current: str = "", on_pick: Callable[[str], object] | None = None
    ) -> None:
        self._roster = roster or Roster(standard_box())
        self._shown, self._on_pick = current, on_pick

    def on_open(self) -> None:
        self._roster.own = BUILDS.recall(self.app).builds
        self._show(self._shown)

    def _show(self, key: str) -> None:
        everyone = self._roster.everyone
        self._shown = key if key in everyone else next(iter(everyone))
        self.focus(f"poster {self._shown}")

    def build(self, area: Rect) -> Iterator[Widget]:
        layout = page(area, "Choose a gunslinger" if self._on_pick else "Gunslingers", self.close, 600)
        wall, side = columns(layout.body, FILL, 400, gap=12)
        everyone, own = self._roster.everyone, self._shown in self._roster.own
        height = (wall.h - 24) // 2 - (24 if len(everyone) > 7 else 0)
        *places, last = grid(Scroll.inside(wall), len(everyone) + 1, 4, height, gap=12)
        posters = [
            Tile(
                box,
                partial(paint_poster, build, key == self._shown),
                partial(self._press, key),
                key=f"poster {key}",
            )
            for (key, build), box in zip(everyone.items(), places, strict=True)
        ]
        full = (
            f"You have {MAX_BUILDS} builds. Delete one first."
            if len(self._roster.own) >= MAX_BUILDS
            else None
        )
        posters.append(Tile(last, partial(paint_vacancy, _NEW), self._build_new, key=_NEW, why_not=full))
        yield Scroll(wall, posters, key="posters")
        yield from self._details(side.inflate(0, -12), everyone[self._shown])
        yield from layout.frame
        why_not = self._roster.why_not(self._shown)
        _, delete, edit, *pick = columns(layout.foot, FILL, 170, 230, *[400] * bool(self._on_pick), gap=12)
        fixed = None if own else "Only your own builds can be deleted."
        yield Button(delete, "Delete", self._ask_delete, icon="trash", why_not=fixed)
        label = "Change" if own else "Change a copy"
        yield Button(
            edit, label, self._change, icon="quill", key="Change", why_not=why_not or (None if own else full)
        )
        for box in pick:
            yield Button(box, "Choose", self._pick, "primary", "check", why_not=why_not)

    def _details(self, box: Rect, build: Gunslinger) -> Iterator[Widget]:
        yield from leaf(box, build.name)
        style, hand, upgrades = rows(beneath(box), FILL, 306, 56, gap=8)
        yield Label(style, build.style, BODY.but(face="italic").centred())
        if fault := self._roster.why_not(self._shown):
            yield Label(hand, fault, BODY.but(colour=BLOOD).centred())
            return
        cards = self._roster.box.cards
        picks = [card for deal in CHOICES for card in chosen(build, deal)]
        places = grid(centred(hand, 3 * 105 + 24, hand.h), len(picks), 3, card_height(105), gap=12)
        for card, place in zip(picks, places, strict=True):
            face = cards.faces[cards.loaded(f"{card}+" if card in build.upgrades else card)]
            yield card_tile(place, face, f"card {card}")
        names = ", ".join(cards.rules[card].name for card in build.upgrades)
        yield Label(upgrades, f"Upgraded: {names}", NOTE.centred())

    def _press(self, key: str) -> None:
        if key == self._shown and self._on_pick and self._roster.playable(key):
            self._pick()
        self._shown = key

    def _pick(self) -> None:
        assert self._on_pick
        self._on_pick(self._shown)
        self.close()

    def _build_new(self) -> None:
        first = next(iter(self._roster.box.gunslingers.values()))
        self._open_builder(replace(first, name="The Stranger", portrait="stranger", style=""), None)

    def _change(self) -> None:
        own = self._shown in self._roster.own
        self._open_builder(self._roster.everyone[self._shown], self._shown if own else None)

    def _open_builder(self, build: Gunslinger, key: str | None) -> None:
        self.app.push(
            Builder(self._roster.box.cards, build, lambda done: self._show(self._roster.keep(done, key)))
        )

    def _ask_delete(self) -> None:
        name = self._roster.everyone[self._shown].name
        answers = Answer("Delete", self._delete), Answer("Keep", primary=True)
        self.app.push(
            Dialog("Delete this build?", f"{name} will be gone. Saved games are not affected.", *answers)
        )

    def _delete(self) -> None:
        self._roster.forget(self._shown)
        self._show("")
