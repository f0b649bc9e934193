"""Random shootouts, with the rules' invariants checked at every step. The tests play a share of them."""

import pickle
from collections import Counter
from collections.abc import Iterable
from dataclasses import fields
from operator import attrgetter
from random import Random
from typing import Any, get_args

from benchmarks.figure import Figure
from game.shootout import actions, events
from game.shootout.actions import Action, Manner
from game.shootout.board import NOWHERE, Board, Terrain
from game.shootout.card_set import DYNAMIC_LIMIT, MYSTERY_NUMBERS, STANCES, UPGRADES, CardSet, Gunslinger
from game.shootout.cards import Card, Colour, Deal, Faces, Kind
from game.shootout.character import Character
from game.shootout.data_files import standard_box
from game.shootout.procedures.opening import new_shootout
from game.shootout.setup import SEATS, HouseRule, Options, Seat, Setup, Variant
from game.shootout.state import Shootout, Turn
from game.table.dice import random_outcome
from game.table.errors import IllegalAnswerError
from game.table.rules import Decision, Finished, Outcome

SLOW = True
GAMES = 5000
MAX_ROUNDS = 20

BOARDS = (
    Board(("....", ".#f.", ".F..", "...W")),
    Board(
        (
            "..F.........",
            "..F.#W#D##..",
            "..G.#_f__#..",
            "FFF.W_--_W..",
            "....#__|_#.~",
            ".f..##D###.~",
            "........#...",
            "..~~...#..F.",
            "..~~.......F",
        )
    ),
)
# Uniform play mostly shuffles cards. These weights make a game out of it.
_KEENNESS = {actions.Attack: 12, actions.Place: 6, actions.Loot: 12, actions.Load: 12, actions.Move: 3}


def random_gunslinger(rng: Random, cards: CardSet) -> Gunslinger:
    mind, expertise, opportunity, colt = (
        rng.choice(cards.choices(deal)) for deal in (Deal.MIND, Deal.EXPERTISE, Deal.OPPORTUNITY, Deal.COLT)
    )
    stances = tuple(rng.sample(cards.choices(Deal.STANCE), STANCES))
    blue = cards.upgradable(Gunslinger("", "", mind, expertise, opportunity, stances, colt, ()))
    upgrades = tuple(rng.sample(blue, UPGRADES))
    return Gunslinger("Stranger", "", mind, expertise, opportunity, stances, colt, upgrades, (opportunity,))


def random_shootout(rng: Random, cards: CardSet) -> Shootout:
    """In half of them everyone starts with some finds, so that the rarer equipment sees use."""
    count = rng.choice(SEATS)
    seats = tuple(Seat(random_gunslinger(rng, cards), posse=seat % 2) for seat in range(count))
    rules = tuple(rule for rule in HouseRule if rng.random() < 0.3)
    options = Options(rng.choice(list(Variant)), rng.choice((None, 4)), rng.choice((None, 8)), rules)
    state = new_shootout(Setup(rng.choice(BOARDS), cards, seats, options))
    for character in state.characters if rng.random() < 0.5 else ():
        for number in rng.sample(MYSTERY_NUMBERS, 5):
            for card in cards.found(number):
                character.gain(card, cards.faces)
    state.run()
    return state


def keen_action(rng: Random, state: Shootout) -> Action:
    """A random kind of action, then one of that kind. It favours equipment, and heads for tokens."""
    kinds: dict[type, list[Action]] = {}
    for action in state.legal_actions():
        kinds.setdefault(type(action), []).append(action)
    (kind,) = rng.choices(list(kinds), [_KEENNESS.get(kind, 1) for kind in kinds])
    favourites = [action for action in kinds[kind] if _is_favourite(state, action)]
    return rng.choice(favourites if favourites and rng.random() < 0.7 else kinds[kind])


def _is_favourite(state: Shootout, action: Action) -> bool:
    if isinstance(action, actions.Place):
        face = state.setup.faces[action.card]
        return face.colour is Colour.WHITE or face.static
    return isinstance(action, actions.MoveTo) and action.square in state.tokens


def wild_action(rng: Random, state: Shootout) -> Action:
    """A well-typed action that is seldom legal: a legal one with a field changed, or one made up."""
    seat = state.pending.seat if isinstance(state.pending, Decision) else 0
    character, board = state.characters[seat], state.setup.board

    def card() -> Card:
        junk = ("", "lasso", "shotgun:x", "horse+", "dynamite")
        return rng.choice(
            rng.choice((character.pools, character.pools, character.held, character.discard)) or junk
        )

    def value(name: str) -> Any:
        match name:
            case "cards":
                return tuple(card() for _ in range(rng.randrange(3)))
            case "manner":
                return rng.choice(list(Manner))
            case "target" | "body":
                return rng.randrange(-1, len(state.characters) + 1)
            case "square" | "lit_at":
                return rng.choice((NOWHERE, rng.randrange(-3, board.width * board.height + 3)))
        return None if name == "weapon" and rng.random() < 0.3 else card()

    legal = state.legal_actions()
    model = rng.choice(legal) if legal and rng.random() < 0.6 else None
    kind = type(model) if model else rng.choice(get_args(Action))
    names = [field.name for field in fields(kind)]
    changed = rng.choice(names) if names else None
    action: Action = kind(*[getattr(model, n) if model and n != changed else value(n) for n in names])
    return action


_CHARACTER = attrgetter(*(field.name for field in fields(Character) if field.compare))
_TURN = attrgetter(*(field.name for field in fields(Turn)))
_APART = ("setup", "characters", "turn", "stack")
_REST = attrgetter(*(field.name for field in fields(Shootout) if field.compare and field.name not in _APART))


def snapshot(state: Shootout) -> tuple[object, ...]:
    """The whole game as plain values, made without `clone`."""
    return (*map(_CHARACTER, state.characters), _TURN(state.turn), tuple(state.stack), _REST(state))


def goods(cards: Iterable[Card], faces: Faces) -> Counter[str]:
    """Pieces of equipment by id, and rounds by kind, wherever they are loaded."""
    count: Counter[str] = Counter()
    for card in cards:
        face = faces[card]
        if face.colour is Colour.WHITE:
            if face.kind is not Kind.ROUNDS:
                count[face.id] += 1
            if face.rule.ammunition:
                count[f"{face.rule.ammunition} rounds"] += face.load
    return count


def goods_in_town(state: Shootout) -> Counter[str]:
    cards = [card for character in state.characters for card in character.held]
    cards += [card for body in state.bodies for card in body.cards]
    cards += [lying.card for lying in state.lying] + [lit.card for lit in state.lit]
    return goods(cards, state.setup.faces)


class Audit:
    """Plays answers on a state, and checks it after each."""

    def __init__(self, state: Shootout) -> None:
        self.state, self.faces = state, state.setup.faces
        self.decks = [state.setup.cards.deck(seat.gunslinger) for seat in state.setup.seats]
        self.skills = [self._skills(deck) for deck in self.decks]
        self.ledger = goods_in_town(state)
        self.thrown: Card = ""

    def refuse(self, action: Action) -> None:
        state = self.state
        if action in state.legal_actions():
            assert state.why_not(action) is None
            return
        before, reason = snapshot(state), state.why_not(action)
        assert reason and reason.endswith(".")
        try:
            state.apply(action)
        except IllegalAnswerError:
            assert snapshot(state) == before, "an illegal action changed the game"
        else:
            raise AssertionError(f"{action} was let through")

    def play(self, answer: Action | Outcome) -> list[events.Event]:
        state = self.state
        clone, before = state.clone(), snapshot(state)
        happened = state.apply(answer)
        assert snapshot(clone) == before, "the clone changed with its original"
        self._book(clone, answer, happened)
        assert clone.push(answer) == happened and snapshot(clone) == snapshot(state)
        assert goods_in_town(state) == self.ledger, "equipment or rounds came or went"
        self._check_table()
        for seat, character in enumerate(state.characters):
            self._check_cards(seat, character)
        return happened

    def _book(self, before: Shootout, answer: Action | Outcome, happened: list[events.Event]) -> None:
        """Enters each way in which the rules bring equipment into town or use it up."""
        faces, ledger, burning = self.faces, self.ledger, list(before.lit)
        match answer:
            case actions.Attack(weapon=str(gun)) | actions.Defend(str(gun)) if faces[gun].kind is Kind.GUN:
                ledger[f"{faces[gun].rule.ammunition} rounds"] -= 1
            case actions.Drink(card) | actions.ThrowDynamite(stick=card):
                ledger[card] -= 1
                self.thrown = card
        for event in happened:
            match event:
                case events.MysteryRolled(cards=cards):
                    ledger.update(goods(cards, faces))
                case events.Arrived(seat, respawned=True):
                    ledger.update(goods(self.decks[seat], faces))
                case events.Died(seat):
                    ledger.subtract(
                        goods((c for b in before.bodies if b.seat == seat for c in b.cards), faces)
                    )
                case events.DynamiteLanded():
                    ledger[self.thrown] += 1
                case events.Exploded():
                    ledger[burning.pop(0).card if burning else self.thrown] -= 1

    def _check_table(self) -> None:
        state = self.state
        legal = state.legal_actions()
        assert bool(legal) == isinstance(state.pending, Decision), "a Decision, and nothing else, has options"
        assert len(set(legal)) == len(legal), "an action is listed twice"
        squares = [character.square for character in state.characters if character.square != NOWHERE]
        assert len(set(squares)) == len(squares), "two figures share a square"
        assert all(state.setup.board.terrain(s) not in (Terrain.WALL, Terrain.IMPASSABLE) for s in squares)
        order = state.undrawn + state.delayed + state.played
        for things in (order, state.tokens, state.used_numbers, [body.seat for body in state.bodies]):
            assert len(set(things)) == len(things)
        assert 0 <= state.turn.flow <= 3
        if isinstance(state.pending, Finished):
            assert not state.lit
            standing = {side for side, c in zip(state.setup.sides, state.characters, strict=True) if c.alive}
            assert state.setup.never_ending or standing == {
                state.setup.sides[s] for s in state.pending.winners
            }

    def _check_cards(self, seat: int, character: Character) -> None:
        faces, held = self.faces, character.held
        assert self._skills(held + character.discard) == self.skills[seat], (
            "a Life or Ability card came or went"
        )
        pools = [faces[card] for card in character.pools]
        assert sum(not face.static for face in pools) <= DYNAMIC_LIMIT
        assert sum(face.kind in (Kind.STANCE, Kind.HORSE) for face in pools) <= 1
        assert all(faces[card].rule.rotate for card in character.rotated)
        for face in map(faces.__getitem__, held):
            assert face.load > 0 if face.kind is Kind.ROUNDS else 0 <= face.load <= face.rule.holds
        if character.alive:
            assert character.square != NOWHERE or not self.state.round
            assert all(faces[card].kind is Kind.LIFE for card in character.discard)
        else:
            assert character.square == NOWHERE and not held

    def _skills(self, cards: Iterable[Card]) -> list[Card]:
        return sorted([card for card in cards if self.faces[card].colour is not Colour.WHITE])


def soak(seed: int, cards: CardSet) -> Counter[str]:
    """Plays and checks one game. Returns how often each kind of event and of attack came up."""
    rng = Random(seed)
    state = random_shootout(rng, cards)
    audit, seen, pickled_at = Audit(state), Counter[str](), rng.randrange(200)
    while not isinstance(pending := state.pending, Finished) and state.round <= MAX_ROUNDS:
        if seen["steps"] == pickled_at:
            copy = pickle.loads(pickle.dumps(state))
            assert snapshot(copy) == snapshot(state) and copy.legal_actions() == state.legal_actions()
        audit.refuse(wild_action(rng, state))
        answer = keen_action(rng, state) if isinstance(pending, Decision) else random_outcome(rng, pending)
        for event in audit.play(answer):
            seen[event.contest.manner if isinstance(event, events.Resolved) else type(event).__name__] += 1
        seen["steps"] += 1
    audit.refuse(wild_action(rng, state))
    return seen


def measure() -> list[Figure]:
    seen: Counter[str] = Counter()
    for seed in range(GAMES):
        try:
            seen += soak(seed, standard_box().cards)
        except Exception as error:
            error.add_note(f"in soak game {seed}")
            raise
    return [
        Figure("games played with every invariant holding", GAMES),
        Figure(f"of them, finished within {MAX_ROUNDS} rounds", seen["Ended"]),
        Figure("steps checked", seen["steps"]),
        *(Figure(f"attacks settled: {manner}", seen[manner], at_least=100) for manner in Manner),
    ]
