"""Placing, dropping and loading cards."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from game.shootout.actions import Action, Load, Place
from game.shootout.cards import Card, Cards, Face, Faces, Kind
from game.shootout.character import Character
from game.shootout.events import Dropped, Loaded, Placed
from game.shootout.hand import Closed, hand_of
from game.shootout.state import Shootout

ROUNDS_A_LOAD = 3

_HORSE = Kind.HORSE


def placements(faces: Faces, deck: Cards, closed: Closed) -> Iterable[Action]:
    # Decks come in too many mixtures for a cache of them to pay.
    return filter(None, map(_placer(faces, closed), dict.fromkeys(deck)))


@lru_cache(64)
def _placer(faces: Faces, closed: Closed) -> Callable[[Card], Place | None]:
    return cache(lambda card: None if faces[card].slot in closed else Place(card))


def why_not_place(faces: Faces, character: Character, card: Card) -> str | None:
    pools = hand_of(faces, character.pools)
    if card not in character.deck:
        return "That card is not in your deck."
    if (slot := faces[card].slot) not in pools.closed:
        return None
    if slot is None:
        return "The Dynamic pool is full. Drop a card first: that is free."
    if slot is Kind.HORSE:
        return "You are already mounted."
    if pools.horse:
        return "You cannot take a Stance on horseback."
    return "One Stance at a time. Drop the other first: that is free."


def place(state: Shootout, seat: int, card: Card) -> bool:
    """Returns whether that was mounting a horse."""
    character, faces = state.characters[seat], state.setup.faces
    mounting = faces[card].slot is _HORSE
    if mounting and (stance := character.drop_stance(faces)):
        state.events.append(Dropped(seat, stance))
    character.place(card)
    state.events.append(Placed(seat, card))
    return mounting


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
