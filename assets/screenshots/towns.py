"""The pictures in docs/towns.md."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from pygame import Surface

from game.towns.making.folder import random_town, write_town
from game.towns.making.plan import Plan, area, outline
from game.towns.making.starter import starter_town
from game.towns.render import thumbnail
from game.towns.shelf import find_town, user_maps
from game.towns.town import load_town
from game.ui.kit.palette import WALNUT
from game.ui.town.picker import TownPicker
from game.ui.workshop.scene import Workshop
from tests.ui.driver import Driver

_GAP = 8


def _first_building() -> Iterator[Plan]:
    """The starter town after each step of the guide."""
    plan = starter_town()
    plan.title = "Dry Gulch"
    yield plan
    plan.paint("timber-wall", outline(17, 1, 7, 6))
    yield plan
    plan.paint("timber-door", [(20, 6)])
    plan.paint("timber-window", [(18, 6), (22, 6), (20, 1)])
    plan.paint("pine-floor", area(18, 2, 5, 4))
    plan.put("table", 19, 3)
    plan.put("barrels", 22, 2)
    yield plan


def _side_by_side(paths: list[Path], file: Path) -> None:
    pictures = [thumbnail(load_town(path).picture, (480, 480)) for path in paths]
    strip = Surface((len(pictures) * (480 + _GAP) - _GAP, pictures[0].height))
    strip.fill(WALNUT)
    strip.blits([(picture, (number * (480 + _GAP), 0)) for number, picture in enumerate(pictures)])
    pygame.image.save(strip, file)


def _workshop(path: Path) -> Driver:
    driver = Driver(Workshop(path))
    driver.until(lambda: driver.scene.bench, patient=True)
    driver.app.draw()
    return driver


def _keep(driver: Driver, file: Path) -> None:
    driver.hover((0, 0))
    driver.wait(1)
    driver.screenshot(file)
    driver.close()


def take(folder: Path) -> None:
    with TemporaryDirectory() as scratch:
        home = Path(scratch)
        steps = [
            write_town(plan, "Dry Gulch", home / str(step)) for step, plan in enumerate(_first_building())
        ]
        _side_by_side(steps, folder / "towns-steps.jpg")
        _side_by_side([random_town(seed, home) for seed in (2, 5, 11)], folder / "towns-generated.jpg")
        _keep(_workshop(steps[1]), folder / "towns-workshop.jpg")

        driver = _workshop(find_town("depot"))
        driver.click("Deaths")
        driver.until(lambda: not driver.scene.bench.fighting, frames=100_000, patient=True)
        _keep(driver, folder / "towns-deaths.jpg")

        write_town(next(_first_building()), "Dry Gulch", user_maps())
        driver = Driver(TownPicker(find_town("ranch"), print))
        driver.until(lambda: "…" not in driver.text(), patient=True)
        driver.run(600, 0)
        _keep(driver, folder / "towns-picker.jpg")
