"""What a bot is: something that is shown the game and names an action."""

from dataclasses import dataclass
from functools import lru_cache
from hashlib import shake_128
from random import Random
from typing import Any, Protocol

from game.shootout.actions import Action
from game.shootout.state import Shootout
from game.table.errors import UserError
from game.table.match import Match
from game.table.rules import Decision


@dataclass(slots=True)
class Choice:
    """An action, and why, in words for a player."""

    action: Action
    reason: str = ""


class Bot(Protocol):
    def decide(self, state: Shootout, rng: Random) -> Choice:
        """Answer `state.pending`, leaving the state as it is."""


class BotError(UserError):
    """A bot cannot be loaded, or did not come up with a legal action."""


class RandomBot:
    def decide(self, state: Shootout, rng: Random) -> Choice:
        actions = state.legal_actions()
        return Choice(actions[int(rng.random() * len(actions))], "Anything might work.")


def asked(state: Shootout) -> Decision:
    assert isinstance(state.pending, Decision)
    return state.pending


def decision_seed(match: Match[Shootout]) -> int:
    """The seed for the decision that is due. It repeats after an undo or a load, and hides the dice."""
    return _disguised(match.seed) + (len(match.log) << 32)


@lru_cache(16)
def _disguised(seed: int) -> int:
    return int.from_bytes(shake_128(f"bots/{seed}".encode()).digest(12))


class Luck(Random):
    """A generator that costs nothing to seed. Seeding the usual one takes as long as a turn of the rules."""

    def seed(self, a: Any = 0, version: int = 2) -> None:
        self._counter = int(a or 0)

    def getrandbits(self, k: int, /) -> int:
        self._counter += 1
        return int.from_bytes(shake_128(b"%d" % self._counter).digest((k + 7) // 8)) >> (-k % 8)

    def random(self) -> float:
        return self.getrandbits(48) / 2**48

    def getstate(self) -> tuple[Any, ...]:
        return (self._counter,)

    def setstate(self, state: tuple[Any, ...]) -> None:
        (self._counter,) = state
