"""What all modes share."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.shootout.actions import Action
from game.shootout.board import NOWHERE, Square, Terrain
from game.shootout.procedures.dynamite import blast_area
from game.shootout.procedures.house_rules import outside_zone
from game.shootout.state import Shootout
from game.table.rules import Decision
from game.ui.commands import Command
from game.ui.shootout.narration import card_names
from game.ui.shootout.table.controls import Controls, Marks, Offer

_TERRAIN = {
    Terrain.WALL: "Wall: blocks movement and sight.",
    Terrain.WINDOW: "Window: slow to climb through, and gives cover.",
    Terrain.FENCE: "Fence: slow to cross, and gives cover.",
    Terrain.FURNITURE: "Something to hide behind: gives cover.",
    Terrain.COUNTER_EW: "Counter: gives cover, and is slow to cross.",
    Terrain.COUNTER_NS: "Counter: gives cover, and is slow to cross.",
    Terrain.IMPASSABLE: "Nobody can go here, but shots pass over it.",
}


def blast_colour(dice: int) -> tuple[int, ...]:
    return (235, max(30, 190 - 42 * dice), 20, min(190, 60 + 28 * dice))


@dataclass
class Habits:
    """What carries over from one decision to the next in a turn."""

    deck_open: bool = False
    goal: Square | None = None
    advised: bool = False  # The last answer was a hint's.


@dataclass
class Hand:
    """A mode's way to act on the game and the screen."""

    state: Shootout
    play: Callable[..., object]
    switch: Callable[["Mode"], object]
    refuse: Callable[[str], object]
    habits: Habits = field(default_factory=Habits)


class Mode(Controls):
    """`focus` is the widget that Confirm should start on, and `cursor` the square."""

    seat: int
    focus = "board"
    cursor: Square | None = None

    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.state = state = hand.state
        assert isinstance(state.pending, Decision)
        self.seat = state.pending.seat
        self.setup, self.faces = state.setup, state.setup.faces
        self.character = state.characters[self.seat]

    def in_view(self) -> list[Square]:
        """What the camera must show for this decision."""
        if self.cursor is None or not self.state.round or self.character.square == NOWHERE:
            return [] if self.cursor is None else [self.cursor]
        squares = (self.cursor, self.character.square, self.state.characters[self.state.turn.seat].square)
        return [square for square in squares if square != NOWHERE]

    def offer(
        self, label: str, action: Action, icon: str, tip: str | None = None, shortcut: Command | None = None
    ) -> Offer:
        """A button for one action, greyed out with the engine's reason if it is not legal."""
        return Offer(label, lambda: self.hand.play(action), icon, self.state.why_not(action), tip, shortcut)

    def proposal(self) -> tuple[Action, ...]:
        """What the confirming button would play, where it could be cancelled instead."""
        return ()

    def attempt(self, action: Action) -> None:
        if refusal := self.state.why_not(action):
            self.hand.refuse(refusal)
        else:
            self.hand.play(action)

    def marks(self, cursor: Square | None) -> Marks:
        """Burning dynamite always shows its reach, and the cursor says what it is over."""
        marks = Marks(caption=[] if cursor is None else self.describe(cursor))
        for lit in self.state.lit:
            area = blast_area(self.state, lit.card, lit.square)
            marks.shades |= {square: blast_colour(dice) for square, dice in area.items()}
            marks.numbers |= {square: str(dice) for square, dice in area.items()}
            if cursor in area:
                marks.caption.append(f"In the blast: {area[cursor]}d6")
        return marks

    def warning(self) -> str:
        """Opens a prompt, if staying on this square will hurt."""
        state, square = self.state, self.character.square
        if any(square in blast_area(state, lit.card, lit.square) for lit in state.lit):
            return "You are in the blast! "
        return "High noon: get out of the red! " if outside_zone(state, square) else ""

    def describe(self, square: Square) -> list[str]:
        state, setup = self.state, self.setup
        if (seat := state.seat_at(square)) == self.seat:
            return []  # The cursor starts here each turn, and a caption would hide the squares around.
        friend = seat not in setup.enemies[self.seat]
        lines = [] if seat is None else [setup.name(seat) + ", of your posse" * friend]
        lines += ["High noon: whoever ends the round here is wounded."] * outside_zone(state, square)
        lines += ["Mystery token: end a move here to open it."] * (square in state.tokens)
        lines += [
            f"{self.faces[one.card].name}: end a move here to take it."
            for one in state.lying
            if one.square == square
        ]
        lines += ["Dynamite: goes off when this turn ends." for lit in state.lit if lit.square == square]
        for body in state.bodies:
            if body.square == square:
                holding = f"with {card_names(setup, body.cards)}" if body.cards else "picked clean"
                lines.append(f"{setup.name(body.seat)}'s body, {holding}.")
        terrain = _TERRAIN.get(setup.board.terrain(square))
        return [*lines, terrain] if terrain else lines


class SubMode(Mode):
    """One way of answering, chosen from a `parent` mode. In a reaction, `others` take Cancel's place."""

    def __init__(self, hand: Hand, parent: Mode | None) -> None:
        super().__init__(hand)
        self.parent = parent
        self.others: list[Offer] = []

    def interrupting(self) -> str:
        return f"Interrupt {self.setup.name(self.state.turn.seat)}!"

    def ways_out(self) -> list[Offer]:
        return [Offer("Cancel", self.back, "close")] if self.parent else self.others

    def back(self) -> bool:
        if self.parent:
            self.hand.switch(self.parent)
        return self.parent is not None
