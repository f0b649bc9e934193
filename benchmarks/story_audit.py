"""Reads a finished computer story for faults, as a proofreader would.

It goes by the words on the page, the engine's record and the deck files' plain text. It uses none of the
code that chose the cards, so a fault in that code cannot hide itself here.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Any

import yaml

from game.folders import DATA
from game.six_bullets import actions as act
from game.six_bullets.events import Added, Removed
from game.six_bullets.export.tale import tell
from game.six_bullets.pieces import ANTAGONISTS, EPILOGUE, PROLOGUE
from game.six_bullets.story import Story, texts_in

Pages = dict[int, list[str]]

GIVEAWAYS = {
    "harm to children": r"child|\bboys?\b|\bgirls?\b|\bbaby|orphan|Birdie|Samuel|Lafe",
    "harm to animals": r"shoot the dog|shot the horse|put down by its owner|sheep off the rim|bellwether",
    "hanging": r"\bhanged|gallows|noose|lynch|to hang\b|come with a rope",
    "burning": r"\bburn|coal oil, in July|sleeves smoking",
    "drowning": r"drown|life belts",
    "suicide": r"suicide|do it h\w+self than",
    "sickness": r"fever|smallpox|cholera|quinine",
    "drink and drugs": r"whiskey|drunk|laudanum|\bpint\b",
    "religion": r"\bpray|priest|\bnun\b|bishop|church|\bamen\b",
    "torture": r"tortur|finger at a time|drop a question",
}
_SLIPS = re.compile(
    r"\$[a-z]|[{}]|\bNone\b(?! of)|\b[Tt]hey was\b|\b(\w+) \1\b(?<!had had)(?<!that that)(?<!her her)"
    r"|  | [,.]|^[a-z]|[Tt]he (Stranger|(First|Second|Third|Fourth|Fifth|Last) Man)"
)
_SPOKEN = (act.Frame, act.Narrate, act.PickUpPieces, act.PickTarget, act.Remove, act.EndChapter, act.Reveal)


@cache
def _deck(name: str) -> Any:
    return yaml.load((DATA / "six_bullets" / f"{name}.yaml").read_text("utf-8"), yaml.CSafeLoader)[name]


@cache
def _fingerprint(card: str) -> str:
    """The longest run of a card's words that no slot interrupts."""
    return max(re.split(r"\$\w+(?: was)?", card.replace("'", "’")), key=len)


def faults(story: Story) -> list[tuple[str, str]]:
    """Each fault's kind, and what it was."""
    if not story.over:
        return [("unfinished", f"it stopped in chapter {story.chapter}")]
    pages = {
        section.chapter: [each.words for each in section.passages]
        for section in tell(story)
        if section.chapter is not None
    }
    checks = {
        "unfilled slot": _slips(story),
        "repeated card": _repeats(story),
        "banned theme": _banned(story),
        "dead or alive": _lives(story, pages),
        "thing before its origin": _things(story, pages),
        "missing clue": _clues(story, pages),
        "not implicated": _parts(story, pages),
    }
    return [(kind, what) for kind, found in checks.items() for what in found]


def _said(story: Story) -> list[str]:
    return [text.words for beat in story.record for text in texts_in(beat.answer) if text.words]


def _surname(story: Story, man: int) -> re.Pattern[str]:
    return re.compile(rf"\b{re.escape(story.characters[man].name.split()[-1])}\b")


def _slips(story: Story) -> Iterator[str]:
    yield from (words for words in _said(story) if _SLIPS.search(words))
    for beat in story.record:
        answer = beat.answer
        texts = [answer.text] if isinstance(answer, _SPOKEN) else []
        texts += [answer.harm] if isinstance(answer, act.PickUpPieces) and answer.harm else []
        texts += [answer.stakes] if isinstance(answer, act.CallConflict) else []
        yield from (f"no words for {type(answer).__name__}" for text in texts if not text.words)


def _repeats(story: Story) -> Iterator[str]:
    names = {part for each in story.characters for part in each.name.split()}
    masked = (
        " ".join(word for word in re.findall(r"\w+", words) if word not in names) for words in _said(story)
    )
    # A place is named twice when chapter six leads up to the epilogue, and short targets recur by chance.
    titles = {beat.answer.place.words for beat in story.record if isinstance(beat.answer, act.Frame)}
    exempt = {" ".join(word for word in re.findall(r"\w+", title) if word not in names) for title in titles}
    for words, count in Counter(masked).items():
        if count > 1 and len(words.split()) > 5 and words not in exempt:
            yield words


def _banned(story: Story) -> Iterator[str]:
    for line in story.lines:
        banned = re.compile(GIVEAWAYS.get(line, rf"\b{line}s?\b"), re.IGNORECASE)
        yield from (f"{line}: {words}" for words in _said(story) if banned.search(words))


def _lives(story: Story, pages: Pages) -> Iterator[str]:
    ends = {
        event.character: beat.chapter
        for beat in story.record
        for event in beat.events
        if isinstance(event, Removed) and not event.off_screen
    }
    hearsay = [
        beat.answer.text.words
        for beat in story.record
        if isinstance(beat.answer, act.Narrate) and beat.answer.text.source
        if "/news/" in beat.answer.text.source.card
    ]
    for man in ANTAGONISTS:
        name, last = _surname(story, man), EPILOGUE if man == ANTAGONISTS[0] else man
        if min(ends.get(man, -1), EPILOGUE) != last:
            yield f"{story.characters[man].name} falls in chapter {ends.get(man)}"
        for chapter in range(last + 1, EPILOGUE + 1):
            page = " ".join(pages[chapter])
            for news in hearsay:
                page = page.replace(news, "")
            if name.search(page):
                yield f"{story.characters[man].name} is about in chapter {chapter}"


def _things(story: Story, pages: Pages) -> Iterator[str]:
    book = "\n".join(words for chapter in sorted(pages) for words in pages[chapter])
    for mystery in _deck("mysteries"):
        origin = book.find(_fingerprint(mystery["origin"]))
        for sighting in (mystery["seen"], mystery["echo"]):
            seen = book.find(_fingerprint(sighting))
            if seen >= 0 and not 0 <= origin < seen:
                yield sighting
    wounds = {
        event.id: beat.chapter
        for beat in story.record
        for event in beat.events
        if isinstance(beat.answer, act.TakeRewardDie) and isinstance(event, Added)
    }
    for beat in story.record:
        if isinstance(beat.answer, act.ChamberAttribute) and beat.chapter < wounds.get(
            beat.answer.attribute, 0
        ):
            yield story.attributes[beat.answer.attribute].name


def _clues(story: Story, pages: Pages) -> Iterator[str]:
    for man in ANTAGONISTS[:-1]:
        if not _surname(story, man).search(pages[man - 1][-1]):
            yield f"nothing leads to {story.characters[man].name}"


def _parts(story: Story, pages: Pages) -> Iterator[str]:
    """One wrong, six parts in it, and each man blamed later for the part that he was seen to play."""
    book = [words for page in pages.values() for words in page]
    whole = "\n".join(book)
    wrongs = [
        wrong
        for wrong in _deck("wrongs")
        if any(
            _fingerprint(card) in whole
            for card in (
                wrong["before"],
                wrong["deed"],
                *wrong["told"],
                *wrong.get("hints", ()),
            )
        )
    ]
    if len(wrongs) != 1:
        yield f"the story has {len(wrongs)} wrongs"
    for man in ANTAGONISTS:
        name = _surname(story, man)
        his = [words for words in book if name.search(words)]
        seen = [words for words in pages[PROLOGUE] if name.search(words)]
        if not seen:
            yield f"{story.characters[man].name} is not in the prologue"
        for wrong in wrongs[:1]:
            for shown, told in zip(wrong["shown"], wrong["told"], strict=True):
                blamed = any(_fingerprint(told) in words for words in his)
                if (
                    blamed
                    and _fingerprint(shown) in whole
                    and not any(_fingerprint(shown) in words for words in seen)
                ):
                    yield f"{story.characters[man].name} is blamed for another's part"
