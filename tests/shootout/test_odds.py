"""The odds agree with playing out every roll and draw on the engine itself."""

from collections import Counter
from itertools import product

import pytest

from game.shootout.actions import Attack, Defend, EndTurn, Manner, Mosey, Move, MoveTo
from game.shootout.events import Declared, Resolved
from game.shootout.odds import attack_odds, best_defence, dice_odds, landing_chances, reach_chances
from game.shootout.procedures.attack import size_up
from game.shootout.procedures.dynamite import size_up_blast, size_up_throw
from game.shootout.state import Lit
from game.table.rules import Decision, Draw, Drawn, Roll, Rolled
from tests.shootout.rig import COLT, Table, cards


def outcomes(state, chance=1.0, events=()):
    """Each state that chance alone leads to, with its probability and the events on the way."""
    match state.pending:
        case Roll(count):
            answers = [Rolled(faces) for faces in product(range(1, 7), repeat=count)]
        case Draw(count):
            answers = [Drawn(index) for index in range(count)]
        case _:
            yield state, chance, events
            return
    for answer in answers:
        after = state.clone()
        happened = after.apply(answer)
        yield from outcomes(after, chance / len(answers), (*events, *happened))


def resist(table, defence):
    if isinstance(table.state.pending, Decision):
        table.play(defence)


def assert_odds_match(table, odds):
    counted, before = Counter(), len(table[1].discard)
    for state, chance, events in outcomes(table.state):
        result = next(event for event in events if isinstance(event, Resolved))
        if isinstance(state.pending, Decision) and state.pending.kind == "wound":
            state.apply(state.legal_actions()[0])
        victim = state.characters[1]
        counted["hit"] += chance * (result.margin > 0)
        counted["fumble"] += chance * result.fumbled
        counted[len(victim.discard) - before if victim.alive else "kill"] += chance
    expected = [counted[key] for key in ("hit", "kill", "fumble", *range(len(odds.losses)))]
    assert [odds.hit, odds.kill, odds.fumble, *odds.losses] == pytest.approx(expected)
    assert odds.kill + sum(odds.losses) == pytest.approx(1)


@pytest.mark.parametrize(
    ("rows", "attack", "defence", "wounds"),
    [
        ("0..1", Attack(1, Manner.SHOT, COLT), Defend(), 0),
        ("0...F1", Attack(1, Manner.SHOT, COLT, ("aimed_shot+",)), Defend(), 3),
        ("01..", Attack(1, Manner.SHOT, "buffalo_rifle:1"), Defend(COLT), 2),
        ("01..", Attack(1, Manner.MELEE, None, cards("brawn dirty_fighting")), Defend(None, ("speed",)), 2),
        ("0...1", Attack(1, Manner.KNIFE, "throwing_knife"), Defend(), 4),
        ("01..", Attack(1, Manner.MELEE, "pick_axe", ("brawn",)), Defend(), 0),
    ],
)
def test_hit_kill_fumble_and_losses(rows, attack, defence, wounds):
    pools = (" ".join((action.weapon or "", *action.cards)) for action in (attack, defence))
    table = Table(rows, *pools)
    table.wound(1, wounds)
    contest = size_up(table.state, 0, attack)
    odds = attack_odds(table.state, contest, defence)
    table.play(attack)
    assert table.last(Declared).contest == contest
    resist(table, defence)
    assert_odds_match(table, odds)


def test_the_odds_of_a_blast():
    table = Table("0.....F1")
    table.wound(1, 2)
    table.arrange(lit=(Lit(5, "dynamite", 0),))
    odds = attack_odds(table.state, size_up_blast(table.state, table.state.lit[0], 1))
    table.play(EndTurn())
    assert_odds_match(table, odds)


def test_the_worked_examples():
    assert round(100 * dice_odds(3, 2, 2, 17).hit) == 90
    assert round(100 * dice_odds(5, 1, 4, 17).kill) == 64


def test_the_best_defence_plays_everything_that_helps():
    table = Table("0..1", COLT, f"{COLT} shotgun:1 speed brawn")
    assert best_defence(table.state, size_up(table.state, 0, table.shot())) == Defend("shotgun:1", ("speed",))


@pytest.mark.parametrize(
    ("x", "y", "using", "defence"),
    [(7, 3, "throw", Defend()), (6, 2, "", Defend(COLT)), (2, 1, "", Defend())],
)
def test_where_dynamite_lands(x, y, using, defence):
    table = Table(".......#.. ..0....#.. ........1. ....#..... ..........", f"dynamite {using}", COLT)
    throw = table.throw(x, y, using)
    chances = landing_chances(table.state, size_up_throw(table.state, 0, throw), defence)
    table.play(throw)
    resist(table, defence)
    counted = Counter()
    for state, chance, _ in outcomes(table.state):
        counted[state.lit[0].square] += chance
    assert chances == pytest.approx(dict(counted))


@pytest.mark.parametrize(
    ("pool", "using"), [("", ""), ("speed", "speed"), ("horse", ""), ("retreat", "retreat")]
)
def test_where_a_move_can_end(pool, using):
    retreating = pool == "retreat"
    rows = "...F..#____....... .0.F.1W_-__D...... ...F..#____......."
    table = Table(rows, *(("", pool) if retreating else (pool,)))
    seat, threats, move = int(retreating), (), Move(cards(using))
    if retreating:
        table.play(Mosey(), MoveTo(table.square(2, 1)))
        threats = (table[0].square,)
    chances = reach_chances(table.state, seat, move, threats)
    table.play(move)
    counted = Counter()
    for state, chance, _ in outcomes(table.state):
        counted.update({to.square: chance for to in state.legal_actions() if to.square != table[seat].square})
    assert chances == pytest.approx(dict(counted))
