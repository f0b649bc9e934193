"""What a group of cards amounts to. The rules ask this at every step, so `hand_of` keeps the answers."""

from functools import cache, lru_cache

from game.shootout.actions import Drop
from game.shootout.card_set import DYNAMIC_LIMIT
from game.shootout.cards import OPPORTUNITIES, Card, Cards, Faces, Kind

# The slots that take no card just now. None stands for the Dynamic pool.
Closed = tuple[Kind | None, ...]

_PLAIN = frozenset({Kind.LIFE, Kind.ABILITY})
_SUPPLIES = frozenset({Kind.ROUNDS, Kind.DYNAMITE, Kind.MOONSHINE})
_STANCE, _HORSE, _KNIFE = Kind.STANCE, Kind.HORSE, Kind.KNIFE
_drop = cache(Drop)


class Hand:
    """`weapons` include a horse. `armed` means that one of them can attack beyond the next square."""

    __slots__ = ("armed", "closed", "drops", "horse", "opportunities", "stance", "supplies", "weapons")

    def __init__(self, faces: Faces, cards: Cards) -> None:
        self.horse: Card | None = None
        self.stance: Card | None = None
        self.opportunities: Cards = ()
        self.supplies: Cards = ()
        self.weapons: Cards = ()
        self.armed = False
        distinct, dynamic = dict.fromkeys(cards), len(cards)
        for card in distinct:
            face = faces[card]
            if (kind := face.kind) in _PLAIN:
                continue
            if face.static:
                dynamic -= cards.count(card)
            if kind in OPPORTUNITIES:
                self.opportunities += (card,)
            elif kind in _SUPPLIES:
                self.supplies += (card,)
            elif kind is _STANCE:
                self.stance = self.stance or card
            else:
                self.weapons += (card,)
                if kind is _HORSE:
                    self.horse = self.horse or card
                elif face.load or kind is _KNIFE:
                    self.armed = True
        self.drops = tuple(map(_drop, distinct))
        closed: Closed = (_STANCE, _HORSE) if self.horse else (_STANCE,) if self.stance else ()
        self.closed = (*closed, None) if dynamic >= DYNAMIC_LIMIT else closed


hand_of = lru_cache(30_000)(Hand)
