"""Each seat's story in numbers, gathered from a game's events."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import sqrt

from game.shootout import events as e
from game.shootout.actions import Manner
from game.shootout.cards import Card

_AVERAGE_FACE = 3.5
_FACE_VARIANCE = 35 / 12


@dataclass
class Tally:
    attacks: int = 0
    shots: int = 0
    hits: int = 0
    damage: int = 0
    fumbles: int = 0
    best_roll: int = 0
    faces: list[int] = field(default_factory=list)
    finds: list[Card] = field(default_factory=list)
    # Each death, as its round and who caused it.
    deaths: list[tuple[int, int | None]] = field(default_factory=list)

    @property
    def luck(self) -> float:
        """Pips rolled above or below what fair dice would average."""
        return sum(self.faces) - _AVERAGE_FACE * len(self.faces)

    @property
    def luck_in_deviations(self) -> float:
        return self.luck / sqrt(_FACE_VARIANCE * max(1, len(self.faces)))


def tally(seats: int, events: Iterable[e.Event]) -> list[Tally]:
    tallies = [Tally() for _ in range(seats)]
    round_number = 0
    for event in events:
        match event:
            case e.RoundBegan(number):
                round_number = number
            case e.MoveScored(seat, score) | e.Drank(seat, score):
                tallies[seat].faces += score.faces
            case e.MysteryRolled(seat, _, cards):
                tallies[seat].finds += cards[:1]
            case e.Died(seat, attacker):
                tallies[seat].deaths.append((round_number, attacker))
            case e.Resolved(contest, attack, resistance, fumbled):
                own = tallies[contest.attacker]
                own.faces += attack.faces
                own.fumbles += fumbled
                if contest.target is not None:
                    tallies[contest.target].faces += resistance.faces
                if contest.manner is not Manner.DYNAMITE and contest.target != contest.attacker:
                    own.attacks += 1
                    own.shots += contest.manner is Manner.SHOT
                    own.hits += event.margin > 0
                    own.damage += max(0, event.margin)
                    own.best_roll = max(own.best_roll, attack.total)
    return tallies
