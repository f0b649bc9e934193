"""Thinking in a worker process, so that the window never waits for a bot."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import SimpleQueue

from game.ai.shootout.bot import Bot, BotError, Choice, Luck, asked
from game.ai.shootout.registry import make_bot
from game.shootout.setup import Setup
from game.shootout.state import Shootout
from game.table.errors import UserError

TIME_LIMIT = 60.0
# How long an abandoned question may hold up the next, before the worker is replaced.
GRACE = 2.0
_GLANCE = 0.05
_DEFERENCE = 10  # When the two share a core, the window goes first.


@dataclass
class _Question:
    state: Shootout
    player: str
    seed: int
    answer: Choice | Exception | None = None


class Thinker:
    """Takes one question at a time. No method waits: a thread does the talking to the worker."""

    def __init__(self, time_limit: float = TIME_LIMIT) -> None:
        self._time_limit = time_limit
        self._question: _Question | None = None
        self._questions: SimpleQueue[_Question | None] = SimpleQueue()
        self._worker = _Worker()
        threading.Thread(target=self._relay, name="thinker", daemon=True).start()

    @property
    def busy(self) -> bool:
        """Whether a question has been asked and its answer not yet collected."""
        return self._question is not None

    def ask(self, state: Shootout, player: str, seed: int) -> None:
        """Have the bot called `player` answer `state.pending`. Any earlier question is abandoned."""
        self._question = _Question(state.clone(), player, seed)
        self._questions.put(self._question)

    def poll(self) -> Choice | None:
        """The answer, once, when it is ready. Raises BotError if the bot failed."""
        if self._question is None or (answer := self._question.answer) is None:
            return None
        self._question = None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def abandon(self) -> None:
        self._question = None

    def close(self) -> None:
        self.abandon()
        self._questions.put(None)

    def _relay(self) -> None:
        self._worker.start()
        while question := self._questions.get():
            if question is self._question:
                try:
                    question.answer = self._consult(question)
                except (EOFError, OSError):
                    self._replace_worker()
                    question.answer = BotError(f"{question.player} stopped without answering.")
        self._worker.stop()

    def _consult(self, question: _Question) -> Choice | Exception:
        self._worker.send(question)
        deadline = time.monotonic() + self._time_limit
        while not self._worker.pipe.poll(_GLANCE):
            if question is not self._question:
                deadline = min(deadline, time.monotonic() + GRACE)
            if time.monotonic() > deadline:
                self._replace_worker()
                return BotError(f"{question.player} did not answer in {self._time_limit:g} seconds.")
        answer: Choice | Exception = self._worker.pipe.recv()
        return answer

    def _replace_worker(self) -> None:
        self._worker.stop()
        self._worker = _Worker()


class _Worker:
    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._setup: Setup | None = None

    def start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,), name="thinker", daemon=True)
        self._process.start()
        theirs.close()

    def send(self, question: _Question) -> None:
        """The Setup goes once a game, so that the worker keeps what it has learnt of the town."""
        if self._process is None:
            self.start()
        state = question.state
        new_setup = None if state.setup is self._setup else state.setup
        self._setup = state.setup
        state.setup = None  # type: ignore[assignment]
        self.pipe.send((new_setup, state, question.player, question.seed))

    def stop(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.join()
            self.pipe.close()


def end_with_parent() -> None:
    """Call in a worker process: it then ends when its parent does, however that happens."""
    parent = multiprocessing.parent_process()
    assert parent is not None

    def wait() -> None:
        parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


def collect_seldom() -> None:
    """Call in a process that only plays bots. Sweeping their big caches for cycles is a waste of time."""
    gc.set_threshold(100_000)


def _serve(pipe: Connection) -> None:
    end_with_parent()
    collect_seldom()
    if sys.platform != "win32":
        os.nice(_DEFERENCE)
    bots: dict[tuple[int, str], Bot] = {}
    try:
        while True:
            new_setup, state, player, seed = pipe.recv()
            if new_setup is not None:
                setup, bots = new_setup, {}
            state.setup = setup
            pipe.send(_answer(bots, state, player, seed))
    except (EOFError, OSError):
        return


def _answer(bots: dict[tuple[int, str], Bot], state: Shootout, player: str, seed: int) -> Choice | Exception:
    try:
        if (key := (asked(state).seat, player)) not in bots:
            bots[key] = make_bot(player)
        return bots[key].decide(state, Luck(seed))
    except UserError as error:
        return BotError(str(error))
    except Exception:
        return RuntimeError(f"{player} failed in the worker process:\n{traceback.format_exc()}")
