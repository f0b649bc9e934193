"""Dice in flight between posses, the tumble of a roll, and the turn of the cylinder."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from math import pi, sin

from pygame import FRect, Vector2

from game.six_bullets.events import ChapterOpened, DiceMoved, Event, Fired, Removed, Settled
from game.six_bullets.pieces import Place
from game.six_bullets.sheets import Sheets
from game.ui.kit import Canvas, Widget
from game.ui.six_bullets import paint

FLIGHT, STAGGER, TUMBLE, TURN = 0.55, 0.07, 1.0, 0.8
_MOST_AT_ONCE = 12


@dataclass(frozen=True, slots=True)
class Flight:
    source: Place
    target: Place
    kind: paint.DieKind
    leaves: float
    lent: bool = False  # An attribute's dice go to the roll and back without leaving its count.


class Motion:
    """The rules have already moved the dice. This only holds back what is shown until each die lands."""

    def __init__(self) -> None:
        self.now = 0.0
        self.flights: list[Flight] = []
        self.anchors: dict[Place, Widget] = {}
        self._lag: Counter[Place] = Counter()
        self._stirred: set[Place] = set()
        self._tumble_ends = self._turn_ends = 0.0

    @property
    def tumbling(self) -> float:
        """From 1 as the dice are thrown to 0 once they lie still."""
        return max(0, self._tumble_ends - self.now) / TUMBLE

    @property
    def turning(self) -> float:
        return (max(0, self._turn_ends - self.now) / TURN) ** 2

    @property
    def moving(self) -> bool:
        return bool(self.flights or self.tumbling or self.turning)

    def shown(self, sheets: Sheets, place: Place) -> int:
        return max(0, sheets.count(place) + self._lag[place])

    def arriving(self, place: Place) -> int:
        return sum(flight.target == place for flight in self.flights)

    def stirred(self) -> list[Widget]:
        """The heaps that a die has left or reached since this was last asked, and any that are tumbling."""
        rolling = [place for place in self.anchors if place.kind == "chamber" and self.tumbling]
        places, self._stirred = self._stirred.union(rolling), set()
        return [self.anchors[place] for place in places if place in self.anchors]

    def show(self, events: Iterable[Event]) -> list[str]:
        """Start animating. Returns the sounds to play."""
        sounds = []
        for event in events:
            match event:
                case DiceMoved(source, target, count):
                    bare = source.kind in ("bank", "chamber")
                    self.fly(source, target, count, paint.kind_at(target if bare else source))
                    sounds.append("chip")
                case Fired(conflict) if any(conflict.faces):
                    self._tumble_ends = self.now + TUMBLE
                    sounds.append("dice")
                case ChapterOpened():
                    self._turn_ends = self.now + TURN
                    sounds.append("reload")
                case Removed():
                    sounds.append("pistol")
                case Settled():
                    sounds.append("bell")
        return list(dict.fromkeys(sounds))

    def fly(self, source: Place, target: Place, count: int, kind: paint.DieKind, lent: bool = False) -> None:
        start = max(self.now, self._tumble_ends)
        for index in range(min(count, _MOST_AT_ONCE)):
            self.flights.append(Flight(source, target, kind, start + index * STAGGER, lent))
        self.advance(0)

    def advance(self, seconds: float) -> None:
        before, self.now = self.now, self.now + seconds
        self._stirred.update(each.source for each in self.flights if before < each.leaves <= self.now)
        self._stirred.update(each.target for each in self.flights if each.leaves + FLIGHT <= self.now)
        self.flights = [flight for flight in self.flights if flight.leaves + FLIGHT > self.now]
        self._lag.clear()
        for flight in (each for each in self.flights if not each.lent):
            self._lag[flight.target] -= 1
            self._lag[flight.source] += flight.leaves > self.now

    def skip(self) -> None:
        self.advance(TUMBLE + FLIGHT + STAGGER * _MOST_AT_ONCE)

    def draw(self, canvas: Canvas) -> None:
        for flight in self.flights:
            share = (self.now - flight.leaves) / FLIGHT
            if share >= 0:
                eased, lift = share * share * (3 - 2 * share), sin(share * pi)
                at = self._spot(canvas, flight.source).lerp(self._spot(canvas, flight.target), eased)
                side = 26 + 6 * round(2 * lift)
                box = FRect(at.x - side / 2, at.y - side / 2 - 46 * lift, side, side)
                paint.die(canvas, box, flight.kind, angle=30 * round(share * 6))

    def _spot(self, canvas: Canvas, place: Place) -> Vector2:
        widget = self.anchors.get(place)
        if widget is None:  # The box of spare dice is somewhere above the top of the window.
            return Vector2(canvas.area.centerx, -20)
        return Vector2((widget.rect.clamp(widget.parent.rect) if widget.parent else widget.rect).center)
