"""Text being edited: its caret, its selection and its history. Nothing here draws."""

import unicodedata
from collections import deque

_UNDO_STEPS = 500
_JOINER = "\u200d"
_BREAKS = str.maketrans(dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n") | {"\t": " ", "\ufeff": None})


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def is_boundary(text: str, index: int) -> bool:
    """False between a letter and its accent, and inside a joined emoji."""
    if index <= 0 or index >= len(text) or "\n" in text[index - 1 : index + 1]:
        return True
    after = text[index]
    modifies = unicodedata.category(after).startswith("M") or "\U0001f3fb" <= after <= "\U0001f3ff"
    return not modifies and _JOINER not in (text[index - 1], after)


def snapped(text: str, index: int, step: int = -1) -> int:
    """The nearest place for a caret, looking from `index` in the direction of `step`."""
    index = min(max(index, 0), len(text))
    while not is_boundary(text, index):
        index += step
    return index


def _in_word(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMN" or character in "'’"


class Buffer:
    """The selection lies between `anchor` and `caret`. `limit` counts characters."""

    def __init__(self, text: str = "", multiline: bool = False, limit: int = 2000) -> None:
        self.multiline = multiline
        self.text = self._clean(text)
        # Words that are already longer are kept whole: they can be shortened, but not added to.
        self.limit = limit
        self.caret = self.anchor = len(self.text)
        self._past: deque[tuple[str, int, int]] = deque(maxlen=_UNDO_STEPS)
        self._future: list[tuple[str, int, int]] = []
        self._run = ""  # The kind of edit that the last undo step is still gathering.

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.selection)]

    # Moving

    def move_to(self, index: int, select: bool = False) -> None:
        self.caret = snapped(self.text, index)
        self.anchor = self.anchor if select else self.caret
        self._run = ""

    def move(self, step: int, word: bool = False, select: bool = False) -> None:
        """One letter or word to the left (-1) or right (1)."""
        leaves_selection = self.selected and not select and not word
        self.move_to(self.selection[step > 0] if leaves_selection else self._beyond(step, word), select)

    def select_all(self) -> None:
        self.move_to(0)
        self.move_to(len(self.text), select=True)

    def select_word(self) -> None:
        start, end = self._skip(self.caret, -1, True), self._skip(self.caret, 1, True)
        self.move_to(start)
        self.move_to(snapped(self.text, end, 1), select=True)

    def _skip(self, index: int, step: int, letters: bool) -> int:
        while 0 <= (at := index - (step < 0)) < len(self.text) and _in_word(self.text[at]) == letters:
            index += step
        return index

    def _beyond(self, step: int, word: bool) -> int:
        index = self._skip(self._skip(self.caret, step, False), step, True) if word else self.caret + step
        return snapped(self.text, index, step)

    # Editing

    def insert(self, text: str) -> bool:
        """Replaces the selection. False if not all of the text fitted."""
        text = self._clean(text)
        room = self.limit - len(self.text) + len(self.selected)
        kept = text[: snapped(text, room)]
        if kept:
            # Typing is undone a word at a time, and a paste all at once.
            if self.selected or kept.isspace():
                self._run = ""
            self._replace(*self.selection, kept, "typing" if len(kept) == 1 else "")
        return kept == text

    def erase(self, step: int, word: bool = False) -> None:
        """Removes the selection or, with none, the letter or word to the left (-1) or right (1)."""
        if self.selected:
            self._replace(*self.selection, "", "")
        elif (other := self._beyond(step, word)) != self.caret:
            self._replace(min(other, self.caret), max(other, self.caret), "", "" if word else "erasing")

    def undo(self) -> None:
        if self._past:
            self._future.append((self.text, self.anchor, self.caret))
            self.text, self.anchor, self.caret = self._past.pop()
            self._run = ""

    def redo(self) -> None:
        if self._future:
            self._past.append((self.text, self.anchor, self.caret))
            self.text, self.anchor, self.caret = self._future.pop()

    def _replace(self, start: int, end: int, text: str, run: str) -> None:
        if not run or run != self._run:
            self._past.append((self.text, self.anchor, self.caret))
        self._future.clear()
        self._run = run
        head = _composed(self.text[:start] + text)
        self.text = _composed(head + self.text[end:])
        self.caret = self.anchor = snapped(self.text, len(head), 1)

    def _clean(self, text: str) -> str:
        text = text.replace("\r\n", "\n").translate(_BREAKS)
        if not self.multiline:
            text = text.strip("\n").replace("\n", " ")
        return _composed("".join(c for c in text if c == "\n" or unicodedata.category(c) not in ("Cc", "Cs")))
