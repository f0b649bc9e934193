"""Random four-seat play and cloning, beside python-chess and Catanatron (the `peers` extra).

A decision is: see whether the game is over, list the legal actions, pick one with equal chances, and play it.
Setting up and rolling dice are timed but not counted, and nor is a step that our rules take unasked.
The engines take turns, so that a busy machine slows them alike. No game is played twice.

"Warm" games follow others on the same town, as in a series or a search. Each "cold" game begins
with every cache of the engine empty.
"""

import gc
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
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

SEATS = 4
HEATS = 9
HEAT_SECONDS = 0.3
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
class Runner:
    name: str
    playout: Playout
    seeds: Iterator[int] = field(default_factory=lambda: count(1))
    rates: list[float] = field(default_factory=list)
    widths: list[int] = field(default_factory=list)

    def play(self, seconds: float) -> float:
        """Whole games for about this long. Returns the decisions made in a second of CPU time."""
        gc.collect()
        widths: list[int] = []
        began = process_time()
        while (spent := process_time() - began) < seconds:
            widths += [width for _, width in self.playout(next(self.seeds))]
        self.widths += widths
        return len(widths) / spent

    def figures(self) -> Iterator[Figure]:
        yield Figure(self.name, median(self.rates), "/s")
        yield Figure("  options a decision, mean", sum(self.widths) / len(self.widths))
        yield Figure("  options a decision, median", median(self.widths))


def race(runners: list[Runner], peers: list[Runner]) -> Iterator[Figure]:
    """Each ratio is to the fastest peer, heat by heat."""
    for _ in range(HEATS):
        for runner in (*peers, *runners):
            runner.rates.append(runner.play(HEAT_SECONDS))
    fastest = max(peers, key=lambda peer: median(peer.rates))
    for runner in runners:
        yield from runner.figures()
        ratio = median(
            ours / theirs for ours, theirs in zip(runner.rates, fastest.rates[-HEATS:], strict=True)
        )
        yield Figure(f"  against {fastest.name}", ratio, "x", at_least=2)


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
    ours, theirs = clone_time(shootout(board), Shootout.clone), clone_time(catan(SEATS), catanatron.Game.copy)
    heats = [(ours(), theirs()) for _ in range(HEATS)]
    yield Figure("clone: Catanatron, 4 players", median(other for _, other in heats), "µs")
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
        _empty_caches()
        warm.play(WARM_UP_SECONDS)
        yield from race([warm], peers)
        yield from race([Runner(f"{name}, cold", shootout(board, cold=True))], peers)
    for peer in peers:
        yield from peer.figures()
    yield from clones(boards[BUILT_IN[0]])
