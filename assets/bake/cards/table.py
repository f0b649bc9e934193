"""The cards that run the game, under red skies, and the back of every card."""

from assets.bake import guns, props, scenery
from assets.bake.cards.stage import SUNSET, clouds, desert, sky, street, sunburst
from assets.bake.icons import ICONS
from assets.bake.pen import Pen, box, oval, polar, xy
from assets.bake.people import hat
from assets.bake.props import RED, WHITE
from assets.bake.standoff import gunslinger
from assets.bake.svg import BLOOD, BONE, GOLD, INK, WOOD, mix


def character(pen: Pen) -> None:
    sky(pen, SUNSET)
    scenery.sun(pen, 180, 140, 92, SUNSET.light)
    street(pen, SUNSET, 226, (-34, 84, 130), (52, 44, 62), (268, 44, 66), (314, 80, 120))
    pen.fill("M140,262H220L250,280H110Z", INK, 0.5)
    with pen.at(180, 268, 0.62):
        gunslinger(pen, SUNSET.light)


def initiative(pen: Pen) -> None:
    sunburst(pen, SUNSET, 180, 156)
    for colour, width in ((INK, 9), (GOLD, 5)):
        pen.line("190,22 250,20 306,70 316,170 370,230", colour, width, dash="5 8")
    pen.line_width = 2.6
    with pen.filtered("shadow"), pen.at(176, 160, 1, -8):
        pen.line(oval(0, -128, 24, 18), INK, 10)
        pen.line(oval(0, -128, 24, 18), GOLD, 6)
        pen.solid(box(-9, -116, 18, 20) + box(-15, -130, 30, 17, 5), guns.BRASS, 3)
        pen.solid(oval(0, 0, 104), guns.BRASS, 7)
        pen.shape(oval(0, 0, 88), pen.radial(WHITE, WHITE, "#e4cc98"))
        pen.line("".join(f"M{xy(polar(78, a))} {xy(polar(84, a))}" for a in range(0, 360, 6)), INK, 1.2)
        for hour, numeral in enumerate(
            ("XII", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI")
        ):
            with pen.at(0, 0, turn=hour * 30):
                pen.text(numeral, 0, -60, 14 if hour else 19, INK if hour else RED)
        for turn, length in ((-2, 46), (-32, 70)):
            with pen.at(0, 0, turn=turn):
                pen.fill(f"M-3,14V{22 - length}l-5,-4L0,{-length}l8,18 -5,4V14Z")
        pen.solid(oval(0, 0, 7), GOLD, 2)
        pen.line(oval(0, 32, 15) + "M0,32 8,23", INK, 1.3)


def discard_pile(pen: Pen) -> None:
    sky(pen, SUNSET)
    scenery.sun(pen, 130, 170, 70, SUNSET.light)
    clouds(pen, SUNSET, (280, 120, 150))
    desert(pen, SUNSET, 222, (320, 50, 50))
    for x, y, size in ((250, 44, 18), (298, 66, 12), (44, 50, 11)):
        scenery.bird(pen, x, y, size, SUNSET.land, x / 20 - 10)
    pen.fill("10,280! 70,228 140,208 220,228 300,280!", SUNSET.land)
    with pen.at(134, 222, 1, -6):
        pen.solid(box(-11, -160, 22, 164), mix(WOOD, INK, 0.35))
        pen.solid("M-58,-126H56L50,-116 58,-104H-58L-53,-114Z", mix(WOOD, INK, 0.25))
        pen.fill(oval(-4, -118, 2) + oval(4, -111, 2))
        pen.line_width = 1
        with pen.at(2, -146, 1.7, 16):
            hat(pen, "kid")
    pen.line_width = 2
    for x, y, turn, pip in (
        (96, 248, -70, ""),
        (170, 250, 64, ""),
        (222, 226, 24, "spade"),
        (292, 178, 52, ""),
    ):
        with pen.at(x, y, 0.72, turn):
            props.playing_card(pen, ICONS[pip].fill if pip else "")


def back(pen: Pen) -> None:
    """The card back, on a 320 by 448 page."""
    field = box(14, 14, 292, 420, 12)
    pen.fill(box(0, 0, 320, 448, 22), BONE)
    pen.line(box(1, 1, 318, 446, 21), INK, 2)
    pen.shape(field, pen.radial("#a03424", BLOOD, "#4c1410", radius=0.75))
    with pen.inside(box(28, 28, 264, 392)):
        pen.line("".join(f"M{x},0l336,448M{x},448l336,-448" for x in range(-344, 320, 24)), GOLD, 1, 0.25)
    pen.line(box(22, 22, 276, 404, 7), GOLD, 3)
    pen.line(box(29, 29, 262, 390, 3), GOLD, 1)
    for turn in (0, 180):
        with pen.at(160, 224, turn=turn):
            for flip in (False, True):
                with pen.at(0, 0, flip=flip):
                    pen.line(
                        "M120,-150c0,-44 -54,-44 -50,-18c4,16 26,10 20,-3M72,-176C50,-190 30,-170 "
                        "8,-182M120,-150c0,20 -14,26 -4,50",
                        GOLD,
                        2.6,
                    )
                    with pen.at(-22, -108, 0.45, -38):
                        pen.line_width = 3.5
                        guns.revolver(pen, steel=guns.NICKEL, grip=BONE)
    pen.line_width = 2.4
    with pen.at(160, 224):
        pen.solid(oval(0, 0, 76), guns.BRASS, 3)
        pen.shape(oval(0, 0, 68), "#1f5c5a")
        pen.line(oval(0, 0, 62), GOLD, 2.6, dash="0.1 7.08")
        with pen.at(0, 0, 0.57):
            props.badge(pen)


PICTURES = (character, initiative, discard_pile)
