"""How a shootout is saved."""

# Every frame must be defined before a stack can be read, and the opening leads to them all.
import game.shootout.procedures.opening  # noqa: F401
from game.shootout.actions import Action
from game.shootout.state import Shootout
from game.table.rules import Finished
from game.table.saves.kind import SaveKind, Summary
from game.table.words import listed


def _summarise(state: Shootout) -> Summary:
    setup = state.setup
    outcome = ""
    if isinstance(state.pending, Finished):
        winners = listed(setup.name(seat) for seat in state.pending.winners)
        outcome = f"{winners} won" if winners else "A draw"
    seats = tuple(seat.gunslinger.name for seat in setup.seats)
    progress = f"Round {state.round}" if state.round else "Taking places"
    return Summary(setup.town_title or "A nameless town", seats, progress, outcome)


SHOOTOUT: SaveKind[Shootout] = SaveKind("shootout", Shootout, Action, _summarise)
