"""`shootouts simulate`: computer-only games, and a table of results."""

import argparse
import json
import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.cli.common import MOST_GAMES, Commands, count_up_to
from game.cli.shootout_options import add_shootout_options, options_of, own_builds, players
from game.table.errors import UserError
from game.table.words import counted

if TYPE_CHECKING:
    from game.ai.shootout.arena import Game, Series, Totals

MOST_JOBS = 60


def add_to(commands: Commands) -> None:
    about = "Play computer-only shootouts, and print the results."
    parser = commands.add_parser("simulate", help="play computer-only shootouts", description=about)
    add = parser.add_argument
    add(
        "--seats",
        type=players,
        default="gunhand,greenhorn",
        metavar="A,B,...",
        help="two to six of random, greenhorn, gunhand, marshal or module:Class (default: %(default)s)",
    )
    add("--games", type=count_up_to(MOST_GAMES), default=100, metavar="N", help="default: %(default)s")
    add_shootout_options(parser)
    add(
        "--jobs", type=count_up_to(MOST_JOBS), default=1, metavar="N", help="processes (default: %(default)s)"
    )
    add(
        "--max-rounds",
        type=count_up_to(100_000),
        metavar="N",
        help="where a game is stopped (default: 100), or the Never Ending Game's length (default: 20)",
    )
    add("--save-to", type=Path, metavar="DIR", help="save each game there, for `shootouts replay`")
    add("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from tqdm import tqdm

    from game.ai.shootout.arena import play_series, totals
    from game.ai.shootout.thinker import collect_seldom

    collect_seldom()
    series = _series(arguments)
    keep = partial(_save, arguments.save_to) if arguments.save_to else None
    # Standard output is for the results, whatever a user's bot prints.
    with redirect_stdout(sys.stderr):
        playing = play_series(series, arguments.games, arguments.jobs, keep)
        games = list(tqdm(playing, total=arguments.games, unit="game", disable=None, leave=False))
    summed = totals(games, len(series.players))
    if arguments.json:
        print(json.dumps(asdict(summed) | {"seed": series.seed}))
    else:
        print(_table(series, games, summed))
    return 0


def _series(arguments: argparse.Namespace) -> "Series":
    from game.ai.shootout.arena import MAX_ROUNDS, NEVER_ENDING_ROUNDS, Series
    from game.shootout.data_files import load_box
    from game.shootout.setup import Variant
    from game.table.dice import short_seed
    from game.towns.shelf import DEFAULT_TOWN, find_town, reference_to
    from game.towns.town import load_town

    town, box = load_town(find_town(arguments.map or DEFAULT_TOWN)), load_box(arguments.cards)
    never_ending = arguments.variant == Variant.NEVER_ENDING
    rounds = arguments.max_rounds or (NEVER_ENDING_ROUNDS if never_ending else MAX_ROUNDS)
    return Series(
        town.board,
        box.cards,
        tuple(box.gunslingers.values()),
        arguments.seats,
        options_of(arguments, rounds),
        seed=short_seed() if arguments.seed is None else arguments.seed,
        max_rounds=rounds,
        town=reference_to(town.path),
        town_title=town.title,
        own_builds=own_builds(arguments),
    )


def _save(folder: Path, number: int, game: "Game", match: Any) -> None:
    from game.shootout.saving import SHOOTOUT
    from game.table.saves.writing import write_match

    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"{folder}: games cannot be saved there ({error.strerror}).") from error
    # With the digest in its name, a game never replaces a different one from an earlier run.
    write_match(folder / f"game-{number + 1:04}-{game.digest[:8]}.json", match, SHOOTOUT)


def _table(series: "Series", games: "list[Game]", summed: "Totals") -> str:
    from game.ai.shootout.arena import wilson

    count, width = summed.games, max(len("Player"), *map(len, series.players))
    lines = [
        f"{counted(count, 'game')} on {series.town_title}, seed {series.seed}",
        "",
        f"Seat  {'Player':<{width}}     Wins  Share  95% interval",
    ]
    for seat, player in enumerate(series.players):
        wins = sum(seat in (game.winners or ()) for game in games)
        low, high = wilson(wins, count)
        lines.append(
            f"{seat + 1:>4}  {player:<{width}}  {wins:>7,}  {wins / count:>5.0%}  {low:.0%} to {high:.0%}"
        )
    rounds = sum(game.rounds for game in games) / count
    return "\n".join(
        [
            *lines,
            "",
            f"Draws: {summed.draws:,}. Stopped at {series.max_rounds} rounds: {summed.unfinished:,}. "
            f"Average length: {rounds:.1f} rounds.",
            f"{summed.decisions:,} decisions in {summed.cpu_seconds:.1f} s of processor time.",
            f"Digest: {summed.digest}",
        ]
    )
