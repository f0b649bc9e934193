"""Undo, redo, and walking a match's history."""

from random import Random

import pytest

from benchmarks.random_games import decisions, endless_shootout, next_action, played, shootout, story
from game.shootout.actions import Drop, Ready
from game.six_bullets import actions as act
from game.table.errors import IllegalAnswerError
from game.table.match import SNAPSHOT_EVERY, Entry
from game.table.rules import Drawn


def first_drop(match):
    return next(action for action in match.state.legal_actions() if isinstance(action, Drop))


def test_undo_and_redo_walk_through_a_seats_own_decisions():
    match = shootout(1)
    states = [match.state.clone()]
    for _ in range(2):
        events = match.play(first_drop(match))
        states.append(match.state.clone())
    match.undo()
    assert match.state == states[1]
    match.undo()
    assert (match.state, match.log, match.why_not_undo()) == (states[0], [], "There is nothing to undo.")
    match.redo()
    assert match.redo() == events
    assert (match.state, match.why_not_redo()) == (states[2], "There is nothing to redo.")


def test_a_different_decision_forgets_what_was_undone():
    match = shootout(1)
    match.play(first_drop(match))
    match.play(first_drop(match))
    match.undo()
    match.undo()
    match.play(Ready())
    with pytest.raises(IllegalAnswerError, match="nothing to redo"):
        match.redo()


def test_undo_stops_at_another_seats_decision_unless_that_seat_is_allowed():
    match = shootout(1)
    match.play(Ready())
    with pytest.raises(IllegalAnswerError, match="Another seat"):
        match.undo()
    match.undo(seats=(0, 1))
    assert match.state.pending.seat == 0


def test_undo_stops_at_a_draw_whoever_asks():
    match = shootout(1, seats=2)
    match.play(Ready())
    match.play(Ready())
    match.settle()
    assert match.why_not_undo(seats=(0, 1)) == "A roll or draw cannot be undone."


def test_real_dice_are_marked_in_the_log():
    match = shootout(1, seats=2)
    match.play(Ready())
    match.play(Ready())
    match.play(Drawn(1))
    assert match.log[-1] == Entry(None, Drawn(1), by_hand=True)


def test_an_action_out_of_turn_belongs_to_the_seat_that_made_it():
    match = story(0)
    other = (match.state.pending.seat + 1) % 3
    match.play(act.Note(other))
    assert match.why_not_undo(seats=[match.state.pending.seat])
    match.undo(seats=[other])
    assert match.state.revelations == []


@pytest.mark.parametrize("new", [endless_shootout, story])
def test_no_amount_of_undoing_changes_the_dice(new):
    straight, dithering, rng = played(new(3), 300), new(3), Random(0)
    undone = 0
    for _ in decisions(dithering, 300):
        position = len(dithering.log)
        dithering.play(rng.choice(dithering.state.legal_actions()))
        dithering.undo(seats=range(6))
        while rng.random() < 0.5 and not dithering.why_not_undo():
            dithering.undo()
            undone += 1
        while len(dithering.log) < position:
            dithering.redo()
    assert undone > 30
    assert (dithering.log, dithering.state) == (straight.log, straight.state)
    assert dithering.snapshots == straight.snapshots


def test_history_gives_every_event_and_state_again():
    match = endless_shootout(2)
    states, events = [match.state.clone()], []
    while len(match.log) < 2 * SNAPSHOT_EVERY + 9:
        events.append(match.play(next_action(match)) if match.state.legal_actions() else match.roll())
        states.append(match.state.clone())
    assert [(s.position, s.events, s.state.clone()) for s in match.history()] == [
        (position, events[position - 1], states[position]) for position in range(1, len(states))
    ]
    assert [s.events for s in match.history(200)] == events[200:]
    assert [match.state_at(position) for position in range(0, len(states), 4)] == states[::4]
    for number in range(match.state.round + 1):
        first = next(position for position, state in enumerate(states) if state.round >= number)
        assert match.seek(lambda state: state.round, number) == first
    assert match.seek(lambda state: state.round, 999) == len(match.log)


def test_looking_back_leaves_the_match_alone():
    match = played(endless_shootout(2), 20)
    for position in (0, len(match.log)):
        match.state_at(position).characters[0].kills = 99
    assert 99 not in (match.state.characters[0].kills, match.state_at(0).characters[0].kills)
