"""Everything a seat can do. Most of it may be done out of turn, so each action names its seat."""

# ruff: noqa: F403, F405
from game.six_bullets.actions.dice import *
from game.six_bullets.actions.secrets import *
from game.six_bullets.actions.telling import *

Action = Telling | Handling | Revealing
