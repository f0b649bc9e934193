"""Runs a match for the table: whose errand is up, the roll, the computers' turns, and undo."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.ai.six_bullets.prompts import Offer, suggest
from game.ai.six_bullets.seats import Move, computer_move, interjection
from game.six_bullets import actions as act
from game.six_bullets.events import Event, Fired
from game.six_bullets.pieces import Place
from game.six_bullets.rules.pools import share_of
from game.six_bullets.story import Story
from game.table.errors import IllegalAnswerError
from game.table.match import Match
from game.table.rules import Decision, Roll, Rolled
from game.ui.six_bullets import log
from game.ui.six_bullets.errands import conflict, turns
from game.ui.six_bullets.errands.asking import Errand, Hands, Prompt
from game.ui.six_bullets.motion import Motion

# Characters a second at which a computer's words are left up. With none, they wait for a press.
PACES = {"slow": 11, "steady": 18, "quick": 34, "wait": 0}
_SPOKEN = (act.Name, act.CallConflict, act.PickTarget, act.Justify, act.Reveal, act.Dispute, act.NewScene)
_GLANCE = 24  # Characters' worth of time for a move with dice.
_HANDLED = 4  # How many of those stay in view.
_TIE = 2.0  # Seconds for which a tied roll lies on the felt.
_DEAF = 0.35  # Seconds after a computer's turn in which a press was surely meant for “Go on”.


@dataclass
class Speech:
    """A computer's move, held in the tray for long enough to read."""

    seat: int | None  # None for the table itself.
    words: str  # What it adds to the story. Handling dice adds nothing, and goes by quickly.
    reason: str
    handled: tuple[str, ...]  # This run of moves with dice, each with its reason.
    seconds: float
    spent: float = 0


class Dealer:
    def __init__(
        self, match: Match[Story], sound: Callable[[str], object], refuse: Callable[[str], object]
    ) -> None:
        self.match = match
        self.hands = Hands(match, self._show)
        self.motion = Motion()
        self.prompt: Prompt | None = None
        self.offers: list[Offer] = []
        self.speech: Speech | None = None
        self.aside = False  # The prompt is not the story's own question, so it can be backed out of.
        self._sound, self._refuse = sound, refuse
        self._errand: Errand | None = None
        self._deaf = 0.0
        self._handled: tuple[str, ...] = ()
        self._redraws = self._asked_at = 0
        self._heard_at = len(match.log)  # Where the computers last had their chance to butt in.
        self._presses: list[int] = []  # The length of the log before each press that played something.
        self._undone: list[int] = []
        self.settle()

    @property
    def story(self) -> Story:
        return self.match.state

    @property
    def pace(self) -> str:
        return next((each for each in PACES if each == self.match.preferences.get("pace")), "steady")

    def wants(self, preference: str) -> bool:
        return self.match.preferences.get(preference) is True

    # People

    def start(self, errand: Errand) -> None:
        self.motion.skip()
        self.speech, self._errand = None, errand
        self._send(None)

    def answer(self, value: Any) -> None:
        if not self._deaf:
            self._send(value)

    def _send(self, value: Any) -> None:
        before, self.aside = len(self.match.log), True
        waiting = self._step(value)
        if len(self.match.log) > before:
            self.mark(before)
        if not waiting:
            self.settle()

    def mark(self, length: int) -> None:
        """Note where a press began, for undo."""
        self._presses.append(length)
        self._undone.clear()

    def catch_up(self) -> None:
        """Start afresh if another screen has played something since the prompt was put."""
        if self._asked_at != len(self.match.log):
            self.settle()

    def redraw_cards(self) -> None:
        self._redraws += 1
        self._deal()

    def settle(self) -> None:
        """Drop any errand, and take up whatever the story is waiting for."""
        story, pending = self.story, self.story.pending
        self.prompt, self._errand, self.aside = None, None, False
        if self.speech or self.motion.tumbling:
            return
        if isinstance(pending, Roll) and story.conflict and self.wants("real_dice"):
            self._errand = conflict.real_dice(self.hands, story.conflict)
        elif isinstance(pending, Decision) and pending.seat in self.hands.people:
            if self._heard_at != len(self.match.log) and len(self.hands.people) < len(story.seats):
                self._heard_at = len(self.match.log)
                if move := interjection(story, self.match.seed):
                    self._perform(move)
                    return
            self._errand = turns.due(self.hands, pending)
        if self._errand:
            self._step(None)

    def _step(self, value: Any) -> bool:
        """Run the errand on to its next prompt. False if it has none."""
        assert self._errand
        try:
            self.prompt = self._errand.send(value)
        except StopIteration:
            return False
        except IllegalAnswerError as refusal:
            self._refuse(str(refusal))
            return False
        self._redraws, self._asked_at, self._handled = 0, len(self.match.log), ()
        self._deal()
        return True

    def _deal(self) -> None:
        ask = self.prompt.ask if self.prompt else None
        self.offers = suggest(self.story, ask, self.match.seed, self._redraws) if ask else []

    # Time, dice and computers

    def update(self, seconds: float, animated: float) -> bool:
        """`animated` is the same time at the chosen animation speed. True if the widgets are out of date."""
        tumbled = self.motion.tumbling
        self.motion.advance(animated)
        self._deaf = max(0, self._deaf - seconds) if animated else 0
        if tumbled and self.speech and not self.motion.tumbling:
            return True
        if self.speech and not self.motion.tumbling:
            self.speech.spent += seconds
            if self.speech.spent < self.speech.seconds:
                return False
            self.speech, self._deaf = None, _DEAF
        elif self.prompt or self.motion.tumbling or self.story.over:
            return False
        self.settle()
        if not (self.prompt or self.speech):
            self._go_on()
            self.settle()  # After a silent pass, or the tray would be blank for a frame.
        return True

    def hurry(self) -> None:
        """Skip whatever is being shown."""
        if self.speech and not self.motion.tumbling:
            self.speech.spent = self.speech.seconds
        self.motion.skip()

    def _go_on(self) -> None:
        pending = self.story.pending
        if isinstance(pending, Roll):
            events = self.match.roll()
            self._show(self.match.log[-1].answer, events)
            if (fight := self.story.conflict) and fight.winner is None:
                self.speech = Speech(
                    None, "A tie, and nobody here wins ties. The leaders roll again.", "", (), _TIE
                )
        elif isinstance(pending, Decision):
            self._perform(computer_move(self.story, self.match.seed))

    def _perform(self, move: Move) -> None:
        self.hands.play(move.action)
        beat, passing = self.story.record[-1], isinstance(move.action, act.Pass)
        if passing and not log.deed(self.story, beat):
            return  # Standing pat is not worth stopping the table for.
        lines = log.lines(self.story, beat)
        told = " ".join(line.words for line in lines if line.kind not in ("table", "scene") and not passing)
        done = next((line.words for line in lines if line.kind == "table"), move.reason)
        words = told or done * isinstance(move.action, _SPOKEN)
        reason = "" if move.reason in (words or done) else move.reason
        if words:
            self._handled = ()
        else:
            news = reason and not any(reason in each for each in self._handled)
            self._handled = (*self._handled[1 - _HANDLED :], f"{done} “{reason}”" if news else done)
        speed = PACES[self.pace]
        if words:
            seconds = 0.8 + len(words) / speed if speed else float("inf")
        else:
            seconds = 0.4 + _GLANCE / (speed or PACES["slow"])
        self.speech = Speech(getattr(move.action, "seat", 0), words, reason, self._handled, seconds)

    def _show(self, answer: act.Action | Rolled, events: list[Event]) -> None:
        for sound in self.motion.show(events):
            self._sound(sound)
        fight = self.story.conflict
        if isinstance(answer, act.ChamberAttribute) and fight:
            side = fight.uses[-1].side
            count = share_of(self.story, fight, side, answer.attribute)
            self.motion.fly(
                Place("attribute", answer.attribute), Place("chamber", side), count, "loaded", lent=True
            )
            self._sound("card_place")
        for fight in (each.conflict for each in events if isinstance(each, Fired)):
            for use in fight.uses if fight.winner is not None else ():
                home = Place("attribute", use.attribute)
                self.motion.fly(Place("chamber", use.side), home, self.story.count(home), "loaded", lent=True)

    # Undo

    def _undo_to(self) -> int:
        """The start of the last press, or in a resumed story the last thing a person did."""
        if self._presses:
            return self._presses[-1]
        entries = self.match.log
        return next(
            (at for at in reversed(range(len(entries))) if entries[at].seat in self.hands.people),
            len(entries),
        )

    def why_not_undo(self) -> str | None:
        since = self.match.log[self._undo_to() :]
        if not since:
            return "There is nothing to undo."
        if any(entry.seat is None for entry in since):
            return "The dice have spoken. To put something right, move a die by hand from the menu."
        return self.match.why_not_undo(self.story.seats)

    def undo(self) -> None:
        target, length = self._undo_to(), len(self.match.log)
        while len(self.match.log) > target and not self.match.why_not_undo(self.story.seats):
            self.match.undo(self.story.seats)
        del self._presses[-1:]
        self._undone.append(length)
        self._rest()

    def why_not_redo(self) -> str | None:
        return self.match.why_not_redo() if self._undone else "There is nothing to redo."

    def redo(self) -> None:
        if not self.why_not_redo():
            self._presses.append(len(self.match.log))
            length = self._undone.pop()
            while len(self.match.log) < length and not self.match.why_not_redo():
                self.match.redo()
            self._rest()

    def _rest(self) -> None:
        self.motion.skip()
        self.speech, self._heard_at = None, len(self.match.log)
        self.settle()
