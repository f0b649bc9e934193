"""Settling an attack: the defender declares, both sides roll, and the difference is damage."""

from dataclasses import dataclass, replace
from functools import cache

from game.shootout.actions import Action, Defend, Manner, Question
from game.shootout.cards import Card, Kind, Occasion, Shares, Use, When, minus, selections
from game.shootout.contest import FUMBLE_FACE, NO_CARDS, Contest, Score, dice_in
from game.shootout.events import Fumbled, Resolved
from game.shootout.procedures.refusals import UNSORTED, why_no_help, why_not_ready
from game.shootout.procedures.wounds import Wound
from game.shootout.state import Frame, Lying, Shootout
from game.table.rules import Pending, Roll, Rolled

UNDEFENDED = Defend()
TALKING_DISTANCE = 3

# A dynamite throw is missing here: only shooting back can spoil it.
_RESISTED_AS = {
    Manner.SHOT: Use.RESIST_SHOT,
    Manner.MELEE: Use.RESIST_MELEE,
    Manner.TRAMPLE: Use.RESIST_MELEE,
    Manner.KNIFE: Use.RESIST_THROW,
    Manner.HURL: Use.RESIST_THROW,
    Manner.BLAST: Use.RESIST_BLAST,
}


@cache
def at_distance(distance: int) -> Occasion:
    near = (When.WITHIN_THREE,) if distance <= TALKING_DISTANCE else ()
    return (*near, When.BEYOND_ADJACENT) if distance > 1 else near


def _occasion(state: Shootout, seat: int, contest: Contest) -> Occasion:
    character, use = state.characters[seat], _RESISTED_AS.get(contest.manner)
    occasion: Occasion = (use,) if use else ()
    occasion += at_distance(state.setup.ground.distance(contest.origin, character.square))
    if contest.cover:
        occasion += (When.COVER,)
    if character.horse(state.setup.faces):
        occasion += (When.MOUNTED,)
    if character.last_attacker == contest.attacker:
        occasion += (When.GRUDGE,)
    return occasion


def _means(state: Shootout, seat: int, contest: Contest) -> dict[Card | None, Occasion]:
    """Each weapon that the seat can resist with, beginning with none, and the occasion that it makes."""
    faces, occasion = state.setup.faces, _occasion(state, seat, contest)
    means: dict[Card | None, Occasion] = {None: occasion}
    may_shoot = contest.manner is not Manner.BLAST and state.sees(seat, contest.attacker)
    for card in state.characters[seat].ready:
        face = faces[card]
        if may_shoot and face.kind is Kind.GUN and face.load and face.rule.ammunition:
            means[card] = (*occasion, Use.SHOOT_BACK, face.rule.ammunition)
        elif face.rule.parries and Use.RESIST_MELEE in occasion:
            means[card] = occasion
    return means


def defences(state: Shootout, contest: Contest) -> list[Defend]:
    """Every way for the target to resist, beginning with not resisting."""
    if contest.target is None:
        return [UNDEFENDED]
    ready, helpers = state.characters[contest.target].ready, state.setup.faces.helpers
    means = _means(state, contest.target, contest).items()
    return [
        Defend(weapon, cards) for weapon, occasion in means for cards in selections(helpers(ready, occasion))
    ]


def resistance(state: Shootout, contest: Contest, defence: Defend = UNDEFENDED) -> Shares:
    """The defender's dice."""
    cards = (defence.weapon, *defence.cards) if defence.weapon else defence.cards
    return (state.setup.faces.shares(cards) or (NO_CARDS,)) + contest.situation


@dataclass(frozen=True, slots=True)
class Clash(Frame):
    """`in_hand` is the weapon as it is after firing. `against` is set once the defender has declared."""

    contest: Contest
    in_hand: Card | None = None
    against: Shares | None = None

    def ask(self, state: Shootout) -> Pending | None:
        if self.against is not None:
            return Roll(dice_in(self.contest.attack) + dice_in(self.against))
        target = self.contest.target
        if target is None:
            self.answer(state, UNDEFENDED)
            return None
        return self.choose(state, target, Question.DEFENCE) if state.characters[target].alive else None

    def options(self, state: Shootout) -> list[Action]:
        return [*defences(state, self.contest)] if self.against is None else []

    def answer(self, state: Shootout, answer: Defend | Rolled) -> None:
        contest = self.contest
        if isinstance(answer, Defend):
            state.stack.append(replace(self, against=resistance(state, contest, answer)))
            if contest.target is not None:
                for card in (answer.weapon, *answer.cards) if answer.weapon else answer.cards:
                    state.characters[contest.target].play(card, state.setup.faces)
            return
        assert self.against is not None
        split = dice_in(contest.attack)
        attack, against = (
            Score(contest.attack, answer.faces[:split]),
            Score(self.against, answer.faces[split:]),
        )
        fumbled = contest.can_fumble and attack.total < against.total and max(attack.faces) <= FUMBLE_FACE
        result = Resolved(contest, attack, against, fumbled)
        state.events.append(result)
        self.conclude(state, result)

    def conclude(self, state: Shootout, result: Resolved) -> None:
        contest = self.contest
        assert contest.target is not None
        attacker = state.characters[contest.attacker]
        if contest.attacker != contest.target:
            state.characters[contest.target].last_attacker = contest.attacker
        if result.fumbled:
            # A weapon that does not Rotate is in the deck already, and its twin in the pool must stay.
            if self.in_hand and (self.in_hand in attacker.rotated or contest.manner is Manner.TRAMPLE):
                attacker.drop(self.in_hand)
            state.events.append(
                Fumbled(contest.attacker, self.in_hand or attacker.drop_stance(state.setup.faces))
            )
        elif contest.manner is Manner.KNIFE and self.in_hand:
            if self.in_hand in attacker.rotated:
                attacker.drop(self.in_hand)
            attacker.deck = minus(attacker.deck, self.in_hand)
            state.lying += (Lying(contest.square, self.in_hand),)
        if result.margin > 0:
            state.stack.append(Wound(contest.target, contest.attacker, result.margin))

    def explain(self, state: Shootout, action: Action) -> str:
        if not isinstance(action, Defend):
            return "An attack has to be settled first."
        seat, faces, weapon = self.contest.target, state.setup.faces, action.weapon
        assert seat is not None
        if reason := why_not_ready(state, seat, action.cards if weapon is None else (weapon, *action.cards)):
            return reason
        means = _means(state, seat, self.contest)
        if weapon is None or weapon in means:
            return why_no_help(faces, action.cards, means[weapon], None, "you resist this way") or UNSORTED
        face = faces[weapon]
        if self.contest.manner is Manner.BLAST:
            return "No weapon helps against a blast."
        if face.kind is not Kind.GUN:
            return f"Your {face.name} cannot parry this."
        return "You cannot see the attacker to shoot back." if face.load else f"Your {face.name} is empty."
