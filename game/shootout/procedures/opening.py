"""Before the first round: starting pools, starting squares and mystery tokens."""

from dataclasses import dataclass

from game.shootout.actions import Action, Drop, Place, PlaceToken, Question, Ready, StartAt
from game.shootout.character import Character
from game.shootout.events import Arrived, TokenPlaced
from game.shootout.hand import hand_of
from game.shootout.options import on_squares
from game.shootout.procedures import pools
from game.shootout.procedures.house_rules import clear_of
from game.shootout.procedures.refusals import why_not_free
from game.shootout.procedures.rounds import NewRound, draw_initiative, starts, why_not_start
from game.shootout.setup import Setup
from game.shootout.state import Frame, Shootout, Turn, decision
from game.table.rules import Decision, Draw, Drawn, Pending


def new_shootout(setup: Setup) -> Shootout:
    seats = range(len(setup.seats))
    characters = [Character(*setup.cards.starting_pools(seat.gunslinger)) for seat in setup.seats]
    stack: list[Frame] = [NewRound(), Shuffle(tokens=True), Shuffle(tokens=False)]
    stack += [ChoosePools(seat) for seat in reversed(seats)]
    state = Shootout(setup, characters, stack, Turn(0, 0))
    state.run()
    return state


@dataclass(frozen=True, slots=True)
class ChoosePools(Frame):
    """Starting pools cost no Flow."""

    seat: int

    def ask(self, state: Shootout) -> Decision:
        return decision(self.seat, Question.POOLS)

    def options(self, state: Shootout) -> list[Action]:
        character, faces = state.characters[self.seat], state.setup.faces
        hand = hand_of(faces, character.pools)
        return [Ready(), *hand.drops, *pools.placements(faces, character.deck, hand.closed)]

    def answer(self, state: Shootout, answer: Ready | Place | Drop) -> None:
        if not isinstance(answer, Ready):
            state.stack.append(self)
            (pools.place if isinstance(answer, Place) else pools.drop)(state, self.seat, answer.card)

    def explain(self, state: Shootout, action: Action) -> str:
        character = state.characters[self.seat]
        if isinstance(action, Place) and (
            reason := pools.why_not_place(state.setup.faces, character, action.card)
        ):
            return reason
        if isinstance(action, Drop):
            return "That card is not in your pool."
        return "Settle your starting pools first."


@dataclass(frozen=True, slots=True)
class Shuffle(Frame):
    """Shuffles the Initiative cards to order the starting squares, or the tokens."""

    tokens: bool

    def ask(self, state: Shootout) -> None:
        state.undrawn, state.played = tuple(range(len(state.characters))), ()
        state.stack.append(NextPlacer(self.tokens))


@dataclass(frozen=True, slots=True)
class NextPlacer(Frame):
    tokens: bool

    def ask(self, state: Shootout) -> Draw | None:
        if len(state.undrawn) > 1:
            return Draw(len(state.undrawn))
        if state.undrawn:
            self.answer(state, Drawn(0))
        return None

    def answer(self, state: Shootout, answer: Drawn) -> None:
        seat = draw_initiative(state, answer.index)
        state.turn = Turn(seat, 0)
        state.stack += (self, ChooseToken(seat) if self.tokens else ChooseStart(seat))


@dataclass(frozen=True, slots=True)
class ChooseStart(Frame):
    seat: int

    def ask(self, state: Shootout) -> Pending | None:
        return self.choose(state, self.seat, Question.START)

    def options(self, state: Shootout) -> list[Action]:
        return starts(state, self.seat)

    def answer(self, state: Shootout, answer: StartAt) -> None:
        state.characters[self.seat].square = answer.square
        state.events.append(Arrived(self.seat, answer.square, respawned=False))

    def explain(self, state: Shootout, action: Action) -> str:
        return why_not_start(state, action)


@dataclass(frozen=True, slots=True)
class ChooseToken(Frame):
    seat: int

    def ask(self, state: Shootout) -> Pending | None:
        return self.choose(state, self.seat, Question.TOKEN)

    def options(self, state: Shootout) -> list[Action]:
        return on_squares(
            PlaceToken, state.setup.board, clear_of(state, [state.characters[self.seat].square])
        )

    def answer(self, state: Shootout, answer: PlaceToken) -> None:
        state.tokens += (answer.square,)
        state.events.append(TokenPlaced(self.seat, answer.square))

    def explain(self, state: Shootout, action: Action) -> str:
        if not isinstance(action, PlaceToken):
            return "Put down your mystery token first."
        too_near = "Your token goes seven or more squares from you, or as far off as the town allows."
        return why_not_free(state, action.square) or too_near
