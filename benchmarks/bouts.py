"""What the bots' benchmarks share: generated towns, fair pairings, and shares with their intervals."""

import gc
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from benchmarks.figure import Figure
from game.ai.shootout.arena import Game, Series, play_game, wilson
from game.ai.shootout.thinker import collect_seldom
from game.shootout.board import Board
from game.shootout.card_set import Gunslinger
from game.shootout.data_files import standard_box
from game.shootout.setup import HouseRule, Options
from game.towns.making.folder import random_town
from game.towns.making.generator import USUAL_SIZE
from game.towns.town import load_town

# Tune on towns with lower seeds, and keep these for measuring.
FIRST_TOWN = 20_000
GAMES_A_TOWN = 12


@cache
def town(number: int, size: tuple[int, int] = USUAL_SIZE) -> Board:
    with tempfile.TemporaryDirectory() as scratch:
        return load_town(random_town(FIRST_TOWN + number, Path(scratch), size)).board


def ready_made() -> tuple[Gunslinger, ...]:
    return tuple(standard_box().gunslingers.values())


def series(
    number: int, players: Sequence[str], cast: Sequence[Gunslinger] = (), *house_rules: HouseRule
) -> Series:
    """The series that game `number` belongs to."""
    collect_seldom()
    if not number % (5 * GAMES_A_TOWN):
        gc.collect()  # What was worked out about earlier towns would otherwise pile up.
    board, options = town(number // GAMES_A_TOWN), Options(house_rules=house_rules)
    return Series(
        board, standard_box().cards, tuple(cast or ready_made()), tuple(players), options, FIRST_TOWN
    )


def one_seat(
    player: str,
    rival: str,
    seats: int,
    games: int,
    cast: Sequence[Gunslinger] = (),
    *house_rules: HouseRule,
    own_build: bool = False,
) -> Iterator[tuple[bool, Game]]:
    """Each game of one `player` among rivals, and whether it won. Builds and seats both rotate."""
    for number in range(games):
        seat = number // seats % seats
        players = [player if place == seat else rival for place in range(seats)]
        table = replace(series(number, players, cast, *house_rules), own_builds=(seat,) * own_build)
        game = play_game(table, number)
        yield seat in (game.winners or ()), game


def share(
    name: str, count: int, games: int, at_least: float | None = None, at_most: float | None = None
) -> Figure:
    """A percentage, with its 95% interval."""
    low, high = wilson(count, games)
    name = f"{name}: {count}/{games} ({low:.1%} to {high:.1%})"
    return Figure(name, 100 * count / games, "%", at_least, at_most)


def contest(
    player: str, rival: str, games: int, goal: float, cast: Sequence[Gunslinger] = ()
) -> Iterator[Figure]:
    name = f"{player} beats {rival.rpartition(':')[2]}"
    return results(name, one_seat(player, rival, 2, games, cast), goal)


def results(name: str, games: Iterable[tuple[bool, Game]], goal: float) -> Iterator[Figure]:
    """A draw, or a game stopped at the round cap, is not a win."""
    wins, played = zip(*games, strict=True)
    yield share(name, sum(wins), len(played), at_least=goal)
    yield share("  finished", sum(game.winners is not None for game in played), len(played), at_least=99)
    yield Figure("  rounds a game", sum(game.rounds for game in played) / len(played))
