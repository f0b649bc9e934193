"""Noise, resonances, instruments and rooms: what the sounds and the music are made of."""

from collections.abc import Sequence

import numpy as np
import soundfile
from numpy.typing import NDArray

from assets.bake.svg import ASSETS

RATE = 44100
Wave = NDArray[np.float64]
_CEILING = 0.8
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def pitch(note: str) -> float:
    """The frequency of a note such as "A4", "G#3" or "Bb2"."""
    semitone = _SEMITONES[note[0]] + ("#" in note) - ("b" in note) + 12 * int(note[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))


def band(wave: Wave, low: float, high: float) -> Wave:
    hertz = np.fft.rfftfreq(len(wave), 1 / RATE) + 1e-6
    return np.fft.irfft(
        np.fft.rfft(wave) / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4)), len(wave)
    )


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    wave = band(
        np.random.default_rng([seed, int(low), int(high)]).normal(size=len(clock(seconds))), low, high
    )
    return np.asarray(wave / wave.std() / 2)


def struck(wave: Wave, decay: float, attack: float = 0.0004) -> Wave:
    """Rise over `attack` seconds, fall by 1/e every `decay` seconds, and end in silence."""
    t = np.arange(len(wave)) / RATE
    return np.asarray(
        wave * np.minimum(t / attack, 1) * np.exp(-t / decay) * np.minimum((t[-1] - t) / (t[-1] * 0.12), 1)
    )


def swelled(wave: Wave, peak: float = 0.5) -> Wave:
    """Rise smoothly until the share `peak` of the way through, then fall."""
    return np.asarray(
        wave * np.sin(np.interp(np.linspace(0, 1, len(wave)), [0, peak, 1], [0, np.pi / 2, np.pi])) ** 2
    )


def tone(hertz: Wave) -> Wave:
    return np.asarray(np.sin(2 * np.pi * np.cumsum(hertz) / RATE))


def puff(decay: float, low: float, high: float, seed: int = 0) -> Wave:
    return struck(noise(decay * 7, low, high, seed), decay)


def thump(start: float, end: float, decay: float) -> Wave:
    return struck(tone(end + (start - end) * np.exp(-clock(decay * 7) / decay * 2)), decay, 0.001)


def ring(hertz: float, ratios: Sequence[float], decay: float) -> Wave:
    """Something hard being struck: its higher modes are quieter and die sooner."""
    t = clock(decay * 7)
    return layer(
        *(
            (0, struck(np.sin(2 * np.pi * hertz * ratio * t), decay / ratio**0.6) / ratio**0.7)
            for ratio in ratios
        )
    )


def layer(*parts: tuple[float, Wave]) -> Wave:
    """Add waves together, each starting at its own time."""
    starts = [round(start * RATE) for start, _ in parts]
    total = np.zeros(max(start + len(wave) for start, (_, wave) in zip(starts, parts, strict=True)))
    for start, (_, wave) in zip(starts, parts, strict=True):
        total[start : start + len(wave)] += wave
    return total


def room(wave: Wave, decay: float, wet: float, seed: int = 0) -> Wave:
    """Add reverberation, whose treble dies first."""
    response = layer(
        (0.012, puff(decay, 120, 1400, seed)), (0.008, 0.6 * puff(decay * 0.5, 1400, 6000, seed))
    )
    length = len(wave) + len(response)
    size = 1 << length.bit_length()
    tail = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(response, size))[:length]
    return layer((0, wave), (0, tail * wet * np.sqrt(np.sum(wave**2) / np.sum(tail**2))))


def guitar(note: str, seconds: float, brightness: float = 1) -> Wave:
    """A string plucked near the bridge, coloured by the two lowest resonances of a guitar's body."""
    t, root = clock(seconds), pitch(note)
    wave = np.zeros(len(t))
    for n in range(1, min(24, int(7000 / root))):
        hertz = root * n * np.sqrt(1 + 2e-5 * n * n)
        body = 1 + 0.7 * np.exp(-(((hertz - 200) / 60) ** 2)) + 0.6 * np.exp(-(((hertz - 420) / 120) ** 2))
        level = body * np.sin(n * np.pi * 0.17) / n ** (2 - 0.6 * brightness)
        wave += level * np.sin(2 * np.pi * hertz * t + n) * np.exp(-t * (0.9 + hertz / 420 / brightness))
    return layer((0, struck(wave, 9, 0.002)), (0, 0.035 * puff(0.006, 900, 4000, int(root))))


def _breath(note: str, seconds: float, vibrato: float) -> tuple[Wave, Wave]:
    """The pitch and loudness of a blown note, which scoops up and begins to waver as it is held."""
    t = clock(seconds)
    waver = np.sin(2 * np.pi * 5.4 * t) * np.clip((t - 0.2) / 0.5, 0, 1)
    hertz = pitch(note) * (1 - 0.04 * np.exp(-t / 0.04) + vibrato * waver)
    loudness = np.sin(np.minimum(t / 0.06, 1) * np.minimum((seconds - t) / (0.3 * seconds), 1) * np.pi / 2)
    return hertz, loudness * (1 + 0.12 * waver) * np.exp(-t / 4)


def whistle(note: str, seconds: float) -> Wave:
    hertz, loudness = _breath(note, seconds, 0.011)
    air = noise(seconds, pitch(note) * 0.9, pitch(note) * 1.3)
    return (tone(hertz) + 0.03 * tone(hertz * 2) + 0.045 * air) * loudness


def harmonica(note: str, seconds: float) -> Wave:
    hertz, loudness = _breath(note, seconds, 0.003)
    reed = 0.03 * noise(seconds, 1200, 3500)
    for n, level in enumerate((0.7, 0.4, 0.5, 0.22, 0.2, 0.08, 0.06, 0.03), start=1):
        reed += level * tone(hertz * n) * loudness ** (n / 5)
    return reed * loudness


def church_bell(hertz: float, decay: float) -> Wave:
    partials = (0.5, 1, 1.004, 1.19, 1.5, 2, 2.006, 2.52, 3.01, 4.1, 5.4)
    return layer((0, ring(hertz, partials, decay)), (0, 0.5 * puff(0.006, 800, 5000)))


def write(name: str, wave: Wave, decibels: float) -> None:
    """Save as OGG, with the loudest tenth of a second at `decibels` unless that would clip."""
    energy = np.cumsum(np.pad((wave**2).reshape(len(wave), -1).mean(axis=1), RATE // 10))
    loudest = np.sqrt(np.max(energy[RATE // 10 :] - energy[: -RATE // 10]) / (RATE // 10))
    wave = wave * min(10 ** (decibels / 20) / loudest, _CEILING / np.abs(wave).max())
    path = ASSETS / "sound" / f"{name}.ogg"
    path.parent.mkdir(exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, channels=wave.ndim, compression_level=0.55) as file:
        # libsndfile's Vorbis encoder overflows the stack when handed a whole tune at once.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])
