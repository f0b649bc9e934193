"""Every card of a set, or its mystery table, beside a large view of one."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.shootout.card_set import MYSTERY_DICE, MYSTERY_NUMBERS, CardSet
from game.shootout.cards import Colour, Face
from game.table.dice import ways
from game.table.words import percent
from game.ui.cards import keywords, large_card
from game.ui.front.card_tile import card_height, paint_card
from game.ui.front.markdown import Paragraph, Run
from game.ui.front.prose import typeset
from game.ui.kit import (
    FILL,
    HEADING,
    Canvas,
    Label,
    Panel,
    Picture,
    Scroll,
    Style,
    Tile,
    Widget,
    centred,
    columns,
    grid,
    inset,
    rows,
)
from game.ui.page import beneath, leaf

_GROUPS = {Colour.GREEN: "Life", Colour.BLUE: "Ability", Colour.WHITE: "Equipment", Colour.PINK: "Mechanics"}
_ACROSS, _NUMBERS_ACROSS = 9, 8


class CardBrowser:
    def __init__(self, cards: CardSet) -> None:
        self._cards = cards
        self._faces: dict[str, Face] = {}  # Those laid out, by their widgets' keys.
        self._extras: dict[str, Face] = {}  # The spare rounds that come with a find.
        self._shown = ""

    def follow(self, widget: Widget | None) -> bool:
        """Shows the card that is pointed at. True if that is a change."""
        if widget is None or widget.key == self._shown or widget.key not in self._faces:
            return False
        self._shown = widget.key
        return True

    def cards(self, canvas: Canvas, body: Rect) -> Iterator[Widget]:
        sheet, view = columns(body, FILL, 340, gap=14)
        window = inset(sheet, 20, 16)
        room = Scroll.inside(window)
        faces = [self._cards.faces[self._cards.loaded(card)] for card in self._cards.rules]
        height = card_height((room.w - 10 * (_ACROSS - 1)) // _ACROSS)
        self._faces = {}
        widgets: list[Widget] = []
        for colour, name in _GROUPS.items():
            group = [face for face in faces if face.colour is colour]
            widgets.append(Label(room.move_to(height=32), f"{name} ({colour})", HEADING))
            places = grid(room.move(0, 38), len(group), _ACROSS, height)
            widgets += [
                self._tile(box, face, f"card {face.id}") for face, box in zip(group, places, strict=True)
            ]
            room.y = widgets[-1].rect.bottom + 14
        yield Panel(sheet)
        yield Scroll(window, widgets, key="cards")
        yield from self._view(canvas, view)

    def mystery_table(self, canvas: Canvas, body: Rect) -> Iterator[Widget]:
        sheet, view = columns(body, FILL, 340, gap=14)
        yield from leaf(sheet, "End a move on a token, and roll 3d6")
        room, rolls = beneath(sheet), ways(MYSTERY_DICE)
        self._faces = {}
        cells = grid(room, len(MYSTERY_NUMBERS), _NUMBERS_ACROSS, room.h // 2 - 5)
        for number, cell in zip(MYSTERY_NUMBERS, cells, strict=True):
            height = card_height(cell.w)
            head, card, foot = rows(centred(cell, cell.w, height + 72), 36, height, 28, gap=4)
            yield Label(head, str(number), HEADING.but(24).centred())
            found, *extras = (self._cards.faces[one] for one in self._cards.found(number))
            self._extras |= {f"number {number}": extra for extra in extras}
            yield self._tile(card, found, f"number {number}")
            yield Label(foot, percent(rolls[number] / sum(rolls)), Style(15, "bold", align="centre"))
        yield from self._view(canvas, view)

    def _tile(self, box: Rect, face: Face, key: str) -> Tile:
        self._faces[key] = face
        return Tile(box, partial(paint_card, face, None), key=key)

    def _view(self, canvas: Canvas, box: Rect) -> Iterator[Widget]:
        face = self._faces.get(self._shown) or next(iter(self._faces.values()))
        card, notes = rows(inset(box, 20, 22), 350, FILL, gap=8)
        yield Panel(box)
        yield Picture(centred(card, 250, 350), partial(large_card, face))
        facts = keywords(face)
        if self._shown in self._faces and (extra := self._extras.get(self._shown)):
            facts = {"Found with": f"{extra.name} ×{extra.load}"} | facts
        meanings = [Paragraph((Run(f"{word}: ", "bold"), Run(fact))) for word, fact in facts.items()]
        yield Scroll(
            notes, typeset(canvas, meanings, Scroll.inside(notes), small=True), key=f"about {face.id}"
        )
