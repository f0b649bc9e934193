"""Skies, desert and street furniture, seen from the side."""

import random
from dataclasses import dataclass

from assets.bake.pen import Pen, box, limb, oval, polar, polygon, star, xy
from assets.bake.svg import INK, IRON, WOOD, mix


@dataclass(frozen=True)
class Hour:
    """The colours of one time of day: the sky from top to horizon, the light, and the nearest land."""

    sky: tuple[str, ...]
    light: str
    land: str

    def haze(self, distance: float) -> str:
        """The colour of land at `distance`, from 0 at our feet to 1 at the horizon."""
        return mix(self.land, mix(self.sky[-2], self.sky[-1], distance**2), distance)


def rays(
    pen: Pen, x: float, y: float, colour: str, opacity: float = 0.14, count: int = 14, reach: float = 480
) -> None:
    centre = complex(x, y)
    for i in range(count):
        edges = [centre + polar(reach, (i + side) * 360 / count) for side in (0, 0.5)]
        pen.fill(polygon([centre, *edges]), colour, opacity)


def sun(pen: Pen, x: float, y: float, radius: float, colour: str) -> None:
    pen.glow(x, y, radius * 2.4, colour, 0.75)
    pen.fill(oval(x, y, radius), colour)


def stars(pen: Pen, width: float, height: float, colour: str, count: int = 36) -> None:
    rng = random.Random(count)
    for _ in range(count):
        size = 1.2 + 3 * rng.random() ** 4
        pen.fill(
            star(rng.uniform(0, width), height * rng.random() ** 1.5, size, size * 0.4, 4),
            colour,
            rng.uniform(0.4, 1),
        )


def cloud(pen: Pen, x: float, y: float, width: float, colour: str, underside: str, seed: int = 1) -> None:
    """A long bank of cloud in drifting tiers, lit from below."""
    rng = random.Random(seed)
    for shift, drop, span in ((-0.2, -0.035, 0.5), (0.04, 0, 1), (0.3, 0.05, 0.44), (-0.34, 0.06, 0.3)):
        with pen.at(x + shift * width, y + drop * width, width * span / 200):
            heaps = []
            for along in range(-84, 85, 8):
                size = 2.5 + 12 * (1 - abs(along) / 90) * rng.uniform(0.4, 1.2)
                heaps.append((along, -size * 0.7, size))
            pen.fill("-125,0! 0,-6 125,0! 0,3", underside)
            pen.fill("".join(oval(a, b + 2, size * 1.5, size * 0.85) for a, b, size in heaps), underside)
            pen.fill("".join(oval(a, b - 1.5, size * 1.7, size) for a, b, size in heaps), colour)


def mesa(
    pen: Pen, x: float, base: float, width: float, height: float, colour: str, light: str, seed: int = 1
) -> None:
    """A butte: a cliff with a stepped top, on a skirt of scree."""
    rng = random.Random(seed)
    half, foot, top = width / 2, base - height * 0.42, base - height
    skyline = [
        complex(x - half - height * 1.1, base),
        complex(x - half - height * 0.35, base - height * 0.2),
        complex(x - half, foot),
    ]
    columns = max(3, round(width / height * 5))
    cracks = []
    for i in range(columns):
        left = x - half * 0.88 + width * 0.88 * i / columns
        level = top + height * rng.choice((0, 0, 0.03, 0.06, 0.24 if i in (0, columns - 1) else 0.02))
        skyline += [complex(left + width * 0.015, level), complex(left + width * 0.86 / columns, level)]
        tip = complex(left + rng.uniform(-2, 2), foot + height * rng.uniform(-0.12, 0.06))
        cracks.append(
            polygon(
                [complex(left, level), complex(left + width * rng.uniform(0.2, 0.6) / columns, level), tip]
            )
        )
    skyline += [
        complex(x + half, foot),
        complex(x + half + height * 0.4, base - height * 0.18),
        complex(x + half + height * 1.1, base),
    ]
    outline = polygon(skyline)
    pen.fill(outline, colour)
    with pen.inside(outline):
        pen.fill("".join(cracks), light, 0.22)
        for share in (0.4, 0.27, 0.15):
            level = base - height * share
            pen.brush(
                f"{x - half - height * 0.6},{level + 3} {x - half * 0.4},{level} {x + half},{level + 2}",
                light,
                height * 0.03,
                0.18,
            )


def cactus(pen: Pen, x: float, base: float, height: float, colour: str, flip: bool = False) -> None:
    with pen.at(x, base, height / 100, flip=flip):
        for part in (
            "0,0,12 0,-50,14 0,-93,12",
            "0,-36,9 -16,-39,10 -22,-52,10 -22,-70,9",
            "0,-50,9 15,-53,9 20,-64,10 20,-80,8",
        ):
            pen.fill(limb(part), colour)
        pen.brush(
            "-3,-94 -3.5,-50 -3,-4|2,-94 2.5,-50 2,-4|-23,-71 -23,-56 -19,-44|19,-80 19,-68 16,-57",
            "#ffffff",
            1.3,
            0.16,
        )


def tuft(pen: Pen, x: float, y: float, size: float, colour: str) -> None:
    root = complex(x, y)
    for lean in (-62, -36, -14, 8, 30, 56):
        tip = root + polar(size * (1.1 - abs(lean) / 160), lean - 90)
        pen.brush(
            f"{xy(root + lean * size / 400)} {xy((root + tip) / 2 - size * 0.1j)} {xy(tip)}",
            colour,
            size * 0.13,
        )


def ground(pen: Pen, width: float, top: float, bottom: float, far: str, near: str, seed: int = 1) -> None:
    """Flat desert, with streaks, stones and grass that grow toward the viewer."""
    rng = random.Random(seed)
    depth = bottom - top
    pen.fill(
        f"-5,{top}! {width * 0.3},{top - 2} {width * 0.7},{top + 1} "
        f"{width + 5},{top - 1}! {width + 5},{bottom}! -5,{bottom}!",
        pen.gradient(far, near),
    )
    for i in range(round(width / 10)):
        x, nearness = rng.uniform(0, width), rng.uniform(0.08, 1)
        y, size = top + depth * nearness, 3 + depth * nearness * 0.16
        pen.brush(
            f"{x - size * 3},{y} {x},{y - 0.5} {x + size * 3},{y}", far if i % 2 else near, size * 0.2, 0.6
        )
        if i % 11 == 0:
            tuft(pen, x, y, size * 1.2, mix(near, INK, 0.3))
        elif i % 5 == 1:
            pen.fill(
                f"M{x},{y}l{size * 0.2},{-size * 0.3}h{size * 0.35}l{size * 0.3},{size * 0.3}Z",
                mix(near, INK, 0.3),
            )


def storefront(
    pen: Pen, x: float, base: float, width: float, height: float, wall: str, lamp: str, style: int = 0
) -> None:
    """A false-fronted building with a porch. `style` picks the parapet."""
    trim = mix(wall, INK, 0.45)
    parapets = (
        "M0,0V-84H14V-92H32V-100H68V-92H86V-84H100V0Z",
        "M0,0V-82H22Q50,-116 78,-82H100V0Z",
        "M0,0V-72L50,-100 100,-72V0Z",
        "M0,0V-88H-4V-95H104V-88H100V0Z",
    )
    with pen.group(f'transform="translate({x},{base}) scale({width / 100},{height / 100})"'):
        front = parapets[style % 4]
        pen.fill(front, wall)
        with pen.inside(front):
            pen.line("".join(f"M0,{y}h100" for y in range(-96, 0, 5)), trim, 0.6, 0.6)
        pen.fill(
            "M-7,-36 0,-45H100L107,-36V-33H-7ZM-7,-3H107V1H-7Z"
            + "".join(box(p, -34, 2.6, 32) for p in (-5, 31, 67, 103)),
            trim,
        )
        pen.fill(box(0, -33, 100, 7), trim, 0.6)
        for i, (left, top) in enumerate(((10, -26), (76, -26), (20, -70), (66, -70))):
            pen.fill(box(left - 1.5, top - 1.5, 17, 19), trim)
            pen.fill(box(left, top, 14, 16), lamp, 1 if (i + style) % 3 else 0.15)
            pen.line(f"M{left + 7},{top}v16M{left},{top + 8}h14", trim, 1.1)
        pen.fill(box(42, -28, 16, 26), lamp if style % 2 else trim)
        pen.fill(box(42, -21, 7.5, 12) + box(50.5, -21, 7.5, 12), trim)


def barrel(pen: Pen, colour: str = WOOD) -> None:
    """A barrel 100 tall, about its centre."""
    outline = "-31,-50! 31,-50! 40,0 31,50! -31,50! -40,0"
    pen.solid(outline, colour, 9)
    pen.line("M-18,-50Q-29,0 -18,50M-4,-50Q-7,0 -4,50M10,-50Q16,0 10,50M22,-50Q35,0 22,50", INK, 1.3, 0.6)
    for y, half in ((-42, 35), (-22, 39.5), (16, 40), (36, 36)):
        pen.solid(f"M{-half},{y}q{half},5 {2 * half},0v7q{-half},5 {-2 * half},0Z", IRON, 2)


def wheel(pen: Pen, colour: str) -> None:
    """A wagon wheel 100 across, about its hub."""
    spokes = "".join(f"M0,0 {xy(polar(45, i * 30 + 8))}" for i in range(12))
    for course, width in ((spokes, 3.4), (oval(0, 0, 46), 7)):
        pen.line(course, INK, width + 3)
        pen.line(course, colour, width)
    pen.solid(oval(0, 0, 10), colour, 3)
    pen.shape(oval(0, 0, 4), IRON)


def bird(pen: Pen, x: float, y: float, size: float, colour: str, turn: float = 0) -> None:
    with pen.at(x, y, size / 20, turn):
        pen.fill(
            "0,-1! -9,-7 -22,-4! -17,-2! -19,0! -9,-1 -2,3! 0,8! 2,3! 9,-1 19,0! 17,-2! 22,-4! 9,-7", colour
        )
