"""A character boiled down to the few numbers that decide a gunfight, and how fighting changes them."""

from functools import lru_cache, partial
from typing import NamedTuple

from game.ai.shootout import gear
from game.shootout.card_set import DYNAMIC_LIMIT
from game.shootout.cards import Card, Cards, Face, Faces, Kind, Occasion, Use, When
from game.shootout.character import Character
from game.shootout.contest import bonus_of, dice_in
from game.shootout.procedures.clash import at_distance

# More rounds than these make no difference to the next few turns.
FULL_STOCK = 8
# Distances that call for the same weapon and the same defences are treated as one.
_BANDS = (1, 1, 3, 3, 5, 5, 8, 8, 8, 12, 12, 12, 12)
_FARTHEST_BAND = 16


class Weapon(NamedTuple):
    dice: int
    bonus: int
    range: int  # 0 reaches only the next square


FISTS = Weapon(1, 0, 0)


class Fighter(NamedTuple):
    """An aid is a die that helps the weapon. Fleeting ones go to the deck when used; steady ones rotate."""

    weapon: Weapon
    loaded: int
    stock: int  # every round that can be fired, loaded or not
    delay: int  # the Flow needed to get the weapon into the pool and loaded
    empty: bool
    upright: bool
    spare: Weapon | None  # the best other loaded gun
    spare_ready: bool
    blade: Weapon | None  # a melee weapon that is ready beside the gun
    fleeting: int
    steady: int
    braced: int  # aids from a Stance
    tired: int  # aids that are rotated now
    edge: int  # the aids' bonuses
    room: int  # aids that could still be placed
    back: int  # aids for shooting back
    dodges: int
    ducks: int  # dodges from a Stance
    snap: int  # aids for a Snap Shot, if one is in the pool
    hurl: Weapon | None
    fast: bool
    mounted: bool

    @property
    def aids(self) -> int:
        return max(0, self.fleeting + self.steady + self.braced - self.tired)

    @property
    def can_shoot_back(self) -> bool:
        return self.upright and not self.delay and self.weapon.range > 0

    @property
    def shooting_back(self) -> Weapon:
        return Weapon(self.weapon.dice + self.back, self.weapon.bonus, 0)


def fighter(faces: Faces, character: Character, distance: int, cover: bool) -> Fighter:
    """The character as they would face an enemy at this distance, with or without cover of their own."""
    band = _BANDS[distance] if distance < len(_BANDS) else _FARTHEST_BAND
    return _facing(faces, character.deck, character.ready, character.rotated, band, cover)


@lru_cache(4096)
def _facing(faces: Faces, deck: Cards, ready: Cards, rotated: Cards, distance: int, cover: bool) -> Fighter:
    character = Character(deck, ready, rotated)
    card = gear.weapon_in_hand(faces, character, distance)
    setting = (*at_distance(distance), *(When.COVER,) * cover)
    return _holding(
        faces, deck, ready, rotated, card, gear.spare_gun(faces, character, card, distance), setting
    )


@lru_cache(4096)
def _holding(
    faces: Faces,
    deck: Cards,
    ready: Cards,
    rotated: Cards,
    card: Card | None,
    spare: Card | None,
    setting: Occasion,
) -> Fighter:
    character = Character(deck, ready, rotated)
    pools, mounted = character.pools, character.horse(faces)
    tool = card or next((card for card in (*ready, *rotated, *deck) if faces[card].rule.unarmed), None)
    occasion = gear.wielding(faces, card)
    gun = faces[card] if card and faces[card].kind is Kind.GUN else None

    dice = partial(_helping_dice, faces)
    aids = tuple(aid for aid in faces.helpers(pools, occasion) if aid != tool)
    stances = tuple(card for card in pools if faces[card].kind is Kind.STANCE)
    braced = dice(stances, occasion)
    steady = dice_in(faces.shares(tuple(aid for aid in aids if faces[aid].rule.rotate))) - braced
    fleeting = dice_in(faces.shares(aids)) - steady - braced
    shot_at = (Use.RESIST_SHOT, *setting, *(When.MOUNTED,) * bool(mounted))
    dodging = faces.helpers(ready, shot_at)
    ducks = dice(tuple(card for card in dodging if card in stances), shot_at)
    kept = sum(not faces[card].static for card in {*aids, *dodging}) + 1
    placeable = [aid for aid in faces.helpers(deck, occasion) if not faces[aid].static and aid != tool]
    ammunition = (gun.rule.ammunition,) if gun and gun.rule.ammunition else ()
    snap, grab = faces.first(ready, Kind.SNAP_SHOT), faces.first(ready, Kind.GRAB_AND_THROW)
    hurled = faces.shares((grab, *faces.helpers(ready, (Use.HURL, When.OPPORTUNITY)))) if grab else ()
    blade = gun and faces.first(ready, Kind.MELEE)
    stock = gear.rounds_for_guns(faces, character.held)
    reloading = 1 + (gear.spare_for(faces, pools, gun) is None) if gun and not gun.load else 0
    return Fighter(
        weapon=_weapon(faces[tool]) if tool else FISTS,
        loaded=min(gun.load or min(gun.rule.holds, stock, 3), FULL_STOCK) if gun else FULL_STOCK,
        stock=min(stock, FULL_STOCK),
        delay=(tool not in pools) + reloading,
        empty=bool(reloading),
        upright=tool not in rotated or tool in ready,
        spare=_weapon(faces[spare]) if spare else None,
        spare_ready=spare in ready,
        blade=_weapon(faces[blade]) if blade else None,
        fleeting=fleeting,
        steady=steady,
        braced=braced,
        tired=dice(tuple(card for card in rotated if card != tool), occasion),
        edge=bonus_of(faces.shares(tuple(aid for aid in aids if aid in ready))),
        room=max(0, min(DYNAMIC_LIMIT - kept - (len(aids) > len(set(aids))), len(placeable))),
        back=dice(ready, (Use.SHOOT_BACK, *ammunition)) if gun else 0,
        dodges=dice(dodging, shot_at) - ducks,
        ducks=ducks,
        snap=faces[snap].share.dice + dice(ready, (Use.SHOT, When.OPPORTUNITY, *ammunition)) if snap else 0,
        hurl=Weapon(dice_in(hurled), bonus_of(hurled), faces[grab].rule.range) if grab else None,
        fast=bool(mounted or faces.helpers(ready, (Use.WALK,))),
        mounted=bool(mounted),
    )


def _weapon(face: Face) -> Weapon:
    return Weapon(face.share.dice, face.share.bonus, face.rule.range if face.kind is Kind.GUN else 0)


@lru_cache(20_000)
def _helping_dice(faces: Faces, cards: Cards, occasion: Occasion) -> int:
    return dice_in(faces.shares(faces.helpers(cards, occasion)))


@lru_cache(4096)
def rested(fighter: Fighter) -> Fighter:
    """As a turn begins."""
    return fighter._replace(upright=True, tired=0, back=max(fighter.back, fighter.steady))


@lru_cache(4096)
def moved(fighter: Fighter) -> Fighter:
    snap = fighter.snap and max(1, fighter.snap - fighter.braced)
    return fighter._replace(braced=0, ducks=0, tired=min(fighter.tired, fighter.steady), snap=snap)


@lru_cache(4096)
def prepared(fighter: Fighter, flow: int) -> Fighter:
    """After spending Flow on the pools: the weapon first, then aids, then a Stance."""
    arming = min(flow, fighter.delay)
    righting = min(flow - arming, not fighter.upright)
    aids = min(flow - arming - righting, fighter.room)
    ducking = flow > arming + righting + aids and not fighter.braced
    return fighter._replace(
        delay=fighter.delay - arming,
        empty=fighter.empty and arming < fighter.delay,
        upright=fighter.upright or bool(righting),
        fleeting=fighter.fleeting + aids,
        room=fighter.room - aids,
        ducks=max(fighter.ducks, ducking),
    )


@lru_cache(4096)
def fired(fighter: Fighter, shots: int, righted: bool) -> Fighter:
    """After a volley that used every aid."""
    return _spent(fighter, shots)._replace(
        upright=righted,
        spare_ready=False,
        fleeting=0,
        tired=fighter.steady + fighter.braced,
        edge=0,
        room=min(2, fighter.room + fighter.fleeting),
        back=0,
        snap=min(1, fighter.snap),
    )


@lru_cache(4096)
def defended(fighter: Fighter, used_gun: bool, reacted: bool) -> Fighter:
    """After being on the other end of a volley."""
    if used_gun:
        lost = min(fighter.fleeting, max(0, fighter.back - fighter.steady))
        if fighter.spare_ready:
            # One gun answers, and the other stays upright.
            fighter = fighter._replace(spare=None, spare_ready=False, stock=max(1, fighter.stock - 1))
        else:
            fighter = _spent(fighter, 1)._replace(upright=False)
        tired = max(fighter.tired, min(fighter.steady, fighter.back))
        fighter = fighter._replace(
            back=0, fleeting=fighter.fleeting - lost, room=fighter.room + lost, tired=tired
        )
    if reacted:
        fighter = fighter._replace(snap=0, hurl=None)
    return fighter._replace(dodges=0)


def _spent(fighter: Fighter, shots: int) -> Fighter:
    if not fighter.weapon.range:
        return fighter._replace(delay=0)
    loaded, stock = fighter.loaded - shots, max(0, fighter.stock - shots)
    if loaded > 0:
        return fighter._replace(loaded=loaded, stock=stock, delay=0, empty=False)
    if stock and fighter.spare:
        return fighter._replace(weapon=fighter.spare, spare=None, loaded=min(stock, 2), stock=stock, delay=1)
    if stock:
        return fighter._replace(loaded=min(stock, 2), stock=stock, delay=1, empty=True)
    return fighter._replace(weapon=FISTS, loaded=FULL_STOCK, stock=0, delay=1, steady=0, braced=0, snap=0)
