"""Where a chapter has got to. The cards and the computer seats both go by this."""

from typing import Literal

from game.ai.six_bullets.reading import LAST_MAN, Reading
from game.six_bullets import actions as act
from game.six_bullets.pieces import EPILOGUE, FINALE, PROLOGUE

Stage = Literal["approach", "facing", "cornered", "over"]

# Whether a chapter has somebody in her way, and whether it has a showdown after its dilemma.
_SHAPES = ((True, False), (True, False), (False, True), (False, True), (True, True))


def shape(reading: Reading) -> tuple[bool, bool]:
    chapter = reading.story.chapter
    if chapter >= LAST_MAN or chapter == PROLOGUE:
        # A last stand in an empty place has nobody else in it.
        return chapter == LAST_MAN and ("peopled" in reading.facts or reading.place is None), False
    # Chapters one to five get each shape once, in an order that depends on the seed.
    return _SHAPES[(reading.seed + chapter * (reading.seed % 4 + 1)) % len(_SHAPES)]


def confrontations(reading: Reading) -> int:
    """How many conflicts have been called with the chapter's antagonist in them."""
    man, calls = reading.story.antagonist, reading.now.calls
    return sum(
        any(reading.story.character(each).id == man for side in call.sides for each in side.characters)
        for call in calls
    )


def can_fall(reading: Reading) -> bool:
    """Whether this is the part of the story that shows the antagonist's end."""
    story = reading.story
    if story.blind or story.antagonist is None or story.characters[story.antagonist].removed_in is not None:
        return False
    return story.chapter == FINALE or story.chapter < LAST_MAN or not story.setup.options.cliffhanger


def stage(reading: Reading) -> Stage:
    story, done = reading.story, reading.now.done
    if story.chapter == PROLOGUE:
        # Once all six have been shown, her next words are the deed, whether or not they are a card's.
        hers = ("floor", story.protagonist_seat)
        told = len(reading.memory.shown) == LAST_MAN and all(
            reading.now.since(hers, each) for each in ("shown", "part")
        )
        return "over" if told or done["deed"] else "approach"
    if done[act.Remove] or (story.chapter == EPILOGUE and not story.alive(LAST_MAN) and not story.blind):
        return "over"
    faced = confrontations(reading)
    if story.chapter == FINALE or faced > shape(reading)[1]:
        return "cornered" if can_fall(reading) else "over"
    met = faced or done["meeting"] or done["threat"] or story.chapter == EPILOGUE
    return "facing" if met or done["floor", story.lead] > 1 else "approach"
