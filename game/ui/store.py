"""The small versioned JSON files in which the window remembers things between runs."""

import json
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from game.table.errors import UserError

T = TypeVar("T")

VERSION = 1
MAX_BYTES = 2_000_000


def read_json(path: Path, parse: Callable[[dict[str, Any]], T]) -> T | None:
    """None if there is no such file. One that `parse` refuses is set aside, and a UserError says where."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ValueError(f"it is larger than {MAX_BYTES:,} bytes")
        stored = json.loads(path.read_text(encoding="utf-8-sig"))
        if not isinstance(stored, dict) or stored.pop("version", None) != VERSION:
            raise ValueError(f'it does not say "version": {VERSION}')
        return parse(stored)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise UserError(f"{path} could not be read: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path} could not be used: {error}. {_set_aside(path)}") from error


def _set_aside(path: Path) -> str:
    names = (path.with_suffix(f".damaged-{number}.json") for number in count(1))
    aside = next(name for name in names if not name.exists())
    try:
        path.rename(aside)
    except OSError as error:
        return f"Nor could it be moved: {error.strerror}."
    return f"It has been set aside as {aside.name}."


def write_json(path: Path, content: dict[str, Any]) -> None:
    draft = path.with_suffix(".part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(json.dumps({"version": VERSION, **content}, indent=2) + "\n", encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        raise UserError(f"{path} could not be written: {error.strerror}.") from error
