"""Stories with the computer in every seat."""

from collections.abc import Iterator
from random import Random

from game.ai.six_bullets.seats import STYLES, computer_move
from game.six_bullets.events import Fired
from game.six_bullets.pieces import Seat, Setup
from game.six_bullets.rules.pools import her_side
from game.six_bullets.story import Story
from game.table.match import Match

MAX_MOVES = 5_000


def computer_seats(seed: int, count: int = 4) -> tuple[Seat, ...]:
    styles = Random(seed).sample(list(STYLES), count)
    return tuple(Seat(f"The {style}", computer=True, style=style) for style in styles)


def tell_story(seed: int, setup: Setup | None = None) -> Story:
    match = Match(Story(setup or Setup(computer_seats(seed))), seed)
    while not match.state.over and len(match.log) < MAX_MOVES:
        match.play(computer_move(match.state, seed).action)
        match.settle()
    return match.state


def her_conflicts(story: Story) -> Iterator[tuple[int, bool]]:
    """The chapter of each conflict that the protagonist was in, and whether she won it."""
    for beat in story.record:
        for event in beat.events:
            if isinstance(event, Fired) and event.conflict.winner is not None:
                side = her_side(event.conflict)
                yield from [(beat.chapter, event.conflict.winner == side)] * (side is not None)
