"""The ways into a shootout."""

import secrets
from collections.abc import Collection, Sequence
from functools import partial

from game.shootout.procedures.opening import new_shootout
from game.shootout.setup import Setup
from game.shootout.state import Shootout
from game.table.match import Match
from game.ui.app import App
from game.ui.front.ladder import record_win
from game.ui.shootout.game import AUTOMATIC, GameScene, OnFinish


def new_match(
    setup: Setup, seed: int | None = None, automatic: Sequence[Collection[str]] = ()
) -> Match[Shootout]:
    """`automatic` holds, for each seat, the questions that the computer answers for that person."""
    match = Match(new_shootout(setup), secrets.randbits(48) if seed is None else seed)
    match.preferences[AUTOMATIC] = [sorted(map(str, questions)) for questions in automatic]
    return match


def start_shootout(
    app: App,
    setup: Setup,
    seed: int | None = None,
    automatic: Sequence[Collection[str]] = (),
    on_finish: OnFinish | None = None,
) -> None:
    app.push(GameScene(new_match(setup, seed, automatic), on_finish))


def resume_shootout(app: App, match: Match[Shootout]) -> None:
    app.push(GameScene(match, partial(record_win, app)))
