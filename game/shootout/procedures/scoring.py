"""Who has won, and the scores of the Never Ending Game."""

from dataclasses import dataclass

from game.shootout.actions import Action
from game.shootout.events import Ended
from game.shootout.setup import Setup
from game.shootout.state import Frame, Shootout
from game.table.rules import Finished

KILL = 2
RESPAWN = -1
OWN_BLAST = -2


@dataclass(frozen=True, slots=True)
class Over(Frame):
    winners: tuple[int, ...]

    def ask(self, state: Shootout) -> Finished:
        state.events.append(Ended(self.winners))
        return Finished(self.winners)

    def explain(self, state: Shootout, action: Action) -> str:
        return "The shootout is over."


def points_for(setup: Setup, dead: int, attacker: int) -> int:
    """What a death is worth to whoever caused it."""
    return OWN_BLAST if attacker == dead else KILL * (attacker in setup.enemies[dead])


def credit_death(state: Shootout, seat: int, attacker: int | None) -> None:
    if attacker is not None:
        state.characters[attacker].kills += attacker in state.setup.enemies[seat]
        state.characters[attacker].score += points_for(state.setup, seat, attacker)


def standing(state: Shootout, seat: int) -> int:
    """A seat's score, charged for any respawn that it still owes."""
    character = state.characters[seat]
    return character.score + (0 if character.alive else RESPAWN)


def side_scores(state: Shootout) -> dict[int, int]:
    scores = dict.fromkeys(state.setup.sides, 0)
    for seat, side in enumerate(state.setup.sides):
        scores[side] += standing(state, seat)
    return scores


def leaders(state: Shootout) -> tuple[int, ...]:
    """The seats of the side with the best score, or nobody if it is shared."""
    scores = side_scores(state)
    best = [side for side, score in scores.items() if score == max(scores.values())]
    return _seats_of(state, best[0]) if len(best) == 1 else ()


def verdict(state: Shootout) -> tuple[int, ...] | None:
    """The winners if the game is decided, with nobody for a draw. Burning dynamite can still change it."""
    setup = state.setup
    if state.lit:
        return None
    if setup.never_ending:
        target = setup.options.score_target
        return leaders(state) if target is not None and max(side_scores(state).values()) >= target else None
    characters = state.characters
    for seat, character in enumerate(characters):
        if character.alive:
            for enemy in setup.enemies[seat]:
                if characters[enemy].alive:
                    return None
            return _seats_of(state, setup.sides[seat])
    return ()


def _seats_of(state: Shootout, side: int) -> tuple[int, ...]:
    return tuple(seat for seat, own in enumerate(state.setup.sides) if own == side)
