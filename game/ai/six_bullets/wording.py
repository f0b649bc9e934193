"""Fills a card's slots, so that names, pronouns and verbs come out right for any cast."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from unicodedata import normalize

from game.six_bullets.pieces import Pronouns

SLOT = re.compile(r"\$([A-Za-z_]+)( was\b)?")

_FORMS: dict[Pronouns, tuple[str, ...]] = {
    "she": ("she", "her", "her", "hers", "herself"),
    "he": ("he", "him", "his", "his", "himself"),
    "they": ("they", "them", "their", "theirs", "themselves"),
}
_SUBJECT, _OBJECT, _OWNING, _OWNED, _SELF = range(5)
# Each pronoun slot: whose it is, and which form.
PRONOUNS = {
    "she": ("hero", _SUBJECT),
    "herobj": ("hero", _OBJECT),
    "her": ("hero", _OWNING),
    "hers": ("hero", _OWNED),
    "herself": ("hero", _SELF),
    "he": ("man", _SUBJECT),
    "him": ("man", _OBJECT),
    "his": ("man", _OWNING),
    "himself": ("man", _SELF),
}
PEOPLE = ("hero", "man", "host", "other", "next", "last")
PHRASES = (
    *("place", "next_place", "last_place", "lost", "token", "spent", "left"),
    *("said", "thing", "mercy", "cruelty"),
)


@dataclass(frozen=True, slots=True)
class Person:
    name: str
    pronouns: Pronouns


@cache
def slots_in(template: str) -> frozenset[str]:
    """What a card must be given. A pronoun needs its owner."""
    names = (found[1].lower() for found in SLOT.finditer(template))
    return frozenset(PRONOUNS[name][0] if name in PRONOUNS else name for name in names)


def typeset(template: str) -> str:
    opened = re.sub(r'(?<![^\s(])"', "“", " ".join(normalize("NFC", template).split()))
    return opened.replace('"', "”").replace("'", "’")


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def mid_sentence(words: str) -> str:
    """A name or a title as it reads inside a sentence: "The Stranger" is "the Stranger"."""
    return re.sub(r"^(The|An?|To) ", lambda found: found[0].lower(), words)


def fill(template: str, values: Mapping[str, Person | str]) -> str:
    """Where the two leads share pronouns, each change of subject is made by name."""
    hero, man = values.get("hero"), values.get("man")
    alike = isinstance(hero, Person) and isinstance(man, Person) and hero.pronouns == man.pronouns
    spoken_of = ""

    def one(found: re.Match[str]) -> str:
        nonlocal spoken_of
        slot, verb = found[1].lower(), found[2] or ""
        owner, form = PRONOUNS.get(slot, (slot, None))
        value = values[owner]
        if isinstance(value, str):
            words = value
        elif form is None or (alike and spoken_of != owner and form != _SELF):
            words = value.name + "’s" * (form in (_OWNING, _OWNED))
        else:
            words = _FORMS[value.pronouns][form]
            verb = verb and (" were" if words == "they" else verb)
        if owner in ("hero", "man"):
            spoken_of = owner
        before = template[: found.start()]
        opens = found[1][0].isupper() or re.search(r"(^|[.!?] |“)$", before)
        return (capital(words) if opens and slot != "said" else words) + verb

    return SLOT.sub(one, template)
