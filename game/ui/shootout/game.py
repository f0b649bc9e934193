"""A real game: saved after every decision, with a pause menu and a results screen."""

from game.shootout.procedures.opening import new_shootout
from game.shootout.saving import SHOOTOUT
from game.shootout.state import Shootout
from game.table.match import Match
from game.table.rules import Decision
from game.table.saves.autosave import Autosaver
from game.ui.front.ladder import record_win
from game.ui.leaving import leave
from game.ui.shootout.pause import Pause
from game.ui.shootout.play import PlayScene
from game.ui.shootout.replay import ShootoutReplay
from game.ui.shootout.results import Results

AUTOMATIC = "automatic"


class GameScene(PlayScene):
    saver: Autosaver

    def __init__(self, match: Match[Shootout]) -> None:
        super().__init__(match)
        self.saver = Autosaver(match, SHOOTOUT)
        self._automatic = _read_automatic(match)
        self._bounty = False

    def answered_for(self, decision: Decision) -> bool:
        return decision.kind in self._automatic[decision.seat]

    def _toggle_automatic(self, seat: int, question: str) -> None:
        self._automatic[seat] ^= {question}
        self.match.preferences[AUTOMATIC] = [sorted(questions) for questions in self._automatic]
        self.saver.save()
        self.carry_on()

    def update(self, seconds: float) -> bool:
        if message := self.saver.news():
            self.app.toast(message, "save")
        return super().update(seconds)

    def on_close(self) -> None:
        super().on_close()
        self.saver.close()

    def pause(self) -> None:
        self.app.push(
            Pause(self.match, self._automatic, self._toggle_automatic, self._show_results, self._leave)
        )

    def _leave(self) -> None:
        leave(self.app, self.close)

    def finish(self) -> None:
        self.view.put_away()  # Before a rematch paints a second town.
        self._bounty = record_win(self.app, self.match)
        self._show_results()

    def _show_results(self) -> None:
        self.app.push(Results(self.match, self._rematch, self._watch, self._leave, self._bounty))

    def _watch(self) -> None:
        self.app.push(shootout_replay(self.match))

    def _rematch(self) -> None:
        match = Match(new_shootout(self.match.state.setup))
        match.preferences = dict(self.match.preferences)
        self.app.replace(GameScene(match))


def shootout_replay(watched: Match[Shootout]) -> ShootoutReplay:
    def play_on(state: Shootout) -> GameScene:
        # The dice are new, since the old ones have been seen, and a showdown no longer counts as one.
        match = Match(state)
        match.preferences[AUTOMATIC] = watched.preferences.get(AUTOMATIC, [])
        return GameScene(match)

    return ShootoutReplay(watched, play_on)


def _read_automatic(match: Match[Shootout]) -> list[set[str]]:
    """A save's preferences are plain JSON, so anything but lists of words is ignored."""
    stored = match.preferences.get(AUTOMATIC)
    listed = dict(enumerate(stored)) if isinstance(stored, list) else {}
    seats = (listed.get(seat) for seat in range(len(match.state.characters)))
    return [set(map(str, questions)) if isinstance(questions, list) else set() for questions in seats]
