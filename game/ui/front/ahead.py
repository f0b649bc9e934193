"""Loads the engine and the towns' tileset behind the title, so that a game opens sooner."""

from functools import cache
from importlib import import_module
from threading import Thread

from game.folders import MAPS


@cache
def load_ahead() -> None:
    Thread(target=_load, name="loading ahead").start()


def _load() -> None:
    import_module("game.ui.front.quick_draw")
    from game.towns.shelf import DEFAULT_TOWN
    from game.towns.town import load_town

    load_town(MAPS / f"{DEFAULT_TOWN}.tmx")
