"""`shootouts play`: straight into a shootout."""

import argparse
from functools import partial
from itertools import cycle

from game.cli.common import Commands, open_window
from game.cli.shootout_options import add_shootout_options, options_of, own_builds, players


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("play", help="go straight into a shootout", description="Start a shootout.")
    parser.add_argument(
        "--seats",
        type=partial(players, people=True),
        default="human,greenhorn",
        metavar="A,B,...",
        help="2 to 6 of human, random, greenhorn, gunhand, marshal or module:Class (default: %(default)s)",
    )
    add_shootout_options(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from game.ai.shootout.builds import with_own_builds
    from game.ai.shootout.registry import make_bot
    from game.shootout.data_files import load_box
    from game.shootout.setup import HUMAN, Seat, Setup
    from game.towns.shelf import DEFAULT_TOWN, find_town, reference_to
    from game.towns.town import load_town
    from game.ui.shootout.game import GameScene
    from game.ui.shootout.launch import new_match

    for player in arguments.seats:
        if player != HUMAN:
            make_bot(player)  # A bot that cannot load is reported before any window opens.
    town, box = load_town(find_town(arguments.map or DEFAULT_TOWN)), load_box(arguments.cards)
    seats = tuple(map(Seat, box.gunslingers.values(), arguments.seats, cycle((0, 1))))
    setup = Setup(town.board, box.cards, seats, options_of(arguments), reference_to(town.path), town.title)
    setup = with_own_builds(setup, own_builds(arguments), arguments.seed)
    return open_window(GameScene(new_match(setup, arguments.seed)))
