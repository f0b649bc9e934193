"""Where the player's saves are kept. The title screen imports this, so it must stay light."""

import os
import re
import time
from contextlib import suppress
from enum import StrEnum
from pathlib import Path

from game.folders import user_folder


class Shelf(StrEnum):
    UNFINISHED = "unfinished"
    NAMED = "named"
    FINISHED = "finished"

    @property
    def folder(self) -> Path:
        return user_folder("saves") / self

    @property
    def suffix(self) -> str:
        return ".autosave" if self is Shelf.UNFINISHED else ".json"

    def files(self) -> list[Path]:
        """Newest first."""
        written = {}
        with suppress(OSError):
            for path in self.folder.iterdir():
                if path.suffix.lower() == self.suffix and not path.name.startswith("."):
                    # Another copy of the game may remove a file at any moment.
                    with suppress(OSError):
                        written[path] = path.stat().st_mtime_ns
        return sorted(written, key=lambda path: (written[path], path), reverse=True)

    def beside(self, path: Path) -> Path:
        """Where a save goes when it moves to this shelf."""
        return self.folder / f"{path.stem}{self.suffix}"

    def new_path(self, label: str) -> Path:
        """A file name that no other save has, in this or any other copy of the game."""
        words = "-".join(re.findall(r"[^\W_]+", label.lower()))[:40] or "game"
        return self.folder / f"{words}-{time.strftime('%Y%m%d-%H%M')}-{os.urandom(4).hex()}{self.suffix}"
