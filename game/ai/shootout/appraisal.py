"""The Marshal's opinion of a position: a forecast against each enemy, and what it leaves out."""

from math import log

from game.ai.shootout import forecast
from game.ai.shootout.errands import OUTSIDE_ZONE, errand, gear_worth, impatience, nearest_enemies, token_gain
from game.ai.shootout.fighter import FULL_STOCK, Fighter, prepared, rested
from game.ai.shootout.forecast import Table, after_hit, flipped, logistic
from game.ai.shootout.gear import rounds_for_guns
from game.ai.shootout.siege import LONG_ENOUGH, lay_siege
from game.ai.shootout.temperament import Temperament
from game.ai.shootout.view import FAR, PACES, View, square_off
from game.ai.shootout.volley import HEALTH, UNHURT, Losses, blast_losses, both, health, toll
from game.shootout.board import NOWHERE
from game.shootout.procedures.house_rules import outside_zone
from game.shootout.procedures.move import MOSEY
from game.shootout.procedures.turn import FLOW, TakeTurn
from game.shootout.state import Shootout, Stage
from game.table.dice import chance_of_at_least
from game.table.rules import Finished

DRAW = 0.3
# The quiet rounds that a Marshal will sit through for the other side to blunder in.
PATIENCE = 4
LIFE_CARD = 0.3
ROUND = 0.15
# What is left of a rating for each Life card that a team-mate loses.
ALLY = 0.85
CROWD_FEVER = 0.12
# In a crowd a shot is paid for in every duel and rewarded in one, so each wound given counts this much more.
CROWD_ZEAL = 0.2
# A token that is still a move away counts for less: the Flow may have other uses.
ONE_MOVE_ON = 0.6
# In a crowd the nearest enemy counts in full, and the others for less: they have each other to think of.
NEAREST, NEARBY, DISTANT = 1.0, 0.35, 0.08
# Leaving a post only puts off the same fight, and lets the enemy ready their Opportunity card again.
HOLD = 0.3
_IDLE = (Stage.FRESH, Stage.PREPARING)


class Appraiser:
    """Rates the positions that may follow from one decision, from 0 for dead to 1 for won."""

    def __init__(self, state: Shootout, seat: int, temperament: Temperament) -> None:
        self.seat, self.temperament = seat, temperament
        here, distance = state.characters[seat].square, state.setup.ground.distance
        self.weights = {
            enemy: NEAREST
            if not rank
            else NEARBY
            if distance(here, state.characters[enemy].square) < FAR
            else DISTANT
            for rank, enemy in enumerate(nearest_enemies(state, seat))
        }
        sides = state.setup.sides
        self.allies = [other for other, side in enumerate(sides) if side == sides[seat] and other != seat]
        token, restless = token_gain(state, seat), impatience(state, PATIENCE)
        self.errand, self.token = errand(state, seat, temperament, token, restless), token * temperament.greed
        self.siege = lay_siege(state, seat, token)
        if self.siege:
            self.errand, restless = self.siege.errand(), impatience(state, LONG_ENOUGH)
        self.stock = min(rounds_for_guns(state.setup.faces, state.characters[seat].held), FULL_STOCK)
        self.start_lure = self.errand.lure(here)
        # A taste for trading wounds. It grows in a lull, and keeps a crowd from all waiting for each other.
        crowd = len(self.weights) > 1
        self.bloodlust = 0.15 * (temperament.nerve - 1) + CROWD_FEVER * crowd + 0.02 * min(restless, 10)
        self.zeal = self.bloodlust + CROWD_ZEAL * crowd

    def rate(
        self, state: Shootout, turn_over: bool = False, just_moved: bool = False, bonus: float = 0
    ) -> float:
        seat = self.seat
        if isinstance(state.pending, Finished):
            winners = state.pending.winners
            return (seat in winners) if winners else DRAW
        character = state.characters[seat]
        if not character.alive:
            return 0.0
        in_turn = not turn_over and TakeTurn in map(type, state.stack)
        actor = state.turn.seat if in_turn else None
        bonus += self.errand.lure(character.square) - self.start_lure + self._standing(state, seat)
        bonus -= OUTSIDE_ZONE * outside_zone(state, character.square)
        if self.siege and character.square == self.siege.post:
            bonus += HOLD
        if actor == seat:
            bonus += ONE_MOVE_ON * self.token * self._token_chance(state)
        rating, best_use = 1.0, 0.0
        enemies = [enemy for enemy in self.weights if state.characters[enemy].square != NOWHERE]
        for enemy in enemies:
            duel, weight = _Duel(self, state, enemy, actor, bonus), self.weights[enemy]
            if actor == seat and len(enemies) > 1:
                # The rest of the turn can be spent on only one of them.
                chance = duel.chance(duel.waiting())
                if weight > DISTANT:
                    best_use = max(best_use, (duel.chance(duel.acting(just_moved)) / chance) ** weight)
            else:
                chance = duel.chance(duel.acting(just_moved) if actor in (seat, enemy) else duel.waiting())
            rating *= chance**weight
        for ally in self.allies:
            left = (
                health(state, ally) - toll(_blasts(state, ally, actor)) if state.characters[ally].alive else 0
            )
            rating *= ALLY ** max(0, HEALTH - left)
        if not enemies:
            rating *= logistic(3 + bonus + LIFE_CARD * health(state, seat)) * _survival(state, seat, actor)
        return rating * (best_use or 1)

    def _token_chance(self, state: Shootout) -> float:
        """The chance that one more move this turn would reach the token that the seat is after."""
        turn, way = state.turn, self.errand.route[state.characters[self.seat].square]
        if not (way and turn.flow and self.errand.goal in state.tokens) or turn.stage is Stage.DOING_NOTHING:
            return 0
        return 1 if way <= MOSEY else chance_of_at_least(way, 1)

    def delayed(self, state: Shootout) -> float:
        """The rating just after a Delay, with the one enemy left to go first."""
        (enemy,) = self.weights
        duel = _Duel(self, state, enemy, None, self._standing(state, self.seat))
        theirs = forecast.in_turn(rested(duel.them), duel.me, duel.view.reversed(), FLOW, True, True, 1)
        return duel.chance(flipped(theirs))

    def _standing(self, state: Shootout, seat: int) -> float:
        character = state.characters[seat]
        life = health(state, seat)
        worth = gear_worth(state.setup.faces, character.deck, character.pools)
        return (
            worth
            + LIFE_CARD * max(0, life - HEALTH)
            + (self.bloodlust * -life if seat == self.seat else self.zeal * life)
        )


class _Duel:
    """The appraiser's seat against one enemy."""

    def __init__(
        self, appraiser: Appraiser, state: Shootout, enemy: int, actor: int | None, bonus: float
    ) -> None:
        self.state, self.seat, self.enemy, self.actor = state, appraiser.seat, enemy, actor
        self.me, self.them, self.view = square_off(state, self.seat, enemy)
        if self.me.room == 1 and self.me.spare_ready:
            # The second gun is in that slot. Counting on both would have it placed and then dropped.
            self.me = self.me._replace(room=0)
        thrift = ROUND * (appraiser.temperament.thrift - 1) * min(0, self.me.stock - appraiser.stock)
        self.bonus = bonus + thrift - appraiser._standing(state, enemy)

    def _due(self, seat: int) -> bool:
        return seat in self.state.undrawn or seat in self.state.delayed

    def waiting(self) -> Table:
        """Neither is in the middle of a turn."""
        if self._due(self.seat) and not self._due(self.enemy):
            return flipped(forecast.between_turns(self.them, self.me, self.view.reversed(), True, 1))
        they_are_next = self._due(self.enemy) and self.seat not in self.state.undrawn
        return forecast.between_turns(self.me, self.them, self.view, they_are_next, 1)

    def acting(self, just_moved: bool) -> Table:
        if self.actor == self.seat:
            return self._turn(self.me, self.them, self.view, self._due(self.enemy), just_moved)
        return flipped(self._turn(self.them, self.me, self.view.reversed(), self._due(self.seat), False))

    def _turn(
        self, actor: Fighter, other: Fighter, view: View, other_is_next: bool, just_moved: bool
    ) -> Table:
        turn = self.state.turn
        flow = turn.flow - _must_run(self.state, turn.seat)
        if turn.stage is Stage.DOING_NOTHING:
            flow = min(flow, actor.delay - 1) if actor.empty else flow
            return forecast.between_turns(prepared(actor, flow), other, view, other_is_next, 1)
        if just_moved:
            return forecast.after_move(actor, other, view, flow, other_is_next, 1)
        return forecast.in_turn(actor, other, view, flow, turn.stage in _IDLE, other_is_next, 1)

    def chance(self, table: Table) -> float:
        state = self.state
        if state.lit:
            table = after_hit(table, _blasts(state, self.enemy, self.actor))
            table = flipped(after_hit(flipped(table), _blasts(state, self.seat, self.actor)))
        at = forecast.cell(health(state, self.seat), health(state, self.enemy))
        chance = min(max(table[at], 1e-4), 1 - 1e-4)
        return logistic(log(chance / (1 - chance)) + self.bonus)


def _must_run(state: Shootout, seat: int) -> bool:
    """Whether the seat whose turn it is will spend a Flow on getting clear of dynamite."""
    return state.turn.flow > 0 and any(blast_losses(state, lit, seat)[0] < 0.7 for lit in state.lit)


def _blasts(state: Shootout, seat: int, actor: int | None) -> Losses:
    losses = UNHURT
    for lit in state.lit:
        running = seat == actor and _must_run(state, seat)
        if (
            not running
            or state.setup.ground.distance(lit.square, state.characters[seat].square) + PACES[1] <= 3
        ):
            losses = both(losses, blast_losses(state, lit, seat))
    return losses


def _survival(state: Shootout, seat: int, actor: int | None) -> float:
    return sum(_blasts(state, seat, actor)[: health(state, seat)])
