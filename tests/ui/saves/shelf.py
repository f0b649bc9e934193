"""Saves to find in the browser, and ways to wait for the screens that they open."""

from benchmarks.random_games import played, shootout
from game.table.saves.autosave import Autosaver
from game.ui.front.title import Title
from game.ui.saves.browser import SaveBrowser
from game.ui.saves.kinds import kind_of


def kept(match, decisions=100_000):
    """Plays a match with its autosave running, then leaves it. Returns the file."""
    saver = Autosaver(match, kind_of(match))
    played(match, decisions)
    saver.close()
    return saver.path


def finished_shootout():
    return played(shootout(1, 2))


def browse(drive, **options):
    return when_read(drive(Title(), SaveBrowser(), **options))


def when_read(driver):
    driver.run(2)
    driver.until(lambda: not driver.scene._jobs, patient=True)
    return driver


def showing(driver):
    return type(driver.scene).__name__
