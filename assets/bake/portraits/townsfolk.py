"""The rest of the Six Bullets cast, on a 384 by 448 page: a few heads, in different dress."""

from collections.abc import Callable

from assets.bake.pen import Pen, box, oval, star
from assets.bake.portraits.woodcut import (
    BLACK,
    DARK,
    LIGHT,
    MID,
    WHITE,
    cut,
    ear,
    eyes,
    gleam,
    lips,
    nose,
    shade,
    skin,
)

_SHOULDERS = "0,460! 22,392 74,364 152,338! 242,338! 314,364 360,392 386,460!"
_OVAL = "130,130! 127,198 137,246 166,283 204,301 229,292 254,254 266,208 263,130! 198,104"
_SQUARE = "126,130! 124,204 130,262 164,298 204,310 238,300 264,262 270,206 267,130! 198,104"
_BALD = "124,150 122,210 128,266 162,304 204,316 242,304 268,266 273,206 268,140 240,92 196,80 150,96"


def _head(pen: Pen, coat: str, face: str, tone: str = WHITE) -> None:
    pen.shape(_SHOULDERS, coat)
    neck = "160,260! 157,340! 200,366! 239,340! 238,260!"
    skin(pen, neck, "150,260 244,260 244,350 200,330", "156,270 240,270 240,322 200,320", tone)
    skin(pen, face, "254,110 254,212 236,250 226,316 286,290 286,110|130,226 164,246 152,272", tone=tone)


def _her_features(pen: Pen, opening: float, frown: float, smile: float) -> None:
    eyes(pen, 171, 237, 199, (opening, opening), frown / 2, lashes=True)
    cut(pen, f"195,{183 + frown} 174,177 158,176 146,182|218,{182 + frown} 236,175 250,174 262,180", 5)
    nose(pen, 206, 199, 38, 14, 1)
    with pen.at(207, 263, 0.9):
        lips(pen, 0, 0, smile)


def _parted_hair(pen: Pen, tone: str) -> None:
    pen.shape("202,120! 176,148 144,170 132,222! 114,186 122,128 156,96 202,88!", tone)
    pen.shape("202,120! 230,146 256,168 266,208! 279,170 270,122 240,96 202,88!", tone)
    strands = (
        "192,108 156,140 126,178|176,102 146,124 126,152|212,110 244,138 268,172|226,104 252,122 268,146"
    )
    (gleam if tone == BLACK else cut)(pen, strands, 2.2)


def _high_collar(pen: Pen) -> None:
    pen.shape("154,316! 198,330 241,316! 246,358! 200,376 149,358!", WHITE)
    cut(
        pen,
        "168,324 166,344 167,364|184,330 183,350 184,370|216,329 217,350 217,370|230,323 232,344 232,362",
        2,
    )
    pen.shape(oval(200, 362, 12, 15), BLACK)


def _spectacles(pen: Pen) -> None:
    pen.line(
        oval(170, 200, 23, 20) + oval(239, 200, 21, 20) + "M193,196q12,-8 25,0M147,196 128,190", BLACK, 3.6
    )


def _flat_hat(pen: Pen, tone: str = BLACK) -> None:
    pen.shape("128,130! 134,66! 198,56 262,66! 268,130!", tone)
    pen.shape("130,104! 198,112 266,104! 268,130! 128,130!", WHITE if tone == BLACK else BLACK)
    pen.shape("34,140! 100,122 198,128 296,120 362,134! 300,156 198,160 98,158", tone)
    gleam(pen, "44,140 102,128 198,134 294,126 352,135|142,98 144,72 180,64", 3)


def _slouch_hat(pen: Pen) -> None:
    pen.shape("124,132! 134,66 164,40! 198,54 232,38! 262,66 272,130!", LIGHT)
    shade(pen, "232,44 258,66 270,126 234,122|176,52 198,60 216,50 198,98", 0.45)
    pen.shape("126,106! 198,114 269,104! 272,132! 124,132!", BLACK)
    pen.shape("44,96! 84,126 198,134 310,122 350,90! 336,142 270,160 198,164 124,162 60,146", DARK)
    gleam(pen, "52,106 86,132 198,140 310,128 344,100", 3.4)


def _bowler(pen: Pen) -> None:
    pen.shape("126,140! 128,90 158,56 198,48 240,58 268,92 270,140!", BLACK)
    gleam(pen, "142,112 148,84 176,62", 8)
    pen.shape("94,128! 122,136 198,140 276,136 304,126! 290,152 198,160 106,152", BLACK)
    gleam(pen, "100,133 124,141 198,146 276,141 299,132", 3)


def _cap(pen: Pen) -> None:
    pen.shape("120,160! 112,118 142,80 204,68 262,84 288,120 274,156! 198,142", MID)
    cut(pen, "204,72 164,100 146,146|204,72 210,104 208,140|204,72 250,102 262,146", 2.6)
    pen.shape("132,154! 200,136 274,148! 298,170! 214,162", BLACK)


def rider(pen: Pen) -> None:
    pen.shape(
        "130,130 104,200 96,280 66,350! 96,342! 90,380! 150,340 260,340 306,366! 298,290 290,200 266,130",
        BLACK,
    )
    gleam(pen, "118,190 110,270 88,334|130,250 124,300 108,350|280,200 286,270 294,336", 2.6)
    _head(pen, DARK, _OVAL)
    pen.shape("152,338! 200,366! 244,338! 226,460! 176,460!", WHITE)
    gleam(pen, "146,344 112,384! 134,392! 124,408! 168,458|250,344 284,382! 264,392! 274,406! 234,458", 3.4)
    _parted_hair(pen, BLACK)
    _her_features(pen, 4.5, 5, -1)
    _flat_hat(pen)


def matriarch(pen: Pen) -> None:
    pen.shape(oval(194, 72, 46, 36), LIGHT)
    cut(pen, "158,76 182,50 222,54|170,86 196,64 232,72", 2.4)
    pen.line("M128,58 266,84", BLACK, 6)
    _head(pen, BLACK, _SQUARE)
    gleam(
        pen,
        "30,396 100,420 170,458|52,378 120,402 186,450|354,396 290,420 228,458|334,378 276,402 214,450",
        3,
    )
    _high_collar(pen)
    _parted_hair(pen, LIGHT)
    _her_features(pen, 3.6, 7, -5)
    cut(
        pen,
        "186,238 170,256 168,282|230,238 244,254 244,278|172,156 204,152 234,156|142,232 144,256 154,276",
        2.2,
    )
    _spectacles(pen)


def madam(pen: Pen) -> None:
    pen.fill("196,100 128,124 104,190 110,270 150,300 250,296 288,260 290,180 262,120", BLACK)
    _head(pen, WHITE, _OVAL)
    pen.shape("0,460! 22,392 70,366! 120,416 200,436 274,416 318,366! 360,392 386,460!", BLACK)
    pen.line("70,368 120,416 200,436 274,416 318,368", WHITE, 8, dash="0.1 12")
    pen.line("158,330 198,344 239,328", BLACK, 11)
    pen.shape(star(200, 358, 13, 7, 4), BLACK)
    _parted_hair(pen, BLACK)
    for x, y in ((116, 214), (110, 246), (116, 278), (110, 310), (281, 220), (284, 252), (277, 284)):
        pen.shape(oval(x, y, 18), BLACK)
        gleam(pen, f"{x - 11},{y + 4} {x - 2},{y - 9} {x + 10},{y - 2}", 2.8)
    _her_features(pen, 5, -4, 5)
    pen.fill(oval(240, 246, 3), BLACK)
    for turn in (-52, -18, 20):
        with pen.at(232, 104, turn=turn):
            pen.shape("0,0! -20,-44 -12,-84 18,-98! 26,-70 18,-36", WHITE)
            cut(pen, "0,0 0,-50 16,-94|0,-40 -8,-48 -14,-58|2,-56 12,-60 21,-68", 2.2)
    pen.shape("92,150! 130,104 210,84 300,96 330,124! 270,124 190,126 130,146", DARK)
    gleam(pen, "102,140 134,108 210,90 298,101", 3.4)


def sister(pen: Pen) -> None:
    pen.shape("196,56 124,80 92,160 76,280 40,400! 352,400! 318,280 302,160 270,80", BLACK)
    gleam(pen, "112,130 96,240 72,350|284,140 298,240 320,350", 3)
    pen.shape(_SHOULDERS, BLACK)
    pen.shape("196,88 130,110 112,200 122,290 100,380 198,424 296,380 274,290 282,200 264,110", WHITE)
    cut(pen, "130,310 196,346 266,308|118,350 198,388 280,348", 2.4)
    skin(pen, _OVAL, "254,130 254,212 236,250 226,316 286,290 286,130|130,226 164,246 152,272")
    _her_features(pen, 6, 2, -2)
    pen.shape("122,160! 126,112 196,88 268,112 272,160! 198,150", WHITE)
    pen.shape("112,136! 128,84 196,60 266,84 282,136! 198,110", BLACK)
    pen.line("M198,426v34M184,440h28", WHITE, 6)


def homesteader(pen: Pen) -> None:
    pen.shape("196,44 112,74 76,160 88,250 138,300 256,298 306,250 318,160 282,74", LIGHT)
    pen.shape("196,74 130,98 104,170 114,244 146,286 250,284 282,244 291,170 264,98", DARK)
    cut(pen, "110,80 120,90 130,98|78,160 90,164 104,170|196,46 196,60 196,74|282,80 272,90 264,98", 2.6)
    _head(pen, LIGHT, _OVAL)
    with pen.inside(_SHOULDERS):
        pen.line("".join(f"M{y % 3 * 7},{y}h400" for y in range(376, 460, 17)), BLACK, 5, dash="0.1 21")
    _parted_hair(pen, MID)
    _her_features(pen, 5.5, 4, -3)
    cut(pen, "156,211 172,216 188,210|225,210 238,215 252,209", 1.8)
    pen.shape(
        "M202,322 156,306 152,346 198,332 172,392 190,388 203,338 218,390 236,386 208,332 250,344 246,304Z",
        WHITE,
    )


def outlaw(pen: Pen) -> None:
    pen.shape("130,130 108,200 104,272! 118,262! 122,288! 270,284! 276,260! 290,270! 286,196 266,130", MID)
    cut(pen, "122,180 114,220 112,258|276,180 281,220 282,256", 2.4)
    _head(pen, MID, _SQUARE)
    pen.line("M70,368 250,470", BLACK, 36)
    pen.line("M70,368 250,470", WHITE, 18, dash="0.1 25")
    pen.shape("148,322! 198,340 246,320! 250,350! 204,404! 146,352!", BLACK)
    gleam(pen, "156,340 198,356 242,338|176,366 202,378 224,364", 2.6)
    _parted_hair(pen, MID)
    _her_features(pen, 3.6, 9, 2)
    cut(pen, "250,212 246,236 238,256", 4)
    pen.line("M242,222l13,3M239,236l13,4", BLACK, 2)
    _slouch_hat(pen)


def barkeep(pen: Pen) -> None:
    ear(pen, 120, 208)
    _head(pen, WHITE, _BALD)
    pen.shape("M88,358 150,338 190,460H84ZM304,358 244,338 212,460H308Z", DARK)
    pen.shape("M200,356 168,340 168,376 200,364 232,376 232,340Z", BLACK)
    pen.fill("126,142! 142,160! 138,204! 124,192! 116,180", BLACK)
    eyes(pen, 170, 239, 196, (6, 6), -4)
    cut(pen, "194,176 172,169 150,178|220,175 242,168 262,177", 7)
    cut(pen, "166,142 202,136 238,142|174,128 202,123 230,128|190,288 207,291 224,287", 2.4)
    nose(pen, 206, 196, 42, 20, 2)
    pen.fill(
        "207,248! 180,248 160,262 146,250! 152,272 180,274 207,264! 232,274 258,270 264,248! 252,260 232,247",
        BLACK,
    )


def clerk(pen: Pen) -> None:
    ear(pen, 123, 208, 1.1)
    _head(pen, DARK, _OVAL)
    pen.shape("M154,322 200,352 242,322 248,350 222,460H180L148,350Z", WHITE)
    pen.shape("M192,352h18l-3,14 9,70-15,20-15,-20 9,-70Z", BLACK)
    eyes(pen, 171, 238, 200, (7, 7), -6)
    cut(pen, "192,172 172,172 152,180|220,171 240,171 258,179", 4)
    nose(pen, 206, 200, 42, 13, 4)
    cut(pen, "186,270 206,267 226,270|196,281 207,282 217,280", 3.6)
    _spectacles(pen)
    _bowler(pen)


def hand(pen: Pen) -> None:
    ear(pen, 121, 208)
    _head(pen, LIGHT, _SQUARE, "#dcdcdc")
    pen.shape("M92,356 120,346 132,460H102ZM274,346 302,358 292,460H262Z" + box(126, 420, 142, 44), DARK)
    pen.fill("122,150! 140,150! 138,222! 126,216! 118,186", BLACK)
    shade(pen, "132,244 170,256 206,248 244,252 266,236 256,290 204,312 156,294", 0.4)
    eyes(pen, 170, 238, 200, (4.5, 4.5), 3)
    cut(pen, "196,187 172,181 148,184|218,186 240,180 262,184", 7.5)
    nose(pen, 206, 200, 38, 20)
    cut(pen, "178,268 204,270 232,264|192,281 207,283 221,279", 4.4)
    pen.line("M224,267 286,250", BLACK, 3)
    _cap(pen)


def _shadow(hat: Callable[[Pen], None]) -> Callable[[Pen], None]:
    """Somebody of whom the story has said too little to draw a face."""

    def sitter(pen: Pen) -> None:
        for part in (_SHOULDERS, box(158, 280, 82, 70), _SQUARE):
            pen.shape(part, BLACK)
        gleam(pen, "132,180 131,230 142,274 168,298|26,398 76,370 150,346|152,346 200,400! 244,346", 3.6)
        hat(pen)

    return sitter


TOWNSFOLK = {
    each.__name__: each
    for each in (rider, matriarch, madam, sister, homesteader, outlaw, barkeep, clerk, hand)
} | {f"shadow_{number}": _shadow(hat) for number, hat in enumerate((_slouch_hat, _bowler, _cap), 1)}
