"""The mode that each question opens in."""

from functools import partial

from game.shootout.actions import Action, Defend, Move, MoveTo, Pass, Question, ThrowDynamite
from game.shootout.cards import Kind
from game.ui.shootout.modes.answers import LifeMode, PlacementMode
from game.ui.shootout.modes.arranging import PoolsMode
from game.ui.shootout.modes.fighting import AttackMode, DefenceMode, attacks_at
from game.ui.shootout.modes.mode import Hand, Mode, SubMode
from game.ui.shootout.modes.moving import DestinationMode, MoveMode
from game.ui.shootout.modes.throwing import ThrowMode
from game.ui.shootout.modes.turn import TurnMode
from game.ui.shootout.table.controls import Offer

# The questions that open with an answer already picked.
SUGGESTED = (
    Question.START,
    Question.TOKEN,
    Question.RESPAWN,
    Question.DEFENCE,
    Question.WOUND,
    Question.RECOVERY,
)


def mode_for(hand: Hand, question: Question, suggestion: Action | None) -> Mode:
    match question:
        case Question.POOLS:
            return PoolsMode(hand)
        case Question.START | Question.TOKEN | Question.RESPAWN:
            return PlacementMode(hand, question, suggestion)
        case Question.TURN:
            return TurnMode(hand)
        case Question.DESTINATION:
            return DestinationMode(hand, suggestion.square if isinstance(suggestion, MoveTo) else None)
        case Question.DEFENCE:
            return DefenceMode(hand, suggestion if isinstance(suggestion, Defend) else None)
        case Question.WOUND | Question.RECOVERY:
            return LifeMode(hand, suggestion)
        case Question.REACTION:
            return _reaction(hand)


def _reaction(hand: Hand) -> Mode:
    """One mode for each way to react. Each offers Pass, and the next way if there is another."""
    state = hand.state
    ways: list[SubMode] = []
    grab = state.setup.faces.first(Mode(hand).character.ready, Kind.GRAB_AND_THROW)
    for square, stick in dict.fromkeys((lit.square, lit.card) for lit in state.lit):
        if grab and not state.why_not(ThrowDynamite(square, stick, (grab,), square)):
            ways.append(ThrowMode(hand, None, stick, square))
    if attacks := attacks_at(state, state.turn.seat):
        ways.append(AttackMode(hand, None, attacks))
    if any(isinstance(action, Move) for action in state.legal_actions()):
        ways.append(MoveMode(hand, None))
    for way, following in zip(ways, ways[1:] + ways[:1], strict=True):
        way.others = [Offer("Something else", partial(hand.switch, following))] * (following is not way)
        way.others.append(way.offer("Pass", Pass(), "skip", "Keep your Opportunity card for later"))
    return ways[0]
