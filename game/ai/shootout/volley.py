"""What one turn's shooting is likely to cost its target, when both sides spread their cards well."""

from functools import lru_cache
from typing import NamedTuple

from game.ai.shootout.fighter import Fighter, Weapon, moved, rested
from game.ai.shootout.view import View, approach, handicap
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


class Volley(NamedTuple):
    shots: int
    aids: int
    losses: Losses
    toll: float  # the average of the losses


@lru_cache(20_000)
def shot(dice: int, bonus: int, against: int, their_bonus: int, situation: int) -> Losses:
    edge = bonus - (their_bonus if against else NO_CARDS.bonus)
    return dice_odds(dice, against + situation, edge, POINTS * (HEALTH - 1) + 1, False).losses


@lru_cache(20_000)
def toll(losses: Losses) -> float:
    return HEALTH - sum([(HEALTH - lost) * chance for lost, chance in enumerate(losses)])


def both(first: Losses, second: Losses) -> Losses:
    return tuple([sum([first[n] * second[lost - n] for n in range(lost + 1)]) for lost in range(HEALTH)])


@lru_cache(50_000)
def barrage(
    weapon: Weapon, aids: tuple[int, ...], edge: int, back: Weapon | None, dodges: int, situation: int
) -> Losses:
    """One shot for each entry of `aids`. The defender meets the first by shooting back, and dodges the worst."""
    shots = [[weapon.dice + count, weapon.bonus, 0, 0, situation] for count in aids]
    shots[0][1:4] = (weapon.bonus + edge, *(back[:2] if back else (0, 0)))
    for _ in range(dodges):
        max(shots, key=lambda s: toll(shot(*s)) - toll(shot(s[0], s[1], s[2] + 1, s[3], s[4])))[2] += 1
    losses = shot(*shots[0])
    for later in shots[1:]:
        losses = both(losses, shot(*later))
    return losses


def best_volley(attacker: Fighter, defender: Fighter, situation: int, flow: int, answered: bool) -> Volley:
    """The best use of `flow`, on further shots or on placing aids. `answered`: the defender shoots back."""
    return _best_volley(
        attacker.weapon,
        attacker.aids,
        attacker.edge,
        min(attacker.room, flow),
        min(attacker.loaded, flow + 1) + attacker.sidearm,
        flow + attacker.sidearm,
        defender.shooting_back if answered else None,
        defender.dodges + defender.ducks,
        min(situation, HOPELESS),
    )


@lru_cache(50_000)
def _best_volley(
    weapon: Weapon,
    aids: int,
    edge: int,
    room: int,
    most: int,
    flow: int,
    back: Weapon | None,
    dodges: int,
    situation: int,
) -> Volley:
    volleys = []
    for shots in range(1, most + 1):
        total = aids + min(room, flow + 1 - shots)
        for loaded_shots in range(1, shots + 1):
            share, odd = divmod(total, loaded_shots)
            spread = tuple([share + (n < odd) if n < loaded_shots else 0 for n in range(shots)])
            losses = barrage(weapon, spread, edge, back, dodges, situation)
            volleys.append(Volley(shots, total, losses, toll(losses)))
    price = ROUND_PRICE if weapon.range else 0
    return max(volleys, key=lambda volley: volley.toll - price * volley.shots)


@lru_cache(50_000)
def firepower(attacker: Fighter, defender: Fighter, view: View, flow: int) -> float:
    """The Life cards that the attacker can expect to take with this much Flow, without moving."""
    flow -= attacker.delay + (not attacker.upright)
    if flow < 0 or (situation := handicap(attacker.weapon, view)) is None:
        return 0.0
    return best_volley(attacker, defender, situation, flow, defender.can_shoot_back).toll


@lru_cache(50_000)
def threat(attacker: Fighter, defender: Fighter, view: View) -> float:
    """The same for the attacker's next turn, moving if that is better."""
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
