"""Whose games these are, and what the program is made with."""

from collections.abc import Iterator

from pygame import Rect

from game.ui.dialog import sheet
from game.ui.kit import BODY, FILL, HEADING, NOTE, Button, Label, Widget, centred, rows
from game.ui.kit.palette import RUST
from game.ui.scene import Scene

_CREDITS = {
    "6d6 Shootouts": "A game by Chris Tregenza, published by 6d6 Fireball.",
    "Six Bullets for Vengeance": "A game by Andrew Kenrick.",
    "Type": "Alfa Slab One by JM Solé, and Literata by TypeTogether,\nboth under the SIL Open Font License.",
    "Made with": "Python, pygame-ce and Tiled.\nThe pictures, sounds and music are this project's own.",
}


class Credits(Scene):
    overlay = True

    def build(self, area: Rect) -> Iterator[Widget]:
        frame, content = sheet(area, "Credits", 660, 470)
        yield from frame
        heights = [64 + 26 * words.count("\n") for words in _CREDITS.values()]
        note, *entries, _, foot = rows(content, 40, *heights, FILL, 46, gap=10)
        words = "This is an unofficial adaptation of two tabletop games."
        yield Label(note, words, NOTE.but(17).centred())
        for (title, words), box in zip(_CREDITS.items(), entries, strict=True):
            heading, text = rows(box, 32, FILL, gap=0)
            yield Label(heading, title, HEADING.but(colour=RUST).centred())
            yield Label(text, words, BODY.centred(), top=True)
        yield Button(centred(foot, 200, foot.h), "Close", self.close, "primary")
