"""The two title paintings, the logo and the window icon."""

import random

from assets.bake import guns, main_street, props, scenery, svg
from assets.bake.horses import WALK, horse
from assets.bake.pen import Pen, box, oval, polar, star, xy
from assets.bake.people import Pose, long_gun, person
from assets.bake.scenery import Hour
from assets.bake.standoff import gunslinger
from assets.bake.svg import ART, BLOOD, BONE, GOLD, INK, ORANGE, mix

WIDTH, HEIGHT = 1920, 1080
SUNDOWN = Hour(("#2a1a38", "#5c2444", "#a83c40", "#e8743c", "#fcc468"), "#fff0b8", "#24101a")
LAST_LIGHT = Hour(("#0e1230", "#1e2450", "#47366a", "#a8506a", "#f09a68"), "#ffdcae", "#0e0c1e")


def _sky(pen: Pen, hour: Hour, horizon: float, *clouds: tuple[float, float, float]) -> None:
    pen.fill(box(0, 0, WIDTH, horizon + 10), pen.gradient(*hour.sky))
    scenery.stars(pen, WIDTH, horizon * 0.4, hour.light, 110)
    for x, y, width in clouds:
        height = y / horizon
        body = mix(hour.sky[1], hour.sky[3], height * 0.9)
        with pen.faded(0.35 + 0.6 * min(1, x / 1200)):
            scenery.cloud(pen, x, y, width, body, mix(hour.sky[3], hour.light, height * 0.8), int(x))


def _vignette(pen: Pen, hour: Hour) -> None:
    page, clear = box(0, 0, WIDTH, HEIGHT), hour.land + "00"
    pen.fill(page, pen.gradient(hour.land + "90", hour.land + "48", clear, clear, clear, across=True))
    pen.fill(page, pen.radial(clear, clear, hour.land + "10", hour.land + "a0", radius=0.8))


def _tumbleweed(pen: Pen, x: float, y: float, radius: float, hour: Hour) -> None:
    rng = random.Random(2)
    pen.fill(oval(x - 6, y + radius, radius * 1.2, radius * 0.16), hour.land, 0.5)
    for twig in range(60):
        start = rng.uniform(0, 360)
        course = " ".join(
            xy(complex(x, y) + polar(radius * rng.uniform(0.35, 1.05), start + step * 55))
            for step in range(4)
        )
        pen.brush(course, hour.land if twig % 4 else hour.sky[-2], 2.2)


def title(pen: Pen) -> None:
    hour = SUNDOWN
    _sky(
        pen, hour, 730, (1500, 190, 760), (1010, 330, 560), (330, 470, 520), (1560, 400, 420), (760, 560, 340)
    )
    scenery.rays(pen, 1270, 610, hour.light, 0.035, 18, 1700)
    pen.glow(1270, 640, 640, GOLD, 0.55)
    scenery.sun(pen, 1270, 590, 196, hour.light)
    for x, width, height, distance in (
        (1120, 90, 70, 0.9),
        (1440, 150, 90, 0.9),
        (560, 120, 90, 0.7),
        (170, 300, 230, 0.5),
    ):
        scenery.mesa(pen, x, 734, width, height, hour.haze(distance), hour.sky[-2], x)
    scenery.ground(pen, WIDTH, 730, HEIGHT, "#b85c38", "#3c1a1e", 4)
    with pen.inside(box(0, 730, WIDTH, 400)), pen.filtered("blur16"):
        pen.fill("M1190,700H1350L1640,1090H900Z", pen.gradient(hour.light, GOLD + "90", ORANGE + "30"), 0.8)
    for landmark, x, scale, distance in (
        (main_street.chapel, 1128, 1.1, 0.74),
        (main_street.windmill, 700, 1.1, 0.4),
        (main_street.water_tower, 930, 1.6, 0.48),
    ):
        with pen.at(x, 748, scale):
            landmark(pen, hour.haze(distance))
    main_street.draw(pen, hour)
    for x, y, size in ((1010, 200, 24), (1090, 160, 16), (950, 140, 12)):
        scenery.bird(pen, x, y, size, hour.land, x % 30 - 12)
    pen.fill("1148,1002! 1210,1002! 1262,1080! 1314,1002! 1376,1002! 1420,1090! 1110,1090!", hour.land, 0.7)
    with pen.at(1268, 1004, 1.46):
        gunslinger(pen, hour.light, 0.36)
    _tumbleweed(pen, 930, 900, 44, hour)
    scenery.cactus(pen, 70, 1010, 400, hour.land)
    pen.fill("-10,960! 140,984 400,1050 760,1090! -10,1090!", hour.land)
    for x, y in ((190, 1004), (330, 1040), (1820, 1084), (520, 1074)):
        scenery.tuft(pen, x, y, 70, hour.land)
    _vignette(pen, hour)


def six_bullets(pen: Pen) -> None:
    hour = LAST_LIGHT
    _sky(pen, hour, 760, (1560, 270, 700), (1700, 520, 460), (420, 420, 640), (900, 600, 520))
    pen.glow(1330, 600, 700, "#e8605a", 0.6)
    scenery.sun(pen, 1340, 540, 290, "#f8b884")

    for x, width, height, distance in ((1830, 200, 170, 0.66), (930, 70, 80, 0.7), (120, 260, 170, 0.55)):
        scenery.mesa(pen, x, 764, width, height, hour.haze(distance), hour.sky[-1], x)
    scenery.ground(pen, WIDTH, 760, HEIGHT, hour.haze(0.55), hour.haze(0.1), 6)
    pen.fill(
        "560,800! 720,830 660,880 860,950 1100,960! 900,912 740,872 760,826 600,800!", hour.sky[-1], 0.22
    )
    with pen.at(716, 800, 0.62):
        main_street.chapel(pen, hour.haze(0.24))
    with pen.at(392, 800, 0.46):
        main_street.water_tower(pen, hour.haze(0.24))
    for i in range(5):
        scenery.storefront(pen, 426 + i * 52, 802, 44, 44 + i * 17 % 24, hour.haze(0.26), GOLD, i)
    pen.fill("500,1090! 860,990 1100,916 1340,902 1620,896 1930,850! 1930,1090!", hour.land)
    with pen.backlit(hour.light, 2.4, 2, hour.land, 0.66), pen.at(1370, 566, 2.26, flip=True):
        horse(pen, WALK, "#8a5040")
        with pen.at(-2, -13, 0.98):
            pose = Pose(
                2 - 61j,
                "2,-26 28,-18",
                "20,-30 36,-22",
                "30,32 22,74 37,76",
                "26,12 10,12 11,12",
                5,
                "-30,-14 -72,8! -56,16! -58,40! -10,22",
            )
            person(pen, "widow", pose, long_gun(guns.winchester, 29, -20, -62))
    for i in range(6):
        with pen.at(1650 + i * 46, 902 - i * 7, 1 - i % 3 * 0.14, i * 37 % 19 - 9):
            pen.fill(box(-4, -84, 8, 96) + box(-21, -66, 42, 8), hour.land)
    for x, y in ((900, 984), (1050, 934), (1140, 916), (1590, 902), (780, 1018)):
        scenery.tuft(pen, x, y, 44, hour.land)
    _vignette(pen, hour)


def _sign_lettering(pen: Pen, words: str, baseline: str, size: float, face: str) -> None:
    """Block letters along a curve, with the deep side and bright edge of a painted shop sign."""
    curve = pen.define("path", f'd="{baseline}" fill="none"', "").removeprefix("url(").removesuffix(")")

    def layer(drop: float, paint: str, edge: float) -> None:
        with pen.at(drop * 0.5, drop):
            pen.add(
                f'<text font-size="{size}" text-anchor="middle" fill="{paint}" stroke="{paint}" '
                f'stroke-width="{edge}"><textPath href="{curve}" startOffset="50%">{words}</textPath></text>'
            )

    for paint, edge in ((BONE, 30), (INK, 23), (BLOOD, 9)):
        for drop in range(0, 15, 2):
            layer(drop, paint, edge)
    layer(0, INK, 9)
    layer(-1.5, props.WHITE, 1.5)
    layer(1, face, 0)


def logo(pen: Pen) -> None:
    with pen.filtered("shadow"):
        for flip in (False, True):
            with pen.at(550, 400, flip=flip):
                pen.line("M312,-4H440", INK, 13)
                pen.line("M312,-4H440", GOLD, 5)
                pen.shape(star(456, -4, 20, 9), GOLD)
                with pen.at(140, 4, 0.7):
                    pen.line_width = 4
                    guns.revolver(pen, 178, guns.NICKEL, BONE)
        _sign_lettering(
            pen, "WILD WEST", "M100,206Q550,70 1000,206", 112, pen.gradient(props.WHITE, BONE, "#dcb87e")
        )
        _sign_lettering(
            pen,
            "SHOOTOUTS",
            "M0,336Q550,262 1100,336",
            148,
            pen.gradient("#fff0a8", "#fff0a8", GOLD, ORANGE, ORANGE),
        )
        with pen.at(550, 398, 0.68):
            props.badge(pen)
    for x, y in ((148, 262), (858, 236), (912, 290)):
        with pen.at(x, y):
            pen.fill(props.burst(17, 7, x, 0.45), "#8a4a20")
            pen.fill(oval(0, 0, 7))


def icon(pen: Pen) -> None:
    disc = oval(128, 128, 118)
    pen.fill(disc, pen.gradient(*SUNDOWN.sky[1:]))
    with pen.inside(disc):
        scenery.sun(pen, 128, 136, 84, SUNDOWN.light)
        with pen.at(128, 812, 1.96):
            gunslinger(pen, SUNDOWN.light)
    pen.line(disc, INK, 19)
    pen.line(disc, pen.gradient("#fbe6a0", guns.BRASS, "#9a5c20"), 10)


def bake() -> None:
    for painting in (title, six_bullets):
        pen = Pen()
        painting(pen)
        svg.save(
            svg.printed(svg.render(pen.svg, WIDTH, HEIGHT, oversample=1)), ART / f"{painting.__name__}.jpg"
        )
    for emblem, width, height in ((logo, 1100, 480), (icon, 256, 256)):
        pen = Pen()
        emblem(pen)
        svg.bake(pen.svg, width, height, ART / f"{emblem.__name__}.png")
