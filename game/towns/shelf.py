"""The towns to choose from: those built in, and those in the user's maps folder."""

import difflib
import os
from dataclasses import dataclass
from pathlib import Path

from game import folders
from game.table.errors import UserError
from game.table.words import caseless

DEFAULT_TOWN = "main-street"
MAP_SUFFIXES = (".tmx", ".tmj")
_DEEPEST = 16


@dataclass(frozen=True)
class Listing:
    name: str  # what --map takes
    path: Path
    built_in: bool


def user_maps() -> Path:
    return folders.user_folder("maps")


def list_towns() -> list[Listing]:
    """The default town, the other built-in ones, then the user's. No map is opened."""
    built_in = sorted(_maps_in(folders.MAPS, 0), key=lambda path: path.stem != DEFAULT_TOWN)
    own = _maps_in(user_maps(), _DEEPEST)
    listings: dict[str, Listing] = {}
    for path in built_in + sorted(own, key=lambda path: (_key(path.stem), len(path.parts))):
        # A name that is taken falls back on the file's name, then on its whole path.
        name = next((name for name in (path.stem, path.name) if _key(name) not in listings), str(path))
        listings[_key(name) if name != str(path) else name] = Listing(name, path, path in built_in)
    return list(listings.values())


def find_town(name_or_file: str | Path = DEFAULT_TOWN) -> Path:
    path = Path(os.path.expanduser(name_or_file))  # noqa: PTH111 - Path's version raises on an unknown user
    if os.path.isfile(path):  # noqa: PTH113 - and this one on an over-long name
        return path
    towns = list_towns()
    wanted = _key(str(name_or_file))
    found = [town for town in towns if _key(town.name) == wanted]
    found += [town for town in towns if _key(town.path.name) == wanted]
    if found:
        return found[0].path
    if path.suffix or len(path.parts) > 1:
        raise UserError(f"{name_or_file}: there is no such map file. Check the path.")
    close = difflib.get_close_matches(wanted, [town.name for town in towns], 1)
    advice = f"Did you mean '{close[0]}'?" if close else "'shootouts map list' names them all."
    raise UserError(f"There is no town or map file called '{name_or_file}'. {advice}")


def reference_to(path: Path) -> str:
    """What a saved game keeps, for `find_town`: a built-in town's name, wherever the game is installed."""
    return path.stem if path.resolve().parent == folders.MAPS.resolve() else os.path.normpath(path.absolute())


def _key(name: str) -> str:
    return "-".join(caseless(name).replace("_", " ").split())


def _maps_in(top: Path, depth: int) -> list[Path]:
    found = []
    for place, inner, names in os.walk(top):
        folder = Path(place)
        deeper = len(folder.relative_to(top).parts) < depth
        inner[:] = [name for name in inner if deeper and not name.startswith(".")]
        found += [folder / name for name in names if name.lower().endswith(MAP_SUFFIXES) and name[0] != "."]
    return sorted(found)
