"""What is worth having, and so where a gunslinger should head when no shot is on."""

from dataclasses import dataclass
from functools import lru_cache

from game.ai.shootout import gear
from game.ai.shootout.bot import Choice
from game.ai.shootout.fighter import FULL_STOCK, fighter
from game.ai.shootout.forecast import STOCK_WORTH
from game.ai.shootout.routes import Route, route_to
from game.ai.shootout.temperament import Temperament
from game.ai.shootout.view import FAR, dug_in
from game.shootout.actions import Drop, Place
from game.shootout.board import NOWHERE, Square
from game.shootout.cards import OPPORTUNITIES, Cards, Faces, Kind, Share, Shares, plus
from game.shootout.contest import Source, bonus_of, dice_in
from game.shootout.procedures.finds import mystery_chances
from game.shootout.procedures.house_rules import outside_zone
from game.shootout.procedures.move import MOSEY
from game.shootout.state import Shootout
from game.table.dice import chance_of_at_least

# All worths are log odds of winning a duel.
ITEM_WORTH = {Kind.MOONSHINE: 0.22, Kind.DYNAMITE: 0.25, Kind.MELEE: 0.15, Kind.KNIFE: 0.06, Kind.HORSE: 0.06}
IN_POOL_WORTH = dict.fromkeys(OPPORTUNITIES, 0.03) | {Kind.STANCE: 0.005}
GUN_WORTH = 0.06
STEP_WORTH = 0.02
FIGHT_WORTH = 0.1
OUTSIDE_ZONE = 0.6
# Nobody crosses a big town for a find.
LONGEST_ERRAND = 40
LONG_WAY = 12
PATIENCE = 2
MOSEYING = (Share(Source.MOSEY, 0, MOSEY),)


@lru_cache(20_000)
def gear_worth(faces: Faces, deck: Cards, pools: Cards) -> float:
    """What a character holds for later: the best gun, odd items, and the Life cards that help most."""
    held, best_gun, drawn_gun, worth = deck + pools, 0.0, 0.0, 0.0
    for card in held:
        face = faces[card]
        worth += ITEM_WORTH.get(face.kind, 0)
        if face.kind is Kind.LIFE:
            worth += gear.life_worth(faces, card) / 60
        elif face.kind is Kind.GUN and (face.load or gear.spare_for(faces, held, face)):
            skills = [
                aid for aid in faces.helpers(held, gear.wielding(faces, card)) if faces[aid].rule.rotate
            ]
            beyond_a_colt = gear.strength(faces, (card, *skills)) + min(face.rule.range, 8) * 0.7 - 12
            best_gun, drawn_gun = (
                max(best_gun, beyond_a_colt),
                max(drawn_gun, beyond_a_colt * (card in pools)),
            )
    return (
        worth
        + GUN_WORTH * (best_gun + drawn_gun / 2)
        + sum(IN_POOL_WORTH.get(faces[card].kind, 0) for card in pools)
    )


@lru_cache(20_000)
def gain(faces: Faces, held: Cards, found: Cards) -> float:
    return _kit_worth(faces, plus(held, *found)) - _kit_worth(faces, held)


@lru_cache(20_000)
def _kit_worth(faces: Faces, held: Cards) -> float:
    return gear_worth(faces, held, ()) + STOCK_WORTH[min(gear.rounds_for_guns(faces, held), FULL_STOCK)]


def token_gain(state: Shootout, seat: int) -> float:
    """What a mystery token is worth to a seat, on average."""
    held, cards = plus(state.characters[seat].held), state.setup.cards
    chances = mystery_chances(state).items() if state.tokens else ()
    return sum([chance * gain(cards.faces, held, cards.found(number)) for number, chance in chances])


def impatience(state: Shootout, patience: int = PATIENCE) -> int:
    """Grows once nobody has been hurt for `patience` rounds, so that no stand-off lasts."""
    return max(0, state.round - state.last_wound_round - patience)


@dataclass(frozen=True)
class Errand:
    """Somewhere to head for. Each square nearer, until `near_enough`, is worth `urge`."""

    goal: Square
    route: Route
    urge: float
    near_enough: int
    reason: str

    def lure(self, square: Square) -> float:
        return -self.urge * min(max(self.route[square], self.near_enough), 1000)


def errand(state: Shootout, seat: int, temperament: Temperament, token: float, restless: int) -> Errand:
    """The best of hunting an enemy, fetching a find and getting inside High noon's line.

    `token` is what a mystery token is worth, and `restless` is the seat's impatience.
    """
    setup, character = state.setup, state.characters[seat]
    ground, faces, here = setup.ground, setup.faces, character.square
    if outside_zone(state, here):
        return Errand(
            ground.centre, route_to(ground, ground.centre), 3 * STEP_WORTH, 0, "get back inside the line"
        )
    held = tuple(sorted(character.held))
    finds = [(lying.square, 0, gain(faces, held, (lying.card,)), "fetch the knife") for lying in state.lying]
    finds += [
        (body.square, 1, gain(faces, held, body.cards), "loot the body")
        for body in state.bodies
        if body.cards
    ]
    finds += [(square, 0, token, "head for a mystery token") for square in state.tokens]
    goals = [
        (square, near, worth * temperament.greed, reason)
        for square, near, worth, reason in finds
        if worth > STEP_WORTH
        and ground.distance(here, square) <= LONGEST_ERRAND
        and state.seat_at(square) in (None, seat)
        and not outside_zone(state, square)
    ]
    # The longer the lull, the nearer is near enough.
    near = max(1, fighter(faces, character, 5, False).weapon.range + 1 - restless // 2)
    goals += [
        (
            state.characters[enemy].square,
            near,
            FIGHT_WORTH * temperament.haste,
            f"close on {setup.name(enemy)}",
        )
        for enemy in nearest_enemies(state, seat)[:2]
    ]
    if not goals:
        return Errand(here, route_to(ground, here), 0, 0, "wait")
    square, near, _, reason = max(
        goals, key=lambda goal: goal[2] - STEP_WORTH * route_to(ground, goal[0])[here]
    )
    hunting = state.seat_at(square) in state.enemies(seat)
    urge = STEP_WORTH * ((temperament.haste if hunting else 1) + restless * temperament.haste)
    if not ground.line(here, square):
        near = min(near, 1)
    riding = character.horse(faces) is not None and _rideable(state, here, square)
    return Errand(square, route_to(ground, square, riding), urge, near, reason)


def _rideable(state: Shootout, here: Square, goal: Square) -> bool:
    """Whether a horse can get there without going far out of its way."""
    ground = state.setup.ground
    return route_to(ground, goal, True)[here] <= route_to(ground, goal)[here] * 1.5


def saddle(state: Shootout, seat: int, errand: Errand) -> Choice | None:
    """Mount for a long way in the open; get down where a horse is in the way, or cover is wanted."""
    character, faces = state.characters[seat], state.setup.faces
    here, way = character.square, errand.route[character.square]
    if horse := character.horse(faces):
        if not _rideable(state, here, errand.goal):
            return Choice(Drop(horse), "The way on is no good for a horse.")
        if dug_in(state.setup.ground, here) and way < LONG_WAY // 2:
            return Choice(Drop(horse), "A rider gets no cover here. Getting down is free.")
    elif (horse := faces.first(character.deck, Kind.HORSE)) and way >= LONG_WAY and state.turn.flow > 1:
        calm = not any(
            state.sees(seat, enemy) and _gap(state, seat, enemy) < LONG_WAY for enemy in state.enemies(seat)
        )
        if calm and Place(horse) in state.legal_actions() and _rideable(state, here, errand.goal):
            return Choice(Place(horse), f"It is a long way, so ride to {errand.reason}.")
    return None


def _gap(state: Shootout, seat: int, other: int) -> int:
    return state.setup.ground.distance(state.characters[seat].square, state.characters[other].square)


def nearest_enemies(state: Shootout, seat: int) -> list[int]:
    """Nearest first, with those behind a wall counted as farther. Who plays a seat never comes into it."""
    return sorted(
        state.enemies(seat), key=lambda enemy: _gap(state, seat, enemy) + 3 * (not state.sees(seat, enemy))
    )


def concerns(state: Shootout, seat: int) -> list[int]:
    """The nearest enemy, and up to two more who could soon have a shot or be shot."""
    enemies = nearest_enemies(state, seat)
    near = [e for e in enemies[1:3] if _gap(state, seat, e) <= (FAR if state.sees(seat, e) else LONG_WAY)]
    return enemies[:1] + near


def spots(state: Shootout, errand: Errand, costs: dict[Square, int], most: int) -> list[Square]:
    """At most about `most` of the squares in reach: finds, the way ahead, cover, and a spread of the rest."""
    if len(costs) <= most:
        return list(costs)
    ground = state.setup.ground
    ahead = {costs[square]: square for square in sorted(costs, key=errand.route.__getitem__, reverse=True)}
    kept = [*(square for square in state.tokens if square in costs), *ahead.values()]
    covered = [square for square in costs if dug_in(ground, square)]
    kept += covered[:: 1 + 3 * len(covered) // most]
    kept += list(costs)[:: 1 + len(costs) // max(1, most - len(kept))]
    return list(dict.fromkeys(kept))


def expected_best(
    values: dict[Square, float], costs: dict[Square, int], roll: Shares, otherwise: float
) -> tuple[float, Square]:
    """The average, over a roll, of the best square that it reaches; and the one that a fair roll would."""
    total, reached, likely = 0.0, 0.0, NOWHERE
    dice, bonus = dice_in(roll), bonus_of(roll)
    for square in sorted(values, key=values.__getitem__, reverse=True):
        if (chance := chance_of_at_least(costs[square] - bonus, dice)) > reached:
            total += (chance - reached) * values[square]
            likely = square if reached < 0.5 else likely
            reached = chance
        if reached == 1:
            break
    return total + (1 - reached) * otherwise, likely
