"""The page that a card's picture is drawn on, and the backdrops of each family of cards."""

from assets.bake import scenery
from assets.bake.pen import Pen, box, oval
from assets.bake.scenery import Hour
from assets.bake.svg import INK, mix

WIDTH, HEIGHT = 360, 280
PAGE = box(0, 0, WIDTH, HEIGHT)

SUNSET = Hour(("#6e2440", "#c8484a", "#f08c48", "#fbd488"), "#fff0c0", "#3a1420")
SAGE = Hour(("#2c6a4e", "#62a05e", "#b4cc78", "#f0ecac"), "#fbf8d0", "#1a3626")
PINE = Hour(("#12382e", "#27664a", "#5c9a62", "#c4dc90"), "#f0f4c0", "#0e241c")
NOON = Hour(("#2868a8", "#58a0d0", "#a4d4e0", "#f4f0d0"), "#fffbe4", "#22345a")
DUSK = Hour(("#1e3468", "#3c68a8", "#84a8cc", "#f6cc9c"), "#fff0d0", "#18203e")
NIGHT = Hour(("#101c44", "#21427e", "#4680b8", "#94ccdc"), "#eef6e8", "#0e1530")


def sky(pen: Pen, hour: Hour, horizon: float = 230) -> None:
    pen.fill(PAGE, hour.sky[-1])
    pen.fill(box(0, 0, WIDTH, horizon), pen.gradient(*hour.sky))


def clouds(pen: Pen, hour: Hour, *banks: tuple[float, float, float]) -> None:
    for seed, (x, y, width) in enumerate(banks):
        scenery.cloud(pen, x, y, width, mix(hour.sky[2], hour.light, 0.35), hour.light, seed + int(x))


def desert(pen: Pen, hour: Hour, horizon: float, *buttes: tuple[float, float, float]) -> None:
    """Buttes, given as (x, width, height) from far to near, and the ground in front of them."""
    for i, (x, width, height) in enumerate(buttes):
        scenery.mesa(pen, x, horizon + 2, width, height, hour.haze(0.68 - 0.12 * i), hour.light, int(x))
    scenery.ground(pen, WIDTH, horizon, HEIGHT, hour.haze(0.55), hour.haze(0.12), int(horizon))


def street(pen: Pen, hour: Hour, horizon: float, *fronts: tuple[float, float, float]) -> None:
    """Buildings, given as (left, width, height), and the street in front of them."""
    scenery.ground(pen, WIDTH, horizon - 2, HEIGHT, hour.haze(0.66), hour.haze(0.15))
    for i, (x, width, height) in enumerate(fronts):
        scenery.storefront(
            pen, x, horizon, width, height, hour.haze(0.56 - 0.07 * (i % 2)), "#f8d890", i + int(x)
        )


def sunburst(pen: Pen, hour: Hour, x: float = 180, y: float = 140) -> None:
    pen.fill(PAGE, pen.radial(*reversed(hour.sky), radius=0.75))
    scenery.rays(pen, x, y, hour.light)


def cast_shadow(pen: Pen, x: float, y: float, reach: float) -> None:
    pen.fill(oval(x, y, reach, reach * 0.09), INK, 0.4)
