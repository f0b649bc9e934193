"""What sets the gunslingers apart at the table: how they lean, and what they say."""

from dataclasses import dataclass, field
from functools import cache
from random import Random

from game.folders import DATA
from game.shootout import events
from game.shootout.actions import Manner
from game.shootout.card_set import Gunslinger
from game.shootout.cards import Word
from game.shootout.setup import HUMAN
from game.shootout.state import Shootout
from game.table.datafile import DataFile


class Moment(Word):
    START = "start"
    HIT = "hit"
    MISS = "miss"
    HURT = "hurt"
    KILL = "kill"
    DEATH = "death"
    FIND = "find"
    DYNAMITE = "dynamite"
    WIN = "win"


@dataclass(frozen=True)
class Temperament:
    """One entry of temperaments.yaml. Each leaning is 1 for a level head."""

    nerve: float = 1
    haste: float = 1
    greed: float = 1
    thrift: float = 1
    talk: dict[Moment, tuple[str, ...]] = field(default_factory=dict, compare=False)

    def __post_init__(self) -> None:
        if min(self.nerve, self.haste, self.greed, self.thrift) <= 0:
            raise ValueError("nerve, haste, greed and thrift should each be above 0")


LEVEL_HEADED = Temperament()


@cache
def temperaments() -> dict[str, Temperament]:
    return DataFile(DATA / "temperaments.yaml").read(dict[str, Temperament])


def temperament_of(gunslinger: Gunslinger) -> Temperament:
    """A temperament goes with the portrait, so that a player's own builds have one too."""
    return temperaments().get(gunslinger.portrait, LEVEL_HEADED)


def temperament_at(state: Shootout, seat: int) -> Temperament:
    """Advice to a person is level-headed, whoever they play."""
    place = state.setup.seats[seat]
    return LEVEL_HEADED if place.player == HUMAN else temperament_of(place.gunslinger)


def table_talk(gunslinger: Gunslinger, moment: Moment | str, rng: Random) -> str | None:
    """Something to say, or None. Nobody remarks on every shot."""
    moment = Moment(moment)
    lines = temperament_of(gunslinger).talk.get(moment)
    chance = (
        1 if moment in (Moment.DEATH, Moment.WIN) else 0.7 if moment in (Moment.START, Moment.KILL) else 0.3
    )
    return rng.choice(lines) if lines and rng.random() < chance else None


def moment_of(event: events.Event) -> tuple[int, Moment] | None:
    """Which seat might remark on an event, and on what."""
    match event:
        case events.Arrived(seat):
            return seat, Moment.START
        case events.Resolved(contest) if contest.manner not in (Manner.DYNAMITE, Manner.BLAST):
            return contest.attacker, Moment.HIT if event.margin > 0 else Moment.MISS
        case events.Wounded(seat):
            return seat, Moment.HURT
        case events.Died(seat, attacker, square):
            # One voice a death; the square settles whose, so that a replay says the same.
            speaks = attacker is not None and attacker != seat and square % 2
            return (attacker, Moment.KILL) if speaks and attacker is not None else (seat, Moment.DEATH)
        case events.MysteryRolled(seat, _, cards) if cards:
            return seat, Moment.FIND
        case events.DynamiteLanded(seat):
            return seat, Moment.DYNAMITE
        case events.Ended(winners) if winners:
            return winners[0], Moment.WIN
    return None
