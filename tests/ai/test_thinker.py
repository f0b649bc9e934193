"""The worker process that thinks for the window."""

import multiprocessing
import subprocess
import sys
import time

import pytest

from game.ai.shootout.bot import BotError
from game.ai.shootout.thinker import Thinker
from tests.ai.playing import choice
from tests.shootout.rig import COLT, Table

SULKERS = """
import os, time
class Sleeper:
    def decide(self, state, rng): time.sleep(600)
class Quitter:
    def decide(self, state, rng): os._exit(1)
"""
ABRUPT_GAME = """
import os, time
from game.ai.shootout.thinker import Thinker
from tests.shootout.rig import Table
thinker = Thinker()
thinker.ask(Table("0..1 ....").state, "greenhorn", 1)
while not thinker.poll():
    time.sleep(0.01)
os._exit(0)
"""


def until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return result


@pytest.fixture
def table():
    return Table("0...1 .....", f"{COLT} aimed_shot", COLT)


@pytest.fixture
def sulkers(tmp_path, monkeypatch):
    (tmp_path / "sulkers.py").write_text(SULKERS)
    monkeypatch.syspath_prepend(tmp_path)


def test_the_worker_answers_the_latest_question_and_ends_when_closed(table):
    others, thinker = set(multiprocessing.active_children()), Thinker()
    thinker.ask(table.state, "random", 1)
    thinker.ask(table.state, "marshal", 1)
    assert until(thinker.poll) == choice(table, "marshal")
    assert not thinker.busy and thinker.poll() is None
    (worker,) = set(multiprocessing.active_children()) - others
    thinker.close()
    until(lambda: worker not in multiprocessing.active_children())


def test_a_bot_that_kills_the_worker_is_reported_and_play_goes_on(table, sulkers):
    thinker = Thinker()
    thinker.ask(table.state, "sulkers:Quitter", 1)
    with pytest.raises(BotError, match="stopped without answering"):
        until(thinker.poll)
    thinker.ask(table.state, "greenhorn", 1)
    assert until(thinker.poll) == choice(table, "greenhorn")
    thinker.close()


def test_a_bot_that_never_answers_is_given_up(table, sulkers):
    thinker = Thinker(time_limit=0.2)
    thinker.ask(table.state, "sulkers:Sleeper", 1)
    with pytest.raises(BotError, match="did not answer"):
        until(thinker.poll)
    thinker.close()


def test_the_worker_does_not_outlive_a_game_that_ends_abruptly(pytestconfig):
    # The worker shares the game's standard output, which stays open for as long as either lives.
    command = [sys.executable, "-c", ABRUPT_GAME]
    subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, timeout=60, check=True)
