"""What one turn's shooting is likely to cost its target, when both sides spread their cards well."""

from functools import lru_cache
from typing import NamedTuple

from game.ai.shootout.fighter import Fighter, Weapon, moved, rested
from game.ai.shootout.view import CHANCY, View, approach, handicap, rolled
from game.shootout.actions import Defend
from game.shootout.cards import POINTS, Cards, Faces
from game.shootout.character import Character
from game.shootout.contest import NO_CARDS, Contest, bonus_of, dice_in
from game.shootout.odds import best_defence, dice_odds
from game.shootout.procedures.clash import resistance
from game.shootout.procedures.dynamite import size_up_blast
from game.shootout.procedures.turn import FLOW
from game.shootout.state import Lit, Shootout

# A fresh character has four Life cards, and dies of the fifth loss.
HEALTH = 5
# The chance of losing no Life card, one, and so on. Whatever is left over is the chance of HEALTH or more.
Losses = tuple[float, ...]
UNHURT: Losses = (1.0,) + (0.0,) * (HEALTH - 1)
# A shot that is expected to cost its target fewer Life cards than this is not worth its round.
ROUND_PRICE = 0.3
HOPELESS = 6
# The attacker's dice and bonus, and the defender's situation dice.
Shot = tuple[int, int, int]


class Volley(NamedTuple):
    shots: tuple[Shot, ...]
    losses: Losses
    toll: float  # the average of the losses


@lru_cache(20_000)
def shot(dice: int, bonus: int, against: int, their_bonus: int, situation: int) -> Losses:
    edge = bonus - (their_bonus if against else NO_CARDS.bonus)
    return dice_odds(dice, against + situation, edge, POINTS * (HEALTH - 1) + 1, False).losses


@lru_cache(4096)
def toll(losses: Losses) -> float:
    return HEALTH - sum([(HEALTH - lost) * chance for lost, chance in enumerate(losses)])


def both(first: Losses, second: Losses) -> Losses:
    return tuple([sum([first[n] * second[lost - n] for n in range(lost + 1)]) for lost in range(HEALTH)])


@lru_cache(4096)
def barrage(shots: tuple[Shot, ...], back: Weapon | None, dodges: int) -> Losses:
    """The defender meets the first shot by shooting back, and dodges the worst."""
    rolls = [[dice, bonus, 0, 0, situation] for dice, bonus, situation in shots]
    if back:
        rolls[0][2:4] = back[:2]
    for _ in range(dodges):
        max(rolls, key=lambda r: toll(shot(*r)) - toll(shot(r[0], r[1], r[2] + 1, r[3], r[4])))[2] += 1
    losses = shot(*rolls[0])
    for later in rolls[1:]:
        losses = both(losses, shot(*later))
    return losses


def aimed(weapon: Weapon, view: View, aids: int = 0) -> Shot | None:
    """A shot with this weapon, if it can reach."""
    situation = handicap(weapon, view)
    return None if situation is None else (weapon.dice + aids, weapon.bonus, min(situation, HOPELESS))


def best_volley(attacker: Fighter, defender: Fighter, view: View, flow: int, answered: bool) -> Volley:
    """The best use of `flow`, on further shots or on placing aids. `answered`: the defender shoots back."""
    plain, spare = aimed(attacker.weapon, view), attacker.spare and aimed(attacker.spare, view)
    if plain is None:
        return Volley((), UNHURT, 0)
    return _best_volley(
        _sequences(plain, min(attacker.loaded, flow + 1), spare, attacker.spare_ready, flow),
        attacker.aids,
        attacker.edge,
        min(attacker.room, flow),
        defender.shooting_back if answered else None,
        defender.dodges + defender.ducks,
    )


@lru_cache(20_000)
def _sequences(
    plain: Shot, most: int, spare: Shot | None, spare_ready: bool, flow: int
) -> tuple[tuple[tuple[Shot, ...], int], ...]:
    """Each run of unaided shots that the Flow pays for, with the Flow left."""
    runs = [((plain,) * count, flow + 1 - count) for count in range(1, most + 1)]
    if spare:
        runs += [((spare, *run), left - (not spare_ready)) for run, left in (((), flow), *runs)]
    return tuple([(run, left) for run, left in runs if left >= 0])


@lru_cache(4096)
def _best_volley(
    runs: tuple[tuple[tuple[Shot, ...], int], ...],
    aids: int,
    edge: int,
    room: int,
    back: Weapon | None,
    dodges: int,
) -> Volley:
    volleys = []
    for run, left in runs:
        for aided in range(1, len(run) + 1):
            share, odd = divmod(aids + min(room, left), aided)
            shots = tuple(
                [
                    (dice + (share + (n < odd)) * (n < aided), bonus + edge * (not n), situation)
                    for n, (dice, bonus, situation) in enumerate(run)
                ]
            )
            losses = barrage(shots, back, dodges)
            volleys.append(Volley(shots, losses, toll(losses)))
    return max(volleys, key=lambda volley: volley.toll - ROUND_PRICE * len(volley.shots))


@lru_cache(4096)
def firepower(attacker: Fighter, defender: Fighter, view: View, flow: int) -> float:
    """The Life cards that the attacker can expect to take with this much Flow, without moving."""
    flow -= attacker.delay + (not attacker.upright)
    if flow < 0 or view.blind:
        return 0.0
    return best_volley(attacker, defender, view, flow, defender.can_shoot_back).toll


@lru_cache(1024)
def threat(attacker: Fighter, defender: Fighter, view: View) -> float:
    """The same for the attacker's next turn, moving if that is better."""
    if view.blind == CHANCY:
        chance, lucky, unlucky = rolled(view, attacker.fast)
        return chance * threat(attacker, defender, lucky) + (1 - chance) * threat(attacker, defender, unlucky)
    attacker = rested(attacker)
    worst = firepower(attacker, defender, view, FLOW)
    for moves in range(1, FLOW + 1):
        if nearer := approach(attacker, view, moves):
            worst = max(worst, firepower(moved(attacker), defender, nearer, FLOW - moves))
    return worst


def health(state: Shootout, seat: int) -> int:
    return _health(state.setup.faces, state.characters[seat].held)


@lru_cache(20_000)
def _health(faces: Faces, held: Cards) -> int:
    return len(Character(held).life(faces)) + 1


def losses_from(state: Shootout, contest: Contest, defence: Defend) -> Losses:
    """What a real attack is likely to cost its target."""
    against = resistance(state, contest, defence)
    return shot(dice_in(contest.attack), bonus_of(contest.attack), dice_in(against), bonus_of(against), 0)


def blast_losses(state: Shootout, lit: Lit, seat: int) -> Losses:
    contest = size_up_blast(state, lit, seat)
    return losses_from(state, contest, best_defence(state, contest)) if contest else UNHURT
