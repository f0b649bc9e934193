"""One-colour symbols on a 96 unit page, bold enough for 18 pixels."""

from dataclasses import dataclass

from PIL import Image

from assets.bake.pen import Pen, box, oval, polar, polygon, star, xy
from assets.bake.svg import ART, render, save

CENTRE = 48 + 48j


@dataclass(frozen=True)
class Icon:
    """Shapes and strokes, then the holes and grooves cut from them, then an inlay on top."""

    fill: str = "M0,0"
    stroke: str = "M0,0"
    holes: str = "M0,0"
    grooves: str = "M0,0"
    inlay: str = "M0,0"
    weight: float = 12
    turn: float = 0
    flip: bool = False

    def draw(self, pen: Pen, colour: str, ground: str) -> None:
        with pen.at(48, 48, turn=self.turn, flip=self.flip), pen.at(-48, -48):
            pen.fill(self.fill, colour)
            pen.line(self.stroke, colour, self.weight)
            pen.fill(self.holes, ground)
            pen.line(self.grooves, ground, 6)
            pen.fill(self.inlay, colour)


def _dots(centres: list[complex], radius: float) -> str:
    return "".join(oval(centre.real, centre.imag, radius) for centre in centres)


def _ring(count: int, distance: float) -> list[complex]:
    return [CENTRE + polar(distance, i * 360 / count - 90) for i in range(count)]


def _spokes(count: int, inner: float, outer: float) -> str:
    return "".join(f"M{xy(a)} {xy(b)}" for a, b in zip(_ring(count, inner), _ring(count, outer), strict=True))


_TOOTH = ((33, -15), (45, -9), (45, 9), (33, 15))
_COG = polygon([CENTRE + polar(reach, tooth * 45 + side) for tooth in range(8) for reach, side in _TOOTH])
_CHEVRON = "M35,16 67,48 35,80"
_BEND = ("M4,36 38,8V64Z", "M34,36H58a23,23 0 0 1 0,46H36")
_STEP = "M16,16 62,48 16,80Z" + box(66, 15, 15, 66, 3)

ICONS = {
    "star": Icon(star(48, 52, 41, 19) + _dots([tip + 4j for tip in _ring(5, 40)], 6)),
    "spade": Icon(
        "M48,4C60,24 88,36 88,57C88,76 64,81 53,67Q54,83 66,91H30Q42,83 43,67C32,81 8,76 8,57C8,36 36,24 "
        "48,4Z"
    ),
    "horseshoe": Icon(
        "M14,8H38V18C22,42 26,70 48,70C70,70 74,42 58,18V8H82V19H78C98,50 86,91 48,91C10,91 -2,50 18,19H14Z",
        holes=_dots([21 + 40j, 21 + 59j, 33 + 76j, 75 + 40j, 75 + 59j, 63 + 76j], 3.2),
    ),
    "diamond": Icon("M48,3Q63,28 85,48Q63,68 48,93Q33,68 11,48Q33,28 48,3Z"),
    "moon": Icon(oval(48, 48, 42), holes=oval(69, 36, 33)),
    "cactus": Icon("M37,92V15a11,11 0 0 1 22,0V92Z", "M18,32V48Q18,62 38,62M78,22V38Q78,52 58,52", weight=16),
    "cog": Icon(_COG, holes=oval(48, 48, 14)),
    "heart": Icon("M48,88C30,70 5,56 5,33C5,8 38,3 48,26C58,3 91,8 91,33C91,56 66,70 48,88Z"),
    "bolt": Icon("M44,3H74L56,36H82L30,94 41,54H16Z"),
    "bullet": Icon(
        "M31,79V38C31,20 39,8 48,2C57,8 65,20 65,38V79H70V92H26V79Z", grooves="M28,39H68M28,77H68", turn=30
    ),
    "boot": Icon(
        "M22,6Q40,16 58,6L55,48Q60,62 84,68Q94,72 92,84H56L42,79V90H23L21,66Q27,50 22,6Z"
        + star(11, 70, 11, 5, 6),
        grooves="M32,25 40,36 48,25",
    ),
    "walk": Icon(
        oval(54, 13, 10),
        "M50,32 44,56 60,70 64,88M44,56 38,74 24,87M26,52 31,38 50,31 60,46 74,51",
        weight=11,
    ),
    "hourglass": Icon(
        "M32,82 48,62 64,82ZM34,30H62L48,48Z",
        "M20,9H76M20,87H76M27,10C24,44 72,52 69,86M69,10C72,44 24,52 27,86",
        weight=8,
    ),
    "rest": Icon(stroke="M10,42H46L10,84H46M60,12H86L60,44H86", weight=11),
    "rotate": Icon("M92,10V48H54Z", "M74,30A33,33 0 1 0 75,66"),
    "pin": Icon("M28,4H68V15L61,19V40Q75,47 76,62H54L48,98 42,62H20Q21,47 35,40V19L28,15Z", turn=35),
    "load": Icon(
        "M12,90V82H16V40Q16,18 30,6Q44,18 44,40V82H48V90ZM50,42 72,12 94,42H80V84H64V42Z", grooves="M12,40H44"
    ),
    "loot": Icon(
        "M28,6 40,11 48,5 56,11 68,6 59,28C92,48 98,91 66,91H30C-2,91 4,48 37,28Z",
        grooves="M32,28H64M58,51C44,43 32,55 48,61C64,67 52,79 38,71M48,42V81",
    ),
    "bottle": Icon(
        "M39,3H57V28Q72,36 72,50V86Q72,93 65,93H31Q24,93 24,86V50Q24,36 39,28Z",
        holes=box(32, 54, 32, 24, 3),
        grooves="M36,15H60",
    ),
    "dynamite": Icon(
        box(28, 36, 30, 58, 4) + star(60, 16, 19, 8, 7),
        "M42,36Q38,18 54,17",
        grooves="M26,52H60M26,78H60",
        weight=6,
        turn=30,
    ),
    "crosshair": Icon(oval(48, 48, 7), oval(48, 48, 31) + _spokes(4, 21, 42), weight=9),
    "shield": Icon(
        "M48,4Q64,16 85,16C87,54 78,78 48,93C18,78 9,54 11,16Q32,16 48,4Z",
        holes="M48,17Q60,25 75,26C75,53 68,70 48,81Z",
    ),
    "fist": Icon(
        "M12,26a9,9 0 0 1 18,-6a9,9 0 0 1 19,-4a9,9 0 0 1 19,3a9,9 0 0 1 17,7V58Q84,70 "
        "70,77V92H28V77Q12,68 12,54Z",
        grooves="M30,16V40M49,12V40M68,16V44M10,44H50Q60,54 48,60H36",
    ),
    "eye": Icon("M2,48C24,10 72,10 94,48C72,86 24,86 2,48Z", holes=oval(48, 48, 21), inlay=oval(48, 48, 12)),
    "skull": Icon(
        "M48,5C92,5 94,50 80,64L70,70V90H26V70L16,64C2,50 4,5 48,5Z",
        holes=oval(31, 46, 11) + oval(65, 46, 11) + "M48,55 55,69H41Z",
        grooves="M40,80V92M56,80V92",
    ),
    "flag": Icon("M22,12C44,0 58,26 88,12L78,34 88,54C58,68 44,42 22,54Z", "M18,8V89", weight=9),
    "horse": Icon(
        "18,92! 17,58 28,30 46,17! 48,2! 58,15! 68,24 80,44 91,59 87,70 76,71 64,59 52,52! 55,70 70,92!",
        holes=oval(62, 33, 4),
    ),
    "undo": Icon(_BEND[0], _BEND[1]),
    "redo": Icon(_BEND[0], _BEND[1], flip=True),
    "menu": Icon(stroke="M15,22H81M15,48H81M15,74H81"),
    "log": Icon(box(15, 6, 66, 84, 7), grooves="M29,26H67M29,41H67M29,56H67M29,71H52"),
    "hint": Icon(
        "M48,4C84,4 88,42 70,57Q64,63 63,70H33Q32,63 26,57C8,42 12,4 48,4Z" + box(35, 76, 26, 16, 6),
        grooves="M31,34Q32,21 45,18",
    ),
    "close": Icon(stroke="M20,20 76,76M76,20 20,76", weight=15),
    "check": Icon(stroke="M13,52 37,75 83,22", weight=15),
    "plus": Icon(stroke="M48,16V80M16,48H80", weight=16),
    "minus": Icon(stroke="M16,48H80", weight=16),
    "left": Icon(stroke=_CHEVRON, weight=15, flip=True),
    "right": Icon(stroke=_CHEVRON, weight=15),
    "up": Icon(stroke=_CHEVRON, weight=15, turn=-90),
    "down": Icon(stroke=_CHEVRON, weight=15, turn=90),
    "play": Icon("M24,10 86,48 24,86Z"),
    "pause": Icon(box(19, 13, 22, 70, 4) + box(55, 13, 22, 70, 4)),
    "skip": Icon("M4,18 42,48 4,78ZM42,18 80,48 42,78Z" + box(79, 18, 12, 60, 3)),
    "step_back": Icon(_STEP, flip=True),
    "step_forward": Icon(_STEP),
    "lock": Icon(
        box(14, 41, 68, 50, 8),
        "M29,42V30a19,19 0 0 1 38,0V42",
        oval(48, 60, 8) + box(44, 60, 8, 20),
        weight=11,
    ),
    "quill": Icon(
        "M90,4C50,6 22,34 22,72C44,74 60,66 68,54L56,52 76,44Q88,28 90,4Z",
        "M9,90 28,64",
        grooves="M32,62Q44,42 62,27",
        weight=7,
    ),
    "book": Icon(
        "M4,16Q28,10 45,22V86Q28,74 4,80ZM92,16Q68,10 51,22V86Q68,74 92,80Z",
        grooves="M15,33Q25,32 34,36M15,52Q25,51 34,55M81,33Q71,32 62,36M81,52Q71,51 62,55",
    ),
    "map": Icon("M5,20 33,10 63,20 91,10V76L63,86 33,76 5,86Z", grooves="M33,8V78M63,18V88"),
    "dice": Icon(
        box(10, 10, 76, 76, 14), holes=_dots([29 + 29j, 67 + 29j, CENTRE, 29 + 67j, 67 + 67j], 8), turn=10
    ),
    "cards": Icon(
        "M3,24 40,12 58,78 22,89Z",
        holes="M37,2 99,16 80,96 22,82Z",
        inlay="M42,9 92,20 76,89 29,78ZM63,30 46,46 56,68 73,52Z",
    ),
    "person": Icon(
        "M33,22 37,5 48,8 59,5 63,22Q78,24 86,16Q84,34 48,34Q12,34 10,16Q18,24 33,22ZM31,39H65C66,68 30,68 "
        "31,39ZM12,92Q12,68 34,65L48,78 62,65Q84,68 84,92Z"
    ),
    "robot": Icon(
        box(15, 28, 66, 58, 11) + oval(48, 10, 7),
        "M48,12V30M7,50V66M89,50V66",
        _dots([34 + 50j, 62 + 50j], 8),
        "M35,72H61",
        weight=7,
    ),
    "warning": Icon(
        "M48,12 88,82H8Z", "M48,12 88,82H8Z", box(42, 30, 12, 32, 5) + oval(48, 73, 6.5), weight=10
    ),
    "link": Icon(stroke=box(2, 32, 40, 32, 16) + box(54, 32, 40, 32, 16) + "M30,48H66", weight=10, turn=-45),
    "question": Icon(oval(47, 83, 9), "M26,31C26,4 71,4 70,31C69,46 47,45 47,61", weight=15),
    "trash": Icon(
        "M19,31H77L71,91H25Z", "M14,20H82M37,18V8H59V18", grooves="M38,44 39,78M58,44 57,78", weight=9
    ),
    "save": Icon("M20,36H39V6H57V36H76L48,68Z", "M11,62V85H85V62", weight=11),
    "cylinder": Icon(
        oval(48, 48, 45),
        holes=_dots(_ring(6, 26), 10)
        + oval(48, 48, 5)
        + _dots([CENTRE + polar(50, i * 60) for i in range(6)], 10),
    ),
    "sun": Icon(oval(48, 48, 21), _spokes(8, 32, 41), weight=9),
}


def bake() -> None:
    for name, icon in ICONS.items():
        pen = Pen()
        pen.fill(box(0, 0, 96, 96), "black")
        icon.draw(pen, "white", "black")
        picture = Image.new("RGBA", (96, 96), "white")
        picture.putalpha(render(pen.svg, 96, 96).convert("L"))
        save(picture, ART / "icons" / f"{name}.png")
