"""Opens a map in the Tiled editor."""

import os
import subprocess
import sys
from pathlib import Path

from game.table.errors import UserError
from game.towns.making.folder import PROJECT


def open_in_tiled(path: Path) -> None:
    files = [file for file in (path.with_name(PROJECT), path) if file.exists()]
    try:
        if sys.platform == "win32":
            os.startfile(path)
        elif sys.platform == "darwin":
            subprocess.run(["open", "-a", "Tiled", *files], check=True, capture_output=True)
        else:
            quiet = subprocess.DEVNULL
            subprocess.Popen(["tiled", *files], stdout=quiet, stderr=quiet, start_new_session=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise UserError(
            f"Tiled could not be started. It is free, from mapeditor.org. Once it is running, open {path}"
        ) from error
