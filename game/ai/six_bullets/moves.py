"""A computer seat's move, and what it has to hand while it thinks of one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from game.ai.six_bullets.piles import Ask
from game.ai.six_bullets.prompts import Offer, first_draw
from game.ai.six_bullets.reading import Draw, Reading
from game.ai.six_bullets.temperaments import temperament
from game.six_bullets.actions import Action
from game.six_bullets.pieces import ALOUD, Side, Text


@dataclass(frozen=True)
class Move:
    action: Action
    reason: str = ""


# Wishes, best first. The rules are asked about each in turn, so none has to check that it is legal.
Moves = Iterator[Move]


class Player:
    def __init__(self, reading: Reading, seat: int) -> None:
        self.reading, self.seat = reading, seat
        self.story, self.memory, self.now = reading.story, reading.memory, reading.now
        self.temperament = temperament(self.story.setup.seats[seat])
        self.is_protagonist = seat == self.story.protagonist_seat

    def draw(
        self,
        kind: str,
        character: int | None = None,
        thing: int | None = None,
        sides: tuple[Side, ...] = (),
        piles: Iterable[list[Draw]] | None = None,
    ) -> Offer | None:
        return first_draw(self.reading, Ask(kind, self.seat, character, thing, sides), piles)

    def words(self, kind: str, character: int | None = None, thing: int | None = None) -> Text:
        offer = self.draw(kind, character, thing)
        return offer.text if offer else ALOUD

    def is_person(self, seat: int | None) -> bool:
        return seat is not None and not self.story.setup.seats[seat].computer
