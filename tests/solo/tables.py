"""Stories with computers at the table, stopped where a test wants them."""

from dataclasses import replace

from game.ai.six_bullets.seats import computer_move
from game.ai.six_bullets.simulation import computer_seats
from game.six_bullets.pieces import Seat, Setup
from game.six_bullets.story import Story
from game.table.match import Match


def table(seed=0, person=None, styles=(), **setup):
    """Seat 0 is the protagonist. `styles` overrides the seats' temperaments from seat 0 on."""
    seats = list(computer_seats(seed))
    for at, style in enumerate(styles):
        seats[at] = replace(seats[at], style=style)
    if person is not None:
        seats[person] = Seat("Ada")
    return Match(Story(Setup(tuple(seats), **setup)), seed)


def play_until(match, condition):
    """The computer plays every seat, a person's too."""
    while not condition(match.state):
        assert not match.state.over
        match.play(computer_move(match.state, match.seed).action)
        match.settle()
    return match.state


def asked(chapter, kind, seat=None):
    def condition(story):
        pending = story.pending
        return (story.chapter, pending.kind) == (chapter, kind) and seat in (None, pending.seat)

    return condition
