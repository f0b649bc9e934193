"""Ability cards: gunslingers in action, under blue skies."""

from assets.bake import guns, props, scenery
from assets.bake.cards.stage import (
    DUSK,
    NIGHT,
    NOON,
    PAGE,
    WIDTH,
    cast_shadow,
    clouds,
    desert,
    sky,
    street,
    sunburst,
)
from assets.bake.horses import GALLOP, horse
from assets.bake.icons import ICONS
from assets.bake.pen import Pen, box, oval, polygon
from assets.bake.people import Pose, hat, long_gun, person, pistol
from assets.bake.props import WHITE, burst, muzzle_flash, puff, spark
from assets.bake.svg import BONE, GOLD, INK, WOOD

DUST = "#d8dcd4"


def _bottle(pen: Pen, x: float, y: float, scale: float, turn: float = 0) -> None:
    with pen.at(x, y, scale, turn):
        pen.solid("M-3,-40h6v12q7,3 7,10V0H-10V-18q0,-7 7,-10Z", "#58a058", 2)
        pen.fill(box(-9, -16, 18, 10), BONE)


def _tracer(pen: Pen, course: str) -> None:
    pen.brush(course, GOLD, 6, 0.6)
    pen.brush(course, WHITE, 3)


def ride_horse(pen: Pen) -> None:
    sky(pen, NIGHT)
    scenery.stars(pen, WIDTH, 150, NIGHT.light)
    scenery.sun(pen, 196, 122, 98, NIGHT.light)
    desert(pen, NIGHT, 240, (330, 50, 62), (16, 60, 44))
    for x, y, size in ((30, 246, 26), (70, 250, 20), (104, 256, 13)):
        puff(pen, x, y, size, NIGHT.haze(0.8), x)
    cast_shadow(pen, 184, 264, 120)
    with pen.at(176, 132, 0.92, -3):
        horse(pen, GALLOP, "#9c4c22")
        with pen.at(-2, -13, 0.98):
            person(
                pen,
                "vaquera",
                Pose(24 - 56j, "18,-22 42,-16", "50,-52 76,-68", "32,28 16,66 30,72", "26,12 10,12 11,12", 6),
            )


def throw(pen: Pen) -> None:
    sky(pen, DUSK)
    clouds(pen, DUSK, (290, 150, 170), (60, 70, 130))
    desert(pen, DUSK, 244, (300, 70, 56))
    cast_shadow(pen, 130, 268, 96)
    pen.brush("60,90 130,34 250,46", WHITE, 7, 0.55)
    with pen.at(122, 172, 1.16):
        person(
            pen,
            "miner",
            Pose(
                20 - 58j, "46,-58 72,-76", "-14,-44 -34,-22", "36,26 44,72 60,72", "-22,40 -58,62 -50,76", -8
            ),
        )
    with pen.at(280, 70, 0.52, 24):
        pen.line_width = 4
        props.dynamite(pen)


def pistol_expertise(pen: Pen) -> None:
    sky(pen, NOON, 250)
    clouds(pen, NOON, (262, 196, 170))
    desert(pen, NOON, 256, (300, 60, 42))
    with pen.at(294, 74, 0.92, 20):
        pen.fill(burst(84, 11, 5), WHITE, 0.8)
        props.playing_card(pen, ICONS["heart"].fill, props.RED)
        pen.fill(burst(14, 7, 2, 0.5))
        pen.fill(oval(0, 0, 4.5), NOON.sky[1])
    _tracer(pen, "230,108 262,91 294,74")
    with pen.at(76, 272, 1.9):
        pose = Pose(
            -3 - 62j,
            "24,-57 49,-68",
            "-24,-32 -10,-12",
            "12,46 14,90 30,90",
            "-14,46 -24,90 -10,90",
            -12,
            "-26,-14 -44,20! -28,26! -22,40! 0,40",
        )
        person(pen, "gambler", pose, pistol(50, -69, -24, 20))


def rifle_expertise(pen: Pen) -> None:
    sky(pen, DUSK, 250)
    scenery.sun(pen, 268, 206, 40, DUSK.light)
    clouds(pen, DUSK, (280, 150, 150), (250, 40, 120))
    desert(pen, DUSK, 252, (330, 44, 62), (200, 34, 40))
    with pen.at(98, 204, 1.66):
        pose = Pose(
            5 - 61j,
            "6,-38 30,-58",
            "34,-42 62,-64",
            "18,44 22,90 38,90",
            "-14,46 -26,90 -10,90",
            8,
            "-28,-6 -58,30! -40,32! -42,52! 0,50",
        )
        person(pen, "widow", pose, long_gun(guns.winchester, 30, -60, -6))
        muzzle_flash(pen, 110, -73, 42, -6)


def shotgun_expertise(pen: Pen) -> None:
    sky(pen, NIGHT)
    scenery.stars(pen, WIDTH, 120, NIGHT.light)
    pen.glow(120, 130, 190, NIGHT.sky[-1])
    street(pen, NIGHT, 236, (-30, 90, 130), (200, 76, 96), (284, 90, 124))
    pen.fill("M232,166 360,84V232Z", pen.gradient(WHITE, GOLD + "10", across=True), 0.8)
    for i in range(9):
        y = 102 + i * 15
        _tracer(
            pen,
            f"{276 + i % 3 * 10},{166 + (y - 166) * 0.45} "
            f"316,{166 + (y - 166) * 0.75} {344 + i % 2 * 12},{y}",
        )
    with pen.at(92, 200, 1.66):
        pose = Pose(
            -5 - 62j,
            "-20,-26 8,-16",
            "18,-28 44,-16",
            "24,42 32,88 48,88",
            "-16,44 -34,86 -20,88",
            4,
            "-30,-10 -62,24! -46,28! -52,50! 0,50",
        )
        person(pen, "preacher", pose, long_gun(guns.shotgun, 6, -17, -1))
        muzzle_flash(pen, 91, -24, 58)


def dirty_fighting(pen: Pen) -> None:
    sunburst(pen, DUSK, 220, 150)
    scenery.ground(pen, WIDTH, 250, 280, DUSK.haze(0.4), DUSK.land)
    with pen.at(216, 160):
        pen.fill(burst(66, 10, 2), GOLD)
        pen.fill(burst(46, 10, 2), WHITE)
    with pen.at(266, 160, 1.16, flip=True):
        person(
            pen,
            "gambler",
            Pose(
                34 - 52j,
                "30,-20 12,-4",
                "54,-26 74,-34",
                "24,38 6,78 20,86",
                "4,46 -24,78 -14,88",
                14,
                hatless=True,
            ),
        )
    with pen.at(296, 52, 1.2, 40):
        pen.line_width = 1
        hat(pen, "gambler")
    with pen.at(104, 164, 1.2):
        _bottle(pen, -58, -112, 0.9, 160)
        person(
            pen,
            "miner",
            Pose(-22 - 58j, "-50,-52 -48,-82", "10,-52 34,-62", "44,-6 88,2 94,-14", "2,44 -10,80 6,80", -2),
        )


def aimed_shot(pen: Pen) -> None:
    sky(pen, NOON, 210)
    clouds(pen, NOON, (250, 80, 130))
    street(pen, NOON, 216, (30, 84, 110), (250, 84, 96))
    with pen.at(180, 206, 1.5, flip=True):
        person(
            pen,
            "kid",
            Pose(-62j, "-16,-26 -6,-2", "18,-28 42,-36", "12,46 14,90 30,90", "-12,46 -20,90 -6,90"),
            pistol(42, -36, -20),
        )
    pen.add(f'<path d="{PAGE}{oval(180, 140, 126)}" fill-rule="evenodd" fill="{NIGHT.land}"/>')
    pen.line(oval(180, 140, 120), NIGHT.land, 14, 0.3)
    pen.line("M54,140H306M180,14V266", INK, 2)
    pen.line("M54,140H116M244,140H306M180,14V44M180,214V266", INK, 7)
    pen.line(oval(180, 140, 20), props.RED, 5)
    pen.line(oval(180, 140, 131), INK, 18)
    pen.line(oval(180, 140, 131), pen.gradient("#fbe6a0", guns.BRASS, "#7a4a1c"), 12)
    pen.line(oval(180, 140, 146), NIGHT.sky[2], 7, dash="0.1 16")


def snap_shot(pen: Pen) -> None:
    sunburst(pen, NOON, 270, 146)
    scenery.ground(pen, WIDTH, 256, 280, NOON.haze(0.5), NOON.land)
    puff(pen, 262, 104, 20, WHITE)
    puff(pen, 238, 80, 12, WHITE, 2)
    with pen.at(128, 196, 1.7):
        pose = Pose(
            -16 - 58j, "-6,-24 26,-22", "16,-52 34,-40", "38,22 44,70 60,70", "-8,42 -46,60 -36,72", 8
        )
        person(pen, "kid", pose, pistol(28, -22, -2, 62))


def retreat(pen: Pen) -> None:
    sky(pen, DUSK)
    clouds(pen, DUSK, (290, 60, 140))
    desert(pen, DUSK, 232, (40, 60, 70))
    scenery.cactus(pen, 326, 240, 96, DUSK.haze(0.3))
    for x, y, size in ((306, 244, 28), (268, 248, 20), (240, 256, 12)):
        puff(pen, x, y, size, DUST, x)
    cast_shadow(pen, 150, 266, 80)
    with pen.at(164, 160, 1.24, flip=True):
        pose = Pose(
            24 - 56j,
            "-10,-44 -26,-20",
            "46,-34 68,-54",
            "42,16 34,60 50,66",
            "-22,40 -66,40 -68,56",
            4,
            "-24,-26 -74,-22! -58,-10! -68,6! -20,12",
            True,
        )
        person(pen, "gambler", pose)
    for course in ("360,96 290,98 214,104", "360,150 320,148 262,150", "96,36 56,37 6,40"):
        _tracer(pen, course)


def grab_and_throw(pen: Pen) -> None:
    sky(pen, NIGHT)
    pen.glow(180, 110, 260, NIGHT.sky[-1])
    street(pen, NIGHT, 240, (-20, 96, 110), (280, 100, 96))
    pen.brush("18,130 30,84 62,46|40,140 48,108 66,84|300,50 330,84 342,132", WHITE, 6, 0.7)
    cast_shadow(pen, 164, 272, 90)
    with pen.at(168, 66, 1.08, 98):
        pose = Pose(
            -62j,
            "-26,-68 -34,-94",
            "26,-62 44,-84",
            "-20,42 -4,82 12,84",
            "16,42 0,82 14,90",
            -20,
            hatless=True,
        )
        person(pen, "kid", pose)
    with pen.at(300, 160, 1.1, 30):
        pen.line_width = 1
        hat(pen, "kid")
    with pen.at(160, 198, 1.06):
        pose = Pose(
            2 - 60j, "-28,-76 -20,-112", "36,-74 44,-106", "34,22 38,62 54,62", "-22,32 -50,56 -40,68", -16
        )
        person(pen, "miner", pose)


def braced_weapon(pen: Pen) -> None:
    sky(pen, NOON)
    scenery.sun(pen, 300, 52, 24, NOON.light)
    clouds(pen, NOON, (190, 70, 150))
    desert(pen, NOON, 226, (320, 70, 60))
    cast_shadow(pen, 160, 266, 130)
    with pen.at(232, 202, 1.26):
        scenery.wheel(pen, "#c08a48")
    with pen.at(96, 212, 1.5):
        pose = Pose(
            16 - 58j, "18,-30 42,-52", "44,-34 68,-52", "8,30 -36,28 -42,42", "42,-14 44,26 60,26", 12
        )
        person(pen, "vaquera", pose, long_gun(guns.buffalo_rifle, 42, -53))


def in_cover(pen: Pen) -> None:
    sky(pen, DUSK)
    street(pen, DUSK, 226, (-20, 90, 140), (290, 90, 110))
    cast_shadow(pen, 190, 268, 150)
    with pen.at(98, 230, 1.46):
        pose = Pose(
            12 - 60j, "24,-30 44,-54", "30,-30 48,-14", "40,-16 24,18 40,18", "30,14 -14,16 -22,28", 0
        )
        person(pen, "kid", pose, pistol(44, -56, -68))
    for x, y, size in ((290, 218, 1), (218, 216, 1.06), (246, 114, 1)):
        with pen.at(x, y, size):
            scenery.barrel(pen)
    _tracer(pen, "360,106 320,98 280,92")
    _tracer(pen, "280,90 304,50 330,10")
    spark(pen, 282, 92, 30)
    for chip in (300 + 120j, 312 + 72j, 266 + 50j):
        pen.shape(polygon([chip, chip + 12 - 5j, chip + 4 + 5j]), WOOD)


def hit_the_dirt(pen: Pen) -> None:
    sky(pen, NOON, 200)
    desert(pen, NOON, 196, (60, 70, 60), (316, 40, 44))
    for course in ("360,52 230,56 70,66", "360,96 300,94 170,98", "200,24 110,26 10,34"):
        _tracer(pen, course)
    cast_shadow(pen, 190, 250, 150)
    for x, y, size in ((330, 236, 26), (292, 246, 17), (60, 244, 20)):
        puff(pen, x, y, size, DUST, x)
    with pen.at(140, 184, 1.36):
        pose = Pose(
            60 + 12j,
            "74,32 104,34",
            "80,22 110,20",
            "-44,2 -80,-22 -92,-10",
            "-40,-16 -58,-54 -74,-50",
            50,
            hatless=True,
        )
        person(pen, "vaquera", pose, pistol(105, 34, 0))
    with pen.at(244, 122, 1.4, -24):
        pen.line_width = 1
        hat(pen, "vaquera")


PICTURES = (
    ride_horse,
    throw,
    pistol_expertise,
    rifle_expertise,
    shotgun_expertise,
    dirty_fighting,
    aimed_shot,
    snap_shot,
    retreat,
    grab_and_throw,
    braced_weapon,
    in_cover,
    hit_the_dirt,
)
