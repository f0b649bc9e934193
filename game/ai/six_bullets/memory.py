"""The facts that a story has fixed so far, worked out from its record and from nothing else."""

from collections import Counter
from dataclasses import dataclass, field

from game.ai.six_bullets.decks import Card, Decks, Entry, decks
from game.six_bullets import actions as act
from game.six_bullets.events import Added, Beat, ChapterOpened, Fired, Settled
from game.six_bullets.pieces import ALOUD, EPILOGUE, Claim, Conflict, Text
from game.six_bullets.story import Story, texts_in


@dataclass
class Chapter:
    """What has happened in one chapter. `last` is where in the record each of those last happened."""

    place: Text = ALOUD
    done: Counter[object] = field(default_factory=Counter)
    last: dict[object, int] = field(default_factory=dict)
    calls: list[act.CallConflict] = field(default_factory=list)
    echoed: set[Entry] = field(default_factory=set)

    def since(self, what: object, earlier: object) -> bool:
        return self.last.get(what, -1) > self.last.get(earlier, -1)


@dataclass(frozen=True)
class Choice:
    """What she went for in a dilemma."""

    chapter: int
    words: str
    ruthless: bool
    won: bool


@dataclass
class Memory:
    box: Decks
    read: int = 0
    last_beat: Beat | None = None
    chapters: dict[int, Chapter] = field(default_factory=lambda: {EPILOGUE: Chapter()})
    used: set[Card] = field(default_factory=set)
    wrong: Entry | None = None
    parts: dict[int, int] = field(default_factory=dict)  # Each antagonist's part in the wrong.
    shown: set[int] = field(default_factory=set)  # The antagonists whom the prologue has shown.
    settled: dict[str, Entry] = field(default_factory=dict)
    about: dict[int, list[int]] = field(default_factory=dict)  # The revelations that name each antagonist.
    peoples: list[int] = field(default_factory=list)  # The revelations that people made.
    own_words: bool = False  # One of those came from no card.
    built_on: set[int] = field(default_factory=set)
    choices: list[Choice] = field(default_factory=list)
    bloodshed: int = 0
    thefts: int = 0
    sorted_out: set[int] = field(default_factory=set)  # Attributes that somebody has kept or set aside.

    def _take_in(self, story: Story, beat: Beat) -> None:
        answer, chapter = beat.answer, self.chapters.setdefault(beat.chapter, Chapter())
        seat = getattr(answer, "seat", None)
        marks: list[object] = [type(answer), (type(answer), seat)]
        if beat.asked == "play" and isinstance(answer, act.Pass | act.Narrate):
            marks.append(("floor", seat))
        for text in texts_in(answer):
            if card := self.box.card(text):
                self.used.add(card)
                marks += [card.kind, (card.kind, seat)]
                if card.kind == "echo":
                    chapter.echoed.add(card.entry)
                if not isinstance(answer, act.Reveal | act.Dispute):
                    self._fix(card, text)
        match answer:
            case act.Frame(place=place):
                chapter.place = place
            case act.CallConflict():
                chapter.calls.append(answer)
            case act.Steal():
                self.thefts += 1
            case act.KeepAttribute(attribute=attribute):
                self.sorted_out.add(attribute)
        claim = None
        for event in beat.events:
            match event:
                case ChapterOpened(number):
                    self.chapters[number] = Chapter()
                case Fired(conflict) if conflict.winner is not None:
                    self._weigh(conflict, beat.chapter)
                case Settled():
                    claim = event.claim
                case Added("revelation", entry) if claim:
                    self._learn(story, claim, entry)
        for mark in marks:
            chapter.done[mark] += 1
            chapter.last[mark] = self.read

    def _fix(self, card: Card, text: Text) -> None:
        man = named(text, "man")
        if card.entry.deck == "wrongs":
            self.wrong = self.wrong or card.entry
        if man is not None and card.kind in ("told", "shown"):
            self.parts.setdefault(man, card.index)
        if man is not None and card.kind in ("shown", "part"):
            self.shown.add(man)
        if fact := card.entry.about.settle:
            self.settled.setdefault(fact, card.entry)

    def _learn(self, story: Story, claim: Claim, entry: int) -> None:
        """Only the version that reached the map is true."""
        text = claim.text if claim.upheld else claim.alternative
        if card := self.box.card(text):
            self._fix(card, text)
        for man in {named(text, "man"), named(text, "other")}:
            if man is not None:
                self.about.setdefault(man, []).append(entry)
        if story.setup.seats[story.revelations[entry].seat].computer:
            self.built_on.update(claim.links)
        else:
            self.peoples.append(entry)
            self.own_words |= card is None

    def _weigh(self, conflict: Conflict, chapter: int) -> None:
        self.bloodshed += conflict.violent
        for at, side in enumerate(conflict.sides):
            card = self.box.card(side.target)
            if side.target and card and card.kind in ("want", "ruthless") and card.entry["ruthless"]:
                ruthless = card.kind == "ruthless"
                self.choices.append(Choice(chapter, side.target.words, ruthless, conflict.winner == at))


def named(text: Text, slot: str) -> int | None:
    """The character who filled one of a card's slots."""
    value = dict(text.source.slots).get(slot, "") if text.source else ""
    return int(value) if value.isdecimal() else None


_latest: list[Memory] = []


def recall(story: Story) -> Memory:
    """A story that has only grown since the last call is read on from there. The result is shared."""
    record, box = story.record, decks()
    memory = _latest.pop() if _latest else Memory(box)
    grown = 0 < memory.read <= len(record) and record[memory.read - 1] is memory.last_beat
    if not grown or memory.box is not box:
        memory = Memory(box)
    for beat in record[memory.read :]:
        memory._take_in(story, beat)
        memory.read, memory.last_beat = memory.read + 1, beat
    _latest.append(memory)
    return memory
