"""Six-sided dice: where rolls come from, and their exact odds."""

from functools import cache
from hashlib import shake_128
from random import Random, randrange

from game.table.rules import Chance, Drawn, Outcome, Roll, Rolled


def short_seed() -> int:
    """A seed at random, short enough to note down and type again."""
    return randrange(1_000_000)


def seeded_outcome(seed: int, number: int, chance: Chance) -> Outcome:
    """A match's `number`th roll or draw.

    It depends on nothing else, so neither undo nor reloading can fish for better dice,
    and a save needs no generator state.
    """
    stream = shake_128(f"{seed}/{number}".encode())
    if isinstance(chance, Roll):
        words = stream.digest(4 * chance.count)
        return Rolled(tuple(int.from_bytes(words[at : at + 4]) % 6 + 1 for at in range(0, len(words), 4)))
    return Drawn(int.from_bytes(stream.digest(8)) % chance.count)


def random_outcome(rng: Random, chance: Chance) -> Outcome:
    """An imagined roll or draw, for looking ahead."""
    random = rng.random
    if isinstance(chance, Roll):
        return Rolled(tuple([int(random() * 6) + 1 for _ in range(chance.count)]))
    return Drawn(int(random() * chance.count))


@cache
def ways(count: int, sides: int = 6) -> tuple[int, ...]:
    """How many rolls of `count` dice make each total, by total, using only faces up to `sides`."""
    if count == 0:
        return (1,)
    fewer = ways(count - 1, sides)
    return tuple(sum(fewer[max(0, total - sides) : total]) for total in range(count * sides + 1))


def chance_of_at_least(total: int, count: int) -> float:
    """The chance that `count` dice come to `total` or more."""
    return sum(ways(count)[max(0, total) :]) / 6.0**count
