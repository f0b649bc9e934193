"""Keeps a match on disk after every answer.

Each change is one short append, made at once, so that a killed process loses nothing. Whatever can be
slow (waiting for the disk, rewriting the whole file) is left to a thread.
"""

import atexit
import errno
import os
import threading
from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import Any

from game.table.match import Match
from game.table.rules import Finished
from game.table.saves import document
from game.table.saves.claim import Claim
from game.table.saves.document import SaveError
from game.table.saves.kind import SaveKind
from game.table.saves.shelves import Shelf
from game.table.saves.writing import Transcript

# The file is rewritten once its journal outgrows both this and the rest of it, so the cost stays level.
JOURNAL_BYTES = 250_000
_PATIENCE = 5.0  # Seconds that leaving a game waits for the disk before it looks at how saving went.

_running: list["Autosaver"] = []


class Autosaver:
    """`path` is the last good save, if there is one. `trouble` is a sentence while saving fails."""

    def __init__(self, match: Match[Any], kind: SaveKind[Any]) -> None:
        self.match = match
        self.path: Path | None = None
        self.trouble: str | None = None
        self._told: str | None = None
        self._transcript = Transcript(match, kind)
        self._transcript.catch_up()
        self._finished = isinstance(match.state.pending, Finished)
        self._autosave, self._claim = self._choose_file(kind.summarise(match.state).place)
        self._worth_keeping = self.path is not None
        self._journal: FileIO | None = None
        self._room = 0
        self._since_draft: list[bytes] | None = None
        self._changed = threading.Condition()
        self._dirty = self._storing = self._closing = False
        # Looking at a finished game must not change its date.
        if not (self._finished and self.path and self.path.parent == Shelf.FINISHED.folder):
            self._store()
        self._thread = threading.Thread(target=self._work, name="autosave", daemon=True)
        self._thread.start()
        match.on_change = self.save
        _running.append(self)

    def _choose_file(self, place: str) -> tuple[Path, Claim]:
        """Carry on in the file that was loaded, unless another window is playing it."""
        origin = self.match.origin
        if origin and origin.parent in (Shelf.UNFINISHED.folder, Shelf.FINISHED.folder):
            claim = Claim(origin)
            with suppress(OSError):
                if claim.take():
                    self.path = origin
                    return Shelf.UNFINISHED.beside(origin), claim
        path = Shelf.UNFINISHED.new_path(place)
        return path, Claim(path)

    def save(self) -> None:
        """The match calls this. Call it yourself only after changing `match.preferences`."""
        with self._changed:
            line = self._transcript.catch_up()
            self._finished = isinstance(self.match.state.pending, Finished)
            if self._since_draft is not None:
                self._since_draft.append(line)
            if self._journal:
                self._room -= len(line)
                try:
                    _append(self._journal, line)
                except OSError:
                    # Nothing may follow a torn entry. The thread tries a whole file, and reports.
                    self._close_journal()
            self._dirty = self._worth_keeping = True
            self._changed.notify()

    def news(self) -> str | None:
        """A sentence for the screen, once each time saving fails or works again. Ask every frame."""
        trouble = self.trouble
        if trouble == self._told:
            return None
        self._told = trouble
        if trouble is None:
            return "The game is being saved again."
        return f"{trouble} You can play on." + " The last good save is kept." * bool(self.path)

    def flush(self) -> bool:
        """Wait for what is being written, trying once more if saving has failed. True if all is on disk."""
        with self._changed:
            self._dirty |= self.trouble is not None
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._closing or not (self._dirty or self._storing), _PATIENCE)
        return self.trouble is None

    def close(self) -> None:
        """Finish writing and let go of the file. A game in which nothing was played leaves none."""
        if self not in _running:
            return
        _running.remove(self)
        self.match.on_change = None
        with self._changed:
            self._closing = True
            self._dirty |= self.trouble is not None
            self._changed.notify()
        self._thread.join()
        self._close_journal()
        if self.path and not self._worth_keeping:
            with suppress(OSError):
                self.path.unlink()
                self.path = None
        self._claim.release()
        self.match.origin = self.path or self.match.origin

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._dirty or self._closing)
                if not self._dirty:
                    return
                self._dirty, self._storing = False, True
            try:
                self._store()
            finally:
                with self._changed:
                    self._storing = False
                    self._changed.notify_all()

    def _store(self) -> None:
        try:
            if not self._sync_journal():
                self._rewrite()
            self.trouble = None
        except (OSError, SaveError) as error:
            cause = error.cause if isinstance(error, SaveError) else f"{error.strerror}."
            self.trouble = f"The game is not being saved: {cause}"

    def _sync_journal(self) -> bool:
        """False if it is time for a whole file instead."""
        with self._changed:
            # A file that was deleted under us still takes appends, which nobody could ever read.
            if not self._journal or self._room < 0 or self._finished or not self._autosave.exists():
                return False
            descriptor = os.dup(self._journal.fileno())
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
        return True

    def _rewrite(self) -> None:
        with self._changed:
            parts, finished = self._transcript.parts(), self._finished
            self._since_draft = []
        try:
            self._claim.take()
            data = document.whole_file(self.match.name, parts)
            if finished:
                self._archive(data)
            else:
                self._replace_autosave(data)
        finally:
            with self._changed:
                self._since_draft = None

    def _archive(self, data: bytes) -> None:
        path = Shelf.FINISHED.beside(self._autosave)
        document.write(path, data)
        with self._changed:
            self._close_journal()
        self._move_to(path)

    def _replace_autosave(self, data: bytes) -> None:
        drafted = document.draft(self._autosave, data)
        try:
            with self._changed:
                # Play went on while the draft was written.
                with drafted.open("ab") as file:
                    file.writelines(self._since_draft or ())
                # Windows cannot replace a file that is open.
                self._close_journal()
                drafted.replace(self._autosave)
                self._journal = FileIO(self._autosave, "a")
                self._room = max(JOURNAL_BYTES, len(data))
        finally:
            drafted.unlink(missing_ok=True)
        self._move_to(self._autosave)

    def _move_to(self, path: Path) -> None:
        before, self.path = self.path, path
        if before and before != path:
            with suppress(OSError):
                before.unlink()

    def _close_journal(self) -> None:
        if self._journal:
            with suppress(OSError):
                self._journal.close()
            self._journal = None


def _append(journal: FileIO, line: bytes) -> None:
    if journal.write(line) != len(line):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@atexit.register
def close_all() -> list[Autosaver]:
    """Close every autosaver that is still running, and return them."""
    savers = _running.copy()
    for saver in savers:
        saver.close()
    return savers
