"""The panoramas on Six Bullets' scene cards. Each is drawn by a function named after the place.

A card may show no more than the band between heights 95 and 205, so every landmark stands within it.
"""

from assets.bake import main_street, scenery, svg
from assets.bake.cards.stage import DUSK, NIGHT, NOON, SUNSET
from assets.bake.horses import WALK, horse
from assets.bake.pen import Pen, box, oval
from assets.bake.scenery import Hour
from assets.bake.svg import BONE, GOLD, INK, ORANGE, WOOD, mix
from assets.bake.titles import LAST_LIGHT, SUNDOWN

WIDTH, HEIGHT, HORIZON = 720, 240, 180
PAGE = box(0, 0, WIDTH, HEIGHT)
DAWN = Hour(("#3c4a78", "#8a7494", "#e0a080", "#fbe0a4"), "#fff6d8", "#2e1c24")


def _outdoors(pen: Pen, hour: Hour, sun: tuple[float, float, float], *buttes: tuple[int, int, int]) -> None:
    pen.fill(box(0, 0, WIDTH, HORIZON + 6), pen.gradient(*hour.sky))
    if hour in (NIGHT, LAST_LIGHT):
        scenery.stars(pen, WIDTH, 150, hour.light, 90)
    scenery.sun(pen, *sun, hour.light)
    for x, y, width in ((130, 108, 190), (600, 62, 230), (330, 40, 150)):
        with pen.faded(0.3 if hour is NIGHT else 0.7):
            scenery.cloud(pen, x, y, width, mix(hour.sky[-2], hour.light, 0.25), hour.light, x + len(buttes))
    for far, (x, width, height) in enumerate(buttes):
        scenery.mesa(pen, x, HORIZON + 2, width, height, hour.haze(0.74 - 0.12 * far), hour.light, x)
    scenery.ground(pen, WIDTH, HORIZON, HEIGHT, hour.haze(0.55), hour.haze(0.1), int(sun[0]))


def _horse(pen: Pen, hour: Hour, x: float, base: float, scale: float, flip: bool = False) -> None:
    with pen.backlit(hour.light, 0.7, 0.6, hour.land, 0.86), pen.at(x, base - 150 * scale, scale, flip=flip):
        horse(pen, WALK, "#8a5040")


def _fence(pen: Pen, left: int, right: int, base: float, colour: str) -> None:
    posts = "".join(f"M{x},{base}l{x % 3 - 1},-21" for x in range(left, right + 1, 26))
    pen.line(f"{posts}M{left},{base - 16}H{right}M{left},{base - 8}H{right}", colour, 2.4)


def desert(pen: Pen) -> None:
    _outdoors(pen, SUNSET, (420, 150, 40), (300, 40, 34), (110, 110, 56), (610, 90, 78))
    _horse(pen, SUNSET, 420, 196, 0.25)
    for x, base, height in ((520, 200, 66), (232, 190, 36), (690, 226, 110)):
        scenery.cactus(pen, x, base, height, SUNSET.land, x < 300)
    scenery.bird(pen, 340, 112, 9, SUNSET.land)


def street(pen: Pen) -> None:
    _outdoors(pen, SUNDOWN, (372, 150, 32), (380, 60, 20))
    with pen.at(452, 186, 0.38):
        main_street.water_tower(pen, SUNDOWN.haze(0.4))
    for style, x in enumerate((-10, 76, 162, 244, 492, 574, 660)):
        wall = SUNDOWN.haze(0.42 - 0.08 * (style % 2))
        scenery.storefront(pen, x, 192, 74, 72 + style * 13 % 24, wall, GOLD, style)
    _horse(pen, SUNDOWN, 384, 198, 0.2, flip=True)


def church(pen: Pen) -> None:
    _outdoors(pen, DAWN, (470, 150, 46), (120, 130, 44), (670, 70, 54))
    _fence(pen, 330, 620, 194, DAWN.haze(0.2))
    with pen.at(470, 194, 0.8, 0), pen.group('transform="scale(1,0.7)"'):
        main_street.chapel(pen, DAWN.haze(0.12))
    pen.fill("M463,194v-18q7,-11 14,0v18Z" + oval(470, 152, 4), GOLD)
    for x, y in ((360, 118), (384, 108), (560, 116)):
        scenery.bird(pen, x, y, 8, DAWN.land, x % 20 - 8)


def graveyard(pen: Pen) -> None:
    hour = LAST_LIGHT
    _outdoors(pen, hour, (470, 136, 38), (100, 100, 40))
    pen.fill("120,245! 270,196 450,176 620,180 730,192! 730,245!", hour.land)
    for x, base, size in (
        (306, 196, 0.4),
        (368, 186, 0.5),
        (448, 180, 0.56),
        (500, 178, 0.38),
        (690, 190, 0.5),
    ):
        with pen.at(x, base, size, x % 19 - 9):
            pen.fill(box(-4, -84, 8, 96) + box(-21, -66, 42, 8), hour.land)
    pen.fill("M398,184v-22q10,-14 20,0v22ZM540,180v-18q8,-12 17,0v18Z", hour.land)
    pen.brush("612,196 606,150 616,98|607,156 584,128 556,120|608,140 636,122 660,102", hour.land, 9)
    pen.brush("586,130 582,114 572,102|632,126 652,128 670,120|612,118 600,104 598,92", hour.land, 4)


def mine(pen: Pen) -> None:
    hour = DUSK
    _outdoors(pen, hour, (250, 160, 26), (110, 90, 50))
    pen.fill("M300,196 372,160 410,116 470,98 520,60 620,40 730,30V200Z", hour.haze(0.34))
    pen.brush("420,124 450,118 480,106|600,110 650,100 710,104|620,160 660,150 720,156", hour.light, 2, 0.2)
    pen.fill(box(486, 130, 72, 66), hour.land)
    pen.glow(522, 168, 34, ORANGE, 0.8)
    pen.line(
        "M484,196 488,128M560,196 556,128M476,127H568M490,146l16,-17M554,146l-16,-17", mix(WOOD, INK, 0.3), 7
    )
    pen.line("M522,131v12", INK, 1.5)
    pen.fill(box(518, 143, 8, 11, 2), GOLD)
    pen.line("M250,200H540", hour.land, 3)
    pen.fill("M376,166h60l-7,26h-46Z" + oval(392, 193, 6) + oval(420, 193, 6), hour.land)
    pen.fill("380,167! 392,156 404,159 416,153 432,167!", hour.haze(0.2))


def ranch(pen: Pen) -> None:
    hour = SUNSET
    _outdoors(pen, hour, (330, 164, 30), (90, 140, 34))
    wall = hour.haze(0.14)
    with pen.at(390, 192, 0.44):
        main_street.windmill(pen, wall)
    pen.fill("M440,192V160H430L456,138H506V126H516V138H540L566,160H556V192Z", wall)
    pen.fill("M590,192V148L606,126 636,112 666,126 682,148V192Z", wall)
    pen.fill(box(456, 166, 13, 13) + box(526, 166, 13, 13) + box(491, 166, 13, 26), GOLD)
    pen.line("M618,192V156H654V192L618,156M654,156 618,192", hour.haze(0.45), 2)
    _horse(pen, hour, 250, 192, 0.18)
    _fence(pen, 160, 420, 200, hour.land)


def railroad(pen: Pen) -> None:
    hour = DAWN
    _outdoors(pen, hour, (200, 156, 30), (90, 70, 44), (620, 150, 60))
    for step in range(7):
        with pen.faded(0.8 - step * 0.09):
            pen.fill(oval(334 + step * 27, 122 - step**0.5 * 11, 11 + step * 3, 8 + step * 1.6), BONE)
    engine = "M286,194 306,174V158H322V146L316,130H342L336,146V158H356V148H368V158H392"
    engine += "V140H388V135H434V140H430V186Z"
    pen.fill(engine + box(436, 160, 44, 26) + box(300, 148, 14, 10), hour.land)
    pen.fill(
        "".join(
            oval(x, 196 - r, r) for x, r in ((318, 7), (336, 7), (374, 14), (408, 14), (446, 7), (470, 7))
        ),
        hour.land,
    )
    pen.glow(298, 153, 26, GOLD)
    pen.fill(box(402, 145, 16, 13), GOLD)
    for x in (488, 606):
        pen.fill(box(x, 146, 110, 40, 4) + oval(x + 18, 189, 7) + oval(x + 92, 189, 7), hour.land)
        pen.fill("".join(box(x + 9 + pane * 16, 155, 10, 12) for pane in range(6)), GOLD, 0.9)
    pen.line("M0,197H720", hour.land, 3)


def river(pen: Pen) -> None:
    hour = NOON
    _outdoors(pen, hour, (540, 112, 16), (380, 70, 36), (640, 130, 76), (70, 150, 70))
    water = "M330,179Q420,182 360,188T150,206 60,245H640Q470,214 520,196T400,179Z"
    pen.fill(water, pen.gradient(hour.sky[-1], hour.sky[2], hour.sky[1]))
    pen.brush("300,200 350,199 400,200|220,214 290,212 350,214|400,190 440,189 480,190", "#ffffff", 2, 0.7)
    _horse(pen, hour, 420, 204, 0.24, flip=True)
    for x, y in ((540, 204), (566, 212), (150, 204), (610, 232)):
        scenery.tuft(pen, x, y, 22, hour.land)


def camp(pen: Pen) -> None:
    hour = NIGHT
    _outdoors(pen, hour, (250, 122, 15), (110, 110, 52), (680, 90, 66))
    pen.glow(420, 186, 90, ORANGE, 0.7)
    pen.fill(
        "500,170! 496,134 520,126 546,132 572,126 600,132 596,170!",
        pen.gradient("#f0c088", "#6a6880", across=True),
    )
    pen.line("M522,127V170M548,132V170M574,127V170", hour.land, 1.2, 0.5)
    pen.fill(box(494, 166, 108, 15) + "M494,178 456,194v3L494,182Z", hour.land)
    for x in (516, 582):
        with pen.at(x, 184, 0.3):
            scenery.wheel(pen, WOOD)
    pen.fill("408,196! 406,182 414,174! 416,180 422,160! 432,180 432,196!", ORANGE)
    pen.fill("414,196! 415,186 421,176! 426,187 426,196!", GOLD)
    pen.line("M402,199 438,194M404,194 438,200", hour.land, 4)
    _horse(pen, hour, 320, 194, 0.2)


def _indoors(pen: Pen, wall: str, lamp: float) -> None:
    pen.fill(PAGE, wall)
    for x in range(0, WIDTH, 24):
        pen.fill(box(x, 0, 24, HEIGHT), INK, x * 7 % 5 * 0.035)
    pen.line("".join(f"M{x},0V200" for x in range(0, WIDTH, 24)), INK, 1, 0.4)
    pen.fill(box(0, 200, WIDTH, 40), pen.gradient(mix(wall, INK, 0.5), INK))
    pen.glow(lamp, 130, 230, GOLD, 0.42)


def _window(pen: Pen, x: float, hour: Hour, bars: str) -> None:
    pane = box(x, 106, 70, 56)
    pen.fill(pane, pen.gradient(*hour.sky))
    with pen.inside(pane):
        scenery.sun(pen, x + 46, 130, 10, hour.light)
        scenery.mesa(pen, x + 14, 164, 22, 20, hour.haze(0.3), hour.light)
    pen.line(pane, INK, 5)
    with pen.at(x, 106):
        pen.line(bars, INK, 3)


def _lamp(pen: Pen, x: float, base: float) -> None:
    pen.glow(x, base - 22, 44, GOLD)
    with pen.at(x, base):
        pen.fill("-3,-38! 3,-38! 4,-28 8,-20 4,-12! -4,-12! -8,-20 -4,-28", "#fff2cc")
        pen.fill("M-9,0 -3,-5 -8,-9 -5,-13H5L8,-9 3,-5 9,0Z", INK)


def saloon(pen: Pen) -> None:
    _indoors(pen, "#5a2a22", 480)
    pen.fill(box(130, 104, 84, 96), pen.gradient(*SUNSET.sky))
    pen.fill("M131,128Q150,128 170,142V180H131ZM213,128Q194,128 174,142V180H213Z", INK)
    pen.line(box(130, 104, 84, 96), INK, 5)
    pen.shape(box(420, 100, 130, 58, 10), pen.gradient("#e8c890", "#8a6a58"))
    pen.brush("440,150 456,128 474,106|456,152 470,132 486,110", "#ffffff", 4, 0.35)
    for left in (320, 566):
        for shelf in (128, 158):
            pen.line(f"M{left - 6},{shelf}h96", INK, 3)
            for slot in range(6):
                glass = ("#3f7a52", "#c8862c", "#8a2a20", "#d8c8a0")[(slot * 3 + shelf + left // 7) % 4]
                pen.fill(f"M{left + slot * 15},{shelf - 1}v-13l3,-4v-6h3v6l3,4v13Z", glass)
    pen.fill(box(300, 174, 420, 44), mix(WOOD, INK, 0.62))
    pen.line("".join(box(x, 184, 54, 26) for x in range(312, 720, 68)), INK, 1.5)
    pen.solid(box(290, 168, 440, 8, 3), WOOD, 2)
    _lamp(pen, 486, 168)


def jail(pen: Pen) -> None:
    _indoors(pen, "#3a4258", 170)
    _window(pen, 470, NIGHT, "M14,0v56M28,0v56M42,0v56M56,0v56")
    pen.fill("M470,162h70L500,240H380Z", NIGHT.light, 0.13)
    pen.fill(box(570, 178, 130, 9) + box(574, 186, 5, 20) + box(690, 186, 5, 20), INK)
    pen.line("".join(f"M{x},0V214" for x in (*range(330, 460, 21), *range(561, 720, 21))), "#14141c", 4.5)
    pen.line("M330,98H720M330,192H456M561,192H720", "#14141c", 5)
    pen.shape(box(442, 140, 22, 24, 2), svg.IRON)
    pen.shape(box(240, 112, 40, 52), svg.SAND)
    pen.text("WANTED", 260, 123, 7)
    pen.fill(oval(260, 144, 8) + box(247, 134, 26, 3) + box(254, 128, 12, 7) + box(248, 153, 24, 6), INK)
    pen.fill(box(110, 172, 120, 7) + box(116, 178, 40, 30) + box(218, 178, 6, 30), INK)
    _lamp(pen, 170, 172)


def room(pen: Pen) -> None:
    _indoors(pen, "#4c3424", 470)
    _window(pen, 280, LAST_LIGHT, "M35,0v56M0,28h70")
    pen.fill("M268,100h24Q288,140 272,176h-4ZM362,100h-24Q342,140 358,176h4Z", svg.BLOOD)
    pen.fill(box(410, 168, 130, 7) + box(418, 174, 6, 36) + box(526, 174, 6, 36), INK)
    pen.line("M384,210V146M384,184h24v26M384,158h4M572,210V146M572,184h-24v26", INK, 4)
    pen.fill("M488,168l4,-4h28l4,4Z", BONE)
    _lamp(pen, 456, 168)
    pen.shape(oval(620, 128, 15, 20), svg.OCHRE)
    pen.fill(oval(620, 124, 6, 7) + "M610,141q10,-16 20,0l-10,5Z", INK)
    with pen.at(680, 184, 0.46):
        scenery.barrel(pen, mix(WOOD, INK, 0.4))


def bake() -> None:
    for draw in (desert, street, church, graveyard, mine, ranch, railroad, river, camp, saloon, jail, room):
        pen = Pen()
        draw(pen)
        picture = svg.printed(svg.render(pen.svg, WIDTH, HEIGHT, 1.6))
        svg.save(picture, svg.ART / "places" / f"{draw.__name__}.jpg")
