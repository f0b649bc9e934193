"""What the table writes down for nothing: the map's notes and lines, loose threads, and rewordings."""

from dataclasses import replace
from typing import Any

from game.six_bullets.actions import Arrange, Explain, Link, Note, Pin, Reword
from game.six_bullets.events import Added
from game.six_bullets.pieces import Revelation, Text, Thread
from game.six_bullets.sheets import Rule, Sheets, pick, require

MAP_REACH = 100_000


def write(sheets: Sheets, seat: int, text: Text, links: tuple[int, ...] = (), note: bool = False) -> None:
    entry = Revelation(len(sheets.revelations), text, seat, sheets.chapter, note)
    sheets.revelations.append(entry)
    sheets.links += [(other, entry.id) for other in dict.fromkeys(links)]
    sheets.events.append(Added("revelation", entry.id))


def note(sheets: Sheets, action: Note) -> Rule:
    yield
    write(sheets, action.seat, action.text, note=True)


def link(sheets: Sheets, action: Link) -> Rule:
    line = (min(action.first, action.second), max(action.first, action.second))
    for end in line:
        pick(sheets.revelations, end, "revelation")
    require(action.first != action.second, "A line joins two different entries.")
    drawn = line in sheets.links
    require(drawn != action.linked, "Those are already linked." if drawn else "Those are not linked.")
    yield
    if drawn:
        sheets.links.remove(line)
    else:
        sheets.links.append(line)


def arrange(sheets: Sheets, action: Arrange) -> Rule:
    entry = pick(sheets.revelations, action.revelation, "revelation")
    require(all(abs(each) <= MAP_REACH for each in action.at or ()), "That is off the edge of the map.")
    yield
    sheets.revelations[entry.id] = replace(entry, pinned_at=action.at)


def pin(sheets: Sheets, action: Pin) -> Rule:
    yield
    sheets.events.append(Added("thread", len(sheets.threads)))
    sheets.threads.append(Thread(len(sheets.threads), action.text, sheets.chapter))


def explain(sheets: Sheets, action: Explain) -> Rule:
    thread = pick(sheets.threads, action.thread, "thread")
    require(thread.explained_in is None, "That has been explained.")
    yield
    sheets.threads[thread.id] = replace(thread, explained_in=sheets.chapter, explanation=action.text)


def reword(sheets: Sheets, action: Reword) -> Rule:
    things: dict[str, list[Any]] = {
        "attribute": sheets.attributes,
        "revelation": sheets.revelations,
        "thread": sheets.threads,
    }
    written = things[action.thing]
    entry = pick(written, action.id, action.thing)
    require(action.text.words, "What is written can be reworded, but not rubbed out.")
    yield
    written[action.id] = replace(entry, label=action.text)
