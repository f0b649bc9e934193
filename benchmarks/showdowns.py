"""How hard each showdown is: how often a Gunhand in the player's seat wins it."""

from collections.abc import Iterator
from dataclasses import replace

from benchmarks.figure import Figure
from game.ai.shootout.arena import play_out
from game.shootout.data_files import standard_box
from game.shootout.procedures.opening import new_shootout
from game.table.match import Match
from game.ui.front.ladder import showdowns

SLOW = True
GAMES_A_GUNSLINGER = 8


def measure() -> Iterator[Figure]:
    for showdown in showdowns().values():
        wins: list[bool] = []
        for hero in standard_box().gunslingers.values():
            setup = showdown.setup(hero)
            setup = replace(setup, seats=(replace(setup.seats[0], player="gunhand"), *setup.seats[1:]))
            for _ in range(GAMES_A_GUNSLINGER):
                game = play_out(Match(new_shootout(setup), seed=len(wins)))
                wins.append(0 in (game.winners or ()))
        yield Figure(
            f"{showdown.name}: a Gunhand wins, of {len(wins)} games", 100 * sum(wins) / len(wins), "%"
        )
