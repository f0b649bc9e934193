"""Asks for some words, from the keyboard or from keys on the screen."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.ui.dialog import Answer, Dialog, sheet
from game.ui.kit import BODY, FILL, NOTE, Button, Label, Style, Tile, Widget, columns, grid, rows
from game.ui.kit.buffer import Buffer
from game.ui.kit.canvas import Canvas
from game.ui.kit.editor import TextField
from game.ui.kit.palette import BONE, GOLD, RUST, mix
from game.ui.kit.widget import Look
from game.ui.scene import Scene

_LONGEST_LINE = 200  # A higher limit gets a field of many lines.
_WORTH_KEEPING = 20  # Characters: giving up more than this asks first.
_ACROSS = 13
_ALPHABETS = {
    "abc": "abcdefghijklmnopqrstuvwxyz1234567890.,’-?!:",
    "àéñ": "àáâãäåæçčèéêëìíîïłñòóôõöøœšßùúûüýž“”()&$/",
    "αβγ": "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ.,;",
    "абв": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґ.,?!",
}


class Writing(Scene):
    """Closes, then hands over the words, without the space around them. They are never empty."""

    overlay = True

    def __init__(self, title: str, draft: str, on_done: Callable[[str], object], limit: int = 2000) -> None:
        self.title = title
        self.buffer = Buffer(draft, multiline=limit > _LONGEST_LINE, limit=limit)
        self._draft = self.buffer.text
        self._on_done = on_done
        self._keys = False
        self._capitals = not draft
        self._alphabet = 0
        if not self.buffer.multiline:
            self.buffer.select_all()

    def on_show(self) -> None:
        self._keys |= self.app.inputs.device == "pad"

    def build(self, area: Rect) -> Iterator[Widget]:
        buffer = self.buffer
        height = (130 if self._keys else 220) if buffer.multiline else 52
        keys = 254 if self._keys else 1
        frame, content = sheet(area, self.title, 780, height + keys + 92)
        yield from frame
        field, notes, board, foot = rows(content, height, 24, keys, 46, gap=7)
        by_pad = self._keys and self.app.inputs.device == "pad"
        yield TextField(
            field, buffer, on_enter=self._finish, style=BODY.but(21), key="words", autofocus=not by_pad
        )
        hint, count = columns(notes, FILL, 260)
        if buffer.multiline and not by_pad:
            yield Label(hint, "Enter finishes. Shift+Enter starts a new line.", NOTE)
        if (left := buffer.limit - len(buffer.text)) <= buffer.limit // 5:
            words = f"Room for {left} more" if left > 0 else f"Full: {buffer.limit} characters at most"
            yield Label(count, words, NOTE.but(colour=RUST, align="right"))
        if self._keys:
            yield from self._keyboard(board, by_pad)
        show, _, cancel, done = columns(foot, 220, FILL, 150, 170)
        yield Button(show, "Keys on screen", self._toggle_keys, selected=self._keys)
        yield Button(cancel, "Cancel", self.back)
        why_not = None if buffer.text.strip() else "Write something first."
        yield Button(done, "Done", self._finish, "primary", why_not=why_not)

    def _keyboard(self, box: Rect, by_pad: bool) -> Iterator[Widget]:
        letters, bar = rows(box, FILL, 44, gap=6)
        names = list(_ALPHABETS)
        alphabet = _ALPHABETS[names[self._alphabet % len(names)]]
        for index, cell in enumerate(grid(letters, len(alphabet), _ACROSS, 45, 6)):
            letter = (
                alphabet[index].title()[0] if self._capitals and alphabet[index] != "ß" else alphabet[index]
            )
            press = partial(self._type, letter)
            yield Tile(
                cell, partial(_draw_key, letter), press, key=f"key {index}", autofocus=by_pad and not index
            )
        shift, other, space, erase = columns(bar, 150, 150, FILL, 150, gap=6)
        yield Button(shift, "Capital", self._shift, selected=self._capitals)
        yield Button(other, names[(self._alphabet + 1) % len(names)], self._next_alphabet, key="alphabet")
        yield Button(space, "Space", partial(self._type, " "), tooltip="Y on a gamepad" if by_pad else None)
        yield Button(erase, "Erase", self._erase, tooltip="X on a gamepad" if by_pad else None)

    def on_control(self, control: str) -> bool:
        if control == "pad x":
            self._erase()
        elif control == "pad y":
            self._type(" ")
        elif control == "pad start":
            self._finish()
        return control in ("pad x", "pad y", "pad start")

    def _type(self, letter: str) -> None:
        self.buffer.insert(letter)
        self._capitals = False
        self._return_to_field()

    def _erase(self) -> None:
        self.buffer.erase(-1)
        self._return_to_field()

    def _shift(self) -> None:
        self._capitals = not self._capitals
        self._return_to_field()

    def _next_alphabet(self) -> None:
        self._alphabet += 1
        self._return_to_field()

    def _toggle_keys(self) -> None:
        self._keys = not self._keys
        self._return_to_field()

    def _return_to_field(self) -> None:
        if self.app.inputs.device == "mouse":
            self.focus("words")

    def _finish(self) -> None:
        if words := self.buffer.text.strip():
            self.close()
            self._on_done(words)

    def back(self) -> None:
        if self.buffer.text == self._draft or len(self.buffer.text) < _WORTH_KEEPING:
            self.close()
            return
        answers = Answer("Keep writing", primary=True), Answer("Throw away", self.close)
        self.app.push(Dialog("Throw these words away?", "What you wrote here will be lost.", *answers))


def _draw_key(letter: str, canvas: Canvas, box: Rect, look: Look) -> None:
    canvas.plate(box, mix(BONE, GOLD, 0.6 * look.lit))
    canvas.text(letter, box, Style(21, "bold", align="centre"))
