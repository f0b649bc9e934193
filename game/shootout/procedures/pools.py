"""Placing, dropping and loading cards."""

from functools import cache

from game.shootout.actions import Action, Drop, Load, Place
from game.shootout.card_set import DYNAMIC_LIMIT
from game.shootout.cards import Card, Face, Faces, Kind
from game.shootout.character import Character
from game.shootout.events import Dropped, Loaded, Placed
from game.shootout.state import Shootout

ROUNDS_A_LOAD = 3

_place = cache(Place)
_drop = cache(Drop)


def closed_slots(state: Shootout, character: Character) -> dict[Kind | None, str]:
    """Why cards of a kind cannot be placed now. The key None stands for every Dynamic card."""
    faces = state.setup.faces
    closed: dict[Kind | None, str] = {}
    dynamic = 0
    for card in character.ready + character.rotated:
        face = faces[card]
        if not face.static:
            dynamic += 1
        elif face.kind is Kind.STANCE:
            closed[Kind.STANCE] = "One Stance at a time. Drop the other first: that is free."
        elif face.kind is Kind.HORSE:
            closed[Kind.STANCE] = "You cannot take a Stance on horseback."
            closed[Kind.HORSE] = "You are already mounted."
    if dynamic >= DYNAMIC_LIMIT:
        closed[None] = "The Dynamic pool is full. Drop a card first: that is free."
    return closed


def slot(face: Face) -> Kind | None:
    return face.kind if face.static else None


def placements(character: Character, faces: Faces, closed: dict[Kind | None, str]) -> list[Action]:
    cards = dict.fromkeys(character.deck)
    if not closed:
        return [_place(card) for card in cards]
    return [_place(card) for card in cards if slot(faces[card]) not in closed]


def drops(character: Character) -> list[Action]:
    return [_drop(card) for card in dict.fromkeys(character.ready + character.rotated)]


def why_not_place(state: Shootout, character: Character, card: Card, closed: dict[Kind | None, str]) -> str:
    if card not in character.deck:
        return "That card is not in your deck."
    return closed[slot(state.setup.faces[card])]


def place(state: Shootout, seat: int, card: Card) -> None:
    character, faces = state.characters[seat], state.setup.faces
    if faces[card].kind is Kind.HORSE and (stance := character.drop_stance(faces)):
        state.events.append(Dropped(seat, stance))
    character.place(card)
    state.events.append(Placed(seat, card))


def drop(state: Shootout, seat: int, card: Card) -> None:
    state.characters[seat].drop(card)
    state.events.append(Dropped(seat, card))


def why_not_load(character: Character, gun: Card, faces: Faces) -> str | None:
    if gun not in character.pools or faces[gun].kind is not Kind.GUN:
        return "Only a gun in your pool can be loaded."
    face = faces[gun]
    if face.load == face.rule.holds:
        return "It is fully loaded."
    if _spare_rounds(character, face, faces) is None:
        return f"You have no spare {face.rule.ammunition} rounds in your pool."
    return None


def loads(character: Character, faces: Faces) -> list[Action]:
    pools = dict.fromkeys(character.pools)
    return [Load(card) for card in pools if not why_not_load(character, card, faces)]


def load(state: Shootout, seat: int, gun: Card) -> None:
    character, faces = state.characters[seat], state.setup.faces
    face = faces[gun]
    spare = _spare_rounds(character, face, faces)
    assert spare
    rounds = min(ROUNDS_A_LOAD, face.rule.holds - face.load, spare.load)
    character.exchange(gun, face.holding(face.load + rounds))
    left = (spare.holding(spare.load - rounds),) if spare.load > rounds else ()
    character.exchange(spare.card, *left)
    state.events.append(Loaded(seat, face.holding(face.load + rounds), rounds))


def _spare_rounds(character: Character, gun: Face, faces: Faces) -> Face | None:
    for card in character.ready:
        face = faces[card]
        if face.kind is Kind.ROUNDS and face.rule.ammunition is gun.rule.ammunition:
            return face
    return None
