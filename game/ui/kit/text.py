"""Type: two families, wrapped and fitted to a box. Sizes here are in pixels, except in a `Style`."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Literal

import fontpkg
import pygame
from pygame import Surface

from game.ui.kit.cache import cached
from game.ui.kit.palette import BONE, FADED_INK, INK, SOOT, Colour
from game.ui.kit.shapes import blank

Face = Literal["body", "bold", "italic", "display"]
Align = Literal["left", "centre", "right"]

LINE = 1.32  # Line height, in ems.
_CAP = 0.74  # Height of a capital, in ems.
_LONGEST_LINE = 600  # In characters: bounds what is measured at once.
_WORD = re.compile(r" *[^ ]+ *| +")
_PATH = re.compile(r"[/\\].+[/\\]")
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class Style:
    size: float = 17  # In design units.
    face: Face = "body"
    colour: Colour = INK
    align: Align = "left"
    shadow: bool = False

    def but(
        self,
        size: float | None = None,
        face: Face | None = None,
        colour: Colour | None = None,
        align: Align | None = None,
    ) -> "Style":
        return Style(
            size or self.size, face or self.face, colour or self.colour, align or self.align, self.shadow
        )

    def light(self, colour: Colour = BONE) -> "Style":
        """The same type for a dark ground."""
        return replace(self, colour=colour, shadow=True)

    def centred(self) -> "Style":
        return self.but(align="centre")


TITLE = Style(32, "display")
HEADING = Style(20, "display")
BODY = Style(17)
STRONG = Style(17, "bold")
SMALL = Style(14)
NOTE = Style(15, "italic", FADED_INK)


@cache
def _file(face: Face) -> str:
    if face == "display":
        return str(fontpkg.path("Alfa Slab One"))
    return str(fontpkg.path("Literata", style="italic" if face == "italic" else "normal"))


@lru_cache(maxsize=96)
def font(face: Face, size: int) -> pygame.Font:
    pygame.font.init()
    loaded = pygame.Font(_file(face), max(size, 1))
    loaded.bold = face == "bold"
    return loaded


@cache
def _in_display_face(character: str) -> bool:
    # SDL_ttf reports a missing glyph only by giving the measurements of its placeholder.
    measured, placeholder = font("display", 96).metrics(character + "\ue000")
    return measured is not None and measured != placeholder


def _face_for(text: str, face: Face) -> Face:
    if face == "display" and not text.isascii() and not all(map(_in_display_face, text.replace("\n", ""))):
        return "bold"
    return face


def printable(text: str) -> str:
    """Without the control characters that the font renderer refuses, and with accents composed."""
    return unicodedata.normalize("NFC", _CONTROL.sub(" ", text.replace("\r\n", "\n")))


def line_spans(text: str, width: float, measure: Callable[[str], float]) -> list[tuple[int, int]]:
    """Where each line of one paragraph starts and ends. A word wider than a line is split."""
    if len(text) <= _LONGEST_LINE and measure(text) <= width:
        return [(0, len(text))]
    spans, start = [], 0
    for word in _WORD.finditer(text):
        end = word.start() + len(word.group().rstrip(" "))
        if word.start() > start and (end - start > _LONGEST_LINE or measure(text[start:end]) > width):
            spans.append((start, word.start()))
            start = word.start()
        while start >= word.start() and (cut := start + _fitting(text, start, end, width, measure)) < end:
            spans.append((start, cut))
            start = cut
    return [*spans, (start, len(text))]


def _fitting(text: str, start: int, end: int, width: float, measure: Callable[[str], float]) -> int:
    """How many characters from `start` fit the width: at least one."""
    piece = text[start : min(end, start + _LONGEST_LINE)]
    if measure(piece) <= width:
        return max(1, len(piece))
    return max(1, bisect_right(range(1, len(piece)), width, key=lambda count: measure(piece[:count])))


@lru_cache(maxsize=4096)
def wrapped(text: str, face: Face, size: int, width: int) -> tuple[str, ...]:
    text = printable(text)
    measure = font(_face_for(text, face), size).size
    return tuple(
        paragraph[start:end].rstrip(" ")
        for paragraph in text.split("\n")
        for start, end in line_spans(paragraph, width, lambda piece: measure(piece)[0])
    )


@lru_cache(maxsize=4096)
def width_of(text: str, face: Face, size: int) -> int:
    text = printable(text)
    return font(_face_for(text, face), size).size(text)[0]


def line_height(size: int) -> int:
    return round(size * LINE)


@dataclass(frozen=True, slots=True)
class Fit:
    """Text broken into lines at the size that suits its box."""

    lines: tuple[str, ...]
    face: Face
    size: int
    cut: bool = False

    @property
    def height(self) -> int:
        return len(self.lines) * line_height(self.size)


@lru_cache(maxsize=4096)
def fit(text: str, face: Face, size: int, smallest: int, width: int, height: int) -> Fit:
    """Wraps the text, shrinking it as far as `smallest` and then ending it with an ellipsis."""
    face = _face_for(printable(text), face)
    # Text shrinks to keep its words whole, but a file's path is better broken than all of it made tiny.
    words = [word[:80] for word in text.split() if not _PATH.search(word)]
    longest = max(words, key=lambda word: width_of(word, face, size), default="")
    ems = sum(width_of(word, face, size) for word in words) / max(1, size)
    while True:
        # The leading above the first line and below the last may overhang the box.
        room = int((height + size * 0.25) // line_height(size))
        # Wrapping is slow, and no use at a size where the words alone are too much.
        if size <= smallest or (
            ems * size * 0.95 <= room * width
            and len(wrapped(text, face, size, width)) <= room
            and width_of(longest, face, size) <= width
        ):
            break
        size = max(smallest, min(size - 1, round(size * 0.95)))
    lines, room = wrapped(text, face, size, width), max(room, 1)
    if len(lines) <= room:
        return Fit(lines, face, size)
    last = " ".join(lines[room - 1 : room + 1])
    while last and width_of(last + "…", face, size) > width:
        last = last[:-1].rstrip()
    return Fit((*lines[: room - 1], last + "…"), face, size, cut=True)


@cached
def line_image(line: str, face: Face, size: int, colour: Colour, shadow: bool = False) -> Surface:
    """One line. Draw it `line_offset` below the top of its line box."""
    typeface = font(face, size)
    if not typeface.size(line)[0]:
        return blank((1, 1))
    letters = typeface.render(line, True, colour[:3])
    if not shadow:
        return letters
    drop = max(1, size // 16)
    surface = blank((letters.width + drop, letters.height + drop))
    dark = typeface.render(line, True, SOOT)
    dark.set_alpha(190)
    surface.blit(dark, (drop // 2, drop))
    surface.blit(letters)
    return surface


def line_offset(face: Face, size: int) -> int:
    """Centres the capitals in the line box, whatever the font's own margins."""
    return round((line_height(size) + size * _CAP) / 2) - font(face, size).get_ascent()


def write(target: Surface, fitted: Fit, style: Style, box: pygame.Rect, top: bool = False) -> None:
    """Draws fitted text in a box of pixels, centred vertically unless `top`."""
    step, clip = line_height(fitted.size), target.get_clip()
    y = box.y + (0 if top else (box.h - fitted.height) // 2) + line_offset(fitted.face, fitted.size)
    share = {"left": 0, "centre": 0.5, "right": 1}[style.align]
    for line in fitted.lines:
        if clip.top - 2 * step < y < clip.bottom:
            drawn = line_image(line, fitted.face, fitted.size, style.colour, style.shadow)
            target.blit(drawn, (box.x + round((box.w - drawn.width) * share), y))
        y += step
