"""Bots fighting in a town, in a process of their own, to show where they die and which starts win."""

import multiprocessing
import random
from collections import Counter
from dataclasses import dataclass, field
from multiprocessing.connection import Connection

from game.ai.shootout.arena import Game, Series, play_out
from game.ai.shootout.bot import Luck, decision_seed
from game.ai.shootout.registry import make_bot
from game.ai.shootout.thinker import end_with_parent
from game.shootout.actions import Question, StartAt
from game.shootout.board import Board, Square
from game.shootout.data_files import standard_box
from game.shootout.ground import ground_of
from game.shootout.procedures.opening import new_shootout
from game.table.match import Match
from game.table.rules import Decision
from game.towns.checker import seats_that_fit

GAMES = 400
_BOT = "greenhorn"  # the quickest: a pattern takes hundreds of games to show
_SEATS = 4
_FEWEST_STARTS, _MOST_STARTS = 10, 24


@dataclass
class Tally:
    games: int = 0
    unfinished: int = 0
    rounds: int = 0
    deaths: Counter[Square] = field(default_factory=Counter)
    starts: Counter[Square] = field(default_factory=Counter)
    wins: Counter[Square] = field(default_factory=Counter)

    def add(self, game: Game) -> None:
        self.games += 1
        self.unfinished += game.winners is None
        self.rounds += game.rounds
        self.deaths.update(square for _, square in game.deaths)
        self.starts.update(square for _, square in game.starts)
        self.wins.update(square for seat, square in game.starts if seat in (game.winners or ()))

    @property
    def fair_share(self) -> float:
        return self.wins.total() / max(1, self.starts.total())


class Trials:
    def __init__(self, board: Board, starts: tuple[Square, ...]) -> None:
        self.tally = Tally()
        self.running = True
        context = multiprocessing.get_context("spawn")
        self._results, sender = context.Pipe(duplex=False)
        self._worker = context.Process(target=_work, args=(board, starts, sender), daemon=True)
        self._worker.start()
        sender.close()

    def collect(self) -> bool:
        """Counts the games finished since last time. True if there is news."""
        before = self.tally.games, self.running
        try:
            while self.running and self._results.poll():
                self.tally.add(self._results.recv())
        except (EOFError, OSError):
            self.close()
        return (self.tally.games, self.running) != before

    def close(self) -> None:
        self.running = False
        self._worker.kill()
        self._worker.join()
        self._results.close()


def starts_to_try(board: Board, suggested: tuple[Square, ...]) -> list[Square]:
    """The map's own starts, topped up with squares spread as widely as can be."""
    ground = ground_of(board)
    area = set(ground.area)
    starts = [square for square in suggested if square in area][:_MOST_STARTS] or [ground.centre]
    gaps = {square: min(ground.distance(square, start) for start in starts) for square in ground.area}
    while len(starts) < min(_FEWEST_STARTS, len(area)):
        starts.append(farthest := max(gaps, key=gaps.__getitem__))
        gaps = {square: min(gap, ground.distance(square, farthest)) for square, gap in gaps.items()}
    return starts


def trial_series(board: Board) -> Series:
    box, seats = standard_box(), min(_SEATS, seats_that_fit(ground_of(board)))
    return Series(board, box.cards, tuple(box.gunslingers.values()), (_BOT,) * seats)


def play_trial(series: Series, number: int, starts: list[Square]) -> Game:
    """Starts are dealt at random. Left to choose, the bots would only ever try their favourites."""
    match = Match(new_shootout(series.setup(number)), series.game_seed(number))
    dealt = random.Random(match.seed).sample(starts, len(series.players))
    bot, waiting = make_bot(_BOT), len(dealt)
    while waiting:
        pending = match.state.pending
        if not isinstance(pending, Decision):
            match.roll()
        elif pending.kind == Question.START:
            match.play(StartAt(dealt[pending.seat]))
            waiting -= 1
        else:
            match.play(bot.decide(match.state, Luck(decision_seed(match))).action)
    game = play_out(match)
    game.starts = list(enumerate(dealt))
    return game


def _work(board: Board, suggested: tuple[Square, ...], results: Connection) -> None:
    end_with_parent()
    series, starts = trial_series(board), starts_to_try(board, suggested)
    for number in range(GAMES):
        results.send(play_trial(series, number, starts))
