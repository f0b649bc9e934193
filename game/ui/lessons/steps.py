"""What a lesson is made of: a starting position, and steps that each ask for one thing."""

from collections.abc import Callable
from dataclasses import dataclass

from game.folders import MAPS
from game.shootout.actions import Action, Mosey, Move, MoveTo, Place
from game.shootout.card_set import Gunslinger
from game.shootout.character import Character
from game.shootout.data_files import standard_box
from game.shootout.procedures.rounds import NewRound
from game.shootout.setup import Seat, Setup
from game.shootout.state import Body, Shootout, Turn
from game.towns.town import load_town

YARD = MAPS / "lessons" / "yard.tmx"

Point = tuple[int, int]
Wanted = Callable[[Action], bool]


def any_of(*kinds: type) -> Wanted:
    return lambda action: isinstance(action, kinds)


NOTHING = any_of()


@dataclass(frozen=True)
class Step:
    """The player must do what is `wanted` (at `square`, if there is one), by way of anything in `by`.

    `keys` are the widgets to point at, the last one first. `dice` are the faces that follow, over and over,
    and `against` those of a resistance. `rival` is what the other side does next.
    """

    text: str
    wanted: Wanted
    keys: tuple[str, ...] = ()
    square: Point | None = None
    by: Wanted = NOTHING
    dice: tuple[int, ...] = (4,)
    against: tuple[int, ...] = (2,)
    rival: tuple["Step", ...] = ()

    def is_met_by(self, state: Shootout, action: Action) -> bool:
        wanted = None if self.square is None else state.setup.board.square(*self.square)
        return self.wanted(action) and getattr(action, "square", wanted) == wanted


def place(text: str, card: str) -> Step:
    return Step(
        text, lambda a: isinstance(a, Place) and a.card.partition(":")[0] == card, ("deck", f"card {card}")
    )


def mosey(text: str, square: Point, dice: tuple[int, ...] = (4,)) -> Step:
    return Step(text, any_of(MoveTo), square=square, by=any_of(Mosey), dice=dice)


def run(text: str, square: Point, dice: tuple[int, ...], cards: int = 0) -> Step:
    return Step(
        text, any_of(MoveTo), (), square, lambda a: isinstance(a, Move) and len(a.cards) >= cards, dice
    )


@dataclass(frozen=True)
class Lesson:
    title: str
    picture: str
    you: Point
    your_pools: tuple[str, ...]
    rival: Point
    steps: tuple[Step, ...]
    moral: str
    rival_pools: tuple[str, ...] = ()
    token: Point | None = None
    body: Point | None = None

    def opening(self) -> Shootout:
        town, cards = load_town(YARD), standard_box().cards
        board = town.board
        seats = [Seat(_pupil("The Kid", "kid", self.your_pools))]
        seats.append(Seat(_pupil("The Miner", "miner", self.rival_pools), "greenhorn"))
        characters = [
            Character(*cards.starting_pools(seat.gunslinger), square=board.square(*point))
            for seat, point in zip(seats, (self.you, self.rival), strict=True)
        ]
        bodies: tuple[Body, ...] = ()
        if self.body:
            seats.append(Seat(_pupil("La Vaquera", "vaquera", ()), "greenhorn"))
            characters.append(Character((), alive=False))
            bodies = (Body(2, board.square(*self.body), ("horse", cards.loaded("winchester"))),)
        setup = Setup(board, cards, tuple(seats), town=str(YARD), town_title=self.title)
        tokens = (board.square(*self.token),) if self.token else ()
        state = Shootout(setup, characters, [NewRound()], Turn(0, 0), tokens=tokens, bodies=bodies)
        state.run()
        return state


def _pupil(name: str, portrait: str, pools: tuple[str, ...]) -> Gunslinger:
    """The lessons' own build, so that tuning the ready-made ones cannot spoil a script."""
    stances, upgrades = ("braced_weapon", "hit_the_dirt"), ("dirty_fighting", "rifle_expertise", "snap_shot")
    return Gunslinger(
        name,
        portrait,
        "will_power",
        "rifle_expertise",
        "snap_shot",
        stances,
        "colt_peacemaker",
        upgrades,
        pools,
    )
