"""Sitting down at the table, to a new story or one that was left."""

from dataclasses import dataclass, field
from secrets import randbits
from textwrap import shorten
from typing import Any

from game.ai.six_bullets.decks import decks
from game.six_bullets.export.tale import heading, tell
from game.six_bullets.pieces import Setup
from game.six_bullets.story import Story
from game.table.match import Match
from game.ui.app import App
from game.ui.dialog import Answer, Dialog
from game.ui.kept import Kept
from game.ui.six_bullets.felt import outlook
from game.ui.six_bullets.guide import Guide, guided_match
from game.ui.six_bullets.reader import Reader
from game.ui.six_bullets.table import TableScene


@dataclass(frozen=True)
class _LastStory:
    seed: int = field(default_factory=lambda: randbits(31))


_LAST_STORY = Kept("six-bullets-last-story", _LastStory)
_RECALLED = 3


def _table(match: Match[Story], guide: Guide | None = None) -> TableScene:
    """The decks are read afresh, so that a player's own cards arrive, or are refused, before play."""
    decks.cache_clear()
    decks()
    return TableScene(match, guide)


def _next_seed(app: App) -> int:
    """Seeds that follow one another deal different tales, which two random ones may not."""
    seed = _LAST_STORY.recall(app).seed + 1
    _LAST_STORY.remember(app, _LastStory(seed))
    return seed


def start_story(app: App, setup: Setup, preferences: dict[str, Any], seed: int | None = None) -> None:
    match = Match(Story(setup), _next_seed(app) if seed is None else seed)
    match.preferences.update(preferences)
    app.home(_table(match))


def start_guided_chapter(app: App) -> None:
    guide = Guide()
    app.push(_table(guided_match(), guide))
    app.push(guide.welcome())


def resume_story(app: App, match: Match[Story]) -> None:
    app.push(_table(match))
    story = match.state
    if story.record and not story.over:
        read = Answer("Read it all", lambda: app.push(Reader(story)))
        app.push(Dialog("The story so far", recap(story), Answer("Play on", primary=True), read))


def recap(story: Story) -> str:
    lately = [each.words for each in tell(story, "play")[-1].passages if each.kind == "prose"]
    lists = {
        "Last told": lately[-_RECALLED:],
        "Lately revealed": [each.name for each in story.revelations if not each.note][-_RECALLED:],
        "Still owed": [each.name for each in story.owed()][-_RECALLED:],
    }
    parts = [f"{heading(story, story.chapter)}. {outlook(story, story.chapter)}"]
    parts += [
        "\n".join((f"{title}:", *(f"• {shorten(each, 240, placeholder='…')}" for each in items)))
        for title, items in lists.items()
        if items
    ]
    return "\n\n".join(parts)
