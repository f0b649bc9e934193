"""Shorthand for the SVG that the town's pieces are drawn in. A square is 64 units across."""

import math
from collections.abc import Iterator
from random import Random

from assets.bake.svg import INK, IRON, WOOD, mix

PINE = "#cf9f5f"
MAHOGANY = "#7f3b22"
WEATHERED = "#a08a6c"
CANVAS = "#efe2c2"
STRAW = "#e3bf5c"
BAIZE = "#3b7d52"
BRASS = "#dcae48"
STONE = "#9b8f80"
COAL = "#2f2d33"
RED = "#b23a28"
GLASS = "#86cfc8"
# Stands in a drawing for the angle that undoes its prop's turn.
UNTURN = "unturn"


def dark(colour: str, share: float = 0.3) -> str:
    return mix(colour, INK, share)


def light(colour: str, share: float = 0.3) -> str:
    return mix(colour, "#fff3d2", share)


def vary(colour: str, rng: Random, most: float = 0.13) -> str:
    return rng.choice((dark, light))(colour, rng.uniform(0, most))


def _paint(fill: str, edge: float) -> str:
    return f'fill="{fill}"' + (f' stroke="{dark(fill, 0.72)}" stroke-width="{edge}"' if edge else "")


def rect(x: float, y: float, w: float, h: float, fill: str, corner: float = 1, edge: float = 1) -> str:
    return f'<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="{corner}" {_paint(fill, edge)}/>'


def box(x: float, y: float, w: float, h: float, fill: str, corner: float = 1, edge: float = 1) -> str:
    """A rectangle given by its centre."""
    return rect(x - w / 2, y - h / 2, w, h, fill, corner, edge)


def oval(x: float, y: float, rx: float, ry: float, fill: str, edge: float = 1) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{rx}" ry="{ry}" {_paint(fill, edge)}/>'


def disc(x: float, y: float, radius: float, fill: str, edge: float = 1) -> str:
    return oval(x, y, radius, radius, fill, edge)


def ring(x: float, y: float, radius: float, colour: str, width: float = 1) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def shape(path: str, fill: str, edge: float = 1) -> str:
    return f'<path d="{path}" {_paint(fill, edge)}/>'


def line(path: str, colour: str, width: float = 1) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def rod(path: str, colour: str, width: float) -> str:
    """A thick line with a dark edge and a highlight."""
    shine = at(-width * 0.12, -width * 0.16, line(path, light(colour, 0.28), width * 0.35))
    return line(path, dark(colour, 0.72), width + 2) + line(path, colour, width) + shine


def words(x: float, y: float, text: str, size: float, colour: str) -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}" text-anchor="middle" fill="{colour}">{text}</text>'


def at(x: float, y: float, body: str, turn: float = 0, scale: float = 1) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{body}</g>'


def faint(opacity: float, body: str, blur: int = 0) -> str:
    soft = f' filter="url(#blur{blur})"' if blur else ""
    return f'<g opacity="{opacity}"{soft}>{body}</g>'


def inside(outline: str, body: str) -> str:
    """`body`, clipped to the shapes in `outline`."""
    name = f"clip{Random(outline).getrandbits(40)}"
    return f'<clipPath id="{name}">{outline}</clipPath><g clip-path="url(#{name})">{body}</g>'


def around(count: int, radius: float, start: float = 0) -> Iterator[tuple[float, float, float]]:
    """Points spaced round a circle, each with its angle in degrees."""
    for index in range(count):
        angle = start + 360 * index / count
        yield radius * math.cos(math.radians(angle)), radius * math.sin(math.radians(angle)), angle


def spokes(count: int, inner: float, outer: float, colour: str, width: float = 1) -> str:
    return "".join(at(0, 0, line(f"M{inner} 0H{outer}", colour, width), a) for _, _, a in around(count, 0))


def lump(rng: Random, rx: float, ry: float, corners: int = 8) -> str:
    """The path of a rough polygon round the origin."""
    points = [(x, y, rng.uniform(0.8, 1.05)) for x, y, _ in around(corners, 1, rng.uniform(0, 90))]
    return "M" + "L".join(f"{x * rx * far:.1f} {y * ry * far:.1f}" for x, y, far in points) + "Z"


def grain(rng: Random, x: float, y: float, w: float, h: float, colour: str) -> str:
    """Streaks along a board that lies left to right."""
    streaks = ""
    for _ in range(int(w * h / 90) + 1):
        length = rng.uniform(0.15, 0.6) * min(w, 90)
        start = f"M{x + rng.uniform(0, w - length):.1f} {y + rng.uniform(1, h - 1):.1f}"
        bend = f"q{length / 2:.1f} {rng.uniform(-1.2, 1.2):.1f} {length:.1f} 0"
        streaks += line(start + bend, vary(colour, rng, 0.24), rng.uniform(0.5, 1.2))
    return streaks


def boards(rng: Random, x: float, y: float, w: float, h: float, count: int, colour: str = WOOD) -> str:
    """A panel of boards that lie left to right, given by its centre."""
    panel = ""
    for index in range(count):
        board = (x - w / 2, y - h / 2 + index * h / count, w, h / count)
        shade = vary(colour, rng)
        panel += rect(*board, shade, edge=0.8) + grain(rng, *board, shade)
    return panel


def stone(rng: Random, x: float, y: float, radius: float, colour: str = STONE, shine: float = 0.3) -> str:
    """A faceted stone, lit from the top left."""
    shade = vary(colour, rng)
    outline = shape(lump(rng, radius, radius * 0.9), dark(shade, 0.25), 0)
    side = at(-radius * 0.25, -radius * 0.25, shape(lump(rng, radius, radius * 0.9, 6), shade, 0))
    top = at(
        -radius * 0.25, -radius * 0.3, shape(lump(rng, radius * 0.6, radius * 0.5, 5), light(shade, shine), 0)
    )
    edge = line(outline.split('"')[1], dark(shade, 0.7), min(1.2, radius / 6))
    return at(x, y, outline + inside(outline, side + top) + edge)


def bottle(x: float, y: float, colour: str) -> str:
    """Seen from the side, and upright whichever way its shelf faces."""
    glass = shape("M-4 9V-1Q-4 -4 -1.6 -5V-10H1.6V-5Q4 -4 4 -1V9Z", colour) + box(0, 3.5, 7, 5, CANVAS, 0, 0)
    return f'<g transform="translate({x} {y}) rotate({UNTURN})">{glass}</g>'


def lamp(x: float, y: float) -> str:
    return disc(x, y, 6, BRASS) + disc(x, y, 3.6, "#fff3b8", 0.5)


def wheel(x: float, y: float, length: float) -> str:
    """A wagon wheel seen from above, rolling left to right."""
    return (
        box(x, y, 8, 13, dark(WOOD), 2)
        + box(x, y, length, 6, IRON, 3)
        + box(x, y - 1, length / 2, 1.5, STONE, 1, 0)
    )
