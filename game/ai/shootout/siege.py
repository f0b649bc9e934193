"""How a Marshal goes about an enemy who sits and waits for it.

Such an enemy gives away time. The Marshal spends it on tokens, then creeps up to the post that suits its
weapons, sets its pools out of sight, and steps out when it is last in the round. The search does the rest.
"""

from dataclasses import dataclass

from game.ai.shootout import gear, plays
from game.ai.shootout.bot import Choice, asked
from game.ai.shootout.errands import MOSEYING, STEP_WORTH, Errand, expected_best, impatience
from game.ai.shootout.posts import LONGEST_CREEP, Post, firing_post, lobbing_post
from game.ai.shootout.routes import PROWL, UNREACHABLE, covert_route, route_to, unwatched
from game.shootout.actions import (
    Delay,
    DoNothing,
    Drink,
    Drop,
    EndTurn,
    Mosey,
    Move,
    MoveTo,
    Question,
    ThrowDynamite,
)
from game.shootout.board import NOWHERE, Square
from game.shootout.cards import Kind
from game.shootout.procedures import move as movement
from game.shootout.procedures.dynamite import throw_selections
from game.shootout.procedures.turn import FLOW
from game.shootout.state import Shootout, Stage

# Quiet rounds after which: an enemy in a Stance is taken to be staying there; it is time to attack with
# whatever is in hand; and the siege is given up for a plain charge.
SETTLED, LONG_ENOUGH, TOO_LONG = 2, 12, 22
LONGEST_ROLL = 6


def lay_siege(state: Shootout, seat: int, token: float) -> "Siege | None":
    """None unless it has come to a duel with a sitting enemy. `token` is what a mystery token is worth."""
    enemies, lull = state.enemies(seat), impatience(state, 0)
    duel = len(enemies) == 1 and sum(character.alive for character in state.characters) == 2
    if not duel or not SETTLED < lull <= TOO_LONG or state.zone is not None or state.lit:
        return None
    faces, ground, (enemy,) = state.setup.faces, state.setup.ground, enemies
    here, them = state.characters[seat].square, state.characters[enemy]
    if not (them.stance(faces) and them.rounds(faces)) or ground.distance(here, them.square) > PROWL:
        return None
    way, patient = covert_route(ground, here, them.square), lull <= LONG_ENOUGH
    tokens = [square for square in state.tokens if way[square] <= LONGEST_CREEP]
    if tokens and patient and token > STEP_WORTH:
        return Siege(state, seat, enemy, Post(min(tokens, key=way.__getitem__), NOWHERE, ()))
    if post := lobbing_post(state, seat, them.square, way):
        return Siege(state, seat, enemy, post, lobbing=True)
    post = firing_post(state, seat, enemy, way, patient)
    return post and Siege(state, seat, enemy, post)


@dataclass(frozen=True)
class Siege:
    """The plan for one decision. A `plan` without a square is a token to fetch."""

    state: Shootout
    seat: int
    enemy: int
    plan: Post
    lobbing: bool = False

    @property
    def post(self) -> Square:
        """The square to shoot from, if that is the plan."""
        return NOWHERE if self.lobbing else self.plan.square

    @property
    def aim(self) -> str:
        if self.plan.square == NOWHERE:
            return "head for a mystery token"
        name = self.state.setup.name(self.enemy)
        return f"get where you can lob dynamite at {name} unseen" if self.lobbing else f"creep up on {name}"

    def errand(self) -> Errand:
        """What draws the search, while the seat is in the enemy's sight."""
        goal = self.post if self.post == self.state.characters[self.seat].square else self.plan.lair
        urge = STEP_WORTH * (1 + impatience(self.state, LONG_ENOUGH))
        return Errand(goal, route_to(self.state.setup.ground, goal), urge, 0, self.aim)

    def creep(self) -> Choice | None:
        """The next step of the seat's own turn, while it is unwatched."""
        state, here = self.state, self.state.characters[self.seat].square
        if self.seat != state.turn.seat or not self._unwatched(here):
            return None
        if asked(state).kind == Question.DESTINATION:
            return self._destination()
        if asked(state).kind != Question.TURN:
            return None
        return self._chore() or (self._strike() if self._arrived() else self._walk())

    def _unwatched(self, square: Square) -> bool:
        return unwatched(self.state.setup.ground, square, self.state.characters[self.enemy].square)

    def _arrived(self) -> bool:
        state = self.state
        if self.post != NOWHERE:
            return self.post in movement.destinations(state, self.seat, movement.MOSEY)
        return self.lobbing and state.characters[self.seat].square == self.plan.lair

    def _chore(self) -> Choice | None:
        """Getting down, drinking and loading."""
        state, character, faces = self.state, self.state.characters[self.seat], self.state.setup.faces
        if horse := character.horse(faces):
            return Choice(Drop(horse), "A rider cannot creep. Getting down is free.")
        for play in plays.supply_plays(state, self.seat):
            if isinstance(play[-1], Drink):
                return Choice(play[0], "There is time for Moonshine, which brings back lost Life cards.")
        if state.turn.flow and state.turn.stage is not Stage.DOING_NOTHING:
            for card in sorted(character.held):
                gun = faces[card]
                if gun.kind is Kind.GUN and not gun.load and gear.spare_for(faces, character.held, gun):
                    return gear.arm(state, self.seat, card)
        return None

    def _nearness(self, squares: list[Square]) -> dict[Square, float]:
        there = self.state.characters[self.enemy].square
        route = covert_route(self.state.setup.ground, self.plan.lair, there)
        return {square: -route[square] for square in squares if self._unwatched(square)}

    def _walk(self) -> Choice | None:
        state, seat = self.state, self.seat
        if not (moves := state.offered(Move)):
            return Choice(EndTurn(), "Your Flow is spent.")
        roll = movement.move_dice(state, seat, moves[0])
        costs = movement.reach(state, seat, LONGEST_ROLL).costs
        nearness = self._nearness(movement.destinations(state, seat, LONGEST_ROLL))
        # A rolled move has to leave its square, even if every square that it reaches is watched.
        rolled, moseyed = (expected_best(nearness, costs, way, -UNREACHABLE)[0] for way in (roll, MOSEYING))
        move = moves[0] if rolled > moseyed else Mosey()
        return Choice(move, f"{state.setup.name(self.enemy)} is sitting tight, so {self.aim}.")

    def _destination(self) -> Choice | None:
        squares = [move.square for move in self.state.offered(MoveTo)]
        if self._arrived() and self.post in squares:
            return Choice(MoveTo(self.post), "Your cards do best from there.")
        if not (nearness := self._nearness(squares)):
            return None
        return Choice(MoveTo(max(nearness, key=nearness.__getitem__)), f"Keep out of sight, and {self.aim}.")

    def _strike(self) -> Choice | None:
        state, seat, turn, pools = self.state, self.seat, self.state.turn, self.plan.pools
        name = state.setup.name(self.enemy)
        if absent := gear.missing(state.characters[seat], pools):
            reason = (
                f"{name} is not coming, so there is time to get {state.setup.faces[absent[0]].name} ready."
            )
            if turn.flow:
                return gear.fetch(state, seat, absent[0], pools, reason)
            return Choice(DoNothing() if state.offered(DoNothing) else EndTurn(), reason)
        if not turn.flow or turn.stage is Stage.DOING_NOTHING:
            return Choice(EndTurn(), "You are ready for next turn.")
        if self.lobbing:
            throw = ThrowDynamite(self.plan.square, pools[0], throw_selections(state, seat)[-1])
            return Choice(throw, f"{name} cannot see you to spoil the throw, and the blast will reach them.")
        if state.offered(Delay):
            return Choice(Delay(), f"Let {name} go first. You may then get two turns running.")
        if turn.flow < FLOW or self.enemy in (*state.undrawn, *state.delayed):
            return Choice(EndTurn(), f"Stay out of sight until you have a whole turn after {name}'s.")
        return Choice(Mosey(), f"You are ready, and {name} has had this round's turn. Step out.")
