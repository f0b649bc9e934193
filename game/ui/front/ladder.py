"""The solo ladder: its showdowns, read from data/showdowns.yaml, and how far the player has climbed."""

from dataclasses import dataclass, field, replace
from functools import cache

from game.folders import DATA
from game.shootout.card_set import Gunslinger
from game.shootout.data_files import standard_box
from game.shootout.setup import HUMAN, HouseRule, Options, Seat, Setup
from game.shootout.state import Shootout
from game.table.datafile import DataFile
from game.table.match import Match
from game.table.rules import Finished
from game.towns.shelf import find_town
from game.towns.town import load_town
from game.ui.app import App
from game.ui.front.plan import Level
from game.ui.front.roster import told_apart
from game.ui.kept import Kept

# A match's preferences name its showdown, so that a game resumed another day still counts.
SHOWDOWN = "showdown"


@dataclass(frozen=True)
class Rider:
    """`build` is a ready-made gunslinger, whose name and portrait these replace."""

    name: str
    portrait: str
    build: str
    level: Level

    @property
    def gunslinger(self) -> Gunslinger:
        return replace(standard_box().gunslingers[self.build], name=self.name, portrait=self.portrait)

    def __str__(self) -> str:
        return f"{self.name} ({self.level.capitalize()})"


@dataclass(frozen=True)
class Showdown:
    name: str
    flavour: str
    town: str
    bounty: int
    foes: tuple[Rider, ...]
    friends: tuple[Rider, ...] = ()
    house_rules: tuple[HouseRule, ...] = ()

    def setup(self, hero: Gunslinger) -> Setup:
        """The player has the first seat. Friends ride with them, and the foes together, under Posses."""
        town = load_town(find_town(self.town))
        others = (Seat(one.gunslinger, one.level, int(one in self.foes)) for one in self.foes + self.friends)
        seats = told_apart([Seat(hero), *others])
        options = Options(house_rules=self.house_rules)
        return Setup(town.board, standard_box().cards, seats, options, self.town, town.title)


@cache
def showdowns() -> dict[str, Showdown]:
    return DataFile(DATA / "showdowns.yaml").read(dict[str, Showdown])


@dataclass
class Progress:
    gunslinger: str = "kid"  # A key of the roster.
    won: dict[str, int] = field(default_factory=dict)  # The fewest rounds that each took.

    def barred_by(self, key: str) -> str | None:
        """The showdown to win before this one opens."""
        earlier = list(showdowns())[: list(showdowns()).index(key)]
        return next((one for one in earlier if one not in self.won), None)


PROGRESS = Kept("showdowns", Progress)


def record_win(app: App, match: Match[Shootout]) -> bool:
    """Does nothing, and is false, unless the match is a showdown that the player has won."""
    key, state = str(match.preferences.get(SHOWDOWN)), match.state
    if key not in showdowns() or not isinstance(state.pending, Finished) or 0 not in state.pending.winners:
        return False
    showdown = showdowns()[key]
    # A replay can be taken over from another seat, or with other bots.
    levels = [one.level for one in showdown.foes + showdown.friends]
    if [seat.player for seat in state.setup.seats] != [HUMAN, *levels]:
        return False
    progress = PROGRESS.recall(app)
    if key not in progress.won:
        app.toast(f"{showdown.name}: the ${showdown.bounty:,} bounty is yours.", "star")
    progress.won[key] = min(state.round, progress.won.get(key, state.round))
    PROGRESS.remember(app, progress)
    return True
