"""The ways into a shootout."""

from collections.abc import Collection, Sequence

from game.shootout.procedures.opening import new_shootout
from game.shootout.setup import Setup
from game.shootout.state import Shootout
from game.table.match import Match
from game.ui.app import App
from game.ui.shootout.game import AUTOMATIC, GameScene


def new_match(
    setup: Setup, seed: int | None = None, automatic: Sequence[Collection[str]] = ()
) -> Match[Shootout]:
    """`automatic` holds, for each seat, the questions that the computer answers for that person."""
    match = Match(new_shootout(setup), seed)
    match.preferences[AUTOMATIC] = [sorted(map(str, questions)) for questions in automatic]
    return match


def start_shootout(app: App, setup: Setup, automatic: Sequence[Collection[str]] = ()) -> None:
    app.push(GameScene(new_match(setup, automatic=automatic)))


def resume_shootout(app: App, match: Match[Shootout]) -> None:
    app.push(GameScene(match))
