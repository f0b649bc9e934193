"""A shootout as chosen on the set-up screen, and the engine's Setup made from it."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from game.ai.shootout.builds import with_own_builds
from game.ai.shootout.registry import LEVELS
from game.shootout.actions import Question
from game.shootout.setup import HUMAN, SEATS, HouseRule, Options, Seat, Setup, Variant
from game.towns.shelf import DEFAULT_TOWN, reference_to
from game.towns.town import Town
from game.ui.front.roster import NAME_LIMIT, Roster, told_apart
from game.ui.kept import Kept

OPENING = (Question.POOLS, Question.START, Question.TOKEN)
ANSWERS = (Question.DEFENCE, Question.REACTION, Question.WOUND)
POSSES = {0: "Posse A", 1: "Posse B", 2: "Posse C"}
EASIEST = next(iter(LEVELS))


def _a_level(player: str) -> str:
    if player not in LEVELS:
        raise ValueError(f"it should be one of: {', '.join(LEVELS)}")
    return player


Level = Annotated[str, AfterValidator(_a_level)]


@dataclass
class Chair:
    gunslinger: str  # A key of the roster.
    player: Literal["human"] | Level = EASIEST
    posse: Annotated[int, Field(ge=0, lt=len(POSSES))] = 0
    name: Annotated[str, Field(max_length=NAME_LIMIT)] = ""  # In place of the gunslinger's own.
    answer_for_me: bool = False
    own_build: bool = False  # A bot keeps the name and the face, and chooses the cards.

    @property
    def chooses(self) -> bool:
        return self.own_build and self.player != HUMAN


@dataclass(frozen=True)
class Length:
    """How a Never Ending Game ends, if it does."""

    points: Annotated[int, Field(ge=1)] | None = None
    rounds: Annotated[int, Field(ge=1)] | None = None

    @property
    def label(self) -> str:
        limits = [f"First to {self.points} points"] * bool(self.points)
        return ", or ".join(limits + [f"{self.rounds} rounds"] * bool(self.rounds)) or "Without end"


LENGTHS = (*(Length(points=n) for n in (4, 6, 10)), *(Length(rounds=n) for n in (10, 20, 40)), Length())


@dataclass
class Plan:
    chairs: Annotated[list[Chair], Field(min_length=SEATS[0], max_length=SEATS[-1])] = field(
        default_factory=lambda: [Chair("kid", "human"), Chair("widow", posse=1), Chair("miner")]
    )
    town: str = DEFAULT_TOWN  # As `find_town` takes it.
    cards: str = ""  # A user's card set, if any.
    variant: Variant = Variant.LAST_STANDING
    length: Length = LENGTHS[1]
    house_rules: frozenset[HouseRule] = frozenset()
    quick_start: bool = False

    def add_chair(self, roster: Roster) -> None:
        bots = [chair.player for chair in self.chairs if chair.player != HUMAN]
        self.chairs.append(Chair(self._newcomer(roster), bots[-1] if bots else EASIEST, len(self.chairs) % 2))

    def reseat(self, roster: Roster) -> bool:
        """Replaces whoever has been deleted, or cannot play with the cards. True if anyone was."""
        gone = [chair for chair in self.chairs if not roster.playable(chair.gunslinger)]
        for chair in gone:
            chair.gunslinger = self._newcomer(roster)
        return bool(gone)

    def _newcomer(self, roster: Roster) -> str:
        return roster.unseated(chair.gunslinger for chair in self.chairs)[0]

    def seats(self, roster: Roster) -> tuple[Seat, ...]:
        builds = [roster.everyone[chair.gunslinger] for chair in self.chairs]
        return told_apart(
            Seat(replace(build, name=chair.name or build.name), chair.player, chair.posse)
            for build, chair in zip(builds, self.chairs, strict=True)
        )

    def setup(self, roster: Roster, town: Town) -> Setup:
        """Raises UserError if the rules refuse it."""
        length = self.length if self.variant is Variant.NEVER_ENDING else Length()
        house_rules = tuple(rule for rule in HouseRule if rule in self.house_rules)
        options = Options(self.variant, length.points, length.rounds, house_rules)
        setup = Setup(
            town.board, roster.box.cards, self.seats(roster), options, reference_to(town.path), town.title
        )
        return with_own_builds(setup, [seat for seat, chair in enumerate(self.chairs) if chair.chooses])

    def automatic(self) -> list[tuple[Question, ...]]:
        """For each seat, what the computer answers in a person's place."""
        return [OPENING * self.quick_start + ANSWERS * chair.answer_for_me for chair in self.chairs]


LAST_PLAN = Kept("set-up", Plan)
