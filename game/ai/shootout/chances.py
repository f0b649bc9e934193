"""The ways that a roll or draw can matter, each with its exact chance and dice that would bring it about."""

from collections import defaultdict
from functools import lru_cache

from game.shootout.cards import POINTS
from game.shootout.contest import FUMBLE_FACE, bonus_of, dice_in, life_cards_for
from game.shootout.odds import margins
from game.shootout.procedures.clash import Clash
from game.shootout.procedures.dynamite import Throw
from game.shootout.procedures.wounds import lethal_damage
from game.shootout.state import Shootout
from game.table.dice import ways
from game.table.rules import Draw, Drawn, Outcome, Roll, Rolled

Chances = tuple[tuple[float, Outcome], ...]
NEGLIGIBLE = 0.008


def chances(state: Shootout) -> Chances:
    pending, frame = state.pending, state.stack[-1]
    if isinstance(pending, Draw):
        return tuple((1 / pending.count, Drawn(index)) for index in range(pending.count))
    assert isinstance(pending, Roll)
    if not isinstance(frame, Clash):
        return _totals(pending.count)
    contest, against = frame.contest, frame.against or ()
    lethal = 0 if isinstance(frame, Throw) or contest.target is None else lethal_damage(state, contest.target)
    edge = bonus_of(contest.attack) - bonus_of(against)
    return _clash(dice_in(contest.attack), dice_in(against), edge, lethal, contest.can_fumble)


def faces_for(total: int, count: int) -> tuple[int, ...]:
    """`count` dice that come to `total`, or as near as they can, the first as high as possible."""
    spare = total - count
    return tuple([1 + max(0, min(5, spare - 5 * die)) for die in range(count)])


@lru_cache(32)
def _totals(count: int) -> Chances:
    return tuple((n / 6**count, Rolled(faces_for(total, count))) for total, n in enumerate(ways(count)) if n)


@lru_cache(8192)
def _clash(dice: int, against: int, edge: int, lethal: int, can_fumble: bool) -> Chances:
    """Hits are told apart by their cost in Life cards; throws of dynamite (no `lethal`) by their miss."""
    groups: defaultdict[tuple[bool, int], dict[int, float]] = defaultdict(dict)
    low = margins(dice, against, FUMBLE_FACE) if can_fumble else {}
    for margin, chance in margins(dice, against).items():
        damage = margin + edge
        if damage < 0 and margin in low:
            groups[True, 0][margin] = low[margin]
            chance -= low[margin]
        group = life_cards_for(min(max(damage, 0), lethal)) if lethal else max(min(damage, 0), -POINTS) // 2
        groups[False, group][margin] = chance
    outcomes = []
    for (fumbled, _), members in groups.items():
        if (chance := sum(members.values())) > NEGLIGIBLE:
            margin = max(members, key=members.__getitem__)
            total = max(dice, margin + against) if fumbled else min(6 * dice, margin + 6 * against)
            attack = faces_for(total, dice)
            if fumbled:
                attack = tuple([1 + (die < total - dice) for die in range(dice)])
            outcomes.append((chance, Rolled(attack + faces_for(total - margin, against))))
    whole = sum(chance for chance, _ in outcomes)
    return tuple((chance / whole, outcome) for chance, outcome in outcomes)
