"""Parses the command line and runs one command.

Each command module has `add_to(commands)`, which sets `run`. It imports what it needs inside `run`,
so that the title screen does not wait for any of it.
"""

import argparse
import io
import os
import sys
import threading
from collections.abc import Sequence
from types import ModuleType

from game.cli import maps, play, replay, simulate, six_bullets
from game.cli.common import open_window
from game.table.errors import UserError

COMMANDS: tuple[ModuleType, ...] = (play, simulate, replay, maps, six_bullets)


def _version(arguments: argparse.Namespace) -> int:
    from importlib.metadata import version

    print(version("wild-west-shootouts"))
    return 0


def _log_thread_error(failure: threading.ExceptHookArgs) -> None:
    from game.table.error_log import log

    if failure.exc_value:
        print(log(failure.exc_value), file=sys.stderr)


def main(argv: Sequence[str] | None = None) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe on Windows cannot carry every letter of a player's name or title.
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = argparse.ArgumentParser(
        prog="shootouts", description="Wild West Shootouts. With no command, opens the title screen."
    )
    parser.add_argument(
        "--version", action="store_const", dest="run", const=_version, help="print the version"
    )
    parser.set_defaults(run=lambda arguments: open_window())
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in COMMANDS:
        command.add_to(commands)
    threading.excepthook = _log_thread_error
    try:
        arguments = parser.parse_args(argv)
        status: int = arguments.run(arguments)
    except UserError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Whoever was reading the output, `head` say, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        from game.table.error_log import report

        print("", "Something went wrong that should not have.", *report(error), sep="\n", file=sys.stderr)
        return 1
    return status
