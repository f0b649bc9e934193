"""A gunslinger in a poncho, squared up to the viewer: 400 tall, with the origin between the boots."""

from assets.bake import guns
from assets.bake.pen import Pen, limb, oval
from assets.bake.props import RED
from assets.bake.svg import BONE, GOLD, INK, LEATHER, OCHRE, TURQUOISE

_FELT = "#54342a"
_SKIN = "#c08458"


def _legs(pen: Pen) -> None:
    for x, flip in ((-52, True), (44, False)):
        with pen.at(x, 0, flip=flip):
            pen.mass(
                "-12,-56! 12,-56! 11,-28 20,-15 30,-6 29,0! 6,0! 0,-5! -1,0! -12,0! -13,-22", "#4a2c1c", 3
            )
            pen.line("M-12,-22 13,-24", GOLD, 2.5)
    left = (
        "-33,-214! -40,-176 -50,-128 -55,-108 -62,-80 -69,-38! -54,-42 -37,-34! -33,-76 -27,-104 -20,-126 "
        "0,-172! 10,-214!"
    )
    right = (
        "-6,-214! -2,-174! 13,-128 18,-106 22,-76 29,-34! 44,-42 61,-38! 54,-80 47,-110 44,-134 38,-180 "
        "31,-216!"
    )
    pen.mass(f"{left}|{right}", "#44486a", 6)
    creases = (
        "-50,-118 -38,-110 -27,-112|-52,-106 -42,-100 -32,-100|18,-114 30,-108 44,-114|"
        "-64,-56 -52,-58 -38,-50"
    )
    pen.brush(
        f"{creases}|28,-52 42,-58 56,-54|-2,-176 -14,-174 -28,-184|0,-172 12,-166 26,-172", INK, 2.4, 0.7
    )


def _gun_side(pen: Pen) -> None:
    """The shirt, the belt, and the arm that is free to draw."""
    pen.mass("-44,-312! 30,-312! 30,-208! -31,-208! -33,-250", "#c8b48c", 4)
    pen.mass("-46,-314! -20,-322! -12,-262 -14,-214! -33,-220! -35,-262", "#3c2a26", 3)
    pen.mass("M-38,-198 34,-216V-203L-40,-184Z", LEATHER, 2)
    pen.line("M-32,-193 30,-209", GOLD, 4.4, dash="0.1 7")
    with pen.at(-44, -192, 0.28, 96):
        pen.line_width = 5
        guns.revolver(pen, steel=guns.NICKEL, grip=BONE)
    pen.line_width = 1.4
    pen.mass("-56,-190! -35,-194! -40,-160 -43,-130 -51,-128 -54,-160", LEATHER, 3)
    fingers = (
        "-88,-214,6 -92,-202,5 -88,-192,4",
        "-84,-212,6 -85,-199,5 -80,-190,4",
        "-79,-214,6 -77,-203,5 -72,-197,4",
        "-77,-224,7 -68,-218,5 -64,-212,4",
    )
    pen.mass("|".join([oval(-82, -220, 9, 12), *map(limb, fingers)]), _SKIN, 2)
    pen.mass(
        limb("-42,-304,27 -62,-286,23 -80,-268,19") + "|" + limb("-80,-268,19 -83,-254,19 -83,-236,14"),
        "#c8b48c",
        4,
    )
    pen.brush("-70,-268 -78,-264 -88,-268|-54,-284 -60,-290 -60,-300", INK, 1.8, 0.7)
    pen.mass("M-91,-240H-74V-229H-91Z", LEATHER, 2)


def _poncho(pen: Pen) -> None:
    hem = "-50,-300 -22,-262 8,-216 36,-184! 76,-206 116,-212"
    for drop in (6, 9):
        with pen.at(drop * 0.5, drop):
            pen.line("-14,-250 8,-216 36,-184! 76,-206 114,-212", OCHRE, 3, dash="0.1 5")
    cloth = (
        "-18,-336! -40,-328 -54,-314! -50,-300 -22,-262 8,-216 36,-184! 76,-206 116,-212! 88,-248 66,-294 "
        "50,-320 18,-336!"
    )
    pen.mass(cloth, "#a8402a", 6)
    with pen.inside(cloth):
        for rise, colour, width, dash in (
            (8, BONE, 3, "none"),
            (22, TURQUOISE, 13, "none"),
            (22, BONE, 5, "0.1 11"),
            (36, OCHRE, 3, "none"),
        ):
            with pen.at(0, -rise):
                pen.line(hem, colour, width, dash=dash)
        pen.brush("30,-316 56,-260 84,-212|14,-306 30,-250 38,-190|-14,-314 0,-276 10,-226", INK, 6, 0.35)


def _head(pen: Pen) -> None:
    pen.mass("-19,-362! -23,-342 -20,-328! 20,-328! 23,-342 19,-362!", "#2c1c18", 2)
    pen.mass("-16,-366! 16,-366! 16,-344 10,-328 0,-324 -10,-328 -16,-344", _SKIN, 3)
    pen.fill("M-17,-366H17V-347Q0,-343 -17,-349Z", INK, 0.62)
    pen.brush("-13,-352 -8,-351.4 -3,-350|13,-352 8,-351.4 3,-350", BONE, 2.2)
    pen.fill(oval(-7.4, -351.2, 1.4) + oval(7.4, -351.2, 1.4))
    pen.mass(
        "-17,-343! 0,-345 17,-343! 21,-326 2,-300! -20,-326|"
        "16,-338! 32,-344 48,-338! 34,-335! 44,-326! 28,-328",
        RED,
        2.5,
    )
    pen.brush("-15,-335 0,-328 15,-336|-13,-323 1,-314 14,-324", INK, 1.6, 0.6)
    with pen.at(0, -362, turn=-5):
        pen.mass("-20,0! -17,-24 -9,-31 0,-27 9,-31 17,-24 20,0!", _FELT, 3)
        pen.line("-18,-8 0,-6 18,-8", OCHRE, 4)
        pen.mass("-52,-9! -34,-3 0,-3 34,-3 52,-9! 40,4 0,7 -40,4", _FELT, 2)


def gunslinger(pen: Pen, light: str, dusk: float = 0.2) -> None:
    width, pen.line_width = pen.line_width, 1.4
    with pen.backlit(light, -1.6, 1.2, dusk=dusk):
        _legs(pen)
        _gun_side(pen)
        _poncho(pen)
        _head(pen)
    pen.line_width = width
