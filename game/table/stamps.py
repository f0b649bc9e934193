"""Whether files have changed since they were read."""

from collections.abc import Iterable
from pathlib import Path

# Each file's time and size, or None if it is missing.
Stamps = dict[Path, tuple[int, int] | None]


def stamps_of(paths: Iterable[Path]) -> Stamps:
    stamps: Stamps = {}
    for path in paths:
        try:
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size
        except (OSError, ValueError):
            stamps[path] = None
    return stamps


def outdated(stamps: Stamps) -> bool:
    return stamps_of(stamps) != stamps
