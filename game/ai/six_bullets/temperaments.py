"""How each kind of computer seat leans. The dice are the same for all of them."""

from dataclasses import dataclass

from game.six_bullets.pieces import Seat


@dataclass(frozen=True)
class Temperament:
    about: str
    thrift: float  # The least gain in the chance of winning that is worth a die.
    borrows: int  # The fewest dice in an attribute that is worth borrowing.
    ruthless: float  # As the protagonist, how often it pays a dilemma's price.
    resents: tuple[str, ...]  # The charges that it disputes.
    stubborn: bool = False  # It answers a dispute with more dice.
    steals: bool = False


TEMPERAMENTS = {
    "brute": Temperament(
        "Throws everything in, and will not be called a coward.", 0.05, 3, 0.8, ("cowardice",), stubborn=True
    ),
    "schemer": Temperament(
        "Borrows your strengths and steals your keepsakes.", 0.09, 2, 0.6, ("folly",), steals=True
    ),
    "coward": Temperament(
        "Hoards dice, and denies ever having hurt anybody.", 0.12, 3, 0.35, ("cruelty",), steals=True
    ),
    "zealot": Temperament(
        "Never backs down, and never did it for money.", 0.06, 3, 0.7, ("greed",), stubborn=True
    ),
    "penitent": Temperament(
        "Fights without much heart, and is quick to show mercy.", 0.11, 3, 0.1, ("pride",)
    ),
    "boss": Temperament(
        "Plays the odds, and takes any talk of betrayal badly.", 0.08, 3, 0.5, ("treachery",), steals=True
    ),
}
STYLES = {style: temperament.about for style, temperament in TEMPERAMENTS.items()}


def temperament(seat: Seat) -> Temperament:
    return TEMPERAMENTS.get(seat.style, TEMPERAMENTS["boss"])
