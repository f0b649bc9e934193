"""Keeps two copies of the game from writing one save."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from game.folders import user_folder


class Claim:
    """A hold on one save, whichever shelf it is on. The system lets go of it when the process ends."""

    def __init__(self, path: Path) -> None:
        self._marker = user_folder("saves") / ".claims" / f"{path.stem}.lock"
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
            with suppress(OSError):
                self._marker.unlink()
