"""Computer-only games: one at a time, or a series spread over several processes."""

import multiprocessing
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from hashlib import sha256

from game.ai.shootout.bot import BotError, Luck, decision_seed
from game.ai.shootout.builds import with_own_builds
from game.ai.shootout.registry import make_bot
from game.ai.shootout.thinker import collect_seldom, end_with_parent
from game.shootout.board import Board, Square
from game.shootout.card_set import CardSet, Gunslinger
from game.shootout.events import Arrived, Died, Event, TurnBegan
from game.shootout.procedures.opening import new_shootout
from game.shootout.setup import HouseRule, Options, Seat, Setup
from game.shootout.state import Shootout
from game.table.match import Match
from game.table.rules import Decision, Finished

MAX_ROUNDS = 100
NEVER_ENDING_ROUNDS = 20
# Arranging the starting pools is free, so a bot could go on with it for ever.
MAX_OPENING_DECISIONS = 10_000


@dataclass(frozen=True)
class Series:
    """Games between the same players. The gunslingers rotate among the seats.

    With Posses, alternate seats ride together. The seats in `own_builds` choose their cards for each game.
    """

    board: Board
    cards: CardSet
    gunslingers: tuple[Gunslinger, ...]
    players: tuple[str, ...]
    options: Options = field(default_factory=Options)
    seed: int = 0
    max_rounds: int = MAX_ROUNDS
    town: str = ""
    town_title: str = ""
    own_builds: tuple[int, ...] = ()

    def setup(self, number: int) -> Setup:
        """Each group of gunslingers plays as many games as there are seats, moving one seat along."""
        count, posses = len(self.players), HouseRule.POSSES in self.options.house_rules
        group, shift = divmod(number, count)
        cast = list(self.gunslingers) * -(-count // len(self.gunslingers))
        stride, first = divmod(group, len(cast))
        leader = cast.pop(first)
        stride %= len(cast)
        cast = [leader, *cast[stride:], *cast[:stride]]
        seats = tuple(
            Seat(cast[(seat + shift) % count], player, seat % 2 if posses else 0)
            for seat, player in enumerate(self.players)
        )
        setup = Setup(self.board, self.cards, seats, self.options, self.town, self.town_title)
        return with_own_builds(setup, self.own_builds, self.game_seed(number))

    def game_seed(self, number: int) -> int:
        return int.from_bytes(sha256(f"{self.seed}/{number}".encode()).digest()[:6])


@dataclass
class Game:
    """How one game went. `winners` is None if it hit the round cap, and empty for a draw."""

    winners: tuple[int, ...] | None
    rounds: int
    decisions: int
    cpu_seconds: float
    digest: str
    starts: list[tuple[int, Square]] = field(default_factory=list)
    deaths: list[tuple[int, Square]] = field(default_factory=list)
    had_a_turn: set[int] = field(default_factory=set)


Keeper = Callable[[int, Game, Match[Shootout]], None]


def play_out(match: Match[Shootout], max_rounds: int = MAX_ROUNDS) -> Game:
    """Let the seats' bots play a match to its end, or to the round cap."""
    state, luck, play = match.state, Luck(), match.play
    deciders = [make_bot(seat.player).decide for seat in state.setup.seats]
    events: list[Event] = []
    decisions, began = 0, time.process_time()
    while state.round <= max_rounds:
        pending = state.pending
        if isinstance(pending, Decision):
            decisions += 1
            if decisions > MAX_OPENING_DECISIONS and not state.round:
                raise BotError(
                    f"{state.setup.seats[pending.seat].player} never answers Ready() to its pools."
                )
            luck.seed(decision_seed(match))
            events += play(deciders[pending.seat](state, luck).action)
        elif isinstance(pending, Finished):
            break
        else:
            events += match.roll()
    seconds = time.process_time() - began
    winners = state.pending.winners if isinstance(state.pending, Finished) else None
    digest = sha256(repr((match.seed, [entry.answer for entry in match.log])).encode()).hexdigest()
    game = Game(winners, min(state.round, max_rounds), decisions, seconds, digest)
    for event in events:
        if isinstance(event, TurnBegan):
            game.had_a_turn.add(event.seat)
        elif isinstance(event, Arrived) and not event.respawned:
            game.starts.append((event.seat, event.square))
        elif isinstance(event, Died):
            game.deaths.append((event.seat, event.square))
    return game


def play_game(series: Series, number: int, keep: Keeper | None = None) -> Game:
    match = Match(new_shootout(series.setup(number)), series.game_seed(number))
    game = play_out(match, series.max_rounds)
    if keep:
        keep(number, game, match)
    return game


def play_series(series: Series, games: int, jobs: int = 1, keep: Keeper | None = None) -> Iterator[Game]:
    """The games in order, the same whatever `jobs` is. `keep` is given each match, in its own process."""
    if min(jobs, games) <= 1:
        yield from (play_game(series, number, keep) for number in range(games))
        return
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(min(jobs, games), context, _join, (series, keep))
    others = set(multiprocessing.active_children())
    try:
        yield from pool.map(_play_joined, range(games), chunksize=1 + games // 500)
    except BrokenProcessPool as error:
        raise BotError("A process that was playing games stopped without a result.") from error
    finally:
        # After an error or Ctrl+C, nobody wants to wait for the games in hand.
        pool.shutdown(wait=False, cancel_futures=True)
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()


_joined: tuple[Series, Keeper | None]


def _join(series: Series, keep: Keeper | None) -> None:
    global _joined
    end_with_parent()
    collect_seldom()
    sys.stdout = sys.stderr  # What a bot prints must not land among the results.
    _joined = series, keep


def _play_joined(number: int) -> Game:
    series, keep = _joined
    return play_game(series, number, keep)


@dataclass(frozen=True)
class Totals:
    """A series summed up. A posse's win is counted for its first seat, so that the totals add up."""

    games: int
    wins: list[int]
    draws: int
    unfinished: int
    decisions: int
    cpu_seconds: float
    digest: str


def totals(games: Sequence[Game], seats: int) -> Totals:
    return Totals(
        games=len(games),
        wins=[sum(bool(game.winners and game.winners[0] == seat) for game in games) for seat in range(seats)],
        draws=sum(game.winners == () for game in games),
        unfinished=sum(game.winners is None for game in games),
        decisions=sum(game.decisions for game in games),
        cpu_seconds=round(sum(game.cpu_seconds for game in games), 4),
        digest=sha256("".join(game.digest for game in games).encode()).hexdigest(),
    )


def wilson(wins: float, games: int) -> tuple[float, float]:
    """The 95% interval for a share of wins."""
    z, share = 1.96, wins / games
    middle = (share + z * z / (2 * games)) / (1 + z * z / games)
    half = z * (share * (1 - share) / games + z * z / (4 * games * games)) ** 0.5 / (1 + z * z / games)
    return max(0.0, middle - half), min(1.0, middle + half)
