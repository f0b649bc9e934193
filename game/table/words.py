"""Numbers and lists as words, and the spellings under which names are compared."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import count as count_from


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if abs(count) == 1 else plural or noun + 's'}"


def listed(words: Iterable[str]) -> str:
    """As in a sentence: "Ada, Ben and Cal"."""
    *most, last = [*words] or [""]
    return f"{', '.join(most)} and {last}" if most else last


def percent(chance: float) -> str:
    """Never rounds a possible thing to 0%, or a doubtful one to 100%."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"


def numbered(name: str, separator: str) -> Iterator[str]:
    """Names to try until one is free: "town", "town-2", "town-3" and so on."""
    yield name
    yield from (f"{name}{separator}{number}" for number in count_from(2))


def caseless(text: str) -> str:
    """The same for any letter case, and however the accents were typed."""
    return unicodedata.normalize("NFC", text).casefold()


def fold(key: str) -> str:
    """The one spelling of a key or an id: lower case, with underscores between its words."""
    return re.sub(r"[\s-]+", "_", unicodedata.normalize("NFC", key).strip().lower())
