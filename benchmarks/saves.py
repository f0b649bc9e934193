"""Saving, loading and seeking in a Never Ending game of 20,000 decisions, beside one of 2,000."""

import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory

from benchmarks import random_games
from benchmarks.figure import Figure
from benchmarks.timing import cpu_seconds
from game.shootout.saving import SHOOTOUT
from game.table.saves.autosave import Autosaver
from game.table.saves.reading import read_match, verify
from game.table.saves.writing import write_match

SHORT, LONG = 2_000, 20_000
SEEKS = 200
# A cost that grew with the game would be ten times as high; the rest allows for noise.
LEVEL = 1.5
FRAME_MS = 16


def _microseconds(job: Callable[[], object]) -> float:
    return cpu_seconds(job, tries=3) * 1e6


def _autosave(decisions: int) -> tuple[float, list[float]]:
    """Processor time a decision in both threads, and each wait by the clock in the player's."""
    match, waits = random_games.endless_shootout(1), []
    answers = random_games.played(random_games.endless_shootout(1), decisions).log
    saver = Autosaver(match, SHOOTOUT)
    start = time.process_time()
    for entry in answers:
        before = time.perf_counter()
        if entry.seat is None:
            match.roll()
        else:
            match.play(entry.answer)
        waits.append((time.perf_counter() - before) * 1e3)
    saver.close()
    return (time.process_time() - start) * 1e6 / decisions, waits


def _costs(decisions: int, autosave: float, path: Path) -> dict[str, tuple[float, str]]:
    match, rng = random_games.played(random_games.endless_shootout(1), decisions), Random(0)
    save = _microseconds(lambda: write_match(path, match, SHOOTOUT))
    load = _microseconds(lambda: read_match(path, [SHOOTOUT]))
    check = _microseconds(lambda: verify(path, [SHOOTOUT]))
    loaded = read_match(path, [SHOOTOUT])
    rounds = [rng.randint(1, loaded.state.round) for _ in range(SEEKS)]
    seek = _microseconds(lambda: [loaded.state_at(loaded.seek(lambda s: s.round, to)) for to in rounds])
    return {
        "play and autosave, a decision": (autosave, "µs"),
        "named save, a decision": (save / decisions, "µs"),
        "load, a decision": (load / decisions, "µs"),
        "verify, a decision": (check / decisions, "µs"),
        "seek to a round": (seek / SEEKS, "µs"),
        "file size, a decision": (path.stat().st_size / decisions, "bytes"),
    }


def measure() -> list[Figure]:
    with TemporaryDirectory() as scratch:
        home = Path(scratch)
        (short_cost, _), (long_cost, waits) = _autosave(SHORT), _autosave(LONG)
        short, long = _costs(SHORT, short_cost, home / "a.json"), _costs(LONG, long_cost, home / "b.json")
    figures = [
        Figure(f"wait for an answer and its autosave, p99 of {LONG:,}", quantiles(waits, n=100)[-1], "ms"),
        Figure("  and the longest", max(waits), "ms", at_most=FRAME_MS),
    ]
    for name, (cost, unit) in short.items():
        figures += [
            Figure(f"{name}, of {SHORT:,}", cost, unit),
            Figure(f"{name}, of {LONG:,}", long[name][0], unit),
            Figure("  long / short", long[name][0] / cost, "x", at_most=LEVEL),
        ]
    return figures
