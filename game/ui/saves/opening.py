"""The ways into a saved game.

A game's screens are imported on use, so that Continue and the browser do not wait for those of both.
"""

from functools import partial
from pathlib import Path
from typing import Any

from game.shootout.setup import HUMAN
from game.shootout.state import Shootout
from game.table.match import Match
from game.table.saves.reading import read_match
from game.table.saves.shelves import Shelf
from game.ui.app import App
from game.ui.dialog import Answer, Dialog
from game.ui.saves.kinds import KINDS
from game.ui.scene import Scene


def load(path: Path) -> Match[Any]:
    return read_match(path, KINDS)


def watch_dropped(app: App, path: Path) -> bool:
    """Opens the replay of a file dropped on the window. False if its name is not that of a save."""
    is_save = path.suffix.lower() in {shelf.suffix for shelf in Shelf}
    if is_save:
        watch(app, load(path))
    return is_save


def replay_of(match: Match[Any]) -> Scene:
    if isinstance(match.state, Shootout):
        from game.ui.shootout.game import shootout_replay

        return shootout_replay(match)
    from game.ui.six_bullets.replay import StoryReplay

    return StoryReplay(match)


def watch(app: App, match: Match[Any]) -> None:
    app.push(replay_of(match))


def resume(app: App, match: Match[Any]) -> None:
    if isinstance(match.state, Shootout):
        _resume_shootout(app, match)
    else:
        from game.ui.six_bullets.launch import resume_story

        resume_story(app, match)


def _resume_shootout(app: App, match: Match[Shootout]) -> None:
    """A save may come from anyone, so code that it names is never run unasked."""
    from game.ai.shootout.registry import BUILT_IN
    from game.ui.shootout.launch import resume_shootout
    from game.ui.shootout.replay import STAND_IN, reseated

    players = [seat.player for seat in match.state.setup.seats]
    guests = [player for player in dict.fromkeys(players) if player != HUMAN and player not in BUILT_IN]
    if not guests:
        resume_shootout(app, match)
        return

    def without_guests() -> None:
        safe = [STAND_IN if player in guests else player for player in players]
        match.state = reseated(match.state, safe)
        for snapshot in match.snapshots:
            snapshot.state.setup = match.state.setup
        resume_shootout(app, match)

    text = f"This save seats a bot of someone's own making: {', '.join(guests)}. It runs as a program here."
    run = Answer("Run it", partial(resume_shootout, app, match))
    swap = Answer(f"Seat a {STAND_IN.capitalize()}", without_guests, primary=True)
    app.push(Dialog("Run this bot?", text, swap, run, Answer("Cancel")))
