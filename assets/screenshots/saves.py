"""The pictures in docs/saves.md."""

from pathlib import Path
from typing import Any

from game.ai.shootout.arena import play_out
from game.ai.six_bullets.seats import computer_move
from game.ai.six_bullets.simulation import computer_seats
from game.shootout.data_files import load_box
from game.shootout.procedures.opening import new_shootout
from game.shootout.setup import Seat, Setup
from game.shootout.state import Shootout
from game.six_bullets import pieces
from game.six_bullets.story import Story
from game.table.match import Match
from game.table.saves.autosave import Autosaver
from game.towns.shelf import find_town
from game.towns.town import load_town
from game.ui.saves.browser import SaveBrowser
from game.ui.saves.kinds import kind_of
from game.ui.saves.opening import replay_of
from game.ui.shootout.replay import reseated
from tests.ui.driver import Driver


def fought(town_name: str, seats: int, rounds: int) -> Match[Shootout]:
    town, box = load_town(find_town(town_name)), load_box(None)
    chairs = tuple(Seat(gunslinger, "gunhand") for gunslinger in list(box.gunslingers.values())[:seats])
    match = Match(
        new_shootout(Setup(town.board, box.cards, chairs, town=town_name, town_title=town.title)), 7
    )
    play_out(match, rounds)
    return match


def told(moves: int) -> Match[Story]:
    match = Match(Story(pieces.Setup(computer_seats(3))), 3)
    while len(match.log) < moves and not match.state.over:
        match.play(computer_move(match.state, match.seed).action)
        match.settle()
    return match


def leave_unfinished(match: Match[Any]) -> None:
    if isinstance(match.state, Shootout):
        match.state = reseated(match.state, ["human", *(seat.player for seat in match.state.setup.seats[1:])])
    saver = Autosaver(match, kind_of(match))
    saver.save()
    saver.close()


def take(folder: Path) -> None:
    leave_unfinished(fought("ranch", 3, 1))
    leave_unfinished(told(120))
    leave_unfinished(fought("depot", 2, 1))
    leave_unfinished(fought("main-street", 6, 3))
    driver = Driver(SaveBrowser())
    driver.until(lambda: "Reading" not in driver.text(), patient=True)
    driver.screenshot(folder / "saved-games.jpg")
    driver.app.push(replay_of(fought("main-street", 4, 100)))
    driver.run()
    driver.click("play")
    for key in ["Next round"] * 3 + ["Step forward"] * 2:
        driver.click(key)
    driver.hover((0, 0))
    driver.wait(1)
    driver.screenshot(folder / "replay.jpg")
    driver.close()
