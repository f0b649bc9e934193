"""Opens a map in the Tiled editor."""

import os
import subprocess
import sys
from pathlib import Path

from game.table.errors import UserError


def open_in_tiled(path: Path) -> None:
    try:
        if sys.platform == "win32":
            os.startfile(path)
        elif sys.platform == "darwin":
            subprocess.run(["open", "-a", "Tiled", path], check=True, capture_output=True)
        else:
            quiet = subprocess.DEVNULL
            subprocess.Popen(["tiled", os.fspath(path)], stdout=quiet, stderr=quiet, start_new_session=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise UserError(
            f"Tiled could not be started. It is free, from mapeditor.org. Once it is running, open {path}"
        ) from error
