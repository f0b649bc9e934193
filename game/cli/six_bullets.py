"""`shootouts six-bullets`: straight to the Six Bullets table, or stories told by the computer alone."""

import argparse
import json
from collections import Counter
from pathlib import Path

from game.cli.common import MOST_GAMES, Commands, count_up_to, open_window
from game.table.words import counted


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "six-bullets",
        help="tell a story of revenge, backwards",
        description="Six Bullets for Vengeance. With no command, opens its table.",
    )
    parser.set_defaults(run=run)
    simulating = parser.add_subparsers(title="commands", metavar="COMMAND").add_parser(
        "simulate",
        help="have the computer tell whole stories",
        description="Tell stories with the computer in all four seats, and print how the conflicts went.",
    )
    add = simulating.add_argument
    add("--games", type=count_up_to(MOST_GAMES), default=10, metavar="N", help="default: %(default)s")
    add("--seed", type=int, metavar="N", help="the first story's seed; each next one has the next number")
    add("--export-to", type=Path, metavar="DIR", help="write each story there as Markdown")
    add("--json", action="store_true", help="print one JSON object")
    simulating.set_defaults(run=simulate)


def run(arguments: argparse.Namespace) -> int:
    from game.ui.six_bullets.setup import SetupScene

    return open_window(SetupScene())


def simulate(arguments: argparse.Namespace) -> int:
    from tqdm import tqdm

    from game.ai.six_bullets.simulation import her_conflicts, tell_story
    from game.six_bullets.export.files import write_story
    from game.six_bullets.pieces import chapter_title
    from game.table.dice import short_seed

    first = short_seed() if arguments.seed is None else arguments.seed
    games, finished = arguments.games, 0
    fought: Counter[int] = Counter()
    won: Counter[int] = Counter()
    for seed in tqdm(range(first, first + games), unit="story", disable=None, leave=False):
        story = tell_story(seed)
        finished += story.over
        for chapter, hers in her_conflicts(story):
            fought[chapter] += 1
            won[chapter] += hers
        if arguments.export_to:
            write_story(story, arguments.export_to, "md")
    if arguments.json:
        totals = {"conflicts": fought.total(), "protagonist_wins": won.total()}
        print(json.dumps({"games": games, "finished": finished, **totals, "seed": first}))
        return 0
    print(f"{counted(games, 'story', 'stories')} from seed {first}, {finished:,} finished\n")
    print(f"{'':<14}{'Conflicts':>10}{'Protagonist wins':>18}")
    rows = [(chapter_title(chapter), count, won[chapter]) for chapter, count in fought.items()]
    for title, count, wins in (*rows, ("In all", fought.total(), won.total())):
        print(f"{title:<14}{count:>10,}{wins / count:>18.0%}")
    if arguments.export_to:
        print(f"\nWritten to {arguments.export_to}")
    return 0
