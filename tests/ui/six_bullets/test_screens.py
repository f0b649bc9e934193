from random import Random

import pygame
import pytest

from game.six_bullets.pieces import BANK, Seat, Setup
from game.six_bullets.saving import SIX_BULLETS
from game.six_bullets.story import Story
from game.table.match import Match
from game.table.saves.reading import read_match
from game.ui.scene import Scene
from game.ui.six_bullets.launch import resume_story
from game.ui.six_bullets.places import picture_for
from game.ui.six_bullets.setup import SetupScene
from game.ui.six_bullets.table import TableScene
from tests.six_bullets import tables
from tests.ui.six_bullets.sitting import Sitting, crowded, sit

TOUR = (
    ("Timeline", "Close"),
    ("Map", "Close"),
    ("Owed", "Close"),
    ("Story", "Export", "Cancel", "Close"),
    ("menu", "The rules in brief", "Close", "Lines and veils", "Done", "Back to the table"),
    ("Conflict", "Change sides", "Done", "Said aloud", "attribute 6", "Roll", "2", "Said aloud"),
    ("A revelation die each", "End chapter", "Said aloud", "Open"),
)


@pytest.mark.parametrize(("size", "text_scale"), [((1280, 720), 1.3), ((1920, 1080), 1), ((2560, 1080), 1.3)])
def test_nothing_is_cut_short_or_out_of_reach_at_a_crowded_table(drive, size, text_scale):
    we = sit(drive, crowded(), size=size, text_scale=text_scale)
    for start in (start for visit in TOUR for start in visit):
        we.press(start)
        assert (start, we.driver.layout_faults(), we.driver.unreachable()) == (start, [], [])
    we.driver.app.push(SetupScene())
    we.driver.run()
    we.press("Play alone")
    assert (we.driver.layout_faults(), we.driver.unreachable()) == ([], [])


def test_forty_revelations_can_all_be_read_at_once_then_dragged_and_linked(drive):
    we = sit(drive, crowded())
    we.press("Map")
    wall = we.driver.scene
    assert all(we.driver.widget("wall").rect.contains(spot) for spot in wall.spots)
    assert min(spot.w for spot in wall.spots) > 140
    we.driver.click(wall.spots[0].center)
    we.press("Link")
    we.driver.click(wall.spots[39].center)
    assert (0, 39) in we.story.links
    target = wall.spots[5].move(40, 25).center
    we.driver.drag(wall.spots[5].center, target)
    assert we.story.revelations[5].pinned_at and wall.spots[5].center == pytest.approx(target, abs=2)
    we.press("Tidy")
    assert not we.story.revelations[5].pinned_at


def test_a_story_left_in_the_middle_of_a_conflict_resumes_there_with_a_recap(drive):
    we = sit(drive, tables.story(2, 5))
    we.press("Pin")
    we.write("The burnt hand")
    we.press("Conflict", "Said aloud", "Vengeance die")
    left, saver = we.story, we.table.saver
    we.press("menu", "Leave the table")
    resume_story(we.driver.app, read_match(saver.path, [SIX_BULLETS]))
    we.driver.run()
    assert "Still owed:\n• The burnt hand" in we.driver.text()
    we.press("Play on")
    assert we.story == left and we.find("Roll")


@pytest.mark.parametrize(
    ("place", "picture"),
    [("A dry CHURCH by the river", "church"), ("somewhere barren", "desert"), ("Ζωή’s saloon", "saloon")],
)
def test_a_scene_is_pictured_by_its_first_telling_word(place, picture):
    assert picture_for(place) == picture


def pixels(driver):
    return pygame.image.tobytes(driver.app.canvas.surface, "RGB")


def test_a_picture_kept_between_frames_is_the_same_as_a_fresh_one(drive):
    we = Sitting(drive(Scene(), TableScene(Match(crowded(), seed=1)), animation="2x", always_draw=True))

    def check():
        we.driver.hover("Owed" if we.driver.scene is we.table else "Close")
        we.driver.wait(1.5)
        kept = pixels(we.driver)
        we.driver.scene.refresh()
        we.driver.run()
        assert kept == pixels(we.driver)

    for starts in (("Conflict", "Said aloud", "attribute 6", "Vengeance die"), ("Roll",), ("Map", "plus")):
        we.press(*starts)
        check()
    we.driver.drag((600, 300), (470, 390), button=3)
    we.driver.hover("Close")
    slid = we.driver.app.canvas.surface.copy()
    we.press("Link", "Link")
    check()
    # A string drawn in two parts may step aside by a pixel where they meet.
    same = pygame.mask.from_threshold(slid, (0, 0, 0), (1, 1, 1), we.driver.app.canvas.surface).count()
    assert same > 0.998 * slid.width * slid.height


KEYS = (
    "return",
    "escape",
    "tab",
    "up",
    "down",
    "left",
    "right",
    "1",
    "t",
    "space",
    "ctrl+z",
    "ctrl+y",
    "h",
    "pad a",
    "pad x",
)
LEAVES = {"Leave the table", "Settings", "Save as", "Open it"}


def rummage(we, rng, steps):
    """Presses anything, short of leaving these scenes."""
    driver = we.driver
    for _ in range(steps):
        usable, luck = driver.keys(), rng.random()
        keys = [key for key in usable if key not in LEAVES]
        if driver.scene is not we.table and rng.random() < 0.25:
            driver.press("escape")
        elif luck < 0.75 and keys:
            # Left to even chances, the rest of the table would keep the story from moving.
            tray = [
                key
                for key in keys
                if driver.widget(key).rect.y > 440 and key not in ("Cancel", "Type my own")
            ]
            driver.click(rng.choice(tray if tray and luck > 0.2 else keys))
        elif luck < 0.9 and driver.focused not in LEAVES:
            driver.press(rng.choice(KEYS))
        elif luck < 0.94:
            driver.drag(*((rng.uniform(0, 1280), rng.uniform(0, 720)) for _ in "ab"), button=3)
        else:
            driver.type(rng.choice(("Ζωή", "e\u0301\0<b>", "word " * 60, "\U0001f40e")))
        driver.wait(rng.choice((0.05, 0.05, 0.3)))
        if luck < 0.1:
            driver.app.draw()
        assert sum(we.story.dice.values()) == 0
        assert all(count >= 0 for place, count in we.story.dice.items() if place != BANK)


@pytest.mark.parametrize(
    ("people", "computers", "blind"), [(2, 0, False), (4, 0, True), (2, 2, True), (1, 1, False)]
)
def test_random_input_never_crashes_or_loses_a_die(drive, people, computers, blind):
    seats = [Seat(f"Seat {number}", number >= people) for number in range(people + computers)]
    match = Match(Story(Setup(tuple(seats), duellists=(0, 1) if blind else None)), seed=people)
    we = Sitting(drive(Scene(), TableScene(match), animation="2x"))
    rummage(we, Random(people + computers), 300)
    assert len(match.log) > 30
    assert match.state_at(len(match.log)) == we.story
