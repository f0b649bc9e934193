"""Props for streets, yards and open country."""

from random import Random

from assets.bake.svg import BONE, GOLD, INK, IRON, LEATHER, STEEL, TURQUOISE, WOOD, mix
from assets.bake.town.props import Prop
from assets.bake.town.shapes import (
    BRASS,
    CANVAS,
    COAL,
    PINE,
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
    grain,
    inside,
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

CACTUS = "#5c8a4a"


def barrel(rng: Random, x: float = 0, y: float = 0, radius: float = 23) -> str:
    lid = inside(disc(0, 0, 14, INK), at(0, 0, boards(rng, 0, 0, 30, 30, 4, PINE), rng.uniform(0, 180)))
    body = disc(0, 0, 21, WOOD) + spokes(16, 14, 21, dark(WOOD, 0.5), 0.8) + ring(0, 0, 18.5, IRON, 2.2)
    return at(
        x,
        y,
        body + lid + ring(0, 0, 14.5, dark(WOOD, 0.6), 1.8) + disc(5, 4, 2, dark(WOOD)),
        scale=radius / 21,
    )


def crate(rng: Random, x: float = 0, y: float = 0, size: float = 44) -> str:
    frame = "".join(at(0, 0, box(0, -19, 44, 6.5, light(PINE, 0.1)), turn) for turn in (90, 270, 0, 180))
    body = boards(rng, 0, 0, 44, 44, 5, dark(PINE, 0.17)) + at(0, 0, box(0, 0, 52, 6.5, PINE), 45) + frame
    body += "".join(disc(px, py, 1.1, IRON, 0) for px, py, _ in around(4, 26.5, 45))
    return at(x, y, body, rng.uniform(-10, 10), size / 44)


def sack(rng: Random, x: float, y: float, turn: float) -> str:
    cloth = vary("#dcc697", rng)
    body = shape("M-21 -12Q0 -16 18 -10L24 -13L22 0L24 13L18 10Q0 16 -21 12Q-25 0 -21 -12Z", cloth)
    return at(
        x, y, body + oval(-3, -3, 13, 5, light(cloth), 0) + line("M-9 -12v24M-4 -12v24", RED, 1.4), turn
    )


def _barrels(rng: Random) -> str:
    return barrel(rng, -12, -11, 15) + barrel(rng, 14, -6, 14) + barrel(rng, -3, 13, 15)


def _crates(rng: Random) -> str:
    return crate(rng, -7, -6, 38) + crate(rng, 13, 12, 27)


def _sacks(rng: Random) -> str:
    return (
        sack(rng, 0, -12, rng.uniform(-10, 10))
        + sack(rng, 0, 13, 184)
        + sack(rng, 0, 0, rng.uniform(50, 120))
    )


def _hay(rng: Random) -> str:
    body = box(0, 0, 52, 38, STRAW, 6)
    for _ in range(70):
        start = f"M{rng.uniform(-28, 18):.1f} {rng.uniform(-17, 17):.1f}"
        body += line(f"{start}l10 {rng.uniform(-2, 2):.1f}", vary(STRAW, rng, 0.4), 1.2)
    return at(
        0, 0, body + line("M-12 -19v38M12 -19v38", LEATHER, 2), rng.choice((0, 90)) + rng.uniform(-12, 12)
    )


def _woodpile(rng: Random) -> str:
    logs = ""
    for y in (-17, -6, 6, 17, -11, 11, 0):
        x = rng.uniform(-3, 3)
        logs += (
            box(x, y, 46, 11, vary(LEATHER, rng), 3)
            + grain(rng, x - 20, y - 4, 40, 8, LEATHER)
            + oval(x + 21, y, 3.5, 5.3, PINE)
        )
    return logs


def _trough(rng: Random) -> str:
    water = box(0, 0, 104, 22, TURQUOISE, 2) + box(0, -8, 103, 5, dark(TURQUOISE), 0, 0)
    return (
        boards(rng, 0, 0, 118, 35, 1, WEATHERED)
        + water
        + line("M-34 2q5 -3 10 0t10 0M14 5q5 -3 10 0t10 0", "#d5f5e6", 1.4)
    )


def _hitching_rail(rng: Random) -> str:
    posts = "".join(disc(x, 0, 8.5, vary(PINE, rng)) + ring(x, 0, 4, dark(PINE)) for x in (-50, 50))
    blanket = (
        box(-14, 0, 28, 30, RED, 2)
        + line("M-26 -11h24M-26 11h24", BONE, 2)
        + oval(-14, 0, 12, 8, LEATHER)
        + disc(-5, 0, 3, dark(LEATHER))
    )
    return rod("M-58 0H58", WOOD, 8) + posts + blanket + line("M20 -5v10m3 -10v10m3 -10v10", CANVAS, 1.8)


def _bench(rng: Random) -> str:
    return boards(rng, 0, 0, 108, 30, 3, "#4f8070") + "".join(box(x, 0, 5, 34, IRON, 2) for x in (-46, 46))


def _well(rng: Random) -> str:
    body = disc(0, 0, 24, dark(STONE)) + disc(0, 0, 17, "#17383f") + disc(2, 3, 12, "#2f828a", 0)
    body += "".join(stone(rng, x, y, 8, light(STONE, 0.15)) for x, y, _ in around(11, 21))
    return (
        body
        + rod("M-28 0H28v9", WOOD, 4.5)
        + box(0, 0, 12, 8, CANVAS, 2)
        + line("M-3 -4v8m3 -8v8m3 -8v8", LEATHER, 0.7)
    )


def _saguaro(rng: Random) -> str:
    left, right = rng.sample((-2, 9), 2)
    limbs = (
        (f"M0 {left + 4}H-10q-8 0 -8 -8V{left - 19}", 10),
        (f"M0 {right + 4}H10q8 0 8 -8V{right - 19}", 10),
        ("M0 21V-27", 15),
    )
    body = "".join(rod(path, CACTUS, width) for path, width in limbs) + line(
        "M-4 -26V24M4 -26V24M0.5 -30V26", dark(CACTUS), 0.9
    )
    return (
        body
        + "".join(disc(rng.uniform(-6, 6), rng.uniform(-26, 22), 0.7, BONE, 0) for _ in range(16))
        + disc(2, -33, 2.6, "#f0a0a0", 0.5)
    )


def _prickly_pear(rng: Random) -> str:
    body = ""
    for count, radius in ((7, 18), (4, 8)):
        for x, y, angle in around(count, radius, rng.uniform(0, 90)):
            pad = oval(0, 0, 11, 8, vary(light(CACTUS, 0.25 - radius / 80), rng))
            pad += "".join(disc(px, py, 0.7, BONE, 0) for px, py, _ in around(5, 4.5))
            body += at(
                x,
                y,
                pad + (disc(10, 2, 2.8, "#d0455a", 0.6) if rng.random() < 0.45 else ""),
                angle + rng.uniform(-25, 25),
            )
    return body


def _foliage(rng: Random, radius: float, colour: str) -> str:
    body = ""
    for x, y, _ in around(int(radius / 9) + 3, radius * 0.56, rng.uniform(0, 90)):
        body += at(
            x + rng.uniform(-3, 3),
            y + rng.uniform(-3, 3),
            _bough(rng, radius * rng.uniform(0.34, 0.48), dark(colour, 0.14)),
        )
    return body + at(-radius * 0.08, -radius * 0.1, _bough(rng, radius * 0.52, light(colour, 0.06)))


def _bough(rng: Random, radius: float, colour: str) -> str:
    body = ""
    for share, shade in ((1, dark(colour, 0.4)), (0.8, colour), (0.46, light(colour, 0.22))):
        reach, drift = radius * share, radius * (share - 1) * 0.42
        leaves = "".join(
            disc(x, y, reach * rng.uniform(0.24, 0.36), shade, 0)
            for x, y, _ in around(10, reach * 0.74, rng.uniform(0, 36))
        )
        body += at(drift, drift, disc(0, 0, reach * 0.75, shade, 0) + leaves)
    return body + "".join(
        oval(rng.gauss(-2, radius / 3), rng.gauss(-2, radius / 3), 2, 1.3, light(colour, 0.4), 0)
        for _ in range(int(radius / 3))
    )


def _boulder(rng: Random) -> str:
    return stone(rng, -2, -2, 26, "#a8917c") + stone(rng, rng.choice((-18, 18)), 16, 11, "#a8917c")


def _gravestone(rng: Random) -> str:
    slab = (
        shape("M-16 20V-8a16 16 0 0 1 32 0V20Z", "#b8b4ac")
        + words(0, 2, "RIP", 11, IRON)
        + line("M-9 8h18M-6 13h12", STONE, 1.4)
    )
    return box(0, 20, 42, 10, STONE, 2) + at(0, 0, slab, rng.uniform(-7, 7))


def _cross(rng: Random) -> str:
    cairn = "".join(stone(rng, x, y, 9) for x, y in ((-14, 18), (14, 18), (0, 20)))
    return at(0, 0, box(0, -3, 10, 46, BONE) + box(0, -11, 36, 10, BONE), rng.uniform(-9, 9)) + cairn


def _steer(rng: Random) -> str:
    hide = rng.choice(("#8a4a2a", "#5a3626", "#b07440"))
    trunk = shape(
        "M-44 -12Q-40 -21 -20 -21Q0 -24 18 -16L32 -8V8L18 16Q0 24 -20 21Q-40 21 -44 12Q-48 0 -44 -12Z", hide
    )
    patches = "".join(
        at(x, rng.uniform(-14, 14), shape(lump(rng, 12, 10, 10), BONE, 0)) for x in (-30, -6, 12)
    )
    head = (
        rod("M4 -27Q-6 -20 -2 0Q-6 20 4 27", BONE, 3.2)
        + oval(-5, 0, 4, 15, dark(hide))
        + shape("M-6 -10Q6 -11 20 -5V5Q6 11 -6 10Z", hide)
        + oval(19, 0, 4.5, 6, "#d8a890")
    )
    return (
        rod("M-44 0q-10 2 -11 13", hide, 2.4)
        + trunk
        + inside(trunk, patches)
        + faint(0.3, line("M-42 0H28", INK, 1.5))
        + at(34, 0, head, rng.uniform(-16, 16))
    )


def _running_gear() -> str:
    return "".join(wheel(x, y, size) for x, size in ((-52, 62), (46, 50)) for y in (-52, 52)) + rod(
        "M70 -18L98 0L70 18", WOOD, 5
    )


def _wagon(rng: Random) -> str:
    body = _running_gear() + box(-6, 0, 166, 88, "#44796c", 3) + boards(rng, -6, 0, 154, 76, 6, WEATHERED)
    body += at(58, 0, boards(rng, 0, 0, 92, 24, 2, WOOD), 90) + box(46, 0, 5, 92, dark(WOOD), 2)
    return (
        body
        + barrel(rng, -62, -17, 17)
        + crate(rng, -24, -15, 34)
        + sack(rng, -54, 21, 5)
        + sack(rng, 14, 10, 70)
        + barrel(rng, -14, 22, 13)
    )


def _covered_wagon(rng: Random) -> str:
    hoops = range(-86, 51, 34)
    outline = "M-86 -46" + "q17 7 34 0" * 4 + "q12 46 0 92" + "q-17 -7 -34 0" * 4 + "q-10 -46 0 -92Z"
    shading = (
        box(0, 40, 200, 30, dark(CANVAS, 0.3), 0, 0)
        + box(0, -46, 200, 12, dark(CANVAS, 0.12), 0, 0)
        + box(0, -12, 200, 22, "#fffaea", 0, 0)
    )
    folds = "".join(line(f"M{x + 12} -46q5 46 0 92", dark(CANVAS, 0.25), 9) for x in hoops)
    ribs = "".join(line(f"M{x} -46q6 46 0 92", dark(CANVAS, 0.4), 1.5) for x in hoops)
    cover = shape(outline, CANVAS) + inside(
        shape(outline, INK),
        faint(0.9, shading, 4) + faint(0.3, folds, 2) + ribs + box(-34, 14, 15, 13, "#cdb68a", 1, 0.5),
    )
    return _running_gear() + at(64, 0, boards(rng, 0, 0, 80, 28, 3, WOOD), 90) + cover


def _tent(rng: Random) -> str:
    cloth = vary(CANVAS, rng, 0.1)
    ropes = "".join(
        line(f"M{x} {y * 44}l{x / 9} {y * 14}", LEATHER, 1.2) for x in (-50, 0, 50) for y in (-1, 1)
    )
    body = shape("M-54 -50Q0 -44 54 -50L50 -4H-50Z", light(cloth, 0.4)) + shape(
        "M-50 -4H50L56 50Q0 44 -56 50Z", mix(cloth, LEATHER, 0.36)
    )
    seams = line("".join(f"M{x} -46L{x * 0.92} -4L{x} 46" for x in (-28, 0, 28)), dark(cloth, 0.4), 0.9)
    return (
        ropes
        + body
        + seams
        + at(rng.uniform(-30, 30), 22, box(0, 0, 16, 13, "#b98d62", 1, 0.6), 8)
        + rod("M-57 -4H57", WOOD, 3.5)
    )


def _water_tower(rng: Random) -> str:
    body = (
        boards(rng, 0, 0, 108, 108, 9, dark(WEATHERED, 0.2))
        + disc(0, 0, 54, "#8a4a2c")
        + spokes(36, 42, 54, dark(WOOD, 0.6))
    )
    water = disc(0, 0, 43, "#205f68") + inside(disc(0, 0, 43, INK), disc(7, 8, 43, TURQUOISE, 0))
    ripples = faint(0.5, ring(8, 8, 9, "#d5f5e6", 1.3) + ring(8, 8, 19, "#d5f5e6", 0.8))
    return (
        body + ring(0, 0, 51, IRON, 3) + water + ripples + ring(0, 0, 44, PINE, 3) + rod("M0 44V62", STEEL, 9)
    )


def _windmill(rng: Random) -> str:
    shed = boards(rng, 0, 6, 104, 98, 8, dark(WOOD, 0.45))
    tower = rod("M-34 50L-7 -12M34 50L7 -12M-30 42H30L-21 20H21L-30 42", PINE, 4.5)
    vane = rod("M0 -16H44", IRON, 3) + shape("M38 -21L60 -30V-2L38 -11Z", RED)
    blades = "".join(at(0, 0, shape("M9 -1L40 -6V6L9 1Z", vary("#e2dfd0", rng)), n * 30) for n in range(12))
    return shed + tower + vane + at(0, -16, ring(0, 0, 28, STEEL, 2) + blades + disc(0, 0, 8, RED))


def _outhouse(rng: Random) -> str:
    roof = at(0, -3, boards(rng, 0, 0, 50, 54, 5, dark(WEATHERED, 0.35)), 90)
    return roof + shape("M4 -16a12 12 0 1 0 6 20a13 13 0 0 1 -6 -20Z", GOLD)


def _trunk(rng: Random) -> str:
    colour = rng.choice(("#44796c", LEATHER, "#4f6fa3"))
    case = box(0, 0, 48, 30, colour, 4) + "".join(
        box(x, 0, 5, 31, dark(LEATHER)) + box(x, 11, 6, 5, BRASS) for x in (-13, 13)
    )
    return (
        at(0, -9, case, rng.uniform(-8, 8))
        + at(-9, 16, box(0, 0, 28, 17, RED, 5) + line("M-6 0h12", COAL, 2.5), 10)
        + disc(17, 16, 9, BONE)
        + ring(17, 16, 5, RED, 2)
    )


PROPS = (
    Prop("barrel", barrel, looks=2, depth=8),
    Prop("barrels", _barrels, looks=2, depth=7),
    Prop("crate", crate, looks=3, depth=8),
    Prop("crates", _crates, looks=2, depth=7),
    Prop("sacks", _sacks, looks=2),
    Prop("hay", _hay, looks=4, depth=7),
    Prop("woodpile", _woodpile),
    Prop("trunk", _trunk, looks=3),
    Prop("well", _well, depth=7),
    Prop("saguaro", _saguaro, looks=3, depth=0, cast=13),
    Prop("prickly-pear", _prickly_pear, looks=3, depth=2),
    Prop("bush", lambda rng: _foliage(rng, 25, "#7f9150"), looks=3, depth=2),
    Prop("boulder", _boulder, looks=4),
    Prop("gravestone", _gravestone, looks=2, depth=0),
    Prop("cross", _cross, looks=2, depth=0),
    Prop("outhouse", _outhouse, "wall", depth=9, cast=15),
    Prop("trough", _trough, "counter", (2, 1), turns=2, depth=7),
    Prop("bench", _bench, "counter", (2, 1), turns=2),
    Prop("hitching-rail", _hitching_rail, "fence", (2, 1), turns=2, depth=3),
    Prop("steer", _steer, size=(2, 1), turns=4, looks=2, depth=4),
    Prop("wagon", _wagon, size=(3, 2), turns=3, depth=7),
    Prop("covered-wagon", _covered_wagon, "wall", (3, 2), turns=3, cast=15),
    Prop("tent", _tent, "wall", (2, 2), turns=2, looks=2, depth=2, cast=15),
    Prop("tree", lambda rng: _foliage(rng, 60, "#74883f"), "wall", (2, 2), looks=2, depth=3, cast=15),
    Prop("water-tower", _water_tower, "wall", (2, 2), depth=9, cast=17),
    Prop("windmill", _windmill, "wall", (2, 2), cast=17),
)
