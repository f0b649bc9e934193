"""Keeping this moment of a game under a name."""

from functools import partial
from pathlib import Path
from typing import Any

from game.table.match import Match
from game.table.saves import library
from game.table.saves.kind import SaveKind
from game.ui.dialog import Answer, Dialog
from game.ui.writing import Writing


class SaveAs(Writing):
    """It suggests a name, so that nobody has to type."""

    def __init__(self, match: Match[Any], kind: SaveKind[Any]) -> None:
        self._match, self._kind = match, kind
        summary = kind.summarise(match.state)
        when = f", {summary.progress}"
        suggestion = summary.place[: library.LONGEST_NAME - len(when)] + when
        super().__init__("Save this game as", suggestion, self._check, library.LONGEST_NAME)

    def _check(self, name: str) -> None:
        if not (namesake := library.called(name)):
            self._save(name)
            return
        summary = namesake.summary
        text = f"There is already a save called “{namesake.name}” ({summary.place}, {summary.progress})."
        both = Answer("Keep both", partial(self._save, name), primary=True)
        replace = Answer("Replace it", partial(self._save, name, namesake.path))
        self.app.push(Dialog("That name is taken", text, both, replace, Answer("Cancel")))

    def _save(self, name: str, replacing: Path | None = None) -> None:
        library.save_as(self._match, self._kind, name, replacing)
        self.app.toast(f"Saved as “{name}”.", "save")
