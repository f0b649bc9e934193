"""The Marshal: tries each promising play on a copy of the real game, through the dice and the replies."""

from random import Random

from game.ai.shootout import gear, opening, plays, reasons
from game.ai.shootout.appraisal import Appraiser
from game.ai.shootout.bot import Choice, asked
from game.ai.shootout.chances import chances
from game.ai.shootout.errands import LONG_WAY, MOSEYING, expected_best, saddle, spots
from game.ai.shootout.gunhand import worth_delaying
from game.ai.shootout.plays import Play, after
from game.ai.shootout.temperament import temperament_at
from game.shootout.actions import (
    Action,
    Delay,
    Drop,
    EndTurn,
    Mosey,
    Move,
    MoveTo,
    Pass,
    Place,
    Question,
    RotateBack,
)
from game.shootout.board import NOWHERE, Square
from game.shootout.cards import Kind
from game.shootout.contest import bonus_of, dice_in
from game.shootout.procedures import move as movement
from game.shootout.procedures.dynamite import ScatterDraw
from game.shootout.procedures.finds import MysteryRoll
from game.shootout.procedures.turn import delay
from game.shootout.state import Shootout, Stage, Turn
from game.table.rules import Decision, Draw, Roll, Rolled

# The budget for one decision, in nodes: a node is one position weighed against one enemy.
NODES = 2000
# The squares weighed for each kind of move, in a duel.
SPOTS = 90
# How far a second move is looked for.
FAIR_ROLL = 4
# A Delay has to promise this much, or every round would begin with one.
DELAY_MARGIN = 1.01
# Swapping one card for another has to be worth the fuss, or near-equal cards would take turns.
FUSS = 0.975
# How often an attack is met with the obvious defence, rather than the one that is best in the long run.
OBVIOUS = 0.4


class Marshal:
    def decide(self, state: Shootout, rng: Random) -> Choice:
        question = asked(state)
        seat = question.seat
        if question.kind in (Question.WOUND, Question.RECOVERY):
            return gear.cheapest_wound(state, seat)
        if choice := opening.answer(state, rng, opening.strongest_pools, opening.by_forecast):
            return choice
        search = Search(state, seat)
        if siege := search.appraiser.siege:
            if choice := siege.creep():
                return choice
        elif question.kind == Question.TURN and (choice := saddle(state, seat, search.appraiser.errand)):
            return choice
        play = search.best_play()
        return Choice(
            play[0], reasons.explain(state, seat, play, search.appraiser.errand, search.heading.get(play[0]))
        )


class Search:
    """Expectiminimax from one decision to the seat's next: the others mostly make their best reply."""

    def __init__(self, state: Shootout, seat: int) -> None:
        self.root, self.seat = state, seat
        self.appraiser = Appraiser(state, seat, temperament_at(state, seat))
        self.crowd = max(1, len(self.appraiser.weights))
        self.nodes = 0
        # The square that each move hopes for.
        self.heading: dict[Action, Square] = {}

    def best_play(self) -> Play:
        state, seat = self.root, self.seat
        rated: dict[Play, float] = {}
        candidates: list[Play]
        match asked(state).kind:
            case Question.TURN if self._prefers_delay():
                return (Delay(),)
            case Question.TURN:
                rated[EndTurn(),] = self._rate(state, turn_over=True)
                rated |= self._moves(state)
                attacks = plays.attacks(state, seat) if state.turn.stage is not Stage.DOING_NOTHING else []
                candidates = [*plays.card_plays(state, seat), *((attack,) for attack in attacks)]
            case Question.DESTINATION:
                candidates = self._destinations(state)
            case Question.REACTION:
                rated[Pass(),] = self._value(after(state, Pass()))
                rated |= self._moves(state)
                candidates = [(reaction,) for reaction in plays.reactions(state, seat)]
            case _:
                candidates = [(action,) for action in state.legal_actions()]
        for play in candidates:
            played = after(state, *play)
            value = self._value(played, max(rated.values(), default=0))
            value *= FUSS if Drop in map(type, play) else 1
            if not isinstance(play[-1], Place | RotateBack) or value > self._idling(played.turn):
                rated[play] = value
        best = max(rated, key=rated.__getitem__)
        while asked(state).kind == Question.TURN and self._is_idle(best[0], rated[EndTurn(),]):
            del rated[best]
            best = max(rated, key=rated.__getitem__)
        return self._move_instead(best) or best

    def _move_instead(self, play: Play) -> Play | None:
        """If a play takes a Stance that the next would walk out of, that move can be made at once."""
        if not (isinstance(last := play[-1], Place) and self.root.setup.faces[last.card].kind is Kind.STANCE):
            return None
        later = Search(after(self.root, *play), self.seat)
        move = later.best_play()[0] if later.root.turn.flow else None
        if not isinstance(move, Move | Mosey) or self.root.why_not(move):
            return None
        self.heading |= later.heading
        return (move,)

    def _is_idle(self, action: Action, standing: float) -> bool:
        """Whether a move, played out in full, ends worse than `standing` or only leads back here.

        Squares are picked by the forecast alone, which can hope for an attack that the search rejects.
        """
        state, seat = self.root, self.seat
        here, square = state.characters[seat].square, self.heading.get(action, NOWHERE)
        if square in (NOWHERE, here, *state.tokens) or state.lit:
            return False
        state = after(state, action)
        if isinstance(state.pending, Roll):
            state.push(Rolled((6,) * state.pending.count))
        if not isinstance(state.stack[-1], movement.Walk):
            return False
        state.push(MoveTo(square))
        if action == Mosey() and self._value(state) < standing:
            return True
        if state.pending != self.root.pending or not state.turn.flow or self.nodes > NODES:
            return False
        stopping = self._rate(state, turn_over=True)
        if stopping >= standing or plays.attacks(state, seat):
            return False
        onward = self._squares(after(state, Mosey()), FAIR_ROLL, ())[1]
        return max(onward.values()) <= standing

    def _idling(self, turn: Turn) -> float:
        """The rating if the turn came to this with nothing to show for it. A play has to do better.

        Otherwise, while the forecast hopes for an attack that the search rejects, any fidget beats stopping.
        """
        state = self.root.clone()
        state.turn = turn
        return self._rate(state)

    def _rate(
        self, state: Shootout, turn_over: bool = False, just_moved: bool = False, bonus: float = 0
    ) -> float:
        self.nodes += self.crowd
        return self.appraiser.rate(state, turn_over, just_moved, bonus)

    def _value(self, state: Shootout, to_beat: float = 0) -> float:
        """Once it is clear that the value is below `to_beat`, any such value will do."""
        pending, frame = state.pending, state.stack[-1]
        if isinstance(frame, MysteryRoll):
            mine = frame.seat == self.seat
            return self._rate(
                state, just_moved=mine and frame.seat == state.turn.seat, bonus=self.appraiser.token * mine
            )
        if isinstance(frame, movement.MoveRoll):
            return self._value(
                after(state, Rolled(tuple(4 - die % 2 for die in range(dice_in(frame.shares)))))
            )
        if isinstance(pending, Roll) or (isinstance(pending, Draw) and isinstance(frame, ScatterDraw)):
            return sum([chance * self._value(after(state, outcome)) for chance, outcome in chances(state)])
        if not isinstance(pending, Decision) or not (replies := self._replies(state, pending)):
            return self._rate(state)
        sides = state.setup.sides
        if sides[pending.seat] == sides[self.seat]:
            return max([self._value(after(state, reply)) for reply in replies])
        if pending.kind == Question.DEFENCE and len(replies) > 1:
            obvious, *others = [self._value(after(state, reply)) for reply in replies]
            return OBVIOUS * obvious + (1 - OBVIOUS) * min(obvious, *others)
        worst = 1.0
        for reply in replies:
            worst = min(worst, self._value(after(state, reply), to_beat))
            if worst <= to_beat:
                break
        return worst

    def _replies(self, state: Shootout, question: Decision) -> list[Action]:
        """What a seat is likely to answer. Past the budget, only the likeliest. None ends the search."""
        seat, spent = question.seat, self.nodes > NODES
        match question.kind:
            case Question.WOUND | Question.RECOVERY:
                return [gear.cheapest_wound(state, seat).action]
            case Question.DEFENCE:
                return [*plays.likely_defences(state)[: 1 if spent else None]]
            case Question.REACTION:
                concerned = self.seat in (seat, state.turn.seat) and not spent
                return [*_strongest_reactions(state, seat), Pass()] if concerned else [Pass()]
            case Question.DESTINATION:
                return [_farthest_from_threats(state)]
        return []

    def _prefers_delay(self) -> bool:
        """Forecast against forecast, as a turn put off cannot be searched. A race for a token comes first."""
        state = self.root
        if not state.offered(Delay):
            return False
        if len(self.appraiser.weights) != 1:
            return worth_delaying(state, self.seat)
        here, errand = state.characters[self.seat].square, self.appraiser.errand
        if errand.goal in state.tokens and errand.route[here] <= LONG_WAY:
            return False
        (enemy,) = self.appraiser.weights
        return enemy in state.undrawn and (
            self.appraiser.delayed(_after_delay(state)) > DELAY_MARGIN * self._rate(state)
        )

    def _moves(self, state: Shootout) -> dict[Play, float]:
        """Each move, as the average over its roll of the best square that the roll would reach."""
        moves = state.offered(Move)
        rated: dict[Play, float] = {}
        for move in dict.fromkeys(moves[:1] + moves[-1:]):
            shares = movement.move_dice(state, self.seat, move)
            dice, bonus = dice_in(shares), bonus_of(shares)
            moving = after(state, move)
            frame = moving.stack[-1]
            assert isinstance(frame, movement.MoveRoll)
            costs, values = self._squares(moving, min(6 * dice + bonus, 16), frame.threats)
            here = state.characters[self.seat].square
            stay = values[here]
            # Only a Retreat may stay put.
            others = {s: v for s, v in values.items() if s != here and (v > stay or not frame.threats)}
            # A low roll can force a step that has to be taken back.
            others = {s: v * (FUSS if v < stay else 1) for s, v in others.items()}
            ways: dict[Action, tuple[float, Square]] = {move: expected_best(others, costs, shares, stay)}
            if not frame.threats and not move.cards:
                ways = {Mosey(): expected_best(others, costs, MOSEYING, stay)} | ways
                if here in state.tokens:
                    rated[Mosey(),], self.heading[Mosey()] = stay, here
            for way, (value, square) in ways.items():
                if value > stay:
                    rated[way,], self.heading[way] = value, square
        return rated

    def _squares(
        self, state: Shootout, score: int, threats: tuple[Square, ...]
    ) -> tuple[dict[Square, int], dict[Square, float]]:
        """The cost and the rating of the squares worth a look, the one stood on included."""
        seat = self.seat
        reach = movement.reach(state, seat, score).costs
        costs = {square: reach[square] for square in movement.destinations(state, seat, score, threats)}
        trial = state.clone()
        mover, own_turn = trial.characters[seat], seat == state.turn.seat
        values = {}
        for square in (
            mover.square,
            *spots(state, self.appraiser.errand, costs, SPOTS * 2 // (1 + self.crowd)),
        ):
            mover.square = square
            found = self.appraiser.token * (square in state.tokens)
            values[square] = self._rate(trial, just_moved=own_turn, bonus=found)
            mover.drop_stance(state.setup.faces)
        return costs, values

    def _destinations(self, state: Shootout) -> list[Play]:
        frame = state.stack[-1]
        assert isinstance(frame, movement.Walk)
        _, values = self._squares(state, frame.score, frame.threats)
        here = state.characters[self.seat].square
        if len(values) > 1 and not frame.threats and not (frame.may_stay and here in state.tokens):
            del values[here]
        return [(MoveTo(square),) for square in sorted(values, key=values.__getitem__, reverse=True)[:4]]


def _after_delay(state: Shootout) -> Shootout:
    """Before the next Initiative card is drawn."""
    state = state.clone()
    delay(state)
    return state


def _strongest_reactions(state: Shootout, seat: int) -> list[Action]:
    fullest: dict[object, Action] = {}
    for reaction in plays.reactions(state, seat):
        fullest.setdefault(getattr(reaction, "weapon", "throw"), reaction)
    retreats = state.offered(Move)
    return [*fullest.values(), *retreats[-1:]]


def _farthest_from_threats(state: Shootout) -> Action:
    frame, distance = state.stack[-1], state.setup.ground.distance
    assert isinstance(frame, movement.Walk)
    moves = state.offered(MoveTo)
    return max(moves, key=lambda move: min(distance(move.square, threat) for threat in frame.threats))
