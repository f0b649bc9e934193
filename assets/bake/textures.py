"""Surfaces for panels and tables. The noise is made in frequency space, so it tiles by construction."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from assets.bake.svg import ART, save

SIZE = 512
Field = NDArray[np.float64]


def noise(seed: int, across: float, down: float) -> Field:
    """Noise of unit spread whose features are about `across` by `down` pixels."""
    spectrum = np.fft.fft2(np.random.default_rng(seed).normal(size=(SIZE, SIZE)))
    waves = np.fft.fftfreq(SIZE)
    field = np.fft.ifft2(
        spectrum * np.exp(-((waves * across * 2) ** 2) - (waves[:, None] * down * 2) ** 2)
    ).real
    return np.asarray((field - field.mean()) / field.std())


def _relief(height: Field) -> Field:
    return height - np.roll(height, (1, 1), (0, 1))


def _paper() -> Field:
    fibres = np.maximum(noise(4, 7, 1), noise(5, 1, 6)) - 2.4
    specks = noise(6, 2, 2) - 3.3
    mottle = 0.007 * noise(1, 50, 50) + 0.005 * noise(2, 12, 12) + 0.008 * _relief(noise(3, 2.5, 2.5))
    return np.asarray(mottle - 0.035 * fibres.clip(0) - 0.16 * specks.clip(0))


def _wood(seed: int) -> Field:
    rows = np.arange(SIZE)[:, None] / SIZE
    rings = (rows * 30 + 1.1 * noise(seed, 210, 44) + 0.07 * noise(seed + 1, 30, 4)) % 1
    late_wood = rings**2.5 * (1 - rings**14)
    pores = (noise(seed + 2, 12, 0.8) - 1.5).clip(0)
    streaks = 0.03 * noise(seed + 3, 300, 16) + 0.028 * noise(seed + 4, 70, 1.2)
    return np.asarray(0.04 + streaks - 0.22 * late_wood - 0.08 * pores)


def _felt() -> Field:
    return 0.012 * noise(1, 50, 50) + 0.028 * noise(2, 1, 1) + 0.016 * (noise(3, 4, 1) + noise(4, 1, 4))


def _leather() -> Field:
    pebbles = np.minimum(np.abs(noise(1, 6, 6)), np.abs(noise(2, 7, 7))).clip(0, 0.5)
    creases = np.exp(-((noise(3, 70, 40) + 0.08 * noise(6, 6, 6)) ** 2) * 300)
    return np.asarray(
        0.03 * noise(4, 55, 55) + 0.015 * noise(5, 12, 12) - 0.12 * _relief(pebbles) - 0.035 * creases
    )


def bake() -> None:
    surfaces = {
        "paper": ((238, 222, 186), _paper()),
        "wood": ((142, 92, 50), _wood(10)),
        "dark_wood": ((62, 38, 24), _wood(20)),
        "felt": ((42, 84, 64), _felt()),
        "leather": ((98, 56, 33), _leather()),
    }
    for name, (colour, light) in surfaces.items():
        # Blue falls away fastest, which keeps the shadows warm.
        pixels = np.array(colour) * (1 + light[..., None] * np.array([0.9, 1.05, 1.3]))
        save(Image.fromarray(pixels.clip(0, 255).astype(np.uint8)), ART / "textures" / f"{name}.jpg")
