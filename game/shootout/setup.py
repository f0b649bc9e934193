"""Everything about a shootout that is fixed before it starts."""

from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cached_property
from typing import Any

from game.shootout.board import Board
from game.shootout.card_set import CardSet, Gunslinger
from game.shootout.cards import Faces
from game.shootout.ground import Ground, ground_of
from game.table.errors import UserError

SEATS = range(2, 7)
HUMAN = "human"


class Variant(StrEnum):
    LAST_STANDING = "last-standing"
    NEVER_ENDING = "never-ending"


class HouseRule(StrEnum):
    TEN_PACES = "ten-paces"
    HIGH_NOON = "high-noon"
    RESUPPLY = "resupply"
    POSSES = "posses"

    @property
    def label(self) -> str:
        return self.replace("-", " ").capitalize()

    @property
    def summary(self) -> str:
        return {
            HouseRule.TEN_PACES: "Nobody starts or respawns within six squares of an enemy.",
            HouseRule.HIGH_NOON: "After five rounds without a wound the town closes in, and outside hurts.",
            HouseRule.RESUPPLY: "A mystery token appears at each respawn, and when the ammunition runs out.",
            HouseRule.POSSES: "Play in teams. The last posse standing wins.",
        }[self]


@dataclass(frozen=True)
class Options:
    """The default is the game by the book. The two limits belong to the Never Ending Game."""

    variant: Variant = Variant.LAST_STANDING
    score_target: int | None = None
    round_limit: int | None = None
    house_rules: tuple[HouseRule, ...] = ()


@dataclass(frozen=True)
class Seat:
    """`player` says who decides, "human" or a bot's name. The rules never look at it."""

    gunslinger: Gunslinger
    player: str = HUMAN
    posse: int = 0


@dataclass(frozen=True)
class Setup:
    """`town` says where the board's art is (a built-in town's name, or a path), if anywhere."""

    board: Board
    cards: CardSet
    seats: tuple[Seat, ...]
    options: Options = Options()
    town: str = ""
    town_title: str = ""

    def __post_init__(self) -> None:
        if len(self.seats) not in SEATS:
            raise UserError("A shootout needs two to six seats.")
        for seat in self.seats:
            if fault := self.cards.fault(seat.gunslinger):
                raise UserError(f"{seat.gunslinger.name}: {fault[1]}")
        if any(
            limit is not None and limit < 1 for limit in (self.options.score_target, self.options.round_limit)
        ):
            raise UserError("A score target or a round limit is at least 1.")
        if len(set(self.sides)) < 2:
            raise UserError("Everyone is in the same posse, so there is nobody to fight.")
        if len(self.ground.area) < room_needed(len(self.seats)):
            raise UserError(f"This town has too little room for {len(self.seats)} seats and their tokens.")

    def __reduce__(self) -> tuple[Any, ...]:
        # A worker process keeps its own caches.
        return Setup, tuple(getattr(self, field.name) for field in fields(self))

    @cached_property
    def ground(self) -> Ground:
        return ground_of(self.board)

    @cached_property
    def faces(self) -> Faces:
        return self.cards.faces

    @cached_property
    def never_ending(self) -> bool:
        return self.options.variant == Variant.NEVER_ENDING

    @cached_property
    def sides(self) -> tuple[int, ...]:
        """Each seat's side: its posse, or itself."""
        posses = self.uses(HouseRule.POSSES)
        return tuple(seat.posse if posses else number for number, seat in enumerate(self.seats))

    @cached_property
    def enemies(self) -> tuple[tuple[int, ...], ...]:
        sides = self.sides
        return tuple(tuple(other for other, side in enumerate(sides) if side != own) for own in sides)

    def uses(self, rule: HouseRule) -> bool:
        return rule in self.options.house_rules

    def name(self, seat: int) -> str:
        return self.seats[seat].gunslinger.name


def room_needed(seats: int) -> int:
    """A square for each figure and each token."""
    return 2 * seats
