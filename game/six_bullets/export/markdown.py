"""A story as Markdown. Whatever the players wrote is escaped, so it shows exactly as typed."""

import re

from game.six_bullets.export.tale import Order, Passage, cast_list, heading, tell, title_of
from game.six_bullets.sheets import Sheets

# Inline markup, and the pieces that make a bare address into a link.
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$@]|:(?=\S)|(?<=www)\.", re.IGNORECASE)
_BLOCK_START = re.compile(r"^(\d+(?=[.)])|(?=[-+=]))")


def to_markdown(sheets: Sheets, order: Order = "story") -> str:
    blocks = [f"# {_line(title_of(sheets))}"]
    for section in tell(sheets, order):
        blocks += [f"## {_line(section.title)}", *map(_passage, section.passages)]
    if cast := cast_list(sheets):
        blocks += ["## The cast", "\n".join(f"- **{_line(name)}**: {_line(about)}" for name, about in cast)]
    if sheets.revelations:
        blocks += ["## The revelation map", "\n".join(_map(sheets))]
    return "\n\n".join(blocks) + "\n"


def _map(sheets: Sheets) -> list[str]:
    linked: dict[int, list[int]] = {}
    for first, second in sheets.links:
        linked.setdefault(first, []).append(second + 1)
        linked.setdefault(second, []).append(first + 1)
    rows = []
    for entry in sheets.revelations:
        see = f"; see {', '.join(map(str, sorted(linked[entry.id])))}" if entry.id in linked else ""
        rows.append(f"{entry.id + 1}. {_line(entry.name)} ({_line(heading(sheets, entry.chapter))}{see})")
    return rows


def _passage(passage: Passage) -> str:
    match passage.kind:
        case "scene":
            return f"### {_line(passage.words)}"
        case "conflict":
            return f"> {_line(passage.words)}"
        case "revelation":
            return f"**{_line(passage.words)}**"
        case "aside":
            return f"*{_line(passage.words)}*"
    return "\n\n".join(_line(line) for line in passage.words.splitlines() if line.strip())


def _line(words: str) -> str:
    escaped = _MARKUP.sub(r"\\\g<0>", " ".join(words.split()))
    return _BLOCK_START.sub(r"\1\\", escaped, count=1)
