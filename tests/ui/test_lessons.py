import pytest

from game.shootout.events import Died, Resolved, Wounded
from game.ui.dialog import Dialog
from game.ui.front.quick_draw import QuickDraw
from game.ui.lessons.course import LESSONS
from game.ui.lessons.menu import Lessons
from tests.ui.shootout.player import Player


def follow(drive, number, **options):
    """Presses only what the coach points at. Returns the driver and the events of the lesson."""
    driver = drive(Lessons(), **options)
    driver.click(f"lesson {number}")
    player = Player(driver)
    scene = player.scene
    for _ in range(40):
        player.wait()
        if driver.scene is not scene:
            return driver, [event for step in scene.match.history() for event in step.events]
        driver.run()
        assert driver.layout_faults() == []
        if widget := scene.pointed_at():
            player.press(widget.key)
        else:
            player.pick(scene.view.board.square(*scene.step.square))
    raise AssertionError(f"stuck at: {scene.step.text}")


def margins(events):
    return [(event.contest.attacker, event.margin > 0) for event in events if isinstance(event, Resolved)]


@pytest.mark.parametrize(
    ("number", "attacks", "rival_dies"),
    [
        (1, [], False),
        (2, [(0, False), (0, True), (0, True)], True),
        (3, [(0, True), (1, True), (1, False)], False),
        (4, [(0, True), (0, True)], True),
        (5, [(0, True)], False),
    ],
)
def test_a_lesson_goes_as_its_coach_says(drive, number, attacks, rival_dies):
    driver, events = follow(drive, number)
    assert isinstance(driver.scene, Dialog)
    assert LESSONS[number - 1].moral in driver.text()
    assert margins(events) == attacks
    assert any(isinstance(event, Died) for event in events) == rival_dies
    assert any(isinstance(event, Wounded) and event.seat == 0 for event in events) == (number == 3)


def test_a_passed_lesson_is_remembered(drive):
    follow(drive, 1, text_scale=1.3)
    assert drive(Lessons()).focused == "lesson 2"


def test_straying_from_the_lesson_changes_nothing(drive):
    driver = drive(Lessons())
    driver.click("lesson 1")
    player = Player(driver)
    player.wait()
    before = player.state.clone()
    player.press("End turn")
    assert player.state == before
    assert "Not this time" in driver.text()


def test_the_last_lesson_leads_on_to_a_duel(drive):
    driver, _ = follow(drive, 5)
    driver.click("Fight a duel")
    assert isinstance(driver.scene, QuickDraw)


def test_the_deck_closes_when_the_next_step_is_on_the_town(drive):
    driver = drive(Lessons())
    driver.click("lesson 5")
    player = Player(driver)
    player.wait()
    player.press("Loot")
    for key in ("deck", "card horse", "End turn", "deck", "card ride_horse"):
        player.wait()
        player.press(key)
    assert player.state.turn.flow == 1
    assert "spread" not in [widget.key for widget in player.scene.stage.widgets]


def test_the_coach_points_at_cancel_when_confirming_would_be_refused(drive):
    driver = drive(Lessons())
    driver.click("lesson 5")
    player = Player(driver)
    player.wait()
    player.pick(player.state.characters[0].square + player.scene.view.board.width)
    assert player.scene.pointed_at().key == "Cancel"
