"""Rounds: the Initiative deck, and the respawn that may open a turn."""

from dataclasses import dataclass

from game.shootout.actions import Action, Delay, Question, StartAt
from game.shootout.cards import plus
from game.shootout.character import Character
from game.shootout.events import Arrived, RoundBegan, TurnBegan
from game.shootout.options import on_squares
from game.shootout.procedures import house_rules
from game.shootout.procedures.refusals import why_not_free
from game.shootout.procedures.scoring import RESPAWN, Over, leaders, verdict
from game.shootout.procedures.turn import FLOW, TakeTurn, delay, why_not_delay
from game.shootout.setup import HouseRule
from game.shootout.state import Frame, Shootout, Stage, Turn, decision
from game.table.rules import Decision, Draw, Drawn

_TAKE_TURN = TakeTurn()
_FRESH = Stage.FRESH
_DRAWS = [Draw(count) for count in range(7)]


def draw_initiative(state: Shootout, index: int) -> int:
    seat = state.undrawn[index]
    state.undrawn = state.undrawn[:index] + state.undrawn[index + 1 :]
    state.played += (seat,)
    return seat


def starts(state: Shootout, seat: int) -> list[Action]:
    return on_squares(StartAt, state.setup.board, house_rules.starting_squares(state, seat))


def why_not_start(state: Shootout, action: Action) -> str:
    if not isinstance(action, StartAt):
        return "Pick a square to start on first."
    return why_not_free(state, action.square) or "Ten paces: that is too close to an enemy."


@dataclass(frozen=True, slots=True)
class NewRound(Frame):
    def ask(self, state: Shootout) -> None:
        setup = state.setup
        winners = verdict(state)
        if winners is None and setup.never_ending and state.round == setup.options.round_limit:
            winners = leaders(state)
        if winners is not None:
            state.stack.append(Over(winners))
            return
        state.round += 1
        seats = enumerate(state.characters)
        state.undrawn = tuple([seat for seat, character in seats if character.alive or setup.never_ending])
        state.played = ()
        state.events.append(RoundBegan(state.round))
        state.stack.append(NextTurn())
        house_rules.begin_round(state)


@dataclass(frozen=True, slots=True)
class NextTurn(Frame):
    """The order is drawn a card at a time, so the state holds no secret for a bot to read."""

    def ask(self, state: Shootout) -> Draw | None:
        if (winners := verdict(state)) is not None:
            state.stack.append(Over(winners))
        elif len(state.undrawn) > 1:
            return _DRAWS[len(state.undrawn)]
        elif state.undrawn:
            self._begin(state, draw_initiative(state, 0), has_delayed=False)
        elif state.delayed:
            seat, state.delayed = state.delayed[0], state.delayed[1:]
            state.played += (seat,)
            self._begin(state, seat, has_delayed=True)
        else:
            state.stack.append(NewRound())
            house_rules.end_round(state)
        return None

    def answer(self, state: Shootout, answer: Drawn) -> None:
        self._begin(state, draw_initiative(state, answer.index), has_delayed=False)

    def _begin(self, state: Shootout, seat: int, has_delayed: bool) -> None:
        character = state.characters[seat]
        state.turn = Turn(seat, FLOW, _FRESH, has_delayed, character.rotated)
        if character.rotated:
            character.ready, character.rotated = plus(character.ready, *character.rotated), ()
        state.events.append(TurnBegan(seat))
        state.stack += (self, _TAKE_TURN if character.alive else Respawn())


@dataclass(frozen=True, slots=True)
class Respawn(Frame):
    def ask(self, state: Shootout) -> Decision:
        return decision(state.turn.seat, Question.RESPAWN)

    def options(self, state: Shootout) -> list[Action]:
        options = starts(state, state.turn.seat)
        return options if why_not_delay(state) else [*options, Delay()]

    def answer(self, state: Shootout, answer: StartAt | Delay) -> None:
        if isinstance(answer, Delay):
            delay(state)
            return
        seat, setup = state.turn.seat, state.setup
        dead = state.characters[seat]
        deck = setup.cards.deck(setup.seats[seat].gunslinger)
        state.characters[seat] = Character(
            deck, square=answer.square, kills=dead.kills, score=dead.score + RESPAWN
        )
        state.turn.stage = Stage.PREPARING
        state.events.append(Arrived(seat, answer.square, respawned=True))
        state.stack.append(_TAKE_TURN)
        if setup.uses(HouseRule.RESUPPLY):
            state.stack.append(house_rules.Resupply())

    def explain(self, state: Shootout, action: Action) -> str:
        return (isinstance(action, Delay) and why_not_delay(state)) or why_not_start(state, action)
