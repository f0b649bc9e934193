"""Horses from the side, facing right, with the seat of the saddle at the origin and the ground 150 below."""

from dataclasses import dataclass

from assets.bake.pen import SHADE, Pen, heading, oval, points, polar, strand
from assets.bake.props import RED, WHITE
from assets.bake.svg import BONE, GOLD, INK, LEATHER, WALNUT, mix

_TRUNK = "28,-8 0,0 -30,-2 -56,-7 -78,3 -87,26 -76,54 -48,58 -30,56 0,66 36,68 64,60 78,36 68,8"
_HEAD = "-5,0 8,-7 28,-5 50,-1 61,1 66,8 63,16 55,18 42,18 28,26 12,29 -2,20"


@dataclass(frozen=True)
class Gait:
    """Each leg is four joints from the body down to the hoof; of each pair the far leg comes first."""

    fore: tuple[str, str]
    hind: tuple[str, str]
    neck: str
    poll: complex
    nod: float
    mane: str
    tail: str


WALK = Gait(
    ("56,66 76,92 72,124 64,134", "50,68 48,102 46,134 51,143"),
    ("-48,62 -56,100 -44,134 -38,143", "-64,62 -86,96 -88,133 -84,143"),
    "24,-6! 52,-30 78,-56 102,-64! 106,-32! 94,-12 84,14 76,42! 40,30",
    101 - 62j,
    52,
    "104,-66! 80,-62 50,-36 20,-8! 30,-9 36,-14! 36,-5! 45,-13 48,-22! 50,-12! 58,-22 60,-32! 63,-22! "
    "70,-33 72,-43! 76,-34! 82,-45 84,-53! 89,-46!",
    "-72,-2! -94,2 -106,30 -110,70 -122,104! -108,94! -106,112! -94,76 -90,36 -82,14!",
)
GALLOP = Gait(
    ("72,56 108,62 138,80 149,86", "62,64 92,84 76,110 64,114"),
    ("-52,62 -66,100 -58,132 -50,141", "-76,54 -114,70 -142,96 -153,101"),
    "24,-6! 60,-26 92,-44 122,-48! 122,-16! 102,0 88,22 76,44! 40,30",
    121 - 46j,
    36,
    "126,-48! 108,-60 84,-66! 90,-56! 58,-58! 68,-47! 38,-46! 48,-35! 18,-30! 32,-20! 16,-9! 56,-18 92,-38",
    "-72,-2! -98,-16 -128,-12 -166,-24! -150,-6! -176,0! -148,10! -162,24! -126,16 -100,4 -82,14!",
)


def _leg(joints: str, top: complex, girth: float) -> str:
    upper, knee, fetlock, hoof = points(joints)
    thigh = strand((top, girth), (upper, girth * 0.62), (upper * 0.3 + knee * 0.7, 12.5), (knee, 11.5))
    cannon = strand(
        (knee, 12.5), (knee * 0.72 + fetlock * 0.28, 7.6), (knee * 0.2 + fetlock * 0.8, 7.2), (fetlock, 10)
    )
    return f"{thigh}|{cannon}|{strand((fetlock, 9), (hoof, 8))}"


def _hoof(pen: Pen, joints: str) -> None:
    fetlock, hoof = points(joints)[2:]
    with pen.at(hoof.real, hoof.imag, turn=heading(fetlock, hoof) - 65):
        pen.shape("M-5,-1 4,-3 9,7H-6Z", "#34241e")


def horse(pen: Pen, gait: Gait, coat: str, mane: str = "#2e1c18") -> None:
    """A saddled horse."""
    width, pen.line_width = pen.line_width, 1.2
    far, near = (
        f"{_leg(fore, 54 + 34j, 34)}|{_leg(hind, -60 + 24j, 54)}"
        for fore, hind in zip(gait.fore, gait.hind, strict=True)
    )
    pen.mass(gait.tail, mane, 3)
    pen.mass(far, mix(coat, SHADE, 0.35), 2)
    pen.mass(f"{_TRUNK}|{gait.neck}|{near}", coat, 4.5)
    for joints in (*gait.fore, *gait.hind):
        _hoof(pen, joints)
    pen.brush("50,-2 42,26 42,58|-36,10 -34,34 -44,60|70,14 66,36 56,48|-70,20 -72,38 -66,52", INK, 2.2, 0.45)
    pen.brush("-74,10 -58,1 -40,3|58,4 62,16 60,30", WHITE, 4, 0.25)
    with pen.at(gait.poll.real, gait.poll.imag, turn=gait.nod):
        pen.mass("4,-3! -3,-11 -12,-14! -9,-5 -3,3!", mix(coat, SHADE, 0.2), 1.5)
        pen.mass(_HEAD, coat, 3)
        pen.fill("14,-6! 30,-5 58,0! 56,4 30,0", WHITE)
        pen.fill("16,4! 20,2 25,4.6! 20,6.6|55,5 59,4.5 61,8 57,8", INK)
        pen.fill(oval(20, 3.4, 0.8), WHITE)
        pen.brush("64,13 57,13 50,12|10,12 24,15 30,24", INK, 1.6)
        pen.line("M46,-2 45,18M3,-5 6,8 49,13M6,8 7,27", WALNUT, 2.2)
        pen.fill(oval(49, 13, 2.6) + oval(6, 8, 2.4), GOLD)
    pen.mass(gait.mane, mane, 2)
    with pen.at(gait.poll.real, gait.poll.imag, turn=gait.nod):
        pen.mass("0,6! -9,2 -14,-6! -4,-4 3,1!", coat, 1.5)
        pen.fill("-4,-4! 8,-11 22,-7! 12,-4! 14,0!", mane)
    pen.mass("-32,-3! 0,-1 32,-10! 32,36! -30,36!", RED, 2)
    pen.line("M-27,30H29", BONE, 3, dash="3 5")
    pen.line("M16,30 18,67", WALNUT, 5)
    pen.mass("-26,-14! -12,-4 8,-4 19,-13! 18,-20! 28,-20! 26,-8 24,22 2,26 -8,12 -24,8", LEATHER, 2)
    pen.mass(oval(-37, -10, 10, 9), "#cdb890", 2)
    bit = gait.poll + polar(1, gait.nod) * (49 + 13j)
    pen.line(f"M{bit.real},{bit.imag}Q80,12 28,-22", WALNUT, 1.6)
    pen.line_width = width
