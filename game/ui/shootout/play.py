"""A shootout being played: it asks each person or bot in turn, and shows what follows."""

from dataclasses import dataclass
from itertools import takewhile
from random import Random

from game.ai.shootout.bot import BotError, Choice, asked, decision_seed
from game.ai.shootout.greenhorn import Greenhorn
from game.ai.shootout.registry import ADVISER
from game.ai.shootout.thinker import Thinker
from game.shootout.actions import Action, Question
from game.shootout.board import NOWHERE, Square
from game.shootout.events import Event
from game.shootout.setup import HUMAN
from game.shootout.state import Shootout
from game.table.match import Match
from game.table.rules import Decision, Draw, Finished, Roll
from game.ui.commands import Command
from game.ui.shootout.modes.fighting import AttackMode
from game.ui.shootout.modes.hint import HintMode
from game.ui.shootout.modes.mode import Habits, Hand, Mode
from game.ui.shootout.modes.opening import SUGGESTED, mode_for
from game.ui.shootout.modes.turn import TurnMode
from game.ui.shootout.narration import Tone
from game.ui.shootout.table.controls import Controls, Offer
from game.ui.shootout.table.scene import TableScene

# Quick enough that a suggestion is ready by the time the attack has been shown.
SUGGESTER = "gunhand"
# A loaded game's log starts this many answers back, so that a very long game opens as fast as a short one.
LOG_ON_LOADING = 1500
# Seconds for which the last roll still covers part of the town, once a person is asked something.
_DICE_LINGER = 1.8
_OVER = "The shootout is over."


@dataclass
class Watching(Controls):
    words: str
    buttons: list[Offer]

    def prompt(self) -> str:
        return self.words

    def offers(self) -> list[Offer]:
        return self.buttons


def recent_events(match: Match[Shootout]) -> list[Event]:
    return [event for step in match.history(max(0, len(match.log) - LOG_ON_LOADING)) for event in step.events]


class PlayScene(TableScene):
    """`mode` is set while a person has something to decide and nothing is still being shown."""

    def __init__(self, match: Match[Shootout]) -> None:
        super().__init__(match.state)
        self.match = match
        self.mode: Mode | None = None
        self.hurrying = False
        self.habits = Habits()
        self._thinker = Thinker()
        self.thought: Choice | None = None
        self._stand_ins: dict[int, str] = {}
        self._last: Decision | None = None
        self._ended = False
        self._deciding = 0.0

    # What a game and a lesson do differently

    def roll(self) -> list[Event]:
        return self.match.roll()

    def think(self, player: str) -> None:
        self._thinker.ask(self.match.state, player, decision_seed(self.match))

    def answered_for(self, decision: Decision) -> bool:
        return False

    def finish(self) -> None:
        """The game is over, and all of it has been shown."""

    def pause(self) -> None:
        self.close()

    # The flow of play

    def begin(self) -> None:
        self.director.jump_to(self.match.state, recent_events(self.match))
        self.carry_on()

    def on_close(self) -> None:
        super().on_close()
        self._thinker.close()

    def _player(self, decision: Decision) -> str:
        player = self._stand_ins.get(decision.seat, self.match.state.setup.seats[decision.seat].player)
        return SUGGESTER if player == HUMAN and self.answered_for(decision) else player

    def carry_on(self) -> None:
        """Roll what is due, and have any thinking done while it is shown."""
        self.mode = self.thought = None
        self._thinker.abandon()
        while isinstance(self.match.state.pending, Roll | Draw):
            self.perform(self.roll(), self.match.state)
        if isinstance(decision := self.match.state.pending, Decision):
            if (player := self._player(decision)) != HUMAN:
                self.think(player)
            elif decision.kind in SUGGESTED:
                self.think(SUGGESTER)
            elif decision.kind == Question.DESTINATION and self.habits.advised:
                self.think(ADVISER)  # A hint to move goes on to say where.
        self.habits.advised = False
        self.director.changed = True

    def play(self, *actions: Action) -> None:
        """A person's answer, or two that they gave at once."""
        for action in actions:
            # The engine may have skipped a second question that had only one answer.
            if not self.match.state.why_not(action):
                self.perform(self.match.play(action), self.match.state, brisk=True)
        self.carry_on()
        self.director.update(0)
        self.focus("Skip")
        self._proceed()

    def update(self, seconds: float) -> bool:
        if self.hurrying:
            self.director.skip()
        self._deciding = self._deciding + seconds if self.mode else 0
        if self.director.dice and self._deciding > _DICE_LINGER:
            self.director.dice, self.director.changed = None, True
        return super().update(seconds)

    def advance(self) -> bool:
        answers = len(self.match.log)
        self._collect()
        self._proceed()
        return len(self.match.log) != answers

    def _collect(self) -> None:
        try:
            self.thought = self._thinker.poll() or self.thought
        except BotError as error:
            decision = asked(self.match.state)
            self.app.toast(f"{error} A Greenhorn takes over.", "warning")
            if self.match.state.setup.seats[decision.seat].player != HUMAN:
                self._stand_ins[decision.seat] = "greenhorn"
            # Answered here, so that play goes on even if no worker can be started at all.
            self.thought = Greenhorn().decide(self.match.state, Random(decision_seed(self.match)))

    def _proceed(self) -> None:
        pending = self.match.state.pending
        if self.director.busy or self._thinker.busy:
            return
        if isinstance(pending, Finished) and not self._ended:
            self._ended = True
            self.finish()
        elif not isinstance(pending, Decision):
            return
        elif self._player(pending) != HUMAN:
            if self.thought:
                self._last = pending
                self.perform(self.match.play(self.thought.action), self.match.state)
            self.carry_on()
        elif self.mode is None:
            self.ask_person()
        elif self.thought:
            self.switch(HintMode(self.mode.hand, self.mode, self.thought))
            self.thought = None

    def ask_person(self) -> None:
        decision, suggestion, self.thought = asked(self.match.state), self.thought, None
        if decision != self._last:
            self.habits.deck_open = False
        self._last = decision
        hand = Hand(self.match.state, self.play, self.switch, self.refuse, self.habits)
        self.switch(mode_for(hand, Question(decision.kind), suggestion.action if suggestion else None))

    def switch(self, mode: Mode) -> None:
        previous, self.mode = self.mode, mode
        by_mouse = self.app.inputs.device == "mouse"
        # The town holds still under a first click, so that a second lands on the same square.
        if mode.cursor is not None and not (by_mouse and previous and mode.cursor == self.cursor.square):
            self.director.look_at(*map(self.director.centre, mode.in_view()))
            if not by_mouse:
                self.cursor.square = mode.cursor
        if mode.sheet() or mode.spread():
            self.director.dice = None
        cards = mode.spread() if isinstance(mode, TurnMode) else None
        usable = [held for held, handle in cards.cards if not handle.why_not] if cards else []
        self.focus(f"card {mode.faces[usable[0].card].id}" if usable else mode.focus)

    def refuse(self, reason: str) -> None:
        self.app.audio.play("deny")
        self.app.toast(reason, "warning")

    # Controls

    def controls(self) -> Controls:
        if self.mode:
            return self.mode
        state = self.match.state
        offers = [Offer("Skip", self.director.skip, "skip", shortcut=Command.SKIP)]
        people = [seat for seat, one in enumerate(state.setup.seats) if one.player == HUMAN]
        if not any(self.director.shown.characters[seat].alive or state.setup.never_ending for seat in people):
            label = "Watch it out" if self.hurrying else "Skip to the result"
            offers.append(
                Offer(label, lambda: setattr(self, "hurrying", not self.hurrying), "flag", key="hurry")
            )
        if isinstance(state.pending, Finished) and self._ended:
            return Watching(_OVER, [Offer("Results", self.finish, "flag", primary=True)])
        watching = Watching(self._doing(), offers)
        for seat in sorted(range(len(state.characters)), key=lambda seat: len(state.setup.name(seat))):
            if watching.words.startswith(f"{state.setup.name(seat)} "):
                watching.subject = seat
        return watching

    def _doing(self) -> str:
        state = self.director.shown
        if not state.round:
            return "Getting ready…"
        if not state.played:
            return "The Initiative cards are shuffled for a new round."
        waiting = state.pending
        if isinstance(waiting, Decision) and waiting.seat != state.turn.seat and not self.director.busy:
            return f"{state.setup.name(waiting.seat)} is deciding…"
        told = takewhile(
            lambda line: line.tone not in (Tone.TURN, Tone.HEADING), reversed(self.director.lines)
        )
        if isinstance(self.match.state.pending, Finished):
            idle = _OVER
        else:
            idle = (
                "Your turn." if state.setup.seats[state.turn.seat].player == HUMAN else "Weighing things up…"
            )
        return next((line.text for line in told if line.tone is not Tone.DETAIL), idle)

    def tools(self) -> list[Offer]:
        match = self.match
        idle = None if self.mode else "Wait until it is your decision."
        no_hint = idle or ("Thinking it over…" if self._thinker.busy else None)
        return [
            Offer("", self._undo, "undo", idle or match.why_not_undo(), "Undo", Command.UNDO),
            Offer("", self._redo, "redo", idle or match.why_not_redo(), "Redo", Command.REDO),
            Offer("", lambda: self.think(ADVISER), "hint", no_hint, "Ask for a hint", Command.HINT),
            *super().tools(),
            Offer("", self.pause, "menu", tip="Menu", shortcut=Command.MENU),
        ]

    def _undo(self) -> None:
        self.match.undo()
        self.director.jump_to(self.match.state, recent_events(self.match))
        self.carry_on()

    def _redo(self) -> None:
        self.perform(self.match.redo(), self.match.state, brisk=True)
        self.carry_on()

    def choose_seat(self, seat: int) -> None:
        super().choose_seat(seat)
        square = self.match.state.characters[seat].square
        if isinstance(self.mode, TurnMode | AttackMode) and seat != self.mode.seat and square != NOWHERE:
            self.mode.choose(square)

    def on_command(self, command: Command) -> bool:
        if command is Command.NEXT_TARGET and self.mode:
            self._next_of_interest(self.mode)
            return True
        return super().on_command(command)

    def _next_of_interest(self, mode: Mode) -> None:
        """Puts the cursor on the next enemy, token or body."""
        state = self.match.state
        enemies = sorted(state.enemies(mode.seat), key=lambda enemy: not state.sees(mode.seat, enemy))
        squares: list[Square] = [state.characters[enemy].square for enemy in enemies]
        squares = list(dict.fromkeys([*squares, *state.tokens, *(body.square for body in state.bodies)]))
        if squares:
            at = squares.index(self.cursor.square) + 1 if self.cursor.square in squares else 0
            self.cursor.square = squares[at % len(squares)]
            self.director.look_at(self.director.centre(self.cursor.square))
            self.focus("board")

    def back(self) -> None:
        if not (self.mode and self.mode.back()):
            self.pause()
