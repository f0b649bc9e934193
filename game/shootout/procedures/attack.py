"""Declaring an attack: which are possible, and the dice that each one rolls."""

from functools import lru_cache

from game.shootout.actions import Action, Attack, Manner
from game.shootout.board import NOWHERE, Square
from game.shootout.cards import Card, Cards, Face, Faces, Kind, Occasion, Share, Shares, Use, When, selections
from game.shootout.contest import Contest, Source, range_dice
from game.shootout.events import Declared
from game.shootout.hand import Hand, hand_of
from game.shootout.procedures.clash import Clash, at_distance
from game.shootout.procedures.refusals import why_no_help, why_not_ready
from game.shootout.state import Shootout

# Each manner of attack that is open, with its weapon.
Means = tuple[tuple[Manner, Card | None], ...]

_COVER = Share(Source.COVER, 1)
_UNWIELDY = Share(Source.UNWIELDY, 1)
_USES: dict[Manner, Use] = {manner: Use(manner) for manner in Manner if manner is not Manner.BLAST}
_ALLOWED_BY = {Manner.SHOT: Kind.SNAP_SHOT, Manner.HURL: Kind.GRAB_AND_THROW}


def has_cover(state: Shootout, origin: Square, square: Square) -> bool:
    """Whether someone on `square` has cover from `origin`. Riders sit above fences and furniture."""
    line = state.setup.ground.line(origin, square)
    if line is None:
        return False
    if line.tall_cover:
        return True
    mounted = False
    for character in state.characters:
        if character.square in line.crossed:
            return True
        if line.low_cover and character.square == square:
            mounted = character.horse(state.setup.faces) is not None
    return line.low_cover and not mounted


def situation(state: Shootout, origin: Square, square: Square, ranged: Card | None) -> Shares:
    """The defender's dice for range, cover and an unwieldy rifle. `ranged` is the card with the Range."""
    shares = [_COVER] if has_cover(state, origin, square) else []
    if ranged:
        rule, distance = state.setup.faces[ranged].rule, state.setup.ground.distance(origin, square)
        if dice := range_dice(rule.range, distance):
            shares.insert(0, Share(Source.RANGE, dice))
        if rule.unwieldy and distance == 1:
            shares.append(_UNWIELDY)
    return tuple(shares)


def size_up(state: Shootout, seat: int, attack: Attack) -> Contest:
    """The dice of an attack. The rules, the odds on screen and the bots all start from this."""
    faces, weapon = state.setup.faces, attack.weapon
    origin, square = state.characters[seat].square, state.characters[attack.target].square
    ranged = weapon if attack.manner in (Manner.SHOT, Manner.KNIFE) else None
    if attack.manner is Manner.HURL:
        ranged = faces.first(attack.cards, Kind.GRAB_AND_THROW)
    dice = faces.shares((weapon, *attack.cards) if weapon else attack.cards)
    against = situation(state, origin, square, ranged)
    return Contest(seat, attack.target, attack.manner, weapon, origin, square, dice, against)


def attacks_in_turn(state: Shootout, pools: Hand) -> list[Action]:
    """Every attack open to the seat whose turn it is."""
    seat, characters, setup = state.turn.seat, state.characters, state.setup
    here, ground = characters[seat].square, setup.ground
    attacks: list[Action] = []
    for enemy in setup.enemies[seat]:
        there = characters[enemy].square
        # Most enemies are not worth a closer look.
        if (pools.armed or there - here in ground.offsets) and there != NOWHERE and ground.line(here, there):
            attacks += attacks_on(state, seat, enemy)
    return attacks


def attacks_on(state: Shootout, seat: int, target: int, opportunity: Card | None = None) -> list[Action]:
    """Every attack on one enemy: on the seat's own turn, or with an Opportunity card."""
    character, faces, ground = state.characters[seat], state.setup.faces, state.setup.ground
    square = state.characters[target].square
    if not ground.line(character.square, square):
        return []
    adjacent = ground.distance(character.square, square) == 1
    attacks: list[Action] = []
    for manner, weapon in _means(state, seat, adjacent, opportunity):
        helpers = faces.helpers(character.ready, _occasion(state, seat, target, manner, weapon))
        attacks += _attacks(faces, helpers, target, manner, weapon, opportunity)
    return attacks


@lru_cache(30_000)
def _attacks(
    faces: Faces,
    helpers: Cards,
    target: int,
    manner: Manner,
    weapon: Card | None,
    opportunity: Card | None,
) -> tuple[Action, ...]:
    return tuple(
        Attack(target, manner, weapon, cards)
        for cards in selections(helpers, opportunity)
        if weapon or opportunity or any(faces[card].rule.unarmed for card in cards)
    )


def _means(state: Shootout, seat: int, adjacent: bool, opportunity: Card | None) -> Means:
    faces = state.setup.faces
    weapons = hand_of(faces, state.characters[seat].ready).weapons
    return _means_with(faces, weapons, adjacent, opportunity, state.turn.just_rode)


@lru_cache(4096)
def _means_with(
    faces: Faces, weapons: Cards, adjacent: bool, opportunity: Card | None, just_rode: bool
) -> Means:
    if opportunity and faces[opportunity].kind is Kind.GRAB_AND_THROW:
        return ((Manner.HURL, None),)
    means: list[tuple[Manner, Card | None]] = []
    for card in weapons:
        face = faces[card]
        if face.kind is Kind.GUN and face.load:
            means.append((Manner.SHOT, card))
        elif not opportunity:
            if face.kind is Kind.KNIFE:
                means.append((Manner.KNIFE, card))
            if adjacent and face.kind in (Kind.KNIFE, Kind.MELEE):
                means.append((Manner.MELEE, card))
            if adjacent and face.kind is Kind.HORSE and just_rode:
                means.append((Manner.TRAMPLE, card))
    if adjacent and not opportunity:
        means.append((Manner.MELEE, None))
    return tuple(means)


def _occasion(state: Shootout, seat: int, target: int, manner: Manner, weapon: Card | None) -> Occasion:
    character, square = state.characters[seat], state.characters[target].square
    occasion: Occasion = (_USES[manner], *acting_occasion(state, seat, square))
    if weapon and (ammunition := state.setup.faces[weapon].rule.ammunition):
        occasion += (ammunition,)
    if character.last_attacker == target:
        occasion += (When.GRUDGE,)
    if has_cover(state, character.square, square):
        occasion += (When.COVER,)
    return occasion


def acting_occasion(state: Shootout, seat: int, square: Square | None = None) -> Occasion:
    """The circumstances that every attack and throw shares."""
    character, own_turn = state.characters[seat], seat == state.turn.seat
    occasion: Occasion = (When.OWN_TURN,) if own_turn else (When.OPPORTUNITY,)
    if own_turn and state.turn.shots:
        occasion += (When.FOLLOW_UP,)
    if character.horse(state.setup.faces):
        occasion += (When.MOUNTED,)
    if square is not None:
        occasion += at_distance(state.setup.ground.distance(character.square, square))
    return occasion


def declare(state: Shootout, seat: int, attack: Attack) -> None:
    character, faces = state.characters[seat], state.setup.faces
    contest = size_up(state, seat, attack)
    for card in attack.cards:
        character.play(card, faces)
    in_hand = character.play(attack.weapon, faces) if attack.weapon else None
    if attack.manner is Manner.SHOT and seat == state.turn.seat:
        state.turn.shots += 1
    state.events.append(Declared(contest))
    state.stack.append(Clash(contest, in_hand))


def why_not_attack(state: Shootout, seat: int, attack: Attack) -> str:
    """Why an attack is not on offer."""
    faces, manner, weapon = state.setup.faces, Manner(attack.manner), attack.weapon
    if attack.target not in state.enemies(seat):
        return "That is not an enemy on the board."
    if not state.sees(seat, attack.target):
        return f"A wall hides {state.setup.name(attack.target)} from you."
    if reason := why_not_ready(state, seat, attack.cards if weapon is None else (weapon, *attack.cards)):
        return reason
    opportunity = None
    if seat != state.turn.seat:
        opportunity = faces.first(attack.cards, _ALLOWED_BY[manner]) if manner in _ALLOWED_BY else None
        if not opportunity:
            return "Out of turn you can only shoot with Snap Shot, or hurl with Grab & Throw."
    squares = state.characters[seat].square, state.characters[attack.target].square
    adjacent = state.setup.ground.distance(*squares) == 1
    if (manner, weapon) not in _means(state, seat, adjacent, opportunity):
        return _why_no_means(manner, faces[weapon] if weapon else None, adjacent)
    occasion = _occasion(state, seat, attack.target, manner, weapon)
    reason = why_no_help(faces, attack.cards, occasion, opportunity, "with this attack")
    return reason or "To fight bare-handed, play Brawn or Dirty Fighting."


def _why_no_means(manner: Manner, weapon: Face | None, adjacent: bool) -> str:
    match manner:
        case Manner.SHOT if weapon and weapon.kind is Kind.GUN:
            return f"Your {weapon.name} is empty."
        case Manner.SHOT:
            return "A shot needs a gun from your pool."
        case Manner.KNIFE:
            return "That throw needs a knife from your pool."
        case Manner.HURL:
            return "A hurl is made out of turn, with Grab & Throw and no weapon."
        case Manner.DYNAMITE | Manner.BLAST:
            return "Dynamite is thrown at a square, not at a person."
        case _ if not adjacent:
            return "You must be next to them."
        case Manner.MELEE if weapon:
            return f"You cannot strike with your {weapon.name}."
        case _ if weapon and weapon.kind is Kind.HORSE:
            return "A trample comes straight after a ridden move."
    return "A trample needs the horse that you are riding."
