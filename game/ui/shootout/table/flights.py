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


@cached
def turned(face: Face, size: shapes.Size, share: float) -> Surface:
    """A card part of the way from upright (0) to on its side (1)."""
    upright = card_image(face, size)
    return (
        pygame.transform.rotozoom(upright, -90 * share, 1 - (1 - _ROTATED_SCALE) * share)
        if share
        else upright
    )


class Flights:
    def __init__(self) -> None:
        self._seat: int | None = None
        self._spots: dict[str, Spot] = {}
        self.flying: dict[str, _Flight] = {}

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

    def update(self, seconds: float, duration: float) -> bool:
        moving = bool(self.flying)
        for flight in self.flying.values():
            flight.t += seconds / duration if duration else 1
        self.flying = {key: flight for key, flight in self.flying.items() if flight.t < 1}
        return moving

    def draw(self, canvas: Canvas) -> None:
        for flight in self.flying.values():
            start, end, t = flight.start, flight.end, ease_out(flight.t)
            box = FRect(end.box).move_to(center=pygame.Vector2(start.box.center).lerp(end.box.center, t))
            share = round(4 * (start.rotated + (end.rotated - start.rotated) * t)) / 4
            canvas.place(turned(end.face, canvas.pixels(box).size, share), box)
