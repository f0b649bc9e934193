"""Guns from the side, muzzle to the right, with the origin at the action."""

from assets.bake.pen import Pen, box, oval
from assets.bake.svg import BONE, GOLD, INK, mix

BLUED = "#3f4b5c"
NICKEL = "#aab4b8"
BRASS = "#d9a238"
STOCK = "#8f4a22"


def metal(pen: Pen, outline: str, colour: str) -> None:
    """A polished round part, with a band of light along its top."""
    tones = [mix(colour, "#ffffff", 0.15), mix(colour, "#ffffff", 0.65), colour, mix(colour, INK, 0.55)]
    pen.shape(outline, pen.gradient(*tones, mix(colour, INK, 0.2)))


def _screws(pen: Pen, radius: float, *centres: complex) -> None:
    for centre in centres:
        with pen.at(centre.real, centre.imag, radius / 3):
            pen.fill(oval(0, 0, 3.8))
            pen.fill(oval(0, 0, 2.6), NICKEL)
            pen.line("M-2,2 2,-2", width=1)


def _loop(pen: Pen, course: str, colour: str, width: float = 3) -> None:
    pen.line(course, INK, width + pen.line_width * 1.6)
    pen.line(course, colour, width)


def revolver(
    pen: Pen, barrel: float = 150, steel: str = BLUED, grip: str = STOCK, cocked: bool = False
) -> None:
    """A single-action Colt. The muzzle is at (40 + barrel, -11) and the grip at (-70, 50)."""
    with pen.at(-32, 4, turn=-32 if cocked else 0):
        pen.solid("4,-26! -8,-29 -16,-34 -25,-43! -29,-38 -22,-26 -22,-14 -17,2! 4,4!", steel, 2)
    pen.shape("-22,28! -22,42 -12,52! -15,41 -13,28!", steel)
    _loop(pen, "-33,30 -32,49 -14,59 5,50 8,30", BRASS if steel == BLUED else steel, 4)
    pen.solid("-44,-4! -66,6 -86,28 -98,62 -106,94! -80,100 -53,99! -54,68 -47,44 -34,32!", steel, 2)
    pen.solid("-62,9! -82,29 -94,62 -101,91! -80,96 -57,95! -58,68 -52,46 -44,32! -58,26!", grip, 6)
    pen.brush("-70,26 -83,52 -89,84|-64,40 -72,64 -73,88", INK, 1.6, 0.3)
    _screws(pen, 3.4, -74 + 58j)
    pen.shape(f"M{22 + barrel},-18q6,-14 13,-8v8Z", steel)
    metal(pen, box(38, -5, 92, 12, 4), steel)
    pen.fill(box(66, -0.5, 54, 3, 1.5))
    metal(pen, box(36, -19, barrel + 4, 16, 2), steel)
    frame = "M-28,-27H36Q43,-27 43,-19V12Q42,28 26,32H-44L-58,26 -62,7Q-46,0 -42,-12Q-38,-24 -28,-27Z"
    pen.solid(frame, mix(steel, "#a08a70", 0.4), 3)
    pen.solid("M-21,-19C-46,-17 -46,17 -21,19Z", steel, 4)
    metal(pen, box(-20, -21, 45, 42, 4), steel)
    for y, height in ((-17, 6), (-5, 10), (11, 6)):
        pen.fill(f"M25,{y}H2q-6,{height / 2} 0,{height}H25Z", mix(steel, INK, 0.6))
        pen.line(f"M3,{y + height + 0.6}H23", BONE, 1, 0.6)
        pen.fill(box(-15, y + height / 2 - 1.5, 6, 3, 1))
    _screws(pen, 2.3, -42 + 20j, -26 + 26j, -12 + 27j, 34 + 12j)


def peacemaker(pen: Pen) -> None:
    revolver(pen, 104)


def frontier(pen: Pen) -> None:
    revolver(pen, 178, NICKEL, BONE, cocked=True)


def _stock(pen: Pen, wood: str, plate: str, pistol_grip: bool = False) -> None:
    belly = "-66,22 -56,32! -46,29! -38,18 -22,14!" if pistol_grip else "-60,21 -22,14!"
    pen.solid(f"-22,-8! -44,-3 -62,3! -70,0! -152,8! -149,28 -153,52! -100,34 {belly}", wood, 5)
    pen.brush("-142,18 -110,13 -76,10|-144,30 -112,23 -84,19|-142,41 -120,33 -102,29", INK, 1.5, 0.35)
    pen.shape("-142,7! -156,7! -153,28 -157,54! -150,52! -147,28 -149,12!", plate)


def _trigger(pen: Pen, x: float = 0) -> None:
    with pen.at(x, 0):
        pen.line("-14,13 -14,20 -10,25", width=3)
        _loop(pen, "-23,14 -21,26 -10,30 1,25 3,14", BLUED, 2)


def _side_hammer(pen: Pen, x: float, y: float, steel: str) -> None:
    with pen.at(x, y):
        pen.solid("-4,4 -9,-6 -7,-15! -15,-27! -10,-28 -2,-20! 10,-18! 9,-11! 0,-12 0,-6 5,1 2,6", steel, 1.5)
        _screws(pen, 2, 0j)


def winchester(pen: Pen) -> None:
    """A brass-framed lever action with a magazine tube under the barrel."""
    _stock(pen, STOCK, BRASS)
    _loop(pen, "-22,18 -40,22 -58,27 -58,38 -40,38 -22,27", BLUED, 2.5)
    _trigger(pen)
    pen.shape("-16,-9! -22,-16 -30,-22! -29,-14 -28,-5!", BLUED)
    pen.shape("M208,-11l3,-7h4v7ZM62,-11l16,-6v6Z", BLUED)
    metal(pen, box(36, -3, 180, 7, 2), BLUED)
    metal(pen, box(36, -12, 186, 9, 1), BLUED)
    pen.solid("M36,-4H122V7Q80,13 36,13Z", STOCK, 3)
    for x in (112, 198):
        metal(pen, box(x, -13, 6, 22 if x < 150 else 18, 1), BRASS)
    pen.solid("M-30,-5Q-20,-8 -14,-14H40V15H-28Z", BRASS, 3)
    pen.line("M-12,-7H22V10H-12Q-20,2 -12,-7", width=1)
    pen.fill(box(2, 1, 17, 6, 3), BLUED)
    _screws(pen, 1.8, -8 + 0j, 31 - 6j, -23 + 7j)


def sharps_carbine(pen: Pen) -> None:
    """A short falling-block carbine with a saddle ring and a patch box."""
    _stock(pen, "#b06c30", BLUED)
    pen.solid("M-146,21 -112,16Q-98,20 -110,28L-146,37Z", BRASS, 2)
    _trigger(pen, 2)
    pen.shape("M146,-12q5,-11 10,0ZM38,-12v-6h18v6Z", BLUED)
    metal(pen, box(20, -13, 142, 11, 1), BLUED)
    pen.solid("M20,-5H98Q106,-4 102,6L20,13Z", "#b06c30", 3)
    metal(pen, box(82, -14, 7, 23, 2), BRASS)
    pen.solid("M-26,-7 -6,-10V-16H24V12Q20,20 10,16H-26Z", "#7f8790", 3)
    pen.shape("M4,-16V8H-34Q-48,4 -34,-1H-8V-16Z", "#9aa0a2")
    _side_hammer(pen, -17, 1, BLUED)
    _loop(pen, oval(-38, 17, 8), NICKEL, 1.6)
    _screws(pen, 2, 14 + 9j)


def buffalo_rifle(pen: Pen) -> None:
    """A long, heavy octagonal barrel under a brass telescope."""
    _stock(pen, "#63301c", NICKEL, pistol_grip=True)
    pen.line("M-6,13q-2,6 2,10", width=2.5)
    _trigger(pen)
    pen.shape("M6,-24h7v14h-7ZM128,-24h7v14h-7ZM252,-13v-7h6v7Z", BLUED)
    metal(pen, box(-34, -29, 190, 8, 1), BRASS)
    metal(pen, box(-44, -31, 18, 12, 2) + box(150, -31, 20, 12, 2), BRASS)
    metal(pen, box(18, -14, 246, 13), BLUED)
    pen.line("M20,-10H262M20,-5H262", width=0.8)
    pen.solid("M20,-4H112V8L20,14Z", "#63301c", 3)
    pen.solid("M112,-4H126Q128,9 112,9Z", NICKEL, 2)
    pen.solid("M-26,-7 -6,-10V-16H24V14H-26Z", NICKEL, 3)
    pen.line("M2,2c0,-10 14,-8 12,0c-2,5 -8,3 -6,-1", width=0.9)
    _side_hammer(pen, -16, 5, BLUED)


def _double_barrel(pen: Pen, length: float, wood: str, steel: str) -> None:
    _stock(pen, wood, INK, pistol_grip=length > 150)
    pen.line("M-6,13q-2,6 2,10", width=2.5)
    _trigger(pen)
    _side_hammer(pen, -8, -3, BLUED)
    pen.shape(oval(length - 7, -20, 2.5), GOLD)
    for top, end in ((-19, length - 3), (-11, length)):
        metal(pen, box(4, top, end - 4, 12, 1), BLUED)
        pen.shape(oval(end, top + 6, 3.4, 6), NICKEL)
        pen.fill(oval(end + 0.3, top + 6, 1.8, 4))
    pen.solid("M30,0H92Q92,8 80,10L30,14Z", wood, 3)
    pen.solid("M-28,-7 -6,-11Q0,-20 7,-19V0H34Q38,13 26,15H-28Q-42,6 -28,-7Z", steel, 3)
    pen.line("M-4,8c2,-8 12,-6 10,0M10,8c2,-8 12,-6 10,0", width=0.9)
    _side_hammer(pen, -18, 3, BLUED)
    _screws(pen, 2.2, 28 + 7j)


def shotgun(pen: Pen) -> None:
    _double_barrel(pen, 232, "#9c5426", NICKEL)


def coach_gun(pen: Pen) -> None:
    _double_barrel(pen, 118, "#6e3420", "#8a8478")
    pen.solid("M-134,4 -82,-1V29L-134,47Z", "#c08a48", 3)
    for x in (-128, -113, -98):
        pen.solid(box(x, 8, 11, 25, 2), "#b8352a", 2)
        pen.shape(box(x, 3, 11, 7, 1), GOLD)
    pen.shape("M-133,18 -83,15V22L-133,26Z", "#7a4a28")
