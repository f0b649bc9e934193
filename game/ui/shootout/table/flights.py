"""Cards in the air. Comparing each layout of the tray with the last shows what moved, and where."""

from dataclasses import dataclass

import pygame
from pygame import FRect, Rect, Surface

from game.shootout.cards import Face
from game.ui.cards import card_image
from game.ui.kit import Canvas, cached, shapes
from game.ui.shootout.table.effects import ease_out

SECONDS = 0.3
# On its side a card must still fit its slot.
_ROTATED_SCALE = 0.76
_TURNING_ROOM = 40


@dataclass(frozen=True)
class Spot:
    face: Face
    box: Rect
    rotated: bool = False


@dataclass
class _Flight:
    start: Spot
    end: Spot
    t: float = 0

    def box(self) -> FRect:
        centre = pygame.Vector2(self.start.box.center).lerp(self.end.box.center, ease_out(self.t))
        return FRect(self.end.box).move_to(center=centre)


def turned(face: Face, size: shapes.Size, share: float) -> Surface:
    """A card part of the way from upright (0) to on its side (1)."""
    upright = card_image(face, size)
    return _turned(upright, share) if share else upright


@cached
def _turned(card: Surface, share: float) -> Surface:
    return pygame.transform.rotozoom(card, -90 * share, 1 - (1 - _ROTATED_SCALE) * share)


class Flights:
    def __init__(self) -> None:
        self._seat: int | None = None
        self._spots: dict[str, Spot] = {}
        self.flying: dict[str, _Flight] = {}
        self._aloft: list[Rect] = []  # Wherever a card in the air may have been drawn.

    def settle(self, seat: int, spots: dict[str, Spot], deck: Rect, lost: dict[str, Rect]) -> None:
        """New cards come from the deck. A card that has gone flies there, or to its place in `lost`."""
        if seat != self._seat:
            # Cards are dealt when the table opens; after that, another seat's are simply there.
            self._spots = {} if self._seat is None else spots
            self._seat, self.flying = seat, {}
        for key in {**self._spots, **spots}:
            known = spots.get(key) or self._spots[key]
            pile = Spot(known.face, known.box.move_to(center=lost.get(known.face.card, deck).center))
            start, end = self._spots.get(key, pile), spots.get(key, pile)
            if (start.box, start.rotated) != (end.box, end.rotated):
                self.flying[key] = _Flight(start, end)
        self._spots = spots
        self._aloft += self._boxes()

    def land(self) -> None:
        self.flying = {}

    def update(self, seconds: float, duration: float) -> Rect | None:
        """The box that cards have swept since the last time, if any are in the air."""
        left = self._aloft
        for flight in self.flying.values():
            flight.t += seconds / duration if duration else 1
        swept, self.flying = left + self._boxes(), {key: one for key, one in self.flying.items() if one.t < 1}
        self._aloft = self._boxes()
        return swept[0].unionall(swept) if swept else None

    def _boxes(self) -> list[Rect]:
        return [Rect(flight.box()).inflate(_TURNING_ROOM, _TURNING_ROOM) for flight in self.flying.values()]

    def draw(self, canvas: Canvas) -> None:
        for flight in self.flying.values():
            start, end, box = flight.start, flight.end, flight.box()
            share = round(4 * (start.rotated + (end.rotated - start.rotated) * ease_out(flight.t))) / 4
            canvas.place(turned(end.face, canvas.pixels(box).size, share), box)
