"""The character builder: a name and a face, then the rulebook's choices in three steps."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from typing import Any

from pygame import Rect

from game.shootout.card_set import DYNAMIC_LIMIT, UPGRADES, CardSet, Gunslinger
from game.shootout.cards import Card
from game.ui.cards import portrait_of
from game.ui.dialog import Answer, Dialog
from game.ui.front import drafting
from game.ui.front.card_tile import card_height, card_tile
from game.ui.front.posters import paint_portrait
from game.ui.front.roster import NAME_LIMIT
from game.ui.kit import (
    BODY,
    FILL,
    HEADING,
    NOTE,
    Button,
    Choice,
    Drawing,
    Label,
    Panel,
    Scroll,
    Tile,
    Widget,
    centred,
    columns,
    grid,
    images,
    inset,
    rows,
)
from game.ui.page import beneath, leaf, page
from game.ui.scene import Scene
from game.ui.writing import Writing

_STYLE_LIMIT = 70
_GAP, _GROUP_GAP = 9, 26


@dataclass(frozen=True)
class _Step:
    advice: str
    card_width: int
    lines: int  # How many lines of cards a group is spread over.

    def span(self, *groups: int) -> int:
        """The width of groups side by side, given how many cards across each is."""
        return sum(across * (self.card_width + _GAP) - _GAP + _GROUP_GAP for across in groups) - _GROUP_GAP


_STEPS = {
    "Cards": _Step("Press the cards that you want. Everyone is dealt the rest.", 94, 1),
    "Upgrades": _Step("An upgraded card is worth 5 points, and adds 1 to its die.", 132, 2),
    "Starting pools": _Step(
        "What you have ready when the shooting starts. It can be changed in each game.", 96, 2
    ),
}

# A card as offered: what it shows, what pressing it makes of the build, and whether it is chosen.
Offer = tuple[Card, Gunslinger, bool]


class Builder(Scene):
    """Gives `keep` the finished build, and closes unless that fails."""

    def __init__(self, cards: CardSet, build: Gunslinger, keep: Callable[[Gunslinger], object]) -> None:
        self._cards, self._keep = cards, keep
        self._original = self.draft = build
        self._step = "Cards"

    def build(self, area: Rect) -> Iterator[Widget]:
        layout = page(area, "Build a gunslinger", self.back, 460)
        fault = self._cards.fault(self.draft)
        why_not = fault and fault[1]
        tabs = columns(inset(layout.head, 0, 2), FILL, 190, 210, 270)[1:]
        for number, (step, box) in enumerate(zip(_STEPS, tabs, strict=True), 1):
            go, closed = partial(self._go, step), None if step == self._step else why_not
            yield Button(box, f"{number}. {step}", go, selected=step == self._step, key=step, why_not=closed)
        poster, table = columns(layout.body, 290, FILL, gap=14)
        yield from self._poster(poster)
        yield from leaf(table, self._step)
        note, window = rows(beneath(table).inflate(12, 0), 30, FILL, gap=4)
        yield Label(note, _STEPS[self._step].advice, NOTE.but(16).centred())
        spread = list(self._spread(Scroll.inside(window)))
        spare = max(0, window.bottom - max(widget.rect.bottom for widget in spread) - 6)
        for widget in spread:
            widget.rect.y += spare // 3
        yield Scroll(window, spread, key=f"step {self._step}")
        yield from layout.frame
        _, onward, keep = columns(layout.foot, FILL, 200, 280, gap=12)
        for step in list(_STEPS)[list(_STEPS).index(self._step) + 1 :][:1]:
            yield Button(onward, "Next step", partial(self._go, step), why_not=why_not)
        yield Button(keep, "Keep this build", self._finish, "primary", "check", why_not=why_not)

    def _poster(self, box: Rect) -> Iterator[Widget]:
        draft = self.draft
        yield Panel(box)
        name, face, choice, style, rename, describe = rows(inset(box, 20), 40, 224, 38, FILL, 42, 42, gap=8)
        yield Label(name, draft.name, HEADING.but(24).centred())
        yield Drawing(centred(face, 192, 224), lambda canvas, place, _: paint_portrait(canvas, draft, place))
        faces = {path.stem: path.stem.capitalize() for path in sorted(images.ART.glob("portraits/*.png"))}
        yield Choice(
            choice, faces, portrait_of(draft), partial(self._change, "portrait"), False, key="Portrait"
        )
        yield Label(
            style, draft.style or "Nobody knows a thing about them.", BODY.but(16, "italic").centred()
        )
        yield Button(
            rename, "Name", partial(self._write, "name", "What do they call you?", NAME_LIMIT), icon="quill"
        )
        yield Button(
            describe,
            "Reputation",
            partial(self._write, "style", "What do they say of you?", _STYLE_LIMIT),
            icon="quill",
        )

    def _groups(self) -> dict[str, list[Offer]]:
        cards, draft = self._cards, self.draft
        if self._step == "Cards":
            return {
                title: [
                    (
                        cards.loaded(card),
                        drafting.choose(draft, deal, card),
                        card in drafting.chosen(draft, deal),
                    )
                    for card in cards.choices(deal)
                ]
                for deal, title in drafting.CHOICES.items()
            }
        if self._step == "Upgrades":
            blue = cards.upgradable(draft)
            return {
                f"Three blue cards: {len(draft.upgrades)} of {UPGRADES} chosen": [
                    (f"{card}+" if held else card, drafting.toggle_upgrade(draft, card, held), held)
                    for card, held in zip(blue, drafting.marked(blue, draft.upgrades), strict=True)
                ]
            }
        return self._pools()

    def _pools(self) -> dict[str, list[Offer]]:
        cards, draft = self._cards, self.draft
        order = list(cards.rules)
        # An upgraded copy goes into the pool first, so it is shown first.
        deck = sorted(cards.deck(draft), key=lambda card: (order.index(cards.faces[card].id), -len(card)))
        ids = [cards.faces[card].id for card in deck]
        dynamic: list[Offer] = []
        static: list[Offer] = []
        for card, name, held in zip(deck, ids, drafting.marked(ids, draft.pools), strict=True):
            pool = static if cards.faces[card].static else dynamic
            pool.append((card, drafting.toggle_pool(cards, draft, name, held), held))
        count = sum(held for _, _, held in dynamic)
        return {f"Dynamic pool: {count} of {DYNAMIC_LIMIT}": dynamic, "Static pool": static}

    def _spread(self, room: Rect) -> Iterator[Widget]:
        """Groups lie side by side while they fit, and each shelf of them is centred."""
        step, y = _STEPS[self._step], room.y + 6
        most = (room.w + _GAP) // (step.card_width + _GAP)
        shelves: list[list[tuple[str, list[Offer], int]]] = [[]]
        for title, offers in self._groups().items():
            across = min(most, ceil(len(offers) / step.lines))
            if shelves[-1] and step.span(*(wide for _, _, wide in shelves[-1]), across) > room.w:
                shelves.append([])
            shelves[-1].append((title, offers, across))
        for shelf in shelves:
            x, tiles = room.centerx - step.span(*(across for _, _, across in shelf)) // 2, []
            for title, offers, across in shelf:
                heading = Rect(x, y, step.span(across), 32)
                places = grid(heading.move(0, 38), len(offers), across, card_height(step.card_width), _GAP)
                yield Label(heading, title, HEADING.but(17).centred())
                tiles += [self._tile(place, *offer) for place, offer in zip(places, offers, strict=True)]
                x = heading.right + _GROUP_GAP
            yield from tiles
            y = max(tile.rect.bottom for tile in tiles) + _GROUP_GAP

    def _tile(self, box: Rect, card: Card, result: Gunslinger, held: bool) -> Tile:
        face, fault = self._cards.faces[card], self._cards.fault(result)
        why_not = fault[1] if fault and fault[0] == "pools" else None
        return card_tile(box, face, f"card {face.id}", partial(self._set, result), held, why_not)

    def _set(self, draft: Gunslinger) -> None:
        self.draft = draft

    def _go(self, step: str) -> None:
        self._step = step

    def _change(self, part: str, words: Any) -> None:
        self.draft = replace(self.draft, **{part: words})

    def _write(self, part: str, question: str, limit: int) -> None:
        self.app.push(Writing(question, getattr(self.draft, part), partial(self._change, part), limit))

    def _finish(self) -> None:
        self._keep(self.draft)
        self.close()

    def back(self) -> None:
        if self.draft == self._original:
            self.close()
            return
        answers = Answer("Keep building", primary=True), Answer("Throw away", self.close)
        self.app.push(Dialog("Throw these changes away?", f"{self.draft.name} has not been kept.", *answers))
