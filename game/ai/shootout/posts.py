"""The places from which an enemy who stays put can be attacked, and the cards to take there."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.ai.shootout import forecast, gear
from game.ai.shootout.fighter import fighter
from game.ai.shootout.routes import WATCHED, Route, unwatched
from game.ai.shootout.view import View, view_from
from game.ai.shootout.volley import health
from game.shootout.board import Square
from game.shootout.card_set import DYNAMIC_LIMIT
from game.shootout.cards import OPPORTUNITIES, Card, Cards, Faces, Kind, Use, When, minus, plus
from game.shootout.character import Character
from game.shootout.contest import range_dice
from game.shootout.ground import Ground
from game.shootout.procedures.dynamite import blast_area
from game.shootout.procedures.move import MOSEY
from game.shootout.procedures.turn import FLOW
from game.shootout.state import Shootout

LONGEST_CREEP = 50
# The chance of winning that is worth one more step of walking.
STEP = 0.002
# With this many dice for range, a shot is likely to be a round wasted.
WASTEFUL = 3
# What the chance of that is worth. The forecast leaves it out, as it expects no mistakes.
BAIT = 0.1


class Post(NamedTuple):
    """Get `pools` ready at `lair`, which is unwatched, and then attack `square` or from it."""

    lair: Square
    square: Square
    pools: Cards


def lobbing_post(state: Shootout, seat: int, there: Square, way: Route) -> Post | None:
    """A lair from which the seat's dynamite can be put on a square next to `there`."""
    faces, ground, character = state.setup.faces, state.setup.ground, state.characters[seat]
    if not (stick := faces.first(character.held, Kind.DYNAMITE)):
        return None
    rule = faces[stick].rule
    targets = [square for square, dice in blast_area(state, stick, there).items() if dice >= rule.blast - 1]
    lobs = [
        (way[lair] + LONGEST_CREEP * range_dice(rule.range, gap), lair, target)
        for target in targets
        for lair in ground.around(target, 2 * rule.range + 1)
        if (gap := ground.distance(lair, target)) >= rule.blast
        and way[lair] <= LONGEST_CREEP
        and ground.line(lair, target)
        and unwatched(ground, lair, there)
    ]
    if not lobs:
        return None
    gun = gear.main_weapon(faces, character, rule.range)
    aids = faces.helpers(plus(character.held), (Use.DYNAMITE, When.OWN_TURN))
    return Post(*min(lobs)[1:], (stick, *filter(None, [gun]), *aids)[:DYNAMIC_LIMIT])


def firing_post(state: Shootout, seat: int, enemy: int, way: Route, patient: bool) -> Post | None:
    """The best forecast, of the posts within easy range.

    While it is `patient`, a seat may also stand far off and tempt the enemy to waste their rounds.
    """
    faces, me, them = state.setup.faces, state.characters[seat], state.characters[enemy]
    held, healths = plus(me.held), forecast.cell(health(state, seat), health(state, enemy))
    rated: dict[Post, float] = {}
    for view, places in _places(state.setup.ground, them.square).items():
        walk, lair, square = min((way[lair] * (square != me.square), lair, square) for lair, square in places)
        weapon = gear.main_weapon(faces, Character(held), view.distance)
        if walk > LONGEST_CREEP or not weapon or not faces[weapon].load:
            continue
        theirs = fighter(faces, Character(them.deck, plus(them.pools)), view.distance, view.their_cover > 0)
        tempting = patient and range_dice(max(1, theirs.weapon.range), view.distance) >= WASTEFUL
        if tempting or not range_dice(faces[weapon].rule.range, view.distance):
            for pools, deck in _loadouts(faces, held, weapon, view.distance):
                mine = fighter(faces, Character(deck, plus(pools)), view.distance, view.cover > 0)
                chance = forecast.after_move(mine, theirs, view, FLOW - 1, False, 1)[healths]
                rated[Post(lair, square, pools)] = chance - STEP * walk + BAIT * tempting
    return max(rated, key=rated.__getitem__, default=None)


@lru_cache(16)
def _places(ground: Ground, there: Square) -> dict[View, list[tuple[Square, Square]]]:
    """The squares in sight of `there`, by their view of it, each after a lair that is a Mosey away."""
    places: dict[View, list[tuple[Square, Square]]] = {}
    for square in ground.around(there, WATCHED):
        if square != there and ground.steps(square, False) and ground.line(there, square):
            for lair in ground.reach(square, MOSEY, False, (there,)).costs:
                if (
                    unwatched(ground, lair, there)
                    and square in ground.reach(lair, MOSEY, False, (there,)).costs
                ):
                    places.setdefault(view_from(ground, square, there, False, False), []).append(
                        (lair, square)
                    )
                    break
    return places


def _loadouts(faces: Faces, held: Cards, weapon: Card, distance: int) -> Iterator[tuple[Cards, Cards]]:
    """Pools and deck: the weapon, a second one to answer a reaction with, and aids or a dodge."""
    character = Character(held)
    blade = faces.first(held, Kind.MELEE) if distance == 1 else None
    second = blade or gear.spare_gun(faces, character, weapon, distance)
    dodge = next((card for card in faces.helpers(held, (Use.RESIST_SHOT,)) if not faces[card].static), None)
    aids = [card for card in gear.wish_list(faces, character, weapon)[1:] if card not in (second, dodge)]
    opportunities = [card for card in held if faces[card].kind in OPPORTUNITIES]
    for extras in ((second,), (second, dodge)):
        pools, deck = (*(weapon, *filter(None, extras), *aids)[:DYNAMIC_LIMIT], *opportunities), held
        for card in pools:
            deck = minus(deck, card)
        yield pools, deck
