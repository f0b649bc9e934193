"""Ways to get a story to the point that a test is about."""

from random import Random

import pytest

from game.six_bullets import actions as act
from game.six_bullets.pieces import ALOUD, BANK, Options, Place, Seat, Setup, Side, Text
from game.six_bullets.story import Story
from game.table.dice import random_outcome
from game.table.errors import IllegalAnswerError
from game.table.rules import Finished, Roll, Rolled

NAMES = ("Ada", "Ben", "Rob", "Geoff")


def setup(seats=2, blind=False, **options):
    return Setup(
        tuple(map(Seat, NAMES[:seats])), duellists=(0, 1) if blind else None, options=Options(**options)
    )


def story(seats=2, chapter=7, **kwargs):
    """A story in free play. Seat 0 is the protagonist, and seat 1 has the sixth antagonist."""
    game = Story(setup(seats, **kwargs))
    skip_cues(game)
    while game.chapter > chapter:
        next_chapter(game)
    return game


def skip_cues(game):
    while game.cues:
        game.apply(act.Pass(game.pending.seat))


def next_chapter(game):
    game.apply(act.EndChapter(game.lead))
    skip_cues(game)


def hold(game, place, count):
    """Set a posse's size with the table's own override."""
    while game.count(place) != count:
        game.apply(act.MoveDie(0, *((BANK, place) if game.count(place) < count else (place, BANK))))


def spares(game, seat, count):
    hold(game, Place("spare", seat), count)


def revelation_dice(game, seat, count):
    hold(game, Place("revelation", seat), count)


def attribute(game, owner, count, label=""):
    """An attribute made of dice from the box, leaving every posse as it was."""
    seat = 1 if owner is None else game.characters[owner].seat
    spares(game, seat, game.spares(seat) + count)
    game.apply(act.Load(seat, owner, count, Text(label)))
    return game.attributes[-1].id


def secondary(game, seat, label):
    game.apply(act.Introduce(seat, Text(label)))
    return game.characters[-1].id


def conflict(*sides, **kwargs):
    return act.CallConflict(0, tuple(Side(tuple(side), ALOUD) for side in sides), **kwargs)


def roll(game, *faces):
    while not isinstance(game.pending, Roll) and game.pending.kind == "chamber":
        game.apply(act.Pass(game.pending.seat))
    if faces:
        game.apply(Rolled(faces))


def finish(game):
    """Tell the outcome and take revelation dice. Returns the seats that took one, in order."""
    takers = []
    while game.conflict:
        seat = game.pending.seat
        if game.pending.kind == "outcome":
            game.apply(act.PickUpPieces(seat, harm=ALOUD if game.conflict.violent else None))
        else:
            takers.append(seat)
            game.apply(act.TakeRevelationDie(seat))
    return takers


def refused(game, action, because):
    before = vars(game.clone())
    assert because in game.why_not(action)
    with pytest.raises(IllegalAnswerError):
        game.apply(action)
    assert vars(game) == before


def random_answers(game, seed):
    """Random legal play, in and out of turn. The caller applies each answer."""
    rng = Random(seed)
    while not isinstance(game.pending, Finished):
        if isinstance(game.pending, Roll):
            yield random_outcome(rng, game.pending)
            continue
        assert game.legal_actions()
        if rng.random() < 0.005:
            yield act.CutAway()
            continue
        actions = (rng.random() < 0.2 and game.actions_for(rng.choice(game.seats))) or game.legal_actions()
        kind = rng.choice(list(dict.fromkeys(map(type, actions))))
        yield rng.choice([action for action in actions if type(action) is kind])
