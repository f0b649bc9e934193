"""A gunslinger in a duster, squared up to the viewer: 400 tall, with the origin between the boots."""

from assets.bake.pen import Pen, box, limb, oval, star
from assets.bake.props import RED
from assets.bake.svg import GOLD, INK, LEATHER

_COAT = "#5a3626"


def _side(pen: Pen, flare: float) -> None:
    """One leg, holster, coat skirt and arm."""
    pen.mass("34,-62! 60,-64! 59,-26 74,-10 80,0! 54,0! 50,-5! 40,0! 38,-26", "#3a2218", 3)
    pen.mass("-4,-204! 34,-208! 46,-160 54,-110 63,-52! 48,-46 33,-50! 24,-106 -4,-166!", "#3c3444", 5)
    pen.brush("26,-112 38,-104 50,-108|32,-70 44,-62 58,-66|6,-170 22,-172 36,-182", INK, 2.4, 0.7)
    pen.mass(
        f"14,-322! 50,-310 48,-250 52,-210 {70 + flare * 0.4},-150 {92 + flare},{-84 - flare * 0.5}! {74 + flare * 0.5},-84! 62,-70! 50,-130 34,-200 24,-260",
        _COAT,
        5,
    )
    pen.brush(f"46,-200 60,-150 {72 + flare * 0.5},-90", INK, 3, 0.6)
    pen.mass("30,-200! 48,-204! 53,-150 46,-142 40,-152", LEATHER, 3)
    pen.mass("34,-202! 38,-216 52,-226! 58,-216! 48,-212 46,-202!", "#e8d8b0", 2)
    pen.mass(
        "66,-208! 82,-208! 86,-192 83,-176! 79,-188! 76,-172! 72,-187! 67,-176! 66,-192! 58,-190!",
        "#b07850",
        2,
    )
    pen.mass(limb("46,-296,30 64,-268,26 78,-246,23 75,-214,19"), _COAT, 4)
    pen.brush("66,-252 74,-246 86,-248", INK, 2, 0.7)
    pen.mass("12,-334! 26,-330! 30,-316 58,-308 70,-280! 46,-272 24,-280! 20,-300", _COAT, 4)


def gunslinger(pen: Pen, light: str) -> None:
    width, pen.line_width = pen.line_width, 1.4
    with pen.backlit(light, -2.2, 1.4, dusk=0.22):
        pen.fill("M-40,-210H40L60,-100H-60Z", "#2c1814")
        pen.mass(box(-32, -320, 64, 120), "#2c4c50", 3)
        pen.line("M0,-286V-216", GOLD, 3.4, dash="0.1 14")
        for flip, flare in ((True, 34), (False, 4)):
            with pen.at(0, 0, flip=flip):
                _side(pen, flare)
        pen.mass("M-32,-214 34,-206V-193L-32,-201Z", LEATHER, 2)
        pen.line("M-27,-207 30,-200", GOLD, 4, dash="0.1 7")
        pen.solid(box(-9, -212, 18, 16, 3), GOLD, 2)
        pen.fill(star(-40, -290, 10, 5, 6), GOLD)
        pen.mass(oval(0, -346, 18, 24), "#a86c48", 3)
        pen.fill("M-19,-362H19V-342Q0,-346 -19,-342Z", INK, 0.7)
        pen.brush("-14,-348 -9,-347 -3,-346|14,-348 9,-347 3,-346", light, 2.6)
        pen.mass("-19,-341! 0,-340 19,-341! 22,-318 0,-288! -22,-318", RED, 3)
        pen.brush("-16,-330 0,-320 16,-330|-14,-316 0,-304 14,-316", INK, 1.8, 0.6)
        pen.mass("-23,-364! -19,-392 -10,-399 0,-394 10,-399 19,-392 23,-364!", "#4a2e22", 3)
        pen.fill(box(-22, -374, 44, 7), "#b08040")
        pen.mass("-58,-378! -36,-367 0,-368 36,-367 58,-378! 44,-358 0,-352 -44,-358", "#4a2e22", 2)
    pen.line_width = width
