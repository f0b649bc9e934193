"""Moving cards between the deck and the pools, before the game or in a turn."""

from functools import partial

from game.shootout.actions import Drop, Place, Ready
from game.shootout.cards import Card, Kind
from game.ui.shootout.modes.mode import Hand, Mode
from game.ui.shootout.table.controls import Handle, Held, Offer, Spread
from game.ui.shootout.table.tray import in_order


class Arranging(Mode):
    """`incoming` is a card picked from the deck that waits for another to make room."""

    spread_title: str
    incoming: Card | None = None

    def usual_prompt(self) -> str:
        return ""

    def usual_handle(self, held: Held) -> Handle:
        return Handle(partial(self.hand.play, Drop(held.card)))

    def prompt(self) -> str:
        if self.incoming:
            return (
                f"No room for {self.faces[self.incoming].name}. Press the card in your pool that it replaces."
            )
        return self.usual_prompt()

    def handle(self, held: Held) -> Handle:
        if self.incoming is None:
            return self.usual_handle(held)
        if held.card in self._making_room(self.incoming):
            return Handle(partial(self.hand.play, Drop(held.card), Place(self.incoming)))
        return Handle(why_not="Dropping this one would not make room.")

    def deck(self) -> Handle:
        return Handle(self.toggle_deck, selected=self.hand.habits.deck_open)

    def toggle_deck(self) -> None:
        self.hand.habits.deck_open = not self.hand.habits.deck_open
        self.menu_for = self.incoming = None
        self.focus = "deck"
        self.hand.switch(self)

    def spread(self) -> Spread | None:
        if not self.hand.habits.deck_open:
            return None
        deck = in_order(self.state, self.character.deck)
        return Spread(self.spread_title, [(held, self._placing(held)) for held in deck])

    def _placing(self, held: Held) -> Handle:
        place = Place(held.card)
        if not (refusal := self.state.why_not(place)):
            return Handle(partial(self.hand.play, place))
        if self._making_room(held.card):
            return Handle(
                partial(self._hold, held.card), selected=held.card == self.incoming and not held.nth
            )
        return Handle(why_not=refusal)

    def _hold(self, card: Card) -> None:
        first, *others = self._making_room(card)
        if not others and self.faces[first].kind is self.faces[card].kind is Kind.STANCE:
            self.hand.play(Drop(first), Place(card))
        else:
            self.incoming = None if card == self.incoming else card

    def _making_room(self, card: Card) -> list[Card]:
        """The cards which, once dropped, would let the rules take this one."""
        freeing = []
        for other in dict.fromkeys(self.character.pools):
            trial = self.state.clone()
            trial.push(Drop(other))
            if other != card and not trial.why_not(Place(card)):
                freeing.append(other)
        return freeing


class PoolsMode(Arranging):
    focus = "confirm"
    spread_title = "Your deck. Before the game, placing cards is free."

    def __init__(self, hand: Hand) -> None:
        super().__init__(hand)
        hand.habits.deck_open = True

    def usual_prompt(self) -> str:
        return "These are your starting pools. Keep them, or press cards to change them."

    def offers(self) -> list[Offer]:
        return [Offer("Ready", partial(self.hand.play, Ready()), "check", primary=True, key="confirm")]
