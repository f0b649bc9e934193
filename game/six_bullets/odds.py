"""Exact chances of winning a conflict."""

from functools import cache
from itertools import combinations
from math import comb, prod

from game.six_bullets.pieces import Conflict
from game.six_bullets.rules.pools import pools, tie_winners
from game.six_bullets.sheets import Sheets


def conflict_chances(sheets: Sheets, conflict: Conflict) -> tuple[float, ...]:
    """Each side's chance with the dice that are chambered now."""
    return chances(pools(sheets, conflict), tie_winners(sheets, conflict))


@cache
def chances(dice: tuple[int, ...], wins_ties: tuple[int, ...] = ()) -> tuple[float, ...]:
    """Each pool's chance. The first of `wins_ties` among the leaders wins; without one they roll again."""
    sides = range(len(dice))
    if not any(dice) and not wins_ties:
        return (1 / len(dice),) * len(dice)
    exactly = [[comb(count, hits) / 2**count for hits in range(max(dice) + 1)] for count in dice]
    wins = [0.0] * len(dice)
    for leaders in (group for size in sides for group in combinations(sides, size + 1)):
        chance = sum(
            prod(exactly[side][hits] if side in leaders else sum(exactly[side][:hits]) for side in sides)
            for hits in range(max(dice) + 1)
        )
        favoured = [side for side in wins_ties if side in leaders]
        if favoured:
            wins[favoured[0]] += chance
        elif len(leaders) < len(dice):
            for side, share in zip(leaders, chances(tuple(dice[side] for side in leaders)), strict=True):
                wins[side] += chance * share
    # Whatever is missing is the chance that everybody ties and rolls again.
    return tuple(each / sum(wins) for each in wins) if len(dice) > 1 else (1.0,)
