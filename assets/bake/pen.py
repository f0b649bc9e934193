"""A pen that collects SVG shapes.

An outline is written either as SVG path data ("M0,0 10,0 10,10Z") or as points that a smooth curve passes
through ("0,0 10,2 20,0!"), where "!" makes a point a corner. Several outlines are joined by "|".
"""

import cmath
import math
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from itertools import pairwise

from assets.bake.svg import INK, mix

_STEPS = 10
SHADE = "#24101c"
SUNLIGHT = "#fff2cc"


def xy(point: complex) -> str:
    return f"{point.real:.2f},{point.imag:.2f}"


def polar(length: float, degrees: float) -> complex:
    return cmath.rect(length, math.radians(degrees))


def heading(start: complex, end: complex) -> float:
    return math.degrees(cmath.phase(end - start))


def points(text: str) -> list[complex]:
    return [complex(*map(float, word.rstrip("!").split(",")[:2])) for word in text.split()]


def polygon(corners: Sequence[complex]) -> str:
    return "M" + " ".join(map(xy, corners)) + "Z"


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    arc = f"a{across},{down or across} 0 1 1"
    return f"M{x - across},{y}{arc} {2 * across},0{arc} {-2 * across},0Z"


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    r, across, down = radius, width - 2 * radius, height - 2 * radius
    return (
        f"M{x + r},{y}h{across}q{r},0 {r},{r}v{down}q0,{r} {-r},{r}"
        f"h{-across}q{-r},0 {-r},{-r}v{-down}q0,{-r} {r},{-r}Z"
    )


def star(x: float, y: float, outer: float, inner: float, rays: int = 5) -> str:
    tips = [polar(inner if i % 2 else outer, i * 180 / rays - 90) for i in range(2 * rays)]
    return polygon([complex(x, y) + tip for tip in tips])


def _trace(text: str, closed: bool, sweeping: bool = False) -> list[complex]:
    """Closely spaced points along the curve through `text`. A sweeping one keeps bending to its very ends."""
    knots = points(text)
    count = len(knots)

    def direction(i: int) -> complex:
        if sweeping and count > 2 and i in (0, count - 1):
            chord, inner = (
                (knots[1] - knots[0], direction(1)) if i == 0 else (knots[i] - knots[i - 1], direction(i - 1))
            )
            return (chord / abs(chord)) ** 2 * inner.conjugate()
        if text.split()[i].endswith("!") or (not closed and i in (0, count - 1)):
            return 0
        ahead, behind = knots[(i + 1) % count] - knots[i], knots[i] - knots[i - 1]
        return (ahead + behind) / (abs(ahead + behind) or 1)

    along = []
    for i in range(count if closed else count - 1):
        j = (i + 1) % count
        a, d = knots[i], knots[j]
        b, c = a + direction(i) * abs(d - a) / 3, d - direction(j) * abs(d - a) / 3
        for t in (step / _STEPS for step in range(_STEPS)):
            along.append(a * (1 - t) ** 3 + 3 * t * (1 - t) * (b * (1 - t) + c * t) + d * t**3)
    return along if closed else [*along, knots[-1]]


def strand(*knots: tuple[complex, float]) -> str:
    """A limb through (point, width) pairs."""
    return limb(" ".join(f"{xy(point)},{width}" for point, width in knots))


def path(outline: str, closed: bool = True) -> str:
    if outline.startswith("M"):
        return outline
    return "M" + " ".join(map(xy, _trace(outline, closed))) + ("Z" if closed else "")


def _ribbon(spine: list[complex], widths: list[float]) -> str:
    left, right = [], []
    for i, (point, width) in enumerate(zip(spine, widths, strict=True)):
        way = spine[min(i + 1, len(spine) - 1)] - spine[max(i - 1, 0)]
        side = way / (abs(way) or 1) * -1j * width / 2
        left.append(point + side)
        right.append(point - side)
    caps = [f"A{width / 2:.2f},{width / 2:.2f} 0 0 1" for width in (widths[-1], widths[0])]
    back = " ".join(map(xy, reversed(right)))
    return f"M{' '.join(map(xy, left))}{caps[0]} {xy(right[-1])}L{back}{caps[1]} {xy(left[0])}Z"


def limb(text: str) -> str:
    """The outline of a round-ended stroke through "x,y,width" points."""
    given = [float(word.rstrip("!").split(",")[2]) for word in text.split()]
    widths = [a + (b - a) * step / _STEPS for a, b in pairwise(given) for step in range(_STEPS)]
    return _ribbon(_trace(text, closed=False), [*widths, given[-1]])


class Pen:
    def __init__(self, line_width: float = 2, edge: str = INK) -> None:
        self.edge = edge
        self.line_width = line_width
        self._parts: list[str] = []

    @property
    def svg(self) -> str:
        return "".join(self._parts)

    def add(self, element: str) -> None:
        self._parts.append(element)

    def define(self, tag: str, attributes: str, content: str) -> str:
        """Add a gradient, clip or filter and return the reference to it."""
        name = f"d{len(self._parts)}"
        self.add(f'<{tag} id="{name}" {attributes}>{content}</{tag}>')
        return f"url(#{name})"

    def fill(self, outline: str, paint: str = INK, opacity: float = 1) -> None:
        for part in outline.split("|"):
            self.add(f'<path d="{path(part)}" fill="{paint}" fill-opacity="{opacity}"/>')

    def line(
        self, course: str, paint: str = INK, width: float = 0, opacity: float = 1, dash: str = "none"
    ) -> None:
        self.add(
            f'<path d="{path(course, closed=False)}" fill="none" stroke="{paint}" stroke-opacity="{opacity}" '
            f'stroke-width="{width or self.line_width}" stroke-dasharray="{dash}"/>'
        )

    def brush(self, courses: str, paint: str = INK, width: float = 3, opacity: float = 1) -> None:
        """Strokes that swell in the middle and end in points. Several are separated by "|"."""
        for course in courses.split("|"):
            spine = _trace(course, closed=False, sweeping=True)
            swell = [abs(math.sin(math.pi * i / (len(spine) - 1))) ** 0.7 for i in range(len(spine))]
            self.fill(_ribbon(spine, [width * share for share in swell]), paint, opacity)

    def shape(self, outline: str, paint: str) -> None:
        """A flat shape with an inked edge."""
        self.fill(outline, paint)
        self.line(path(outline), self.edge)

    def solid(self, outline: str, colour: str, depth: float = 4) -> None:
        """An inked shape, rounded by light from the top left."""
        self._model(path(outline), colour, depth)
        self.line(path(outline), self.edge)

    def mass(self, outlines: str, colour: str, depth: float = 4) -> None:
        """Overlapping shapes, rounded as one and inked only around the whole."""
        parts = [path(part) for part in outlines.split("|")]
        self.line("".join(parts), self.edge, self.line_width * 2)
        self._model("|".join(parts), colour, depth)

    def _model(self, outline: str, colour: str, depth: float) -> None:
        self.fill(outline, mix(colour, SHADE, 0.38))
        with self.inside(outline), self.at(-depth * 0.6, -depth), self.inside(outline):
            self.fill(outline, mix(colour, SUNLIGHT, 0.33))
            with self.at(depth * 0.9, depth * 1.5):
                self.fill(outline, colour)

    def text(self, words: str, x: float, y: float, size: float, paint: str = INK, edge: float = 0) -> None:
        self.add(
            f'<text x="{x}" y="{y}" font-size="{size}" text-anchor="middle" fill="{paint}" '
            f'stroke="{paint}" stroke-width="{edge}">{words}</text>'
        )

    def gradient(self, *colours: str, across: bool = False) -> str:
        """Evenly spaced colours, from top to bottom or from left to right."""
        return self.define("linearGradient", "" if across else 'x2="0" y2="1"', _stops(colours))

    def radial(self, *colours: str, radius: float = 0.5) -> str:
        return self.define("radialGradient", f'r="{radius}"', _stops(colours))

    def glow(self, x: float, y: float, radius: float, colour: str, opacity: float = 1) -> None:
        self.fill(
            oval(x, y, radius), self.radial(colour, colour + "70", colour + "20", colour + "00"), opacity
        )

    @contextmanager
    def group(self, attributes: str) -> Iterator[None]:
        self.add(f"<g {attributes}>")
        yield
        self.add("</g>")

    def at(
        self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False
    ) -> AbstractContextManager[None]:
        across = -scale if flip else scale
        return self.group(f'transform="translate({x},{y}) rotate({turn}) scale({across},{scale})"')

    def inside(self, outline: str) -> AbstractContextManager[None]:
        clip = self.define(
            "clipPath", "", "".join(f'<path d="{path(part)}"/>' for part in outline.split("|"))
        )
        return self.group(f'clip-path="{clip}"')

    def filtered(self, name: str) -> AbstractContextManager[None]:
        return self.group(f'filter="url(#{name})"')

    def faded(self, opacity: float) -> AbstractContextManager[None]:
        return self.group(f'opacity="{opacity}"')

    def backlit(
        self, rim: str, dx: float = 2, dy: float = 1.5, dark: str = INK, dusk: float = 0
    ) -> AbstractContextManager[None]:
        """Sink what is drawn toward `dark` by the share `dusk`, and light its edge from (-dx, -dy)."""
        effect = self.define(
            "filter",
            'color-interpolation-filters="sRGB"',
            f'<feFlood flood-color="{dark}" flood-opacity="{dusk}"/>'
            '<feComposite in2="SourceGraphic" operator="atop" result="body"/>'
            f'<feOffset in="SourceAlpha" dx="{dx}" dy="{dy}" result="moved"/><feFlood flood-color="{rim}"/>'
            '<feComposite in2="moved" operator="out"/><feComposite in2="body" operator="atop"/>',
        )
        return self.group(f'filter="{effect}"')


def _stops(colours: Sequence[str]) -> str:
    last = len(colours) - 1
    return "".join(f'<stop offset="{i / last}" stop-color="{colour}"/>' for i, colour in enumerate(colours))
