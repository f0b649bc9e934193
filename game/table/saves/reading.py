"""A save as a match again, and the check that its log really leads to its state."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, get_type_hints

from pydantic_core import ValidationError

from game.table.dice import seeded_outcome
from game.table.errors import IllegalAnswerError, UserError
from game.table.match import Entry, Match, Snapshot, author
from game.table.rules import Draw, Drawn, GameState, Roll, Rolled
from game.table.saves import codec, document
from game.table.saves.document import Document, SaveError
from game.table.saves.kind import SaveKind

_NUMBER = codec.decoder(int).validate_python
_FACES = codec.decoder(tuple[int, ...]).validate_python


def read_match(path: Path, kinds: Iterable[SaveKind[Any]]) -> Match[Any]:
    """Load any save of one of these games. Raises SaveError, and never changes the file."""
    saved = document.read(path)
    saved.require_intact()
    match = Match.restore(*_decode(saved, kinds))
    match.name, match.origin, match.preferences = saved.name, path, saved.parts["preferences"]
    return match


def verify(path: Path, kinds: Iterable[SaveKind[Any]]) -> list[Entry]:
    """Play a save's log through today's rules. Returns the log, or raises SaveError at the first fault."""
    saved = document.read(path)
    try:
        final, seed, log, snapshots = _decode(saved, kinds)
        fault = _first_fault(final, seed, log, snapshots)
    except Exception as error:
        # The rules trust the state that they are given, and an altered one can trip them anywhere.
        if not isinstance(error, SaveError):
            saved.require_intact()
        raise
    if fault:
        hint = " A release since it was saved may have changed a rule." * saved.intact
        raise SaveError(path, f"This game does not replay. {fault}{hint}")
    saved.require_intact()
    return log


def _first_fault(final: Any, seed: int, log: list[Entry], snapshots: list[Snapshot[Any]]) -> str | None:
    state: GameState[Any, Any] = snapshots[0].state.clone()
    expected = {snapshot.position: snapshot.state for snapshot in snapshots} | {len(log): final}
    chances = 0
    for position, entry in enumerate(log, 1):
        pending = state.pending
        where = f"Log entry {position:,}"
        if entry.seat != author(pending, entry.answer):
            return f"{where} is out of turn."
        if isinstance(pending, Roll | Draw):
            if not entry.by_hand and entry.answer != seeded_outcome(seed, chances, pending):
                return f"{where} is not the roll or draw that the game made."
            chances += 1
        try:
            state.apply(entry.answer)
        except IllegalAnswerError as refusal:
            return f"{where} ({type(entry.answer).__name__}) is against the rules: {refusal}"
        if position in expected and state != expected[position]:
            return f"The first {position:,} log entries do not lead to the state saved after them."
    return None


def _decode(
    saved: Document, kinds: Iterable[SaveKind[Any]]
) -> tuple[Any, int, list[Entry], list[Snapshot[Any]]]:
    kind = next((kind for kind in kinds if kind.game == saved.game), None)
    if kind is None:
        saved.require_intact()
        raise SaveError(saved.path, f"This is a save of another game ({saved.game}).")
    hints = get_type_hints(kind.stored)
    states, actions = codec.decoder(kind.stored, ("setup", "record")), codec.decoder(kind.action)

    def part(place: str, decode: Callable[[Any], Any], value: Any) -> Any:
        try:
            return decode(value)
        except ValidationError as error:
            detail = error.errors()[0]
            where, why = " > ".join([place, *map(str, detail["loc"])]), detail["msg"]
            if detail["type"] == "union_tag_invalid":
                why = f"this release has no '{detail['ctx']['tag']}'"
        except UserError as error:
            where, why = place, str(error).removesuffix(".")
        raise SaveError(saved.path, f"This save cannot be read at {where}: {why}.")

    def state(value: Any) -> Any:
        value, shared = dict(value), {"setup": setup}
        if "record" in hints:
            shared["record"] = record[: value.pop("record")]
        return kind.revive(states.validate_python(value, context=shared))

    def snapshot(value: Any) -> Snapshot[Any]:
        return Snapshot(_NUMBER(value["position"]), state(value["state"]))

    def entry(value: Any) -> Entry:
        if "action" in value:
            return Entry(_NUMBER(value["seat"]), actions.validate_python(value["action"]))
        outcome = Rolled(_FACES(value["roll"])) if "roll" in value else Drawn(_NUMBER(value["draw"]))
        return Entry(None, outcome, "by_hand" in value)

    parts = saved.parts
    setup = part("setup", codec.decoder(hints["setup"]).validate_python, parts["setup"])
    record = part("record", codec.decoder(hints.get("record", list[int])).validate_python, parts["record"])
    return (
        part("state", state, parts["state"]),
        part("seed", _NUMBER, parts["seed"]),
        [part(f"log entry {number}", entry, line) for number, line in enumerate(parts["log"], 1)],
        [part("snapshots", snapshot, line) for line in parts["snapshots"]],
    )
