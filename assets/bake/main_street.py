"""Main Street in one-point perspective. Places are in metres: x across, y up and z down the street."""

from dataclasses import dataclass

from assets.bake import scenery
from assets.bake.pen import Pen, box, oval, polar, polygon, xy
from assets.bake.scenery import Hour
from assets.bake.svg import BONE, GOLD, INK, mix

VANISHING = 1270 + 730j
_FOCAL, _EYE = 1000, 1.5
_LAMP = "#ffc860"


def place(x: float, y: float, z: float) -> complex:
    return VANISHING + complex(x, _EYE - y) * _FOCAL / z


@dataclass(frozen=True)
class Building:
    x: float
    near: float
    length: float
    height: float
    paint: str
    sign: str = ""

    def _gable_end(self, pen: Pen, wall: str, dark: str) -> None:
        """The side that faces the viewer, with a lean-to and a fence running off to the left."""
        corner = place(self.x, 0, self.near)
        with pen.at(corner.real, corner.imag, _FOCAL / self.near / 10):
            side = "M-3,0V-42L-27,-53 -51,-41V-27L-72,-19V0Z"
            pen.fill(side, mix(wall, dark, 0.6))
            with pen.inside(side):
                pen.line("".join(f"M{x},0v-56" for x in range(-72, 0, 3)), dark, 0.35)
            pen.line("M-2,-42 -27,-54 -54,-40M-51,-28 -75,-18M-40,-47v-12", dark, 2)
            pen.fill(box(-33, -27, 12, 15) + box(-66, -16, 9, 16), dark)
            pen.fill(box(-32, -26, 10, 13), _LAMP, 0.8)
            pen.line(
                "M-27,-26v13M-32,-19.5h10M-72,-9 -126,-8M-72,-4 -126,-4M-86,0v-12M-104,0v-11M-122,0v-12",
                dark,
                1,
            )

    def draw(self, pen: Pen, hour: Hour) -> None:
        x, near, far, top = self.x, self.near, self.near + self.length, self.height
        outward = 1 if x > 0 else -1
        kerb = x - outward * 1.7
        haze = min(0.8, near / 85)
        wall = mix(mix(self.paint, hour.land, 0.4), hour.sky[-2], haze)
        dark = mix(hour.land, hour.sky[-3], haze)
        lit = mix(wall, hour.light, 0.5)
        fine = 18 / near

        def facing(at: float, low: float, high: float, start: float, end: float) -> str:
            return polygon(
                [place(at, low, start), place(at, high, start), place(at, high, end), place(at, low, end)]
            )

        def end_on(z: float, low: float, high: float, start: float, end: float) -> str:
            return polygon(
                [place(start, low, z), place(start, high, z), place(end, high, z), place(end, low, z)]
            )

        def rail(at: float, y: float) -> str:
            return f"M{xy(place(at, y, near))} {xy(place(at, y, far))}"

        pen.fill(
            end_on(near, 0, top - 1.3, x, x + outward * 5) + end_on(near, 0, top, x, x + outward * 0.3), dark
        )
        if x < 0 and self.sign:
            self._gable_end(pen, wall, dark)
        crest = (near + self.length * 0.25, far - self.length * 0.25)
        pen.fill(facing(x, 0, top, near, far) + "|" + facing(x, top - 0.1, top + 0.8, *crest), wall)
        pen.line("".join(rail(x, board / 4) for board in range(int(top * 4))), dark, fine, 0.45)
        for y, start, end in ((top, near, far), (top + 0.8, *crest)):
            pen.fill(facing(x - outward * 0.2, y - 0.2, y, start, end), dark)
            pen.line(
                f"M{xy(place(x - outward * 0.2, y, start))} {xy(place(x - outward * 0.2, y, end))}",
                lit,
                fine * 2,
            )
        pen.fill(facing(x, 0, 3, near, far), dark, 0.55)
        bays = round(self.length / 1.8)
        for bay in range(bays):
            z = near + (bay + 0.25) * self.length / bays
            for floor, low in enumerate((0.9, 4.3) if top > 6 else (0.9,)):
                pen.fill(facing(x, low - 0.12, low + 1.65, z - 0.1, z + 0.95), dark)
                pen.fill(
                    facing(x, low, low + 1.5, z, z + 0.85),
                    _LAMP,
                    0.95 if (bay + floor + int(near)) % 3 else 0.15,
                )
                pen.fill(
                    facing(x, low + 0.7, low + 0.78, z, z + 0.85)
                    + facing(x, low, low + 1.5, z + 0.38, z + 0.46),
                    dark,
                )
        pen.fill(
            polygon([place(x, 0.3, near), place(kerb, 0.3, near), place(kerb, 0.3, far), place(x, 0.3, far)]),
            wall,
        )
        pen.fill(
            polygon([place(x, 3.1, near), place(kerb, 2.9, near), place(kerb, 2.9, far), place(x, 3.1, far)]),
            dark,
        )
        pen.fill(
            f"{facing(kerb, 0, 0.3, near, far)}|{end_on(near, 0, 0.3, x, kerb)}|"
            f"{facing(kerb, 2.85, 3.1, near, far)}|{end_on(near, 2.9, 3.15, x, kerb)}",
            dark,
        )
        pen.line(rail(kerb, 3.1) + rail(kerb, 0.3), lit, fine * 1.6)
        for post in range(bays + 1):
            z = near + post * self.length / bays
            pen.fill(end_on(z, 0, 3, kerb, kerb + outward * 0.14), dark)
            pen.line(f"M{xy(place(kerb, 0.3, z))} {xy(place(kerb, 2.85, z))}", lit, fine)
        if top > 6:
            steps = (near + i * 0.3 for i in range(int(self.length / 0.3) + 1))
            pen.line(
                "".join(f"M{xy(place(kerb, 3.1, z))} {xy(place(kerb, 3.95, z))}" for z in steps),
                dark,
                fine * 2.4,
            )
            pen.line(rail(kerb, 3.95), dark, fine * 5)
        if self.sign:
            hook = place(x - outward * 1.5, top - 0.7, far - 0.6)
            with pen.at(hook.real, hook.imag, 10 / (far - 0.6)):
                pen.line(f"M{-140 * outward},0H{150 * outward}M-90,0v24M90,0v24", dark, 7)
                pen.fill(box(-128, 20, 256, 82, 10), dark)
                pen.line(box(-119, 29, 238, 64, 6), GOLD, 2.5, 0.8 - haze)
                pen.text(self.sign, 0, 78, 47, mix(BONE, wall, haze))
            lantern = place(kerb, 2.4, near + self.length / bays)
            pen.glow(lantern.real, lantern.imag, fine * 70, _LAMP, 0.8)
            pen.fill(oval(lantern.real, lantern.imag, fine * 5, fine * 8), hour.light)


def water_tower(pen: Pen, colour: str) -> None:
    pen.line("M-44,0 -30,-130M44,0 30,-130M-37,-64H37L-30,-128H30L-37,-64 44,0M37,-64 -44,0", colour, 4)
    pen.fill("M-48,-126V-134H-40L-38,-196H-46L0,-224 46,-196H38L40,-134H48V-126Z", colour)
    pen.line("M-38,-150H38M-37,-178H37", INK, 2, 0.25)


def windmill(pen: Pen, colour: str) -> None:
    pen.line("M-24,0 -3,-170H3L24,0 -18,-48H18L-12,-96H12L-7,-134M0,-176H56", colour, 3)
    pen.fill("M44,-176 72,-190V-162Z", colour)
    for angle in range(0, 360, 24):
        pen.fill(polygon([-176j + polar(r, angle + side) for r, side in ((6, 0), (38, -8), (38, 8))]), colour)


def chapel(pen: Pen, colour: str) -> None:
    pen.fill("M-44,0V-50L-14,-76V-112H-18L0,-152 18,-112H14V-76L44,-50V0Z", colour)
    pen.line("M0,-150v-22M-7,-164H7", colour, 3)
    pen.fill("M-5,-88v-12q5,-9 10,0v12Z", _LAMP)


BUILDINGS = (
    Building(7.5, 52, 16, 5, "#a8703c"),
    Building(-8, 50, 18, 5.4, "#a8703c"),
    Building(7.5, 38, 12, 7.4, "#8a5a40"),
    Building(-8, 37, 11, 7, "#b0563c"),
    Building(7.5, 27, 9.6, 5.2, "#c89a58"),
    Building(-8, 26, 9.4, 5.4, "#8a6a48", "BANK"),
    Building(7.5, 17.6, 8, 7, "#3f837c", "HOTEL"),
    Building(7.5, 9.4, 7, 7.6, "#b0482c", "SALOON"),
)


def draw(pen: Pen, hour: Hour) -> None:
    for rut in (-3.4, -2.1, 1.6, 2.9):
        edges = [place(rut - 0.08, 0, 4), place(rut * 0.8, 0, 200), place(rut + 0.08, 0, 4)]
        pen.fill(polygon(edges), hour.land, 0.22)
    for building in BUILDINGS:
        side = building.x * 0.77
        corners = (
            (side, building.near + building.length),
            (building.x * 1.6, building.near),
            (building.x * 1.6, 4),
            (side * 0.8, 4),
        )
        pen.fill(polygon([place(x, 0, z) for x, z in corners]), hour.land, 0.13)
    for building in BUILDINGS:
        building.draw(pen, hour)
    for x, z in ((5.3, 12.4), (5.2, 11.2), (-5.8, 25)):
        middle = place(x, 0.5, z)
        with pen.backlit(hour.sky[-1], 1.5, 1, hour.land, 0.6), pen.at(middle.real, middle.imag, 10 / z):
            scenery.barrel(pen)
