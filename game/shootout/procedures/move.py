"""Movement: the roll or the Mosey, then the choice of square."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import filterfalse

from game.shootout.actions import Action, Mosey, Move, MoveTo, Question
from game.shootout.board import NOWHERE, Square, Terrain
from game.shootout.cards import Card, Cards, Faces, Kind, Occasion, Share, Shares, Use, When, selections
from game.shootout.contest import Score, Source, dice_in
from game.shootout.events import Dropped, Moved, MoveScored
from game.shootout.ground import Reach
from game.shootout.options import on_squares
from game.shootout.procedures.finds import pick_up
from game.shootout.procedures.refusals import why_no_help, why_not_ready, why_not_stand
from game.shootout.state import Frame, Shootout
from game.table.rules import Pending, Roll, Rolled

MOSEY = 3
NO_HORSE_IN_WINDOW = "A horse does not fit in a window."
_FLOW_DIE = Share(Source.FLOW, 1)
_MOSEY_SCORE = Score((Share(Source.MOSEY, 0, MOSEY),), ())


@cache
def _occasion(mounted: bool, retreat: Card | None) -> Occasion:
    occasion: Occasion = (Use.RIDE, When.MOUNTED) if mounted else (Use.WALK,)
    return occasion + ((Use.RETREAT, When.OPPORTUNITY) if retreat else (When.OWN_TURN,))


def moves(faces: Faces, ready: Cards, mounted: bool, retreat: Card | None = None) -> tuple[Action, ...]:
    return _moves(faces.helpers(ready, _occasion(mounted, retreat)), retreat)


@lru_cache(4096)
def _moves(helpers: Cards, retreat: Card | None) -> tuple[Action, ...]:
    return tuple(map(Move, selections(helpers, retreat)))


def why_not_move(state: Shootout, seat: int, move: Move) -> str | None:
    """What is wrong with the cards of a move, or of a Retreat."""
    faces, retreat = state.setup.faces, None
    if reason := why_not_ready(state, seat, move.cards):
        return reason
    if seat != state.turn.seat and not (retreat := faces.first(move.cards, Kind.RETREAT)):
        return "Out of turn, a move needs Retreat."
    mounted = state.characters[seat].horse(faces) is not None
    return why_no_help(faces, move.cards, _occasion(mounted, retreat), retreat, "with this move")


def move_dice(state: Shootout, seat: int, move: Move) -> Shares:
    """A Retreat has no Flow die. A horse always adds its own."""
    faces = state.setup.faces
    horse = state.characters[seat].horse(faces)
    flow = () if faces.first(move.cards, Kind.RETREAT) else (_FLOW_DIE,)
    return flow + faces.shares((horse, *move.cards) if horse else move.cards)


def reach(state: Shootout, seat: int, score: int) -> Reach:
    """How far a score goes. Enemies block the way; team-mates can be passed."""
    setup, character = state.setup, state.characters[seat]
    start, near = character.square, []
    for enemy in setup.enemies[seat]:
        square = state.characters[enemy].square
        if square != NOWHERE and setup.ground.distance(start, square) <= score:
            near.append(square)
    return setup.ground.reach(start, score, character.horse(setup.faces) is not None, tuple(near))


def destinations(state: Shootout, seat: int, score: int, threats: tuple[Square, ...] = ()) -> list[Square]:
    """The other squares where a move can end. A Retreat ends no nearer any of its threats."""
    taken = {character.square for character in state.characters}
    squares = list(filterfalse(taken.__contains__, reach(state, seat, score).costs))
    for threat in threats:
        ground = state.setup.ground
        squares = ground.no_nearer(squares, threat, ground.distance(state.characters[seat].square, threat))
    return squares


def begin_move(state: Shootout, seat: int, action: Move | Mosey, threats: tuple[Square, ...] = ()) -> None:
    if isinstance(action, Mosey):
        state.events.append(MoveScored(seat, _MOSEY_SCORE))
        state.stack.append(Walk(seat, MOSEY, True, threats))
        return
    state.stack.append(MoveRoll(seat, move_dice(state, seat, action), threats))
    for card in action.cards:
        state.characters[seat].play(card, state.setup.faces)


@dataclass(frozen=True, slots=True)
class MoveRoll(Frame):
    seat: int
    shares: Shares
    threats: tuple[Square, ...]

    def ask(self, state: Shootout) -> Roll:
        return Roll(dice_in(self.shares))

    def answer(self, state: Shootout, answer: Rolled) -> None:
        score = Score(self.shares, answer.faces)
        state.events.append(MoveScored(self.seat, score))
        state.stack.append(Walk(self.seat, score.total, bool(self.threats), self.threats))


@dataclass(frozen=True, slots=True)
class Walk(Frame):
    """Choosing where a move ends. A rolled move must leave its square if it can."""

    seat: int
    score: int
    may_stay: bool
    threats: tuple[Square, ...]

    def ask(self, state: Shootout) -> Pending | None:
        return self.choose(state, self.seat, Question.DESTINATION)

    def options(self, state: Shootout) -> list[Action]:
        squares = destinations(state, self.seat, self.score, self.threats)
        if self.may_stay or not squares:
            squares.append(state.characters[self.seat].square)
        return on_squares(MoveTo, state.setup.board, squares)

    def answer(self, state: Shootout, answer: MoveTo) -> None:
        character, faces = state.characters[self.seat], state.setup.faces
        mounted = character.horse(faces) is not None
        path = reach(state, self.seat, self.score).path(answer.square)
        if len(path) > 1:
            if stance := character.drop_stance(faces):
                state.events.append(Dropped(self.seat, stance))
            character.square = answer.square
            if self.seat == state.turn.seat:
                state.turn.just_rode = mounted
        state.events.append(Moved(self.seat, path, mounted))
        pick_up(state, self.seat)

    def explain(self, state: Shootout, action: Action) -> str:
        if not isinstance(action, MoveTo):
            return "Finish your move first."
        character = state.characters[self.seat]
        if action.square == character.square:
            return "A rolled move goes at least one square."
        if reason := why_not_stand(state, action.square):
            return reason
        if character.horse(state.setup.faces) and state.setup.board.terrain(action.square) is Terrain.WINDOW:
            return NO_HORSE_IN_WINDOW
        if action.square not in reach(state, self.seat, self.score).costs:
            return f"A score of {self.score} does not get you there."
        return "A Retreat cannot end nearer the threat."
