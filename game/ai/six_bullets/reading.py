"""A story as the cards see it: which of them fit now, and what goes in their slots."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from random import Random

from game.ai.six_bullets.decks import Card, Entry, barred
from game.ai.six_bullets.memory import Chapter, recall
from game.ai.six_bullets.wording import PEOPLE, Person, capital, fill, mid_sentence
from game.six_bullets.pieces import ANTAGONISTS, EPILOGUE, NUMBERS, PROTAGONIST, Source, Text
from game.six_bullets.story import Story

LAST_MAN = ANTAGONISTS[0]
Slots = dict[str, int | str]  # A character for each of PEOPLE, and words for the rest.


@dataclass(frozen=True)
class Draw:
    """A card, with the slots that are particular to this use of it."""

    card: Card
    slots: Slots
    links: tuple[int, ...] = ()


def draws(cards: Iterable[Card], links: tuple[int, ...] = (), **slots: int | str | None) -> list[Draw]:
    given = {slot: value for slot, value in slots.items() if value is not None}
    return [Draw(card, given, links) for card in cards]


class Reading:
    def __init__(self, story: Story, seed: int) -> None:
        self.story, self.seed = story, seed
        self.memory = recall(story)
        self.box = self.memory.box
        self.now = self.memory.chapters.get(story.chapter) or Chapter()
        self.barred = barred(self.box, story.lines, story.veils)

    def luck(self, *about: object) -> Random:
        """The same for the same question, all through one chapter."""
        return Random(f"{self.seed}/{self.story.chapter}/{about}")

    def lines(self, kind: str, **slots: int | str | None) -> list[Draw]:
        return draws(self.box.pile(kind), (), **slots)

    def own(self, entry: Entry | None, kind: str, **slots: int | str | None) -> list[Draw]:
        return draws(entry[kind] if entry else (), (), **slots)

    def entry_of(self, character: int | None) -> Entry | None:
        return None if character is None else self.box.entry(self.story.character(character).label)

    def is_meek(self, character: int | None) -> bool:
        entry = self.entry_of(character)
        return bool(entry and getattr(entry.about, "meek", False))

    def place_of(self, chapter: int) -> Text:
        return self.memory.chapters.get(chapter, Chapter()).place

    @cached_property
    def place(self) -> Entry | None:
        return self.box.entry(self.story.place)

    @cached_property
    def starter(self) -> Entry | None:
        entry = self.box.entry(self.place_of(EPILOGUE))
        return entry if entry and entry.deck == "starters" else None

    @cached_property
    def facts(self) -> set[str]:
        facts = {tag for each in (self.place, self.memory.wrong) if each for tag in each.about.tags}
        if self.story.characters[PROTAGONIST].pronouns == "she":
            facts.add("heroine")
        if self.story.antagonist and self.story.characters[self.story.antagonist].pronouns == "he":
            facts.add("villain")
        if "custody" not in facts and not self.is_meek(self.story.antagonist):
            facts.add("dangerous")
        return facts

    @cached_property
    def slots(self) -> Slots:
        story, man = self.story, self.story.antagonist
        if story.blind:
            return {}
        slots: Slots = {"hero": PROTAGONIST}
        places = {"place": story.place, "last_place": self.place_of(EPILOGUE)}
        if man:
            slots |= {"man": man, "host": man}
            if man < LAST_MAN:
                slots |= {"next": man + 1, "left": NUMBERS[LAST_MAN - man].lower()}
                places["next_place"] = self.place_of(man + 1)
            if man > 1 and story.characters[man - 1].label.words:
                slots["last"] = man - 1
            if man > 2:
                slots["spent"] = NUMBERS[man - 1].lower()
        slots |= {slot: mid_sentence(text.words) for slot, text in places.items() if text.words}
        if wrong := self.memory.wrong:
            for slot, kind in (("lost", "victim"), ("token", "token")):
                if wrong[kind] and wrong[kind][0] not in self.barred:
                    slots[slot] = wrong[kind][0].template
        return slots

    def fits(self, draw: Draw, again: bool = False) -> bool:
        """`again` allows a card that has been played."""
        card, memory = draw.card, self.memory
        about = card.entry.about
        if card in self.barred or (card in memory.used and not again):
            return False
        if about.chapters and min(self.story.chapter, EPILOGUE) not in about.chapters:
            return False
        # An antagonist's needs choose the place, and a mystery is explained wherever she is by then.
        if (
            card.entry.deck != "antagonists"
            and card.kind != "origin"
            and not self.facts.issuperset(about.needs)
        ):
            return False
        if card.entry.deck == "wrongs" and memory.wrong not in (None, card.entry):
            return False
        if memory.settled.get(about.settle, card.entry) is not card.entry:
            return False
        return all(slot in draw.slots or slot in self.slots for slot in card.slots)

    def say(self, draw: Draw) -> Text:
        card, slots = draw.card, self.slots | draw.slots
        values = {slot: self.person(each) if isinstance(each, int) else each for slot, each in slots.items()}
        template = card.template
        if card.kind == "seen" and self.now.done["seen"] + self.now.done["entrance"]:
            # She has just been named.
            template = re.sub(r"^\$hero\b", "$She", template.replace("$hero’s", "$her"))
        cast = tuple((slot, str(slots[slot])) for slot in PEOPLE if slot in card.slots)
        return Text(capital(fill(template, values)), Source(card.id, cast))

    def person(self, character: int) -> Person:
        found, entry = self.story.character(character), self.entry_of(character)
        short = getattr(entry.about, "short", None) if entry else None
        return Person(mid_sentence(short or found.name), found.pronouns)
