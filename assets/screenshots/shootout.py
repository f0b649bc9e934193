"""The README's picture and its animation. Each is the first good moment in a run of seeded bot games."""

from collections.abc import Callable
from itertools import count
from pathlib import Path

import pygame
from PIL import Image

from game.ai.shootout.arena import play_out
from game.shootout.actions import Attack, Manner, Question
from game.shootout.data_files import standard_box
from game.shootout.events import Exploded
from game.shootout.setup import HUMAN, Seat, Setup
from game.shootout.state import Shootout
from game.table.match import Match, Step
from game.towns.shelf import DEFAULT_TOWN, find_town
from game.towns.town import load_town
from game.ui.shootout.game import GameScene
from game.ui.shootout.launch import new_match
from game.ui.shootout.replay import reseated
from game.ui.shootout.table.scene import TableScene
from tests.ui.driver import Driver

_FRAMES_A_SECOND = 12


def _first(wanted: Callable[[Step[Shootout]], object]) -> tuple[Match[Shootout], int]:
    town, box = load_town(find_town(DEFAULT_TOWN)), standard_box()
    seats = tuple(Seat(gunslinger, "gunhand") for gunslinger in box.gunslingers.values())
    for seed in count():
        match = new_match(Setup(town.board, box.cards, seats, town=DEFAULT_TOWN, town_title=town.title), seed)
        play_out(match, 4)
        for step in match.history():
            if wanted(step):
                return match, step.position
    raise AssertionError


def _cut(match: Match[Shootout], position: int, players: list[str]) -> Match[Shootout]:
    """The same game, stopped early. It has the same seed, so it goes on as it did."""
    again = new_match(reseated(match.state, players).setup, match.seed)
    for entry in match.log[:position]:
        again.roll() if entry.seat is None else again.play(entry.answer)
    return again


def _fine_shot(step: Step[Shootout]) -> bool:
    """Everyone is alive, and the seat to act has a long shot with a full hand at a target in a crowd."""
    state = step.state
    if state.round < 2 or getattr(state.pending, "kind", None) != Question.TURN:
        return False
    if not all(one.alive and len(one.discard) < 3 for one in state.characters):
        return False
    shots = [one for one in state.offered(Attack) if one.manner is Manner.SHOT and len(one.cards) >= 2]
    squares, distance = [one.square for one in state.characters], state.setup.ground.distance
    apart = sorted(distance(squares[state.turn.seat], square) for square in squares)
    return bool(shots) and state.turn.flow > 0 and apart[1] >= 6 and apart[3] <= 11


def _blast(step: Step[Shootout]) -> bool:
    return any(isinstance(event, Exploded) for event in step.events) and step.state.round >= 2


def _film(driver: Driver, seconds: int, file: Path) -> None:
    frames = []
    for _ in range(seconds * _FRAMES_A_SECOND):
        scene = driver.scene
        assert isinstance(scene, TableScene)
        driver.until(lambda scene=scene: scene.director.busy, patient=True)
        driver.run(60 // _FRAMES_A_SECOND)
        driver.app.draw()
        small = pygame.transform.smoothscale(driver.app.canvas.surface, (896, 504))
        frames.append(Image.frombytes("RGB", small.size, pygame.image.tobytes(small, "RGB")))
    frames[0].save(
        file, save_all=True, append_images=frames[1:], duration=1000 // _FRAMES_A_SECOND, loop=0, quality=60
    )


def take(folder: Path) -> None:
    driver = Driver(GameScene(_cut(*_first(_fine_shot), [HUMAN] * 6)), size=(1600, 900))
    driver.wait(1)
    driver.click("Attack")
    driver.hover((0, 0))
    driver.wait(3)
    driver.screenshot(folder / "shootout.jpg")
    driver.close()

    match, position = _first(_blast)
    driver = Driver(GameScene(_cut(match, position - 12, ["gunhand"] * 6)), animation="1x")
    _film(driver, 18, folder / "play.webp")
    driver.close()
