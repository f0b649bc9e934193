"""Sound effects. Each is made by a function named after it."""

import random

import numpy as np

from assets.bake.synth import (
    RATE,
    Wave,
    band,
    church_bell,
    clock,
    guitar,
    layer,
    noise,
    puff,
    ring,
    room,
    struck,
    swelled,
    thump,
    tone,
    whistle,
    write,
)


def _knock(hertz: float, decay: float = 0.012, seed: int = 0) -> Wave:
    return layer(
        (0, ring(hertz, (1, 1.58, 2.31, 3.4), decay)), (0, 0.8 * puff(decay / 3, hertz, hertz * 5, seed))
    )


def _clink(hertz: float, decay: float = 0.012) -> Wave:
    return layer(
        (0, 0.6 * ring(hertz, (1, 1.47, 2.09, 2.76), decay)), (0, puff(0.002, 1500, 9000, int(hertz)))
    )


def _crackle(seconds: float, count: int, low: float, high: float, fall: float = 0) -> Wave:
    rng = random.Random(count)
    times = [rng.uniform(0, seconds) for _ in range(count)]
    return layer(
        *(
            (at, puff(rng.uniform(0.001, 0.004), low, high, i) * rng.random() ** 2 * 0.5 ** (at * fall))
            for i, at in enumerate(times)
        )
    )


def _strum(chord: str, seconds: float, gap: float = 0.02) -> Wave:
    return layer(*((i * gap, guitar(note, seconds, 1.3)) for i, note in enumerate(chord.split())))


def _report(boom: float, decay: float, crack: float, echoes: tuple[float, ...]) -> Wave:
    """A gunshot: the crack, the body of the blast, and its return from the buildings."""
    dry = layer(
        (0, crack * puff(0.007, 1500, 11000)),
        (0, 1.5 * puff(decay * 0.55, 350, 3200)),
        (0, 1.5 * puff(decay, 70, 700)),
        (0, 1.2 * thump(boom * 2.4, boom, decay)),
    )
    dry = np.tanh(dry * 1.7)
    distant = struck(band(dry, 160, 1500), 1, 0.012)
    return room(
        layer((0, dry), *((at, distant * 0.2 * 0.5**i) for i, at in enumerate(echoes))), 0.16 + decay, 0.33
    )


def dice() -> Wave:
    rng = random.Random(3)
    bounces = []
    for die in range(3):
        at, gap = die * 0.028, rng.uniform(0.12, 0.17)
        for bounce in range(9):
            hit = layer(
                (0, _knock(rng.uniform(1500, 2500), 0.006, bounce)),
                (0, 0.5 * _knock(rng.uniform(280, 360), 0.014)),
            )
            bounces.append((at, hit * 0.8**bounce * rng.uniform(0.6, 1)))
            at, gap = at + gap, gap * rng.uniform(0.68, 0.85)
    return room(layer(*bounces), 0.04, 0.2)


def card_deal() -> Wave:
    return layer((0, 0.5 * swelled(noise(0.12, 1600, 6500), 0.6)), (0.095, puff(0.008, 500, 4500)))


def card_place() -> Wave:
    return layer(
        (0, 0.2 * swelled(noise(0.04, 1500, 6000), 0.8)),
        (0.03, puff(0.012, 250, 3000)),
        (0.03, 0.5 * thump(240, 140, 0.018)),
    )


def card_turn() -> Wave:
    return layer(
        (0, 0.7 * puff(0.004, 1500, 7000)),
        (0.01, 0.35 * swelled(noise(0.12, 900, 4200))),
        (0.12, puff(0.008, 700, 5000)),
    )


def click() -> Wave:
    return layer((0, _knock(1050, 0.007)), (0, 0.5 * _knock(420, 0.012)))


def deny() -> Wave:
    return layer((0, _knock(260, 0.026)), (0.11, _knock(196, 0.036)))


def pistol() -> Wave:
    return _report(105, 0.04, 2, (0.14, 0.27))


def rifle() -> Wave:
    return _report(80, 0.06, 4, (0.26, 0.55, 0.86))


def shotgun() -> Wave:
    return _report(52, 0.12, 1, (0.19, 0.36))


def punch() -> Wave:
    blow = layer((0, thump(280, 95, 0.036)), (0, 1.6 * puff(0.016, 400, 3000)), (0, puff(0.04, 120, 700)))
    return room(
        layer((0, 0.16 * swelled(noise(0.08, 400, 1600), 0.8)), (0.07, np.tanh(blow * 1.5))), 0.05, 0.15
    )


def knife() -> Wave:
    quiver = struck(tone(np.full(RATE // 3, 310.0)) * tone(np.linspace(17, 26, RATE // 3)) ** 4, 0.09)
    return layer(
        (0, 0.3 * swelled(noise(0.17, 1800, 5500), 0.7)),
        (0, 0.06 * ring(3900, (1, 1.34, 1.9), 0.08)),
        (0.16, _knock(340, 0.02)),
        (0.17, 0.4 * quiver),
    )


def hit() -> Wave:
    return np.tanh(
        layer(
            (0, 0.7 * thump(260, 90, 0.04)),
            (0, 1.8 * puff(0.036, 220, 1600)),
            (0, 0.9 * puff(0.006, 1500, 5000)),
        )
    )


def ricochet() -> Wave:
    t = clock(0.7)
    hertz = (950 + 2700 * np.exp(-t / 0.24)) * (1 + 0.025 * np.sin(2 * np.pi * 68 * t))
    whine = (tone(hertz) + 0.3 * tone(hertz * 1.51)) * (1 + 0.8 * noise(0.7, 30, 300))
    return room(layer((0, _clink(2300)), (0.008, 0.4 * struck(whine, 0.2, 0.015))), 0.12, 0.3)


def fumble() -> Wave:
    slack = struck(
        tone(np.geomspace(220, 140, RATE // 2)) + 0.4 * tone(np.geomspace(660, 420, RATE // 2)), 0.18, 0.004
    )
    return room(
        layer(
            (0, _clink(1700)),
            (0.02, 0.2 * swelled(noise(0.2, 700, 3500), 0.2)),
            (0.16, 0.5 * slack),
            (0.17, 0.4 * _clink(1200)),
        ),
        0.05,
        0.15,
    )


def step() -> Wave:
    return layer(
        (0, 0.45 * thump(240, 130, 0.016)),
        (0, 0.6 * puff(0.02, 250, 1800)),
        (0.01, 0.5 * _crackle(0.09, 18, 1200, 5000, 14)),
        (0.04, 0.07 * _clink(4700, 0.03)),
    )


def hooves() -> Wave:
    beats = ((0, 520, 0.6), (0.085, 610, 0.7), (0.18, 440, 1))
    falls = [
        (
            stride + at,
            level
            * layer(
                (0, _knock(hertz + stride * 60, 0.014)),
                (0, 0.55 * thump(190, 100, 0.02)),
                (0, 0.3 * puff(0.025, 500, 3000)),
            ),
        )
        for stride in (0, 0.38)
        for at, hertz, level in beats
    ]
    return room(layer(*falls), 0.05, 0.15)


def fuse() -> Wave:
    hiss = noise(1.2, 2800, 8000) * (1 + 0.7 * noise(1.2, 6, 40))
    return layer(
        (0, 0.5 * swelled(noise(0.12, 900, 5000), 0.2)),
        (0.04, 0.3 * struck(hiss, 3, 0.06)),
        (0.05, _crackle(1.05, 60, 1200, 7000)),
    )


def blast() -> Wave:
    rumble = struck(noise(2.6, 30, 240) * (1 + 0.6 * noise(2.6, 3, 14)), 0.5, 0.01)
    dry = layer(
        (0, 2 * puff(0.03, 700, 8000)),
        (0, 2 * puff(0.16, 140, 1500)),
        (0, 2 * thump(120, 36, 0.24)),
        (0, 2 * rumble),
    )
    return room(layer((0, np.tanh(dry)), (0.35, 0.3 * _crackle(1.5, 80, 500, 4000, 2))), 0.3, 0.3)


def reload() -> Wave:
    ratchet = [(0.24 + i * 0.034 + i * i * 0.002, 0.45 * _clink(2700 - i * 50, 0.005)) for i in range(6)]
    return room(
        layer(
            (0, 0.7 * _clink(1900)),
            (0.03, 0.12 * swelled(noise(0.1, 2000, 6000))),
            (0.13, 0.7 * _knock(1100)),
            *ratchet,
            (0.56, _clink(1400, 0.02)),
            (0.56, 0.7 * _knock(480)),
        ),
        0.03,
        0.15,
    )


def pickup() -> Wave:
    return layer(
        (0, 0.3 * swelled(noise(0.1, 500, 3000))),
        (0.06, 0.4 * _clink(2400, 0.03)),
        (0.08, guitar("E4", 0.4, 1.4)),
        (0.16, guitar("A4", 0.6, 1.4)),
    )


def drink() -> Wave:
    glugs = [
        (0.2 + i * 0.15, 0.7 * struck(tone(np.geomspace(190 + i * 28, 520 + i * 60, RATE // 8)), 0.04, 0.008))
        for i in range(4)
    ]
    return room(
        layer(
            (0, thump(900, 480, 0.014)),
            (0, 0.5 * puff(0.003, 800, 5000)),
            *glugs,
            (0.2, 0.04 * swelled(noise(0.6, 600, 2400))),
        ),
        0.03,
        0.2,
    )


def death() -> Wave:
    fall = layer(
        (0, thump(130, 52, 0.07)), (0, 0.7 * puff(0.05, 120, 900)), (0.14, 0.5 * thump(120, 60, 0.05))
    )
    return room(
        layer(
            (0, fall),
            (0.12, 0.6 * guitar("C3", 0.4, 1.4)),
            (0.42, 0.6 * guitar("B2", 0.4, 1.4)),
            (0.72, 0.5 * _strum("A1 A2 E3", 1.6)),
        ),
        0.22,
        0.35,
    )


def respawn() -> Wave:
    return room(_strum("A2 E3 A3 C#4 E4 A4", 1.1, 0.065), 0.2, 0.4)


def bell() -> Wave:
    return room(church_bell(440, 0.5), 0.2, 0.3)


def victory() -> Wave:
    chords = ((0, "F2 C3 F3 A3 C4", 0.5), (0.42, "G2 D3 G3 B3 D4", 0.5), (0.84, "A2 E3 A3 C#4 E4 A4", 2.2))
    tune = ((0, "C5", 0.22), (0.21, "F5", 0.22), (0.42, "D5", 0.22), (0.63, "G5", 0.22), (0.84, "A5", 1.6))
    return room(
        layer(
            *((at, _strum(chord, length)) for at, chord, length in chords),
            *((at, 0.8 * whistle(note, length)) for at, note, length in tune),
        ),
        0.25,
        0.4,
    )


def chip() -> Wave:
    return layer(
        *(
            (at, level * _knock(hertz, 0.007))
            for at, hertz, level in ((0, 2700, 1), (0.05, 3100, 0.6), (0.08, 2900, 0.3), (0.097, 3000, 0.15))
        )
    )


# Decibels: what is heard at every click is quiet, and what ends a life is loud.
LOUDNESS = {
    -29: (click, card_deal, card_place, card_turn, step, chip),
    -24: (dice, deny, hooves, fuse, reload, pickup, drink),
    -20: (knife, ricochet, fumble, respawn, bell),
    -16: (punch, hit, death, victory),
    -12: (pistol, rifle),
    -9: (shotgun, blast),
}


def bake() -> None:
    for decibels, sounds in LOUDNESS.items():
        for sound in sounds:
            wave = sound()
            last_audible = np.flatnonzero(np.abs(wave) > np.abs(wave).max() / 1000)[-1]
            write(sound.__name__, struck(wave[:last_audible], np.inf), decibels)
