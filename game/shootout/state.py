"""The state of a shootout, and the stack of frames that runs it.

Everything half-finished is a frame, so a game can be cloned or saved in the middle of any interrupt.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from enum import StrEnum
from functools import cache
from typing import Any, TypeVar

from game.shootout.actions import Action, Question
from game.shootout.board import NOWHERE, Square
from game.shootout.cards import Card, Cards
from game.shootout.character import Character
from game.shootout.events import Event
from game.shootout.options import WithThrows, find, listed
from game.shootout.setup import Setup
from game.table.rules import Chance, Decision, Finished, GameState, Outcome, Pending

A = TypeVar("A")

decision = cache(Decision)


class Frame:
    """One step of a procedure. It is off the stack while it runs, and pushes whatever comes after it."""

    __slots__ = ()

    def ask(self, state: "Shootout") -> Pending | None:
        """The question that this frame waits on, or None if it has done its work without one."""
        raise AssertionError(self)

    def options(self, state: "Shootout") -> Sequence[Action]:
        return ()

    def answer(self, state: "Shootout", answer: Any) -> None:
        raise AssertionError(self)

    def explain(self, state: "Shootout", action: Action) -> str:
        """Why an action is not among the options."""
        raise AssertionError(self)

    def choose(self, state: "Shootout", seat: int, question: Question) -> Decision | None:
        """Ask a seat, unless there is only one answer."""
        options = self.options(state)
        if type(options) is not WithThrows and len(options) == 1:
            self.answer(state, options[0])
            return None
        state.known_options = options
        return decision(seat, question)


class Stage(StrEnum):
    """How much a turn has held so far, which decides whether Delay and Do Nothing are still open."""

    FRESH = "fresh"
    PREPARING = "preparing"
    ACTING = "acting"
    DOING_NOTHING = "doing-nothing"


@dataclass(slots=True)
class Turn:
    """`righted` holds the cards rotated back as the turn began, which a Delay rotates again."""

    seat: int
    flow: int
    stage: Stage = Stage.FRESH
    has_delayed: bool = False
    righted: Cards = ()
    shots: int = 0
    just_rode: bool = False

    def clone(self) -> "Turn":
        return Turn(
            self.seat, self.flow, self.stage, self.has_delayed, self.righted, self.shots, self.just_rode
        )


@dataclass(frozen=True, slots=True)
class Body:
    seat: int
    square: Square
    cards: Cards


@dataclass(frozen=True, slots=True)
class Lying:
    """A thrown knife, waiting to be picked up."""

    square: Square
    card: Card


@dataclass(frozen=True, slots=True)
class Lit:
    """Dynamite that goes off at the end of this turn."""

    square: Square
    card: Card
    thrower: int


@dataclass(slots=True)
class Shootout(GameState[Action, Event]):
    """`undrawn`, `delayed` and `played` are this round's Initiative cards. `zone` is High noon's radius."""

    setup: Setup
    characters: list[Character]
    stack: list[Frame]
    turn: Turn
    pending: Pending = field(default_factory=Finished)
    round: int = 0
    undrawn: tuple[int, ...] = ()
    delayed: tuple[int, ...] = ()
    played: tuple[int, ...] = ()
    tokens: tuple[Square, ...] = ()
    used_numbers: tuple[int, ...] = ()
    lying: tuple[Lying, ...] = ()
    lit: tuple[Lit, ...] = ()
    bodies: tuple[Body, ...] = ()
    last_wound_round: int = 0
    zone: int | None = None
    # Scratch space for the step in hand; neither is part of the game.
    events: list[Event] = field(default_factory=list, init=False, compare=False, repr=False)
    known_options: Sequence[Action] | None = field(default=None, init=False, compare=False, repr=False)

    def __reduce__(self) -> tuple[Any, ...]:
        # The scratch space stays behind when a state goes to a worker process.
        return Shootout, tuple(getattr(self, part.name) for part in fields(self) if part.init)

    def clone(self) -> "Shootout":
        return Shootout(
            self.setup,
            [character.clone() for character in self.characters],
            self.stack.copy(),
            self.turn.clone(),
            self.pending,
            self.round,
            self.undrawn,
            self.delayed,
            self.played,
            self.tokens,
            self.used_numbers,
            self.lying,
            self.lit,
            self.bodies,
            self.last_wound_round,
            self.zone,
        )

    def legal_actions(self) -> Sequence[Action]:
        if self.known_options is None:
            self.known_options = self.stack[-1].options(self)
        return self.known_options

    def offered(self, kind: type[A]) -> list[A]:
        """The legal actions of one class, other than ThrowDynamite, without listing every throw."""
        return [action for action in listed(self.legal_actions()) if isinstance(action, kind)]

    def why_not(self, action: Action) -> str | None:
        if isinstance(self.pending, Chance):
            return "A roll or a draw comes first."
        return None if action in self.legal_actions() else self.stack[-1].explain(self, action)

    def apply(self, answer: Action | Outcome) -> list[Event]:
        # Play our own copy of the action: a bot's "shot" equals Manner.SHOT, but is not it.
        if (option := find(self.legal_actions(), answer)) is not None:
            return self.push(option)
        return GameState.apply(self, answer)

    def push(self, answer: Action | Outcome) -> list[Event]:
        self.events = []
        self.stack.pop().answer(self, answer)
        self.run()
        return self.events

    def run(self) -> None:
        """Work down the stack until a frame has a question."""
        self.known_options = None
        stack = self.stack
        while True:
            frame = stack.pop()
            if (pending := frame.ask(self)) is not None:
                stack.append(frame)
                self.pending = pending
                return

    def enemies(self, seat: int) -> list[int]:
        """The enemies who are on the board."""
        characters = self.characters
        return [other for other in self.setup.enemies[seat] if characters[other].square != NOWHERE]

    def seat_at(self, square: Square) -> int | None:
        return next((seat for seat, figure in enumerate(self.characters) if figure.square == square), None)

    def sees(self, seat: int, other: int) -> bool:
        a, b = self.characters[seat].square, self.characters[other].square
        return a != NOWHERE and b != NOWHERE and self.setup.ground.line(a, b) is not None

    def free_squares(self) -> list[Square]:
        """Where a figure or a token may be put."""
        figures, ground = [character.square for character in self.characters], self.setup.ground
        # In a cramped town, tokens must not crowd out a respawn.
        return ground.area_without((*figures, *self.tokens)) or ground.area_without(figures)
