"""The few things worth thinking about, out of everything that is legal."""

from collections.abc import Iterator
from functools import partial

from game.ai.shootout import gear
from game.ai.shootout.errands import nearest_enemies
from game.ai.shootout.volley import ROUND_PRICE, losses_from, toll
from game.shootout.actions import (
    Action,
    Attack,
    Defend,
    DoNothing,
    Drink,
    Drop,
    Load,
    Loot,
    Manner,
    Place,
    RotateBack,
    ThrowDynamite,
)
from game.shootout.board import NOWHERE, Square
from game.shootout.card_set import DYNAMIC_LIMIT
from game.shootout.cards import OPPORTUNITIES, Card, Cards, Kind, Use, When
from game.shootout.procedures.attack import attacks_on, size_up
from game.shootout.procedures.clash import UNDEFENDED, Clash
from game.shootout.procedures.dynamite import blast_area, throw_selections, within_grasp
from game.shootout.procedures.house_rules import CLEAR_SQUARES
from game.shootout.state import Shootout, Stage
from game.table.rules import Outcome

# Actions that only make sense together, such as making room for a bottle, placing it and drinking.
Play = tuple[Action, ...]

FORLORN = 0.15
MOST_TARGETS = 3
LONGEST_THROW = 12
BRAWL = 4
_ANY_DODGE = (Use.RESIST_SHOT, When.WITHIN_THREE, When.BEYOND_ADJACENT, When.COVER)


def after(state: Shootout, *answers: Action | Outcome) -> Shootout:
    """A copy of the game, played on."""
    state = state.clone()
    for answer in answers:
        state.push(answer)
    return state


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
    """Everything with each weapon, everything without one, and nothing. The obvious one comes first."""
    frame = state.stack[-1]
    assert isinstance(frame, Clash)
    fullest = {action.weapon: action for action in state.offered(Defend)}
    defences = list(dict.fromkeys((*reversed(fullest.values()), UNDEFENDED)))
    harmless = toll(losses_from(state, frame.contest, UNDEFENDED)) < 2 * ROUND_PRICE
    return defences[::-1] if harmless and frame.contest.manner is not Manner.DYNAMITE else defences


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


def gap_to_nearest(state: Shootout, seat: int) -> int:
    """The distance of the next fight, as well as it can be known."""
    here, distance = state.characters[seat].square, state.setup.ground.distance
    gaps = [distance(here, state.characters[enemy].square) for enemy in state.enemies(seat)]
    return min(gaps, default=CLEAR_SQUARES)


def flow_to_place(state: Shootout) -> Play | None:
    """What has to be played before a card can be placed: nothing, or Do Nothing. None if it is too late."""
    if state.turn.flow:
        return ()
    return (DoNothing(),) if state.offered(DoNothing) else None


def supply_plays(state: Shootout, seat: int) -> Iterator[Play]:
    """Drinking and throwing dynamite, with placing the bottle or the stick if need be."""
    character, faces = state.characters[seat], state.setup.faces
    if state.turn.stage is Stage.DOING_NOTHING:
        return
    for card in dict.fromkeys(character.ready + character.deck * bool(state.turn.flow)):
        kind = faces[card].kind
        if kind is Kind.DYNAMITE or (kind is Kind.MOONSHINE and character.discard):
            fetching = () if card in character.ready else (*_room(state, seat)[0], Place(card))
            # The card dropped to make room can no longer help the throw.
            uses = throws(after(state, *fetching), seat, card) if kind is Kind.DYNAMITE else [Drink(card)]
            yield from ((*fetching, use) for use in uses)


def card_plays(state: Shootout, seat: int) -> Iterator[Play]:
    """What a turn can do with cards, other than attack and move."""
    character, faces = state.characters[seat], state.setup.faces
    yield from supply_plays(state, seat)
    chores: list[Action] = [*state.offered(RotateBack), *state.offered(Load), *state.offered(Loot)]
    yield from ((chore,) for chore in chores)
    if (resting := flow_to_place(state)) is None:
        return
    for placing in _placements(state, seat):
        yield (*resting, *placing)
    if state.turn.flow > 1 and state.turn.stage is not Stage.DOING_NOTHING:
        for gun in character.pools:
            face = faces[gun]
            rounds = face.load < face.rule.holds and gear.spare_for(faces, character.deck, face)
            if rounds and Drop(gun) not in (room := _room(state, seat)[0]):
                yield (*room, Place(rounds), Load(gun))


def _room(state: Shootout, seat: int) -> list[Play]:
    """The ways to a free Dynamic slot: none needed, or dropping the least wanted card or an outdone gun."""
    character, faces, gap = state.characters[seat], state.setup.faces, gap_to_nearest(state, seat)
    if len(pool := gear.dynamic(faces, character)) < DYNAMIC_LIMIT:
        return [()]
    in_hand = gear.weapon_in_hand(faces, character, gap)
    spares = [gear.least_wanted(pool, gear.wish_list(faces, character, in_hand))]
    if in_hand and in_hand in pool and in_hand != gear.main_weapon(faces, character, gap):
        spares.append(in_hand)
    return [(Drop(spare),) for spare in dict.fromkeys(spares)]


def _placements(state: Shootout, seat: int) -> Iterator[Play]:
    """Each card worth placing, after whatever has to be dropped first."""
    character, faces, gap = state.characters[seat], state.setup.faces, gap_to_nearest(state, seat)
    in_hand = gear.weapon_in_hand(faces, character, gap)
    useful = {
        *gear.wish_list(faces, character, in_hand),
        *gear.wish_list(faces, character, gear.main_weapon(faces, character, gap)),
        *faces.helpers(character.deck, _ANY_DODGE),
    }
    stance, rooms = character.stance(faces), _room(state, seat)
    for card in dict.fromkeys(character.deck):
        face = faces[card]
        if in_hand and in_hand not in character.pools and faces[in_hand].load and not face.load:
            continue  # The gun comes first.
        if face.kind in OPPORTUNITIES:
            yield (Place(card),)
        elif face.kind is Kind.STANCE:
            if not character.horse(faces):
                yield (Drop(stance), Place(card)) if stance else (Place(card),)
        elif card in useful or face.load or (face.kind is Kind.MELEE and gap <= BRAWL):
            yield from ((*room, Place(card)) for room in rooms if Drop(card) not in room)
