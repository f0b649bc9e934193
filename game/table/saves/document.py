"""A save as text: one JSON object, and in an autosave a journal of changes after it.

Nothing here needs a rules engine, so the browser can list saves without building their games.
"""

import json
import zlib
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from game.table import atomic
from game.table.errors import UserError
from game.table.saves import upgrades
from game.table.saves.codec import encode
from game.table.saves.kind import Summary

FORMAT = "wild-west-shootouts-save"
MAX_BYTES = 100_000_000
MAX_DEPTH = 100

# The lists in a save that change only at their ends.
GROWING = ("snapshots", "record", "log")
# Everything that the checksum covers, in the order written.
PARTS = ("game", "saved_at", "summary", "preferences", "seed", "setup", "state", *GROWING)
# Those that each journal entry replaces.
CURRENT = ("saved_at", "summary", "preferences", "state")


class SaveError(UserError):
    """A save that cannot be read or written. `cause` is the sentence without the path."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.path, self.cause = path, cause

    def __reduce__(self) -> tuple[Any, ...]:
        return SaveError, (self.path, self.cause)


@dataclass(frozen=True)
class Document:
    """A parsed save with its journal folded in. It is `intact` if it is as the game wrote it."""

    path: Path
    name: str
    parts: dict[str, Any]
    intact: bool

    @property
    def game(self) -> str:
        return str(self.parts["game"])

    @property
    def saved_at(self) -> datetime:
        return datetime.fromisoformat(self.parts["saved_at"])

    @property
    def summary(self) -> Summary:
        saved = self.parts["summary"]
        return Summary(saved["place"], tuple(saved["seats"]), saved["progress"], saved["outcome"])

    def require_intact(self) -> None:
        if not self.intact:
            raise SaveError(self.path, "This save was changed or damaged after the game wrote it.")


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


def whole_file(name: str, parts: dict[str, str]) -> bytes:
    """A save made from its parts, each already encoded."""
    head = {"format": FORMAT, "version": upgrades.version(), "name": name, "checksum": _checksum(parts)}
    lines = [f'"{key}":{encode(value)}' for key, value in head.items()]
    lines += [f'"{key}":{parts[key]}' for key in PARTS]
    return ("{" + ",\n".join(lines) + "}\n").encode()


def journal_line(parts: dict[str, str]) -> bytes:
    change = ("{" + ",".join(f'"{key}":{text}' for key, text in parts.items()) + "}").encode()
    return b"%08x %s\n" % (zlib.crc32(change), change)


def _checksum(parts: dict[str, str]) -> str:
    total = 0
    for key in PARTS:
        total = zlib.crc32(parts[key].encode(), total)
    return f"{total:08x}"


def _within_limit(path: Path, data: bytes) -> bytes:
    if len(data) > MAX_BYTES:
        raise SaveError(path, f"A save may hold at most {MAX_BYTES:,} bytes.")
    return data


def draft(path: Path, data: bytes) -> Path:
    """Put `data` safely on disk beside `path`, ready to take its place in one step."""
    return atomic.draft(path, _within_limit(path, data))


def write(path: Path, data: bytes) -> None:
    """Afterwards `path` holds all of `data`, or what it held before."""
    try:
        atomic.write(path, _within_limit(path, data))
    except OSError as error:
        raise SaveError(path, f"The game could not be saved: {error.strerror}.") from error


def read(path: Path) -> Document:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise SaveError(path, f"This file is larger than a save may be ({MAX_BYTES:,} bytes).")
        # A torn journal entry can end in any bytes at all, and must not cost the rest.
        text = path.read_text(encoding="utf-8-sig", errors="replace").strip()
    except OSError as error:
        raise SaveError(path, f"{error.strerror}.") from error
    try:
        return _parse(path, text)
    except RecursionError as error:
        raise _too_deep(path) from error


def _parse(path: Path, text: str) -> Document:
    if not text:
        raise SaveError(path, "This file is empty.")
    try:
        saved, end = json.JSONDecoder().raw_decode(text)
    except ValueError as error:
        raise SaveError(path, _syntax_fault(text, error)) from error
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        _check_depth(path, saved)
        raise SaveError(path, "This is not a Wild West Shootouts save.")
    version, name = saved.get("version"), saved.get("name")
    version = version if type(version) is int else 0
    if version > upgrades.version():
        cause = f"This save is from a newer release (format version {version}). Update the game to open it."
        raise SaveError(path, cause)
    missing = [key for key in PARTS if key not in saved]
    missing += ["version"] * (version < 1) + ["name"] * (not isinstance(name, str))
    if missing:
        raise SaveError(path, f"This save is damaged: it has no usable '{missing[0]}'.")
    parts = {key: saved[key] for key in PARTS}
    intact = saved.get("checksum") == _checksum({key: encode(part) for key, part in parts.items()})
    if intact:
        _fold_journal(path, parts, text[end:].strip().splitlines())
        upgrades.upgrade(parts, version)
    else:
        _check_depth(path, saved)
    return Document(path, saved["name"], parts, intact)


def _fold_journal(path: Path, parts: dict[str, Any], lines: list[str]) -> None:
    changes = [_journal_entry(line) for line in lines if line]
    while changes and changes[-1] is None:
        changes.pop()
    for number, change in enumerate(changes, 1):
        if change is None or any(change[key]["keep"] > len(parts[key]) for key in GROWING):
            raise SaveError(path, f"This save is damaged at entry {number} of its journal.")
        for key in GROWING:
            parts[key][change[key]["keep"] :] = change[key]["add"]
        parts.update({key: change[key] for key in CURRENT})


def _journal_entry(line: str) -> Any:
    """None if it is torn."""
    checksum, _, text = line.partition(" ")
    return json.loads(text) if text and checksum == f"{zlib.crc32(text.encode()):08x}" else None


def _syntax_fault(text: str, error: ValueError) -> str:
    if text.startswith("\N{REPLACEMENT CHARACTER}"):
        return "This is not a saved game: it is not UTF-8 text."
    opening = f'{{"format":"{FORMAT}"'
    if FORMAT not in text[:200] and not opening.startswith(text):
        return "This is not a Wild West Shootouts save."
    if not isinstance(error, json.JSONDecodeError):
        return "This save is damaged: it holds a number that is too long."
    if error.pos >= len(text) or not text.endswith("}") or error.msg.startswith("Unterminated string"):
        return "This save is cut short: its end is missing."
    return f"This save is damaged at line {error.lineno}, column {error.colno}."


def _check_depth(path: Path, value: Any) -> None:
    level = [value]
    for _ in range(MAX_DEPTH):
        nests = (item for item in level if isinstance(item, dict | list))
        level = [inner for nest in nests for inner in (nest.values() if isinstance(nest, dict) else nest)]
    if level:
        raise _too_deep(path)


def _too_deep(path: Path) -> SaveError:
    return SaveError(path, f"This file is nested too deeply to be a save (over {MAX_DEPTH} levels).")
