"""Parses the command line and runs one command.

Each command module has `add_to(commands)`, which sets `run`. It imports what it needs inside `run`,
so that the title screen does not wait for any of it.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from types import ModuleType

from game.cli import simulate
from game.table.errors import UserError

COMMANDS: tuple[ModuleType, ...] = (simulate,)


def main(argv: Sequence[str] | None = None) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    parser = argparse.ArgumentParser(
        prog="shootouts", description="Wild West Shootouts. With no command, opens the title screen."
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in COMMANDS:
        command.add_to(commands)
    arguments = parser.parse_args(argv)
    try:
        status: int = arguments.run(arguments)
    except UserError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status
