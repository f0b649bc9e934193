"""Small things that appear in more than one picture, each drawn about its own centre."""

import random

from assets.bake.guns import BRASS, NICKEL, STOCK, metal
from assets.bake.pen import Pen, box, oval, polar, polygon, star, xy
from assets.bake.svg import BLOOD, BONE, GOLD, INK, IRON, LEATHER, ORANGE, mix

RED = "#c23a28"
WHITE = "#fffaea"


def burst(radius: float, rays: int, seed: int, core: float = 0.4) -> str:
    """The outline of a ragged star."""
    rng = random.Random(seed)
    reaches = [core * rng.uniform(0.85, 1.1) if i % 2 else rng.uniform(0.65, 1) for i in range(2 * rays)]
    return polygon(
        [polar(radius * r, (i + rng.uniform(-0.3, 0.3)) * 180 / rays) for i, r in enumerate(reaches)]
    )


def spark(pen: Pen, x: float, y: float, radius: float) -> None:
    with pen.at(x, y):
        pen.glow(0, 0, radius * 1.5, GOLD, 0.8)
        for share, colour in ((1, ORANGE), (0.75, GOLD), (0.45, WHITE)):
            pen.fill(burst(radius * share, 9, 3, 0.33), colour)


def muzzle_flash(pen: Pen, x: float, y: float, size: float, turn: float = 0) -> None:
    flame = "M0,0 6,-26 16,-11 40,-30 34,-11 72,-15 56,-5 100,0 56,6 68,17 34,11 38,28 16,11 5,24Z"
    with pen.at(x, y, size / 100, turn):
        pen.glow(32, 0, 66, GOLD, 0.8)
        for share, colour in ((1, ORANGE), (0.78, GOLD), (0.5, WHITE)):
            with pen.at(0, 0, share):
                pen.fill(flame, colour)


def puff(pen: Pen, x: float, y: float, radius: float, colour: str = BONE, seed: int = 1) -> None:
    """A billow of smoke or dust."""
    rng = random.Random(seed)
    for i in range(9):
        centre = complex(x, y) + polar(
            radius * rng.uniform(0.45, 0.62) * (i < 8), i * 45 + rng.uniform(-15, 15)
        )
        size = radius * rng.uniform(0.3, 0.46)
        pen.fill(oval(centre.real, centre.imag, size), mix(colour, INK, 0.18))
        pen.fill(oval(centre.real - size * 0.1, centre.imag - size * 0.13, size * 0.86), colour)


def knife(pen: Pen) -> None:
    """A clip-point blade, 230 long, point to the right."""
    blade = "M-24,-14H66Q88,-2 126,-8Q104,22 56,21H-14V13H-24Z"
    pen.fill(blade, NICKEL)
    pen.fill("M-14,7H56Q96,8 126,-8Q104,22 56,21H-14Z", "#eef4f0")
    pen.fill("M14,-14h16l-14,21h-16ZM36,-14h5l-14,21h-5Z", WHITE, 0.55)
    pen.brush("-16,-6 20,-6 60,-6", IRON, 4)
    pen.line(blade)
    pen.solid("-30,-12! -62,-14 -96,-9! -98,18! -80,13 -56,14 -30,11!", STOCK, 4)
    pen.solid("-94,-11! -106,-6 -108,12 -97,21!", BRASS, 3)
    pen.solid("-31,-24 -22,-30 -22,0 -23,25 -33,32 -32,0", BRASS, 2)
    for x in (-46, -63, -80):
        pen.shape(oval(x, 0, 2.6), GOLD)


def dynamite(pen: Pen, lit: bool = True) -> None:
    """Three sticks, 150 long, with the fuse to the right."""
    fuse = "74,0 96,-4 104,-26 92,-42 100,-60 116,-64" if lit else "74,0 92,-2 98,-20 88,-38"
    pen.line(fuse, INK, 4 + pen.line_width * 2)
    pen.line(fuse, BONE, 4)
    pen.line(fuse, LEATHER, 3, dash="0.5 6")
    for x, y in ((-4, -23), (-2, 23), (3, 0)):
        tones = pen.gradient(RED, "#ee7a50", RED, BLOOD, mix(BLOOD, INK, 0.4))
        pen.shape(box(x - 74, y - 14, 148, 28, 6), tones)
        pen.shape(oval(x + 70, y, 6, 14), "#e8c48c")
        pen.fill(oval(x + 71, y, 2, 4))
    for x in (-48, -42, 36, 42):
        cord = f"M{x},-37q-6,10 -1,22q-7,15 0,30q-5,12 1,22"
        pen.line(cord, INK, 4 + pen.line_width * 1.5)
        pen.line(cord, "#d9b878", 4)
    pen.fill(box(-28, -8, 50, 16, 2), BONE)
    pen.fill("".join(star(x, 0.5, 6, 2.6) for x in (-18, -3, 12)), BLOOD)
    if lit:
        spark(pen, 118, -65, 34)


def cartridge(pen: Pen, length: float, bottleneck: bool = False) -> None:
    """A brass round, 28 wide, lying with its base on the origin."""
    if bottleneck:
        metal(
            pen,
            f"M{length - 40},-9Q{length - 12},-10 {length},0Q{length - 12},10 {length - 40},9Z",
            "#b8683c",
        )
        metal(pen, f"M6,-14H{length - 66}l12,4.5h16v19h-16l-12,4.5H6Z", BRASS)
    else:
        metal(pen, f"M{length - 32},-13C{length + 10},-15 {length + 10},15 {length - 32},13Z", "#7f8790")
        metal(pen, box(4, -14, length - 32, 28, 1), BRASS)
        pen.line(f"M{length - 35},-12v24", width=1, opacity=0.5)
    metal(pen, box(0, -17, 6, 34, 2), BRASS)


def shell(pen: Pen) -> None:
    """A shotgun shell, 100 long, lying with its base on the origin."""
    metal(pen, box(20, -18, 80, 36, 5), "#b82c20")
    pen.line("M92,-16v32M36,-9H86M36,0H86M36,9H86", width=1, opacity=0.35)
    metal(pen, box(4, -19, 24, 38, 1), BRASS)
    metal(pen, box(0, -22, 6, 44, 2), BRASS)


def playing_card(pen: Pen, pip: str = "", colour: str = INK) -> None:
    """A card 70 by 100: face up with a pip drawn on a 96 unit page, or face down without one."""
    pen.fill(box(-33, -47, 72, 102, 7), INK, 0.3)
    pen.shape(box(-35, -50, 70, 100, 6), pen.gradient(WHITE, BONE))
    if not pip:
        pen.fill(box(-30, -45, 60, 90, 3), BLOOD)
        pen.line(box(-25, -40, 50, 80, 2) + "M0,-34 21,0 0,34 -21,0Z", GOLD, 1.2)
        pen.fill(star(0, 0, 13, 5.5), GOLD)
        return
    with pen.at(-22, -22, 0.46):
        pen.fill(pip, colour)
    for turn in (0, 180):
        with pen.at(0, 0, turn=turn):
            pen.text("A", -24, -33, 14, colour)


def badge(pen: Pen) -> None:
    """A six-pointed star, 100 from centre to tip."""
    for i in range(6):
        tip = polar(90, i * 60 - 90)
        for side, colour in ((-30, "#f8dc86"), (30, "#b87c28")):
            pen.fill(polygon([0j, tip, polar(50, i * 60 - 90 + side)]), colour)
    pen.line(star(0, 0, 90, 50, 6))
    for i in range(6):
        with pen.group(f'transform="translate({xy(polar(90, i * 60 - 90))})"'):
            pen.solid(oval(0, 0, 10), GOLD, 3)
    pen.solid(oval(0, 0, 37), BRASS, 3)
    pen.line(oval(0, 0, 30), INK, 2, 0.7, "0.1 5.2")
    pen.fill(star(0, 1, 24, 10), BLOOD)
