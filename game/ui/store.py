"""The small versioned JSON files in which the window remembers things between runs."""

import json
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from game.table import atomic
from game.table.errors import UserError

T = TypeVar("T")

VERSION = 1
MAX_BYTES = 2_000_000


class SetAsideError(UserError):
    """A damaged file has been moved out of the way, so a new one may take its place."""


def read_json(path: Path, parse: Callable[[dict[str, Any]], T]) -> T | None:
    """None if there is no such file. One that `parse` refuses is set aside, and a UserError says where."""
    try:
        return parse(_load(path))
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise UserError(f"{path} could not be read: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        complaint = f"{path} could not be used: {_cause(error)}."
    names = (path.with_suffix(f".damaged-{number}.json") for number in count(1))
    aside = next(name for name in names if not name.exists())
    try:
        path.rename(aside)
    except OSError as error:
        raise UserError(f"{complaint} Nor could it be moved: {error.strerror}.") from error
    raise SetAsideError(f"{complaint} It has been set aside as {aside.name}.")


def _load(path: Path) -> dict[str, Any]:
    if path.stat().st_size > MAX_BYTES:
        raise ValueError(f"it is larger than {MAX_BYTES:,} bytes")
    stored: dict[str, Any] = json.loads(path.read_bytes(), object_pairs_hook=_without_repeats)
    version = stored.pop("version", None) if isinstance(stored, dict) else None
    if type(version) is int and version > VERSION:
        raise UserError(
            f"{path} is from a newer release, and has been left as it is. "
            "Until you update the game, changes to it will not be kept."
        )
    if version != VERSION:
        raise ValueError(f'it does not say "version": {VERSION}')
    return stored


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for key, value in pairs:
        if key in entries:
            raise ValueError(f'"{key}" appears twice')
        entries[key] = value
    return entries


def _cause(error: Exception) -> str:
    match error:
        case json.JSONDecodeError():
            return f"it is not valid JSON at line {error.lineno}, column {error.colno}"
        case UnicodeDecodeError():
            return "it is not UTF-8 text"
        case RecursionError():
            return "it is nested too deeply"
    return str(error)


def write_json(path: Path, content: dict[str, Any]) -> None:
    """Never writes over a file that this release cannot read."""
    with suppress(SetAsideError):
        read_json(path, dict)
    data = (json.dumps({"version": VERSION, **content}, indent=2) + "\n").encode()
    if len(data) > MAX_BYTES:
        raise UserError(f"{path} could not be written: it may hold at most {MAX_BYTES:,} bytes.")
    try:
        atomic.write(path, data)
    except OSError as error:
        raise UserError(f"{path} could not be written: {error.strerror}.") from error
