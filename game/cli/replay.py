"""`shootouts replay`: watch a saved game, or check that it replays."""

import argparse
from pathlib import Path

from game.cli.common import Commands, open_window


def add_to(commands: Commands) -> None:
    about = "Watch a saved game of Shootouts or Six Bullets, or check without a window that it replays."
    parser = commands.add_parser("replay", help="watch or check a saved game", description=about)
    parser.add_argument("file", type=Path, metavar="FILE", help="a finished game, named save or autosave")
    parser.add_argument(
        "--verify", action="store_true", help="play the log through the rules, and fail if it was altered"
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    return _verify(arguments.file) if arguments.verify else _watch(arguments.file)


def _watch(path: Path) -> int:
    from game.ui.saves.opening import load, replay_of

    return open_window(replay_of(load(path)))


def _verify(path: Path) -> int:
    from game.table.saves.reading import verify
    from game.ui.saves.kinds import KINDS

    log = verify(path, KINDS)
    decisions = sum(entry.seat is not None for entry in log)
    by_hand = sum(entry.by_hand for entry in log)
    real_dice = f" ({by_hand:,} made with real dice)" if by_hand else ""
    print(
        f"The game replays. Decisions: {decisions:,}. Rolls and draws: {len(log) - decisions:,}{real_dice}."
    )
    return 0
