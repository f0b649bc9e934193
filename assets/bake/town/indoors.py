"""Furniture: what makes a saloon, bank, jail, church, store or smithy recognisable with its roof off."""

from random import Random

from assets.bake.svg import BLOOD, BONE, GOLD, INK, IRON, LEATHER, ORANGE, STEEL, TURQUOISE, WOOD
from assets.bake.town.props import Prop
from assets.bake.town.shapes import (
    BAIZE,
    BRASS,
    CANVAS,
    COAL,
    GLASS,
    MAHOGANY,
    PINE,
    RED,
    STONE,
    around,
    at,
    boards,
    bottle,
    box,
    dark,
    disc,
    faint,
    grain,
    lamp,
    light,
    line,
    ring,
    rod,
    shape,
    spokes,
    stone,
    vary,
    words,
)

GOODS = (RED, TURQUOISE, BONE, GOLD, "#4f6fa3", "#6f9a4a")


def _chairs(rng: Random, count: int) -> str:
    chair = box(0, 0, 13, 15, WOOD, 4) + rod("M5 -7q4 7 0 14", dark(WOOD), 2.5)
    return "".join(at(x, y, chair, a + rng.uniform(-12, 12)) for x, y, a in around(count, 29, 45))


def _card_table(rng: Random) -> str:
    body = _chairs(rng, 4) + disc(0, 0, 26, MAHOGANY) + disc(0, 0, 22, BAIZE)
    for x, y, a in around(3, 12, rng.uniform(0, 120)):
        body += at(x, y, box(0, -2, 8, 5.5, BONE, 1, 0.4) + at(0, 2, box(0, 0, 8, 5.5, BONE, 1, 0.4), 20), a)
    return body + "".join(disc(rng.uniform(-4, 4), rng.uniform(-4, 4), 2.4, c, 0.5) for c in (RED, GOLD, RED))


def _table(rng: Random) -> str:
    body = _chairs(rng, 4) + box(0, 0, 42, 42, BONE, 4)
    body += "".join(
        faint(0.5, box(n, 0, 6, 41, RED, 0, 0)) + faint(0.5, box(0, n, 41, 6, RED, 0, 0))
        for n in (-12, 0, 12)
    )
    return body + disc(-8, 7, 6, CANVAS) + disc(9, -8, 6, CANVAS) + bottle(9, 9, "#3f8a55")


def _roulette(_: Random) -> str:
    body = box(0, 0, 118, 50, MAHOGANY, 20) + box(0, 0, 108, 40, BAIZE, 16)
    pockets = "".join(at(0, 0, shape("M0 0L15 -4V4Z", RED if n % 2 else COAL, 0), n * 30) for n in range(12))
    body += at(-32, 0, disc(0, 0, 19, WOOD) + pockets + disc(0, 0, 6, BRASS) + spokes(4, 0, 9, GOLD, 1.6))
    body += "".join(
        box(x * 10, y * 10, 9, 9, RED if (x + y) % 2 else COAL, 0, 0) for x in range(5) for y in (-1, 0, 1)
    )
    return body + disc(12, 4, 3, GOLD) + disc(31, -8, 3, BONE)


def _piano(rng: Random) -> str:
    body = (
        box(0, 21, 36, 13, BLOOD, 4) + box(0, -7, 108, 40, "#3b211b", 3) + box(0, -16, 110, 22, "#54291f", 3)
    )
    body += grain(rng, -52, -26, 104, 20, "#54291f") + box(0, 4, 96, 15, "#fff8e4", 0)
    body += line("".join(f"M{x} -3v14" for x in range(-42, 48, 6)), STONE, 0.7)
    body += "".join(
        box(x, 1, 3.6, 9, INK, 0, 0) for n, x in enumerate(range(-42, 48, 6)) if n % 7 not in (2, 6)
    )
    return (
        body
        + box(0, -11, 24, 10, BONE, 0)
        + line("M0 -16v10", STONE)
        + lamp(-42, -17)
        + bottle(40, -17, "#c9772a")
    )


def _bottles(rng: Random) -> str:
    colours = ("#4f9a5c", "#d9862f", GLASS, "#c9452f", GOLD)
    body = box(0, -6, 122, 42, MAHOGANY, 2) + box(0, -6, 114, 34, dark(MAHOGANY, 0.6))
    return body + "".join(
        at(x, rng.uniform(-9, -3), bottle(0, 0, rng.choice(colours)), scale=1.25) for x in range(-48, 49, 16)
    )


def _shelves(rng: Random) -> str:
    body = boards(rng, 0, -6, 120, 42, 2, dark(WOOD, 0.2))
    for y in (-16, 4):
        for x in range(-48, 49, 16):
            colour = rng.choice(GOODS)
            tin = disc(x, y, 6, STEEL) + disc(x, y, 4, colour, 0)
            cloth = box(x, y, 11, 16, colour, 4) + line(f"M{x - 2} {y - 6}v12", light(colour), 1.5)
            body += rng.choice((tin, cloth, box(x, y, 13, 12, colour) + box(x, y, 7, 4, CANVAS, 0, 0)))
    return body


def _stove(_: Random) -> str:
    body = (
        box(0, 0, 46, 46, STONE, 5) + disc(0, 0, 20, COAL) + disc(0, 0, 16, IRON) + ring(-4, 5, 7, ORANGE, 2)
    )
    return (
        body
        + disc(6, -8, 7, COAL)
        + disc(6, -8, 4, INK, 0)
        + disc(-4, 5, 5.5, "#5f86a8")
        + disc(-4, 5, 1.6, BONE)
    )


def _desk(rng: Random) -> str:
    body = (
        box(0, -20, 26, 18, LEATHER, 6) + boards(rng, 0, 5, 108, 40, 1, MAHOGANY) + box(0, 5, 46, 28, BAIZE)
    )
    paper = (
        box(0, 0, 15, 20, BONE, 0, 0.5) + line("M-4 -6h8M-4 5h8", INK, 1.3) + disc(0, -0.5, 2.6, LEATHER, 0)
    )
    return (
        body
        + at(-4, 5, paper, -10)
        + at(38, 7, paper, 14)
        + lamp(-40, -2)
        + disc(15, -2, 2.8, INK)
        + line("M15 -2l7 -8", BONE, 2)
    )


def _safe(_: Random) -> str:
    body = box(0, -18, 48, 18, "#587068", 3) + box(0, 6, 48, 38, "#31443f", 3)
    body += line("M-19 -8h38v28h-38Z", GOLD, 1.4)
    return body + at(
        0, 6, ring(0, 0, 8, STEEL, 2.5) + spokes(6, 0, 11, "#d5dadb", 2) + disc(0, 0, 3.5, BRASS)
    )


def _gold(rng: Random) -> str:
    ingot = box(0, 0, 20, 10, dark(GOLD, 0.15), 1) + box(-0.5, -0.7, 15, 5.5, "#ffe488", 1, 0)
    body = boards(rng, 0, 0, 50, 46, 4, dark(WOOD)) + "".join(
        at(x, y, ingot) for x in (-11, 11) for y in (-15, -4, 7)
    )
    body += "".join(at(x, -6, ingot, 90) for x in (-6, 6))
    return body + at(11, 14, disc(0, 0, 12, CANVAS) + words(0, 6, "$", 16, BAIZE))


def _bed(rng: Random) -> str:
    quilt = rng.choice((RED, TURQUOISE, "#4f6fa3"))
    body = box(0, 0, 50, 112, MAHOGANY, 3) + box(0, 0, 44, 102, CANVAS, 4) + box(0, -39, 32, 17, "#fffaea", 7)
    body += box(0, 15, 46, 76, quilt, 3) + box(0, -20, 46, 9, light(quilt, 0.6), 2)
    return body + "".join(
        at(x, y, box(0, 0, 9, 9, light(quilt, 0.55), 0, 0), 45) for x in (-11, 11) for y in (0, 19, 38)
    )


def _cot(_: Random) -> str:
    body = box(0, 0, 44, 108, IRON, 3) + box(0, 0, 38, 100, "#d8ccb0", 4)
    body += line("".join(f"M{x} -48v96" for x in range(-15, 16, 6)), "#7f8ea0", 1.4)
    return (
        body
        + box(0, -38, 28, 15, CANVAS, 6)
        + shape("M-20 6L20 -2V48H-20Z", "#6d6a66")
        + line("M-19 38H19", BLOOD, 3)
    )


def _gun_rack(rng: Random) -> str:
    rifle = rod("M0 -22V6", STEEL, 2.2) + shape("M-2 -2H2L4.5 20H-3.5Z", PINE)
    return boards(rng, 0, -2, 54, 48, 3, dark(MAHOGANY, 0.2)) + "".join(
        at(x, 0, rifle) for x in (-17, -6, 6, 17)
    )


def _pew(rng: Random) -> str:
    body = boards(rng, 0, -3, 118, 24, 2, "#8a522b") + box(0, 12, 120, 9, dark(MAHOGANY, 0.1), 3)
    body += "".join(box(x, 0, 7, 35, MAHOGANY, 3) for x in (-58, 58))
    return body + at(
        rng.uniform(-40, 40),
        -4,
        box(0, 0, 9, 12, COAL) + line("M0 -3v6M-2 -1h4", GOLD, 0.9),
        rng.uniform(-30, 30),
    )


def _altar(_: Random) -> str:
    body = box(0, 0, 150, 44, MAHOGANY, 2) + box(0, 0, 136, 46, "#fff6df") + box(0, 0, 48, 50, "#6b3572")
    body += line("M-21 -24v48M21 -24v48", GOLD, 1.5) + rod("M0 -17V18M-11 -6H11", GOLD, 5)
    return body + "".join(
        disc(x, 0, 6, BRASS) + disc(x, 0, 3, BONE, 0) + disc(x, -1, 1.8, ORANGE, 0)
        for x in (-56, -38, 38, 56)
    )


def _lectern(_: Random) -> str:
    pages = "".join(
        box(x, 0, 15, 21, BONE, 1, 0.6) + line(f"M{x - 4} -6h8m-8 4h8m-8 4h8m-8 4h8", STONE, 0.8)
        for x in (-7.5, 7.5)
    )
    return shape("M-14 -22H14L24 -8V20H-24V-8Z", MAHOGANY) + pages + line("M0 -10V17", RED, 2)


def _bell(rng: Random) -> str:
    frame = boards(rng, -22, 0, 9, 50, 1) + boards(rng, 22, 0, 9, 50, 1) + box(0, -18, 54, 8, WOOD)
    return (
        frame
        + disc(0, 18, 4, IRON)
        + shape("M-17 16Q-11 10 -11 -2Q-11 -15 0 -15T11 -2Q11 10 17 16Z", BRASS)
        + line("M-6 -6q0 10 -3 17", "#fff0b0", 2.5)
    )


def _anvil(_: Random) -> str:
    iron = shape("M-26 0Q-16 -9 -6 -9H22V9H-6Q-16 9 -26 0Z", light(IRON, 0.15)) + box(
        8, -1, 24, 11, STEEL, 1, 0
    )
    return (
        disc(0, 0, 22, WOOD) + ring(0, 0, 17, dark(WOOD)) + iron + line("M4 3a4.5 5.5 0 1 1 7 0", ORANGE, 2.4)
    )


def _forge(rng: Random) -> str:
    body = (
        box(0, 0, 54, 52, "#8a4530", 5)
        + line("M-27 -9h54M-27 9h54M-9 -26v52M9 -26v52", dark("#8a4530", 0.5))
        + box(0, 0, 38, 36, COAL, 7)
    )
    body += disc(0, 0, 14, RED, 0) + disc(0, 0, 10, ORANGE, 0) + disc(0, 0, 5, "#ffe488", 0)
    return body + "".join(stone(rng, x, y, 4, COAL) for x, y, _ in around(9, 13))


def _bathtub(rng: Random) -> str:
    suds = "".join(
        disc(rng.uniform(-36, -8), rng.uniform(-9, 9), rng.uniform(3, 6), "#fbfff6", 0.3) for _ in range(9)
    )
    return box(0, 0, 104, 46, "#c07a48", 23) + box(0, 0, 92, 35, "#7cc4c0", 17) + suds


def _seat(_: Random) -> str:
    body = box(0, 0, 52, 42, MAHOGANY, 4) + box(0, 5, 44, 28, RED, 5) + box(0, -13, 46, 12, dark(RED, 0.2), 5)
    return body + "".join(disc(x, y, 1.2, GOLD, 0) for x in (-13, 0, 13) for y in (0, 10))


def _coffin(rng: Random) -> str:
    lid = shape("M-52 -11L-26 -21L52 -12V12L-26 21L-52 11Z", vary(PINE, rng)) + grain(
        rng, -40, -11, 88, 22, PINE
    )
    return lid + line("M-34 0H4M-22 -9V9", dark(PINE, 0.6), 3.5)


PROPS = (
    Prop("card-table", _card_table, looks=3),
    Prop("table", _table),
    Prop("roulette", _roulette, size=(2, 1), turns=2),
    Prop("piano", _piano, size=(2, 1), turns=4, depth=7),
    Prop("bottles", _bottles, size=(2, 1), turns=4, looks=2, depth=7),
    Prop("shelves", _shelves, size=(2, 1), turns=4, looks=2, depth=7),
    Prop("stove", _stove),
    Prop("desk", _desk, size=(2, 1), turns=4),
    Prop("safe", _safe, depth=2),
    Prop("gold", _gold),
    Prop("bed", _bed, size=(1, 2), turns=4, looks=2),
    Prop("cot", _cot, size=(1, 2), turns=4, depth=3),
    Prop("gun-rack", _gun_rack),
    Prop("pew", _pew, "counter", (2, 1), turns=4, looks=2),
    Prop("altar", _altar, size=(3, 1), turns=2),
    Prop("lectern", _lectern),
    Prop("bell", _bell),
    Prop("anvil", _anvil),
    Prop("forge", _forge, depth=7),
    Prop("bathtub", _bathtub, size=(2, 1), turns=2),
    Prop("seat", _seat, turns=4),
    Prop("coffin", _coffin, size=(2, 1), turns=2),
)
