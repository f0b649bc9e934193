"""`shootouts six-bullets`: straight to the Six Bullets table."""

import argparse
from typing import Any


def add_to(commands: Any) -> None:
    parser = commands.add_parser(
        "six-bullets",
        help="tell a story of revenge, backwards",
        description="Six Bullets for Vengeance. With no command, opens its table.",
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from game.ui.app import App
    from game.ui.front.title import Title
    from game.ui.six_bullets.setup import SetupScene

    App().run(Title(), SetupScene())
    return 0
