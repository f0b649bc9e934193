"""For each thing that a seat can be asked to say, the piles of cards to deal from, best first."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from game.ai.six_bullets import secrets
from game.ai.six_bullets.decks import Entry
from game.ai.six_bullets.reading import LAST_MAN, Draw, Reading, draws
from game.ai.six_bullets.stages import confrontations, stage
from game.ai.six_bullets.wording import mid_sentence
from game.six_bullets.pieces import ANTAGONISTS, EPILOGUE, FINALE, PROLOGUE, PROTAGONIST, Side
from game.six_bullets.rules.pools import side_of

Piles = list[list[Draw]]


@dataclass(frozen=True)
class Ask:
    """`kind` is a key of PILES. `thing` is the attribute or thread in question."""

    kind: str
    seat: int
    character: int | None = None
    thing: int | None = None
    sides: tuple[Side, ...] = ()


def _cast(reading: Reading, ask: Ask, kind: str) -> Piles:
    role = "secondary" if ask.character is None else reading.story.character(ask.character).role
    deck = {"antagonist": "antagonists", "secondary": "secondaries"}.get(role, "protagonists")
    cards = reading.box.pile(kind, deck)
    if ask.character == LAST_MAN:
        cards = [card for card in cards if not card.entry.about.meek]
    if role == "antagonist" and ask.character == reading.story.antagonist and reading.place:
        suited = [card for card in cards if reading.facts.issuperset(card.entry.about.needs)]
        return [draws(suited), draws(cards)]
    return [draws(cards)]


def _frame(reading: Reading, ask: Ask) -> Piles:
    story, box = reading.story, reading.box
    man = reading.entry_of(story.antagonist)
    haunts = set(man.about.needs if man else ())
    if story.blind:
        return [reading.lines("duel_frame")]
    if story.chapter == PROLOGUE:
        return [secrets.of_the_wrong(reading, ask.seat, "before"), reading.lines("before")]
    if story.chapter == FINALE:
        return [reading.lines("resumption")]
    deck, kind = ("starters", "opening") if story.chapter == EPILOGUE else ("places", "frame")
    cards = box.pile(kind, deck)
    piles = [draws(card for card in cards if haunts.issubset(card.entry.about.tags)), draws(cards)]
    return [reading.own(reading.starter if story.chapter == LAST_MAN else None, "frame"), *piles]


def _prologue(reading: Reading, ask: Ask) -> Piles:
    """The six parts in the order that they happened, and then the deed."""
    memory, wrong = reading.memory, reading.memory.wrong
    parts = secrets.all_parts(reading)
    for man in sorted(set(ANTAGONISTS) - memory.shown, key=parts.__getitem__):
        return [
            draws(wrong["shown"][parts[man] :][:1] if wrong else (), man=man),
            reading.lines("part", man=man),
        ]
    return [] if reading.now.done["deed"] else [reading.own(wrong, "deed"), reading.lines("deed")]


def _detail(reading: Reading, ask: Ask) -> Piles:
    story = reading.story
    if story.blind:
        return [reading.lines("duel_detail")]
    if story.chapter == PROLOGUE:
        return _prologue(reading, ask)
    own = reading.own(reading.place if story.chapter < EPILOGUE else None, "detail")
    news = [] if reading.now.done["news"] or story.chapter >= EPILOGUE else reading.lines("news")
    return [own, news if reading.luck("news").random() < 0.6 else [], reading.lines("detail")]


def _entrance(reading: Reading, ask: Ask) -> Piles:
    if reading.story.blind:
        return [reading.lines("duel_entrance")]
    if reading.story.chapter == PROLOGUE:
        return _prologue(reading, ask)
    return [reading.own(reading.place, "entrance"), reading.lines("entrance")]


def _echo(reading: Reading, ask: Ask) -> Piles:
    """Something seen later in the story, which she already has."""
    story = reading.story
    owed = [thread for thread in story.owed() if thread.chapter > story.chapter > 1]
    return [[draw for thread in owed for draw in reading.own(reading.box.entry(thread.label), "echo")]]


def _narrate(reading: Reading, ask: Ask) -> Piles:
    story, at = reading.story, stage(reading)
    if story.blind:
        return [reading.lines("duel_detail")]
    if story.chapter == PROLOGUE:
        return [*_prologue(reading, ask), reading.lines("vow")]
    if at == "over":
        return [reading.lines("afterwards" if not story.alive(story.antagonist or 0) else "detail")]
    if ask.seat == story.protagonist_seat and at == "approach":
        return [*_echo(reading, ask), reading.lines("approach")]
    if ask.seat == story.protagonist_seat:
        return [reading.own(reading.memory.wrong, "retorts"), reading.lines("retort")]
    if ask.seat == story.antagonist_seat:
        meeting = reading.own(reading.entry_of(story.antagonist), "meeting")
        return [meeting if story.chapter < EPILOGUE else [], reading.lines("threat")]
    return _detail(reading, ask)


def _foe(sides: tuple[Side, ...]) -> int | None:
    """Whoever stands against her in person."""
    if not any(PROTAGONIST in side.characters for side in sides):
        return None
    return min(
        (each for side in sides if PROTAGONIST not in side.characters for each in side.characters),
        default=None,
    )


def _stakes(reading: Reading, ask: Ask) -> Piles:
    story, box, foe = reading.story, reading.box, _foe(ask.sides)
    if story.blind:
        return [draws(box.pile("stakes", "duels"))]
    quarrels = box.pile("stakes", "quarrels")
    if foe is None or story.chapter == PROLOGUE:
        return [draws(card for card in quarrels if not card.slots)]
    plain = draws(quarrels, man=foe)
    if story.characters[foe].role == "secondary":
        return [reading.own(reading.entry_of(foe), "stakes"), plain]
    if foe != story.antagonist:
        return [draws(box.pile("stakes", "crossings"), man=foe), plain]
    showdowns = draws(box.pile("stakes", "showdowns"))
    if story.chapter >= EPILOGUE:
        return [reading.own(reading.starter, "stakes"), showdowns, plain]
    dilemmas = draws(box.pile("stakes", "dilemmas"))
    return [showdowns, dilemmas, plain] if confrontations(reading) else [dilemmas, showdowns, plain]


def _in_conflict(reading: Reading) -> tuple[Entry | None, int | None, int | None]:
    """The entry that the stakes came from, who its cards mean by $man, and who other cards do."""
    conflict = reading.story.conflict
    assert conflict
    entry, foe = reading.box.entry(conflict.stakes), _foe(conflict.sides)
    return entry, None if entry and entry.deck == "secondaries" else foe, foe


def hers(sides: tuple[Side, ...]) -> int:
    """The side that a card's `want` is for."""
    return next((at for at, side in enumerate(sides) if PROTAGONIST in side.characters), 0)


def _target(reading: Reading, ask: Ask) -> Piles:
    conflict = reading.story.conflict
    if conflict is None:
        return []
    entry, man, foe = _in_conflict(reading)
    if side_of(reading.story, conflict, ask.seat) == hers(conflict.sides):
        own = reading.own(entry, "want", man=man) + reading.own(entry, "ruthless", man=man)
        return [own, _general(reading, "want", foe)]
    return [reading.own(entry, "against", man=man), _general(reading, "against", foe)]


def _general(reading: Reading, kind: str, foe: int | None) -> list[Draw]:
    return [draw for draw in reading.lines(kind, man=foe) if foe is not None or not draw.card.slots]


def _outcome(reading: Reading, ask: Ask) -> Piles:
    story, conflict = reading.story, reading.story.conflict
    if conflict is None or conflict.winner is None:
        return []
    entry, man, foe = _in_conflict(reading)
    won = conflict.winner == hers(conflict.sides)
    general = _general(reading, "won" if won else "lost", foe)
    if entry and entry.deck == "duels":
        fell = conflict.final and not story.alive(LAST_MAN)
        return [reading.own(entry if fell else None, "won" if won else "lost"), general]
    # The card's own outcome follows only from the card's own target.
    target = reading.box.card(conflict.sides[conflict.winner].target)
    follows = {"want": "won", "ruthless": "price", "against": "lost"}.get(target.kind) if target else None
    return [
        reading.own(entry, follows, man=man) if follows and target and target.entry is entry else [],
        general,
    ]


def _harm(reading: Reading, ask: Ask) -> Piles:
    if reading.story.conflict is None:
        return []
    entry, man, foe = _in_conflict(reading)
    # Only the chapter's antagonist can be badly hurt: the others are seen whole later on.
    story = reading.story
    hurt = foe and foe == story.antagonist and story.alive(foe) and story.chapter != LAST_MAN
    general = [draw for draw in reading.lines("harm") if hurt or "man" not in draw.card.slots]
    return [reading.own(entry, "harm", man=man), general]


def _attribute(reading: Reading, ask: Ask) -> Piles:
    if ask.character is not None and reading.story.character(ask.character).role == "antagonist":
        return [reading.own(reading.entry_of(ask.character), "traits"), reading.lines("villainy")]
    return [reading.lines("trait") + reading.lines("keepsake")]


def _removal(reading: Reading, ask: Ask) -> Piles:
    story = reading.story
    if ask.character == PROTAGONIST:
        return [reading.lines("last_image")]
    place, man = reading.own(reading.place, "end"), reading.own(reading.entry_of(story.antagonist), "end")
    if story.chapter >= EPILOGUE:
        return [reading.own(reading.starter, "end"), reading.lines("removal")]
    if reading.place is reading.starter or reading.is_meek(story.antagonist):
        place = []
    return [*((place, man) if reading.luck("end").random() < 0.2 else (man, place)), reading.lines("removal")]


def _closing(reading: Reading, ask: Ask) -> Piles:
    story = reading.story
    if story.chapter == PROLOGUE:
        return [reading.own(reading.memory.wrong, "vow"), reading.lines("vow")]
    if story.chapter == EPILOGUE and story.setup.options.cliffhanger:
        return [reading.lines("cliffhanger")]
    if story.chapter >= EPILOGUE:
        return [reading.own(reading.starter, "last_image"), reading.lines("last_image")]
    if story.chapter == LAST_MAN:
        here = reading.place is reading.starter
        return [reading.own(reading.starter if here else None, "brink"), reading.lines("brink")]
    return [reading.own(reading.entry_of(story.chapter + 1), "clue"), reading.lines("clue")]


def _explanation(reading: Reading, ask: Ask) -> Piles:
    label = reading.story.threads[ask.thing or 0].label
    return [
        reading.own(reading.box.entry(label), "origin"),
        reading.lines("origin", said=secrets.quoted(label)),
    ]


def _why(reading: Reading, ask: Ask) -> Piles:
    thing = mid_sentence(reading.story.attributes[ask.thing or 0].name)
    return [reading.lines("why", thing=thing, man=ask.character)]


def _theft(reading: Reading, ask: Ask) -> Piles:
    """Only a keepsake is sure to be a noun, so any other attribute is quoted."""
    loot = reading.story.attributes[ask.thing or 0]
    card = reading.box.card(loot.label)
    thing = mid_sentence(loot.name) if card and card.kind == "keepsake" else f"“{loot.name}”"
    return [reading.lines("theft", thing=thing, hero=loot.owner, man=ask.character)]


# A target such as "To take it from him" means nothing when quoted at the end of the story.
_NEEDS_ITS_SCENE = re.compile(r"\b(it|them|they|he|him|she|her(?! own)|one|both|that|there)\b", re.IGNORECASE)


def _verdict(reading: Reading, ask: Ask) -> Piles:
    """Her choices decide what is said of her, and each speaker cites a different one."""
    memory, turn = reading.memory, len(reading.story.seats) - len(reading.story.cues)
    slots: dict[str, str] = {}
    for slot, ruthless in (("mercy", False), ("cruelty", True)):
        made = [each for each in memory.choices if each.ruthless == ruthless and each.won]
        made = [each for each in made if not _NEEDS_ITS_SCENE.search(each.words)]
        for choice in made[turn // 2 :][:1]:
            man = reading.person(min(choice.chapter, LAST_MAN)).name
            when = f", in the matter of {man}" * (man not in choice.words)
            slots[slot] = mid_sentence(choice.words).rstrip(".") + when
    cruel = sum(each.ruthless for each in memory.choices)
    balance = len(memory.choices) - 2 * cruel - memory.bloodshed // 7
    kind = "hero" if balance > 1 else "monster" if balance < -1 else "neither"
    # A table is seldom of one mind: the second to speak has doubts, unless the case is past doubting.
    own = reading.lines("neither" if turn == 1 and abs(balance) < 5 else kind, **slots)
    citing = [draw for draw in own if draw.card.slots & {"mercy", "cruelty"}]
    return [*([citing] * (turn % 2 == 0)), [draw for draw in own if draw not in citing], own]


def _plain(kind: str) -> Callable[[Reading, Ask], Piles]:
    return lambda reading, ask: [reading.lines(kind)]


PILES: dict[str, Callable[[Reading, Ask], Piles]] = {
    "name": lambda reading, ask: _cast(reading, ask, "name"),
    "concept": lambda reading, ask: _cast(reading, ask, "concept"),
    "secondary": lambda reading, ask: _cast(reading, ask, "name"),
    "frame": _frame,
    "detail": _detail,
    "entrance": _entrance,
    "narrate": _narrate,
    "echo": _echo,
    "pitch": _plain("pitch"),
    "oracle": _plain("oracle"),
    "revisit": _plain("cliffhanger"),
    "stakes": _stakes,
    "target": _target,
    "outcome": _outcome,
    "harm": _harm,
    "attribute": _attribute,
    "scene_attribute": lambda reading, ask: [reading.own(reading.place, "scenery"), reading.lines("scenery")],
    "wound": _plain("wound"),
    "why": _why,
    "theft": _theft,
    "removal": _removal,
    "closing": _closing,
    "thread": lambda reading, ask: [draws(reading.box.pile("seen", "mysteries"))],
    "explanation": _explanation,
    "revelation": lambda reading, ask: secrets.revelations(reading, ask.seat),
    "alternative": lambda reading, ask: secrets.alternatives(reading, ask.seat),
    "verdict": _verdict,
}
