"""The character builder: a name and a face, then the rulebook's choices in three steps."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.shootout.card_set import DYNAMIC_LIMIT, UPGRADES, CardSet, Gunslinger
from game.shootout.cards import Card
from game.ui.cards import portrait_of
from game.ui.dialog import Answer, Dialog
from game.ui.front import drafting
from game.ui.front.card_tile import card_height, card_tile
from game.ui.front.page import beneath, leaf, page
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
    images,
    inset,
    rows,
)
from game.ui.scene import Scene
from game.ui.writing import Writing

_STEPS = {
    "Cards": "Press the cards that you want. Everyone is dealt the rest.",
    "Upgrades": "An upgraded card is worth 5 points, and adds 1 to its die.",
    "Starting pools": "What you have ready when the shooting starts. You can change it before each game.",
}
_STYLE_LIMIT = 70
_ACROSS, _GAP, _GROUP_GAP = 8, 8, 26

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
        yield Label(note, _STEPS[self._step], NOTE.but(16).centred())
        yield Scroll(window, list(self._spread(Scroll.inside(window))), key=f"step {self._step}")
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
        change = lambda portrait: self._set(replace(self.draft, portrait=portrait))  # noqa: E731
        yield Choice(choice, faces, portrait_of(draft), change, False, key="Portrait")
        yield Label(
            style, draft.style or "Nobody knows a thing about them.", BODY.but(16, "italic").centred()
        )
        yield Button(rename, "Name", self._rename, icon="quill")
        yield Button(describe, "Reputation", self._describe, icon="quill")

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
        """Groups side by side while they fit, and a long one over several lines."""
        longest = max(map(len, (groups := self._groups()).values()))
        across = {"Cards": _ACROSS, "Upgrades": 7}.get(self._step, _ACROSS)
        width = (room.w - 2 * _GROUP_GAP - (across - 1) * _GAP) // across
        across = 5 if longest == 10 and self._step == "Upgrades" else across
        x, y, used = room.x, room.y, 0
        for title, offers in groups.items():
            if used and used + min(len(offers), across) > across:
                x, y, used = room.x, y + card_height(width) + 58, 0
            span = min(len(offers), across) * (width + _GAP) - _GAP
            yield Label(Rect(x, y, span, 32), title, HEADING.but(17))
            yield from self._tiles(offers, x, y + 38, width, across)
            y += (len(offers) - 1) // across * (card_height(width) + 14)
            x, used = x + span + _GROUP_GAP, used + min(len(offers), across)

    def _tiles(self, offers: Sequence[Offer], x: int, y: int, width: int, across: int) -> Iterator[Tile]:
        for number, (card, result, held) in enumerate(offers):
            line, place = divmod(number, across)
            box = Rect(
                x + place * (width + _GAP), y + line * (card_height(width) + 14), width, card_height(width)
            )
            face, fault = self._cards.faces[card], self._cards.fault(result)
            why_not = fault[1] if fault and fault[0] == "pools" else None
            yield card_tile(box, face, f"card {face.id}", partial(self._set, result), held, why_not)

    def _set(self, draft: Gunslinger) -> None:
        self.draft = draft

    def _go(self, step: str) -> None:
        self._step = step

    def _rename(self) -> None:
        def name(words: str) -> None:
            self._set(replace(self.draft, name=words))

        self.app.push(Writing("What do they call you?", self.draft.name, name, limit=NAME_LIMIT))

    def _describe(self) -> None:
        def describe(words: str) -> None:
            self._set(replace(self.draft, style=words))

        self.app.push(Writing("What do they say about you?", self.draft.style, describe, limit=_STYLE_LIMIT))

    def _finish(self) -> None:
        self._keep(self.draft)
        self.close()

    def back(self) -> None:
        if self.draft == self._original:
            self.close()
            return
        answers = Answer("Keep building", primary=True), Answer("Throw away", self.close)
        self.app.push(Dialog("Throw these changes away?", f"{self.draft.name} has not been kept.", *answers))
