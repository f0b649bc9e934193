"""Writes an export into a folder, under a name that is safe everywhere and never over another file."""

import re
import unicodedata
from pathlib import Path
from typing import Literal

from game.six_bullets.export.html import to_html
from game.six_bullets.export.markdown import to_markdown
from game.six_bullets.export.tale import Order, title_of
from game.six_bullets.sheets import Sheets
from game.table.errors import UserError
from game.table.words import numbered

Form = Literal["md", "html"]


def write_story(sheets: Sheets, folder: Path, form: Form, order: Order = "story") -> Path:
    words = re.findall(r"\w+", unicodedata.normalize("NFC", title_of(sheets)))
    stem = " ".join(words)[:60].strip() + (", as played" if order == "play" else "")
    content = (to_html if form == "html" else to_markdown)(sheets, order)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        paths = (folder / f"{name}.{form}" for name in numbered(stem, " "))
        path = next(each for each in paths if not each.exists())
        with path.open("x", encoding="utf-8", errors="replace") as file:
            file.write(content)
    except OSError as error:
        raise UserError(f"The story could not be written to {folder}: {error.strerror}.") from error
    return path
