"""How long a Marshal thinks over one whole turn, on towns that it has not seen before."""

import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from statistics import mean, quantiles

from benchmarks.bouts import series, town
from benchmarks.figure import Figure
from game.ai.shootout.bot import Luck, decision_seed
from game.ai.shootout.marshal import Marshal
from game.shootout.procedures.opening import new_shootout
from game.table.match import Match
from game.table.rules import Decision

SLOW = True
# A town's size, the seats, and the games.
TRIALS = (((36, 26), 2, 12), ((36, 26), 6, 2), ((100, 100), 4, 2), ((256, 256), 4, 1))
ROUNDS = 15


def thinking_times(size: tuple[int, int], seats: int, number: int) -> dict[tuple[int, int], float]:
    """Processor seconds by round and seat. A seat's answers in others' turns count toward that turn."""
    table = replace(series(0, ["marshal"] * seats), board=town(number, size))
    match = Match(new_shootout(table.setup(number)), table.game_seed(number))
    state, spent = match.state, defaultdict[tuple[int, int], float](float)
    while isinstance(pending := state.pending, Decision) and state.round <= ROUNDS:
        began = time.process_time()
        choice = Marshal().decide(state, Luck(decision_seed(match)))
        spent[state.round, state.turn.seat if state.round else pending.seat] += time.process_time() - began
        match.play(choice.action)
        match.settle()
    return spent


def measure() -> Iterator[Figure]:
    for size, seats, games in TRIALS:
        times = [item for number in range(games) for item in thinking_times(size, seats, number).items()]
        turns = [seconds for (in_round, _), seconds in times if in_round]
        name = f"{seats} Marshals on {size[0]}x{size[1]}"
        yield Figure(f"{name}: mean of {len(turns)} turns", mean(turns), "s")
        yield Figure("  95th percentile", quantiles(turns, n=20, method="inclusive")[-1], "s", at_most=1)
        yield Figure("  slowest", max(turns), "s")
        yield Figure(
            "  slowest set-up", max(seconds for (in_round, _), seconds in times if not in_round), "s"
        )
