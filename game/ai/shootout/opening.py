"""Starting pools, starting squares and mystery tokens, for the Gunhand and the Marshal."""

from collections.abc import Callable
from functools import lru_cache
from itertools import combinations
from random import Random

from game.ai.shootout import gear
from game.ai.shootout.bot import Choice, asked
from game.ai.shootout.errands import nearest_enemies
from game.ai.shootout.fighter import fighter
from game.ai.shootout.forecast import between_turns
from game.ai.shootout.routes import route_to
from game.ai.shootout.view import DUG_IN, NO_COVER, View, dug_in, square_off
from game.ai.shootout.volley import threat
from game.shootout.actions import Drop, Place, PlaceToken, Question, Ready, StartAt
from game.shootout.board import Square
from game.shootout.card_set import DYNAMIC_LIMIT
from game.shootout.cards import OPPORTUNITIES, Cards, Faces, Kind, minus, plus
from game.shootout.character import Character
from game.shootout.procedures.house_rules import CLEAR_SQUARES, outside_zone
from game.shootout.state import Shootout

# Rates a seat's place against one enemy. A tenth is a clear difference.
Judge = Callable[[Shootout, int, int], float]

GLANCES = 60
NEIGHBOURHOOD = 14
_LIKELY_FIGHTS = (View(3, DUG_IN, NO_COVER), View(6, DUG_IN, NO_COVER), View(8, DUG_IN, DUG_IN))


def answer(
    state: Shootout, rng: Random, pools: Callable[[Shootout, int], Cards], judge: Judge
) -> Choice | None:
    """None unless the question is about pools, a start or a token. Levels differ in `pools` and `judge`."""
    question = asked(state)
    match question.kind:
        case Question.POOLS:
            return arrange(state, question.seat, pools(state, question.seat))
        case Question.START | Question.RESPAWN:
            return pick_start(state, question.seat, rng, judge)
        case Question.TOKEN:
            return place_token(state, question.seat)
    return None


def arrange(state: Shootout, seat: int, wanted: Cards) -> Choice:
    """The next step from the pools as they are to those wanted."""
    character, faces = state.characters[seat], state.setup.faces
    extra = character.ready
    for card in wanted:
        extra = minus(extra, card) if card in extra else extra
    if extra:
        return Choice(Drop(extra[0]), f"Other cards will do more for you than {faces[extra[0]].name}.")
    if absent := gear.missing(character, wanted):
        return Choice(Place(absent[0]), f"{faces[absent[0]].name} costs nothing now, and 1 Flow later.")
    return Choice(Ready(), "You can shoot, defend and react from the first turn.")


def usual_pools(state: Shootout, seat: int) -> Cards:
    """The gunslinger's favourite pools, with any gaps filled."""
    faces = state.setup.faces
    deck, pools = state.setup.cards.starting_pools(state.setup.seats[seat].gunslinger)
    character = Character(deck, pools)
    gun = gear.main_weapon(faces, character, CLEAR_SQUARES)
    kept = gear.dynamic(faces, character) if gun in pools else ()
    kept += gear.missing(
        Character(plus(deck, *(() if kept else pools)), kept), gear.wish_list(faces, character, gun)
    )
    stance = character.stance(faces) or faces.first(deck, Kind.STANCE)
    return (*kept[:DYNAMIC_LIMIT], *_opportunities(faces, character.held), *filter(None, [stance]))


def _opportunities(faces: Faces, held: Cards) -> Cards:
    return tuple(card for card in held if faces[card].kind in OPPORTUNITIES)


def strongest_pools(state: Shootout, seat: int) -> Cards:
    """The pools with the best forecast against the first enemy."""
    enemy = state.characters[state.setup.enemies[seat][0]]
    return _strongest_pools(state.setup.faces, plus(state.characters[seat].held), enemy.deck, enemy.ready)


@lru_cache(256)
def _strongest_pools(faces: Faces, held: Cards, their_deck: Cards, their_pools: Cards) -> Cards:
    gun = gear.main_weapon(faces, Character(held), CLEAR_SQUARES)
    first, *others = gear.wish_list(faces, Character(held), gun)[: DYNAMIC_LIMIT + 3]
    stances = [card for card in held if faces[card].kind is Kind.STANCE]

    def outlook(pools: Cards) -> float:
        deck = held
        for card in pools:
            deck = minus(deck, card)
        return sum(
            between_turns(
                fighter(faces, Character(deck, plus(pools)), view.distance, view.cover > 0),
                fighter(faces, Character(their_deck, their_pools), view.distance, view.their_cover > 0),
                view,
                False,
                1,
            )[-1]
            for view in _LIKELY_FIGHTS
        )

    picks = dict.fromkeys(combinations(others, min(len(others), DYNAMIC_LIMIT - 1)))
    return max(
        ((first, *pick, *_opportunities(faces, held), stance) for pick in picks for stance in stances),
        key=outlook,
    )


def by_threats(state: Shootout, seat: int, enemy: int) -> float:
    me, them, view = square_off(state, seat, enemy)
    return (threat(me, them, view) - threat(them, me, view.reversed())) / 10


def by_forecast(state: Shootout, seat: int, enemy: int) -> float:
    return between_turns(*square_off(state, seat, enemy), False, 1)[-1]


def pick_start(state: Shootout, seat: int, rng: Random, judge: Judge) -> Choice:
    """Near the others, in cover if possible. Bots keep ten paces unasked: an ambush is no fun to lose to."""
    ground, actions = state.setup.ground, state.legal_actions()
    others = [state.characters[enemy].square for enemy in state.enemies(seat)]
    nearby = ground.around(rng.choice(others or [ground.centre]), NEIGHBOURHOOD)
    free = {action.square for action in actions if isinstance(action, StartAt)}
    squares = [square for square in nearby if square in free] or sorted(free)
    squares = [square for square in squares if not outside_zone(state, square)] or squares
    squares = [
        s for s in squares if all(ground.distance(s, other) >= CLEAR_SQUARES for other in others)
    ] or squares
    covered = [square for square in squares if dug_in(ground, square)]
    trial = state.clone()
    if not trial.characters[seat].alive:
        trial.characters[seat] = Character(state.setup.cards.deck(state.setup.seats[seat].gunslinger))

    def rating(square: Square) -> float:
        trial.characters[seat].square = square
        duels = [judge(trial, seat, enemy) for enemy in nearest_enemies(trial, seat)[:2]]
        gap = min((ground.distance(square, other) for other in others), default=0)
        return min(duels, default=0) + 0.02 * bool(dug_in(ground, square)) - 0.001 * gap

    glances = [
        square for among in (covered, squares) for square in rng.sample(among, min(len(among), GLANCES // 2))
    ]
    square = max(glances, key=rating)
    cover = "It gives cover from every side" if dug_in(ground, square) else "Nobody has an easy shot at it"
    return Choice(StartAt(square), f"{cover}, and it is near enough to join the fight.")


def place_token(state: Shootout, seat: int) -> Choice:
    """As short a walk as the rule allows, on the side away from the enemy."""
    ground, here = state.setup.ground, state.characters[seat].square
    others = [state.characters[enemy].square for enemy in state.enemies(seat)]
    free = {action.square for action in state.legal_actions() if isinstance(action, PlaceToken)}
    squares = [square for square in ground.around(here, CLEAR_SQUARES + 1) if square in free] or sorted(free)[
        :GLANCES
    ]

    def head_start(square: Square) -> float:
        walk = route_to(ground, here)[square]
        return min(min(ground.distance(square, other) for other in others), 2 * walk) - 2.5 * walk

    return Choice(PlaceToken(max(squares, key=head_start)), "It is a shorter walk for you than for them.")
