"""Getting equipment: mystery tokens, thrown knives and bodies."""

from dataclasses import dataclass, replace

from game.shootout.card_set import MYSTERY_DICE, MYSTERY_NUMBERS
from game.shootout.events import Looted, MysteryRolled, PickedUp
from game.shootout.state import Body, Frame, Shootout
from game.table.dice import ways
from game.table.rules import Roll, Rolled


@dataclass(frozen=True, slots=True)
class MysteryRoll(Frame):
    seat: int

    def ask(self, state: Shootout) -> Roll:
        return Roll(MYSTERY_DICE)

    def answer(self, state: Shootout, answer: Rolled) -> None:
        number = sum(answer.faces)
        if number in state.used_numbers:
            state.events.append(MysteryRolled(self.seat, answer.faces, ()))
            state.stack.append(self)
            return
        used = (*state.used_numbers, number)
        state.used_numbers = used if len(used) < len(MYSTERY_NUMBERS) else ()
        cards = state.setup.cards.found(number)
        for card in cards:
            state.characters[self.seat].gain(card, state.setup.faces)
        state.events.append(MysteryRolled(self.seat, answer.faces, cards))


def mystery_chances(state: Shootout) -> dict[int, float]:
    """The chance that the next token gives each number that is left."""
    left = {
        number: ways(MYSTERY_DICE)[number] for number in MYSTERY_NUMBERS if number not in state.used_numbers
    }
    return {number: count / sum(left.values()) for number, count in left.items()}


def pick_up(state: Shootout, seat: int) -> None:
    """Take whatever lies where a move has ended."""
    character = state.characters[seat]
    if state.lying:
        for lying in state.lying:
            if lying.square == character.square:
                character.gain(lying.card, state.setup.faces)
                state.events.append(PickedUp(seat, lying.card))
        state.lying = tuple(lying for lying in state.lying if lying.square != character.square)
    if character.square in state.tokens:
        state.tokens = tuple(token for token in state.tokens if token != character.square)
        state.stack.append(MysteryRoll(seat))


def why_not_loot(state: Shootout, seat: int, body: Body) -> str | None:
    ground, square = state.setup.ground, state.characters[seat].square
    if not body.cards:
        return "There is nothing left to take."
    if ground.distance(square, body.square) > 1:
        return "Stand on the body's square, or next to it."
    return None if ground.line(square, body.square) else "A wall is between you and the body."


def loot(state: Shootout, seat: int, dead: int) -> None:
    body = next(body for body in state.bodies if body.seat == dead)
    for card in body.cards:
        state.characters[seat].gain(card, state.setup.faces)
    state.bodies = tuple(replace(body, cards=()) if other is body else other for other in state.bodies)
    state.events.append(Looted(seat, dead, body.cards))
