"""Flashes, smoke and the frames of a blast, each drawn about the origin."""

import random

from assets.bake import props, svg
from assets.bake.pen import Pen, oval, polar, polygon, xy
from assets.bake.props import WHITE, burst
from assets.bake.svg import ART, GOLD, INK, ORANGE, SAND, WOOD, mix

BLAST_FRAMES = 8


def flash(pen: Pen) -> None:
    props.muzzle_flash(pen, 0, 0, 120)


def _haze(pen: Pen, colour: str, seed: int) -> None:
    rng = random.Random(seed)
    pen.glow(0, 0, 120, colour, 0.9)
    with pen.faded(0.88), pen.filtered("blur2"):
        for angle in range(0, 360, 60):
            centre = polar(rng.uniform(44, 64), angle + rng.uniform(-20, 20))
            props.puff(pen, centre.real, centre.imag, rng.uniform(32, 48), colour, angle)
        props.puff(pen, -4, -4, 62, colour, seed)


def smoke(pen: Pen) -> None:
    _haze(pen, "#ece6dc", 1)


def dust(pen: Pen) -> None:
    with pen.faded(0.85):
        _haze(pen, mix(SAND, WHITE, 0.3), 2)
    _debris(pen, 104, 4, WOOD)


def spark(pen: Pen) -> None:
    _streaks(pen, 56, 122, 6, GOLD)
    props.spark(pen, 0, 0, 82)


def scorch(pen: Pen) -> None:
    pen.glow(0, 0, 124, INK)
    with pen.filtered("blur2"):
        pen.fill(burst(120, 30, 1, 0.5), INK, 0.45)
        pen.fill(burst(84, 20, 2, 0.55), "#140a08", 0.6)
    pen.glow(0, 0, 56, "#000000")
    _debris(pen, 100, 4, INK)


def _streaks(pen: Pen, inner: float, outer: float, width: float, colour: str) -> None:
    rng = random.Random(5)
    for i in range(13):
        way = polar(rng.uniform(0.75, 1), i * 27.7 + rng.uniform(-9, 9))
        pen.brush(f"{xy(way * inner)} {xy(way * (inner + outer) / 2)} {xy(way * outer)}", colour, width)


def _debris(pen: Pen, reach: float, size: float, colour: str) -> None:
    rng = random.Random(8)
    for _ in range(24):
        centre = polar(reach * rng.uniform(0.65, 1.1), rng.uniform(0, 360))
        pen.fill(
            polygon(
                [centre + polar(size * rng.uniform(0.4, 1.3), a + reach * 3) for a in (0, 100, 170, 280)]
            ),
            colour,
        )


def blast(pen: Pen, age: float) -> None:
    """A fireball that swells, cools from the outside in and breaks into smoke as `age` goes from 0 to 1."""
    rng = random.Random(4)
    reach = 70 + 104 * (1 - (1 - age) ** 3)
    pen.glow(0, 0, 190, ORANGE, max(0, 1 - age * 1.3))
    if age < 0.5:
        pen.line(oval(0, 0, 90 + age * 220), WHITE, 12 - age * 20, 0.7 - age)
        for share, colour in ((1.25, ORANGE), (1.05, GOLD), (0.75, WHITE)):
            pen.fill(burst(min(186, reach * share * 1.2), 13, 6, 0.45), colour)
    if age == 0:
        return
    layers = (
        ("#8a2c1c", 0.62, 13, 0.1),
        (ORANGE, 0.44, 10, 0.28),
        (GOLD, 0.26, 7, 0.4),
        (WHITE, 0.08, 3, 0.45),
    )
    with pen.faded(min(1, 2.9 - 2.6 * age)):
        for colour, ring, count, cools in layers:
            soot = min(1, max(0, (age - cools) * 2.6))
            tone = mix(colour, mix("#8c8078", "#453a38", ring * 1.4), soot)
            for i in range(count):
                centre = polar(
                    reach * (ring + 0.14 * age**2) * rng.uniform(0.85, 1.1),
                    i * 360 / count + rng.uniform(-12, 12),
                )
                size = reach * rng.uniform(0.24, 0.34) * (1 - 0.4 * age**3)
                props.puff(pen, centre.real, centre.imag, size, tone, i)
        _debris(pen, 90 + age * 76, 6, INK if age < 0.5 else ORANGE)


def bake() -> None:
    for draw in (flash, smoke, spark, scorch, dust):
        pen = Pen()
        with pen.at(128, 128):
            draw(pen)
        svg.bake(pen.svg, 256, 256, ART / "effects" / f"{draw.__name__}.png")
    for frame in range(BLAST_FRAMES):
        pen = Pen()
        with pen.at(192, 192):
            blast(pen, frame / (BLAST_FRAMES - 1))
        svg.bake(pen.svg, 384, 384, ART / "effects" / f"blast_{frame}.png")
