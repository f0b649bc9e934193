"""What runs in lines and joins up, other than walls: fences, cell bars, counters, rails and ruts."""

from collections.abc import Callable
from random import Random

from PIL import Image

from assets.bake.svg import BONE, IRON, STEEL, WOOD
from assets.bake.town.paint import cut, draw, flat, solid
from assets.bake.town.shapes import (
    BRASS,
    GLASS,
    MAHOGANY,
    PINE,
    RED,
    at,
    bottle,
    box,
    dark,
    disc,
    faint,
    grain,
    light,
    line,
    rect,
    ring,
    rod,
    stone,
    vary,
)
from assets.bake.town.sheet import Brush, Section, Tile
from game.towns.making.tileset import ACROSS, DOWN, EAST, LINE_FORMS, NORTH, SOUTH, WEST

TURNS = {EAST: 0, SOUTH: 90, WEST: 180, NORTH: 270}
BENDS = {EAST | SOUTH: 0, SOUTH | WEST: 90, WEST | NORTH: 180, NORTH | EAST: 270}
Painter = Callable[[Random, int], Image.Image]


def _arms(form: int, arm: Callable[[], str]) -> str:
    """`arm` draws the half that runs east from the middle."""
    return "".join(at(0, 0, arm(), turn) for side, turn in TURNS.items() if form & side)


def _post(rng: Random, x: float = 0, y: float = 0) -> str:
    top = vary(PINE, rng)
    return (
        box(x, y + 3, 14, 20, dark(WOOD, 0.25), 5)
        + disc(x, y - 3, 7.5, top)
        + ring(x, y - 3, 3.5, dark(top), 0.9)
    )


def _fence(rng: Random, form: int) -> Image.Image:
    rails = ""
    for side, (x, y) in {EAST: (1, 0), WEST: (-1, 0), NORTH: (0, -1), SOUTH: (0, 1)}.items():
        for gap, colour in ((5, dark(WOOD, 0.12)), (-4, light(WOOD, 0.14))) if form & side else ():
            sag = rng.uniform(-1.5, 1.5)
            start = f"M{gap * abs(y) * 0.8} {gap * abs(x) + sag * abs(x)}"
            rails += rod(
                f"{start}L{x * 32 + gap * abs(y) * 0.8} {y * 32 + gap * abs(x)}l{x * 40} {y * 40}",
                colour,
                4.4,
            )
    return solid(draw(rails + _post(rng)), 0, 8)


def _picket(_: Random, form: int) -> Image.Image:
    steps = (8, 24, 40, 56)
    spots = [(0, -n) for n in steps[::-1] if form & NORTH] + [(-n, 0) for n in steps if form & WEST]
    spots += [(n, 0) for n in steps if form & EAST] + [(0, n) for n in steps if form & SOUTH]
    rails = at(0, 3, _arms(form, lambda: rod("M0 0H70", dark(BONE, 0.25), 4)))
    pale = '<path d="M-4.5 11V-6L0 -12L4.5 -6V11Z" fill="#efe6d0" stroke="#5a4636"/>'
    return solid(draw(rails + "".join(at(x, y, pale) for x, y in spots or [(0, 0)])), 0, 7)


def _bars(_: Random, form: int) -> Image.Image:
    def arm() -> str:
        return rod("M0 0H70", IRON, 5) + "".join(disc(x, 0, 4.4, STEEL) for x in (10.7, 21.3, 32, 42.7, 53.3))

    return solid(draw(_arms(form, arm) + box(0, 0, 13, 13, IRON, 2) + disc(0, 0, 3, STEEL)), 6, 9)


def _gate(piece: str, form: int, post: Callable[[float, float], str], colour: str) -> Tile:
    leaf = at(-26, 0, rod("M0 0H30", colour, 4.5), 62)
    if form == ACROSS:
        body = leaf + post(-25, 0) + post(25, 0)
    else:
        body = at(0, 0, leaf, 90) + post(0, -24) + post(0, 22)
    return Tile(cut(solid(draw(body), 0, 6)), piece, "gate", form)


def _counter(colour: str, clutter: Callable[[Random], str]) -> Painter:
    def paint(rng: Random, form: int) -> Image.Image:
        def slab(half: float, fill: str) -> str:
            # A counter's last square is as full as the rest.
            reach = {EAST: WEST, WEST: EAST, NORTH: SOUTH, SOUTH: NORTH}.get(form, 0)
            end = _arms(reach, lambda: rect(0, -half, half + 11, half * 2, fill, 4, 0))
            return (
                box(0, 0, half * 2, half * 2, fill, 5, 0)
                + _arms(form, lambda: rect(0, -half, 80, half * 2, fill, 0, 0))
                + end
            )

        top = slab(17, dark(colour, 0.2)) + slab(14.5, light(colour, 0.35)) + slab(13.3, colour)
        top += _arms(form, lambda: grain(rng, 0, -12, 32, 24, colour))
        return solid(draw(top + clutter(rng)), 8, 8)

    return paint


def _drinks(rng: Random) -> str:
    mug = (
        rod("M4 -2h4v5h-4", "#f0c96a", 1.2) + box(0, 1, 9, 11, "#e8a838") + box(0, -5, 11, 5, "#fffaea", 2.5)
    )
    drinks = (mug, bottle(0, 0, rng.choice(("#4f9a5c", "#d9862f", GLASS))))
    return at(rng.uniform(-8, -4), -4, rng.choice(drinks)) + at(rng.uniform(5, 8), 3, rng.choice((mug, "")))


def _till(rng: Random) -> str:
    scales = (
        line("M-10 0H10", dark(BRASS), 2.5)
        + disc(-11, 0, 6, BRASS)
        + disc(11, 0, 6, BRASS)
        + disc(0, 0, 2.5, IRON)
    )
    ledger = box(0, 0, 24, 17, RED) + box(-5.5, 0, 10, 14, BONE, 0, 0.5) + box(5.5, 0, 10, 14, BONE, 0, 0.5)
    coins = "".join(disc(rng.uniform(-10, 10), rng.uniform(-6, 6), 3, BRASS, 0.7) for _ in range(5))
    return at(0, 0, rng.choice((scales, ledger, coins)), rng.uniform(-12, 12))


def _track(gauge: float, tie: float, spacing: int, weight: float) -> Painter:
    def sleeper(rng: Random) -> str:
        shade = vary("#7d5c40", rng, 0.18)
        return at(0, rng.uniform(-1.5, 1.5), box(0, 0, weight * 2.2, tie, shade, 1, 0.6), rng.uniform(-2, 2))

    def steel(path: str) -> str:
        return (
            faint(0.35, at(1.5, 2, line(path, "#2b1420", weight + 1)))
            + line(path, IRON, weight)
            + line(path, "#c3c6c4", weight * 0.4)
        )

    def paint(rng: Random, form: int) -> Image.Image:
        if form in BENDS:
            ties = "".join(at(32, 32, at(0, -32, sleeper(rng)), -angle) for angle in (11, 34, 56, 79))
            arcs = "".join(f"M70 {32 - r}H32A{r} {r} 0 0 0 {32 - r} 32V70" for r in (32 - gauge, 32 + gauge))
            return flat(draw(at(0, 0, ties + steel(arcs), BENDS[form])))
        ties = _arms(
            form or ACROSS, lambda: "".join(at(x, 0, sleeper(rng)) for x in range(spacing // 2, 32, spacing))
        )
        left, right = -70 if form & WEST else -gauge, 70 if form & EAST else gauge
        top, bottom = -70 if form & NORTH else -gauge, 70 if form & SOUTH else gauge
        path = "".join(f"M{left} {y}H{right}" for y in (-gauge, gauge) if form & ACROSS or not form)
        path += "".join(f"M{x} {top}V{bottom}" for x in (-gauge, gauge) if form & DOWN)
        gravel = "".join(stone(rng, rng.uniform(-28, 28), rng.uniform(-28, 28), 2.4) for _ in range(7))
        return flat(draw(faint(0.7, gravel) + ties + steel(path)))

    return paint


def _ruts(rng: Random, form: int) -> Image.Image:
    def groove(path: str) -> str:
        worn = faint(0.24, line(path, "#96623a", 13), 2) + faint(
            0.35, at(0, 4.5, line(path, "#fff3d0", 2)), 1
        )
        dashes = " ".join(str(rng.randint(5, 26)) for _ in range(6))
        scored = at(0, -2, line(path, "#6b4022", 1.6)) + at(0, 2, line(path, "#8a5a30", 1))
        return worn + faint(0.3, f'<g stroke-dasharray="{dashes}">{scored}</g>')

    sway = rng.uniform(-2.5, 2.5)
    straight = "".join(
        f"M-70 {y}H-32C-16 {y} -16 {y + sway} 0 {y + sway}S16 {y} 32 {y}H70" for y in (-19, 19)
    )
    bend = "".join(f"M70 {32 - r}H32A{r} {r} 0 0 0 {32 - r} 32V70" for r in (13, 51))
    runs = [(straight, turn) for sides, turn in ((ACROSS, 0), (DOWN, 90)) if form & sides == sides]
    if form != ACROSS | DOWN:
        runs += [(bend, turn) for sides, turn in BENDS.items() if form & sides == sides]
    if not runs:
        runs = [("M70 -19H4M70 19H-10", TURNS.get(form, 0))]
    return flat(draw("".join(at(0, 0, groove(path), turn) for path, turn in runs)))


def _line(piece: str, terrain: str, painter: Painter, looks: int = 3, gate: tuple[Tile, ...] = ()) -> Section:
    tiles = []
    for form in LINE_FORMS:
        runs = "counter-ns" if not form & ACROSS else "counter-ew" if not form & DOWN else "furniture"
        for look in range(looks if form in (ACROSS, DOWN) else 1):
            image = cut(painter(Random(f"{piece} {form} {look}"), form), form)
            tiles.append(Tile(image, piece, runs if terrain == "counter" else terrain, form, look))
    return Section(
        [[tile] for tile in (*tiles, *gate)], [Brush(piece, "edge", tuple({t.piece for t in gate}))]
    )


def sections() -> list[Section]:
    def gates(piece: str, post: Callable[[float, float], str], colour: str) -> tuple[Tile, ...]:
        return tuple(_gate(piece, form, post, colour) for form in (ACROSS, DOWN))

    return [
        _line(
            "rail-fence", "fence", _fence, gate=gates("rail-gate", lambda x, y: _post(Random(0), x, y), WOOD)
        ),
        _line(
            "picket-fence",
            "fence",
            _picket,
            1,
            gates("picket-gate", lambda x, y: box(x, y, 11, 20, BONE, 3), BONE),
        ),
        _line(
            "iron-fence",
            "fence",
            _bars,
            1,
            gates("iron-gate", lambda x, y: box(x, y, 13, 15, IRON, 2), STEEL),
        ),
        _line("bar", "counter", _counter(MAHOGANY, _drinks), 5),
        _line("counter", "counter", _counter("#6e4a2c", _till), 6),
        _line("railway", "", _track(27, 86, 32, 6)),
        _line("mine-track", "", _track(13, 42, 16, 3.4)),
        _line("ruts", "", _ruts, 6),
    ]
