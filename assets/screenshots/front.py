"""The picture of the set-up screen."""

from pathlib import Path

from game.ui.front.title import Title
from tests.ui.driver import Driver


def take(folder: Path) -> None:
    driver = Driver(Title())
    for key in ("New shootout", "Add a seat", "Seat 4 player", "Add a seat", "Seat 5 player"):
        driver.click(key)
    driver.hover((0, 0))
    driver.until(lambda: "Surveying" not in driver.text(), patient=True)
    driver.screenshot(folder / "set-up.jpg")
    driver.close()
