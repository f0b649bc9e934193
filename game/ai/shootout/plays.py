"""The few things worth thinking about, out of everything that is legal."""

from collections.abc import Iterator
from functools import partial

from game.ai.shootout import gear
from game.ai.shootout.errands import nearest_enemies
from game.ai.shootout.volley import losses_from
from game.shootout.actions import (
    Action,
    Attack,
    Defend,
    DoNothing,
    Drink,
    Drop,
    Load,
    Loot,
    Place,
    RotateBack,
    ThrowDynamite,
)
from game.shootout.board import NOWHERE, Square
from game.shootout.card_set import DYNAMIC_LIMIT
from game.shootout.cards import OPPORTUNITIES, Card, Cards, Kind, Use, When
from game.shootout.procedures.attack import attacks_on, size_up
from game.shootout.procedures.clash import UNDEFENDED
from game.shootout.procedures.dynamite import blast_area, throw_selections, within_grasp
from game.shootout.state import Shootout, Stage

# Actions that only make sense together, such as making room for a bottle, placing it and drinking.
Play = tuple[Action, ...]

FORLORN = 0.15
MOST_TARGETS = 3
LONGEST_THROW = 12
_ANY_DODGE = (Use.RESIST_SHOT, When.WITHIN_THREE, When.BEYOND_ADJACENT, When.COVER)


def attacks(state: Shootout, seat: int, opportunity: Card | None = None) -> list[Attack]:
    """For each target and weapon, each number of cards: those least missed first, or those that rotate."""
    faces = state.setup.faces
    enemies = [enemy for enemy in nearest_enemies(state, seat) if state.sees(seat, enemy)]
    if opportunity:
        enemies = [enemy for enemy in enemies if enemy == state.turn.seat]

    def defensive(cards: Cards) -> int:
        return sum(Use.SHOOT_BACK in faces[card].rule.helps for card in cards)

    def fleeting(cards: Cards) -> int:
        return sum(not faces[card].rule.rotate for card in cards)

    kept: list[Attack] = []
    for enemy in enemies[:MOST_TARGETS]:
        groups: dict[object, list[Attack]] = {}
        for attack in attacks_on(state, seat, enemy, opportunity):
            assert isinstance(attack, Attack)
            groups.setdefault((attack.manner, attack.weapon, len(attack.cards)), []).append(attack)
        for group in reversed(groups.values()):
            if losses_from(state, size_up(state, seat, group[0]), UNDEFENDED)[0] < 1 - FORLORN:
                kept.append(min(group, key=lambda attack: (fleeting(attack.cards), defensive(attack.cards))))
                kept.append(min(group, key=lambda attack: (defensive(attack.cards), fleeting(attack.cards))))
    return list(dict.fromkeys(kept))


def likely_defences(state: Shootout) -> list[Defend]:
    """Everything with each weapon, everything without one, and nothing."""
    fullest = {action.weapon: action for action in state.offered(Defend)}
    return list(dict.fromkeys((*reversed(fullest.values()), UNDEFENDED)))


def throws(
    state: Shootout, seat: int, stick: Card, opportunity: Card | None = None, lit_at: Square = NOWHERE
) -> list[ThrowDynamite]:
    """At each enemy in range, or as near them as can be seen. A burning stick may also just go far away."""
    ground, here = state.setup.ground, state.characters[seat].square
    away = partial(ground.distance, here)
    squares = []
    for enemy in nearest_enemies(state, seat)[:MOST_TARGETS]:
        if away(there := state.characters[enemy].square) <= LONGEST_THROW:
            area = {
                square: dice
                for square, dice in blast_area(state, stick, there).items()
                if ground.line(here, square)
            }
            safe = [square for square in area if away(square) >= state.setup.faces[stick].rule.blast]
            squares += [max(among, key=lambda s: (area[s], -away(s))) for among in (area, safe) if among]
    if lit_at != NOWHERE:
        seen = [
            square
            for square in ground.around(here, state.setup.faces[stick].rule.blast)
            if ground.line(here, square)
        ]
        squares.append(max(seen, key=away))
    cards = throw_selections(state, seat, opportunity)[-1]
    return [ThrowDynamite(square, stick, cards, lit_at) for square in dict.fromkeys(squares)]


def reactions(state: Shootout, seat: int) -> list[Attack | ThrowDynamite]:
    """Everything but passing and Retreat."""
    faces = state.setup.faces
    found: list[Attack | ThrowDynamite] = []
    for card in dict.fromkeys(state.characters[seat].ready):
        if faces[card].kind in (Kind.SNAP_SHOT, Kind.GRAB_AND_THROW):
            found += attacks(state, seat, card)
        if faces[card].kind is Kind.GRAB_AND_THROW:
            for square, stick in within_grasp(state, seat):
                found += throws(state, seat, stick, card, square)
    return found


def card_plays(state: Shootout, seat: int) -> Iterator[Play]:
    """What a turn can do with cards, other than attack and move."""
    character, faces, turn = state.characters[seat], state.setup.faces, state.turn
    acting = turn.stage is not Stage.DOING_NOTHING
    if acting:
        for card in dict.fromkeys(character.ready):
            if faces[card].kind in (Kind.DYNAMITE, Kind.MOONSHINE):
                yield from ((use,) for use in _uses(state, seat, card))
    if turn.flow and acting:
        yield from (
            (act,) for act in (*state.offered(RotateBack), *state.offered(Load), *state.offered(Loot))
        )
    resting: Play = () if turn.flow else (DoNothing(),)
    if resting and turn.stage not in (Stage.FRESH, Stage.PREPARING):
        return
    for card, room in _placements(state, seat):
        placing = (*resting, *room, Place(card))
        if faces[card].kind not in (Kind.DYNAMITE, Kind.MOONSHINE, Kind.ROUNDS):
            yield placing
        elif acting and not resting:
            yield from ((*placing, use) for use in _uses(state, seat, card))
        if faces[card].kind is Kind.ROUNDS:
            yield placing


def _uses(state: Shootout, seat: int, card: Card) -> list[Action]:
    character, faces = state.characters[seat], state.setup.faces
    if faces[card].kind is Kind.DYNAMITE:
        return [*throws(state, seat, card)]
    if faces[card].kind is Kind.MOONSHINE:
        return [Drink(card)] if character.discard else []
    guns = [faces[gun] for gun in character.pools if faces[gun].kind is Kind.GUN]
    fits = [gun for gun in guns if gun.load < gun.rule.holds and gear.spare_for(faces, (card,), gun)]
    return [Load(gun.card) for gun in fits if state.turn.flow > 1]


def _placements(state: Shootout, seat: int) -> Iterator[tuple[Card, Play]]:
    """Each card worth placing, with whatever has to be dropped first."""
    character, faces = state.characters[seat], state.setup.faces
    enemies = nearest_enemies(state, seat)
    gap = state.setup.ground.distance(character.square, state.characters[enemies[0]].square) if enemies else 8
    in_hand, best = gear.weapon_in_hand(faces, character, gap), gear.main_weapon(faces, character, gap)
    wanted = gear.wish_list(faces, character, in_hand)
    useful = {
        *wanted,
        *gear.wish_list(faces, character, best),
        *gear.helpers(faces, character.deck, _ANY_DODGE),
    }
    pool, stance = gear.dynamic(faces, character), character.stance(faces)
    spares = (
        [gear.least_wanted(pool, wanted), *((in_hand,) if in_hand in pool and in_hand != best else ())]
        if pool
        else []
    )
    for card in dict.fromkeys(character.deck):
        face = faces[card]
        if face.kind in OPPORTUNITIES:
            yield card, ()
        elif face.kind is Kind.STANCE:
            if not character.horse(faces):
                yield card, (Drop(stance),) if stance else ()
        elif (
            card in useful
            or face.load
            or face.kind in (Kind.DYNAMITE, Kind.MOONSHINE)
            or (face.kind is Kind.MELEE and gap < 5)
        ):
            if len(pool) < DYNAMIC_LIMIT:
                yield card, ()
            else:
                yield from (
                    (card, (Drop(spare),)) for spare in dict.fromkeys(spares) if spare and spare != card
                )
