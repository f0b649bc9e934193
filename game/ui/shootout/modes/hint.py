"""What the adviser would do, and why."""

from game.ai.shootout.bot import Choice
from game.shootout import actions as a
from game.shootout.board import Square
from game.shootout.setup import Setup
from game.ui.kit.palette import GOLD
from game.ui.shootout.modes.mode import Hand, Mode, SubMode
from game.ui.shootout.narration import card_names
from game.ui.shootout.table.controls import Handle, Held, Marks, Offer

_PLAIN: dict[type, str] = {
    a.Ready: "Keep these pools",
    a.StartAt: "Start on the ring",
    a.PlaceToken: "Put the token on the ring",
    a.Delay: "Delay",
    a.DoNothing: "Do Nothing",
    a.EndTurn: "End your turn",
    a.Mosey: "Mosey",
    a.MoveTo: "Stop on the ring",
    a.ThrowDynamite: "Throw the dynamite at the ring",
    a.Pass: "Let it pass",
    a.Move: "Roll",
}
_WITH_A_CARD: dict[type, str] = {
    a.Place: "Place",
    a.Drop: "Drop",
    a.RotateBack: "Rotate back",
    a.Drink: "Drink",
}


def advice(setup: Setup, action: a.Action) -> str:
    match action:
        case a.Place(card) | a.Drop(card) | a.RotateBack(card) | a.Drink(card):
            return f"{_WITH_A_CARD[type(action)]} {setup.faces[card].name}"
        case a.Load(gun):
            return f"Load the {setup.faces[gun].name}"
        case a.Loot(body):
            return f"Loot {setup.name(body)}"
        case a.Attack(target):
            return f"Attack {setup.name(target)}"
        case a.Defend(None, ()):
            return "Use no cards"
        case a.Defend(weapon, cards):
            return f"Resist with {card_names(setup, (weapon, *cards) if weapon else cards)}"
        case a.Discard(cards) | a.Recover(cards):
            return f"Pick {card_names(setup, cards)}"
    return _PLAIN[type(action)]


class HintMode(SubMode):
    focus = "confirm"

    def __init__(self, hand: Hand, parent: Mode, choice: Choice) -> None:
        super().__init__(hand, parent)
        self.choice = choice
        action = choice.action
        targeted = self.state.characters[action.target].square if isinstance(action, a.Attack) else None
        self.cursor = getattr(action, "square", targeted)

    def prompt(self) -> str:
        return f"Hint: {advice(self.setup, self.choice.action)}. {self.choice.reason}"

    def offers(self) -> list[Offer]:
        return [Offer("Do it", self._take, "hint", primary=True, key="confirm"), *self.ways_out()]

    def _take(self) -> None:
        self.hand.habits.advised = True
        self.hand.play(self.choice.action)

    def handle(self, held: Held) -> Handle:
        action = self.choice.action
        used = [getattr(action, name, None) for name in ("card", "gun", "weapon", "stick")]
        return Handle(selected=held.nth < [*used, *getattr(action, "cards", ())].count(held.card))

    def choose(self, square: Square) -> None:
        if square == self.cursor:
            self._take()
        else:
            self.back()

    def marks(self, cursor: Square | None) -> Marks:
        marks = super().marks(cursor)
        marks.rings += [] if self.cursor is None else [(self.cursor, GOLD)]
        return marks
