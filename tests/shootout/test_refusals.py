"""Why not: the sentence fits the action that was tried."""

import re
from dataclasses import replace
from random import Random

import pytest

from benchmarks.soak import keen_action, random_shootout, wild_action
from game.shootout.actions import (
    Attack,
    Defend,
    Discard,
    Drink,
    EndTurn,
    Load,
    Loot,
    Manner,
    Move,
    MoveTo,
    Pass,
    Place,
    Recover,
    RotateBack,
    ThrowDynamite,
)
from game.table.dice import random_outcome
from game.table.rules import Decision, Drawn, Finished, Rolled
from tests.shootout.rig import CARDS, COLT, Table


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Attack(0, Manner.SHOT, COLT), "That is not an enemy on the board."),
        (Attack(-1, Manner.SHOT, COLT), "That is not an enemy on the board."),
        (Attack(1, Manner.SHOT), "A shot needs a gun"),
        (Attack(1, Manner.SHOT, "dynamite"), "A shot needs a gun"),
        (Attack(1, Manner.SHOT, "winchester:13"), "You have no card 'winchester:13'."),
        (Attack(1, Manner.SHOT, COLT, ("throw",)), "Your Throw is in your deck."),
        (Attack(1, Manner.SHOT, COLT, ("brawn",)), "Your Brawn was lost to a wound."),
        (Attack(1, Manner.SHOT, COLT, ("speed",)), "Speed does not help with this attack."),
        (Attack(1, Manner.SHOT, COLT, ("manual_dexterity",) * 2), "not have that many Manual Dexterity"),
        (Attack(1, Manner.SHOT, COLT, ("manual_dexterity", "braced_weapon")), "alphabetical order"),
        (Attack(1, Manner.MELEE, COLT), "You cannot strike with your Colt Peacemaker."),
        (Attack(1, Manner.KNIFE, COLT), "needs a knife"),
        (Attack(1, Manner.TRAMPLE), "needs the horse"),
        (Attack(1, Manner.HURL), "out of turn"),
        (Attack(1, Manner.DYNAMITE, "dynamite"), "at a square"),
        (ThrowDynamite(1, "speed"), "Your Speed is not dynamite."),
        (ThrowDynamite(1, "dynamite", ("speed",)), "Speed does not help with this throw."),
        (ThrowDynamite(1, "dynamite", (), 0), "with Grab & Throw"),
        (ThrowDynamite(99, "dynamite"), "a square that you can see"),
        (Move(("manual_dexterity",)), "Manual Dexterity does not help with this move."),
        (MoveTo(2), "Roll for a move"),
        (Drink("speed"), "You cannot drink your Speed."),
        (Load(COLT), "It is fully loaded."),
        (Load("speed"), "Only a gun"),
        (Loot(1), "no body"),
        (Place("lasso"), "not in your deck"),
        (RotateBack(COLT), "not rotated"),
        (Pass(), "on your own turn"),
        (Rolled((3,)), "not the roll or draw that is due"),
    ],
)
def test_on_a_turn(action, reason):
    table = Table("01..", f"{COLT} dynamite speed manual_dexterity braced_weapon")
    table.wound(0, 1)
    assert reason in table.refusal(action)


def test_through_an_attack_to_the_end_of_the_game():
    table = Table("0..1", f"{COLT} shotgun:2", "speed")
    table.play(table.shot())
    assert "settled first" in table.refusal(EndTurn())
    table.play(Defend())
    assert table.refusal(Defend()) == "A roll or a draw comes first."
    assert all("is due" in table.refusal(wrong) for wrong in (Rolled((7,)), Rolled((1, 1)), Drawn(0)))
    table.roll(4)
    assert table.refusal(Discard(("speed",))) == "5 damage costs 2 of your Life cards."
    assert "still hold" in table.refusal(Discard(("speed", "throw")))
    assert "alphabetical" in table.refusal(Discard(("speed", "brawn")))
    table.pay()
    table.play(table.shot())
    table.settle(6, 6)
    assert table.refusal(EndTurn()) == "The shootout is over."


def test_when_recovering():
    table = Table("0..1", "moonshine")
    table.wound(0, 2)
    table.play(Drink("moonshine"), Rolled((1,)))
    assert "brings back 1" in table.refusal(Recover(()))
    assert "your discard pile" in table.refusal(Recover(("speed",)))


def test_a_manner_given_as_plain_text_still_pays_for_range():
    table = Table("0.......1", COLT)
    table.play(Attack(1, "shot", COLT))
    assert table.situation == {"Range": 2}


def named(name, cards):
    return [CARDS.faces[card] for card in cards if CARDS.faces[card].name == name]


# What has to be so for a sentence to be true. Each takes the state, the speaker, the action and the match.
CLAIMS = {
    r"no Flow left": lambda s, me, a, m: s.turn.flow == 0,
    r"Your (.+) is empty": lambda s, me, a, m: any(
        f.kind == "gun" and not f.load for f in named(m[1], me.pools)
    ),
    r"Your (.+) is rotated": lambda s, me, a, m: named(m[1], me.rotated),
    r"Your (.+) is in your deck": lambda s, me, a, m: named(m[1], me.deck),
    r"Your (.+) was lost": lambda s, me, a, m: named(m[1], me.discard),
    r"You have no card '(.*)'": lambda s, me, a, m: m[1] not in me.held,
    r"(.+) does not help": lambda s, me, a, m: (
        named(m[1], a.cards)
        and not any(
            isinstance(o, type(a)) and o == replace(a, cards=o.cards) and named(m[1], o.cards)
            for o in s.legal_actions()
        )
    ),
    r"A wall hides": lambda s, me, a, m: not s.setup.ground.line(me.square, s.characters[a.target].square),
    r"must be next to": lambda s, me, a, m: (
        s.setup.ground.distance(me.square, s.characters[a.target].square) > 1
    ),
    r"Somebody is standing": lambda s, me, a, m: any(
        c.alive and c.square == a.square >= 0 for c in s.characters
    ),
    r"alphabetical": lambda s, me, a, m: a.cards != tuple(sorted(a.cards)),
    r"pool is full": lambda s, me, a, m: sum(not CARDS.faces[card].static for card in me.pools) == 4,
    r"square that you can see": lambda s, me, a, m: a.square not in s.setup.ground.in_sight(me.square),
    r"own turn": lambda s, me, a, m: not any(isinstance(o, type(a)) for o in s.legal_actions()),
}


def test_nonsense_at_any_question_gets_a_true_sentence():
    rng, checked = Random(0), set()
    for game in range(200):
        if game >= 20 and checked == set(CLAIMS):
            break
        state = random_shootout(rng, CARDS)
        while not isinstance(pending := state.pending, Finished) and state.round < 8:
            deciding = isinstance(pending, Decision)
            backwards = [
                replace(a, cards=a.cards[::-1]) for a in state.legal_actions()[-1:] if hasattr(a, "cards")
            ]
            for action in backwards + [wild_action(rng, state) for _ in range(8 * deciding)]:
                reason = state.why_not(action) or ""
                for pattern, holds in CLAIMS.items():
                    if match := re.search(pattern, reason):
                        assert holds(state, state.characters[pending.seat], action, match), (action, reason)
                        checked.add(pattern)
            state.apply(keen_action(rng, state) if deciding else random_outcome(rng, pending))
    assert checked == set(CLAIMS)
