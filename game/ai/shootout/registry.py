"""Finds a bot by its name: one of ours, or `module:Class` for a user's own."""

import importlib
import random
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from random import Random

from game.ai.shootout.bot import Bot, BotError, Choice, RandomBot
from game.ai.shootout.greenhorn import Greenhorn
from game.ai.shootout.gunhand import Gunhand
from game.ai.shootout.marshal import Marshal
from game.shootout.actions import Action
from game.shootout.options import find
from game.shootout.state import Shootout

BUILT_IN: dict[str, Callable[[], Bot]] = {
    "random": RandomBot,
    "greenhorn": Greenhorn,
    "gunhand": Gunhand,
    "marshal": Marshal,
}
# The opponents that a set-up screen offers, weakest first.
LEVELS = {
    "greenhorn": "Walks up and blazes away.",
    "gunhand": "Knows the odds, and uses cover.",
    "marshal": "Thinks ahead, and expects you to.",
}
# Who gives hints, and answers for a person.
ADVISER = "marshal"


def make_bot(player: str) -> Bot:
    """A new bot for one seat of one game. A `module:Class` name runs that module's code."""
    if built_in := BUILT_IN.get(player.strip().lower()):
        return built_in()
    return Guest(player.strip())


class Guest:
    """A user's bot. It is shown a copy of the game, and its answers are checked."""

    def __init__(self, name: str) -> None:
        self.name = name
        module_name, _, class_name = name.partition(":")
        module_name = module_name.removesuffix(".py")
        if not all(part.isidentifier() for part in (*module_name.split("."), class_name)):
            raise BotError(
                f"There is no bot called '{name}'. "
                f"Use {', '.join(BUILT_IN)}, or module:Class for one of your own in the current folder."
            )
        if (folder := str(Path.cwd())) not in sys.path:
            sys.path.append(folder)
        try:
            module = importlib.import_module(module_name)
        except (Exception, SystemExit) as error:
            if isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(f"{error.name}."):
                raise BotError(f"{name}: there is no module '{module_name}' in {folder}.") from error
            raise self._failure("could not be imported", error) from error
        bot_class = getattr(module, class_name, None)
        if not isinstance(bot_class, type):
            raise BotError(f"{name}: {module.__file__ or module_name} has no class '{class_name}'.")
        if not callable(getattr(bot_class, "decide", None)):
            raise BotError(f"{name}: a bot needs a method decide(self, state, rng).")
        try:
            self.bot = bot_class()
        except (Exception, SystemExit) as error:
            raise self._failure("could not be created without arguments", error) from error

    def decide(self, state: Shootout, rng: Random) -> Choice:
        # A bot that reaches for the `random` module repeats too.
        random.seed(rng.getrandbits(64))
        try:
            answer = self.bot.decide(state.clone(), rng)
        except (Exception, SystemExit) as error:
            raise self._failure("failed", error) from error
        action, reason = (answer.action, answer.reason) if isinstance(answer, Choice) else (answer, "")
        if not isinstance(action, Action):
            raise BotError(f"{self.name} returned {action!r:.200}, not one of state.legal_actions().")
        # The rules' own copy: a square of 3.0 equals 3, but cannot be played or saved.
        if (option := find(state.legal_actions(), action)) is None:
            raise BotError(f"{self.name} chose {action!r:.200}, which is not one of state.legal_actions().")
        return Choice(option, str(reason))

    def _failure(self, what: str, error: BaseException) -> BotError:
        frames = traceback.extract_tb(error.__traceback__)[1:]
        source = getattr(sys.modules.get(self.name.partition(":")[0]), "__file__", None)
        frames = [frame for frame in frames if frame.filename == source] or frames
        known = frames and not isinstance(error, SyntaxError)
        place = f" ({frames[-1].filename}, line {frames[-1].lineno})" if known else ""
        return BotError(f"{self.name} {what}: {type(error).__name__}: {error}{place}")
