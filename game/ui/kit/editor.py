"""A field to type in, on one line or wrapped over many."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import ClassVar

import pygame
from pygame import Rect

from game.ui.commands import Command
from game.ui.kit import text as type_
from game.ui.kit.buffer import Buffer, snapped
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import FIELD
from game.ui.kit.palette import RUST, SAND, TURQUOISE, faded
from game.ui.kit.shapes import blank
from game.ui.kit.text import BODY, Face, Style
from game.ui.kit.widget import Look, Pointer, Widget

_DOUBLE_CLICK_MS = 400
_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_BACKSPACE: -1, pygame.K_DELETE: 1}
# These leave the field, or belong to the window.
_PASSED_ON = {pygame.K_TAB, pygame.K_ESCAPE, *range(pygame.K_F1, pygame.K_F12 + 1)}
# By place on the keyboard, for layouts that have no Latin letters.
_SHORTCUT_PLACES = {getattr(pygame, f"KSCAN_{letter.upper()}"): letter for letter in "acvxyz"}


@lru_cache(maxsize=512)
def _spans(paragraph: str, face: Face, size: int, width: int) -> list[tuple[int, int]]:
    return type_.line_spans(paragraph, width, lambda piece: type_.width_of(piece, face, size))


@dataclass
class _View:
    """What outlasts a rebuild. Lengths are in pixels."""

    scale: float = 1
    text_scale: float = 1
    scroll: int = 0  # Down a wrapped field, or along a single line.
    follow: bool = True  # Keeps the caret in sight, until the wheel is used.
    column: int | None = None  # Where Up and Down aim for.
    composing: str = ""  # What an input method has not yet committed.
    pressed: tuple[int, int] = (-_DOUBLE_CLICK_MS, -1)  # When and where.
    by_word: bool = False


@dataclass(eq=False)
class TextField(Widget):
    """Keep the buffer in the scene. With `on_enter`, Shift+Enter starts a new line."""

    buffer: Buffer
    on_enter: Callable[[], object] | None = None
    style: Style = BODY
    _view: _View = field(default_factory=_View, init=False)

    focusable: ClassVar[bool] = True
    takes_text: ClassVar[bool] = True

    def inherit(self, old: Widget) -> None:
        if isinstance(old, TextField):
            self._view = old._view

    # Layout

    @property
    def _size(self) -> int:
        return round(self.style.size * self._view.text_scale * self._view.scale)

    @property
    def _page(self) -> Rect:
        box = self.rect.inflate(-22, -14 if self.buffer.multiline else -2)
        return Rect([round(part * self._view.scale) for part in box])

    def _width(self, text: str) -> int:
        return type_.font(self.style.face, self._size).size(text)[0]

    def _lines(self, text: str) -> list[tuple[int, int]]:
        if not self.buffer.multiline:
            return [(0, len(text))]
        lines, at = [], 0
        for paragraph in text.split("\n"):
            spans = _spans(paragraph, self.style.face, self._size, self._page.w - 4)
            lines += [(at + start, at + end) for start, end in spans]
            at += len(paragraph) + 1
        return lines

    def _place(self, text: str, index: int) -> tuple[int, int]:
        """How far along which line an index lies."""
        lines = self._lines(text)
        row = bisect_right(lines, index, key=lambda line: line[0]) - 1
        return self._width(text[lines[row][0] : index]), row

    def _index(self, x: float, row: int) -> int:
        text = self.buffer.text
        lines = self._lines(text)
        row = min(max(row, 0), len(lines) - 1)
        start, end = lines[row]
        if row + 1 < len(lines) and lines[row + 1][0] == end:
            end -= 1  # The end of a wrapped line is the start of the next.
        after = start + bisect_left(range(start, end), x, key=lambda index: self._width(text[start:index]))
        near = (snapped(text, max(start, after - 1)), snapped(text, after))
        return min(near, key=lambda index: abs(self._width(text[start:index]) - x))

    def _origin(self) -> tuple[int, int]:
        page = self._page
        if self.buffer.multiline:
            return page.x, page.y - self._view.scroll
        return page.x - self._view.scroll, page.centery - type_.line_height(self._size) // 2

    # Input

    def command(self, command: Command) -> bool:
        if command is not Command.CONFIRM or self.on_enter is None:
            return False
        self.on_enter()
        return True

    def pointer(self, pointer: Pointer) -> bool:
        view, step = self._view, type_.line_height(self._size)
        if pointer.kind == "wheel" and self.buffer.multiline:
            view.scroll, view.follow = view.scroll - round(pointer.delta[1] * 2 * step), False
            return True
        if pointer.kind not in ("press", "drag") or pointer.button != 1 or view.composing:
            return False
        left, top = self._origin()
        x, y = (part * view.scale for part in pointer.pos)
        index = self._index(x - left, int((y - top) // step))
        view.follow, view.column = True, None
        if pointer.kind == "press":
            now = pygame.time.get_ticks()
            view.by_word = now - view.pressed[0] < _DOUBLE_CLICK_MS and index == view.pressed[1]
            view.pressed = now, index
            self.buffer.move_to(index, select=bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))
            if view.by_word:
                self.buffer.select_word()
        elif not view.by_word:
            self.buffer.move_to(index, select=True)
        return True

    def typed(self, event: pygame.Event) -> bool:
        if self.why_not:
            return False
        view = self._view
        view.follow = True
        if event.type == pygame.TEXTEDITING:
            view.composing = type_.printable(event.text)
        elif event.type == pygame.TEXTINPUT:
            view.composing, view.column = "", None
            self.buffer.insert(event.text)
        elif not view.composing and not self._key(event):  # While composing, keys are the input method's.
            return False
        return True

    def _key(self, event: pygame.Event) -> bool:
        buffer, key = self.buffer, event.key
        shift, alt = bool(event.mod & pygame.KMOD_SHIFT), bool(event.mod & pygame.KMOD_ALT)
        ctrl = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
        if key in (pygame.K_UP, pygame.K_DOWN):
            return self._climb(1 if key == pygame.K_DOWN else -1, shift)
        self._view.column = None
        if key in (pygame.K_LEFT, pygame.K_RIGHT):
            buffer.move(_STEPS[key], ctrl or alt, shift)
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            buffer.erase(_STEPS[key], ctrl or alt)
        elif key in (pygame.K_HOME, pygame.K_END):
            far = len(buffer.text) if key == pygame.K_END else 0
            row = far if ctrl else self._place(buffer.text, buffer.caret)[1]
            buffer.move_to(self._index(self._width(buffer.text[:far]) + bool(far), row), shift)
        elif key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            if buffer.multiline and (shift or not self.on_enter):
                buffer.insert("\n")
            else:
                return self.command(Command.CONFIRM)
        elif ctrl and not alt:  # Both at once are AltGr, which types a letter.
            latin = pygame.K_a <= key <= pygame.K_z
            self._shortcut(chr(key) if latin else _SHORTCUT_PLACES.get(getattr(event, "scancode", 0)), shift)
        return key not in _PASSED_ON

    def _climb(self, step: int, select: bool) -> bool:
        """False at the first or last line, so that the arrow moves on to the next widget."""
        x, row = self._place(self.buffer.text, self.buffer.caret)
        if not 0 <= row + step < len(self._lines(self.buffer.text)):
            if select:
                self.buffer.move_to(len(self.buffer.text) * (step > 0), select)
            return select
        if self._view.column is None:
            self._view.column = x
        self.buffer.move_to(self._index(self._view.column, row + step), select)
        return True

    def _shortcut(self, letter: str | None, shift: bool) -> None:
        buffer = self.buffer
        match letter:
            case "a":
                buffer.select_all()
            case "c" | "x" if buffer.selected:
                pygame.scrap.put_text(buffer.selected)
                if letter == "x":
                    buffer.erase(1)
            case "v":
                buffer.insert(pygame.scrap.get_text())
            case "z" if not shift:
                buffer.undo()
            case "y" | "z":
                buffer.redo()

    # Drawing

    def draw(self, canvas: Canvas, look: Look) -> None:
        view, buffer = self._view, self.buffer
        view.scale, view.text_scale = canvas.scale, canvas.text_scale
        canvas.well(self.rect, 7, faded(SAND, 160) if self.why_not else FIELD)
        if not look.focused:
            view.composing = ""
        text, caret, (start, end) = buffer.text, buffer.caret, buffer.selection
        if view.composing:
            text = text[:start] + view.composing + text[end:]
            caret = end = start + len(view.composing)
        x, row = self._place(text, caret)
        self._scroll(text, x, row)
        with canvas.clipped(self.rect.inflate(-8, -6 if buffer.multiline else -2)):
            self._draw_lines(canvas, text, (start, end) if look.focused else (0, 0))
            if look.focused:
                (left, top), step = self._origin(), type_.line_height(self._size)
                bar = Rect(left + min(x, self._page.w + view.scroll), top + row * step, canvas.px(2), step)
                canvas.surface.fill(RUST, bar)
                pygame.key.set_text_input_rect(bar)
        if look.focused:
            canvas.focus_ring(self.rect)

    def _scroll(self, text: str, x: int, row: int) -> None:
        view, step = self._view, type_.line_height(self._size)
        if self.buffer.multiline:
            at, length, room, whole = row * step, step, self._page.h, len(self._lines(text)) * step
        else:
            at, length, room, whole = x, 4, self._page.w, self._width(text) + 4
        if view.follow:
            view.scroll = min(max(view.scroll, at + length - room), at)
        view.scroll = max(0, min(view.scroll, whole - room))

    def _draw_lines(self, canvas: Canvas, text: str, marked: tuple[int, int]) -> None:
        (left, top), size, face = self._origin(), self._size, self.style.face
        step, window = type_.line_height(size), canvas.surface.get_clip()
        for row, (start, end) in enumerate(self._lines(text)):
            y = top + row * step
            if not window.top - step < y < window.bottom:
                continue
            first, last = max(start, marked[0]), min(end, marked[1])
            if first < last:
                x = self._width(text[start:first])
                mark = Rect(left + x, y, self._width(text[start:last]) - x, step).clip(window)
                if self._view.composing:
                    canvas.surface.fill(RUST, (mark.x, y + step - canvas.px(2), mark.w, canvas.px(2)))
                else:
                    canvas.surface.blit(blank(mark.size, faded(TURQUOISE, 120)), mark)
            letters = type_.line_image(text[start:end], face, size, self.style.colour)
            canvas.surface.blit(letters, (left, y + type_.line_offset(face, size)))
