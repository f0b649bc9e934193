"""The chance of winning a duel, from playing its next two turns out in outline.

Each turn is a choice among a few plans: get ready, or move and fire a volley. A forecast is a table
with a chance for every pair of healths, so that one piece of work serves however the dice fall.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import exp
from operator import itemgetter

from game.ai.shootout.fighter import Fighter, Weapon, defended, fired, moved, prepared, rested
from game.ai.shootout.view import CHANCY, View, approach, handicap, rolled
from game.ai.shootout.volley import HEALTH, UNHURT, Losses, aimed, barrage, best_volley, threat
from game.shootout.procedures.turn import DO_NOTHING_FLOW, FLOW

# The first fighter's chance, in a `cell` for each pair of healths.
Table = tuple[float, ...]

# What things are worth once the forecast runs out, as log odds of winning.
HEALTH_WORTH = (0.0, 0.35, 0.7, 1.0, 1.3)
STOCK_WORTH = (0.0, 0.5, 0.85, 1.1, 1.3, 1.45, 1.57, 1.66, 1.72)
CARD_WORTH = 0.1
THREAT_WORTH = 0.3
HARMLESS = 0.15

_transposed = itemgetter(*(HEALTH * (at % HEALTH) + at // HEALTH for at in range(HEALTH**2)))


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-max(-40.0, log_odds)))


def cell(mine: int, theirs: int) -> int:
    """Where a table keeps the chance for these two healths."""
    return HEALTH * (min(mine, HEALTH) - 1) + min(theirs, HEALTH) - 1


def flipped(table: Table) -> Table:
    """The same duel from the other side."""
    return tuple([1 - chance for chance in _transposed(table)])


def after_hit(table: Table, losses: Losses) -> Table:
    """The forecast before the second fighter takes these losses, given the one after."""
    p0, p1, p2, p3, p4 = losses
    k0 = 1 - p0
    k1 = k0 - p1
    k2 = k1 - p2
    k3 = k2 - p3
    k4 = k3 - p4
    before: list[float] = []
    for row in range(0, HEALTH**2, HEALTH):
        a, b, c, d, e = table[row : row + HEALTH]
        before += (
            k0 + p0 * a,
            k1 + p0 * b + p1 * a,
            k2 + p0 * c + p1 * b + p2 * a,
            k3 + p0 * d + p1 * c + p2 * b + p3 * a,
            k4 + p0 * e + p1 * d + p2 * c + p3 * b + p4 * a,
        )
    return tuple(before)


def mixed(chance: float, first: Table, second: Table) -> Table:
    return tuple([b + chance * (a - b) for a, b in zip(first, second, strict=True)])


def _best(tables: list[Table]) -> Table:
    return tuple(map(max, *tables)) if len(tables) > 1 else tables[0]


def _worst(tables: list[Table]) -> Table:
    return tuple(map(min, *tables)) if len(tables) > 1 else tables[0]


@lru_cache(2048)
def _by_health(advantage: float) -> Table:
    return tuple([logistic(advantage + mine - theirs) for mine in HEALTH_WORTH for theirs in HEALTH_WORTH])


@lru_cache(4096)
def _readiness(fighter: Fighter) -> float:
    cards = fighter.fleeting + fighter.steady + fighter.dodges + bool(fighter.snap or fighter.hurl)
    return STOCK_WORTH[fighter.stock] + CARD_WORTH * (cards - fighter.delay)


@lru_cache(4096)
def between_turns(me: Fighter, them: Fighter, view: View, they_are_next: bool, turns: int) -> Table:
    """Looks `turns` turns ahead. Unless they are next, a new round is, and either may begin it."""
    if not turns:
        mine, theirs = (0.4, 0.9) if they_are_next else (0.65, 0.65)
        tempo = mine * threat(me, them, view) - theirs * threat(them, me, view.reversed())
        return _by_health(round(_readiness(me) - _readiness(them) + THREAT_WORTH * tempo, 2))
    second = flipped(in_turn(rested(them), me, view.reversed(), FLOW, True, not they_are_next, turns - 1))
    if they_are_next:
        return second
    first = in_turn(rested(me), them, view, FLOW, True, True, turns - 1)
    return mixed(0.5, first, second)


@lru_cache(2048)
def in_turn(
    me: Fighter, them: Fighter, view: View, flow: int, idle: bool, they_are_next: bool, turns: int
) -> Table:
    """The rest of my turn, and `turns` more. While I am `idle` I may Do Nothing, unless I must load."""
    if view.blind == CHANCY:
        chance, *views = rolled(view, me.fast)
        return mixed(chance, *(in_turn(me, them, seen, flow, idle, they_are_next, turns) for seen in views))
    resting = idle and not me.empty
    plans = [between_turns(prepared(me, flow + DO_NOTHING_FLOW * resting), them, view, they_are_next, turns)]
    for shooter, spot, moves in _firing_positions(me, view, flow):
        if moves and _reaction(them, shooter, spot, True):
            # A move into their sights gives them the first shot.
            plans.append(after_move(shooter, them, spot, flow - moves, they_are_next, turns))
            continue
        spare = flow - moves - me.delay - (not me.upright)
        # The last Flow can buy another shot, or turn the gun upright again for shooting back.
        for righted in (False, True) if spare and me.weapon.range else (False,):
            if replies := list(_replies(shooter, them, spot, spare - righted, righted, they_are_next, turns)):
                plans.append(_worst(replies))
    return _best(plans)


def _firing_positions(me: Fighter, view: View, flow: int) -> Iterator[tuple[Fighter, View, int]]:
    """Here, and a move or two on wherever that makes the shot easier; each with the moves that it takes."""
    flow -= me.delay + (not me.upright)
    easiest = None
    for moves in range(min(flow, FLOW) + 1):
        spot = approach(me, view, moves)
        situation = handicap(me.weapon, spot) if spot else None
        if spot and situation is not None and (easiest is None or situation < easiest):
            easiest = situation
            yield moved(me) if moves else me, spot, moves


def _replies(
    me: Fighter,
    them: Fighter,
    view: View,
    flow: int,
    righted: bool,
    they_are_next: bool,
    turns: int,
) -> Iterator[Table]:
    """What comes of a volley if they keep their gun for later, and if they shoot back."""
    if me.blade and view.distance == 1 and not me.spare_ready:
        me = me._replace(spare=me.blade, spare_ready=True)
    unanswered = best_volley(me, them, view, flow, False)
    if unanswered.toll < HARMLESS:
        return
    for answered in (False, True) if them.can_shoot_back else (False,):
        volley = best_volley(me, them, view, flow, True) if answered else unanswered
        reaction = _reaction(them, me, view, not answered)
        after = defended(them, answered or bool(reaction and them.snap), bool(reaction))
        table = between_turns(fired(me, len(volley.shots), righted), after, view, they_are_next, turns)
        if not reaction:
            yield after_hit(table, volley.losses)
            continue
        # They react to the first shot, while my gun is rotated.
        back = them.shooting_back if answered else None
        first = barrage(volley.shots[:1], back, them.dodges + them.ducks)
        if later := volley.shots[1:]:
            table = after_hit(table, barrage(later, None, 0))
        yield after_hit(flipped(after_hit(flipped(table), reaction)), first)


def _reaction(
    them: Fighter, me: Fighter, view: View, gun_free: bool, back: Weapon | None = None
) -> Losses | None:
    """What their Snap Shot or their Grab & Throw would cost me, if it is worth their while."""
    if them.snap and gun_free and them.can_shoot_back:
        weapon, aids = them.weapon, them.snap
    elif them.hurl:
        weapon, aids = them.hurl, 0
    else:
        return None
    if view.blind or not (reply := aimed(weapon, view.reversed(), aids)):
        return None
    losses = barrage((reply,), back, me.dodges + me.ducks)
    return losses if losses[0] < 1 - HARMLESS else None


@lru_cache(2048)
def after_move(me: Fighter, them: Fighter, view: View, flow: int, they_are_next: bool, turns: int) -> Table:
    """As `in_turn`, but they may first react to the move that I have just made."""
    unmolested = in_turn(me, them, view, flow, False, they_are_next, turns)
    if not (losses := _reaction(them, me, view, True)):
        return unmolested
    spent = defended(them, bool(them.snap), True)._replace(dodges=them.dodges)
    answers = [(False, losses)]
    if me.can_shoot_back:
        answers.append((True, _reaction(them, me, view, True, me.shooting_back) or UNHURT))
    tables = []
    for answered, losses in answers:
        table = in_turn(defended(me, answered, False), spent, view, flow, False, they_are_next, turns)
        tables.append(flipped(after_hit(flipped(table), losses)))
    return _worst([unmolested, _best(tables)])
