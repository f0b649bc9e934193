"""Exact chances, from the same dice that the rules would roll."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from game.shootout.actions import Defend, Move
from game.shootout.board import Square
from game.shootout.cards import Shares
from game.shootout.contest import FUMBLE_FACE, Contest, bonus_of, dice_in, life_cards_for
from game.shootout.events import Scatter
from game.shootout.procedures.clash import UNDEFENDED, defences, resistance
from game.shootout.procedures.dynamite import SCATTER_CARDS, WILD_FACTOR, scatter
from game.shootout.procedures.move import destinations, move_dice, reach
from game.shootout.procedures.wounds import lethal_damage
from game.shootout.state import Shootout
from game.table.dice import chance_of_at_least, ways


@dataclass(frozen=True, slots=True)
class Odds:
    """`losses[n]` is the chance of costing n Life cards without killing."""

    hit: float
    kill: float
    fumble: float
    losses: tuple[float, ...]


def mean(shares: Shares) -> float:
    return 3.5 * dice_in(shares) + bonus_of(shares)


@lru_cache(4096)
def margins(dice: int, against: int, sides: int = 6) -> dict[int, float]:
    """The chance of each difference between two rolls, the first showing no face above `sides`."""
    counts: defaultdict[int, int] = defaultdict(int)
    for total, count in enumerate(ways(dice, sides)):
        for other, other_count in enumerate(ways(against)):
            if count and other_count:
                counts[total - other] += count * other_count
    return {margin: count / 6 ** (dice + against) for margin, count in counts.items()}


@lru_cache(20_000)
def dice_odds(dice: int, against: int, edge: int, lethal: int, can_fumble: bool = True) -> Odds:
    """`edge` is the attacker's bonus less the defender's; `lethal` is the least damage that kills."""
    losses, kill = [0.0] * (life_cards_for(lethal - 1) + 1), 0.0
    for margin, chance in margins(dice, against).items():
        if margin + edge >= lethal:
            kill += chance
        else:
            losses[life_cards_for(max(0, margin + edge))] += chance
    low = margins(dice, against, FUMBLE_FACE).items() if can_fumble else ()
    fumble = sum((chance for margin, chance in low if margin + edge < 0), 0.0)
    return Odds(kill + sum(losses[1:]), kill, fumble, tuple(losses))


def attack_odds(state: Shootout, contest: Contest, defence: Defend = UNDEFENDED) -> Odds:
    assert contest.target is not None
    against = resistance(state, contest, defence)
    edge = bonus_of(contest.attack) - bonus_of(against)
    lethal = lethal_damage(state, contest.target)
    return dice_odds(dice_in(contest.attack), dice_in(against), edge, lethal, contest.can_fumble)


def best_defence(state: Shootout, contest: Contest) -> Defend:
    """The strongest resistance that the target holds."""
    return max(defences(state, contest), key=lambda defence: mean(resistance(state, contest, defence)))


def landing_chances(state: Shootout, contest: Contest, defence: Defend = UNDEFENDED) -> dict[Square, float]:
    """Where thrown dynamite may come to rest."""
    against = resistance(state, contest, defence)
    dice, edge = dice_in(contest.attack), bonus_of(contest.attack) - bonus_of(against)
    low = margins(dice, dice_in(against), FUMBLE_FACE)
    directions = [card for card in SCATTER_CARDS if card is not Scatter.WILD]
    drawn = ((1, 1 / len(SCATTER_CARDS)), (WILD_FACTOR, 1 / len(SCATTER_CARDS) / len(directions)))
    chances: defaultdict[Square, float] = defaultdict(float)
    for margin, chance in margins(dice, dice_in(against)).items():
        if margin + edge >= 0:
            chances[contest.square] += chance
            continue
        fumble = low.get(margin, 0.0)
        for fumbled, share in ((True, fumble), (False, chance - fumble)):
            for card in directions if share else ():
                for factor, draw in drawn:
                    square = scatter(state.setup.ground, contest, card, -(margin + edge) * factor, fumbled)
                    chances[square] += share * draw
    return dict(chances)


def reach_chances(
    state: Shootout, seat: int, move: Move, threats: tuple[Square, ...] = ()
) -> dict[Square, float]:
    """Before the roll, the chance that a move can end on each square."""
    shares = move_dice(state, seat, move)
    dice, bonus = dice_in(shares), bonus_of(shares)
    best = 6 * dice + bonus
    costs = reach(state, seat, best).costs
    squares = destinations(state, seat, best, threats)
    return {square: chance_of_at_least(costs[square] - bonus, dice) for square in squares}
