"""A match as the text of a save."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.table.match import Entry, Match, Snapshot
from game.table.rules import Rolled
from game.table.saves import document
from game.table.saves.codec import encode, plain
from game.table.saves.kind import SaveKind


@dataclass
class _Encoded:
    """A list that changes only at its end, with the text of each item."""

    items: list[Any] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)

    def catch_up(self, items: list[Any]) -> int:
        """Returns how many items were kept."""
        kept = min(len(items), len(self.items))
        while kept and items[kept - 1] is not self.items[kept - 1]:
            kept -= 1
        self.items[kept:] = items[kept:]
        self.texts[kept:] = [encode(_line(item)) for item in items[kept:]]
        return kept


class Transcript:
    """Follows a match, encoding each entry once, so that keeping up costs the same however long it runs."""

    def __init__(self, match: Match[Any], kind: SaveKind[Any]) -> None:
        self._match, self._kind = match, kind
        self._parts = {"game": encode(kind.game), "seed": encode(match.seed)}
        self._parts["setup"] = encode(match.state.setup)
        self._log, self._snapshots = _Encoded(), _Encoded()

    def catch_up(self) -> bytes:
        """Returns the journal entry for all that has changed since the last call."""
        match = self._match
        current = {
            "saved_at": encode(document.now()),
            "summary": encode(vars(self._kind.summarise(match.state))),
            "preferences": encode(match.preferences),
            "state": encode(_without_setup(match.state)),
        }
        keep, keep_snapshots = self._log.catch_up(match.log), self._snapshots.catch_up(match.snapshots)
        self._parts |= current
        change = {"keep": str(keep), "log": _array(self._log.texts[keep:])}
        change["keep_snapshots"] = str(keep_snapshots)
        change["snapshots"] = _array(self._snapshots.texts[keep_snapshots:])
        return document.journal_line(change | current)

    def parts(self) -> dict[str, str]:
        """The whole save as of the last `catch_up`."""
        return self._parts | {"log": _array(self._log.texts), "snapshots": _array(self._snapshots.texts)}


def write_match(path: Path, match: Match[Any], kind: SaveKind[Any], name: str = "") -> None:
    """Write a save that stands alone. Raises SaveError."""
    transcript = Transcript(match, kind)
    transcript.catch_up()
    document.write(path, document.whole_file(name, transcript.parts()))


def _line(item: Entry | Snapshot[Any]) -> dict[str, Any]:
    if isinstance(item, Snapshot):
        return {"position": item.position, "state": _without_setup(item.state)}
    if item.seat is not None:
        return {"seat": item.seat, "action": item.answer}
    outcome = {"roll": item.answer.faces} if isinstance(item.answer, Rolled) else {"draw": item.answer.index}
    return outcome | {"by_hand": True} if item.by_hand else outcome


def _without_setup(state: Any) -> dict[str, Any]:
    saved: dict[str, Any] = plain(state)
    del saved["setup"]
    return saved


def _array(texts: list[str]) -> str:
    return f"[{','.join(texts)}]"
