"""Equipment cards: catalogue plates on white paper, each on an emblem of its own."""

import random
from collections.abc import Iterator
from contextlib import contextmanager

from assets.bake import guns, horses, props, scenery
from assets.bake.cards.stage import HEIGHT, PAGE, WIDTH, cast_shadow
from assets.bake.pen import Pen, box, limb, oval, polar, star
from assets.bake.svg import BONE, GOLD, INK, LEATHER, WOOD, mix

_PAPER = "#f6eed8"
DISC = oval(180, 140, 112)
LOZENGE = "M180,10 340,140 180,270 20,140Z"
SEAL = star(180, 140, 126, 110, 20)
ARCH = "M72,256V128a108,108 0 0 1 216,0V256Z"
PLAQUE = "M66,40H294q0,24 24,24V216q-24,0 -24,24H66q0,-24 -24,-24V64q24,0 24,-24Z"


def _plate(pen: Pen, emblem: str, tint: str) -> None:
    """Paper, with a small desert view printed in one tint inside the emblem."""
    rng = random.Random(tint)
    pen.fill(PAGE, pen.radial("#fffaec", _PAPER, "#dccaa2", radius=0.78))
    scenery.rays(pen, 180, 140, tint, 0.08, 30)
    pen.line(emblem, tint, 11)
    pen.line(emblem, _PAPER, 7)
    pen.fill(emblem, pen.gradient(mix(tint, _PAPER, 0.25), mix(tint, _PAPER, 0.7), _PAPER))
    with pen.inside(emblem):
        scenery.cloud(pen, rng.uniform(110, 200), rng.uniform(70, 100), 120, mix(tint, _PAPER, 0.8), _PAPER)
        for x in (rng.uniform(80, 120), rng.uniform(230, 270)):
            scenery.mesa(
                pen, x, 212, rng.uniform(30, 56), rng.uniform(36, 58), mix(tint, _PAPER, 0.4), _PAPER, int(x)
            )
        pen.fill(box(0, 210, WIDTH, HEIGHT), mix(tint, _PAPER, 0.2))
        scenery.cactus(pen, rng.uniform(190, 250), 236, rng.uniform(30, 56), mix(tint, INK, 0.2))


@contextmanager
def _laid(pen: Pen, x: float, y: float, scale: float, turn: float = 0) -> Iterator[None]:
    """Lay something on the page, with a shadow and an outline of the usual weight."""
    pen.line_width = 2.2 / scale
    with pen.filtered("shadow"), pen.at(x, y, scale, turn):
        yield


def colt_peacemaker(pen: Pen) -> None:
    _plate(pen, DISC, "#d08a3c")
    with _laid(pen, 152, 114, 1.2, -12):
        guns.peacemaker(pen)


def colt_frontier(pen: Pen) -> None:
    _plate(pen, LOZENGE, "#3f938c")
    with _laid(pen, 116, 132, 1.04, -17):
        guns.frontier(pen)


def winchester(pen: Pen) -> None:
    _plate(pen, DISC, "#c05a3c")
    with _laid(pen, 146, 146, 0.96, -25):
        guns.winchester(pen)


def sharps_carbine(pen: Pen) -> None:
    _plate(pen, PLAQUE, "#5f84ac")
    with _laid(pen, 172, 128, 1.06, -13):
        guns.sharps_carbine(pen)


def buffalo_rifle(pen: Pen) -> None:
    _plate(pen, ARCH, "#8a9450")
    with _laid(pen, 134, 162, 0.88, -29):
        guns.buffalo_rifle(pen)


def shotgun(pen: Pen) -> None:
    _plate(pen, LOZENGE, "#c89a38")
    with _laid(pen, 144, 148, 0.94, -24):
        guns.shotgun(pen)


def coach_gun(pen: Pen) -> None:
    _plate(pen, SEAL, "#9a6a8c")
    with _laid(pen, 196, 122, 1.2, -14):
        guns.coach_gun(pen)


def pick_axe(pen: Pen) -> None:
    _plate(pen, ARCH, "#b08458")
    with _laid(pen, 214, 88, 1, 40):
        pen.solid(limb("0,-22,22 0,40,17 1,130,15 0,196,20"), WOOD)
        pen.brush("-3,24 -2,80 -3,130|3,90 3,140 4,190", INK, 1.5, 0.4)
        pen.line("".join(f"M-8,{y}l17,5" for y in range(140, 186, 7)), LEATHER, 5)
        pen.solid("-130,40! -76,0 -18,-14! 18,-14! 76,0 126,36! 70,17 18,12! -18,12! -72,17", "#6d7880")
        pen.brush("-118,30 -72,4 -24,-7|26,-7 70,4 110,26", props.WHITE, 3, 0.7)
        pen.solid(box(-17, -19, 34, 38, 4), "#59626b")
    for x, y, size in ((268, 238, 1.2), (228, 248, 0.8), (302, 252, 0.6)):
        with _laid(pen, x, y, size):
            pen.solid("M-22,8 -16,-10 2,-17 19,-8 23,9 6,16Z", GOLD, 5)
            pen.line("M-16,-10 -4,0 19,-8M-4,0 6,16", INK, 1, 0.5)


def throwing_knife(pen: Pen) -> None:
    _plate(pen, DISC, "#b8483c")
    for ring, radius in enumerate(range(112, 0, -24)):
        pen.fill(oval(180, 140, radius), _PAPER if ring % 2 else "#c8685a")
    with _laid(pen, 168, 146, 1.4, -30):
        props.knife(pen)


def dynamite(pen: Pen) -> None:
    _plate(pen, star(180, 140, 136, 98, 12), "#e0a030")
    with _laid(pen, 156, 166, 1.3, -12):
        props.dynamite(pen)


def moonshine(pen: Pen) -> None:
    _plate(pen, DISC, "#4a5c94")
    with pen.at(94, 70, 0.5):
        pen.fill("M50,6a42,42 0 1 0 36,60a34,34 0 0 1 -36,-60Z", props.WHITE)
    with _laid(pen, 186, 150, 1, 7):
        pen.line(oval(46, -64, 22), INK, 16)
        pen.line(oval(46, -64, 22), "#7a4224", 11)
        pen.solid("M-12,-124H12L10,-96H-10Z", "#d0a464")
        jug = "-16,-98! 16,-98! 18,-78 54,-52 68,-12 68,84 56,102 -56,102 -68,84 -68,-12 -54,-52 -18,-78"
        pen.solid(jug, "#e6d2a4", 13)
        with pen.inside(jug):
            pen.solid(
                "-80,-110! 80,-110! 80,-24! 44,-18 34,-4 24,-16 -20,-14 -34,-6 -44,-18 -80,-22!", "#7a4224", 3
            )
        pen.solid(box(-21, -104, 42, 12, 5), "#7a4224", 2)
        pen.brush("-20,-68 -42,-52 -52,-30", props.WHITE, 7, 0.6)
        pen.text("XXX", -2, 52, 44)
        pen.line("M-54,68Q0,78 52,68", "#4a5c94", 4)


def horse(pen: Pen) -> None:
    _plate(pen, PLAQUE, "#7c9a6c")
    cast_shadow(pen, 164, 258, 120)
    with _laid(pen, 160, 104, 1.04):
        horses.horse(pen, horses.WALK, "#a85a28")


def pistol_rounds(pen: Pen) -> None:
    _plate(pen, SEAL, "#8c9498")
    with _laid(pen, 152, 128, 1):
        pen.solid(oval(0, 0, 92), guns.BLUED, 7)
        for i in range(6):
            flute, chamber = polar(101, i * 60), polar(54, i * 60 + 30)
            with pen.inside(oval(0, 0, 91)):
                pen.shape(oval(flute.real, flute.imag, 22), "#232a34")
            with pen.at(chamber.real, chamber.imag):
                pen.solid(oval(0, 0, 24), GOLD, 3)
                pen.line(oval(0, 0, 17), LEATHER, 1.4)
                pen.solid(oval(0, 0, 7.5), "#c07848", 2)
        pen.solid(star(0, 0, 20, 13, 6), guns.NICKEL, 2)
        pen.fill(oval(0, 0, 6))
    for x, turn in ((250, -90), (298, -80)):
        with _laid(pen, x, 256, 1.3, turn):
            props.cartridge(pen, 88)


def rifle_rounds(pen: Pen) -> None:
    _plate(pen, ARCH, "#6c8c84")
    for i in range(5):
        with _laid(pen, 84 + i * 48, 246, 1.2, -90):
            props.cartridge(pen, 176, bottleneck=True)
    with _laid(pen, 180, 186, 1):
        pen.solid("M-190,-26Q0,-14 190,-26V22Q0,34 -190,22Z", LEATHER)
        pen.line("M-190,-19Q0,-7 190,-19M-190,15Q0,27 190,15", BONE, 1.5, dash="5 5")
        for i in range(5):
            pen.solid(box(-116 + i * 48, -22, 40, 52, 5), "#9a6032", 6)


def shotgun_rounds(pen: Pen) -> None:
    _plate(pen, LOZENGE, "#b49a64")
    for x, y, turn in ((116, 218, -98), (194, 212, -86), (132, 232, -8)):
        with _laid(pen, x, y, 1.62, turn):
            props.shell(pen)
    for x, y in ((310, 236), (326, 250), (302, 256), (322, 218)):
        with _laid(pen, x, y, 1):
            pen.solid(oval(0, 0, 7), "#6d7880", 2.5)


def unknown(pen: Pen) -> None:
    _plate(pen, SEAL, "#b08458")
    for x, y, turn in ((136, 146, -18), (224, 146, 18)):
        with _laid(pen, x, y, 1.6, turn):
            props.playing_card(pen)
    with _laid(pen, 180, 136, 1):
        pen.shape(box(-62, -88, 124, 176, 10), props.WHITE)
        pen.line(box(-53, -79, 106, 158, 5), LEATHER, 1.5)
        pen.text("?", 0, 50, 136, "#7e2018")


PICTURES = (
    colt_peacemaker,
    colt_frontier,
    winchester,
    sharps_carbine,
    buffalo_rifle,
    shotgun,
    coach_gun,
    pick_axe,
    throwing_knife,
    dynamite,
    moonshine,
    horse,
    pistol_rounds,
    rifle_rounds,
    shotgun_rounds,
    unknown,
)
