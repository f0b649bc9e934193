"""Adds a map to the user's towns, with everything that it draws on."""

import filecmp
import os
import shutil
import tempfile
from pathlib import Path

from game import folders
from game.table.errors import UserError
from game.table.words import numbered
from game.towns.shelf import MAP_SUFFIXES, user_maps
from game.towns.town import BrokenTownError, Town, load_town


def add_town(path: Path) -> Path:
    """Returns where the town is among the user's: a copy, unless it is on the shelf already."""
    town = load_town(path)
    if town.path.suffix.lower() not in MAP_SUFFIXES:
        raise UserError(f"{path}: a town's file must end in .tmx or .tmj. Save it again under such a name.")
    if any(town.path.resolve().is_relative_to(home.resolve()) for home in (user_maps(), folders.MAPS)):
        return town.path
    return own_copy(town)


def own_copy(town: Town) -> Path:
    """Copies it into a folder of its own, and returns the copy. Nothing already there is overwritten."""
    # A file on another drive is named by its full path, which works from anywhere.
    files = [file for file in town.files if file.anchor == town.path.anchor]
    root = Path(os.path.commonpath([file.parent for file in files]))
    inside = [file.relative_to(root) for file in files]
    name = town.path.stem.strip(". ") or "town"
    try:
        for candidate in numbered(name, "-"):
            folder = user_maps() / candidate
            if not folder.exists():
                _copy(root, inside, folder)
            elif len(filecmp.cmpfiles(root, folder, inside, shallow=False)[0]) < len(inside):
                continue
            break
    except OSError as error:
        raise UserError(f"{town.path}: it cannot be copied to {user_maps()}: {error.strerror}.") from error
    return folder / inside[0]


def _copy(root: Path, inside: list[Path], folder: Path) -> None:
    """The folder appears whole or not at all."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".adding-", dir=folder.parent) as scratch:
        draft = Path(scratch) / folder.name
        for file in inside:
            (draft / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(root / file, draft / file)
        try:
            load_town(draft / inside[0])
        except BrokenTownError as error:
            raise UserError(
                f"{root / inside[0]}: a copy cannot find its files. Save it again from Tiled, and retry."
            ) from error
        draft.rename(folder)
