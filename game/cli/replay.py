"""`shootouts replay`: watch a saved game, or check that it replays."""

import argparse
from pathlib import Path
from typing import Any


def add_to(commands: Any) -> None:
    about = "Watch a saved game of Shootouts or Six Bullets, or check without a window that it replays."
    parser = commands.add_parser("replay", help="watch or check a saved game", description=about)
    parser.add_argument("file", type=Path, metavar="FILE", help="a finished game, named save or autosave")
    parser.add_argument(
        "--verify", action="store_true", help="play the log through the rules, and fail if it was altered"
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    (_verify if arguments.verify else _watch)(arguments.file)
    return 0


def _watch(path: Path) -> None:
    from game.ui.app import App
    from game.ui.front.title import Title
    from game.ui.saves.opening import load, replay_of

    replay = replay_of(load(path))  # A file that is refused opens no window.
    App().run(Title(), replay)


def _verify(path: Path) -> None:
    from game.table.saves.reading import verify
    from game.ui.saves.kinds import KINDS

    log = verify(path, KINDS)
    decisions = sum(entry.seat is not None for entry in log)
    by_hand = sum(entry.by_hand for entry in log)
    real_dice = f" ({by_hand:,} made with real dice)" if by_hand else ""
    print(
        f"The game replays. Decisions: {decisions:,}. Rolls and draws: {len(log) - decisions:,}{real_dice}."
    )
