"""Choosing among legal actions that differ only in their weapon and cards."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Generic, TypeVar

from game.shootout.actions import Attack, Defend, Move, ThrowDynamite
from game.shootout.cards import OPPORTUNITIES, Card, minus, plus
from game.shootout.state import Shootout
from game.ui.shootout.table.controls import Handle, Held

A = TypeVar("A", Attack, Defend, Move, ThrowDynamite)


def weapon_of(action: A) -> Card | None:
    if isinstance(action, ThrowDynamite):
        return action.stick
    return None if isinstance(action, Move) else action.weapon


class Selection(Generic[A]):
    """Starts on the option of most `worth`. A pressed card is added, removed, or made the weapon."""

    def __init__(self, state: Shootout, options: Sequence[A], worth: Callable[[A], float]) -> None:
        self._state = state
        self.options: Sequence[A] = options
        self._worth: Callable[[A], float] = worth
        self.action: A = self.best(options)

    def best(self, options: Sequence[A]) -> A:
        return max(options, key=self._worth)

    def handle(self, held: Held) -> Handle:
        action, card = self.action, held.card
        if held.rotated:
            return Handle(why_not="Rotated: it cannot be used until it is turned back.")
        if card == weapon_of(action) and not held.nth:
            unarmed = [o for o in self.options if not weapon_of(o) and set(o.cards) <= set(action.cards)]
            return self._handle(self.best(unarmed) if unarmed else None, selected=True)
        if armed := [option for option in self.options if weapon_of(option) == card]:
            return self._handle(self.best(armed), selected=False)
        selected = held.nth < action.cards.count(card)
        toggled = replace(action, cards=minus(action.cards, card) if selected else plus(action.cards, card))
        if selected or toggled in self.options:
            return self._handle(toggled if toggled in self.options else None, selected)
        return Handle(why_not=self._refusal(card, toggled))

    def _handle(self, result: A | None, selected: bool) -> Handle:
        return Handle(None if result is None else lambda: setattr(self, "action", result), selected)

    def _refusal(self, card: Card, toggled: A) -> str | None:
        face = self._state.setup.faces[card]
        if face.kind in OPPORTUNITIES:
            return "An Opportunity card is for interrupting someone else's turn."
        if face.rule.holds and isinstance(toggled, Attack | Defend):
            return self._state.why_not(replace(toggled, weapon=card, cards=()))
        return self._state.why_not(toggled)
