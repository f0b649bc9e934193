"""The desert floor, and the patches that lie on it: street, mud, grass, water and rock."""

from collections.abc import Callable
from itertools import product
from random import Random

import numpy as np
from PIL import Image

from assets.bake.svg import INK, render
from assets.bake.town.paint import (
    FINE,
    ROOM,
    Field,
    blend,
    cut,
    draw,
    flat,
    noise,
    picture,
    ramp,
    rgb,
    shadow,
    sunlit,
)
from assets.bake.town.shapes import at, disc, faint, light, line, lump, oval, shape, stone, vary
from assets.bake.town.sheet import Brush, Section, Tile
from game.towns.making.tileset import ACROSS, DOWN, SQUARE, STEPS, patch_form

COLUMNS, ROWS = 32, 24
SIDE = SQUARE + 2 * ROOM
SURROUNDED = 255
Painter = Callable[[Field, Field, Random], Image.Image]


def _crack(rng: Random, x: float, y: float, steps: int, colour: str) -> str:
    dx, dy = rng.uniform(-5, 5), rng.uniform(-4, 4)
    path = "M0 0" + "".join(
        f"l{dx + rng.uniform(-5, 5):.1f} {dy + rng.uniform(-5, 5):.1f}" for _ in range(steps)
    )
    return at(x + 0.8, y + 0.8, line(path, light(colour, 0.7), 1)) + at(x, y, line(path, colour, 1))


def ground() -> Image.Image:
    """One painting, larger than most towns, that wraps round with no seam."""
    height, width = ROWS * SQUARE, COLUMNS * SQUARE

    def waves(seed: int, size: float, stretch: float = 1) -> Field:
        return noise(seed, height, width, size, stretch)

    rough = waves(1, 40, 1.6) * 0.3 + waves(2, 12, 1.6) * 0.16 + waves(3, 4) * 0.08
    colours = np.broadcast_to(rgb("#d6ac6e"), (height, width, 3))
    colours = blend(colours, "#c48f55", ramp(waves(4, 420) + rough, -0.2, 1.6) * 0.75)
    colours = blend(colours, "#e6c68c", ramp(waves(5, 300, 1.5) + rough, 0.2, 1.3) * 0.65)
    colours = blend(colours, "#bd7e4e", ramp(waves(6, 170) + rough * 1.5, 1.2, 1.7) * 0.3)
    colours = blend(colours, "#aaa05e", ramp(waves(7, 220) + rough * 2, 1.0, 2.0) * 0.35)
    ripples = np.sin(np.arange(height)[:, None] * np.pi / 8 + waves(8, 130, 1.4) * 5) * ramp(
        waves(9, 300), 0.3, 1.5
    )
    relief = waves(10, 70) * 2.2 + waves(11, 18) * 0.5 + waves(12, 5) * 0.16 + ripples * 0.55
    painting = picture(colours * (1 + sunlit(relief)[..., None] * 0.15), np.ones((height, width)))

    rng, litter = Random(1), ""
    for _ in range(330):
        x, y = rng.uniform(50, width - 50), rng.uniform(50, height - 50)
        for _ in range(rng.randint(1, 7)):
            size = rng.uniform(1.1, 3)
            pebble = oval(1, 1.2, size, size * 0.8, "#96683e", 0)
            pebble += shape(lump(rng, size * 1.1, size * 0.9, 6), vary("#e0c498", rng, 0.3), 0)
            litter += at(x + rng.gauss(0, 16), y + rng.gauss(0, 12), pebble)
    for _ in range(70):
        x, y = rng.uniform(70, width - 70), rng.uniform(70, height - 70)
        litter += faint(0.4, "".join(_crack(rng, x, y, 6, "#94643a") for _ in range(3)))
    painting.alpha_composite(render(faint(0.8, litter), width, height, oversample=1))
    return painting


def _depth(form: int) -> Field:
    """Each pixel's distance in from the patch's edge. Tiles that may meet agree along the side they share."""
    y, x = np.mgrid[:SIDE, :SIDE] - ROOM + 0.5
    gaps = {-1: (x, y), 1: (SQUARE - x, SQUARE - y)}
    depth = np.full((SIDE, SIDE), 56.0)
    for side, (dx, dy) in STEPS.items():
        if form & side:
            continue
        if not (dx and dy):
            depth = np.minimum(depth, gaps[dx + dy][0 if dx else 1])
            continue
        across, down = gaps[dx][0], gaps[dy][1]
        beside = [form & other for other, step in STEPS.items() if step in ((dx, 0), (0, dy))]
        if all(beside):
            depth = np.minimum(depth, np.hypot(across.clip(0), down.clip(0)))
        elif not any(beside):
            depth = np.minimum(
                depth, np.where(np.maximum(across, down) < 44, 44 - np.hypot(44 - across, 44 - down), 56)
            )
    return depth


def _wobble(seed: int) -> Field:
    """Noise that is the same round every tile's edge, and each tile's own in the middle."""
    shared = np.tile(noise(1, SQUARE, SQUARE, 22) * 0.45 + noise(2, SQUARE, SQUARE, 8) * 0.25, (2, 2))
    own = (
        noise(seed, SIDE, SIDE, 46)
        + noise(seed + 1, SIDE, SIDE, 18) * 0.4
        + noise(seed + 2, SIDE, SIDE, 8) * 0.25
    )
    fade = ramp(np.minimum(np.arange(SIDE) - ROOM + 0.5, SIDE - ROOM - np.arange(SIDE) - 0.5), 0, 20)
    return np.asarray(shared + (own - shared) * np.outer(fade, fade), dtype=np.float64)


def _strew(
    base: Image.Image, depth: Field, rng: Random, tries: int, least: float, mark: Callable[[], str]
) -> Image.Image:
    """Adds marks wherever the patch is at least `least` deep."""
    spots = [(rng.randint(-27, 27), rng.randint(-25, 28)) for _ in range(tries)]
    marks = "".join(at(x, y, mark()) for x, y in spots if depth[y + SIDE // 2, x + SIDE // 2] > least)
    base.alpha_composite(draw(marks).reduce(FINE))
    return base


def _street(depth: Field, wobble: Field, rng: Random) -> Image.Image:
    def scuff() -> str:
        return faint(
            0.16, line(f"M-4 0q4 {rng.uniform(-2, 2):.1f} 8 0", rng.choice(("#8a5c34", "#fff6dc")), 1.6)
        )

    return _strew(picture(rgb("#eed6a8"), ramp(depth + wobble * 7, 0, 48) * 0.42), depth, rng, 7, 20, scuff)


def _mud(depth: Field, wobble: Field, rng: Random) -> Image.Image:
    def clod() -> str:
        return faint(0.3, at(0, 0, line("M-2 2a2.6 3.2 0 1 1 4 0", "#4d2f1b", 1.3), rng.uniform(0, 360)))

    base = picture(rgb("#74492c"), ramp(depth + wobble * 6, 0, 30) * (0.4 + wobble * 0.02))
    return _strew(base, depth, rng, rng.randint(0, 4), 16, clod)


def _grass(depth: Field, wobble: Field, rng: Random) -> Image.Image:
    def blades() -> str:
        colour = rng.choice(("#6f7f3e", "#84914a", "#b9b968", "#5f7139"))
        return faint(
            0.7,
            "".join(line(f"M{x} 0q0 -3 {x + 0.5} {-rng.uniform(4, 8):.1f}", colour, 1.1) for x in (-2, 0, 2)),
        )

    base = picture(rgb("#7c8650"), ramp(depth + wobble * 10, 0, 50) * (0.56 + wobble * 0.025))
    return _strew(base, depth + wobble * 9, rng, 15, 12, blades)


def _water(depth: Field, wobble: Field, rng: Random) -> Image.Image:
    def ripple() -> str:
        return faint(0.4, line("M-5 0q2.5 -2 5 0t5 0", "#d5f5e6", 1.2))

    depth = depth + wobble * 2.8
    colours = blend(rgb("#6d4a2c"), "#9cc2a2", ramp(depth, 7, 8.5))
    colours = blend(colours, "#559e94", ramp(depth, 10, 24))
    colours = blend(colours, "#3b7f82", ramp(depth, 24, 50))
    colours = blend(colours, "#e8f6dc", (1 - ramp(abs(depth - 12.5), 0.2, 1.3)) * 0.55)
    colours = blend(
        colours, "#1c3c48", sunlit(depth).clip(0, 1) * ramp(depth, 7, 8) * (1 - ramp(depth, 10, 17)) * 0.6
    )
    return _strew(picture(colours, ramp(depth, -3, 7)), depth, rng, 3, 22, ripple)


def _rock(depth: Field, wobble: Field, rng: Random) -> Image.Image:
    depth = depth + wobble * 3
    ledges = (3, 12)
    steps = [ramp(depth + wobble * index, ledge, ledge + 8) for index, ledge in enumerate(ledges)]
    colours = blend(rgb("#7c452d"), "#6f3d29", steps[1])
    glare = sunlit(np.sum(steps, 0) * 2.6 + wobble * 0.7)
    colours = blend(colours, "#e0a472", (glare * 0.7).clip(0, 0.5))
    colours = blend(colours, "#33161a", (-glare * 0.8).clip(0, 0.6))
    alpha = ramp(depth, 1.5, 2.5)
    whole = shadow(alpha, 14, 2)
    whole.alpha_composite(picture(blend(colours, INK, 1 - ramp(depth, 3, 4.5)), alpha))
    return whole


def _crags(form: int, rng: Random) -> Image.Image:
    """Slabs that spill up and to the left, over tiles already drawn, and so hide the grid."""
    depth, slabs = _depth(form), []
    for x, y in product((-20, 8), repeat=2):
        x, y = x + rng.randint(-8, 8), y + rng.randint(-8, 8)
        room = min(depth[y + SIDE // 2, x + SIDE // 2] - 4, 28 - max(x, y), 46 + min(x, y))
        if room > 6:
            slabs.append((min(room, rng.uniform(12, 27)), x, y))
    body = ""
    for radius, x, y in sorted(slabs):
        body += faint(0.4, disc(x + 2, y + 3, radius * 0.9, INK, 0), 2) + stone(
            rng, x, y, radius, "#82492f", 0.1
        )
    return cut(flat(draw(body)))


def _patch(piece: str, terrain: str, painter: Painter) -> Section:
    section = Section(brushes=[Brush(piece, "mixed")])
    for form in sorted({patch_form(sides) for sides in range(256)}):
        straight = form.bit_count() == 5 and (form & ACROSS == ACROSS or form & DOWN == DOWN)
        for look in range(8 if form == SURROUNDED else 4 if straight else 1):
            rng = Random(f"{piece} {form} {look}")
            whole = painter(_depth(form), _wobble(rng.getrandbits(30)), rng)
            image = cut(whole, form)
            if painter is _rock:
                image.alpha_composite(_crags(form, rng))
            section.blocks.append([Tile(image, piece, terrain, form, look)])
    return section


def sections() -> list[Section]:
    return [
        _patch("street", "", _street),
        _patch("mud", "", _mud),
        _patch("grass", "", _grass),
        _patch("water", "impassable", _water),
        _patch("rock", "wall", _rock),
    ]
