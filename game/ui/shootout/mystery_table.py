"""The mystery table, with what has been found and the chance of each thing left."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.shootout.card_set import MYSTERY_NUMBERS
from game.shootout.cards import Face
from game.shootout.procedures.finds import mystery_chances
from game.shootout.state import Shootout
from game.table.words import percent
from game.ui.cards import card_image, card_tip
from game.ui.dialog import sheet
from game.ui.kit import FILL, NOTE, Button, Canvas, Label, Look, Style, Tile, Widget, columns, grid, rows
from game.ui.kit.palette import FADED_INK, RUST, SOOT, faded
from game.ui.scene import Scene


class MysteryTable(Scene):
    overlay = True

    def __init__(self, state: Shootout) -> None:
        self.state = state

    def build(self, area: Rect) -> Iterator[Widget]:
        frame, content = sheet(area, "The mystery table", 960, 460)
        yield from frame
        table, foot = rows(content, FILL, 44)
        setup, chances = self.state.setup, mystery_chances(self.state)
        for number, box in zip(MYSTERY_NUMBERS, grid(table, len(MYSTERY_NUMBERS), 8, 198), strict=True):
            face = setup.faces[setup.cards.found(number)[0]]
            paint = partial(_paint_line, number, face, chances.get(number))
            yield Tile(box, paint, key=f"number {number}", tooltip=card_tip(face))
        note, button = columns(foot, FILL, 160)
        yield Label(note, "End a move on a token and roll 3d6. A number already found is rolled again.", NOTE)
        yield Button(button, "Close", self.close, "primary", autofocus=True)


def _paint_line(number: int, face: Face, chance: float | None, canvas: Canvas, box: Rect, look: Look) -> None:
    head, card, foot = rows(box, 26, 146, FILL, gap=2)
    card = card.inflate(104 - card.w, 0)
    canvas.text(str(number), head, Style(19, "display", RUST if chance else FADED_INK, "centre"))
    canvas.place(card_image(face, canvas.pixels(card).size), card)
    if chance is None:
        canvas.rounded(card, faded(SOOT, 170), 8)
        canvas.icon("check", card.scale_by(0.4))
    canvas.text("Found" if chance is None else percent(chance), foot, Style(15, "bold", align="centre"))
