"""What several commands need."""

import argparse
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from game.ui.scene import Scene

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

MOST_GAMES = 1_000_000


def count_up_to(most: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if not text.strip().isdecimal() or not 1 <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"'{text}' should be a whole number from 1 to {most:,}")
        return int(text)

    return count


def open_window(*scenes: "Scene") -> int:
    """Plays until the window closes. The title screen lies beneath the scenes."""
    from game.ui.app import App
    from game.ui.front.title import Title

    App().run(Title(), *scenes)
    return 0
