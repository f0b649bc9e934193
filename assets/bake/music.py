"""Two quiet tunes that loop: whatever rings past the last bar is folded onto the first."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from assets.bake.synth import RATE, Wave, guitar, harmonica, layer, puff, ring, room, whistle, write

# From the root and the alternate bass note up to the top string.
CHORDS = {
    "Am": "A2 E2 E3 A3 C4 E4",
    "C": "C3 G2 E3 G3 C4 E4",
    "D": "D3 A2 F#3 A3 D4 F#4",
    "Dm": "D3 A2 F3 A3 D4 F4",
    "E": "E2 B2 E3 G#3 B3 E4",
    "Em": "E2 B2 E3 G3 B3 E4",
    "F": "F2 C3 F3 A3 C4 F4",
    "G": "G2 D3 D3 G3 B3 D4",
    "B7": "B2 F#2 D#3 A3 B3 F#4",
}
Notes = Iterator[tuple[float, Wave]]
Instrument = Callable[[str, float], Wave]


@cache
def _string(note: str, seconds: float) -> Wave:
    return guitar(note, seconds, 0.9)


def _lead_guitar(note: str, seconds: float) -> Wave:
    return 1.9 * guitar(note, seconds + 0.25, 1.5)


@dataclass(frozen=True)
class Tune:
    """`picking` names a chord's strings for each half beat. A melody is "note:beats", with "-" for a rest."""

    tempo: float
    chords: str
    picking: str
    melodies: tuple[tuple[Instrument, int, str], ...]
    hoofbeats: tuple[float, ...] = ()

    @property
    def beat(self) -> float:
        return 60 / self.tempo

    @property
    def bar(self) -> float:
        return len(self.picking.split()) * self.beat / 2

    def accompaniment(self) -> Notes:
        rng = random.Random(1)
        for bar, chord in enumerate(self.chords.split()):
            notes = CHORDS[chord].split()
            for step, strings in enumerate(self.picking.split()):
                start = step * self.beat / 2
                for order, string in enumerate(map(int, strings.strip("-"))):
                    level = (1 if string < 2 else 0.5) * rng.uniform(0.8, 1)
                    # Strings are stopped as the chord changes, so that harmonies do not smear.
                    sounded = _string(notes[string], self.bar - start + 0.2)
                    yield bar * self.bar + start + order * 0.018 + rng.uniform(0, 0.012), level * sounded
            for i, beat in enumerate(self.hoofbeats):
                clop = layer(
                    (0, ring(520 + i % 3 * 70, (1, 1.6, 2.4), 0.014)), (0, 0.3 * puff(0.012, 2500, 7000, i))
                )
                yield bar * self.bar + beat * self.beat, clop * rng.uniform(0.1, 0.15)

    def melody(self) -> Notes:
        for instrument, first_bar, score in self.melodies:
            at = first_bar * self.bar
            for note, beats in (word.split(":") for word in score.split()):
                length = float(beats) * self.beat
                if note != "-":
                    yield at, 0.42 * instrument(note, length + 0.04)
                at += length

    def loop(self) -> Wave:
        length = round(len(self.chords.split()) * self.bar * RATE)
        backing, lead = layer(*self.accompaniment()), layer(*self.melody())
        channels = []
        for side, lean in enumerate((1.15, 0.85)):
            wave = layer((0, room(backing, 0.25, 0.35, side) * lean), (0, room(lead, 0.45, 0.6, side) / lean))
            channels.append(np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(axis=0))
        return np.stack(channels, axis=1)


TITLE = Tune(
    tempo=88,
    chords="Am Am Am C G Am F C E E Am C D F Am E Am Am Dm E",
    picking="0 3 45 3 1 3 45 2",
    melodies=(
        (
            whistle,
            2,
            "E5:1.5 A5:.5 B5:.5 C6:1 B5:.5 G5:3 E5:1 D5:1.5 G5:.5 B5:1 G5:1 A5:3 -:1 C6:1.5 A5:.5 F5:1 "
            "A5:1 G5:1.5 E5:.5 C5:1 E5:1 B4:1 E5:1 G#5:1 A5:1 B5:3",
        ),
        (
            whistle,
            10,
            "E5:1.5 A5:.5 C6:1 D6:1 E6:3 C6:1 D6:1.5 A5:.5 F#5:1 A5:1 C6:3 A5:1 E5:1.5 A5:.5 C6:1 A5:1 "
            "B5:2 G#5:1 E5:1 A5:4",
        ),
        (_lead_guitar, 17, "A3:1.5 C4:.5 E4:2 F4:1.5 E4:.5 D4:2 E4:1.5 B3:.5 G#3:2"),
    ),
    hoofbeats=(0, 0.75, 1, 2, 2.75, 3),
)
TABLE = Tune(
    tempo=76,
    chords="Em Em G D Em C G B7 Em G D Am C G B7 Em C G D Em C Am B7 B7 Em Em",
    picking="0 2 3 5 4 3",
    melodies=(
        (_lead_guitar, 2, "B4:2 G4:1 A4:2 F#4:1 G4:1 F#4:1 E4:1 E4:2 G4:1 D4:3 D#4:3"),
        (harmonica, 9, "B4:1 D5:2 A4:3 C5:1.5 B4:.5 A4:1 G4:2 E4:1 G4:1 B4:2 A4:2 F#4:1 E4:3"),
        (_lead_guitar, 17, "D5:2 B4:1 A4:1 F#4:1 A4:1 B4:3 G4:1 E4:1 G4:1 A4:2 C5:1 B4:3 F#4:2 D#4:1 E4:3"),
    ),
)


def bake() -> None:
    write("music_title", TITLE.loop(), -17)
    write("music_table", TABLE.loop(), -21)
