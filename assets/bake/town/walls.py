"""Walls that join at corners, with their windows and doors. Each shows its top and its south face."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from assets.bake.svg import BONE, INK, IRON, WOOD
from assets.bake.town.paint import cut, draw, flat, solid
from assets.bake.town.shapes import (
    GLASS,
    PINE,
    at,
    boards,
    box,
    dark,
    disc,
    faint,
    grain,
    inside,
    light,
    line,
    rect,
    vary,
)
from assets.bake.town.sheet import Brush, Section, Tile
from game.towns.making.tileset import ACROSS, DOWN, EAST, LINE_FORMS, NORTH, SOUTH, WEST

HALF, TOP, EAVE, FOOT = 18, -27, 5, 25
FAR = 80
Rect = tuple[float, float, float, float]
Surface = Callable[[Random, str, float, float], str]


def _siding(rng: Random, colour: str, top: float, height: float) -> str:
    """Long boards, whose colours depend only on their course so that they run on from tile to tile."""
    body, count = "", round(height / 8)
    for course in range(count):
        y, shade = top + course * height / count, vary(colour, Random(course), 0.1)
        body += rect(-FAR, y, FAR * 2, height / count, shade, 0, 0) + grain(
            rng, -32, y, 64, height / count, shade
        )
        body += line(f"M{-FAR} {y}H{FAR}", dark(colour, 0.45), 0.9)
        if rng.random() < 0.3:
            body += line(f"M{rng.uniform(-24, 24)} {y}v{height / count}", dark(colour, 0.45), 0.9)
    return body


def _masonry(length: int, course_height: float) -> Surface:
    def lay(rng: Random, colour: str, top: float, height: float) -> str:
        body, count = (
            rect(-FAR, top, FAR * 2, height, dark(colour, 0.42), 0, 0),
            round(height / course_height),
        )
        for course in range(count):
            for x in range(-96 + course % 2 * length // 2, FAR, length):
                shade = vary(colour, rng, 0.17) if -32 <= x <= 32 - length else colour
                block = (x + 0.6, top + course * height / count + 0.6, length - 1.2, height / count - 1.2)
                body += rect(*block, light(shade, 0.15), 2, 0)
                body += rect(block[0] + 1, block[1] + 1, block[2] - 1, block[3] - 1, shade, 2, 0)
        return body

    return lay


def _plaster(rng: Random, colour: str, top: float, height: float) -> str:
    body = rect(-FAR, top, FAR * 2, height, colour, 0, 0)
    for _ in range(7):
        x, y = rng.uniform(-22, 22), top + rng.uniform(2, height - 2)
        body += faint(0.7, box(x, y, rng.uniform(8, 18), rng.uniform(3, 7), vary(colour, rng, 0.16), 3, 0))
    return body


@dataclass(frozen=True)
class Style:
    name: str
    top: str
    face: str
    surface: Surface
    trim: str


STYLES = (
    Style("timber", "#4b2b1b", "#74462a", _siding, PINE),
    Style("brick", "#62291f", "#a8553a", _masonry(16, 8), BONE),
    Style("stone", "#4a4544", "#7f776e", _masonry(32, 11), "#b9b0a2"),
    Style("adobe", "#783f27", "#d19a66", _plaster, "#3fa39b"),
    Style("white", "#4b4a4c", "#e6dcc4", _siding, BONE),
    Style("red", "#5e241d", "#a93c2a", _siding, BONE),
    Style("green", "#2c3f36", "#547c68", _siding, "#e3c06a"),
)


def _run(style: Style, rng: Random, across: list[Rect], down: list[Rect]) -> str:
    """A wall whose top is these rectangles."""
    tops = across + down
    faces = "".join(rect(x, y + h, w, FOOT - EAVE, INK, 0, 0) for x, y, w, h in tops)
    eaves = "".join(rect(x, y + h, w, 4, INK, 0, 0) for x, y, w, h in tops)
    body = inside(faces, style.surface(rng, style.face, EAVE, FOOT - EAVE) + faint(0.3, eaves))
    body += "".join(rect(x - 0.8, y - 0.8, w + 1.6, h + 1.6, INK, 0, 0) for x, y, w, h in tops)
    body += "".join(rect(*top, light(style.top, 0.34), 0, 0) for top in tops)
    for group, surface in (
        (down, at(0, 0, style.surface(rng, style.top, -HALF, HALF * 2), 90)),
        (across, style.surface(rng, style.top, TOP, EAVE - TOP)),
    ):
        if group:
            within = "".join(rect(x + 2.2, y + 2.2, w - 3.2, h - 3.2, INK, 0, 0) for x, y, w, h in group)
            body += inside(within, surface)
    return body


def _wall(style: Style, rng: Random, form: int) -> str:
    left, right = -FAR if form & WEST else -HALF, FAR if form & EAST else HALF
    top, bottom = -FAR if form & NORTH else TOP, FAR if form & SOUTH else EAVE
    across: list[Rect] = [] if form & DOWN and not form & ACROSS else [(left, TOP, right - left, EAVE - TOP)]
    return _run(style, rng, across, [(-HALF, top, HALF * 2, bottom - top)] if form & DOWN else [])


def _jambs(style: Style, rng: Random, form: int) -> str:
    across: list[Rect] = [
        (x, TOP, FAR - 26, EAVE - TOP) for side, x in ((WEST, -FAR), (EAST, 26)) if form & side
    ]
    down: list[Rect] = [
        (-HALF, y, HALF * 2, FAR - 30) for side, y in ((NORTH, -FAR), (SOUTH, 26)) if form & side
    ]
    face = rect(-HALF, -29, HALF * 2, 8, dark(style.face, 0.15), 0, 0) if form & NORTH else ""
    return _run(style, rng, across, down) + face


def _window(style: Style, rng: Random, form: int) -> str:
    sill = box(0, 0, 54, 34, style.trim, 1)
    for x in (-12, 12):
        sill += box(x, 0, 21, 20, GLASS, 0, 1.4) + line(f"M{x - 6} 4l8 -9M{x} 5l5 -6", "#f2fffa", 1.8)
    if form == ACROSS:
        apron = inside(
            rect(-27, EAVE, 54, FOOT - EAVE, INK), style.surface(rng, style.face, EAVE, FOOT - EAVE)
        )
        return apron + at(0, -3, sill) + _jambs(style, rng, form)
    return at(0, 2, sill, 90) + _jambs(style, rng, form)


def _door(style: Style, rng: Random, form: int) -> Tile:
    """With a jamb on one side only, it is half of a double door."""
    step = at(0, 0, boards(rng, 0, 0, 68, 46, 3, light(WOOD, 0.25)), 0 if form & ACROSS else 90)
    leaf = box(0, 11, 5, 24, style.trim, 1) + disc(0, 0, 2, IRON)
    hinges = {WEST: (-24, 14, -14), EAST: (24, 14, 14), NORTH: (14, -21, -76), SOUTH: (14, 24, -104)}
    leaves = "".join(at(x, y, leaf, turn) for side, (x, y, turn) in hinges.items() if form & side)
    whole = flat(draw(step))
    whole.alpha_composite(solid(draw(leaves), 0, 3))
    whole.alpha_composite(solid(draw(_jambs(style, rng, form)), 0, 10))
    return Tile(cut(whole, ACROSS if form & ACROSS else DOWN), f"{style.name}-door", "door", form)


def _section(style: Style) -> Section:
    rng = Random(style.name)
    wall, window = f"{style.name}-wall", f"{style.name}-window"
    tiles = [
        Tile(cut(solid(draw(_wall(style, rng, form)), 0, 18), form), wall, "wall", form, look)
        for form in LINE_FORMS
        for look in range(3 if form in (ACROSS, DOWN) else 1)
    ]
    for form in (ACROSS, DOWN):
        tiles.append(Tile(cut(solid(draw(_window(style, rng, form)), 0, 18), form), window, "window", form))
    tiles += [_door(style, rng, form) for form in (ACROSS, DOWN, WEST, EAST, NORTH, SOUTH)]
    return Section([[tile] for tile in tiles], [Brush(wall, "edge", (window, f"{style.name}-door"))])


def sections() -> list[Section]:
    return [_section(style) for style in STYLES]
