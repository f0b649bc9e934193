"""One gunslinger in play: where they stand, and where each of their cards is."""

from dataclasses import dataclass

from game.shootout.board import NOWHERE, Square
from game.shootout.cards import Card, Cards, Colour, Faces, Kind, minus, plus, shift
from game.shootout.hand import hand_of


@dataclass(slots=True)
class Character:
    """`ready` and `rotated` together are the two pools; a card's Static keyword says which it is in."""

    deck: Cards
    ready: Cards = ()
    rotated: Cards = ()
    discard: Cards = ()
    square: Square = NOWHERE
    alive: bool = True
    last_attacker: int | None = None
    kills: int = 0
    score: int = 0

    def clone(self) -> "Character":
        return Character(
            self.deck,
            self.ready,
            self.rotated,
            self.discard,
            self.square,
            self.alive,
            self.last_attacker,
            self.kills,
            self.score,
        )

    @property
    def pools(self) -> Cards:
        return self.ready + self.rotated

    @property
    def held(self) -> Cards:
        """Every card that is not discarded."""
        return self.deck + self.ready + self.rotated

    def life(self, faces: Faces) -> Cards:
        return plus(tuple([card for card in self.held if faces[card].kind is Kind.LIFE]))

    def equipment(self, faces: Faces) -> Cards:
        return plus(tuple([card for card in self.held if faces[card].colour is Colour.WHITE]))

    def rounds(self, faces: Faces) -> int:
        """Loaded and spare."""
        return sum(faces[card].load for card in self.held)

    def horse(self, faces: Faces) -> Card | None:
        """The horse being ridden."""
        return hand_of(faces, self.ready + self.rotated).horse

    def stance(self, faces: Faces) -> Card | None:
        return hand_of(faces, self.ready + self.rotated).stance

    def place(self, card: Card) -> None:
        self.deck, self.ready = shift(card, self.deck, self.ready)

    def drop(self, card: Card) -> None:
        """From a pool to the deck. Of two alike, the rotated one goes."""
        if card in self.rotated:
            self.rotated, self.deck = shift(card, self.rotated, self.deck)
        else:
            self.ready, self.deck = shift(card, self.ready, self.deck)

    def drop_stance(self, faces: Faces) -> Card | None:
        if stance := self.stance(faces):
            self.drop(stance)
        return stance

    def play(self, card: Card, faces: Faces) -> Card:
        """Use a ready card: it fires a round if it is a gun, then rotates or returns to the deck."""
        face = faces[card]
        if face.kind is Kind.HORSE:
            return card
        self.ready = minus(self.ready, card)
        if face.kind is Kind.GUN:
            card = face.holding(face.load - 1)
        if face.rule.rotate:
            self.rotated = plus(self.rotated, card)
        else:
            self.deck = plus(self.deck, card)
        return card

    def exchange(self, card: Card, *others: Card) -> None:
        """Put other cards, or none, where this one is. The deck is searched last."""
        if card in self.ready:
            self.ready = plus(minus(self.ready, card), *others)
        elif card in self.rotated:
            self.rotated = plus(minus(self.rotated, card), *others)
        else:
            self.deck = plus(minus(self.deck, card), *others)

    def gain(self, card: Card, faces: Faces) -> None:
        """Take a card into the deck. Spare rounds join any of their kind already held."""
        face = faces[card]
        if face.kind is Kind.ROUNDS:
            for held in self.held:
                if faces[held].id == face.id:
                    self.exchange(held, face.holding(faces[held].load + face.load))
                    return
        self.deck = plus(self.deck, card)
