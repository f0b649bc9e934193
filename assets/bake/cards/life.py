"""Life cards: emblems of body and mind, under green skies."""

from assets.bake import props, scenery
from assets.bake.cards.stage import PINE, SAGE, WIDTH, cast_shadow, clouds, desert, sky, sunburst
from assets.bake.guns import BRASS, NICKEL, STOCK, metal
from assets.bake.icons import ICONS
from assets.bake.pen import Pen, box, limb, oval, polar, star, xy
from assets.bake.people import Pose, person
from assets.bake.props import RED, WHITE, puff
from assets.bake.svg import BONE, GOLD, INK, IRON, LEATHER, WALNUT

SKIN = "#e4a878"


def brawn(pen: Pen) -> None:
    sunburst(pen, SAGE, 180, 130)
    arm = (
        "20,170! 70,160! 108,130 152,126 190,156 204,172! 214,136 216,100! 198,92 176,84 168,62 178,38 "
        "206,24 240,30 258,56 262,92 286,140 296,196 284,236 246,252 170,258 90,250 20,260!"
    )
    pen.line_width = 3
    pen.solid(arm, SKIN, 13)
    pen.brush(
        "204,170 196,190 170,204|84,196 130,212 176,204|232,110 240,150 230,186|262,130 272,166 266,200|"
        "110,234 160,240 214,230",
        INK,
        4,
        0.6,
    )
    pen.brush("104,150 130,138 160,144", WHITE, 8, 0.5)
    for finger in (
        "228,32,20 226,58,18",
        "209,30,21 208,60,19",
        "190,36,21 191,64,19",
        "173,48,19 176,70,17",
    ):
        pen.solid(limb(finger), SKIN, 4)
    pen.solid("250,62! 232,64 208,66 194,74 200,85 224,88 244,96!", SKIN, 4)
    pen.fill("243,64 256,60 255,92 240,91", SKIN)
    pen.solid("M213,104 264,96 274,120 211,128Z", LEATHER)
    pen.line("M222,115 262,109", GOLD, 6, dash="0.1 13")
    with pen.at(118, 158, 0.42, -8):
        pen.fill(ICONS["horseshoe"].fill, "#2c4c58", 0.8)
    sleeve = "-10,140! 30,136 66,144! 78,200 70,268! -10,280!"
    pen.solid(sleeve, "#b8402c", 8)
    with pen.inside(sleeve):
        pen.line("M8,130v160M36,130v160M-10,170h90M-10,204h90M-10,238h90", INK, 10, 0.25)
    pen.solid(limb("66,150,24 76,204,28 68,262,24"), "#cc5a40", 5)


def speed(pen: Pen) -> None:
    sky(pen, SAGE)
    scenery.sun(pen, 210, 130, 84, SAGE.light)
    desert(pen, SAGE, 236, (330, 50, 56))
    pen.brush("0,96 50,94 120,98|0,126 30,125 76,127|30,68 90,66 150,70", WHITE, 6, 0.7)
    puff(pen, 26, 240, 26, BONE)
    puff(pen, 62, 250, 14, BONE, 2)
    cast_shadow(pen, 190, 254, 100)
    fur, dark = "#b8864e", "#7c5634"
    pen.line_width = 1.6
    far_legs = (
        "240,160,22 262,186,11",
        "262,186,11 290,196,8 302,202,10",
        "130,156,40 112,192,14",
        "112,192,14 80,204,10 60,222,12",
    )
    pen.mass("|".join(map(limb, far_legs)), dark, 3)
    pen.mass("272,98! 256,58 222,22! 226,60 256,104!", dark, 3)
    pen.mass("96,128 78,116 68,128 78,144 96,144", WHITE, 3)
    body = (
        "88,146 108,116 156,106 210,118 246,112 268,94 296,96 322,116 328,128 314,138 282,142 258,168 "
        "220,180 176,168 140,176 104,172"
    )
    pen.mass(
        "|".join(
            (
                body,
                limb("126,144,58 104,172,30 76,176,14"),
                limb("76,176,14 44,188,12 20,202,13"),
                limb("240,152,32 274,170,14 324,166,10"),
            )
        ),
        fur,
        7,
    )
    pen.mass("278,104! 240,66 186,44! 212,82 264,114!", fur, 3)
    pen.fill("262,101! 236,76 204,58! 224,83", "#e8a898")
    pen.fill("186,44! 204,49! 196,61!|222,22! 234,32! 224,40!")
    pen.brush("132,122 156,140 148,170|232,130 224,148 232,168", INK, 2.6, 0.6)
    pen.brush("166,163 198,170 228,172", BONE, 7)
    pen.brush("310,131 318,132 325,128", INK, 1.6)
    pen.shape(oval(296, 112, 5.5), GOLD)
    pen.fill(oval(297, 112, 3.2) + oval(326, 124, 3.4))
    pen.brush("288,106 297,105 305,110", INK, 2.4)


def manual_dexterity(pen: Pen) -> None:
    sunburst(pen, PINE, 180, 130)
    pen.line_width = 2.6
    pen.solid("150,200 140,168 170,150 232,156 244,196 230,240 180,250", SKIN, 6)
    pen.line_width = 1.5
    for turn, pip, colour in (
        (-42, "diamond", RED),
        (-16, "spade", INK),
        (10, "heart", RED),
        (36, "spade", INK),
    ):
        with pen.at(178, 206, 1.42, turn), pen.at(0, -74):
            props.playing_card(pen, ICONS[pip].fill, colour)
    pen.line_width = 2.6
    for finger in ("236,186,22 212,190,21", "238,208,21 210,210,20", "232,228,19 208,228,18"):
        pen.solid(limb(finger), SKIN, 4)
    pen.solid(
        "150,270! 136,232 140,198 158,168 176,146 192,146 195,164 182,192 190,214 212,236 210,270!", SKIN, 8
    )
    pen.shape("177,152 187,151 189,162 180,170 172,164", "#f6d8bc")
    pen.brush("160,186 168,190 178,190|186,214 178,232 180,250", INK, 2.4, 0.6)
    pen.solid("M140,254 218,250 222,290H138Z", WHITE)
    pen.solid(oval(204, 268, 6), GOLD, 2)


def problem_solving(pen: Pen) -> None:
    sunburst(pen, SAGE)
    scenery.ground(pen, WIDTH, 238, 280, SAGE.haze(0.5), SAGE.land)
    pen.line_width = 2.6
    cast_shadow(pen, 190, 260, 140)
    pen.solid(box(176, 236, 28, 22, 4) + box(262, 236, 28, 22, 4), IRON)
    pen.solid(box(118, 36, 186, 206, 12), "#3a4450", 7)
    pen.shape(box(136, 54, 150, 170, 4), pen.radial("#fff0a0", "#c88428", WALNUT, radius=0.7))
    for x, y in ((186, 204), (234, 204), (210, 184), (258, 184), (234, 164)):
        pen.solid(f"M{x - 24},{y + 19}l6,-20h36l6,20Z", GOLD, 4)
    pen.solid(box(136, 124, 150, 7), IRON, 2)
    pen.solid("222,122! 216,102 232,84! 226,70! 254,70! 248,84! 266,102 260,122!", BONE)
    pen.text("$", 241, 116, 26, LEATHER)
    pen.solid("M178,40 192,46V248L178,256Z", NICKEL, 2)
    pen.solid("M52,52 178,36V258L52,234Z", "#465462", 7)
    pen.line("M64,64 166,51V242L64,224Z", GOLD, 2)
    with pen.at(116, 130):
        pen.solid(oval(0, 0, 40, 43), BRASS)
        pen.line("".join(f"M{xy(polar(28, a))} {xy(polar(36, a))}" for a in range(0, 360, 20)), INK, 2)
        pen.solid(oval(0, 0, 20, 22), NICKEL)
        pen.shape("M-7,-58H7L0,-44Z", RED)
    pen.solid(limb("96,198,12 140,206,9"), BRASS, 2)
    pen.fill(star(262, 158, 20, 3, 4) + star(204, 174, 12, 2, 4), WHITE)


def will_power(pen: Pen) -> None:
    sky(pen, PINE)
    pen.glow(190, 150, 200, PINE.light, 0.8)
    pen.fill("M52,-4 28,62 44,60 18,132 70,44 52,46 76,-4Z", PINE.light)
    desert(pen, PINE, 238)
    pen.line("".join(f"M{x * 37 % 400},{x * 53 % 240}l-12,22" for x in range(44)), PINE.light, 1.2, 0.35)
    cast_shadow(pen, 176, 260, 140)
    pen.line_width = 1.6
    pen.mass(
        limb("98,180,34 100,218,17 108,250,14") + "|" + limb("222,190,36 232,224,20 234,250,15"), "#34221a", 3
    )
    pen.mass(limb("52,124,7 36,150,5 34,180,11"), "#34221a", 2)
    pen.mass(
        "48,140 62,110 110,96 190,80 200,196 140,200 100,186 60,180|"
        + limb("76,160,56 62,208,20 56,222,15 60,252,14"),
        "#6c452a",
        8,
    )
    cape = (
        "130,90! 160,60 198,48 240,66 272,96 270,180 222,208! 212,232! 206,256! 188,256! 186,230! 174,222! "
        "176,206! 158,200! 162,184! 146,174! 152,158! 138,146! 146,130! 132,116! 140,104!"
    )
    pen.mass(cape, "#94602e", 9)
    for x, y in (
        (170, 84),
        (198, 72),
        (224, 90),
        (184, 112),
        (166, 136),
        (208, 124),
        (190, 156),
        (180, 184),
        (208, 186),
    ):
        pen.brush(
            f"{x},{y} {x - 6},{y + 9} {x - 4},{y + 20}|{x + 8},{y + 3} {x + 3},{y + 11} {x + 5},{y + 19}",
            WALNUT,
            2.6,
        )
    head = (
        "240,130 256,100 284,94! 294,90! 300,100! 314,104! 312,114! 322,124! 316,138 322,172 322,192 "
        "304,202! 298,220! 290,214! 280,236! 268,212! 260,216! 250,192 238,166"
    )
    pen.mass(head, "#40281c", 6)
    pen.mass("270,140! 252,128 250,104 268,82! 264,106 270,120 282,126!", BONE, 3)
    pen.fill("286,146! 294,143 302,149! 293,152", BONE)
    pen.fill(oval(295, 147.5, 2.8) + oval(315, 184, 4, 3))
    pen.fill("M188,248h18l3,10H186ZM52,248h15l3,11H51Z")
    pen.brush("324,190 338,196 352,192|322,196 334,208 348,212", WHITE, 4, 0.8)


def memory(pen: Pen) -> None:
    sunburst(pen, PINE)
    for chain in ("232,46 210,10 150,-4", "232,46 280,16 350,30 370,60"):
        pen.line(chain, INK, 8, dash="4 7")
        pen.line(chain, GOLD, 4.5, dash="4 7")
    pen.line_width = 2.6
    with pen.filtered("shadow"), pen.at(180, 152, 1, -7):
        pen.line(oval(66, -98, 10), GOLD, 6)
        pen.solid(box(-18, -16, 24, 32, 4), BRASS, 3)
        pen.solid(oval(-78, 0, 66, 86), BRASS, 6)
        pen.shape(oval(-78, 0, 52, 72), "#5c2030")
        pen.brush("-92,54 -76,20 -76,-10", "#7ca858", 5)
        pen.solid("-80,30! -100,22 -110,6! -88,10", "#7ca858", 2)
        pen.solid("-76,0 -98,-14 -100,-38 -78,-48 -56,-38 -54,-14", "#e05a50", 5)
        pen.brush("-78,-28 -70,-32 -78,-39 -88,-28 -76,-18 -62,-30|-98,-26 -86,-10 -64,-8", INK, 2.4)
        pen.solid(oval(68, 0, 72, 92), BRASS, 6)
        pen.line(oval(68, 0, 64, 84), WHITE, 3, dash="0.1 8")
        pen.shape(oval(68, 0, 56, 76), pen.radial(WHITE, "#dcc08c"))
        with pen.inside(oval(68, 0, 55, 75)), pen.at(68, -6, 1.05, flip=True):
            pen.fill(
                "-4,-44 18,-38 26,-20 25,-12! 34,2! 26,6! 28,12! 25,15! 26,19 22,28 8,30! 8,44 30,66 "
                "34,90! -50,90! -38,58 -16,42 -14,20 -28,4 -28,-26",
                WALNUT,
            )
            pen.fill(oval(-32, -22, 17), WALNUT)
            pen.brush("16,-32 -4,-26 -20,-8|2,-38 -12,-32 -22,-22", BONE, 1.8)
            pen.line("-15,42 -2,48 9,45", BONE, 4, dash="0.1 6")


def quick_wits(pen: Pen) -> None:
    sunburst(pen, SAGE)
    for x, flip in ((8, False), (352, True)):
        with pen.at(x, 96, 0.9, flip=flip):
            pen.shape(ICONS["bolt"].fill, GOLD)
    pen.line_width = 1.6
    fur = "#d8702c"
    with pen.at(180, 140, 1, -6):
        pen.mass("-60,60! -84,150! 84,150! 60,60!", fur, 8)
        pen.mass("-66,70! 66,70! 62,100 0,146! -62,100", "#2c6c8c", 5)
        pen.mass(
            "0,-62 34,-58! 56,-98 88,-124! 94,-74 78,-26! 88,4! 108,30! 88,34! 96,50! 52,66 20,96 0,104 "
            "-20,96 -52,66 -96,50! -88,34! -108,30! -88,4! -78,-26! -94,-74 -88,-124! -56,-98 -34,-58!",
            fur,
            7,
        )
        for flip in (False, True):
            with pen.at(0, 0, flip=flip):
                pen.fill("48,-54! 62,-84 82,-106! 84,-70 72,-36!", WALNUT)
                pen.fill("52,-52! 70,-74! 66,-58! 78,-60! 70,-36!", BONE)
                pen.fill("106,30! 88,34! 95,49! 52,65 20,95 0,103! 0,84! 16,66 26,34 56,20", "#f8ecd0")
                pen.shape("20,12! 34,-6 62,-14! 52,6", GOLD)
                pen.fill(oval(41, 0, 3.6, 8))
                pen.brush("14,24 28,-4 68,-17|18,-16 34,-28 56,-30", INK, 4.5)
                pen.brush("0,90 16,88 40,66|16,30 14,50 13,68", INK, 2.4)
        pen.solid("0,84 -13,72 -8,64 8,64 13,72", "#2e2024", 2)


def linguistics(pen: Pen) -> None:
    sky(pen, SAGE, 260)
    desert(pen, SAGE, 256, (180, 50, 50))
    pen.line_width = 2.4
    for words, x, y, tail, colour in (
        ("HOWDY", 96, 42, "M-34,24 -30,56 -6,24", WHITE),
        ("¡HOLA!", 264, 92, "M34,24 28,50 6,24", GOLD),
    ):
        with pen.at(x, y, turn=(x - 180) / 16):
            pen.mass(f"{box(-84, -28, 168, 56, 24)}|{tail}Z", colour, 3)
            pen.text(words, 0, 12, 34)
    with pen.at(72, 330, 2.2):
        person(pen, "kid", Pose(-62j, "14,-28 36,-46", "0,-30 0,-10", "0,46 0,90 9,90", "0,46 0,90 9,90", -4))
    with pen.at(280, 384, 2.2, flip=True):
        person(
            pen, "vaquera", Pose(-62j, "4,-26 26,-20", "0,-30 0,-10", "0,46 0,90 9,90", "0,46 0,90 9,90", -8)
        )


def rhythm(pen: Pen) -> None:
    sky(pen, PINE, 250)
    scenery.stars(pen, WIDTH, 150, PINE.light)
    scenery.sun(pen, 170, 150, 96, PINE.light)
    clouds(pen, PINE, (310, 196, 120))
    desert(pen, PINE, 248, (24, 50, 60))
    pen.line_width = 2.4
    with pen.filtered("shadow"), pen.at(128, 182, 1, -34):
        pen.solid(
            "-84,0 -68,-50 -26,-62 14,-40 46,-46 76,-30 84,0 76,30 46,46 14,40 -26,62 -68,50", "#d8903c", 7
        )
        pen.solid(oval(28, 0, 24), RED, 1)
        pen.line(oval(28, 0, 21), BONE, 2.4, dash="0.1 5")
        pen.fill(oval(28, 0, 17))
        pen.solid("M48,-11 190,-9V9L48,11Z", WALNUT, 2)
        pen.line("".join(f"M{x},-9v18" for x in range(60, 190, 14)), NICKEL, 1.5)
        for x in (198, 211, 224):
            metal(pen, box(x - 4, -23, 8, 46, 4), BONE)
        pen.solid("M186,-10 232,-15 238,0 232,15 186,10Z", STOCK, 3)
        pen.solid(box(-46, -24, 14, 48, 3), WALNUT, 2)
        pen.line("".join(f"M-40,{y * 1.3}L204,{y * 0.8}" for y in (-7, -2.4, 2.4, 7)), WHITE, 0.9)
    for x, y, size, turn in ((52, 88, 1.2, -14), (136, 58, 0.9, 8), (276, 186, 1.15, 10)):
        with pen.at(x, y, size, turn):
            pen.mass(f"{oval(0, 0, 9, 7)}|{oval(30, -6, 9, 7)}|M5,0V-42L39,-48V-6H35V-37L9,-32V0Z", GOLD, 1.5)


PICTURES = (
    brawn,
    speed,
    manual_dexterity,
    problem_solving,
    will_power,
    memory,
    quick_wits,
    linguistics,
    rhythm,
)
