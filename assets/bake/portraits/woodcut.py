"""Features that all faces share, drawn in greys, and the press that turns greys into cut lines."""

import numpy as np
from PIL import Image, ImageFilter, ImageOps

from assets.bake.pen import Pen, oval
from assets.bake.svg import INK, render

WIDTH, HEIGHT = 384, 448
BLACK, DARK, MID, LIGHT, WHITE = "#000000", "#383838", "#808080", "#c4c4c4", "#ffffff"
_PAPER = "#eedbb0"
_OVERSAMPLE = 3
_LINE_PITCH = 4.0


def press(pen: Pen) -> Image.Image:
    """Print a grey drawing in one ink: the darker the grey, the wider the line."""
    grey = render(pen.svg, WIDTH, HEIGHT, _OVERSAMPLE, oversample=1).convert("L")
    y, x = np.mgrid[: grey.height, : grey.width] / _OVERSAMPLE
    # The lines ride over the light parts and bow round the head, as an engraver's follow the form.
    relief = np.asarray(grey.filter(ImageFilter.GaussianBlur(7 * _OVERSAMPLE))) / 255
    bow = 26 * np.exp(-(((x - 196) / 95) ** 2) - ((y - 240) / 170) ** 2)
    phase = (y + 0.3 * x - bow + 5 * relief + 0.5 * np.sin(x / 9 + y / 31)) / _LINE_PITCH
    threshold = 12 + 225 * np.abs(phase % 1 * 2 - 1)
    cut = Image.fromarray(np.asarray(grey) > threshold).convert("L")
    return ImageOps.colorize(cut.resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS), INK, _PAPER)


def shade(pen: Pen, outlines: str, strength: float = 0.4, blur: int = 2) -> None:
    """Soft shadows, separated by "|"."""
    with pen.filtered(f"blur{blur}"):
        pen.fill(outlines, BLACK, strength)


def cut(pen: Pen, courses: str, width: float = 3) -> None:
    pen.brush(courses, BLACK, width)


def gleam(pen: Pen, courses: str, width: float = 2.5) -> None:
    pen.brush(courses, WHITE, width)


def skin(pen: Pen, outline: str, shadows: str, deep: str = "M0,0", tone: str = WHITE) -> None:
    pen.shape(outline, tone)
    with pen.inside(outline):
        shade(pen, shadows, 0.3, 4)
        shade(pen, deep, 0.48, 1)


def ear(pen: Pen, x: float, y: float, size: float = 1) -> None:
    with pen.at(x, y, size):
        pen.shape("8,-14 -4,-24 -14,-16 -12,4 -3,22 9,22", WHITE)
        shade(pen, "2,-10 -6,-10 -3,10 6,12", 0.5, 1)
        cut(pen, "3,-11 -4,-18 -9,-8 -4,8|4,-2 -1,3 3,12")


def eyes(
    pen: Pen,
    near: float,
    far: float,
    y: float,
    opening: tuple[float, float],
    tilt: float = 0,
    lashes: bool = False,
) -> None:
    """Two eyes that look back at the viewer from a head turned a little to the right."""
    for x, high, flip, size in ((near, opening[0], True, 1.08), (far, opening[1], False, 0.94)):
        lid = f"-16,3! -7,{-high * 0.85} 6,{-high} 17,0!"
        white = f"{lid} 7,{2 + high * 0.45} -6,{2.5 + high * 0.4}"
        with pen.at(x, y, size, tilt if flip else -tilt, flip):
            shade(pen, "-21,4 -16,-14 8,-16 21,-4 0,-4", 0.34)
            pen.fill(white, WHITE)
            with pen.inside(white):
                look = 1 if flip else -2
                pen.fill(oval(look, -1.5, 7.4), BLACK)
                pen.fill(oval(look + (2.5 if flip else -2.5), -2, 1.8), WHITE)
            pen.line(lid, BLACK, 2)
            cut(pen, f"-16,3 -7,{-high * 0.85 - 1} 6,{-high - 1} 21,1", 4.6)
            cut(
                pen,
                f"-12,4.5 -4,{3 + high * 0.42} 7,{2.5 + high * 0.45} 17,0|"
                f"-13,{-high} 0,{-high - 6} 17,{-high - 1}",
                1.7,
            )
            if lashes:
                cut(pen, f"6,{-high} 17,-3 26,-8|4,{3 + high * 0.45} 13,3.5 19,-1", 3.4)


def nose(pen: Pen, x: float, y: float, length: float, width: float, hook: float = 0) -> None:
    """A nose hanging from the point between the eyes."""
    tip, w = length, width
    with pen.at(x, y):
        ridge = f"5,-8 {5 + hook},{tip * 0.3} {w * 0.55 + hook},{tip * 0.65} {w * 0.85},{tip - 5}"
        shade(
            pen,
            f"{ridge} {w * 0.3},{tip + 4}! {-w * 0.5},{tip + 4}! {w * 0.4},{tip + 12} {w * 1.35},{tip} 15,8",
            0.42,
            1,
        )
        cut(pen, f"{ridge} {w * 0.5},{tip + 4}", 2.8)
        cut(pen, f"{-w * 0.75},{tip + 1} {-w * 0.4},{tip} 3,{tip + 5} {w * 0.7},{tip + 1}", 4.2)
        cut(pen, f"{-w * 0.6},{tip - 13} {-w},{tip - 5} {-w * 0.8},{tip + 3}", 2.6)


def lips(pen: Pen, x: float, y: float, smile: float, turn: float = 0) -> None:
    with pen.at(x, y, turn=turn):
        parting = f"-26,{-smile}! -10,0 1,1.5 10,0 21,{-smile}!"
        pen.fill(f"{parting} 12,9 0,12.5 -14,9", MID)
        pen.fill(f"{parting} 7,-8! 1,-5! -6,-8!", DARK)
        cut(pen, f"-30,{-smile - 1} -10,0 1,1.5 10,0 25,{-smile - 1}|-17,7 0,13 16,6", 3.4)
        gleam(pen, "-12,5 -4,6.5 6,6", 3.6)
        shade(pen, "-10,17 4,16 14,15 4,23", 0.4)
