"""Puts a new town in a folder, with its tileset and Tiled project. Nothing is ever overwritten."""

import json
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from game.folders import MAPS
from game.table import atomic
from game.table.errors import UserError
from game.table.words import numbered
from game.towns.making.generator import USUAL_SIZE, generate
from game.towns.making.plan import Plan
from game.towns.making.tileset import PIECES, SQUARE, TILES, read_tileset
from game.towns.making.tmx import town_text
from game.towns.shelf import MAP_SUFFIXES

PROJECT = "towns.tiled-project"
LONGEST_NAME = 60
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")


def town_title(name: str) -> str:
    """A name as typed, without a map's suffix or anything that cannot be printed."""
    printable = "".join(
        c for c in " ".join(name.split()) if unicodedata.category(c) not in ("Cc", "Cs", "Cn")
    )
    return unicodedata.normalize("NFC", re.sub(r"(?i)\.tm[xj]$", "", printable))


def file_name(name: str) -> str:
    """A file name that is safe on every system: "O'Malley's Bend" becomes omalleys-bend.tmx."""
    title = re.sub("['’]", "", town_title(name).lower())
    stem = "-".join("".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in title).split())
    if not stem:
        raise UserError("A town's name needs at least one letter or digit.")
    if len(stem) > LONGEST_NAME:
        raise UserError(
            f"A town's name can have {LONGEST_NAME} letters at most, and this one has {len(stem)}."
        )
    return f"{stem}-town.tmx" if _WINDOWS_DEVICES.fullmatch(stem) else f"{stem}.tmx"


def _text_for(plan: Plan, folder: Path) -> str:
    """Gives the folder whatever it lacks of the tileset and project, and writes the plan against them."""
    for source in (MAPS / PROJECT, *TILES.iterdir()):
        copy = folder / source.relative_to(MAPS)
        if not copy.exists():
            # A copy that was cut short must not pass for the user's own next time.
            atomic.write(copy, source.read_bytes())
    return town_text(plan, folder, read_tileset(folder / TILES.name))


def _create(path: Path, text: str) -> Path:
    with path.open("x", encoding="utf-8", newline="\n") as file:
        file.write(text)
    return path


def _prepare_tiled(plan: Plan, path: Path) -> None:
    """Tiled opens a project as its session file says: here, on this town with the Walls layer in hand."""
    centre = {"x": plan.width * SQUARE // 2, "y": plan.height * SQUARE // 2}
    view = {"scale": 0.33, "selectedLayer": 1 + list(plan.layers).index("Walls"), "viewCenter": centre}
    session = {
        "project": PROJECT,
        "expandedProjectPaths": ["."],
        "openFiles": [path.name],
        "activeFile": path.name,
        "fileStates": {path.name: view, f"{TILES.name}/{PIECES}": {"scaleInDock": 0.33}},
    }
    with suppress(FileExistsError):
        _create(path.with_name(PROJECT).with_suffix(".tiled-session"), json.dumps(session, indent=4))


def _cannot_write(folder: Path, error: OSError) -> UserError:
    cause = "part of that path is a file" if isinstance(error, FileExistsError) else error.strerror
    return UserError(f"A town cannot be written in {folder}: {cause}. Choose another folder.")


def write_town(plan: Plan, name: str, folder: Path) -> Path:
    """Writes the plan as a new map called `name`, and returns its path."""
    path = folder / file_name(name)
    try:
        for other in folder.glob("*"):
            if other.suffix.lower() in MAP_SUFFIXES and town_title(other.name).lower() == path.stem:
                raise UserError(f"{other} already exists, and is unchanged. Choose another name.")
        text = _text_for(plan, folder)
        _prepare_tiled(plan, path)
        return _create(path, text)
    except OSError as error:
        raise _cannot_write(folder, error) from error


def random_town(seed: int, folder: Path, size: tuple[int, int] = USUAL_SIZE) -> Path:
    """Writes the town for this seed, unless the folder has it already, and returns its path."""
    plan = generate(seed, *size)
    try:
        text, stem = _text_for(plan, folder), Path(file_name(plan.title)).stem
        paths = (folder / f"{name}.tmx" for name in numbered(stem, "-"))
        path = next(path for path in paths if not path.exists() or path.read_bytes() == text.encode())
        return path if path.exists() else _create(path, text)
    except OSError as error:
        raise _cannot_write(folder, error) from error
