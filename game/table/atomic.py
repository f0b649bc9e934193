"""Replacing a file so that it is never half written. The title screen imports this, so it must stay light."""

import os
from pathlib import Path


def draft(path: Path, data: bytes) -> Path:
    """Put `data` safely on disk beside `path`, ready to take its place in one step."""
    path.parent.mkdir(parents=True, exist_ok=True)
    drafted = path.with_name(f".{os.urandom(8).hex()}.draft")
    try:
        with drafted.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except BaseException:
        drafted.unlink(missing_ok=True)
        raise
    return drafted


def write(path: Path, data: bytes) -> None:
    """Afterwards `path` holds all of `data`, or what it held before. Raises OSError."""
    drafted = draft(path, data)
    try:
        drafted.replace(path)
    finally:
        drafted.unlink(missing_ok=True)
