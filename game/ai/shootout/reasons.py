"""A play's reason in plain words, for hints."""

from game.ai.shootout import gear
from game.ai.shootout.errands import Errand, nearest_enemies
from game.ai.shootout.plays import Play
from game.ai.shootout.view import dug_in, square_off
from game.ai.shootout.volley import blast_losses, firepower, threat
from game.shootout.actions import (
    Action,
    Attack,
    Defend,
    Delay,
    DoNothing,
    Drink,
    Drop,
    Load,
    Loot,
    Manner,
    Mosey,
    Move,
    MoveTo,
    Pass,
    Place,
    RotateBack,
    ThrowDynamite,
)
from game.shootout.board import NOWHERE, Square
from game.shootout.cards import Card, Kind, Use
from game.shootout.odds import attack_odds, best_defence, landing_chances
from game.shootout.procedures.attack import attacks_on, size_up
from game.shootout.procedures.clash import UNDEFENDED, Clash
from game.shootout.procedures.dynamite import blast_dice, size_up_throw
from game.shootout.state import Shootout

# A difference in expected Life cards that is worth a mention.
NOTICEABLE = 0.2

_PURPOSES = {
    Kind.GUN: "can only fire from your pool",
    Kind.MELEE: "hits hard at arm's length, and needs no rounds",
    Kind.KNIFE: "needs no rounds",
    Kind.ROUNDS: "have to be in your pool before you can load",
    Kind.SNAP_SHOT: "lets you fire on their turn, just when their gun is rotated",
    Kind.RETREAT: "lets you back off when they come for you",
    Kind.GRAB_AND_THROW: "lets you hit back on their turn without spending a round",
}


def explain(state: Shootout, seat: int, play: Play, errand: Errand, heading: Square | None) -> str:
    """A play of several steps is explained by where it leads."""
    faces, first, last = state.setup.faces, play[0], play[-1]
    placed = next((faces[action.card].name for action in play if isinstance(action, Place)), "")
    purpose = _purpose(state, seat, last, errand, heading)
    if len(play) == 1 and isinstance(last, Place):
        # The hint has just named the card.
        return purpose.replace(placed, "They" if faces[last.card].kind is Kind.ROUNDS else "It", 1)
    if isinstance(first, DoNothing):
        return f"You have only handled cards, so Do Nothing gives you a third Flow. {purpose}"
    if isinstance(first, Drop):
        return f"Dropping is free, and makes room for {placed}. {purpose}"
    return purpose if first == last else f"{placed} has to be in your pool first. {purpose}"


def _often(chance: float) -> str:
    """Rounded down, so that a hint never promises what is only likely."""
    return f"{int(100 * chance + 1e-9)}%"


def _purpose(state: Shootout, seat: int, action: Action, errand: Errand, heading: Square | None) -> str:
    faces = state.setup.faces
    match action:
        case Attack():
            return _attack(state, seat, action)
        case ThrowDynamite():
            return _throw(state, seat, action)
        case Defend():
            return _defence(state, seat, action)
        case MoveTo(square) if square == state.characters[seat].square:
            return "No square in reach is better than this one."
        case MoveTo(square):
            return f"Go there to {_gain(state, seat, square, errand)}."
        case Mosey():
            return f"Three squares are enough to {_gain(state, seat, heading, errand)}, so why roll?"
        case Move():
            return f"Move to {_gain(state, seat, heading, errand)}."
        case Place(card):
            return _card(state, seat, card)
        case RotateBack(card) if faces[card].kind is Kind.GUN:
            return f"With your {faces[card].name} upright you can fire again, or shoot back."
        case RotateBack(card):
            return f"{faces[card].name} is worth using again before your next turn."
        case Load(gun):
            return f"Your {faces[gun].name} is {'running low' if faces[gun].load else 'empty'}."
        case Loot(dead):
            cards = next(body.cards for body in state.bodies if body.seat == dead)
            return f"One Flow gets you {gear.names(faces, cards)}."
        case Drink():
            return "Moonshine brings back lost Life cards."
        case Delay():
            return "Let them commit first. You may then get two turns running."
        case Pass():
            return "Save your Opportunity card for a better moment."
    if state.turn.flow:
        return "You are well placed, and nothing else is worth its cost."
    if state.offered(Attack):
        return "Your Flow is spent, and no attack is worth what it would cost."
    return "Your Flow is spent."


def _attack(state: Shootout, seat: int, attack: Attack) -> str:
    contest, name = size_up(state, seat, attack), state.setup.name(attack.target)
    defence = best_defence(state, contest)
    bare, odds = attack_odds(state, contest), attack_odds(state, contest, defence)
    kill = f", {_often(odds.kill)} to kill" if odds.kill >= 0.05 else ""
    if defence == UNDEFENDED:
        return f"{name} has no card to resist with: {_often(odds.hit)} to wound{kill}."
    others = [other for other in attacks_on(state, seat, attack.target) if isinstance(other, Attack)]
    if seat == state.turn.seat and any(
        o.weapon == attack.weapon and len(o.cards) > len(attack.cards) for o in others
    ):
        return (
            f"{name} must spend cards on this, or be wounded {_often(bare.hit)} of the time. "
            "Keep your other cards for what follows."
        )
    if odds.hit < 0.4:
        return f"{name} must use up a defence on this, or be wounded {_often(bare.hit)} of the time."
    return f"Even against the best defence that {name} holds, it is {_often(odds.hit)} to wound{kill}."


def _throw(state: Shootout, seat: int, throw: ThrowDynamite) -> str:
    contest = size_up_throw(state, seat, throw)
    if contest.target is None:
        return "Get that stick away from you before it goes off."
    there, landings = state.characters[contest.target].square, landing_chances(state, contest).items()
    caught = sum(chance for square, chance in landings if blast_dice(state, throw.stick, square, there))
    name = state.setup.name(contest.target)
    return f"Unless they spoil the throw, the blast reaches {name} {_often(caught)} of the time."


def _defence(state: Shootout, seat: int, defence: Defend) -> str:
    frame, faces = state.stack[-1], state.setup.faces
    assert isinstance(frame, Clash)
    if frame.contest.manner is Manner.DYNAMITE:
        return (
            "Spoil the throw, and it may land anywhere." if defence.weapon else "A round would do too little."
        )
    bare, odds = attack_odds(state, frame.contest), attack_odds(state, frame.contest, defence)
    snap = (
        not defence.weapon
        and faces.first(state.characters[seat].ready, Kind.SNAP_SHOT)
        and seat != state.turn.seat
    )
    keep = (
        " Keep your gun upright for a Snap Shot."
        if snap and best_defence(state, frame.contest).weapon
        else ""
    )
    if defence == UNDEFENDED:
        if bare.hit < 0.35:
            return f"It hits only {_often(bare.hit)} of the time, so save your cards.{keep}"
        return f"Your cards will do more later than against this.{keep}"
    how = "Shooting back" if defence.weapon and faces[defence.weapon].kind is Kind.GUN else "This"
    if bare.kill - odds.kill >= 0.1:
        return f"{how} cuts the chance of dying from {_often(bare.kill)} to {_often(odds.kill)}.{keep}"
    if bare.hit - odds.hit < 0.05:
        return f"You will probably be hit, but this softens it.{keep}"
    return f"{how} cuts the chance of a wound from {_often(bare.hit)} to {_often(odds.hit)}.{keep}"


def _card(state: Shootout, seat: int, card: Card) -> str:
    face = state.setup.faces[card]
    if purpose := _PURPOSES.get(face.kind):
        return f"{face.name} {purpose}."
    helps = face.rule.helps
    uses = ["your shots"] * (Use.SHOT in helps) + ["your blows"] * (
        Use.MELEE in helps and Use.SHOT not in helps
    )
    uses += ["your defence"] * (Use.SHOOT_BACK in helps or Use.RESIST_SHOT in helps)
    return f"{face.name} adds {face.share} to {' and '.join(uses) or 'what you do next'}."


def _gain(state: Shootout, seat: int, square: Square | None, errand: Errand) -> str:
    """What a square offers that the present one does not."""
    if square is None or square == NOWHERE:
        return errand.reason
    moved = state.clone()
    moved.characters[seat].square = square
    if any(blast_losses(state, lit, seat) < blast_losses(moved, lit, seat) for lit in state.lit):
        return "get clear of the dynamite"
    if square in state.tokens:
        return "pick up a mystery token"
    for enemy in nearest_enemies(state, seat)[:2]:
        name = state.setup.name(enemy)
        (me, them, now), (_, _, then) = square_off(state, seat, enemy), square_off(moved, seat, enemy)
        safer = threat(them, me, now.reversed()) - threat(them, me, then.reversed()) > NOTICEABLE
        cover = then.cover and not then.blind
        if (
            seat == state.turn.seat
            and firepower(me, them, then, 1) - firepower(me, them, now, 1) > NOTICEABLE
        ):
            return f"get a better shot at {name}{', from cover' if cover else ''}"
        if safer and then.blind:
            return f"keep out of {name}'s reach" if now.blind else f"get out of {name}'s sight"
        if safer:
            return f"take cover from {name}" if cover and not now.cover else f"give {name} a harder shot"
        if threat(me, them, then) - threat(me, them, now) > NOTICEABLE:
            return f"be within reach of {name} next turn"
    if errand.route[square] < errand.route[state.characters[seat].square]:
        return errand.reason
    return "stand in cover" if dug_in(state.setup.ground, square) else "wait where it is a little safer"
