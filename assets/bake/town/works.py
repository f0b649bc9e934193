"""Props for the railway and the mine."""

from random import Random

from assets.bake.svg import BONE, GOLD, INK, IRON, LEATHER, STEEL, TURQUOISE, WOOD
from assets.bake.town.props import Prop
from assets.bake.town.shapes import (
    BRASS,
    COAL,
    PINE,
    RED,
    STONE,
    WEATHERED,
    around,
    at,
    boards,
    box,
    dark,
    disc,
    faint,
    grain,
    inside,
    lamp,
    light,
    line,
    lump,
    oval,
    ring,
    rod,
    shape,
    spokes,
    stone,
    vary,
    wheel,
    words,
)

ENGINE = "#2f4a48"


def _heap(rng: Random, rx: float, ry: float, colour: str, nuggets: int = 0) -> str:
    spots = [(rng.uniform(-rx, rx), rng.uniform(-ry, ry)) for _ in range(int(rx * ry / 12) + nuggets)]
    body = "".join(stone(rng, x, y, rng.uniform(5, 8.5), colour) for x, y in spots[nuggets:])
    return body + "".join(stone(rng, x, y, 4, GOLD) for x, y in spots[:nuggets])


def _dome(x: float, radius: float, colour: str) -> str:
    cast = faint(0.45, disc(x + 5, 6, radius, INK, 0), 2)
    return (
        cast
        + disc(x, 0, radius, dark(colour, 0.2))
        + disc(x - 1, -1, radius * 0.72, colour, 0)
        + disc(x - radius * 0.3, -radius * 0.3, radius * 0.22, light(colour, 0.8), 0)
    )


def _locomotive(rng: Random) -> str:
    body = "".join(
        wheel(x, y, size) for x, size in ((-112, 78), (-26, 78), (70, 40), (136, 40)) for y in (-76, 76)
    )
    body += "".join(rod(f"M-112 {y}H-26L96 {y * 0.9}", STEEL, 4) for y in (-85, 85))
    slats = "".join(rod(f"M168 {y}L{226 - abs(y) * 0.55} {y * 0.8}", RED, 5) for y in range(-70, 71, 14))
    body += (
        shape("M164 -78L188 -62L226 0L188 62L164 78Z", COAL)
        + slats
        + box(-24, 0, 388, 138, COAL, 4)
        + box(166, 0, 14, 164, RED, 3)
    )
    body += "".join(
        boards(rng, 20, y, 270, 16, 2, dark(RED, 0.2))
        + box(112, y * 1.17, 58, 30, IRON, 9)
        + box(112, y * 1.17, 8, 31, BRASS)
        for y in (-60, 60)
    )
    boiler = box(26, 0, 272, 100, ENGINE, 16)
    sheen = box(26, -18, 300, 22, "#7fa8a0", 0, 0) + box(26, 46, 300, 30, INK, 0, 0)
    bands = "".join(box(x, 0, 6, 104, BRASS, 0) for x in (-70, -14, 42, 92))
    body += boiler + inside(boiler, box(132, 0, 76, 100, "#3a3a42", 0, 0) + bands + faint(0.6, sheen, 4))
    body += (
        "".join(rod(f"M-100 {y}H140", BRASS, 2) for y in (-41, 41))
        + _dome(-42, 23, BRASS)
        + _dome(14, 19, RED)
        + _dome(66, 12, BRASS)
    )
    body += (
        _dome(122, 35, IRON)
        + disc(122, 0, 23, INK)
        + ring(122, 0, 30, BRASS, 2.5)
        + box(172, 0, 26, 34, BRASS, 3)
        + oval(185, 0, 5, 14, "#fff3b8")
    )
    cab = boards(rng, -158, 0, 120, 172, 10, "#8f2e22") + faint(0.25, box(-158, 50, 118, 70, INK, 0, 0), 4)
    cab += line("M-210 -78h104v156h-104Z", GOLD, 2.5)
    return (
        body + cab + disc(-158, 0, 29, COAL) + ring(-158, 0, 26, GOLD, 2.5) + words(-158, 13, "9", 38, GOLD)
    )


def _tender(rng: Random) -> str:
    body = "".join(wheel(x, y, 44) for x in (-50, 50) for y in (-80, 80)) + box(0, 0, 204, 16, IRON, 3)
    body += box(0, 0, 176, 154, ENGINE, 10) + line("M-82 -71h164v142h-164Z", GOLD, 2)
    return (
        body + box(18, 0, 116, 124, INK, 6) + at(18, 0, _heap(rng, 51, 55, "#403e46")) + _dome(-61, 14, IRON)
    )


def _log_car(rng: Random) -> str:
    body = "".join(wheel(x, y, 44) for x in (-110, 110) for y in (-80, 80)) + box(0, 0, 334, 16, IRON, 3)
    body += at(0, 0, boards(rng, 0, 0, 154, 304, 19, WEATHERED), 90)
    for y in (-52, -18, 18, 52, -35, 35, 0):
        x, bark = rng.uniform(-9, 9), vary(LEATHER, rng)
        body += rod(f"M{x - 118} {y}H{x + 118}", bark, 32) + grain(
            rng, x - 120, y - 14, 240, 28, dark(bark, 0.1)
        )
        body += oval(x + 126, y, 9, 16, PINE) + oval(x + 126, y, 4, 8, dark(PINE, 0.15), 0.4)
    return body + "".join(rod(f"M{x} -76V76", STEEL, 3.5) for x in (-76, 70))


def _ore_cart(rng: Random) -> str:
    body = (
        "".join(wheel(x, y, 16) for x in (-14, 14) for y in (-20, 20))
        + box(0, 0, 54, 38, "#7a4a38", 4)
        + box(0, 0, 46, 30, COAL, 2)
    )
    return body + _heap(rng, 16, 9, STONE, 4)


def _ore(rng: Random) -> str:
    return (
        "".join(stone(rng, x, y, 9) for x, y, _ in around(9, 18))
        + disc(0, 0, 14, dark(STONE), 0)
        + _heap(rng, 12, 12, STONE, 5)
    )


def _powder(rng: Random) -> str:
    return at(0, 0, boards(rng, 0, 0, 50, 40, 4, RED) + words(0, 6, "TNT", 17, BONE), rng.uniform(-10, 10))


def _sluice(rng: Random) -> str:
    body = boards(rng, 0, 0, 184, 36, 1, WEATHERED) + box(0, 0, 180, 22, light(TURQUOISE, 0.15), 0)
    for x in range(-72, 80, 24):
        body += (
            box(x, 0, 4, 26, WOOD)
            + line(f"M{x + 6} -6h7M{x + 5} 4h10", "#e8f6dc", 1.2)
            + disc(x - 5, rng.uniform(-7, 7), 1.8, GOLD, 0.4)
        )
    return body


def _shaft(rng: Random) -> str:
    pit = box(0, 0, 104, 104, "#4a3020") + faint(1, box(2, 4, 70, 70, "#0c0608", 8, 0), 4)
    ladder = rod("M-32 -44V-4M-18 -44V-4M-32 -34h14M-32 -24h14M-32 -14h14", dark(WOOD, 0.35), 2)
    frame = "".join(at(0, 0, boards(rng, 0, -50, 122, 15, 1, WOOD), turn) for turn in (90, 270, 0, 180))
    pulley = (
        ring(0, 0, 19, INK, 7) + ring(0, 0, 19, STEEL, 4) + spokes(6, 0, 18, STEEL, 2.5) + disc(0, 0, 5, RED)
    )
    return pit + ladder + frame + boards(rng, 0, 10, 124, 12, 1, PINE) + at(10, 10, pulley) + lamp(-50, 50)


def _pit_prop(rng: Random) -> str:
    return (
        boards(rng, 0, 0, 50, 14, 1, WOOD)
        + at(0, 0, boards(rng, 0, 0, 50, 14, 1, WOOD), 90)
        + box(0, 0, 28, 28, PINE, 2)
        + ring(0, 0, 9, dark(PINE))
        + ring(0, 0, 4, dark(PINE))
        + lamp(17, 17)
    )


def _crag(rng: Random, rx: float, ry: float) -> str:
    """Sandstone in steps, each paler than the one it stands on."""
    body, x, y = "", 0.0, 0.0
    for share, colour in ((1, "#8d4f33"), (0.76, "#a25f3c"), (0.48, "#b57448")):
        edge = lump(rng, rx * share, ry * share - 4, 13)
        top = shape(edge, colour, 1.4)
        facets = "".join(
            at(px * rx * share, py * ry * share, shape(lump(rng, 22, 13, 5), vary(colour, rng, 0.14), 0), a)
            for px, py, a in around(7, 0.75, rng.uniform(0, 50))
        )
        cracks = "".join(
            at(
                0,
                0,
                line(f"M{rx * share} 0H{ry * share * 0.75}l-6 4l-7 -3", dark(colour, 0.45), 1.1),
                rng.uniform(0, 360),
            )
            for _ in range(5)
        )
        rim = at(1.8, 2, line(edge, light(colour, 0.3), 2))
        cliff = "".join(at(0, drop, shape(edge, dark(colour, 0.3 + drop / 40), 0.8)) for drop in (9, 6, 3))
        cast = faint(0.35, at(7, 12, shape(edge, INK, 0)), 2) if share < 1 else ""
        body += at(x, y, cast + cliff + top + inside(top, facets + cracks + rim))
        x, y = x + rng.uniform(-9, 6), y - 7
    return body


PROPS = (
    Prop("crag", lambda rng: _crag(rng, 66, 62), "wall", (2, 2), looks=4, depth=0, cast=12),
    Prop("spur", lambda rng: at(0, 0, _crag(rng, 62, 60), scale=0.5), "wall", looks=5, depth=0),
    Prop("mesa", lambda rng: _crag(rng, 132, 98), "wall", (4, 3), looks=2, depth=0, cast=12),
    Prop("butte", lambda rng: _crag(rng, 100, 64), "wall", (3, 2), looks=3, depth=0, cast=12),
    Prop("locomotive", _locomotive, "wall", (7, 3), depth=7, cast=17),
    Prop("tender", _tender, "wall", (3, 3), depth=9, cast=17),
    Prop("log-car", _log_car, size=(5, 3), depth=7, cast=12),
    Prop("shaft", _shaft, "impassable", (2, 2), depth=4, cast=6),
    Prop("sluice", _sluice, "counter", (3, 1), turns=2),
    Prop("ore-cart", _ore_cart, turns=2, depth=7),
    Prop("ore", _ore, looks=3),
    Prop("powder", _powder, looks=2, depth=8),
    Prop("pit-prop", _pit_prop),
)
