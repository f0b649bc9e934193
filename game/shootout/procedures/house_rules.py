"""Ten paces, High noon and Resupply. Posses needs only `Setup.sides`."""

from dataclasses import dataclass
from itertools import filterfalse

from game.shootout.board import Square
from game.shootout.cards import POINTS
from game.shootout.events import TokenPlaced, TownClosedIn
from game.shootout.procedures.wounds import Wound
from game.shootout.setup import HouseRule
from game.shootout.state import Frame, Shootout
from game.table.rules import Draw, Drawn

CLEAR_SQUARES = 7
QUIET_ROUNDS = 5
SMALLEST_ZONE = 2


def clear_of(state: Shootout, others: list[Square]) -> list[Square]:
    """The free squares more than six from all of `others` or, if there are none, the farthest."""
    ground, squares = state.setup.ground, state.free_squares()
    for gap in range(CLEAR_SQUARES if others else 0, 0, -1):
        near = {square for other in others for square in ground.around(other, gap - 1)}
        if clear := list(filterfalse(near.__contains__, squares)):
            return clear
    return squares


def starting_squares(state: Shootout, seat: int) -> list[Square]:
    enemies = state.enemies(seat) if state.setup.uses(HouseRule.TEN_PACES) else []
    return clear_of(state, [state.characters[enemy].square for enemy in enemies])


def outside_zone(state: Shootout, square: Square) -> bool:
    ground = state.setup.ground
    return state.zone is not None and ground.distance(square, ground.centre) > state.zone


def begin_round(state: Shootout) -> None:
    setup = state.setup
    if setup.uses(HouseRule.HIGH_NOON) and state.round - state.last_wound_round > QUIET_ROUNDS:
        ground = setup.ground
        radius = state.zone or max(ground.distance(square, ground.centre) for square in ground.area)
        if radius > SMALLEST_ZONE:
            state.zone = max(SMALLEST_ZONE, radius - max(2, radius // 5))
            state.events.append(TownClosedIn(state.zone))
    if setup.uses(HouseRule.RESUPPLY) and len(state.tokens) < len(setup.seats):
        living = [character for character in state.characters if character.alive]
        if not any(character.rounds(setup.faces) for character in living):
            state.stack.append(Resupply())


def end_round(state: Shootout) -> None:
    if state.zone is not None:
        for seat, character in reversed(list(enumerate(state.characters))):
            if character.alive and outside_zone(state, character.square):
                state.stack.append(Wound(seat, None, POINTS))


@dataclass(frozen=True, slots=True)
class Resupply(Frame):
    """A new token on a square drawn at random."""

    def ask(self, state: Shootout) -> Draw | None:
        squares = self._squares(state)
        return Draw(len(squares)) if squares else None

    def answer(self, state: Shootout, answer: Drawn) -> None:
        square = self._squares(state)[answer.index]
        state.tokens += (square,)
        state.events.append(TokenPlaced(None, square))

    def _squares(self, state: Shootout) -> list[Square]:
        return [s for s in state.free_squares() if s not in state.tokens and not outside_zone(state, s)]
