"""A map dropped on the window joins the user's towns."""

from pathlib import Path

from game.towns.adding import add_town
from game.towns.shelf import MAP_SUFFIXES
from game.ui.app import App


def is_map(path: Path) -> bool:
    return path.suffix.lower() in MAP_SUFFIXES


def add_dropped(app: App, path: Path) -> Path:
    """Returns where the town now is. Raises UserError if the map cannot be read."""
    added = add_town(path)
    app.toast(f"{path.name} is now among your towns.", "map")
    return added
