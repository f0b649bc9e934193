"""A game of Six Bullets in progress."""

from collections.abc import Callable, Iterator
from copy import copy
from typing import Any, Self

from game.six_bullets import actions as act
from game.six_bullets.actions import Action
from game.six_bullets.choices import candidates
from game.six_bullets.events import Beat, Event
from game.six_bullets.pieces import Setup, Side, Text
from game.six_bullets.rules import (
    aftermaths,
    attributes,
    cast,
    chambering,
    chapters,
    conflicts,
    memory,
    posses,
    revelations,
    turns,
)
from game.six_bullets.sheets import Rule, Sheets, pick, require
from game.table.errors import IllegalAnswerError
from game.table.rules import Decision, Drawn, GameState, Outcome, Roll, Rolled

MAX_TEXT = 10_000

RULES: dict[type, Callable[[Sheets, Any], Rule]] = {
    act.Pass: turns.decline,
    act.CutAway: turns.cut_away,
    act.Frame: chapters.frame,
    act.Narrate: chapters.narrate,
    act.NewScene: chapters.new_scene,
    act.Revisit: chapters.revisit,
    act.EndChapter: chapters.end_chapter,
    act.KeepAttribute: chapters.keep_attribute,
    act.KeepSecondary: chapters.keep_secondary,
    act.SetLimits: chapters.set_limits,
    act.Name: cast.name,
    act.Introduce: cast.introduce,
    act.BringIn: cast.bring_in,
    act.Swap: cast.swap,
    act.Remove: cast.remove,
    act.NameSurvivor: cast.name_survivor,
    act.Deal: posses.deal,
    act.Veto: posses.veto,
    act.Reward: posses.reward,
    act.MoveDie: posses.move_die,
    act.Load: attributes.load,
    act.TopUp: attributes.top_up,
    act.CallConflict: conflicts.call_conflict,
    act.PickTarget: conflicts.pick_target,
    act.CallOff: conflicts.call_off,
    act.Rematch: conflicts.rematch,
    act.ChamberAttribute: chambering.chamber_attribute,
    act.ChamberDice: chambering.chamber_dice,
    act.CallStretch: chambering.call_stretch,
    act.Justify: chambering.justify,
    act.PickUpPieces: aftermaths.pick_up_pieces,
    act.TakeRevelationDie: aftermaths.take_revelation_die,
    act.TakeRewardDie: aftermaths.take_reward_die,
    act.TakeSpareDie: aftermaths.take_spare_die,
    act.Reveal: revelations.reveal,
    act.Steal: revelations.steal,
    act.Back: revelations.back,
    act.Dispute: revelations.dispute,
    act.Counter: revelations.counter,
    act.Note: memory.note,
    act.Link: memory.link,
    act.Arrange: memory.arrange,
    act.Pin: memory.pin,
    act.Explain: memory.explain,
    act.Reword: memory.reword,
}
# The map and the names can still be tidied once the story is over, before it is exported.
_AFTERWARDS = (act.Name, act.Reword, act.Note, act.Link, act.Arrange)


def texts_in(action: Action | Outcome | Side) -> Iterator[Text]:
    """Every text that an action carries."""
    for name in action.__dataclass_fields__:
        value = getattr(action, name)
        if isinstance(value, Text):
            yield value
    if isinstance(action, act.CallConflict):
        for side in action.sides:
            yield from texts_in(side)


class Story(Sheets, GameState[Action, Event]):
    """`pending` names the seat that the table waits for, but any seat may act when the rules allow."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        chapters.set_up(self)
        self.events = []
        self.pending = turns.question(self)

    def legal_actions(self) -> list[Action]:
        return self.actions_for(self.pending.seat) if isinstance(self.pending, Decision) else []

    def actions_for(self, seat: int) -> list[Action]:
        """What a seat can do now, in or out of turn, with every text said aloud."""
        return [action for action in candidates(self, seat) if self.why_not(action) is None]

    def why_not(self, action: Action) -> str | None:
        try:
            require(type(action) in RULES, "That is not a move in Six Bullets.")
            require(not isinstance(self.pending, Roll), "The dice are in the air.")
            require(not self.over or isinstance(action, _AFTERWARDS), "The story is over.")
            pick(self.setup.seats, getattr(action, "seat", 0), "seat")
            next(RULES[type(action)](self, action))
            for text in texts_in(action):
                require(len(text.words) <= MAX_TEXT, f"One passage holds at most {MAX_TEXT:,} characters.")
        except IllegalAnswerError as refusal:
            return str(refusal)
        return None

    def push(self, answer: Action | Outcome) -> list[Event]:
        assert not isinstance(answer, Drawn)
        chapter, scene = self.chapter, self.scene
        asked = self.pending.kind if isinstance(self.pending, Decision) else "roll"
        if isinstance(answer, Rolled):
            chambering.fire(self, answer.faces)
        else:
            for _ in RULES[type(answer)](self, answer):
                pass
        events, self.events = self.events, []
        self.record.append(Beat(chapter, scene, asked, answer, tuple(events)))
        self.pending = turns.question(self)
        return events

    def clone(self) -> Self:
        twin = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, list | dict):
                setattr(twin, name, value.copy())
        return twin
