"""Retells a story's record as chapters of passages. Both exports and the table's own reading use this."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from game.six_bullets import actions as act
from game.six_bullets.events import Added, Beat, Fired, Removed, Settled, Unmasked
from game.six_bullets.pieces import (
    ANTAGONISTS,
    EPILOGUE,
    FINALE,
    PROTAGONIST,
    Conflict,
    Side,
    Text,
    chapter_title,
)
from game.six_bullets.sheets import Sheets
from game.table.words import listed

Order = Literal["story", "play"]
Kind = Literal["scene", "prose", "conflict", "revelation", "aside"]


@dataclass(frozen=True, slots=True)
class Passage:
    kind: Kind
    words: str
    runs_on: bool = False  # A card's sentence or two, which reads best in the paragraph before it.


@dataclass(frozen=True, slots=True)
class Section:
    chapter: int | None  # None for the players' verdicts.
    title: str
    passages: tuple[Passage, ...]


def title_of(sheets: Sheets) -> str:
    return f"Six Bullets for {sheets.characters[PROTAGONIST].name}"


def heading(sheets: Sheets, chapter: int) -> str:
    man = f": {sheets.characters[chapter].name}" if chapter in ANTAGONISTS else ""
    return chapter_title(chapter) + man


def side_name(sheets: Sheets, side: Side) -> str:
    characters = [sheets.character(each).name for each in side.characters]
    return listed(characters + [sheets.seat_name(seat) for seat in side.voices])


def cast_list(sheets: Sheets) -> list[tuple[str, str]]:
    """Each main character's name, and what is known of them."""
    rows = []
    for character in sheets.characters[: len(ANTAGONISTS) + 1]:
        if character.seat is not None:
            traits = "; ".join(each.name for each in sheets.attributes_of(character.id) if each.label.words)
            parts = (
                character.concept.words,
                f"Known for: {traits}" if traits else "",
                f"Played by {sheets.seat_name(character.seat)}",
            )
            rows.append((character.name, " ".join(_sentence(part) for part in parts if part)))
    return rows


def tell(sheets: Sheets, order: Order = "story") -> list[Section]:
    """The story so far: forwards from the prologue, or backwards as it was played."""
    told: dict[int, list[Passage]] = {}
    verdicts = []
    for beat in sheets.record:
        answer = beat.answer
        if isinstance(answer, act.Narrate) and beat.asked == "verdict":
            words = answer.text.words
            verdicts += [Passage("prose", f"{sheets.seat_name(answer.seat)}: {words}")] if words else []
            continue
        in_epilogue = order == "story" and (isinstance(answer, act.Revisit) or beat.chapter == FINALE)
        told.setdefault(EPILOGUE if in_epilogue else beat.chapter, []).extend(passages(sheets, beat))
    untold = (Passage("aside", "This part was told aloud."),)
    sections = [
        Section(chapter, heading(sheets, chapter), _paragraphs(told[chapter]) or untold)
        for chapter in (sorted(told) if order == "story" else told)
    ]
    return sections + [Section(None, "Was it worth it?", tuple(verdicts))] * bool(verdicts)


def _paragraphs(told: list[Passage]) -> tuple[Passage, ...]:
    joined: list[Passage] = []
    for passage in told:
        if passage.runs_on and joined and joined[-1].kind == "prose":
            joined[-1] = Passage("prose", f"{joined[-1].words} {passage.words}")
        else:
            joined.append(passage)
    return tuple(joined)


def passages(sheets: Sheets, beat: Beat) -> list[Passage]:
    """What one beat adds to the story. Most handling of dice adds nothing."""
    return [each for each in (*_said(sheets, beat), *_followed(sheets, beat)) if each.words.strip()]


def _said(sheets: Sheets, beat: Beat) -> Iterator[Passage]:
    match beat.answer:
        case act.Frame(text=text, place=place):
            yield from (Passage("scene", _capital(place.words)), _prose(text))
        case act.Narrate(text=text) if beat.asked == "detail" and beat.chapter in ANTAGONISTS:
            yield Passage("prose", text.words, runs_on=bool(text.source))
        case act.Narrate(text=text) | act.Revisit(text=text) | act.EndChapter(text=text):
            yield _prose(text)
        case act.Remove(character=character, text=text):
            ending = f"This is the end of {sheets.character(character).name}."
            yield Passage("prose", text.words or ending)
        case act.PickUpPieces(text=text, harm=harm):
            yield _prose(text)
            if harm:
                unsaid = "Vengeance has its way, and somebody bleeds for it."
                yield Passage("prose", harm.words or unsaid, runs_on=bool(harm.source and text.source))
        case act.Explain(thread=thread, text=text):
            yield _prose(text)
            if not (text.source and sheets.threads[thread].label.source):
                yield Passage("aside", _sentence(f"So that is explained: {sheets.threads[thread].name}"))
        case act.CutAway():
            yield Passage("aside", "The picture fades.")


def _followed(sheets: Sheets, beat: Beat) -> Iterator[Passage]:
    for event in beat.events:
        match event:
            case Fired(conflict) if conflict.winner is not None:
                yield Passage("prose", _sentence(conflict.stakes.words))
                yield Passage("conflict", _conflict(sheets, conflict, conflict.winner))
            case Added("revelation", entry) if not sheets.revelations[entry].note:
                revelation = sheets.revelations[entry]
                aloud = f"A secret comes out, told by {sheets.seat_name(revelation.seat)}."
                yield Passage("revelation", revelation.label.words or aloud)
            case Added("thread", entry) if sheets.threads[entry].label.source:
                first = all(each.chapter != beat.chapter for each in sheets.threads[entry - 1 : entry])
                yield Passage(
                    "prose", sheets.threads[entry].name, runs_on=beat.chapter < EPILOGUE or not first
                )
            case Added("thread", entry) if sheets.threads[entry].label.words:
                yield Passage("aside", _sentence(f"Unexplained: {sheets.threads[entry].name}"))
            case Added("character", entry) if _in_own_words(sheets.characters[entry].label):
                character = sheets.characters[entry]
                who = ": ".join(filter(None, (character.name, character.concept.words)))
                yield Passage("aside", _sentence(f"Enter {who}"))
            case Settled(claim) if claim.upheld and claim.steals is not None and claim.thief is not None:
                thief, loot = sheets.character(claim.thief), sheets.attributes[claim.steals]
                yield _prose(claim.text)
                if not claim.text.source:
                    yield Passage("aside", f"At this point “{loot.name}” belongs to {thief.name}.")
            case Settled(claim) if not claim.upheld and claim.text.words:
                yield Passage("aside", _sentence(f"Some tell it this way, and are wrong: {claim.text.words}"))
            case Removed(character, off_screen=True):
                yield Passage("prose", f"{sheets.character(character).name} is not seen again.")
            case Unmasked():
                yield Passage("aside", f"{sheets.characters[PROTAGONIST].name} is left standing.")


def _conflict(sheets: Sheets, conflict: Conflict, winner: int) -> str:
    names = [side_name(sheets, side) for side in conflict.sides]
    wants = [
        f"{name}: {side.target.words}"
        for name, side in zip(names, conflict.sides, strict=True)
        if side.target and side.target.words
    ]
    parts = list(wants)
    if len(wants) < len(names):
        parts.insert(0, " against ".join(names))
    others = [str(hits) for side, hits in enumerate(conflict.hits) if side != winner]
    tie = " on a tie" * (str(conflict.hits[winner]) in others)
    parts.append(f"It goes to {names[winner]}{tie}, {conflict.hits[winner]} to {listed(others)}")
    return " ".join(_sentence(part) for part in parts if part.strip())


def _in_own_words(text: Text) -> bool:
    """A card brings its character on in its own prose, and needs no stage direction."""
    return bool(text.words) and text.source is None


def _prose(text: Text) -> Passage:
    return Passage("prose", text.words)


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _sentence(words: str) -> str:
    words = _capital(words.strip())
    return words if not words or words.rstrip("\"'”’)").endswith((".", "!", "?", "…")) else f"{words}."
