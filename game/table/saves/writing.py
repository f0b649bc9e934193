"""A match as the text of a save."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.table.match import Entry, Match, Snapshot
from game.table.rules import Rolled
from game.table.saves import document
from game.table.saves.codec import encode, fields_of
from game.table.saves.kind import SaveKind


class _Growing:
    """Follows a list that changes only at its end, and keeps the text of each item."""

    def __init__(self, stored_form: Callable[[Any], Any]) -> None:
        self._stored_form = stored_form
        self._items: list[Any] = []
        self._texts: list[str] = []

    def catch_up(self, items: list[Any]) -> str:
        """Returns the change: how many items to keep, and what to add to them."""
        keep = min(len(items), len(self._items))
        while keep and items[keep - 1] is not self._items[keep - 1]:
            keep -= 1
        added = [encode(self._stored_form(item)) for item in items[keep:]]
        self._items[keep:], self._texts[keep:] = items[keep:], added
        return f'{{"keep":{keep},"add":[{",".join(added)}]}}'

    def whole(self) -> str:
        return f"[{','.join(self._texts)}]"


class Transcript:
    """Follows a match, encoding each entry once, so that keeping up costs the same however long it runs."""

    def __init__(self, match: Match[Any], kind: SaveKind[Any]) -> None:
        self._match, self._kind = match, kind
        fixed = {"game": kind.game, "seed": match.seed, "setup": match.state.setup}
        self._parts = {key: encode(value) for key, value in fixed.items()}
        self._lists = {
            "snapshots": _Growing(self._snapshot),
            "record": _Growing(lambda item: item),
            "log": _Growing(_entry),
        }

    def catch_up(self) -> bytes:
        """Returns the journal entry for all that has changed since the last call."""
        match = self._match
        current = {
            "saved_at": encode(document.now()),
            "summary": encode(vars(self._kind.summarise(match.state))),
            # As they will read back, where a key that is a number has become text and sorts as such.
            "preferences": encode(json.loads(encode(match.preferences))),
            "state": encode(self._state(match.state)),
        }
        lists = {"snapshots": match.snapshots, "record": getattr(match.state, "record", []), "log": match.log}
        self._parts |= current
        return document.journal_line({key: self._lists[key].catch_up(lists[key]) for key in lists} | current)

    def parts(self) -> dict[str, str]:
        """The whole save as of the last `catch_up`."""
        return self._parts | {key: growing.whole() for key, growing in self._lists.items()}

    def _snapshot(self, snapshot: Snapshot[Any]) -> dict[str, Any]:
        return {"position": snapshot.position, "state": self._state(snapshot.state)}

    def _state(self, state: Any) -> dict[str, Any]:
        saved = fields_of(state, self._kind.stored)
        del saved["setup"]
        if "record" in saved:
            saved["record"] = len(saved["record"])
        return saved


def write_match(path: Path, match: Match[Any], kind: SaveKind[Any], name: str = "") -> None:
    """Write a save that stands alone. Raises SaveError."""
    transcript = Transcript(match, kind)
    transcript.catch_up()
    document.write(path, document.whole_file(name, transcript.parts()))


def _entry(entry: Entry) -> dict[str, Any]:
    answer = entry.answer
    if entry.seat is not None:
        return {"seat": entry.seat, "action": answer}
    outcome: dict[str, Any] = {"roll": answer.faces} if isinstance(answer, Rolled) else {"draw": answer.index}
    return outcome | {"by_hand": True} if entry.by_hand else outcome
