"""A shootout watched again, on the table where it was played."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from pygame import Rect

from game.ai.shootout.registry import BUILT_IN
from game.shootout.setup import HUMAN
from game.shootout.state import Shootout
from game.table.match import Match, Step
from game.table.playhead import Playhead
from game.table.rules import Decision, Finished
from game.ui.commands import Command
from game.ui.kit import Panel, Widget, inset, rows
from game.ui.kit.layout import FILL
from game.ui.replay.take_over import Chair, TakeOver, why_not_take_over
from game.ui.replay.transport import Transport
from game.ui.scene import Scene
from game.ui.shootout.play import Watching
from game.ui.shootout.table.controls import Controls, Offer
from game.ui.shootout.table.scene import TableScene

STAND_IN = "gunhand"
# After a jump the log starts this many answers back, so that dragging the slider stays smooth.
_LOG_AFTER_JUMP = 200
_LINGER = 0.25


def reseated(state: Shootout, players: Sequence[str]) -> Shootout:
    seats = (replace(seat, player=player) for seat, player in zip(state.setup.seats, players, strict=True))
    return replace(state.clone(), setup=replace(state.setup, seats=tuple(seats)))


class ShootoutReplay(TableScene):
    """`play_on` makes the scene in which a game that is taken over goes on."""

    def __init__(self, match: Match[Shootout], play_on: Callable[[Shootout], Scene]) -> None:
        self._play_on = play_on
        self.playhead = Playhead(match, lambda state: state.round)
        self.transport = Transport(self.playhead, self, "round", self._title)
        super().__init__(self.playhead.state)

    def _title(self, number: int) -> str:
        return f"Round {number:,} of {self.playhead.parts[-1]:,}" if number else "Taking places"

    def act(self, steps: list[Step[Shootout]]) -> float:
        for step in steps:
            self.perform(step.events, step.state)
        return _LINGER * any(step.events for step in steps)

    def cut(self) -> None:
        head = self.playhead
        recent = head.match.history(max(0, head.position - _LOG_AFTER_JUMP))
        steps = takewhile(lambda step: step.position <= head.position, recent)
        self.director.jump_to(head.state, [event for step in steps for event in step.events])
        self.choose_seat(head.state.turn.seat)

    def acting(self) -> bool:
        return self.director.busy

    def update(self, seconds: float) -> bool:
        seconds *= self.transport.speed
        self.transport.update(seconds)
        return super().update(seconds)

    def on_command(self, command: Command) -> bool:
        # Here the key that skips an animation plays and pauses.
        return command is not Command.SKIP and super().on_command(command)

    def build(self, area: Rect) -> Iterator[Widget]:
        table, bar = rows(area, FILL, 54, gap=0)
        yield from super().build(table)
        yield Panel(bar, "dark_wood", key="transport")
        yield from self.transport.widgets(inset(bar, max(14, (bar.w - 1480) // 2), 7))

    def controls(self) -> Controls:
        pending = self.director.shown.pending
        why_not = why_not_take_over(self.playhead.state)
        offers = [
            Offer("Take over", self._take_over, "person", why_not, "Play on from here, as a new game"),
            Offer("Leave", self.close, "flag"),
        ]
        controls = Watching("has the turn." if self.director.shown.round else "is getting ready.", offers)
        if isinstance(pending, Finished):
            controls.seat = next(iter(pending.winners), None)
            controls.words = "had the last turn. Nobody wins." if controls.seat is None else "wins."
        return controls

    def _take_over(self) -> None:
        self.transport.pause()
        state = self.playhead.state
        choices = {HUMAN: "A person"} | {name: name.capitalize() for name in BUILT_IN}
        chairs = [
            Chair(seat.gunslinger.name, choices, seat.player if seat.player in choices else STAND_IN)
            for seat in state.setup.seats
        ]
        if isinstance(state.pending, Decision) and all(chair.player != HUMAN for chair in chairs):
            chairs[state.pending.seat].player = HUMAN
        self.app.push(TakeOver(chairs, self._seat))

    def _seat(self, players: list[str]) -> None:
        self.app.replace(self._play_on(reseated(self.playhead.state, players)))
