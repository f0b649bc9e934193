"""Chooses the note that lies on the felt: a rule that is new, a reminder, or a quiet nudge."""

from contextlib import suppress
from dataclasses import dataclass, field

from game.six_bullets.events import Fired
from game.six_bullets.pieces import EPILOGUE, REWARD_POSSE
from game.six_bullets.rules.cast import OPENING_DICE
from game.six_bullets.story import Story
from game.table.errors import UserError
from game.ui.kept import Kept
from game.ui.six_bullets.errands.asking import Prompt
from game.ui.six_bullets.lessons import LESSONS


@dataclass
class _Shown:
    seen: set[str] = field(default_factory=set)


_SHOWN = Kept("six-bullets-lessons", _Shown)


class Teacher:
    """Remembers, from one evening to the next, which lessons have been shown. Forgetting does no harm."""

    def __init__(self) -> None:
        self.seen: set[str] = set()
        self.lesson: str | None = None  # The one on the table.
        self._prompt: Prompt | None = None
        self._waved_off: set[tuple[int, str]] = set()
        with suppress(UserError):
            self.seen = _SHOWN.read().seen & LESSONS.keys()

    def follow(self, prompt: Prompt | None) -> None:
        """A lesson stays up for as long as the same thing is being asked, so there is time to read it."""
        if prompt is not self._prompt and prompt:
            same = self._prompt is not None and self._prompt.lessons == prompt.lessons
            self.lesson, self._prompt = self.lesson if same else None, prompt

    def note(self, story: Story, prompt: Prompt | None, people: list[int]) -> tuple[str, str] | None:
        if not prompt:
            return None
        if not self.lesson and (
            new := next((each for each in prompt.lessons if each not in self.seen), None)
        ):
            self.lesson = new
            self.remember(self.seen | {new})
        if self.lesson:
            return LESSONS[self.lesson]
        found = [prompt.reminder] if prompt.reminder else []
        if prompt.ask and prompt.ask.kind == "narrate":
            found += _nudges(story, people)
        return next((each for each in found if (story.chapter, each[0]) not in self._waved_off), None)

    def hint(self, prompt: Prompt) -> None:
        """Each press shows the next rule that bears on this moment."""
        lessons = (*prompt.lessons, "stuck")
        self.lesson = lessons[
            (lessons.index(self.lesson) + 1) % len(lessons) if self.lesson in lessons else 0
        ]

    def wave_off(self, chapter: int, title: str) -> None:
        self._waved_off.add((chapter, title))
        self.lesson = None

    def remember(self, seen: set[str]) -> None:
        self.seen = seen
        with suppress(UserError):
            _SHOWN.write(_Shown(seen))


def _nudges(story: Story, people: list[int]) -> list[tuple[str, str]]:
    """What a good host might mention during free play."""
    beats = [beat for beat in story.record[-400:] if beat.chapter == story.chapter]
    rolls = [each.conflict for beat in beats for each in beat.events if isinstance(each, Fired)]
    conflicts = sum(each.winner is not None for each in rolls)
    found = []
    if story.chapter == EPILOGUE and conflicts >= 2:
        found.append(
            ("Fade to black?", "Two conflicts are plenty for an epilogue. Leave the rest unanswered.")
        )
    elif conflicts >= 4:
        found.append(("A long chapter", "That is four conflicts. It may be time for the fall."))
    busy = {seat for fight in rolls for side in fight.sides for seat in story.seats_of(side)}
    for seat in people:
        name = story.seat_name(seat)
        if story.revelation_dice(seat) >= 3:
            found.append(
                (
                    f"{name} is sitting on secrets",
                    "Revelation dice do nothing in the hand, and each one spent comes back as a spare.",
                )
            )
        if story.spares(seat) > OPENING_DICE:
            found.append(
                (f"{name} has dice to spare", "Press Attribute to load some, and roll them again and again.")
            )
        if conflicts >= 2 and seat not in busy and seat != story.protagonist_seat:
            found.append(
                (
                    f"{name} has been quiet",
                    "Press Character to give them somebody to play, and a die to do it with.",
                )
            )
    if story.count(REWARD_POSSE) >= 8:
        found.append(("The reward posse is full", "Has anybody said something good lately? Press Reward."))
    return found
