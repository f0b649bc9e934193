"""200 generated towns: what the checker finds, whether bots finish games in them, and how long they take."""

import tempfile
from functools import partial
from pathlib import Path

from benchmarks.figure import Figure
from benchmarks.timing import cpu_seconds
from game.ai.shootout.arena import Series, play_game
from game.shootout.data_files import standard_box
from game.towns.checker import check
from game.towns.making.folder import random_town
from game.towns.town import load_town

SLOW = True
TOWNS = 200
SIZES = ((36, 26), (100, 100), (256, 256))


def measure() -> list[Figure]:
    box = standard_box()
    boards, clean, finished, timings = set(), 0, 0, []
    with tempfile.TemporaryDirectory() as scratch:
        for seed in range(TOWNS):
            town = load_town(random_town(seed, Path(scratch)))
            boards.add(town.board)
            clean += not check(town)
            players = ("gunhand",) + ("greenhorn",) * (1 + seed % 5)
            series = Series(town.board, box.cards, tuple(box.gunslingers.values()), players, seed=seed)
            finished += play_game(series, seed).winners is not None
        for width, height in SIZES:
            spent = cpu_seconds(partial(random_town, TOWNS, Path(scratch), (width, height)))
            timings.append(Figure(f"generate and write {width}x{height}", spent * 1000, "ms"))
    return [
        Figure("different boards", len(boards), at_least=TOWNS),
        Figure("towns with no finding", clean, at_least=TOWNS),
        Figure("towns where 2 to 6 bots finished their game", finished, at_least=TOWNS),
        *timings,
    ]
