"""Decoration. It lies flat and pale with no ink outline, so that nobody takes it for cover."""

import math
from random import Random

from assets.bake.svg import BLOOD, BONE, GOLD, INK, IRON, LEATHER, ORANGE, TURQUOISE, WOOD
from assets.bake.town.props import Prop
from assets.bake.town.shapes import (
    RED,
    STONE,
    STRAW,
    WEATHERED,
    around,
    at,
    boards,
    box,
    dark,
    disc,
    faint,
    light,
    line,
    lump,
    oval,
    ring,
    shape,
    spokes,
    stone,
    vary,
    wheel,
)


def _anywhere(rng: Random, body: str) -> str:
    return at(rng.uniform(-17, 17), rng.uniform(-15, 17), body)


def _tuft(rng: Random) -> str:
    body = ""
    for _ in range(rng.randint(1, 3)):
        colour, blades = rng.choice(("#7f8a45", "#98944c", "#6f8146")), oval(3, 1, 8, 2.5, "#a67c48", 0)
        for n in range(-4, 5):
            blades += line(
                f"M{n * 0.7} 0q{n * 0.4} -6 {n * 2.4} {-rng.uniform(8, 15) + abs(n):.1f}",
                vary(colour, rng, 0.25),
                1.3,
            )
        body += _anywhere(rng, blades)
    return body


def _flowers(rng: Random) -> str:
    petal = rng.choice((GOLD, BONE, "#d9675a", "#a884c0"))
    heads = "".join(disc(rng.uniform(-10, 10), rng.uniform(-9, 7), 2, petal, 0) for _ in range(7))
    return _anywhere(rng, spokes(9, 1, 10, "#75884a", 1.8) + heads)


def _pebbles(rng: Random) -> str:
    stones = "".join(
        stone(rng, rng.gauss(0, 9), rng.gauss(0, 7), rng.uniform(2.5, 5.5), "#bfa482") for _ in range(4)
    )
    return faint(0.75, _anywhere(rng, stones))


def _skull(rng: Random) -> str:
    def bones(colour: str) -> str:
        return line("M-17 -13Q-16 -5 0 -6Q16 -5 17 -13", colour, 2.8) + shape(
            "M-7 -8H7L6 3L3 14H-3L-6 3Z", colour, 0
        )

    body = (
        at(1.2, 1.6, bones("#96683e"))
        + bones("#f6edd6")
        + disc(-3.2, -1, 1.8, LEATHER, 0)
        + disc(3.2, -1, 1.8, LEATHER, 0)
    )
    return at(0, 0, body, rng.uniform(-40, 40))


def _tumbleweed(rng: Random) -> str:
    twigs = "".join(
        at(
            0,
            0,
            line(
                f"M{-rng.uniform(6, 13):.1f} 0a10 {rng.uniform(5, 12):.1f} 0 0 1 20 2",
                vary("#9a7443", rng, 0.3),
                0.9,
            ),
            rng.uniform(0, 360),
        )
        for _ in range(24)
    )
    return faint(0.2, oval(4, 6, 13, 9, INK, 0), 2) + twigs


def _wheel(_: Random) -> str:
    return faint(
        0.7,
        ring(0, 0, 17, dark(WEATHERED), 3.5)
        + spokes(9, 2, 16, dark(WEATHERED, 0.2), 2)
        + disc(0, 0, 4, dark(WEATHERED), 0),
    )


def _hoofprints(rng: Random) -> str:
    prints = "".join(
        at(x, 4 if n % 2 else -4, line("M-3 -2.5a3.6 3 0 1 1 0 5", "#7a4e2a", 1.6))
        for n, x in enumerate(range(-26, 30, 13))
    )
    return faint(0.33, at(0, 0, prints, rng.uniform(-35, 35)))


def _straw(rng: Random) -> str:
    return "".join(
        at(
            rng.gauss(0, 10),
            rng.gauss(0, 9),
            line("M-5 0q5 2 10 0", vary(STRAW, rng, 0.25), 1.2),
            rng.uniform(0, 180),
        )
        for _ in range(40)
    )


def _cards(rng: Random) -> str:
    card = box(0, 0, 7, 10, BONE, 1, 0) + disc(0, 0, 1.5, RED, 0)
    spill = faint(0.2, shape(lump(rng, 13, 9, 12), INK, 0), 1)
    return _anywhere(rng, spill) + "".join(
        _anywhere(rng, at(0, 0, card, rng.uniform(0, 180))) for _ in range(3)
    )


def _campfire(rng: Random) -> str:
    body = faint(0.45, disc(0, 0, 27, "#ffcf70", 0), 4) + disc(0, 0, 14, "#4a3428", 0)
    body += "".join(stone(rng, x, y, 4.5, STONE) for x, y, _ in around(10, 16)) + spokes(
        5, 0, 12, LEATHER, 3.5
    )
    return (
        body
        + shape("M-7 5Q-10 -3 -3 -8L-1 -4L3 -14Q11 -3 7 5Q0 10 -7 5Z", ORANGE, 0)
        + shape("M-3 5Q-4 0 1 -5Q6 2 3 5Z", "#ffe488", 0)
    )


def _crops(rng: Random) -> str:
    body = ""
    for y in (-16, 16):
        body += faint(0.45, line(f"M-30 {y}H30", "#6b4326", 15), 1)
        for x in (-21, 0, 21):
            leaves = "".join(
                at(px, py, oval(0, 0, 4.6, 2.8, vary("#739a48", rng, 0.2), 0), a)
                for px, py, a in around(6, 4, rng.uniform(0, 60))
            )
            body += at(x + rng.uniform(-2, 2), y, leaves + disc(0, 0, 2.5, "#b5cc78", 0))
    return body


def _grave(rng: Random) -> str:
    return faint(0.6, box(1, -12, 32, 52, "#6b4528", 14, 0) + box(-1, -14, 24, 46, "#9a6e44", 12, 0), 1) + at(
        0, -14, _flowers(rng), scale=0.5
    )


def _rug(rng: Random, width: float, height: float, field: str, accent: str) -> str:
    fringe = line(
        "".join(
            f"M{-width / 2 - 4} {y}H{width / 2 + 4}" for y in range(int(-height / 2) + 2, int(height / 2), 4)
        ),
        "#e0cfa4",
        1.3,
    )
    body = (
        fringe
        + box(0, 0, width, height, dark(field, 0.15), 1, 0)
        + box(0, 0, width - 10, height - 10, "#d9bd88", 0, 0)
        + box(0, 0, width - 15, height - 15, field, 0, 0)
    )
    size, count = height * 0.3, int(width // (height * 0.6))
    for n in range(count):
        for share, colour in ((1, "#d9bd88"), (0.8, dark(field)), (0.5, accent), (0.2, BONE)):
            reach = size * share
            body += at(
                (n - (count - 1) / 2) * size * 1.8,
                0,
                shape(f"M{-reach} 0L0 {-reach}L{reach} 0L0 {reach}Z", colour, 0),
            )
    return faint(0.8, body + faint(0.12, shape(lump(rng, width / 3, height / 4), BONE, 0), 4))


def _bridge(rng: Random) -> str:
    deck = at(0, 0, boards(rng, 0, 0, 74, 212, 14, light(WEATHERED, 0.15)), 90)
    return (
        faint(0.4, box(3, 6, 212, 76, INK, 0, 0), 2)
        + deck
        + "".join(box(0, y, 216, 6, WOOD, 2) for y in (-35, 35))
    )


def _reeds(rng: Random) -> str:
    body = ""
    for _ in range(2):
        stems = faint(0.3, oval(1, 1, 11, 3.5, INK, 0))
        for n in range(-3, 4):
            x, y = n * 3.6 + rng.uniform(-2, 2), -rng.uniform(13, 24)
            stems += line(f"M{n * 2} 0Q{n * 2} -9 {x} {y}", vary("#93a252", rng, 0.3), 1.6)
            stems += line(f"M{x} {y}v4", LEATHER, 2.8) if n % 2 else ""
        body += _anywhere(rng, stems)
    return body + _pebbles(rng)


def _truck(_: Random) -> str:
    """The wheels that show beside a railway car built of walls."""
    sides = "".join(wheel(x, y, 46) for x in (-27, 27) for y in (-98, 96))
    return sides + "".join(box(0, y, 76, 4, RED, 2) for y in (-103, 101))


def _coupling(_: Random) -> str:
    return box(0, 0, 92, 13, IRON, 2) + box(-7, 0, 13, 22, STONE, 4) + box(7, 0, 13, 22, STONE, 4)


def _lamplight(_: Random) -> str:
    return faint(0.3, disc(0, 0, 58, "#ffe6a8", 0), 16)


def _cracked_earth(rng: Random) -> str:
    corners = {
        (x, y): (x * 15 + y % 2 * 7 + rng.uniform(-5, 5), y * 13 + rng.uniform(-4, 4))
        for x in range(-4, 5)
        for y in range(-4, 5)
    }
    body = faint(0.2, shape(lump(rng, 50, 42), "#9a6238", 0), 8)
    for (column, row), (x, y) in corners.items():
        for other in ((column + 1, row), (column, row + 1)):
            if other in corners and (strength := 0.4 - math.hypot(x, y) / 140) > 0 and rng.random() < 0.8:
                body += faint(strength, line("M{} {}L{} {}".format(x, y, *corners[other]), "#6b4022", 1.4))
    return body


def _tools(rng: Random) -> str:
    pick = line("M-16 0H14", WOOD, 3) + line("M10 -13Q19 0 10 13", IRON, 3)
    return faint(
        0.85,
        at(0, -4, pick, rng.uniform(-60, 60))
        + disc(-10, 15, 8, STONE, 0)
        + disc(-10, 15, 5.5, dark(STONE), 0)
        + disc(-9, 16, 1.5, GOLD, 0),
    )


PROPS = (
    Prop("tuft", _tuft, "", looks=8),
    Prop("flowers", _flowers, "", looks=5),
    Prop("pebbles", _pebbles, "", looks=5),
    Prop("skull", _skull, "", looks=2),
    Prop("tumbleweed", _tumbleweed, "", looks=2),
    Prop("wheel", _wheel, ""),
    Prop("hoofprints", _hoofprints, "", looks=4),
    Prop("straw", _straw, "", looks=3),
    Prop("cards", _cards, "", looks=3),
    Prop("campfire", _campfire, ""),
    Prop("crops", _crops, "", looks=3),
    Prop("grave", _grave, "", looks=2),
    Prop("tools", _tools, "", looks=2),
    Prop("cracked-earth", _cracked_earth, "", (2, 2), looks=4),
    Prop("lamplight", _lamplight, "", (3, 3)),
    Prop("reeds", _reeds, "", looks=4),
    Prop("coupling", _coupling, ""),
    Prop("truck", _truck, "", (2, 3)),
    Prop("red-rug", lambda rng: _rug(rng, 168, 104, "#a03c2c", TURQUOISE), "", (3, 2), turns=2),
    Prop("blue-rug", lambda rng: _rug(rng, 104, 92, "#3f7480", RED), "", (2, 2)),
    Prop("runner", lambda rng: _rug(rng, 244, 46, BLOOD, GOLD), "", (4, 1), turns=2),
    Prop("bridge", _bridge, "", (3, 1), turns=2),
)
