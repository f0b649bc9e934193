"""Two long trials of saving: reloading at every decision, and killing the process. Tests run a share."""

import subprocess
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks import random_games
from benchmarks.figure import Figure
from benchmarks.sandbox import sandbox
from game.shootout.saving import SHOOTOUT
from game.table.saves import autosave, document
from game.table.saves.autosave import Autosaver
from game.table.saves.reading import read_match
from game.table.saves.shelves import Shelf
from game.table.saves.writing import Transcript
from game.ui.saves.kinds import KINDS, kind_of

SLOW = True


def reload_throughout(seed: int, folder: Path, most: int = 100_000) -> tuple[int, int]:
    """Plays a game twice, once from a fresh load at every decision. Returns the loads and the differences."""
    straight, path = random_games.any_game(seed), folder / "game.json"
    transcript = Transcript(straight, kind_of(straight))
    loads = differences = 0
    straight.settle()
    while loads < most and straight.state.legal_actions():
        transcript.catch_up()
        path.write_bytes(document.whole_file("", transcript.parts()))
        loaded = read_match(path, KINDS)
        same = loaded.state.legal_actions() == straight.state.legal_actions()
        events = random_games.step(loaded)
        same &= events == random_games.step(straight)
        same &= (loaded.state, loaded.log, loaded.chances) == (straight.state, straight.log, straight.chances)
        loads += 1
        differences += not same
    return loads, differences


def kill_while_saving(seed: int) -> int:
    """Kills a process that is playing flat out. Returns how many decisions its save is behind."""
    with sandbox(), TemporaryDirectory() as scratch:
        progress = Path(scratch, "progress")
        command = [sys.executable, "-m", "benchmarks.save_trials", str(seed), str(progress)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parent.parent) as child:
            assert child.stdout and child.stdout.readline()
            time.sleep(Random(seed).uniform(0, 0.3))
            child.kill()
        [path] = Shelf.UNFINISHED.files()
        loaded = read_match(path, KINDS)
        begun = progress.stat().st_size
    saved = sum(entry.seat is not None for entry in loaded.log)
    loaded.settle()
    assert loaded.state == random_games.played(random_games.endless_shootout(seed), saved).state
    return begun - saved


def _play_until_killed(seed: int, progress: Path) -> None:
    # With no allowance for the journal, many of the kills land in a rewrite of the whole file.
    autosave.JOURNAL_BYTES = 0
    match = random_games.endless_shootout(seed)
    Autosaver(match, SHOOTOUT)
    with progress.open("wb", buffering=0) as marks:
        print("playing", flush=True)
        for _ in random_games.decisions(match):
            marks.write(b".")


def measure() -> list[Figure]:
    behind = [kill_while_saving(seed) for seed in range(200)]
    with TemporaryDirectory() as scratch:
        games = [reload_throughout(seed, Path(scratch)) for seed in range(200)]
    return [
        Figure("kills that left a save that loads", len(behind), at_least=200),
        Figure("most decisions behind after a kill", max(behind), at_most=1),
        Figure("loads, one at each decision of 200 random games", sum(loads for loads, _ in games)),
        Figure("loads that continued differently", sum(differences for _, differences in games), at_most=0),
    ]


if __name__ == "__main__":
    _play_until_killed(int(sys.argv[1]), Path(sys.argv[2]))
