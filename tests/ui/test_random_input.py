import pytest

from benchmarks.monkey import Monkey
from game.table.match import Match
from game.table.saves.shelves import Shelf
from game.ui.front.title import Title
from game.ui.saves.opening import load
from game.ui.shootout.game import GameScene
from tests.ui.shootout.test_every_action import people


def test_random_input_from_the_title_breaks_nothing(drive):
    monkey = Monkey(drive(Title(), reduced_motion=True).app, seed=2, stay=25)
    monkey.run(250)
    assert len(monkey.seen) >= 6


@pytest.mark.parametrize("animation", ["1x", "instant"])
def test_random_input_at_a_shootout_leaves_it_saved_as_it_stands(drive, animation):
    match = Match(people(3), 1)
    while not match.state.round:
        match.play(match.state.legal_actions()[0])
        match.settle()
    app, before = drive(Title(), animation=animation, reduced_motion=True).app, len(match.log)
    monkey = Monkey(app, seed=3)
    for _ in range(50):
        # Back to the table, from whatever menu it has wandered into.
        app.remove(*app.scenes[2:]) if app.scenes[1:] else app.push(GameScene(match))
        monkey.run(8)
    app.home()
    assert len(match.log) > before + 5
    assert match.state in [load(path).state for path in Shelf.UNFINISHED.files()]
