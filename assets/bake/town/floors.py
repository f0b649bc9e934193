"""Floors and boardwalks. They reach past their squares, so that they run in under the walls beside them."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random

from assets.bake.svg import mix
from assets.bake.town.paint import cut, draw, flat
from assets.bake.town.shapes import STRAW, at, dark, disc, faint, grain, light, line, rect, vary
from assets.bake.town.sheet import Section, Tile
from game.towns.making.tileset import ACROSS, DOWN, SQUARE

# A floor is a pattern this many squares each way.
REPEAT = 4
SPAN = REPEAT * SQUARE


def _courses(rng: Random, height: int, joints: int) -> Iterator[tuple[float, float, float]]:
    """The left, top and length of each board or slab in the pattern."""
    for y in range(0, SPAN, height):
        start, length = rng.uniform(0, SPAN / joints), SPAN / joints
        ends = [
            start,
            *(start + length * (n + rng.uniform(-0.2, 0.2)) for n in range(1, joints)),
            start + SPAN,
        ]
        for left, right in pairwise(ends):
            yield left, y, right - left


def _planks(colour: str, rng: Random) -> str:
    body = ""
    for x, y, length in _courses(rng, 16, 2):
        shade = vary(colour, rng, 0.1)
        body += rect(x, y, length, 16, dark(colour, 0.42), 0, 0) + rect(
            x + 0.6, y + 0.5, length - 1.2, 15, shade, 1, 0
        )
        body += faint(0.55, grain(rng, x + 2, y, length - 4, 16, shade))
        body += line(f"M{x + 2} {y + 1.2}h{length - 4}", light(shade, 0.14), 0.9)
        body += "".join(
            disc(x + dx, y + dy, 0.8, dark(colour, 0.45), 0) for dx in (4, length - 4) for dy in (5, 11)
        )
    return body


def _flags(colour: str, rng: Random) -> str:
    body = ""
    for x, y, length in _courses(rng, 32, 6):
        shade = vary(colour, rng, 0.11)
        body += rect(x - 0.3, y, length + 0.6, 32, dark(colour, 0.3), 0, 0)
        body += rect(x + 0.8, y + 0.8, length - 1.6, 30.4, light(shade, 0.16), 4, 0)
        body += rect(x + 2, y + 2, length - 2.8, 29.2, shade, 4, 0)
    return body


def _straw(colour: str, rng: Random) -> str:
    body = ""
    for _ in range(520):
        wisp = line(
            f"M0 0q5 {rng.uniform(-2, 2):.1f} {rng.uniform(6, 13):.1f} 0",
            vary(mix(colour, STRAW, 0.6), rng, 0.25),
            1,
        )
        body += at(rng.uniform(0, SPAN), rng.uniform(0, SPAN), wisp, rng.uniform(0, 360))
    return faint(0.75, body)


def _floor(piece: str, base: str, pattern: Callable[[str, Random], str]) -> list[Tile]:
    body = pattern(base, Random(piece))
    shifts = [SPAN * (n - 0.5) for n in (-1, 0, 1)]
    repeated = "".join(at(x, y, body) for x in (shifts[0] - SPAN, *shifts) for y in shifts)
    whole = flat(draw(rect(-SPAN, -SPAN, SPAN * 2, SPAN * 2, base, 0, 0) + repeated, REPEAT, REPEAT))
    squares = [(column, row) for row in range(REPEAT) for column in range(REPEAT)]
    return [Tile(cut(whole, 0, x, y), piece, "floor", column=x, row=y) for x, y in squares]


def _boardwalk(form: int, look: int) -> Tile:
    rng, under, body = Random(look), "", ""
    for y in range(-32, 32, 16):
        left, right = -46 + rng.uniform(0, 2), 40 - rng.uniform(0, 4)
        shade = vary("#b08a5e", rng, 0.16)
        under += rect(left + 1, y, right - left + 3.5, 16, "#3a2218", 0, 0)
        body += rect(left, y + 0.6, right - left, 14.8, shade, 1.5, 0) + grain(
            rng, left, y + 1, right - left, 14, shade
        )
        body += "".join(disc(x, y + dy, 0.9, dark(shade, 0.5), 0) for x in (-30, 29) for dy in (5, 11))
    walk = faint(0.6, under) + body
    whole = flat(draw(walk if form == DOWN else f'<g transform="matrix(0 1 1 0 0 0)">{walk}</g>'))
    return Tile(cut(whole), "boardwalk", "", form, look)


def sections() -> list[Section]:
    floors = [
        _floor("oak-floor", "#b8844e", _planks),
        _floor("pine-floor", "#caa26a", _planks),
        _floor("stone-floor", "#b8a88c", _flags),
        _floor("tile-floor", "#c58e68", _flags),
        _floor("straw-floor", "#ab8254", _straw),
    ]
    return [Section(floors + [[_boardwalk(form, look)] for form in (ACROSS, DOWN) for look in range(6)])]
