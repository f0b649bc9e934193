"""Turns flat drawings into lit, outlined, shadowed pictures, and cuts those into tiles."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageFilter

from assets.bake.svg import INK, render
from assets.bake.town.shapes import UNTURN, at
from game.towns.making.tileset import EAST, NORTH, SOUTH, SQUARE, WEST

Field = NDArray[np.float64]

# A tile reaches this far past its square on every side, to hold its shadow.
SPILL = 16
TILE = SQUARE + 2 * SPILL
# Drawings are made with more room than they keep, so that blurs have something to work on.
ROOM = 32
FINE = 2
SHADE = "#2e1618"


def rgb(colour: str) -> Field:
    return np.array(ImageColor.getrgb(colour), dtype=np.float64)


def noise(seed: int, height: int, width: int, size: float, stretch: float = 1) -> Field:
    """Noise with blobs about `size` pixels across and a deviation of 1. It wraps round with no seam."""
    white = np.random.default_rng(seed).normal(size=(height, width))
    down, across = np.fft.fftfreq(height)[:, None], np.fft.rfftfreq(width)[None, :] * stretch
    spectrum = np.fft.rfft2(white) * np.exp(-(down**2 + across**2) * size**2)
    spectrum[0, 0] = 0
    field = np.fft.irfft2(spectrum, s=white.shape)
    return np.asarray(field / field.std(), dtype=np.float64)


def ramp(field: Field, low: float, high: float) -> Field:
    """0 at `low`, 1 at `high`, and smooth between."""
    share = np.clip((field - low) / (high - low), 0, 1)
    return share * share * (3 - 2 * share)


def blend(colours: Field, colour: str, share: Field) -> Field:
    return colours + (rgb(colour) - colours) * share[..., None]


def sunlit(heights: Field) -> Field:
    """How much more light a surface gets than flat ground, with the sun at the top left."""
    return (np.roll(heights, (-1, -1), (0, 1)) - np.roll(heights, (1, 1), (0, 1))) / 2


def picture(colours: Field, alpha: Field) -> Image.Image:
    layers = np.dstack([np.broadcast_to(colours, (*alpha.shape, 3)), alpha * 255])
    return Image.fromarray(layers.clip(0, 255).round().astype(np.uint8))


def _blurred(alpha: Field, radius: float) -> Field:
    grey = Image.fromarray((alpha * 255).astype(np.uint8)).filter(ImageFilter.GaussianBlur(radius))
    return np.asarray(grey, dtype=np.float64) / 255


def shadow(alpha: Field, length: int, softness: float) -> Image.Image:
    """The long afternoon shadow of a shape, and the gloom close round its foot."""
    padded, (height, width) = np.pad(alpha, (length, 0)), alpha.shape
    steps = [padded[length - n * 3 // 4 :, length - n :][:height, :width] for n in range(0, length + 1, 2)]
    cast, gloom = _blurred(np.max(steps, 0), softness), _blurred(alpha, softness * 2.6)
    return picture(rgb(SHADE), 1 - (1 - cast * 0.42) * (1 - gloom * 0.42))


def draw(body: str, columns: int = 1, rows: int = 1, turn: int = 0) -> Image.Image:
    """A drawing whose origin is the middle of its squares, at FINE pixels a unit, with ROOM round it."""
    width, height = columns * SQUARE + 2 * ROOM, rows * SQUARE + 2 * ROOM
    return render(at(width / 2, height / 2, body.replace(UNTURN, str(-turn)), turn), width, height, FINE, 1)


def flat(drawing: Image.Image) -> Image.Image:
    """A drawing at its final size, with the mottle of paint on it."""
    layers = np.asarray(drawing.reduce(FINE), dtype=np.float64)
    mottle = np.tile(noise(1, SQUARE, SQUARE, 5), (len(layers) // SQUARE, len(layers[0]) // SQUARE))
    return picture(layers[..., :3] * (1 + 0.022 * mottle[..., None]), layers[..., 3] / 255)


def solid(drawing: Image.Image, depth: int, cast: int, ink: float = 2.4) -> Image.Image:
    """Stands a drawing up: a side `depth` deep, a lit rim, an ink outline and a shadow `cast` long.

    The outline and shadow are what tell a player that a thing is in the way. Decoration has neither.
    """
    layers = np.asarray(drawing, dtype=np.float64)
    colours, alpha = layers[..., :3], layers[..., 3] / 255
    rim = sunlit(_blurred(alpha, 5)) * 2.2 + sunlit(_blurred(alpha, 20)) * 5
    top = picture(blend(blend(colours, "#fff0c0", rim.clip(0, 0.4)), SHADE, (-rim).clip(0, 0.4)), alpha)
    side = picture(blend(colours, INK, alpha * 0.5), alpha)
    body = Image.new("RGBA", drawing.size)
    for step in range(depth * FINE, 0, -1):
        body.alpha_composite(side, (0, step - depth * FINE // 2))
    body.alpha_composite(top, (0, -depth * FINE // 2))
    outline = ramp(_blurred(np.asarray(body, dtype=np.float64)[..., 3] / 255, ink), 0.04, 0.2)
    whole = shadow(outline, cast * FINE, 4)
    whole.alpha_composite(picture(rgb(INK), outline))
    whole.alpha_composite(body)
    return flat(whole)


def cut(whole: Image.Image, joins: int = 0, column: int = 0, row: int = 0) -> Image.Image:
    """One square's tile. It stops at the square's edge on the sides where another tile carries on."""
    left, top, right, bottom = (0 if joins & side else SPILL for side in (WEST, NORTH, EAST, SOUTH))
    x, y = ROOM + column * SQUARE, ROOM + row * SQUARE
    tile = Image.new("RGBA", (TILE, TILE))
    tile.paste(
        whole.crop((x - left, y - top, x + SQUARE + right, y + SQUARE + bottom)), (SPILL - left, SPILL - top)
    )
    return tile
