"""Damage, death and Moonshine."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations

from game.shootout.actions import Action, Discard, Question, Recover
from game.shootout.board import NOWHERE
from game.shootout.cards import POINTS, Card, minus, plus
from game.shootout.contest import Score, life_cards_for
from game.shootout.events import Died, Drank, Recovered, Wounded
from game.shootout.procedures.refusals import UNSORTED
from game.shootout.procedures.scoring import credit_death
from game.shootout.state import Body, Frame, Shootout
from game.table.rules import Pending, Roll, Rolled


def lethal_damage(state: Shootout, seat: int) -> int:
    """The least damage that this character cannot pay for."""
    return POINTS * len(state.characters[seat].life(state.setup.faces)) + 1


@dataclass(frozen=True, slots=True)
class Wound(Frame):
    seat: int
    attacker: int | None
    damage: int

    def ask(self, state: Shootout) -> Pending | None:
        if self.attacker is not None:
            state.last_wound_round = state.round
        if self.damage >= lethal_damage(state, self.seat):
            _die(state, self.seat, self.attacker)
            return None
        return self.choose(state, self.seat, Question.WOUND)

    def options(self, state: Shootout) -> list[Action]:
        life = state.characters[self.seat].life(state.setup.faces)
        return [Discard(cards) for cards in dict.fromkeys(combinations(life, life_cards_for(self.damage)))]

    def answer(self, state: Shootout, answer: Discard) -> None:
        character = state.characters[self.seat]
        for card in answer.cards:
            character.exchange(card)
        character.discard = plus(character.discard, *answer.cards)
        state.events.append(Wounded(self.seat, self.attacker, answer.cards))

    def explain(self, state: Shootout, action: Action) -> str:
        count = life_cards_for(self.damage)
        if not isinstance(action, Discard) or len(action.cards) != count:
            return f"{self.damage} damage costs {count} of your Life cards."
        life = state.characters[self.seat].life(state.setup.faces)
        return (
            UNSORTED if Counter(action.cards) <= Counter(life) else "Pay with Life cards that you still hold."
        )


def _die(state: Shootout, seat: int, attacker: int | None) -> None:
    character, faces = state.characters[seat], state.setup.faces
    body = Body(seat, character.square, character.equipment(faces))
    state.bodies = (*(older for older in state.bodies if older.seat != seat), body)
    lost = character.held
    for card in body.cards:
        lost = minus(lost, card)
    character.discard = plus(character.discard, *lost)
    character.deck = character.ready = character.rotated = ()
    character.alive, character.square = False, NOWHERE
    if not state.setup.never_ending:
        state.undrawn = tuple(other for other in state.undrawn if other != seat)
        state.delayed = tuple(other for other in state.delayed if other != seat)
    credit_death(state, seat, attacker)
    state.events.append(Died(seat, attacker, body.square))


@dataclass(frozen=True, slots=True)
class Swig(Frame):
    seat: int
    card: Card

    def ask(self, state: Shootout) -> Pending:
        return Roll(state.setup.faces[self.card].share.dice)

    def answer(self, state: Shootout, answer: Rolled) -> None:
        score = Score(state.setup.faces.shares((self.card,)), answer.faces)
        state.events.append(Drank(self.seat, score))
        count = min(score.total // POINTS, len(state.characters[self.seat].discard))
        state.stack.append(Recovery(self.seat, count))


@dataclass(frozen=True, slots=True)
class Recovery(Frame):
    seat: int
    count: int

    def ask(self, state: Shootout) -> Pending | None:
        return self.choose(state, self.seat, Question.RECOVERY)

    def options(self, state: Shootout) -> list[Action]:
        discard = state.characters[self.seat].discard
        return [Recover(cards) for cards in dict.fromkeys(combinations(discard, self.count))]

    def answer(self, state: Shootout, answer: Recover) -> None:
        character = state.characters[self.seat]
        for card in answer.cards:
            character.discard = minus(character.discard, card)
        character.deck = plus(character.deck, *answer.cards)
        state.events.append(Recovered(self.seat, answer.cards))

    def explain(self, state: Shootout, action: Action) -> str:
        if not isinstance(action, Recover) or len(action.cards) != self.count:
            return f"The Moonshine brings back {self.count} of your discarded cards."
        discard = state.characters[self.seat].discard
        return UNSORTED if Counter(action.cards) <= Counter(discard) else "Pick cards from your discard pile."
