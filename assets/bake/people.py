"""Gunslingers from the side, facing right: 200 tall, posed by their joints, with the hips at the origin."""

from collections.abc import Callable
from dataclasses import dataclass

from assets.bake import guns
from assets.bake.figures import OUTFITS, Outfit
from assets.bake.pen import SHADE, Pen, box, heading, oval, points, polar, strand, xy
from assets.bake.props import RED, muzzle_flash
from assets.bake.svg import BONE, GOLD, INK, LEATHER, WALNUT, mix

Drawing = Callable[[Pen], None]

_STETSON = (
    "-13,-8! -11,-22 -5,-24 1,-21 8,-24 11,-19 13,-8!",
    "-27,-15! -15,-9 2,-10 17,-9 29,-12! 19,-4 0,-5 -18,-5",
)
_FLAT_BRIM = "-27,-7! 0,-10 29,-8! 29,-5! 0,-5 -27,-4!"
# Crown, brim, felt and band.
HATS = {
    "kid": (*_STETSON, "#eadfc2", LEATHER),
    "widow": (
        "-11,-8! -9,-19 2,-21 10,-18 12,-8!",
        "-20,-3! -8,-10 10,-10 25,-6! 6,-5",
        "#3c3048",
        "#b08ad0",
    ),
    "miner": (
        "-13,-8! -11,-20 0,-24 10,-20 13,-8!",
        "-25,1! -14,-9 4,-10 18,-8 27,-2! 12,-5 -10,-4",
        "#b98438",
        WALNUT,
    ),
    "gambler": (
        "-11,-8! -13,-36! 13,-36! 11,-8!",
        "-20,-12! -10,-9 10,-9 22,-12! 15,-5 -13,-5",
        "#3e3c46",
        RED,
    ),
    "preacher": ("-12,-8! -11,-20! 11,-20! 12,-8!", _FLAT_BRIM, "#3a393c", BONE),
    "vaquera": (
        "-12,-8! -7,-26 0,-31 7,-26 12,-8!",
        "-38,-17! -22,-11 0,-10 22,-11 40,-17! 28,-5 0,-4 -27,-5",
        "#e6bd62",
        RED,
    ),
}


@dataclass(frozen=True)
class Pose:
    """Arms are "elbow hand" and legs are "knee ankle toe"; the near ones are toward the viewer."""

    neck: complex
    near_arm: str
    far_arm: str
    near_leg: str
    far_leg: str
    nod: float = 0
    coat: str = ""
    looks_back: bool = False
    hatless: bool = False


def hat(pen: Pen, who: str) -> None:
    crown, brim, felt, band = HATS[who]
    pen.mass(crown, felt, 2)
    with pen.inside(crown):
        pen.fill(box(-20, -14, 40, 5), band)
    pen.mass(brim, felt, 1.2)


def _woman(pen: Pen, outfit: Outfit) -> None:
    pen.mass("2,-14 -10,-10 -16,2 -27,8 -43,6! -34,14! -46,20! -30,23 -14,20 -4,10", outfit.hair, 1.5)
    face = (
        "-8,-8 0,-14 8,-10 9.6,-3 9.4,0! 12.2,4.6! 9.8,6! 10,8.6 9,10.6 8.2,13.4 4.6,14 2,13.4! 2,22! "
        "-5,20! -4,9"
    )
    pen.mass(face, outfit.skin, 1.1)
    pen.fill("9,-10! 0,-15.5 -10,-10 -12,4 -6,15! -2.6,6 0,-2 4,-6", outfit.hair)
    pen.brush("-8,2 -16,12 -32,15|-2,-6 -7,0 -9,8", BONE, 0.7, 0.35)
    pen.brush("2.6,-1 5.4,0 8.2,0.6", INK, 1.7)
    pen.fill(oval(6.6, 1.1, 0.9, 1.2))
    pen.fill("6.6,8.6! 10.2,7.2! 9.6,8.7! 9.8,10.2!", "#a82828")
    pen.line(oval(-1.4, 8, 1.9), GOLD, 0.8)


def _man(pen: Pen, who: str) -> None:
    outfit = OUTFITS[who]
    face = "-9,-8 0,-14 9,-10 10.5,-3! 10,-1! 13.6,5! 10.5,6.5! 10.5,10 9.5,15 4,15! 3,22! -7,20! -7,10 -11,0"
    pen.mass(face, outfit.skin, 1.4)
    pen.fill("8,-12! -2,-15.5 -11,-9 -12,2 -7,10! -4,4! -4,-1! 0,-1! 0.4,4! 2.2,4! 3,-6!", outfit.hair)
    pen.fill("4.6,0.4! 7,-0.8 9,0! 8.4,1.8!", BONE)
    pen.fill(oval(7.8, 0.5, 1, 1.3))
    pen.brush("3.6,-2.8 7.5,-2 11,-0.8", INK, 1.7)
    pen.brush("5.6,9.2 8,9.9 11,9.6|-2,8 1,13 6,15.4|-0.6,0.6 -3,1.4 -1.4,5.6|4.4,0.4 7,-0.8 9.4,0", INK, 0.8)
    if who == "miner":
        pen.mass("-3,3! 4,7 12,6.5! 14,16 11,29! 7,24! 3,26! -4,15", outfit.hair, 1.5)
        pen.brush("5,12 9,11 13,11.6|2,13 4,18 4,22|8,15 9.6,19 9.6,24", INK, 0.9)
    elif who == "gambler":
        pen.brush("12,7 7,8.5 3,6|9,12 9.6,15 10,20", INK, 2.6)
    elif who == "preacher":
        pen.brush("7,3.6 3.6,6 3.6,12", INK, 0.8)


def _head(pen: Pen, who: str, hatless: bool) -> None:
    if who == "widow":
        pen.fill("-6,-12! -24,-6 -40,-9 -58,-3! -46,2 -34,10 -12,12", "#2a2034", 0.7)
    if OUTFITS[who].long_hair:
        _woman(pen, OUTFITS[who])
    else:
        _man(pen, who)
    if not hatless:
        pen.fill("M-8,-6H9.5V-2.5L-8,0Z", SHADE, 0.3)
        hat(pen, who)


def _arm(pen: Pen, outfit: Outfit, shoulder: complex, joints: str, dim: float) -> None:
    elbow, hand = points(joints)
    wrist = hand - polar(6, heading(elbow, hand))
    k = 0.84 if outfit.long_hair else outfit.shoulders / 46
    upper = strand((shoulder, 16 * k), ((shoulder + elbow) / 2, 14.5 * k), (elbow, 11.5 * k))
    lower = strand((elbow, 11.5 * k), (elbow * 0.7 + wrist * 0.3, 12 * k), (wrist * 0.9 + elbow * 0.1, 8 * k))
    pen.mass(f"{upper}|{lower}", mix(outfit.sleeve, SHADE, dim), 2.4)
    with pen.at(elbow.real, elbow.imag, turn=heading(shoulder, hand)):
        pen.brush("-7,-4 -2,-1 0,3|2,-5 3,-2 7,1", INK, 1, 0.6)
    with pen.at(hand.real, hand.imag, k, heading(elbow, hand)):
        pen.mass("-6,-3 -1,-5 4,-4.5 6,0 4,4.5 -1,4.5 -6,3", mix(outfit.skin, SHADE, dim), 1.2)
        pen.line("M2,-1.6H5.4M2,1.4H5.4", width=0.6)
        pen.shape(box(-9, -5, 3.6, 10, 1), mix(BONE, SHADE, dim))


def _leg(pen: Pen, outfit: Outfit, joints: str, dim: float) -> None:
    knee, ankle, toe = points(joints)
    calf = knee * 0.6 + ankle * 0.4
    thigh = strand((0j, 25), (knee / 2, 22), (knee, 15.5))
    pen.mass(f"{thigh}|{strand((knee, 15.5), (calf, 15))}", mix(outfit.trousers, SHADE, dim), 3)
    with pen.at(knee.real, knee.imag, turn=heading(0j, ankle)):
        pen.brush("-9,6 -4,2 -2,-3|2,7 3,3 7,0", INK, 1.1, 0.6)
    leather = mix("#5c3620", SHADE, dim)
    with pen.at(calf.real, calf.imag, turn=heading(calf, ankle)):
        pen.mass(f"M-1,-8.5 2,0 -1,8.5 {abs(ankle - calf)},5.2V-5.2Z", leather, 2)
    with pen.at(ankle.real, ankle.imag, turn=heading(ankle, toe)):
        pen.mass("-5,-4! 5,-4! 10,1.5 20,4 23,8! 8,9! 2,6.5! 1.5,10! -5,10! -6.5,2", leather, 1.5)
        pen.fill("M-6,1h-4l-1,-3 -1,3 -3,1 3,1 1,3 1,-3h4Z", GOLD)


def _trunk(pen: Pen, outfit: Outfit, neck: complex) -> None:
    with pen.at(0, 0, abs(neck) / 62, heading(0j, neck) + 90):
        k = outfit.shoulders / 46
        chest = f"-13,-4! -12,-20 {-16 * k},-44 -11,-59 0,-64 9,-59 {17 * k},-43 {13 * k},-20 13,-4!"
        if outfit.long_hair:
            chest = "-13,-4! -8,-22 -12,-45 -9,-59 0,-63 7,-58 16,-42 10,-32 8,-20 12,-4!"
        pen.mass(chest, outfit.coat, 4)
        with pen.inside(chest):
            pen.shape("4,-62! 9,-40 9,-4! 30,-4! 30,-62!", mix(BONE, outfit.coat, 0.15))
            pen.brush("-12,-22 -4,-18 5,-20|-11,-13 -3,-11 4,-14", INK, 1.1, 0.5)
        pen.shape("M-14,-9 14,-5V2L-14,-2Z", LEATHER)
        pen.line("M-11,-5 11,-2", GOLD, 2.2, dash="0.1 3.6")


def person(pen: Pen, who: str, pose: Pose, holding: Drawing | None = None) -> None:
    """Draw someone. What they are `holding` goes between the body and the near arm."""
    outfit = OUTFITS[who]
    shoulder = pose.neck * 0.86
    width, pen.line_width = pen.line_width, 0.9
    _arm(pen, outfit, shoulder + 3, pose.far_arm, 0.3)
    if pose.coat:
        pen.mass(f"{xy(pose.neck * 0.6 - 12)}! {pose.coat} 10,0!", mix(outfit.coat, SHADE, 0.25), 3)
        hem = points(pose.coat)[1:4]
        pen.brush("|".join(f"-8,-6 {xy(end * 0.5 - 4 - 3j)} {xy(end)}" for end in hem), INK, 1.8, 0.6)
    _leg(pen, outfit, pose.far_leg, 0.3)
    _leg(pen, outfit, pose.near_leg, 0)
    _trunk(pen, outfit, pose.neck)
    with pen.at(pose.neck.real, pose.neck.imag, turn=pose.nod):
        with pen.at(-2 if pose.looks_back else 3, -16, flip=pose.looks_back):
            _head(pen, who, pose.hatless)
        if who in ("kid", "vaquera"):
            pen.mass("-7,-3! 2,0 9,0! 12,12! 0,7 -8,2! -15,7 -23,6! -15,1! -24,-5! -15,-5", outfit.scarf, 1.2)
        elif who != "miner":
            pen.shape("M-4,-4 7,-1 8,4 -5,1Z", BONE)
            pen.mass("M-7,-6 1,-1 8,16 -1,8 -8,2Z", mix(outfit.coat, SHADE, 0.3), 1)
    if holding:
        holding(pen)
    _arm(pen, outfit, shoulder - 2, pose.near_arm, 0)
    pen.line_width = width


def pistol(x: float, y: float, turn: float = 0, flash: float = 0) -> Drawing:
    """A revolver whose grip is in a hand at (x, y)."""

    def draw(pen: Pen) -> None:
        width, pen.line_width = pen.line_width, 5
        with pen.at(x, y, 0.17, turn), pen.at(66, -44):
            guns.revolver(pen, steel=guns.NICKEL)
            if flash:
                muzzle_flash(pen, 200, -11, flash / 0.17)
        pen.line_width = width

    return draw


def long_gun(gun: Drawing, x: float, y: float, turn: float = 0) -> Drawing:
    """A rifle or shotgun whose wrist is in a hand at (x, y)."""

    def draw(pen: Pen) -> None:
        width, pen.line_width = pen.line_width, 3
        with pen.at(x, y, 0.31, turn), pen.at(36, -8):
            gun(pen)
        pen.line_width = width

    return draw
