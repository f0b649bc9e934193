from collections import Counter
from itertools import product
from random import Random

import pytest

from game.table.dice import chance_of_at_least, random_outcome, seeded_outcome, ways
from game.table.rules import Draw, Roll


@pytest.mark.parametrize(("count", "sides"), [(0, 6), (1, 6), (3, 6), (5, 6), (4, 2)])
def test_ways_counts_every_roll(count, sides):
    totals = Counter(map(sum, product(range(1, sides + 1), repeat=count)))
    assert {total: number for total, number in enumerate(ways(count, sides)) if number} == totals


@pytest.mark.parametrize(
    ("total", "count", "chance"),
    [(-3, 2, 1), (2, 2, 1), (7, 2, 21 / 36), (12, 2, 1 / 36), (13, 2, 0), (0, 0, 1), (1, 0, 0)],
)
def test_the_chance_of_at_least_a_total(total, count, chance):
    assert chance_of_at_least(total, count) == pytest.approx(chance)


def test_a_seeded_roll_depends_on_its_seed_and_number_alone():
    rolls = [seeded_outcome(seed, number, Roll(20)) for seed, number in ((1, 11), (11, 1), (1, 12), (-1, 11))]
    assert len(set(rolls)) == 4
    assert seeded_outcome(1, 11, Roll(20)) == rolls[0]


@pytest.mark.parametrize("source", ["seeded", "imagined"])
def test_dice_and_draws_are_fair_and_independent(source):
    rng = Random(0)

    def outcomes(chance):
        for number in range(7200):
            yield seeded_outcome(5, number, chance) if source == "seeded" else random_outcome(rng, chance)

    pairs = Counter(roll.faces for roll in outcomes(Roll(2)))
    draws = Counter(draw.index for draw in outcomes(Draw(5)))
    assert set(pairs) == set(product(range(1, 7), repeat=2))
    assert set(draws) == set(range(5))
    # Chi-squared, at a thousand to one for 35 and 4 degrees of freedom.
    assert sum((count - 200) ** 2 / 200 for count in pairs.values()) < 66.6
    assert sum((count - 1440) ** 2 / 1440 for count in draws.values()) < 18.5
