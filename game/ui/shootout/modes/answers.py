"""The short questions: where to start, where the token goes, and which Life cards."""

from collections.abc import Callable
from functools import partial

from game.shootout.actions import Action, Delay, Discard, PlaceToken, Question, Recover, StartAt
from game.shootout.board import Square
from game.shootout.cards import minus, plus
from game.shootout.procedures.wounds import Wound
from game.table.words import counted
from game.ui.kit.palette import BONE, GOLD, Colour
from game.ui.shootout.modes.mode import Hand, Mode
from game.ui.shootout.modes.moving import mark_exposure
from game.ui.shootout.table.controls import Handle, Held, Marks, Offer, Spread
from game.ui.shootout.table.tray import in_order

FORBIDDEN: Colour = (70, 10, 10, 120)
_PROMPTS = {
    Question.START: "Pick any free square to start on. The rings are only suggestions.",
    Question.RESPAWN: "Pick a square to ride back in on. You start with empty pools.",
    Question.TOKEN: "Hide a mystery token more than six squares from you, off the red. Anyone can take it.",
}


class PlacementMode(Mode):
    def __init__(self, hand: Hand, question: Question, suggestion: Action | None) -> None:
        super().__init__(hand)
        self.question = question
        self.action_at: Callable[[Square], Action] = PlaceToken if question is Question.TOKEN else StartAt
        self.allowed = {a.square for a in self.state.legal_actions() if isinstance(a, StartAt | PlaceToken)}
        self.forbidden = {
            square: FORBIDDEN for square in self.setup.ground.area if square not in self.allowed
        }
        self.suggested = self.cursor = (
            suggestion.square if isinstance(suggestion, StartAt | PlaceToken) else None
        )

    def prompt(self) -> str:
        return _PROMPTS[self.question]

    def offers(self) -> list[Offer]:
        offers = []
        if self.suggested is not None:
            accept = partial(self.choose, self.suggested)
            offers.append(
                Offer("Choose for me", accept, "hint", tip="Take the square ringed in gold", key="confirm")
            )
        if self.question is Question.RESPAWN:
            offers.append(self.offer("Delay", Delay(), "hourglass", "Respawn last this round"))
        return offers

    def choose(self, square: Square) -> None:
        self.attempt(self.action_at(square))

    def marks(self, cursor: Square | None) -> Marks:
        marks = super().marks(cursor)
        marks.shades = self.forbidden
        starts = () if self.question is Question.TOKEN else self.setup.board.starts
        marks.rings += [(square, BONE) for square in starts if square in self.allowed]
        marks.rings += [] if self.suggested is None else [(self.suggested, GOLD)]
        if cursor is not None and cursor in self.allowed and self.question is not Question.TOKEN:
            marks.caption.insert(0, "Start here, as the map suggests" if cursor in starts else "Start here")
            mark_exposure(self, cursor, marks)
        return marks


class LifeMode(Mode):
    """Paying for a wound, or choosing what Moonshine brings back."""

    focus = "confirm"

    def __init__(self, hand: Hand, suggestion: Action | None) -> None:
        super().__init__(hand)
        action = suggestion or self.state.legal_actions()[0]
        assert isinstance(action, Discard | Recover)
        self.kind = type(action)
        self.count = len(action.cards)
        self.picked = action.cards
        self.wounded = isinstance(action, Discard)

    def prompt(self) -> str:
        cards = counted(self.count, "Life card")
        if not isinstance(wound := self.state.stack[-1], Wound):
            return f"The Moonshine brings back {cards}."
        cause = (
            "High noon caught you outside" if wound.attacker is None else f"You take {wound.damage} damage"
        )
        return f"{cause}. Give up {cards}."

    def offers(self) -> list[Offer]:
        action = self.kind(plus(self.picked))
        label = "Discard" if self.wounded else "Recover"
        play = partial(self.hand.play, action)
        return [Offer(label, play, "heart", self.state.why_not(action), primary=True, key="confirm")]

    def spread(self) -> Spread:
        cards = self.character.life(self.faces) if self.wounded else self.character.discard
        handles = [
            (held, Handle(partial(self._toggle, held), held.nth < self.picked.count(held.card)))
            for held in in_order(self.state, cards)
        ]
        return Spread(f"Pick {self.count} to {'lose' if self.wounded else 'recover'}", handles)

    def _toggle(self, held: Held) -> None:
        """A new pick pushes out the oldest."""
        if held.nth < self.picked.count(held.card):
            self.picked = minus(self.picked, held.card)
        else:
            self.picked = (*self.picked, held.card)[-self.count :]
