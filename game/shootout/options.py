"""Long lists of legal actions: those with one for each square.

Dynamite can go to any square in sight with any choice of cards. That may be half a million actions,
so they are made only when somebody asks for them.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from operator import itemgetter
from typing import overload

from game.shootout.actions import Action, ThrowDynamite
from game.shootout.board import Board, Square
from game.shootout.cards import Card, Cards
from game.shootout.ground import Ground


def on_squares(kind: Callable[[Square], Action], board: Board, squares: list[Square]) -> list[Action]:
    """An action of this kind for each square."""
    every = _on_every_square(kind, len(board.letters))
    # Given two or more, itemgetter fetches them several times as fast as a loop.
    return list(itemgetter(*squares)(every)) if len(squares) > 1 else [every[square] for square in squares]


@lru_cache(12)
def _on_every_square(kind: Callable[[Square], Action], count: int) -> tuple[Action, ...]:
    return tuple(map(kind, range(count)))


@dataclass(frozen=True, slots=True)
class Throws:
    """Every throw of one stick from one square."""

    ground: Ground
    origin: Square
    stick: Card
    selections: tuple[Cards, ...]
    lit_at: Square

    def __len__(self) -> int:
        return len(self.selections) * len(self.ground.in_sight(self.origin))

    def __getitem__(self, index: int) -> ThrowDynamite:
        squares = self.ground.in_sight(self.origin)
        cards, square = divmod(index, len(squares))
        return ThrowDynamite(squares[square], self.stick, self.selections[cards], self.lit_at)

    def __iter__(self) -> Iterator[ThrowDynamite]:
        return map(self.__getitem__, range(len(self)))

    def find(self, throw: ThrowDynamite) -> ThrowDynamite | None:
        board = self.ground.board
        if (
            (throw.stick, throw.lit_at) == (self.stick, self.lit_at)
            and throw.cards in self.selections
            and throw.square in range(board.width * board.height)
            and self.ground.line(self.origin, square := int(throw.square))
        ):
            return ThrowDynamite(square, self.stick, throw.cards, self.lit_at)
        return None


@dataclass(frozen=True, slots=True)
class WithThrows(Sequence[Action]):
    """The `listed` actions, then the throws."""

    listed: list[Action]
    throws: list[Throws]

    def __bool__(self) -> bool:
        return True

    def __len__(self) -> int:
        return len(self.listed) + sum(map(len, self.throws))

    @overload
    def __getitem__(self, index: int) -> Action: ...
    @overload
    def __getitem__(self, index: slice) -> list[Action]: ...
    def __getitem__(self, index: int | slice) -> Action | list[Action]:
        if isinstance(index, slice):
            return [self[at] for at in range(len(self))[index]]
        if 0 <= index < len(self.listed):
            return self.listed[index]
        at = range(len(self))[index]
        parts: list[list[Action] | Throws] = [self.listed, *self.throws]
        while at >= len(parts[0]):
            at -= len(parts.pop(0))
        return parts[0][at]

    def __iter__(self) -> Iterator[Action]:
        return chain(self.listed, *self.throws)

    def __contains__(self, action: object) -> bool:
        return find(self, action) is not None


def listed(options: Sequence[Action]) -> Sequence[Action]:
    """All but the throws."""
    return options.listed if type(options) is WithThrows else options


def find(options: Sequence[Action], action: object) -> Action | None:
    """The option that equals `action`, if any."""
    if type(options) is WithThrows:
        if isinstance(action, ThrowDynamite):
            return next(filter(None, [throws.find(action) for throws in options.throws]), None)
        options = options.listed
    # Most answers were taken from the list, and identity is much quicker to test than equality.
    for option in options:
        if option is action:
            return option
    return next((option for option in options if type(option) is type(action) and option == action), None)
