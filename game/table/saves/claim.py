"""Keeps two copies of the game from writing one save."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout


class Claim:
    """The system lets go of a claim when its process ends, so a crash leaves none behind."""

    def __init__(self, path: Path) -> None:
        self._save = path
        self._marker = path.with_name(f".{path.name}.lock")
        self._lock = FileLock(self._marker, blocking=False, thread_local=False)

    def take(self) -> bool:
        """False if someone else holds it. Raises OSError where the folder cannot be written."""
        if not self._lock.is_locked:
            self._marker.parent.mkdir(parents=True, exist_ok=True)
            try:
                self._lock.acquire()
            except Timeout:
                return False
        return True

    def release(self) -> None:
        if self._lock.is_locked:
            self._lock.release()
            # While the save exists, removing its marker could let two others each claim it.
            with suppress(OSError):
                if not self._save.exists():
                    self._marker.unlink()
