"""How a story is saved: as its sheets, from which the question on the table follows."""

from game.six_bullets.actions import Action
from game.six_bullets.pieces import PROTAGONIST, chapter_title
from game.six_bullets.rules import turns
from game.six_bullets.sheets import Sheets
from game.six_bullets.story import Story
from game.table.saves.kind import SaveKind, Summary


def _summarise(story: Story) -> Summary:
    title = f"Six Bullets for {story.character(PROTAGONIST).name}"
    seats = tuple(seat.name for seat in story.setup.seats)
    return Summary(title, seats, chapter_title(story.chapter), "The story is told" if story.over else "")


def _revive(sheets: Sheets) -> Story:
    story = Story(sheets.setup)
    vars(story).update(vars(sheets))
    story.pending = turns.question(story)
    return story


SIX_BULLETS = SaveKind("six-bullets", Sheets, Action, _summarise, _revive)
