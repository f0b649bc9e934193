"""Random four-seat play and cloning, beside python-chess and Catanatron (the `benchmarks` extra).

A decision is: see whether the game is over, list the legal actions, pick one with equal chances, and play it.
Setting up and rolling dice are timed but not counted, and nor is a step that our rules take unasked.
The engines take turns, so that a busy machine slows them alike. No runner plays a game twice.

"Warm" games follow others on the same town, as in a series or a search. Each "cold" game begins
with every cache of the engine empty, so it also pays for surveying the town.
"""

import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from random import Random
from statistics import fmean, median
from time import process_time
from typing import Any

import catanatron
import chess

from benchmarks.figure import Figure
from game.ai.shootout.arena import MAX_ROUNDS
from game.shootout.board import Board
from game.shootout.card_set import CardSet
from game.shootout.data_files import standard_box
from game.shootout.procedures.opening import new_shootout
from game.shootout.setup import Seat, Setup
from game.shootout.state import Shootout
from game.table.dice import random_outcome
from game.table.rules import Decision, Finished
from game.towns.making.folder import random_town
from game.towns.shelf import find_town
from game.towns.town import load_town

SLOW = True
SEATS = 4
HEATS = 8
HEAT_SECONDS = 0.2
WARM_UP_SECONDS = 1.0
BUILT_IN = ("main-street", "saloon-brawl", "mining-camp", "ranch", "depot")
TOWN_SEED = 9041
CATAN_TURNS = 1000
CLONES = 200

# Plays one game from a seed, and yields its state and the number of options at each decision.
Playout = Callable[[int], Iterator[tuple[Any, int]]]


def chess_game(seed: int) -> Iterator[tuple[chess.Board, int]]:
    board, rng = chess.Board(), Random(seed)
    # The seventy-five-move rule, without the slower test for repetition.
    while board.halfmove_clock < 150 and not board.is_insufficient_material():
        if not (moves := list(board.legal_moves)):
            return
        yield board, len(moves)
        board.push(rng.choice(moves))


def catan(seats: int) -> Playout:
    players = [catanatron.RandomPlayer(colour) for colour in list(catanatron.Color)[:seats]]

    def playout(seed: int) -> Iterator[tuple[Any, int]]:
        game, rng = catanatron.Game(players, seed=seed), Random(seed)
        while game.winning_color() is None and game.state.num_turns < CATAN_TURNS:
            actions = game.state.playable_actions
            yield game, len(actions)
            game.execute(rng.choice(actions), validate_action=False)

    return playout


def shootout(board: Board, cold: bool = False) -> Playout:
    box = standard_box()

    def playout(seed: int) -> Iterator[tuple[Shootout, int]]:
        rng = Random(seed)
        seats = tuple(map(Seat, rng.sample(list(box.gunslingers.values()), SEATS)))
        if cold:
            _empty_caches()
        cards = CardSet(box.cards.rules, box.cards.mystery) if cold else box.cards
        state = new_shootout(Setup(board, cards, seats))
        while state.round <= MAX_ROUNDS:
            pending = state.pending
            if isinstance(pending, Decision):
                actions = state.legal_actions()
                yield state, len(actions)
                state.push(rng.choice(actions))
            elif isinstance(pending, Finished):
                return
            else:
                state.push(random_outcome(rng, pending))

    return playout


def _empty_caches() -> None:
    for name, module in list(sys.modules.items()):
        if name.startswith(("game.shootout", "game.table")):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()


@dataclass
class Tally:
    """The number of options at each decision made, and the CPU time that they took."""

    widths: list[int] = field(default_factory=list)
    seconds: float = 0.0

    @property
    def rate(self) -> float:
        return len(self.widths) / self.seconds

    def options(self) -> Iterator[Figure]:
        yield Figure("  options a decision, mean", fmean(self.widths))
        yield Figure("  options a decision, median", median(self.widths))


class Runner:
    def __init__(self, name: str, playout: Playout) -> None:
        self.name, self.playout = name, playout
        self.seeds = count(1)
        self.total = Tally()

    def play(self, seconds: float, *tallies: Tally) -> None:
        """Whole games, for about this long."""
        widths: list[int] = []
        began = process_time()
        while (spent := process_time() - began) < seconds:
            widths += [width for _, width in self.playout(next(self.seeds))]
        for tally in tallies:
            tally.widths += widths
            tally.seconds += spent


def race(ours: Runner, peers: list[Runner], goal: float | None = None) -> Iterator[Figure]:
    """Rates are over all the heats, since a median would hide our pauses for garbage collection."""
    tallies = {runner: Tally() for runner in (*peers, ours)}
    for _ in range(HEATS):
        for runner, tally in tallies.items():
            runner.play(HEAT_SECONDS, tally, runner.total)
    fastest = max(peers, key=lambda peer: tallies[peer].rate)
    yield Figure(ours.name, tallies[ours].rate, "/s")
    yield Figure(f"  against {fastest.name}", tallies[ours].rate / tallies[fastest].rate, "x", at_least=goal)


def clone_time(playout: Playout, clone: Callable[[Any], Any]) -> Callable[[], float]:
    """Returns a timer, in microseconds, for cloning five games stopped half way."""
    states = []
    for seed in range(1, 6):
        half = sum(1 for _ in playout(seed)) // 2
        states.append(next(state for made, (state, _) in enumerate(playout(seed)) if made == half))

    def timer() -> float:
        began = process_time()
        for state in states * CLONES:
            clone(state)
        return (process_time() - began) / len(states) / CLONES * 1e6

    return timer


def clones(board: Board) -> Iterator[Figure]:
    ours, theirs = clone_time(shootout(board), Shootout.clone), clone_time(catan(2), catanatron.Game.copy)
    heats = [(ours(), theirs()) for _ in range(HEATS)]
    yield Figure("clone: Catanatron, 2 players (its quickest)", median(other for _, other in heats), "µs")
    yield Figure("clone: a shootout, 4 seats", median(own for own, _ in heats), "µs")
    yield Figure("  against Catanatron", median(own / other for own, other in heats), "x", at_most=0.1)


def towns() -> dict[str, Board]:
    boards = {name: load_town(find_town(name)).board for name in BUILT_IN}
    with tempfile.TemporaryDirectory() as scratch:
        for size in ((36, 26), (100, 100)):
            town = load_town(random_town(TOWN_SEED, Path(scratch), size))
            boards["generated {}x{}".format(*size)] = town.board
    return boards


def measure() -> Iterator[Figure]:
    boards = towns()
    peers = [Runner("python-chess", chess_game)]
    peers += [Runner(f"Catanatron, {seats} players", catan(seats)) for seats in (2, SEATS)]
    for peer in peers:
        peer.play(WARM_UP_SECONDS)
    for name, board in boards.items():
        warm = Runner(f"{name}, warm", shootout(board))
        warm.play(WARM_UP_SECONDS)
        yield from race(warm, peers, goal=2)
        yield from warm.total.options()
        _empty_caches()
        cold = Runner(f"{name}, cold", shootout(board, cold=True))
        yield from race(cold, peers)
        _empty_caches()
    for peer in peers:
        yield Figure(peer.name, peer.total.rate, "/s")
        yield from peer.total.options()
    yield from clones(boards[BUILT_IN[0]])
