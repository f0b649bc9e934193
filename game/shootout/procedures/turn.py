"""An initiative turn: two Flow and any number of actions, in any order."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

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
from game.shootout.cards import Kind, minus, shift
from game.shootout.events import Delayed, DidNothing, RotatedBack
from game.shootout.hand import Hand, hand_of
from game.shootout.options import WithThrows
from game.shootout.procedures import pools
from game.shootout.procedures.attack import attacks_in_turn, declare, why_not_attack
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
_OPENS_A_WINDOW = frozenset({Move, Mosey, Attack, ThrowDynamite, Drink})
_COSTS_FLOW = frozenset({Place, RotateBack, Load, Loot, Move, Mosey})
# Looking up a member of an enum is slow, and these are wanted at every step.
_FRESH, _PREPARING, _ACTING, _DOING_NOTHING = Stage
_TURN, _WINDOW = Question.TURN, Terrain.WINDOW
_NO_HORSE = (Kind.HORSE,)
_rotate_back = cache(RotateBack)


def why_not_delay(state: Shootout) -> str | None:
    if state.turn.has_delayed:
        return "You can only Delay once a round."
    if state.turn.stage is not _FRESH:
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


def _why_not_mount(state: Shootout) -> str | None:
    if state.turn.stage is _DOING_NOTHING:
        return "You cannot mount while you Do Nothing."
    if state.setup.board.letters[state.characters[state.turn.seat].square] == _WINDOW:
        return NO_HORSE_IN_WINDOW
    return None


@dataclass(frozen=True, slots=True)
class TakeTurn(Frame):
    def ask(self, state: Shootout) -> Decision | None:
        turn = state.turn
        # An action or a reaction may have killed this character, or their last enemy.
        if turn.stage is _ACTING and not (state.characters[turn.seat].alive and verdict(state) is None):
            state.stack.append(_FUSES)
            return None
        return decision(turn.seat, _TURN)

    def options(self, state: Shootout) -> Sequence[Action]:
        turn, faces = state.turn, state.setup.faces
        seat, flow, stage = turn.seat, turn.flow, turn.stage
        character = state.characters[seat]
        hand = hand_of(faces, character.ready + character.rotated)
        options: list[Action] = [_END_TURN, *hand.drops]
        if flow:
            closed = hand.closed + _NO_HORSE if _why_not_mount(state) else hand.closed
            options += pools.placements(faces, character.deck, closed)
        if stage is _DOING_NOTHING:
            return options
        if stage is not _ACTING:
            options.append(_DO_NOTHING)
            if not why_not_delay(state):
                options.append(_DELAY)
        if flow:
            options.append(_MOSEY)
            options += moves(faces, character.ready, hand.horse is not None)
            if character.rotated:
                options += map(_rotate_back, dict.fromkeys(character.rotated))
            for body in state.bodies:
                if not why_not_loot(state, seat, body):
                    options.append(Loot(body.seat))
        options += attacks_in_turn(state, hand)
        return _with_supplies(state, hand, options) if hand.supplies else options

    def answer(self, state: Shootout, answer: Action) -> None:
        if type(answer) is EndTurn:
            state.stack.append(_FUSES)
            return
        if type(answer) is Delay:
            delay(state)
            return
        state.stack.append(self)
        turn = state.turn
        turn.just_rode = False
        if type(answer) in _COSTS_FLOW:
            turn.flow -= 1
        if turn.stage is _FRESH:
            turn.stage = _PREPARING
        if type(answer) is Drop:
            pools.drop(state, turn.seat, answer.card)
        elif type(answer) is Place:
            if pools.place(state, turn.seat, answer.card):
                turn.stage = _ACTING
        elif type(answer) is DoNothing:
            turn.stage = _DOING_NOTHING
            turn.flow += DO_NOTHING_FLOW
            state.events.append(DidNothing(turn.seat))
        else:
            turn.stage = _ACTING
            _act(state, answer)

    def explain(self, state: Shootout, action: Action) -> str:
        turn, faces = state.turn, state.setup.faces
        character = state.characters[turn.seat]
        if turn.stage is Stage.DOING_NOTHING and not isinstance(action, Place | Drop):
            return "While you Do Nothing you can only place and drop cards."
        if type(action) in _COSTS_FLOW and not turn.flow:
            return "You have no Flow left."
        reason = None
        match action:
            case Delay():
                reason = why_not_delay(state)
            case DoNothing():
                reason = "You have already done something this turn."
            case Place(card):
                reason = pools.why_not_place(faces, character, card) or _why_not_mount(state)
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


def _with_supplies(state: Shootout, hand: Hand, options: list[Action]) -> Sequence[Action]:
    """Adds loading, drinking and throwing dynamite."""
    turn, faces = state.turn, state.setup.faces
    character, sticks = state.characters[turn.seat], []
    if turn.flow:
        options += pools.loads(character, faces)
    for card in hand.supplies:
        if faces[card].kind is Kind.DYNAMITE:
            sticks.append(throws(state, turn.seat, card))
        elif faces[card].kind is Kind.MOONSHINE and character.discard:
            options.append(Drink(card))
    return WithThrows(options, sticks) if sticks else options


def _act(state: Shootout, action: Action) -> None:
    seat = state.turn.seat
    character = state.characters[seat]
    if type(action) in _OPENS_A_WINDOW:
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
            character.rotated, character.ready = shift(card, character.rotated, character.ready)
            state.events.append(RotatedBack(seat, card))
        case Load(gun):
            pools.load(state, seat, gun)
        case Loot(body):
            loot(state, seat, body)
