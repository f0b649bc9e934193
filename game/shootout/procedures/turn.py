"""An initiative turn: two Flow and any number of actions, in any order."""

from dataclasses import dataclass

from game.shootout.actions import (
    Action,
    Attack,
    Delay,
    DoNothing,
    Drink,
    Drop,
    EndTurn,
    Load,
    Loot,
    Mosey,
    Move,
    MoveTo,
    Place,
    Question,
    RotateBack,
    ThrowDynamite,
)
from game.shootout.board import Terrain
from game.shootout.cards import Kind, minus, plus
from game.shootout.events import Delayed, DidNothing, RotatedBack
from game.shootout.procedures import pools
from game.shootout.procedures.attack import attacks_on, declare, why_not_attack
from game.shootout.procedures.dynamite import Fuses, declare_throw, throws, why_not_throw
from game.shootout.procedures.finds import loot, why_not_loot
from game.shootout.procedures.move import NO_HORSE_IN_WINDOW, begin_move, moves, why_not_move
from game.shootout.procedures.reactions import open_window
from game.shootout.procedures.refusals import why_not_ready
from game.shootout.procedures.scoring import verdict
from game.shootout.procedures.wounds import Swig
from game.shootout.state import Frame, Shootout, Stage, decision
from game.table.rules import Decision

FLOW = 2
DO_NOTHING_FLOW = 1

_END_TURN, _DELAY, _DO_NOTHING, _MOSEY, _FUSES = EndTurn(), Delay(), DoNothing(), Mosey(), Fuses()
_COSTS_FLOW = (Place, RotateBack, Load, Loot, Move, Mosey)
_IDLE = (Stage.FRESH, Stage.PREPARING)


def why_not_delay(state: Shootout) -> str | None:
    if state.turn.has_delayed:
        return "You can only Delay once a round."
    if state.turn.stage is not Stage.FRESH:
        return "A Delay comes before anything else in your turn."
    if not (state.undrawn or state.delayed):
        return "Nobody else is left to act this round."
    return None


def delay(state: Shootout) -> None:
    """The Initiative card goes to the bottom, and rotated cards stay rotated until it comes up."""
    turn = state.turn
    character = state.characters[turn.seat]
    for card in turn.righted:
        character.ready = minus(character.ready, card)
    character.rotated = turn.righted
    state.played, state.delayed = state.played[:-1], (*state.delayed, turn.seat)
    state.events.append(Delayed(turn.seat))


def _closed_slots(state: Shootout) -> dict[Kind | None, str]:
    character = state.characters[state.turn.seat]
    closed = pools.closed_slots(state, character)
    if state.turn.stage is Stage.DOING_NOTHING:
        closed[Kind.HORSE] = "You cannot mount while you Do Nothing."
    elif state.setup.board.terrain(character.square) is Terrain.WINDOW:
        closed[Kind.HORSE] = NO_HORSE_IN_WINDOW
    return closed


@dataclass(frozen=True, slots=True)
class TakeTurn(Frame):
    def ask(self, state: Shootout) -> Decision | None:
        turn = state.turn
        # An action or a reaction may have killed this character, or their last enemy.
        if turn.stage is Stage.ACTING and not (state.characters[turn.seat].alive and verdict(state) is None):
            state.stack.append(_FUSES)
            return None
        return decision(turn.seat, Question.TURN)

    def options(self, state: Shootout) -> list[Action]:
        turn, faces = state.turn, state.setup.faces
        seat = turn.seat
        character = state.characters[seat]
        options: list[Action] = [_END_TURN, *pools.drops(character)]
        if turn.flow:
            options += pools.placements(character, faces, _closed_slots(state))
        if turn.stage is Stage.DOING_NOTHING:
            return options
        if turn.stage in _IDLE:
            options.append(_DO_NOTHING)
            if not why_not_delay(state):
                options.append(_DELAY)
        if turn.flow:
            options.append(_MOSEY)
            options += moves(state, seat)
            options += [RotateBack(card) for card in dict.fromkeys(character.rotated)]
            options += [Loot(body.seat) for body in state.bodies if not why_not_loot(state, seat, body)]
        for card in dict.fromkeys(character.ready):
            kind = faces[card].kind
            if kind is Kind.ROUNDS and turn.flow:
                options += [load for load in pools.loads(character, faces) if load not in options]
            elif kind is Kind.DYNAMITE:
                options += throws(state, seat, card)
            elif kind is Kind.MOONSHINE and character.discard:
                options.append(Drink(card))
        for enemy in state.enemies(seat):
            options += attacks_on(state, seat, enemy)
        return options

    def answer(self, state: Shootout, answer: Action) -> None:
        if isinstance(answer, EndTurn):
            state.stack.append(_FUSES)
            return
        if isinstance(answer, Delay):
            delay(state)
            return
        state.stack.append(self)
        turn = state.turn
        turn.just_rode = False
        if isinstance(answer, _COSTS_FLOW):
            turn.flow -= 1
        if isinstance(answer, Place | Drop):
            _arrange(state, answer)
        elif isinstance(answer, DoNothing):
            turn.stage = Stage.DOING_NOTHING
            turn.flow += DO_NOTHING_FLOW
            state.events.append(DidNothing(turn.seat))
        else:
            turn.stage = Stage.ACTING
            _act(state, answer)

    def explain(self, state: Shootout, action: Action) -> str:
        turn, faces = state.turn, state.setup.faces
        character = state.characters[turn.seat]
        if turn.stage is Stage.DOING_NOTHING and not isinstance(action, Place | Drop):
            return "While you Do Nothing you can only place and drop cards."
        if isinstance(action, _COSTS_FLOW) and not turn.flow:
            return "You have no Flow left."
        reason = None
        match action:
            case Delay():
                reason = why_not_delay(state)
            case DoNothing():
                reason = "You have already done something this turn."
            case Place(card):
                reason = pools.why_not_place(state, character, card, _closed_slots(state))
            case Load(gun):
                reason = pools.why_not_load(character, gun, faces)
            case Loot(dead):
                reasons = (why_not_loot(state, turn.seat, body) for body in state.bodies if body.seat == dead)
                reason = next(reasons, "There is no body to loot.")
            case Drink(card) if card in character.ready and faces[card].kind is not Kind.MOONSHINE:
                reason = f"You cannot drink your {faces[card].name}."
            case Drink(card):
                reason = why_not_ready(state, turn.seat, (card,)) or "You have no wounds to dull."
            case RotateBack(card) if card in character.ready:
                reason = "That card is not rotated."
            case Drop() | RotateBack():
                reason = "That card is not in your pool."
            case Move():
                reason = why_not_move(state, turn.seat, action)
            case MoveTo():
                reason = "Roll for a move, or Mosey, before you pick a square."
            case Attack():
                reason = why_not_attack(state, turn.seat, action)
            case ThrowDynamite():
                reason = why_not_throw(state, turn.seat, action)
        return reason or "That is not something to do on your own turn."


def _arrange(state: Shootout, action: Place | Drop) -> None:
    turn = state.turn
    if turn.stage is Stage.FRESH:
        turn.stage = Stage.PREPARING
    if isinstance(action, Drop):
        pools.drop(state, turn.seat, action.card)
        return
    pools.place(state, turn.seat, action.card)
    if state.setup.faces[action.card].kind is Kind.HORSE:
        turn.stage = Stage.ACTING


def _act(state: Shootout, action: Action) -> None:
    seat = state.turn.seat
    character = state.characters[seat]
    if isinstance(action, Move | Mosey | Attack | ThrowDynamite | Drink):
        open_window(state)
    match action:
        case Move() | Mosey():
            begin_move(state, seat, action)
        case Attack():
            declare(state, seat, action)
        case ThrowDynamite():
            declare_throw(state, seat, action)
        case Drink(card):
            character.ready = minus(character.ready, card)
            state.stack.append(Swig(seat, card))
        case RotateBack(card):
            character.rotated, character.ready = minus(character.rotated, card), plus(character.ready, card)
            state.events.append(RotatedBack(seat, card))
        case Load(gun):
            pools.load(state, seat, gun)
        case Loot(body):
            loot(state, seat, body)
