"""Makes any legal action the way a person would: by pressing what is on the screen."""

from collections import Counter

from pygame import Vector2

from game.shootout import actions as a
from game.shootout.board import NOWHERE
from game.table.match import Match
from game.ui.commands import Command
from game.ui.shootout.game import GameScene
from game.ui.shootout.modes.fighting import AttackMode
from game.ui.shootout.modes.selection import weapon_of
from game.ui.shootout.modes.throwing import ThrowMode
from game.ui.shootout.modes.turn import TurnMode
from game.ui.shootout.table.tray import in_order, keyed

_BUTTONS = {
    a.Ready: "confirm",
    a.Delay: "Delay",
    a.DoNothing: "Do Nothing",
    a.EndTurn: "End turn",
    a.Pass: "Pass",
}


def sit_down(drive, state, seed=1, device="mouse", **options):
    player = Player(drive(GameScene(Match(state, seed)), **options), device)
    player.wait()
    return player


class Player:
    def __init__(self, driver, device="mouse"):
        self.driver, self.device, self.scene = driver, device, driver.scene
        driver.device = "keyboard" if device == "mouse" else device

    @property
    def state(self):
        return self.scene.match.state

    @property
    def mode(self):
        return self.scene.mode

    def wait(self):
        """Until a person is asked something, or the table is left."""
        self.driver.until(lambda: self.mode or self.driver.scene is not self.scene, patient=True)

    def press(self, key):
        assert not self.driver.widget(key).why_not, self.driver.widget(key).why_not
        self.driver.click(key) if self.device == "mouse" else self.driver.choose(key)

    def point_at(self, square):
        driver, view = self.driver, self.scene.view
        if self.device != "mouse":
            driver.reach("board")
            while self.scene.cursor.square != square:
                driver.command(self._step_toward(square))
            return None
        if self.mode and self.mode.spread():
            driver.command(Command.BACK)
        driver.wheel(-20, self.scene.layout.board.center)
        position = tuple(Vector2(view.square_rect(square).center) / driver.app.canvas.scale)
        driver.hover(position)
        return position

    def _step_toward(self, square):
        board, cursor = self.scene.view.board, self.scene.cursor.square
        (x, y), (to_x, to_y) = board.xy(cursor or 0), board.xy(square)
        if x != to_x:
            return Command.RIGHT if to_x > x else Command.LEFT
        return Command.DOWN if to_y > y else Command.UP

    def pick(self, square):
        position = self.point_at(square)
        self.driver.click(position) if position else self.driver.command(Command.CONFIRM)

    def _pool(self):
        character = self.mode.character
        return keyed(self.state, "pool", in_order(self.state, character.ready, character.rotated))

    def _pool_key(self, card, rotated=None):
        return next(
            k for k, held in self._pool().items() if held.card == card and rotated in (None, held.rotated)
        )

    def _from_menu(self, card, start, rotated=None):
        self.press(self._pool_key(card, rotated))
        self.press(next(offer.label for offer in self.mode.menu() if offer.label.startswith(start)))

    def _select(self, action):
        """Press cards until the wanted weapon and cards are the ones picked."""
        selection = self.mode.selection
        if isinstance(action, a.Attack):
            while (selection.action.manner, selection.action.weapon) != (action.manner, action.weapon):
                self.press("Another way")
        elif weapon_of(selection.action) != weapon_of(action):
            self.press(self._pool_key(weapon_of(action) or weapon_of(selection.action), False))
        # Adding first keeps a card that an unarmed attack needs.
        for adding in (True, False):
            while wrong := (
                Counter(action.cards) - Counter(selection.action.cards)
                if adding
                else Counter(selection.action.cards) - Counter(action.cards)
            ):
                card, pool = next(iter(wrong)), self._pool().items()
                self.press(
                    next(k for k, h in pool if h.card == card and self.mode.handle(h).selected != adding)
                )

    def do(self, action):
        log = self.scene.match.log
        before = len(log)
        self._do(action)
        assert log[before].answer == action
        self.wait()

    def _do(self, action):
        in_turn = isinstance(self.mode, TurnMode)
        match action:
            case a.StartAt(square) | a.PlaceToken(square) | a.MoveTo(square):
                self.pick(square)
            case a.Place(card):
                if not self.mode.spread():
                    self.press("deck")
                self._press_spread(card)
            case a.Drop(card):
                self._from_menu(card, ("Drop", "Dismount")) if in_turn else self.press(self._pool_key(card))
            case a.RotateBack(card):
                self._from_menu(card, "Rotate", True)
            case a.Load(gun):
                self._from_menu(gun, "Load")
            case a.Drink(card):
                self._from_menu(card, "Drink")
            case a.Loot(dead):
                self.press("Loot") if self.mode.loot == action else self.pick(self._body(dead))
            case a.Mosey():
                self.press("Move")
                self.press("mosey")
            case a.Move() | a.Defend():
                if in_turn:
                    self.press("Move")
                self._confirm(action)
            case a.Attack(target):
                if in_turn:
                    self.pick(self.state.characters[target].square)
                while not isinstance(self.mode, AttackMode):
                    self.press("Something else")
                self._confirm(action)
            case a.ThrowDynamite(square, stick, _, lit_at):
                if lit_at == NOWHERE:
                    self._from_menu(stick, "Throw")
                while not (isinstance(self.mode, ThrowMode) and self.mode.selection.action.lit_at == lit_at):
                    self.press("Something else")
                self.pick(square)
                self._confirm(action)
            case a.Discard(cards) | a.Recover(cards):
                for card in self.mode.picked:
                    self._press_spread(card)
                for card in cards:
                    self._press_spread(card)
                self.press("confirm")
            case _:
                self.press(_BUTTONS[type(action)])

    def _body(self, seat):
        return next(body.square for body in self.state.bodies if body.seat == seat)

    def _confirm(self, action):
        self._select(action)
        self.press("confirm")

    def _press_spread(self, card):
        cards = keyed(self.state, "card", (held for held, _ in self.mode.spread().cards))
        self.press(next(key for key, held in cards.items() if held.card == card))
