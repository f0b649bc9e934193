"""The guided chapter: a story two parts old, and a note at each step of chapter five."""

from collections.abc import Callable
from dataclasses import dataclass

from game.six_bullets import actions as act
from game.six_bullets.pieces import Seat, Setup, Text
from game.six_bullets.story import Story
from game.table.match import Match
from game.table.rules import Rolled
from game.ui.dialog import Answer, Dialog

_CHAPTER = 5
_WELCOME = (
    "Mercy Quill has six men to kill, and you tell it backwards. Two parts have been played.\n\n"
    "The epilogue: Judge Pike, the last of the six, hangs from his own windmill. Mercy leaves a child’s "
    "shoe on the trough. Nobody knows whose it is yet.\n\n"
    "Chapter six, the night before: she lays a torn ledger page on the Judge’s desk. Nobody knows where she "
    "got it.\n\n"
    "Now go back further, and find out. A gold frame shows what to press next."
)
_SO_FAR: tuple[act.Action, ...] = (
    act.Name(0, 0, Text("Mercy Quill"), Text("A schoolteacher, once")),
    act.Name(1, 6, Text("Judge Orlo Pike"), Text("Owns the water, and so the county")),
    act.Name(1, 5, Text("Deacon Sayle"), Text("Keeps the Judge’s books and the Lord’s")),
    act.Frame(
        0,
        Text("The Judge hangs from his own windmill. Mercy sets a child’s shoe on the trough."),
        Text("The Judge’s windmill, at dawn"),
    ),
    act.Load(0, 0, 2, Text("Her husband’s rifle")),
    act.Pin(0, Text("The child’s shoe")),
    act.Remove(0, 6, Text("The sails turn him slowly to face his land.")),
    act.EndChapter(0),
    act.Pass(0),
    act.Pass(1),
    act.Frame(
        1,
        Text("She lays a torn ledger page on his desk. He asks who gave it to her."),
        Text("The courthouse, after dark"),
    ),
    act.Load(1, 6, 3, Text("Every deputy owes him"), from_scene=True),
    act.Pin(1, Text("The torn ledger page")),
    act.EndChapter(1),
    act.Pass(0),
    act.Pass(1),
)


@dataclass(frozen=True)
class Step:
    """It is over once the chapter has seen one of `done`. `keys` are widgets to point at, best first."""

    note: tuple[str, str]
    done: tuple[type, ...]
    keys: tuple[str, ...]


_STEPS = (
    Step(
        (
            "You play both sides here",
            "The Deacon is the fifth of Mercy’s six, and this is his chapter. The Villain sets the scene: "
            "pick a card, or say it aloud.",
        ),
        (act.Frame, act.Pass),
        ("card 1",),
    ),
    Step(
        (
            "Her entrance",
            "The coloured line below always says who speaks. It is the Avenger’s turn to say where Mercy is.",
        ),
        (act.Narrate,),
        ("card 1",),
    ),
    Step(
        (
            "Give the Deacon some teeth",
            "He has seven scene dice this chapter. Press Attribute, choose him, and load three or four. "
            "Loaded dice come back after every roll.",
        ),
        (act.Load,),
        ("card 1", "Deacon", "3 dice", "Attribute"),
    ),
    Step(
        (
            "Call a conflict",
            "She will kill him whatever the dice say, so the stakes are how, and what it costs her. Press "
            "Conflict and pick the stakes.",
        ),
        (act.CallConflict,),
        ("card 1", "Conflict"),
    ),
    Step(
        (
            "Chamber the dice",
            "Press the glowing attribute cards on both sheets. Try a red vengeance die as well: it helps, "
            "but then somebody must get hurt.",
        ),
        (act.ChamberAttribute,),
        ("attribute",),
    ),
    Step(
        (
            "Roll",
            "Add whatever else you like, then roll. Each 4, 5 or 6 is a hit. Most hits wins, and she wins "
            "ties.",
        ),
        (Rolled,),
        ("attribute 0", "attribute 2", "Roll"),
    ),
    Step(
        (
            "Pick up the pieces",
            "The winner tells how it went. Then both sides take an aftermath. Take a revelation die for at "
            "least one of them.",
        ),
        (act.TakeRevelationDie,),
        ("Revelation die", "card 1"),
    ),
    Step(
        (
            "Reveal something",
            "Finish the aftermaths, then press Reveal. Revelations are how the mystery gets written, and "
            "each goes on the map.",
        ),
        (act.Reveal,),
        ("Revelation die", "card 1", "Avenger", "Reveal"),
    ),
    Step(
        (
            "Pay what is owed",
            "In chapter six she had a torn ledger page. This is where she gets it. Press Owed, and explain "
            "it.",
        ),
        (act.Explain,),
        ("Let it stand", "card 1", "Owed"),
    ),
    Step(
        ("The fall", "No roll ends a man: you do. Press The fall, and say how the Deacon leaves the story."),
        (act.Remove,),
        ("card 1", "The fall"),
    ),
    Step(("Draw the curtain", "Press End chapter."), (act.EndChapter,), ("card 1", "End chapter")),
    Step(
        (
            "Between chapters",
            "The Villain loses any spare dice, and Mercy has one vengeance die fewer. Open chapter four: it "
            "happens earlier, with the Deacon alive again.",
        ),
        (),
        ("Open",),
    ),
)


def guided_match() -> Match[Story]:
    match = Match(Story(Setup((Seat("Avenger"), Seat("Villain")))), seed=5)
    for action in _SO_FAR:
        match.play(action)
    return match


class Guide:
    def step(self, story: Story) -> Step:
        """The first thing not yet done. Undo takes the guide back too."""
        done = {type(beat.answer) for beat in story.record if beat.chapter == _CHAPTER}
        if story.asking == "break":
            return _STEPS[-1]
        return next(step for step in _STEPS if done.isdisjoint(step.done))

    def welcome(self) -> Dialog:
        return Dialog("The story so far", _WELCOME, Answer("Play chapter five", primary=True))

    def finished(self, story: Story) -> bool:
        return story.chapter < _CHAPTER

    def farewell(self, leave: Callable[[], object]) -> Dialog:
        words = "That is a chapter. Six of them, between an epilogue and a prologue, make a story."
        return Dialog(
            "One chapter told",
            words,
            Answer("Start a story", leave, primary=True),
            Answer("Play on, unsaved"),
        )
