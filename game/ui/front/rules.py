"""The rules, the cards and the mystery table, to read inside the game."""

import re
from collections.abc import Iterator
from functools import cache, partial

from pygame import Rect

from game.folders import RULES
from game.shootout.card_set import CardSet
from game.shootout.cards import Colour, Face
from game.shootout.data_files import standard_box
from game.ui.commands import Command
from game.ui.front.card_browser import CardBrowser
from game.ui.front.card_tile import card_height, card_tile
from game.ui.front.markdown import Chapter, chapters
from game.ui.front.prose import typeset
from game.ui.kit import FILL, NOTE, Button, Label, Scroll, Widget, columns, grid, inset, rows
from game.ui.kit.palette import SAND
from game.ui.page import beneath, leaf, page
from game.ui.scene import Scene

_TABS = {"Rules": "book", "Cards": "cards", "Mystery table": "question"}
_MARGIN_CARDS = 3


@cache
def rule_book() -> list[Chapter]:
    return chapters(RULES.read_text(encoding="utf-8"))


class RulesReader(Scene):
    """`cards` is the set to show: a game passes its own."""

    def __init__(self, cards: CardSet | None = None) -> None:
        self._cards = cards or standard_box().cards
        self._browser = CardBrowser(self._cards)
        self._tab = "Rules"
        self._number = 0

    def build(self, area: Rect) -> Iterator[Widget]:
        layout = page(area, "How to play", self.close)
        tabs = columns(inset(layout.head, 0, 2), FILL, 190, 190, 220)[1:]
        for (tab, icon), box in zip(_TABS.items(), tabs, strict=True):
            yield Button(box, tab, partial(self._show, tab), icon=icon, selected=tab == self._tab)
        if self._tab == "Rules":
            yield from self._book(layout.body, layout.foot)
        elif self._tab == "Cards":
            yield from self._browser.cards(self.app.canvas, layout.body)
        else:
            yield from self._browser.mystery_table(self.app.canvas, layout.body)
        yield from layout.frame

    def _show(self, tab: str) -> None:
        self._tab = tab

    def _turn_to(self, number: int) -> None:
        self._number = number

    def update(self, seconds: float) -> bool:
        if self._browser.follow(self.stage.hovered if self.app.by_mouse else self.stage.focused):
            self.refresh()
        return False

    def on_command(self, command: Command) -> bool:
        """Scrolling means the chapter, wherever the focus is."""
        words = self.stage.find(f"chapter {self._number}")
        if words is None or command not in (Command.PAN_UP, Command.PAN_DOWN):
            return False
        words.command(command)
        return True

    def _book(self, body: Rect, foot: Rect) -> Iterator[Widget]:
        book = rule_book()
        chapter = book[self._number]
        contents, sheet, margin = columns(body, 286, FILL, 126, gap=14)
        yield from self._contents(contents, book)
        yield from leaf(sheet, chapter.title)
        words = beneath(sheet)
        blocks = typeset(self.app.canvas, chapter.blocks, inset(Scroll.inside(words), 6, 0))
        yield Scroll(words, blocks, key=f"chapter {self._number}")
        places = grid(inset(margin, 2), _MARGIN_CARDS, 1, card_height(margin.w - 4), gap=20)
        for face, place in zip(self._illustrations(chapter), places, strict=False):
            yield card_tile(place, face, f"beside {face.id}")
        count, previous, following = columns(foot, FILL, 170, 170)
        yield Label(count, f"{self._number + 1} of {len(book)}", NOTE.light(SAND).but(align="right"))
        first = "This is the first chapter." if self._number == 0 else None
        last = "This is the last chapter." if self._number == len(book) - 1 else None
        yield Button(previous, "Previous", partial(self._turn_to, self._number - 1), why_not=first)
        yield Button(following, "Next", partial(self._turn_to, self._number + 1), "primary", why_not=last)

    def _contents(self, box: Rect, book: list[Chapter]) -> Iterator[Widget]:
        yield from leaf(box, "Contents")
        window = beneath(box).inflate(20, 8)
        places = rows(Scroll.inside(window), *[31] * len(book), gap=0)
        titles = ["The idea", *(chapter.title for chapter in book[1:])]
        entries = [
            Button(place, title, partial(self._turn_to, number), "quiet", selected=number == self._number)
            for number, (title, place) in enumerate(zip(titles, places, strict=True))
        ]
        yield Scroll(window, entries, key="contents")

    def _illustrations(self, chapter: Chapter) -> list[Face]:
        """The cards that the chapter names most often, and after them the pink ones."""
        faces = [self._cards.faces[self._cards.loaded(card)] for card in self._cards.rules]

        def prominence(face: Face) -> tuple[int, bool]:
            return len(re.findall(rf"\b{re.escape(face.name)}\b", chapter.words)), face.colour is Colour.PINK

        return sorted(faces, key=prominence, reverse=True)
