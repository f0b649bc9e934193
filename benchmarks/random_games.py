"""Seeded random games of both kinds, for the save benchmarks and tests."""

from collections.abc import Iterator
from random import Random
from typing import Any

from game.shootout.actions import Attack, Drop, Move, Place, ThrowDynamite
from game.shootout.board import Board
from game.shootout.data_files import standard_box
from game.shootout.procedures.opening import new_shootout
from game.shootout.setup import HouseRule, Options, Seat, Setup, Variant
from game.six_bullets import pieces
from game.six_bullets.story import Story
from game.table.match import Match
from game.table.rules import Decision, Finished

YARD = Board(
    (
        "............",
        ".##W##...FF.",
        ".#___D....F.",
        ".#_-_#......",
        ".##D##..~...",
        "......f.....",
        "............",
    )
)

# Without a taste for fighting, most of a random game is cards going in and out of the pools.
_FAVOURED: dict[type, float] = {Attack: 12, ThrowDynamite: 12, Move: 2, Place: 3, Drop: 0.3}


def shootout(seed: int, seats: int = 3, options: Options | None = None) -> Match[Any]:
    box = standard_box()
    gunslingers = Random(seed).sample(list(box.gunslingers.values()), seats)
    chairs = tuple(Seat(gunslinger, posse=seat % 2) for seat, gunslinger in enumerate(gunslingers))
    return Match(new_shootout(Setup(YARD, box.cards, chairs, options or Options(), town_title="Yard")), seed)


def endless_shootout(seed: int) -> Match[Any]:
    return shootout(seed, 4, Options(Variant.NEVER_ENDING, house_rules=(HouseRule.RESUPPLY,)))


def story(seed: int, seats: int = 3) -> Match[Any]:
    chairs = tuple(map(pieces.Seat, ("Ada", "Zoë", "Crow", "Lupe")[:seats]))
    return Match(Story(pieces.Setup(chairs, duellists=(0, 1) if seed % 4 == 1 else None)), seed)


def any_game(seed: int) -> Match[Any]:
    """One in ten is a story. The shootouts vary in seats, variant and house rules."""
    rng = Random(seed)
    if seed % 10 == 9:
        return story(seed, rng.randint(2, 4))
    house_rules = tuple(rule for rule in HouseRule if rng.random() < 0.4)
    if rng.random() < 0.3:
        return shootout(seed, rng.randint(2, 6), Options(Variant.NEVER_ENDING, None, 6, house_rules))
    return shootout(seed, rng.randint(2, 4), Options(house_rules=house_rules))


def next_action(match: Match[Any]) -> Any:
    """A kind of action at random, then one of that kind. It depends on nothing but the match."""
    rng = Random(f"{match.seed}/{len(match.log)}")
    actions = match.state.legal_actions()
    kinds = list(dict.fromkeys(map(type, actions)))
    [kind] = rng.choices(kinds, [_FAVOURED.get(kind, 1) for kind in kinds])
    return rng.choice([action for action in actions if type(action) is kind])


def step(match: Match[Any]) -> list[Any]:
    """One decision, and the dice that follow it."""
    return [*match.play(next_action(match)), *match.settle()]


def decisions(match: Match[Any], most: int = 100_000) -> Iterator[int]:
    """Plays on, pausing at each decision with the number made so far."""
    match.settle()
    for made in range(most):
        if isinstance(match.state.pending, Finished):
            return
        assert isinstance(match.state.pending, Decision)
        yield made
        step(match)


def played(match: Match[Any], most: int = 100_000) -> Match[Any]:
    for _ in decisions(match, most):
        pass
    return match
