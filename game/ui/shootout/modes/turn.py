"""A person's own turn, between actions."""

from dataclasses import replace
from functools import partial

from game.shootout.actions import (
    Attack,
    Delay,
    DoNothing,
    Drink,
    Drop,
    EndTurn,
    Load,
    Loot,
    Manner,
    Mosey,
    Move,
    Place,
    RotateBack,
    ThrowDynamite,
)
from game.shootout.board import Square
from game.shootout.cards import Card, Kind
from game.shootout.odds import attack_odds, best_defence
from game.shootout.procedures.attack import size_up
from game.shootout.procedures.move import MOSEY, destinations
from game.shootout.procedures.refusals import why_not_stand
from game.shootout.state import Stage
from game.table.words import percent
from game.ui.commands import Command
from game.ui.shootout.modes.arranging import Arranging
from game.ui.shootout.modes.fighting import TARGET, AttackMode, attack_selection, attacks_at
from game.ui.shootout.modes.mode import Hand
from game.ui.shootout.modes.moving import SURE, MoveMode, mark_exposure
from game.ui.shootout.modes.throwing import ThrowMode
from game.ui.shootout.table.controls import Handle, Held, Marks, Offer


class TurnMode(Arranging):
    spread_title = "Your deck. Placing a card costs 1 Flow."

    def __init__(self, hand: Hand) -> None:
        super().__init__(hand)
        state = self.state
        self.cursor = self.character.square
        self.targets = {
            enemy: attacks for enemy in state.enemies(self.seat) if (attacks := attacks_at(state, enemy))
        }
        self.loot = next((action for action in state.legal_actions() if isinstance(action, Loot)), None)
        self.can_move = not state.why_not(Mosey())
        hand.habits.deck_open &= state.turn.flow > 0
        stick = self.faces.first(self.character.ready, Kind.DYNAMITE)
        self.stick = stick if stick and not state.why_not(ThrowDynamite(self.cursor, stick)) else None
        self.can_attack = bool(self.targets or self.stick)
        self.spent = not (state.turn.flow or self.can_attack or state.offered(Drink))
        if not state.turn.flow:
            self.focus = "Attack" if self.can_attack else "End turn"

    def in_view(self) -> list[Square]:
        nearest = self._nearest_first(list(self.targets))[:1]
        return [self.state.characters[seat].square for seat in (self.seat, *nearest)]

    def usual_prompt(self) -> str:
        turn = self.state.turn
        flow = f"{self.warning()}{turn.flow or 'No'} Flow left."
        if turn.stage is Stage.DOING_NOTHING:
            return f"Doing Nothing. {flow} {'Place cards from your deck.' if turn.flow else 'End your turn.'}"
        empty = any(not self.faces[load.gun].load for load in self.state.offered(Load))
        fired = any(self.faces[back.card].load for back in self.state.offered(RotateBack))
        possible = {
            "pick a target": self.targets,
            "press the dynamite to throw it": self.stick,
            "press the moonshine to drink it": self.state.offered(Drink),
            "press your gun to load it": empty,
            "press your gun to rotate it back": fired and not (empty or self.targets),
            "loot the body": self.loot,
            "pick a square to move to": self.can_move,
            "place a card": turn.flow,
            "end your turn": not turn.flow,
        }
        *most, last = (choice for choice, open_now in possible.items() if open_now)
        return f"{flow} {(', '.join(most) + ', or ' + last if most else last).capitalize()}."

    def offers(self) -> list[Offer]:
        state = self.state
        nothing = self.offer("Do Nothing", DoNothing(), "rest", "A third Flow, but only to place cards")
        offers = [
            Offer(
                "Move", self._move, "boot", state.why_not(Move()), "Roll or Mosey, for 1 Flow", Command.MOVE
            ),
            Offer("Attack", self._attack, "crosshair", self._why_no_attack(), "Costs cards, but no Flow"),
            Offer("Place card", self.toggle_deck, "cards", self.deck().why_not, "Open your deck"),
            replace(nothing, run=self._do_nothing, shortcut=Command.DO_NOTHING),
            self.offer("Delay", Delay(), "hourglass", "Take your turn last this round", Command.DELAY),
            replace(self.offer("End turn", EndTurn(), "flag", None, Command.END_TURN), primary=self.spent),
        ]
        if self.loot:
            # It replaces a button that is past use, or else the one that pressing the deck repeats.
            spare = next((at for at in (4, 3) if offers[at].why_not), 2)
            offers[spare] = self.offer("Loot", self.loot, "loot", "Take a body's equipment, for 1 Flow")
        return offers

    def deck(self) -> Handle:
        """It can always be looked through. `why_not` says if nothing could be placed from it."""
        placings = (Place(card) for card in self.character.deck if not self.state.turn.flow)
        return replace(super().deck(), why_not=next(map(self.state.why_not, placings), None))

    def _move(self) -> None:
        self.hand.switch(MoveMode(self.hand, self))

    def _do_nothing(self) -> None:
        self.hand.habits.deck_open = True
        self.hand.play(DoNothing())

    def _nearest_first(self, seats: list[int]) -> list[int]:
        state, distance = self.state, self.setup.ground.distance
        squares = {seat: state.characters[seat].square for seat in seats}
        return sorted(
            seats, key=lambda s: (not state.sees(self.seat, s), distance(self.character.square, squares[s]))
        )

    def _why_no_attack(self, target: int | None = None) -> str | None:
        if target is None:
            if self.can_attack:
                return None
            target = next(iter(self._nearest_first(self.state.enemies(self.seat))), self.seat)
        gun = self.faces.first(self.character.ready + self.character.rotated + self.character.deck, Kind.GUN)
        return self.state.why_not(Attack(target, Manner.SHOT if gun else Manner.MELEE, gun))

    def _why_no_move(self, square: Square) -> str | None:
        return self.state.why_not(Move()) or why_not_stand(self.state, square)

    def _attack(self) -> None:
        if self.targets:
            self._open_attack(self._nearest_first(list(self.targets))[0])
        elif self.stick:
            self._open_throw(self.stick)

    def _open_throw(self, stick: Card, aim: Square | None = None) -> None:
        self.hand.switch(ThrowMode(self.hand, self, stick, aim=aim))

    def _open_attack(self, target: int) -> None:
        self.hand.switch(AttackMode(self.hand, self, self.targets[target]))

    def usual_handle(self, held: Held) -> Handle:
        return Handle(partial(self._toggle_menu, held))

    def _toggle_menu(self, held: Held) -> None:
        self.menu_for = None if held == self.menu_for else held
        self.hand.habits.deck_open &= self.menu_for is None
        self.focus = next((offer.label for offer in self.menu() if not offer.why_not), "")
        self.hand.switch(self)

    def menu(self) -> list[Offer]:
        if self.menu_for is None:
            return []
        card = self.menu_for.card
        kind = self.faces[card].kind
        offers = [self.offer("Rotate back: 1 Flow", RotateBack(card), "rotate")] * self.menu_for.rotated
        if kind is Kind.GUN:
            offers.append(self.offer("Load: 1 Flow", Load(card), "load"))
        elif kind is Kind.ROUNDS:
            offers += [
                self.offer(f"Load {self.faces[gun].name}", Load(gun), "load") for gun in self._guns_for(card)
            ]
        elif kind is Kind.MOONSHINE:
            offers.append(self.offer("Drink", Drink(card), "bottle"))
        elif kind is Kind.DYNAMITE:
            refusal = self.state.why_not(ThrowDynamite(self.character.square, card))
            offers.append(Offer("Throw", partial(self._open_throw, card), "dynamite", refusal))
        return [
            *offers,
            self.offer("Dismount: free" if kind is Kind.HORSE else "Drop: free", Drop(card), "down"),
        ]

    def _guns_for(self, rounds: Card) -> list[Card]:
        ammunition = self.faces[rounds].rule.ammunition
        guns = (self.faces[card] for card in dict.fromkeys(self.character.pools))
        return [gun.card for gun in guns if gun.kind is Kind.GUN and gun.rule.ammunition is ammunition]

    def back(self) -> bool:
        something_open = self.menu_for is not None or self.hand.habits.deck_open
        self.menu_for, self.incoming, self.hand.habits.deck_open = None, None, False
        return something_open

    def _loot_at(self, square: Square) -> Loot | None:
        loots = (Loot(body.seat) for body in self.state.bodies if body.square == square)
        return next((loot for loot in loots if not self.state.why_not(loot)), None)

    def _stick_for(self, square: Square) -> Card | None:
        """The dynamite in hand, if an enemy stands there and it could be thrown at them."""
        if self.stick is None or self.state.seat_at(square) not in self.state.enemies(self.seat):
            return None
        return None if self.state.why_not(ThrowDynamite(square, self.stick)) else self.stick

    def choose(self, square: Square) -> None:
        self.back()
        seat = self.state.seat_at(square)
        if seat is not None and seat in self.targets:
            self._open_attack(seat)
        elif stick := self._stick_for(square):
            self._open_throw(stick, square)
        elif loot := self._loot_at(square):
            self.hand.play(loot)
        elif seat == self.seat:
            self.toggle_deck()
        elif refusal := (self._why_no_move(square) if seat is None else self._why_no_attack(seat)):
            self.hand.refuse(refusal)
        else:
            self.hand.switch(MoveMode(self.hand, self, square))

    def marks(self, cursor: Square | None) -> Marks:
        state, marks = self.state, super().marks(cursor)
        if self.can_move:
            marks.shades = (
                dict.fromkeys(destinations(state, self.seat, MOSEY), (*SURE[:3], 70)) | marks.shades
            )
        marks.rings += [(state.characters[target].square, TARGET) for target in self.targets]
        if cursor is None:
            return marks
        seat = state.seat_at(cursor)
        if seat is not None and seat in self.targets:
            contest = size_up(state, self.seat, attack_selection(state, self.seat, self.targets[seat]).action)
            odds = attack_odds(state, contest, best_defence(state, contest))
            marks.lines.append((self.character.square, cursor, TARGET))
            marks.caption.insert(
                1, f"Against their best defence: {percent(odds.hit)} to hit, {percent(odds.kill)} to kill"
            )
        elif self._stick_for(cursor):
            marks.caption.insert(1, "Throw the dynamite here")
        elif self._loot_at(cursor):
            marks.caption.insert(0, "Loot, for 1 Flow")
        elif seat is not None and seat in state.enemies(self.seat):
            marks.caption.insert(1, self._why_no_attack(seat) or "")
        elif (
            seat is None
            and self.can_move
            and self.setup.ground.steps(cursor)
            and cursor in self.setup.ground.area
        ):
            mark_exposure(self, cursor, marks)
        return marks
