"""The pictures in docs/six-bullets.md, from one story that four computer seats told."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from game.ai.six_bullets.seats import STYLES, computer_move
from game.six_bullets.pieces import Seat, Setup
from game.six_bullets.story import Story
from game.table.match import Match
from game.table.rules import Decision
from game.ui.scene import Scene
from game.ui.six_bullets.lessons import LESSONS
from game.ui.six_bullets.setup import SetupScene
from game.ui.six_bullets.table import TableScene
from game.ui.six_bullets.teacher import Teacher
from tests.ui.driver import Driver

_SEED = 4
_PLAYERS = ("Ada", "Ben", "Cal", "Dee")


def told_until(reached: Callable[[Story, str], bool]) -> TableScene:
    """People take the chairs once the story, and the kind of question that is open, satisfy `reached`."""
    seats = tuple(Seat(name, True, style) for name, style in zip(_PLAYERS, STYLES, strict=False))
    match = Match(story := Story(Setup(seats)), _SEED)
    while isinstance(story.pending, Decision) and not reached(story, story.pending.kind):
        match.play(computer_move(story, _SEED).action)
        match.settle()
    assert reached(story, getattr(story.pending, "kind", "")), "this seed's story has no such moment"
    story.setup = Setup(tuple(replace(seat, computer=False) for seat in seats))
    return TableScene(Match(story, _SEED))


def take(folder: Path) -> None:
    Teacher().remember(set(LESSONS))
    driver = Driver(Scene(), SetupScene())

    def shoot(name: str, *keys: str) -> None:
        driver.run()
        for key in keys:
            driver.click(key)
        driver.hover((0, 0))
        driver.screenshot(folder / f"six-bullets-{name}.jpg")

    shoot("setup", "Add a player")
    driver.app.push(told_until(lambda story, asked: (story.chapter, asked) == (4, "entrance")))
    shoot("table")
    shoot("timeline", "Timeline")
    driver.app.push(
        told_until(
            lambda story, asked: (
                story.chapter <= 4
                and asked == "outcome"
                and story.conflict is not None
                and story.conflict.violent
            )
        )
    )
    shoot("conflict")
    driver.app.push(told_until(lambda story, asked: story.over))
    shoot("map", "Map")
    shoot("book", "Close", "Story", "later")
    driver.close()
