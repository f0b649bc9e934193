"""The Gunhand: weighs each shot by its exact odds, and each square by the shots that it gives and invites.

Everything is counted in Life cards.
"""

from collections.abc import Iterable
from random import Random

from game.ai.shootout import gear, opening, plays, reasons
from game.ai.shootout.bot import Choice, asked
from game.ai.shootout.errands import (
    MOSEYING,
    OUTSIDE_ZONE,
    concerns,
    errand,
    expected_best,
    impatience,
    nearest_enemies,
    saddle,
    spots,
    token_gain,
)
from game.ai.shootout.fighter import fired
from game.ai.shootout.plays import Play
from game.ai.shootout.temperament import temperament_at
from game.ai.shootout.view import FAR, square_off
from game.ai.shootout.volley import (
    ROUND_PRICE,
    Losses,
    best_volley,
    blast_losses,
    firepower,
    health,
    losses_from,
    threat,
)
from game.shootout.actions import (
    Action,
    Attack,
    Defend,
    Delay,
    Drink,
    Drop,
    EndTurn,
    Load,
    Loot,
    Manner,
    Mosey,
    Move,
    MoveTo,
    Pass,
    Place,
    Question,
    RotateBack,
    ThrowDynamite,
)
from game.shootout.board import Square
from game.shootout.card_set import DYNAMIC_LIMIT
from game.shootout.cards import OPPORTUNITIES, Card, Cards, Kind, Shares
from game.shootout.contest import bonus_of, dice_in
from game.shootout.odds import best_defence, landing_chances
from game.shootout.procedures import move as movement
from game.shootout.procedures.attack import size_up
from game.shootout.procedures.clash import UNDEFENDED, Clash
from game.shootout.procedures.dynamite import size_up_throw
from game.shootout.procedures.house_rules import outside_zone
from game.shootout.procedures.reactions import Reaction
from game.shootout.procedures.turn import why_not_delay
from game.shootout.state import Lit, Shootout, Stage

KILL = 2.0
CARD_PRICE = 0.12
STICK_PRICE = 0.9
# What an enemy's spent cards and rounds are worth, beside one's own.
DRAIN = 0.8
# Life cards to one unit of the errands' log odds.
LIFE_CARDS = 3.0
CAUTION = 0.6
NEXT_TURN = 0.35
SPOTS = 40
_ARMS = (Kind.GUN, Kind.ROUNDS, Kind.MELEE)


class Gunhand:
    def decide(self, state: Shootout, rng: Random) -> Choice:
        question = asked(state)
        seat = question.seat
        if question.kind in (Question.WOUND, Question.RECOVERY):
            return gear.cheapest_wound(state, seat)
        if choice := opening.answer(state, rng, opening.usual_pools, opening.by_threats):
            return choice
        ledger = Ledger(state, seat)
        match question.kind:
            case Question.TURN:
                if choice := saddle(state, seat, ledger.errand):
                    return choice
                play = ledger.turn()
            case Question.DESTINATION:
                play = (ledger.destination(),)
            case Question.REACTION:
                play = (ledger.reaction(),)
            case _:
                play = (ledger.defence(),)
        return Choice(play[0], reasons.explain(state, seat, play, ledger.errand, ledger.heading))


def worth_delaying(state: Shootout, seat: int) -> bool:
    """When the nearest enemy has yet to act, and whoever closes the gap will be the one shot at."""
    enemies = nearest_enemies(state, seat)
    if why_not_delay(state) or state.turn.righted or not enemies or enemies[0] not in state.undrawn:
        return False
    me, them, view = square_off(state, seat, enemies[0])
    quiet = max(threat(me, them, view), threat(them, me, view.reversed())) < 0.7
    return quiet and view.distance < FAR * 2 // 3 and not impatience(state)


def harm(losses: Losses, life: int) -> float:
    """The Life cards lost on average, with a death counted dear."""
    survivable = losses[:life]
    wounds = sum([lost * chance for lost, chance in enumerate(survivable)])
    return wounds + (life + KILL) * (1 - sum(survivable))


class Ledger:
    """The gains and costs of one decision."""

    def __init__(self, state: Shootout, seat: int) -> None:
        self.state, self.seat, self.character = state, seat, state.characters[seat]
        self.faces, self.temperament = state.setup.faces, temperament_at(state, seat)
        token = token_gain(state, seat)
        self.errand = errand(state, seat, self.temperament, token, impatience(state))
        self.token = token * self.temperament.greed
        self.enemies = concerns(state, seat)
        self.caution = CAUTION / self.temperament.nerve / (1 + impatience(state) / 10)
        self.round_price = ROUND_PRICE * (1 + self.temperament.thrift) / 2 / (1 + impatience(state) / 10)
        self.life = health(state, seat)
        self.heading: Square | None = None

    def turn(self, may_move: bool = True) -> Play:
        state = self.state
        if state.turn.stage is Stage.DOING_NOTHING:
            return self._housekeeping() or (EndTurn(),)
        if worth_delaying(state, self.seat):
            return (Delay(),)
        cards = list(plays.supply_plays(state, self.seat))
        drink = next((play for play in cards if isinstance(play[-1], Drink)), None)
        if drink and (len(drink) == 1 or self._firepower(state, state.turn.flow) < 2):
            return drink
        throws = {play: self._throw(play[-1]) for play in cards if isinstance(play[-1], ThrowDynamite)}
        if throws and max(throws.values()) > max(0, self._firepower(state, state.turn.flow) - 1):
            return max(throws, key=throws.__getitem__)
        move, gain = self._best_move() if state.turn.flow and may_move else (None, 0.0)
        attack, profit = self._best_attack(plays.attacks(state, self.seat))
        # A shot that a move would not improve is taken first.
        if attack and profit > 0 and (gain <= 0 or profit > gain):
            return self._aid_for(attack) or (attack,)
        chore = self._housekeeping()
        urgent = chore and self._is_urgent(chore)
        if move and gain > (1.0 if urgent else 2 * CARD_PRICE if chore and self._is_lasting(chore) else 0.01):
            return (move,)
        return chore or (EndTurn(),)

    def _aid_for(self, attack: Attack) -> Play | None:
        """A card to place first, where one aided shot beats two bare ones."""
        faces, character, flow = self.faces, self.character, self.state.turn.flow
        if not flow or attack.manner is not Manner.SHOT:
            return None
        me, them, view = square_off(self.state, self.seat, attack.target)
        if me.aids or not me.room or len(best_volley(me, them, view, flow, them.can_shoot_back).shots) > flow:
            return None
        wanted = gear.wish_list(faces, character, attack.weapon)
        aids = faces.helpers(gear.missing(character, wanted), gear.wielding(faces, attack.weapon))
        return next(iter(self._placings(aids, wanted)), None)

    def _is_urgent(self, chore: Play) -> bool:
        last = chore[-1]
        return not isinstance(last, Place) or self.faces[last.card].kind in _ARMS

    def _is_lasting(self, chore: Play) -> bool:
        return not (isinstance(chore[-1], Place) and self.faces[chore[-1].card].kind is Kind.STANCE)

    def _housekeeping(self) -> Play | None:
        """The most pressing thing to do with cards: the weapon, loot, its aids, then the Static pool."""
        state, character, faces = self.state, self.character, self.faces
        gap = plays.gap_to_nearest(state, self.seat)
        weapon = gear.main_weapon(faces, character, gap)
        wanted = gear.wish_list(faces, character, weapon)
        # An empty gun needs its rounds, and fists need a second card.
        essential = wanted[: 1 if weapon and (faces[weapon].load or not faces[weapon].rule.holds) else 2]
        chores: list[Play] = [
            (load,) for load in state.offered(Load) if load.gun == weapon and faces[weapon].load < 2
        ]
        chores += self._placings(gear.missing(character, essential), wanted)
        if wanted and RotateBack(wanted[0]) in state.offered(RotateBack) and self._in_a_fight():
            chores.append((RotateBack(wanted[0]),))
        chores += [(loot,) for loot in state.offered(Loot)]
        pool = gear.dynamic(faces, character)
        if len(pool) < DYNAMIC_LIMIT or gear.least_wanted(pool, wanted) not in wanted:
            chores += self._placings(gear.missing(character, wanted), wanted)
        chores += self._placings([card for card in character.deck if faces[card].kind in OPPORTUNITIES], ())
        if not (chores or character.stance(faces) or character.horse(faces)):
            stances = [card for card in character.deck if faces[card].kind is Kind.STANCE]
            chores += sorted(self._placings(stances, ()), key=self._standing_after, reverse=True)
        return next(iter(chores), None)

    def _placings(self, cards: Iterable[Card], wanted: Cards) -> list[Play]:
        """Each card's way into its pool, if the turn has the Flow for one."""
        if (resting := plays.flow_to_place(self.state)) is None:
            return []
        pool = gear.dynamic(self.faces, self.character)
        room = (Drop(gear.least_wanted(pool, wanted)),) if len(pool) >= DYNAMIC_LIMIT else ()
        return [(*resting, *(() if self.faces[card].static else room), Place(card)) for card in cards]

    def _standing_after(self, placing: Play) -> float:
        trial, last = self.state.clone(), placing[-1]
        assert isinstance(last, Place)
        trial.characters[self.seat].place(last.card)
        return self._standing(trial, 0)

    def _in_a_fight(self) -> bool:
        for enemy in self.enemies:
            me, them, view = square_off(self.state, self.seat, enemy)
            if max(threat(me, them, view), threat(them, me, view.reversed())) > self.round_price:
                return True
        return False

    def _firepower(self, state: Shootout, flow: int) -> float:
        return max(
            (firepower(*square_off(state, self.seat, enemy), flow) for enemy in self.enemies), default=0
        )

    def _standing(self, state: Shootout, flow: int | None) -> float:
        """What a square offers: shots now (unless `flow` is None) and next turn, less the shots invited."""
        square, now, later, exposure = state.characters[self.seat].square, 0.0, 0.0, 0.0
        for rank, enemy in enumerate(self.enemies):
            me, them, view = square_off(state, self.seat, enemy)
            if flow is not None:
                now = max(now, firepower(me, them, view, flow) - self.round_price)
            later = max(later, threat(me, them, view))
            exposure += threat(them, me, view.reversed()) / (1 + rank)
        errands = self.errand.lure(square) - OUTSIDE_ZONE * outside_zone(state, square)
        blasts = sum([harm(blast_losses(state, lit, self.seat), self.life) for lit in state.lit])
        return now + NEXT_TURN * later - self.caution * exposure + LIFE_CARDS * errands - blasts

    def _squares(
        self, score: int, flow: int | None, threats: tuple[Square, ...] = ()
    ) -> tuple[dict[Square, int], dict[Square, float]]:
        state = self.state
        reach = movement.reach(state, self.seat, score).costs
        costs = {square: reach[square] for square in movement.destinations(state, self.seat, score, threats)}
        trial, values = state.clone(), {}
        mover = trial.characters[self.seat]
        mover.drop_stance(self.faces)
        for square in spots(state, self.errand, costs, SPOTS):
            mover.square = square
            values[square] = self._standing(trial, flow) + LIFE_CARDS * self.token * (square in state.tokens)
        return costs, values

    def _best_move(self) -> tuple[Action, float]:
        """The best way to move, and how much better that is than standing still."""
        state, flow = self.state, self.state.turn.flow
        if self.character.square in state.tokens:
            return Mosey(), LIFE_CARDS * self.token
        stay = self._standing(state, flow)
        moves = state.offered(Move)
        rolls: dict[Action, Shares] = {Mosey(): MOSEYING}
        for run in (moves[0], moves[-1]):
            rolls[run] = movement.move_dice(state, self.seat, run)
        longest = rolls[moves[-1]]
        costs, values = self._squares(min(5 * dice_in(longest) + 1 + bonus_of(longest), 14), flow - 1)
        rated: dict[Action, tuple[float, Square]] = {}
        for move, roll in rolls.items():
            value, square = expected_best(values, costs, roll, stay)
            rated[move] = value - self._price(getattr(move, "cards", ())) * 2 - stay, square
        move = max(rated, key=lambda move: rated[move][0])
        gain, self.heading = rated[move]
        return move, gain

    def destination(self) -> Action:
        state, frame = self.state, self.state.stack[-1]
        assert isinstance(frame, movement.Walk)
        flow = state.turn.flow if self.seat == state.turn.seat else None
        _, values = self._squares(frame.score, flow, frame.threats)
        if frame.may_stay:
            here = self.character.square
            values[here] = self._standing(state, flow) + LIFE_CARDS * self.token * (here in state.tokens)
        return MoveTo(max(values, key=values.__getitem__))

    def _price(self, cards: Cards, weapon: Card | None = None) -> float:
        rounds = self.round_price if weapon and self.faces[weapon].kind is Kind.GUN else 0
        return rounds + sum(0.02 if self.faces[card].rule.rotate else CARD_PRICE for card in cards)

    def _best_attack(self, attacks: list[Attack]) -> tuple[Attack | None, float]:
        rated = {attack: self._profit(attack) for attack in attacks}
        return max(rated.items(), key=lambda pair: pair[1], default=(None, 0.0))

    def _profit(self, attack: Attack) -> float:
        state = self.state
        contest, life = size_up(state, self.seat, attack), health(state, attack.target)
        defence = best_defence(state, contest)
        # They will either resist, and be the poorer for it, or not. In a crowd, others share that gain.
        drain = DRAIN * self._price(defence.cards, defence.weapon) / len(state.enemies(self.seat)) ** 0.5
        resisted = harm(losses_from(state, contest, defence), life) + drain
        me, them, view = square_off(state, self.seat, attack.target)
        flow = state.turn.flow if self.seat == state.turn.seat else 0
        if flow and attack.manner is Manner.SHOT:
            after = fired(me, 1, False), them._replace(upright=False, dodges=0), view, flow
            resisted += max(0, firepower(*after) - self.round_price * flow)
        profit = min(resisted, harm(losses_from(state, contest, UNDEFENDED), life))
        if not flow and attack.manner is Manner.SHOT:
            exposed = threat(them, me._replace(upright=False), view.reversed()) - threat(
                them, me, view.reversed()
            )
            profit -= self.caution * exposed / 2
        return (
            profit
            - self._price(attack.cards, attack.weapon)
            - 2 * CARD_PRICE * (attack.manner is Manner.KNIFE)
        )

    def _throw(self, throw: Action) -> float:
        assert isinstance(throw, ThrowDynamite)
        state, sides = self.state, self.state.setup.sides
        contest = size_up_throw(state, self.seat, throw)

        def toll(lit: Lit) -> float:
            return sum(
                harm(blast_losses(state, lit, seat), health(state, seat))
                * (-1 if side == sides[self.seat] else 1)
                for seat, side in enumerate(sides)
                if state.characters[seat].alive
            )

        landings = landing_chances(state, contest, best_defence(state, contest)).items()
        worth = sum(
            chance * toll(Lit(square, throw.stick, self.seat))
            for square, chance in landings
            if chance > 0.005
        )
        burning = [lit for lit in state.lit if lit.square == throw.lit_at]
        return worth - (toll(burning[0]) if burning else STICK_PRICE / (1 + impatience(state) / 5))

    def reaction(self) -> Action:
        state = self.state
        rated: dict[Action, float] = {Pass(): 0}
        for reaction in plays.reactions(state, self.seat):
            rated[reaction] = (
                self._profit(reaction) if isinstance(reaction, Attack) else self._throw(reaction)
            )
        for retreat in state.offered(Move)[:1]:
            roll, stay = movement.move_dice(state, self.seat, retreat), self._standing(state, None)
            window = state.stack[-1]
            assert isinstance(window, Reaction)
            costs, values = self._squares(6 * dice_in(roll) + bonus_of(roll), None, window.threats(state))
            value, self.heading = expected_best(
                {s: v for s, v in values.items() if v > stay}, costs, roll, stay
            )
            rated[retreat] = value - stay - CARD_PRICE
        return max(rated, key=rated.__getitem__)

    def defence(self) -> Action:
        state, frame = self.state, self.state.stack[-1]
        assert isinstance(frame, Clash)
        contest, life = frame.contest, self.life
        gun_price = 0.0
        if self.seat == state.turn.seat or self.faces.first(self.character.ready, Kind.SNAP_SHOT):
            # The gun has a better use in a moment.
            gun_price = self._firepower(state, 0) * 0.7

        def cost(defence: Action) -> float:
            assert isinstance(defence, Defend)
            if contest.manner is Manner.DYNAMITE:
                landings = landing_chances(state, contest, defence).items()
                lits = [
                    (Lit(square, contest.weapon or "", contest.attacker), chance)
                    for square, chance in landings
                ]
                hurt = sum(chance * harm(blast_losses(state, lit, self.seat), life) for lit, chance in lits)
            else:
                hurt = harm(losses_from(state, contest, defence), life)
            return hurt + self._price(defence.cards, defence.weapon) + gun_price * bool(defence.weapon)

        return min(state.legal_actions(), key=cost)
