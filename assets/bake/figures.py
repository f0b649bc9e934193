"""The gunslingers as playing pieces: from above, facing right, about the origin."""

from collections.abc import Callable
from dataclasses import dataclass

from assets.bake import svg
from assets.bake.guns import BLUED, BRASS, NICKEL, STOCK
from assets.bake.pen import Pen, box, limb, oval, strand
from assets.bake.props import RED, WHITE
from assets.bake.svg import ART, BLOOD, BONE, GOLD, INK, LEATHER, TURQUOISE, WALNUT, mix


def _widow_hat(pen: Pen) -> None:
    veil = "-6,-29! -30,-33 -55,-27! -50,-17! -60,-9! -53,0! -60,9! -50,17! -55,27! -30,33 -6,29!"
    pen.fill(veil, "#1d1524", 0.8)
    with pen.inside(veil):
        pen.line("".join(f"M{x},-36l36,72M{x},36l36,-72" for x in range(-90, 0, 8)), "#b9a4d0", 0.8, 0.7)
    pen.solid(oval(0, 0, 33, 31), "#3c3048")
    pen.shape(oval(0, 0, 21, 20), "#b08ad0")
    pen.solid(oval(0, 0, 16, 15), "#4a3c58")
    pen.solid("6,-20! -8,-33 -32,-30! -14,-20", BONE, 2)
    pen.solid(oval(8, -19, 8), RED, 2)
    pen.line("M8,-19q3,-3 3,2q-4,4 -7,-1q0,-5 5,-5", width=1)


def _miner_hat(pen: Pen) -> None:
    pen.solid("31,-8 24,-25 6,-33! 2,-27! -4,-33! -24,-25 -33,-2 -27,20 -8,33 16,30 29,14", "#b98438")
    pen.shape(oval(-1, 0, 22, 21), WALNUT)
    pen.solid("17,0 10,-15 -8,-17 -19,-3 -13,14 6,16", "#cc9a48", 5)
    pen.brush("-10,-4 0,-7 9,-2", INK, 3, 0.6)
    pen.shape("M-14,3 -4,1 -2,11 -11,12Z", "#8a5a30")
    pen.solid("M14,-6 28,-10V10L14,6Z", BRASS, 2)
    pen.shape(oval(28, 0, 4.5, 10), "#fff2a8")


def _gambler_hat(pen: Pen) -> None:
    pen.solid(oval(0, 0, 34, 28), "#34323a")
    pen.brush("-24,-16 0,-24 24,-16|-24,16 0,24 24,16", "#a8a4b0", 3)
    pen.shape(oval(0, 0, 24, 20), RED)
    with pen.at(2, 22, turn=20):
        pen.shape(box(-7, -10, 14, 21, 2), WHITE)
        pen.fill("M0,-2 4,3 0,8 -4,3Z", RED)
    pen.solid(oval(-5, -1, 21, 17), "#3e3c46", 3)
    pen.fill("M-7,-1 -19,-12 -10,-17ZM-3,-1 10,9 1,14Z", WHITE, 0.25)


def _preacher_hat(pen: Pen) -> None:
    pen.solid(oval(0, 0, 39), "#2f2e30", 3)
    pen.line(oval(0, 0, 34), "#8a8884", 1.2)
    pen.shape(oval(0, 0, 22), BONE)
    pen.solid(oval(0, 0, 18), "#3a393c", 3)
    pen.line("M-11,0H11M4,-7V7", BONE, 3.5)


def _vaquera_hat(pen: Pen) -> None:
    pen.solid(oval(0, 0, 44), "#e6bd62", 5)
    pen.line(oval(0, 0, 36), RED, 9)
    pen.line(oval(0, 0, 36), BONE, 4, dash="0.1 9.32")
    pen.line(oval(0, 0, 27), LEATHER, 1, dash="3 3")
    pen.shape(oval(0, 0, 20), TURQUOISE)
    pen.solid(oval(-1, 0, 15), "#eecb78", 6)
    pen.fill(oval(-3, -2, 5), WHITE, 0.5)


def _kid_hat(pen: Pen) -> None:
    pen.solid("39,0 27,-22 0,-29 -27,-23 -37,0 -27,23 0,29 27,22", "#f0e6cc")
    pen.brush("-26,-17 0,-22 27,-16|-26,17 0,22 27,16", LEATHER, 4, 0.6)
    pen.shape("25,0 12,-15 -12,-17 -23,0 -12,17 12,15", LEATHER)
    pen.solid("21,0 9,-11 -11,-13 -19,0 -11,13 9,11", "#f8f0dc", 3)
    pen.brush("-13,0 0,0 15,0", LEATHER, 7, 0.55)


def _bandit_hat(pen: Pen) -> None:
    pen.solid("36,-4 27,-24 8,-32! 3,-24! -3,-32! -26,-24 -35,0 -25,24 0,32 27,23", "#4a3426")
    pen.shape(oval(-1, 0, 22, 20), WALNUT)
    pen.line(oval(-1, 0, 20, 18), NICKEL, 3, dash="0.1 7.4")
    pen.solid(oval(-2, 0, 16, 14), "#5c4230", 4)
    pen.shape(oval(4, -4, 3.5), INK)


def _banker_hat(pen: Pen) -> None:
    pen.solid(oval(0, 0, 31, 27), "#2c2a32")
    pen.shape(oval(0, 0, 24, 21), GOLD)
    pen.solid(oval(-1, 0, 21, 18), "#3a3842", 6)
    pen.fill(oval(-6, -7, 7, 4), WHITE, 0.35)


def _marshal_hat(pen: Pen) -> None:
    pen.solid(oval(0, 0, 40, 35), "#b8ac94")
    pen.line(oval(0, 0, 35, 30), WALNUT, 1.2)
    pen.shape(oval(-1, 0, 23, 19), INK)
    pen.solid(oval(-2, 0, 19, 15), "#cabfa8", 4)
    pen.brush("-15,0 -2,0 11,0", INK, 5, 0.45)
    pen.shape("M36,0 29,3 29,10 24,5 17,6 21,0 17,-6 24,-5 29,-10 29,-3Z", GOLD)


def _stranger_hat(pen: Pen) -> None:
    pen.solid(oval(0, 0, 42, 38), "#33241c", 3)
    pen.shape(oval(-1, 0, 22, 19), LEATHER)
    pen.line(oval(-1, 0, 20.5, 17.5), TURQUOISE, 3.5, dash="0.1 10")
    pen.solid("18,0 8,-12 -10,-14 -18,0 -10,14 8,12", "#43302a", 3)
    pen.brush("-11,0 0,0 12,0", INK, 5, 0.6)


@dataclass(frozen=True)
class Outfit:
    hat: Callable[[Pen], None]
    coat: str
    sleeve: str
    trousers: str
    scarf: str
    skin: str
    hair: str
    horse: str
    gun: str
    shoulders: float = 46
    long_hair: bool = False


OUTFITS = {
    "widow": Outfit(
        _widow_hat, "#6c4a8c", "#6c4a8c", "#43305a", BONE, "#f0cdb0", "#30222a", "#b9b6b0", "rifle", 43, True
    ),
    "miner": Outfit(
        _miner_hat, "#b8402c", "#b8402c", "#44587a", "#c8682a", "#e0a078", "#a8521e", "#8c7058", "pick", 54
    ),
    "gambler": Outfit(
        _gambler_hat, "#2f7a52", "#2f7a52", "#77726c", WHITE, "#eec29c", "#241c1c", "#3c363a", "pistol"
    ),
    "preacher": Outfit(
        _preacher_hat, "#5c6068", "#5c6068", "#38383e", WHITE, "#dcc0a0", "#c8c4bc", "#e6dcc4", "shotgun", 49
    ),
    "vaquera": Outfit(
        _vaquera_hat, "#2c948e", BONE, "#6e3a22", RED, "#c4845a", "#241618", "#9c4c22", "pistol", 50, True
    ),
    "kid": Outfit(
        _kid_hat, "#3f72b4", "#6a9ad4", "#96663a", RED, "#f2c49c", "#e0b048", "#d0a058", "pistols", 44
    ),
    "bandit": Outfit(
        _bandit_hat, "#8a6a3c", "#d8c8a0", "#4c4038", RED, "#d09468", "#241c1c", "#6c4c34", "shotgun", 52
    ),
    "banker": Outfit(
        _banker_hat, "#34466c", "#34466c", "#2c3854", WHITE, "#f0c0a4", "#8c8884", "#d8d0c0", "pistol", 56
    ),
    "marshal": Outfit(
        _marshal_hat, "#38302e", "#38302e", "#5c5048", WHITE, "#e4b08c", "#d8d4cc", "#5a3420", "rifle", 51
    ),
    "stranger": Outfit(
        _stranger_hat, "#9c3a22", "#c8bca4", "#3c5484", RED, "#c8906c", "#2c2018", "#2e2a2c", "pistol", 52
    ),
}


def _pistol(pen: Pen, x: float, y: float, turn: float = 0) -> None:
    with pen.at(x, y, turn=turn):
        pen.solid(box(10, -3, 24, 6, 1), NICKEL, 1.5)
        pen.solid(box(2, -5.5, 13, 11, 3), NICKEL, 2)
        pen.line("M-3,0H3", width=3.5)


def _arm(
    pen: Pen, outfit: Outfit, shoulder: complex, elbow: complex, hand: complex, palm: float = 7.5
) -> None:
    thick = outfit.shoulders * 0.44
    wrist = hand - (hand - elbow) / abs(hand - elbow) * 8
    pen.solid(oval(hand.real, hand.imag, palm), outfit.skin, 2)
    pen.solid(strand((shoulder, thick), (elbow, thick * 0.85), (wrist, thick * 0.65)), outfit.sleeve, 3)


def _armed(pen: Pen, outfit: Outfit) -> None:
    """Both arms and whatever they hold."""
    left, right = complex(-4, 11 - outfit.shoulders), complex(-4, outfit.shoulders - 11)
    if outfit.gun == "pick":
        pen.solid(limb("34,48,7 66,-24,8"), "#c8904c", 2)
        pen.solid("38,-30! 54,-33 70,-30 86,-19 94,-3! 80,-14 66,-20 52,-26", NICKEL, 2)
        _arm(pen, outfit, left, 26 - 36j, 55 + 0j, 9)
        _arm(pen, outfit, right, 16 + 52j, 41 + 34j, 9)
    elif outfit.gun in ("rifle", "shotgun"):
        _arm(pen, outfit, left, 30 - 25j, 60 + 8j)
        _arm(pen, outfit, right, 14 + 46j, 38 + 25j)
        with pen.at(10, 25, turn=-14):
            pen.solid(box(0, -5.5, 62, 11, 4), STOCK, 2)
            for y in (-2.7,) if outfit.gun == "rifle" else (-6, 0):
                pen.solid(
                    box(34, y, 54 if outfit.gun == "rifle" else 46, 5.6, 1), mix(BLUED, NICKEL, 0.6), 1.5
                )
            pen.solid(box(24, -5, 15, 10, 2), BRASS, 2)
    else:
        _arm(pen, outfit, right, 26 + 36j, 55 + 23j)
        _pistol(pen, 56, 23, -6)
        if outfit.gun == "pistols":
            _arm(pen, outfit, left, 22 - 38j, 49 - 26j)
            _pistol(pen, 50, -26, 4)
        else:
            _arm(pen, outfit, left, 2 - 52j, 30 - 42j)


def _braid(pen: Pen, outfit: Outfit, x: float) -> None:
    for link in range(4, -1, -1):
        pen.solid(oval(x - link * 7, link * link * 0.7, 6, 6.5 - link * 0.6), outfit.hair, 2)


def standing(pen: Pen, outfit: Outfit) -> None:
    _armed(pen, outfit)
    w = outfit.shoulders
    pen.solid(f"20,0 12,{10 - w} -6,{-w} -26,{12 - w} -36,0 -26,{w - 12} -6,{w} 12,{w - 10}", outfit.coat, 5)
    pen.brush(f"-18,{14 - w} -6,{9 - w} 8,{14 - w}|-18,{w - 14} -6,{w - 9} 8,{w - 14}", INK, 2, 0.5)
    if outfit.long_hair:
        _braid(pen, outfit, -36)
    else:
        pen.solid("-26,-14! -38,-8 -47,4! -36,9 -26,14!", outfit.scarf, 2)
    pen.fill(oval(-2, 3, 35), INK, 0.3)
    with pen.at(-3, 0, 0.94):
        outfit.hat(pen)


def _leg(pen: Pen, outfit: Outfit, course: str, x: float, y: float, turn: float) -> None:
    with pen.at(x, y, turn=turn, flip=True):
        pen.solid("M-6,-7H16V-1L19,15Q12,20 7,7H-6Z", WALNUT, 2)
    pen.solid(limb(course), outfit.trousers, 3)


def _trunk(pen: Pen, outfit: Outfit) -> None:
    w = outfit.shoulders * 0.66
    pen.solid(
        f"34,0 28,{4 - w} 12,{-w} -14,-22 -42,-27! -38,0! -42,27! -14,22 12,{w} 28,{w - 4}", outfit.coat, 5
    )
    pen.shape(box(-23, -23, 8, 46, 2), LEATHER)
    pen.line("M-19,-17V19", GOLD, 3.5, dash="0.1 6.5")


def prone(pen: Pen, outfit: Outfit) -> None:
    _leg(pen, outfit, "-30,-11,24 -56,-27,19 -78,-22,15", -82, -22, -5)
    _leg(pen, outfit, "-30,11,24 -58,17,19 -80,24,15", -84, 25, -14)
    with pen.at(22, 0, 0.8):
        _armed(pen, outfit)
    with pen.at(-4, 0):
        _trunk(pen, outfit)
    pen.brush("-10,0 4,1 18,0", INK, 2, 0.5)
    with pen.at(34, -3, 0.74):
        outfit.hat(pen)


def dead(pen: Pen, outfit: Outfit) -> None:
    pen.fill("40,-22 20,-46 -8,-38 -22,-8 -26,30 -6,50 14,42 34,48 48,22", BLOOD, 0.85)
    pen.fill(oval(-30, 50, 5) + oval(46, 52, 3.5), BLOOD, 0.85)
    _leg(pen, outfit, "-26,-10,24 -52,-30,19 -76,-36,15", -80, -37, 14)
    _leg(pen, outfit, "-26,11,24 -46,36,19 -70,30,15", -74, 29, 10)
    _arm(pen, outfit, 20 - 22j, 30 - 50j, 60 - 62j)
    _arm(pen, outfit, 20 + 22j, 12 + 50j, -8 + 70j)
    _trunk(pen, outfit)
    pen.shape("M33,-10 2,0 33,10Z", outfit.scarf)
    pen.fill(oval(8, -13, 6) + oval(1, -10, 3), BLOOD)
    with pen.at(50, 2, turn=16):
        pen.solid(oval(7, 0, 21, 26) if outfit.long_hair else oval(4, 0, 18), outfit.hair, 3)
        pen.solid(oval(-1, 0, 16, 15), outfit.skin, 3)
        if outfit.gun == "pick":
            pen.solid("-3,-16! -18,-13 -28,0 -18,13 -3,16! -6,0", outfit.hair, 2)
        pen.line("M0,-10 6,-4M6,-10 0,-4M0,10 6,4M6,10 0,4", width=2)


def _horse(pen: Pen, coat: str) -> None:
    mane = BONE if coat == OUTFITS["kid"].horse else mix(coat, INK, 0.75)
    pen.solid("-86,-5! -100,-7 -112,0 -123,16! -115,13! -117,30! -108,19! -104,31! -99,12 -86,6!", mane, 2)
    body = (
        "-93,0 -85,-25 -62,-33 -36,-28 -8,-31 20,-30 42,-19 72,-15! 74,9! 44,18 20,30 -8,31 -36,28 -62,33 "
        "-85,25"
    )
    pen.solid(body, coat, 7)
    pen.brush("-90,0 -70,0 -50,0|22,-24 34,-16 36,-6", INK, 2.5, 0.4)
    pen.line("M104,-26Q60,-34 24,-12M112,-8Q70,26 24,12", WALNUT, 2)
    with pen.at(66, -3, turn=-18):
        pen.solid("0,0 5,-14 20,-16 36,-10 50,-10 58,-5 58,5 50,10 36,10 20,16 5,14", coat, 4)
        pen.fill("52,-9 58,-4 58,4 52,9 47,0", mix(coat, INK, 0.5))
        pen.fill("M17,0 25,-5 50,-2V2L25,5Z", WHITE)
        pen.fill(oval(24, -13, 4, 2.8) + oval(24, 13, 4, 2.8) + oval(53, -5, 2) + oval(53, 5, 2))
        pen.line("M41,-9V9", RED, 3)
        for side in (-1, 1):
            pen.solid(f"13,{7 * side}! 11,{18 * side} -3,{26 * side}! 0,{13 * side}", coat, 2)
    pen.solid("84,-8! 66,-8 46,-6 22,-2! 26,12! 35,7! 40,19! 48,8! 56,15! 60,3! 68,4!", mane, 2)


def mounted(pen: Pen, outfit: Outfit) -> None:
    _horse(pen, outfit.horse)
    pen.solid(box(-50, -34, 58, 68, 4), RED, 3)
    pen.line("M-44,-31V31M2,-31V31", BONE, 3, dash="4 5")
    pen.solid(box(-62, -25, 15, 50, 7), "#cdb890", 3)
    pen.line("M-62,-13h15M-62,13h15", WALNUT, 3)
    for side in (-1, 1):
        pen.solid(limb(f"4,{36 * side},12 22,{38 * side},9"), WALNUT, 2)
        pen.solid(limb(f"-20,{16 * side},20 4,{33 * side},16"), outfit.trousers, 3)
    with pen.at(-16, 0, 0.76):
        standing(pen, outfit)


def hat(pen: Pen, outfit: Outfit) -> None:
    outfit.hat(pen)


def bake() -> None:
    for name, outfit in OUTFITS.items():
        for pose, scale in ((standing, 1.12), (prone, 1.0), (mounted, 1.0), (dead, 0.95), (hat, 1.05)):
            pen = Pen(2.4)
            with pen.at(128, 128, scale):
                pose(pen, outfit)
            svg.bake(pen.svg, 256, 256, ART / "figures" / f"{name}_{pose.__name__}.png")
