"""Opportunity cards: after each action of a turn, every other seat may react once."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.shootout.actions import Action, Attack, Move, Pass, Question, ThrowDynamite
from game.shootout.board import Square
from game.shootout.cards import OPPORTUNITIES, Kind
from game.shootout.events import Reacted
from game.shootout.hand import hand_of
from game.shootout.options import Throws, WithThrows
from game.shootout.procedures.attack import attacks_on, declare, why_not_attack
from game.shootout.procedures.dynamite import blast_dice, declare_throw, throws, why_not_throw, within_grasp
from game.shootout.procedures.move import begin_move, moves, why_not_move
from game.shootout.procedures.scoring import verdict
from game.shootout.state import Frame, Lit, Shootout
from game.table.rules import Pending

_PASS = Pass()


def open_window(state: Shootout) -> None:
    """Call before the active character's action, which then runs on top of the window."""
    active, faces = state.turn.seat, state.setup.faces
    came_from = state.characters[active].square
    for seat in reversed(range(len(state.characters))):
        if seat != active and hand_of(faces, state.characters[seat].ready).opportunities:
            state.stack.append(Reaction(seat, came_from, state.lit))


def can_snap_shoot(state: Shootout, seat: int, square: Square) -> bool:
    """Whether this seat could take a Snap Shot at an enemy who ended an action on the square."""
    character, faces = state.characters[seat], state.setup.faces
    return (
        faces.first(character.ready, Kind.SNAP_SHOT) is not None
        and any(faces[card].kind is Kind.GUN and faces[card].load for card in character.ready)
        and state.setup.ground.line(character.square, square) is not None
    )


@dataclass(frozen=True, slots=True)
class Reaction(Frame):
    """`came_from` and `lit_before` are how things stood before the action."""

    seat: int
    came_from: Square
    lit_before: tuple[Lit, ...]

    def ask(self, state: Shootout) -> Pending | None:
        if state.setup.never_ending and verdict(state) is not None:
            return None
        return self.choose(state, self.seat, Question.REACTION)

    def options(self, state: Shootout) -> Sequence[Action]:
        seat, active, faces = self.seat, state.turn.seat, state.setup.faces
        options: list[Action] = [_PASS]
        sticks: list[Throws] = []
        character = state.characters[seat]
        for card in hand_of(faces, character.ready).opportunities:
            kind = faces[card].kind
            if kind is Kind.RETREAT:
                if self.threats(state):
                    options += moves(faces, character.ready, character.horse(faces) is not None, card)
            else:
                if kind is Kind.GRAB_AND_THROW:
                    sticks += [
                        throws(state, seat, stick, card, at) for at, stick in within_grasp(state, seat)
                    ]
                if active in state.enemies(seat):
                    options += attacks_on(state, seat, active, card)
        return WithThrows(options, sticks) if sticks else options

    def threats(self, state: Shootout) -> tuple[Square, ...]:
        """What there is to Retreat from: an enemy who came nearer in sight, or dynamite just landed."""
        active, distance = state.turn.seat, state.setup.ground.distance
        here, there = state.characters[self.seat].square, state.characters[active].square
        threats = [
            lit.square
            for lit in state.lit
            if state.lit.count(lit) > self.lit_before.count(lit)
            and blast_dice(state, lit.card, lit.square, here)
        ]
        nearer = distance(here, there) < distance(here, self.came_from)
        if nearer and active in state.enemies(self.seat) and state.sees(self.seat, active):
            threats.append(there)
        return tuple(threats)

    def answer(self, state: Shootout, answer: Pass | Move | Attack | ThrowDynamite) -> None:
        if isinstance(answer, Pass):
            return
        card = next(card for card in answer.cards if state.setup.faces[card].kind in OPPORTUNITIES)
        state.events.append(Reacted(self.seat, card))
        if isinstance(answer, Move):
            begin_move(state, self.seat, answer, self.threats(state))
        elif isinstance(answer, Attack):
            declare(state, self.seat, answer)
        else:
            declare_throw(state, self.seat, answer)

    def explain(self, state: Shootout, action: Action) -> str:
        match action:
            case Attack(target) if target == state.turn.seat:
                return why_not_attack(state, self.seat, action)
            case Attack():
                return "Out of turn you can only attack whoever just acted."
            case ThrowDynamite():
                return why_not_throw(state, self.seat, action)
            case Move():
                return why_not_move(state, self.seat, action) or "There is nothing to Retreat from."
        return "Out of turn you can only use your Opportunity card, or pass."
