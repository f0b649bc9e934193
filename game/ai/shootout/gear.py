"""Card sense that every level shares: which weapon to carry, and what belongs in the pools with it."""

from functools import lru_cache

from game.ai.shootout.bot import Choice
from game.shootout.actions import Discard, Drop, Load, Place, Recover
from game.shootout.card_set import DYNAMIC_LIMIT
from game.shootout.cards import Card, Cards, Colour, Face, Faces, Kind, Occasion, Use, When, minus, plus
from game.shootout.character import Character
from game.shootout.contest import range_dice
from game.shootout.odds import mean
from game.shootout.state import Shootout

DIE = 3.5
_USES = {Kind.GUN: Use.SHOT, Kind.MELEE: Use.MELEE, Kind.KNIFE: Use.MELEE}
_NOW_AND_THEN = (When.FOLLOW_UP, When.GRUDGE, When.COVER)


def strength(faces: Faces, cards: Cards) -> float:
    """The average roll of these cards."""
    return mean(faces.shares(cards))


@lru_cache(1024)
def wielding(faces: Faces, weapon: Card | None) -> Occasion:
    """The occasion of an ordinary attack with this weapon, or with fists."""
    if weapon is None:
        return (Use.MELEE, When.OWN_TURN)
    face = faces[weapon]
    ammunition = (face.rule.ammunition,) if face.rule.ammunition else ()
    return (_USES[face.kind], When.OWN_TURN, *ammunition)


def spare_for(faces: Faces, cards: Cards, gun: Face) -> Card | None:
    for card in cards:
        if faces[card].kind is Kind.ROUNDS and faces[card].rule.ammunition is gun.rule.ammunition:
            return card
    return None


def main_weapon(faces: Faces, character: Character, distance: int) -> Card | None:
    """The best weapon for a fight at this distance. Any gun that can be fired beats any blade."""
    held, pools = character.held, character.pools
    usable = _weapons(faces, held)
    if len(usable) == 1:
        return usable[0]

    def worth(card: Card) -> float:
        face = faces[card]
        rolled = strength(faces, (card, *faces.helpers(held, wielding(faces, card))))
        if face.kind is not Kind.GUN:
            return rolled - 100
        delay = (card not in pools) + 2 * (not face.load) + (face.load == 1) / 2
        return rolled - DIE * range_dice(face.rule.range, distance) - 2 * delay

    return max(usable, key=worth, default=None)


@lru_cache(20_000)
def _weapons(faces: Faces, held: Cards) -> Cards:
    return tuple(
        card
        for card in sorted(held)
        if (face := faces[card]).kind in _USES
        and (face.kind is not Kind.GUN or face.load or spare_for(faces, held, face))
    )


def rounds_for_guns(faces: Faces, held: Cards) -> int:
    """Every round that can be fired, loaded or not."""
    kinds = {faces[card].rule.ammunition for card in held if faces[card].kind is Kind.GUN}
    return sum([faces[card].load for card in held if faces[card].rule.ammunition in kinds])


def wish_list(faces: Faces, character: Character, weapon: Card | None) -> Cards:
    """The Dynamic cards worth holding with this weapon, best first."""
    return _wish_list(faces, plus(character.held), weapon)


@lru_cache(20_000)
def _wish_list(faces: Faces, held: Cards, weapon: Card | None) -> Cards:
    wanted = [weapon] if weapon else []
    if weapon and faces[weapon].kind is Kind.GUN and not faces[weapon].load:
        wanted += filter(None, [spare_for(faces, held, faces[weapon])])
    aids = [card for card in faces.helpers(held, wielding(faces, weapon)) if not faces[card].static]
    dodges = faces.helpers(held, (Use.RESIST_SHOT,))

    def worth(card: Card) -> tuple[bool, ...]:
        face = faces[card]
        return (
            not weapon and face.rule.unarmed,
            face.rule.rotate,
            Use.SHOOT_BACK in face.rule.helps,
            face.upgraded,
        )

    wanted += sorted(aids, key=worth, reverse=True)
    if weapon and faces[weapon].rule.holds == 1:
        # One round leaves nothing to shoot back with.
        guns = [card for card in _weapons(faces, held) if faces[card].load > 1]
        wanted[DYNAMIC_LIMIT - 1 : DYNAMIC_LIMIT - 1] = guns[:1]
    sometimes = faces.helpers(held, (*wielding(faces, weapon), *_NOW_AND_THEN))
    extras = [card for card in (*dodges, *sometimes) if card not in aids and not faces[card].static]
    return (*wanted, *dict.fromkeys(extras))


def missing(character: Character, wanted: Cards) -> Cards:
    """Those of the wanted cards that are still in the deck."""
    pools, absent = character.pools, []
    for card in wanted:
        if card in pools:
            pools = minus(pools, card)
        elif card in character.deck:
            absent.append(card)
    return tuple(absent)


def dynamic(faces: Faces, character: Character) -> Cards:
    return tuple([card for card in character.pools if not faces[card].static])


def fetch(state: Shootout, seat: int, card: Card, wanted: Cards, reason: str) -> Choice | None:
    """The next step in getting a card into its pool: placing it, or dropping the least wanted for room."""
    faces, character = state.setup.faces, state.characters[seat]
    if Place(card) in state.legal_actions():
        return Choice(Place(card), reason)
    pool = dynamic(faces, character)
    if faces[card].static or len(pool) < DYNAMIC_LIMIT:
        return None
    spare = least_wanted(pool, wanted)
    return Choice(Drop(spare), f"Make room for {faces[card].name}. Dropping a card is free.")


def least_wanted(pool: Cards, wanted: Cards) -> Card:
    for card in wanted:
        if card in pool and len(pool) > 1:
            pool = minus(pool, card)
    return pool[-1]


def arm(state: Shootout, seat: int, weapon: Card | None) -> Choice | None:
    """The next step in getting a weapon into the pool and loaded, if it is not yet."""
    faces, character = state.setup.faces, state.characters[seat]
    wanted = wish_list(faces, character, weapon)
    if weapon and weapon not in character.pools:
        return fetch(state, seat, weapon, wanted, f"Your {faces[weapon].name} is no use in the deck.")
    if weapon and faces[weapon].kind is Kind.GUN and not faces[weapon].load:
        if Load(weapon) in state.legal_actions():
            return Choice(Load(weapon), f"Your {faces[weapon].name} is empty.")
        if spare := spare_for(faces, character.deck, faces[weapon]):
            return fetch(state, seat, spare, wanted, "Rounds go into the pool before they go into the gun.")
    if not weapon and wanted and wanted[0] not in character.pools:
        return fetch(state, seat, wanted[0], wanted, "With nothing to shoot, it has to be fists.")
    return None


@lru_cache(1024)
def life_worth(faces: Faces, card: Card) -> float:
    """How much a Life card is missed, by how often it helps."""
    weights = {Use.SHOT: 4, Use.SHOOT_BACK: 3, Use.RESIST_SHOT: 3, Use.WALK: 1}
    uses = faces[card].rule.helps.items()
    return sum(weights.get(use, 0.2) * (1 if when is When.ALWAYS else 0.4) for use, when in uses)


def weapon_in_hand(faces: Faces, character: Character, distance: int) -> Card | None:
    """A loaded gun in the pool, upright for choice, or failing that the main weapon."""
    for cards in (character.ready, character.rotated):
        if guns := tuple(card for card in cards if faces[card].kind is Kind.GUN and faces[card].load):
            if len(guns) == 1:
                return guns[0]
            others = tuple(card for card in character.pools if faces[card].colour is not Colour.WHITE)
            return main_weapon(faces, Character((), guns + others), distance)
    return main_weapon(faces, character, distance)


def spare_gun(faces: Faces, character: Character, in_hand: Card | None, distance: int) -> Card | None:
    """The best other gun that is loaded."""
    held = minus(character.held, in_hand) if in_hand else character.held
    guns = tuple([card for card in held if faces[card].kind is Kind.GUN and faces[card].load])
    return main_weapon(faces, Character(guns), distance) if guns else None


def cheapest_wound(state: Shootout, seat: int) -> Choice:
    """Which Life cards to lose or, after Moonshine, to take back."""
    faces, ready = state.setup.faces, state.characters[seat].ready
    picks = [action for action in state.legal_actions() if isinstance(action, Discard | Recover)]
    picks.sort(key=lambda pick: sum(life_worth(faces, card) + 3 * (card in ready) for card in pick.cards))
    if isinstance(picks[0], Discard):
        return Choice(picks[0], f"You will miss {names(faces, picks[0].cards)} least in a gunfight.")
    return Choice(picks[-1], f"{names(faces, picks[-1].cards)} will help most in a gunfight.")


def names(faces: Faces, cards: Cards) -> str:
    *others, last = [faces[card].name for card in cards]
    return f"{', '.join(others)} and {last}" if others else last
