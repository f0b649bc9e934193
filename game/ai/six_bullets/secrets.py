"""Which revelations suit a chapter: hints, then ties among the six, then her own share, then the deed."""

from game.ai.six_bullets.memory import named
from game.ai.six_bullets.reading import LAST_MAN, Draw, Reading, draws
from game.six_bullets.pieces import ANTAGONISTS, EPILOGUE, PROLOGUE, Text

LONGEST_QUOTE = 200
_TIES = (4, 3, 2)
_HER_SECRETS = {2: "guilt", 1: "truth", PROLOGUE: "truth"}


def quoted(text: Text) -> str | None:
    """A player's words, whole, to go between quotation marks."""
    words = " ".join(text.words.split())
    if not 0 < len(words) <= LONGEST_QUOTE:
        return None
    return words if words.endswith((".", "!", "?", "…", "”", '"')) else f"{words}."


def of_the_wrong(
    reading: Reading, seat: int, kind: str, links: tuple[int, ...] = (), man: int | None = None
) -> list[Draw]:
    """The first such card to be played decides what the wrong was, and people get first say in that."""
    story, memory = reading.story, reading.memory
    if memory.wrong:
        return draws(memory.wrong[kind], links, man=man)
    computer, her = story.setup.seats[seat].computer, story.protagonist_seat
    if computer and her is not None and not story.setup.seats[her].computer and story.chapter >= LAST_MAN:
        return []
    # One hint from each wrong, so that a redraw is a different story.
    cards = [
        card
        for card in reading.box.pile(kind, "wrongs")
        if kind != "hints" or card is card.entry[kind][reading.seed % len(card.entry[kind])]
    ]
    return draws((card for card in cards if card.entry.about.open == memory.own_words), links, man=man)


def all_parts(reading: Reading) -> dict[int, int]:
    """Every antagonist's part, with those that nobody has revealed shared out among the rest."""
    parts = dict(reading.memory.parts)
    free = [part for part in range(len(ANTAGONISTS)) if part not in parts.values()]
    return parts | dict(zip((man for man in ANTAGONISTS if man not in parts), free, strict=False))


def _about(reading: Reading, *men: int | None) -> tuple[int, ...]:
    """The latest entry on the map about each of these men."""
    return tuple(dict.fromkeys(each for man in men for each in reading.memory.about.get(man or 0, [])[-1:]))


def _of_wrong_so_far(reading: Reading) -> tuple[int, ...]:
    """The latest of the protagonist's own entries, which is where the wrong's hints are."""
    story = reading.story
    mine = (each.id for each in reversed(story.revelations) if each.seat == story.protagonist_seat)
    return next(((entry,) for entry in mine), ())


def part(reading: Reading, seat: int, man: int) -> list[Draw]:
    """What one antagonist did. The first part, which began it all, is the last man's."""
    parts = reading.memory.parts
    if man in parts:
        return []
    told = of_the_wrong(reading, seat, "told", _about(reading, man) + _of_wrong_so_far(reading), man)
    return [
        draw
        for draw in told
        if draw.card.index not in parts.values() and (draw.card.index == 0) == (man == LAST_MAN)
    ]


def sequels(reading: Reading) -> list[Draw]:
    """Cards that take up the latest thing that a person revealed in words of their own."""
    story, memory = reading.story, reading.memory
    for entry in reversed(memory.peoples):
        label = story.revelations[entry].label
        if entry not in memory.built_on and reading.box.card(label) is None:
            said = quoted(label)
            cards = [card for card in reading.box.pile("sequel") if ("said" in card.slots) == bool(said)]
            return draws(cards, (entry,), said=said)
    return []


def ties(reading: Reading) -> list[Draw]:
    man = reading.story.antagonist
    if man is None or reading.story.chapter not in _TIES or reading.now.done["tie"]:
        return []
    other = reading.luck("tie").randint(man + 1, LAST_MAN)
    return draws(reading.box.pile("tie"), _about(reading, man, other), other=other)


def her_own(reading: Reading, seat: int) -> list[Draw]:
    chapter, links = reading.story.chapter, _of_wrong_so_far(reading)
    hinted = sum(each.done["hints"] for each in reading.memory.chapters.values())
    if chapter not in _HER_SECRETS and hinted > (EPILOGUE - chapter) // 2:
        return []
    return of_the_wrong(reading, seat, _HER_SECRETS.get(chapter, "hints"), links)


def about_him(reading: Reading, kind: str) -> list[Draw]:
    return draws(reading.box.pile(kind), _about(reading, reading.story.antagonist))


def revelations(reading: Reading, seat: int) -> list[list[Draw]]:
    story = reading.story
    living = [man for man in reversed(ANTAGONISTS) if story.in_chapter(man)]
    parts = [part(reading, seat, man) for man in living if story.chapter < EPILOGUE]
    his = next(filter(None, parts), [])
    secrets = about_him(reading, "secret")
    if seat == story.protagonist_seat:
        return [her_own(reading, seat), about_him(reading, "charge") + ties(reading), his, secrets]
    return [his, sequels(reading), ties(reading), secrets, her_own(reading, seat)]


def alternatives(reading: Reading, seat: int) -> list[list[Draw]]:
    """A charge is answered with its own denial, and one of the wrong's cards with another like it."""
    claim = reading.story.claim
    card = reading.box.card(claim.text) if claim else None
    if claim is None or card is None:
        return revelations(reading, seat)
    charge = getattr(card.entry.about, "charge", None)
    denials = [each for each in reading.box.pile("denial") if each.entry.about.charge == charge]
    return [draws(denials, man=named(claim.text, "man")), *revelations(reading, seat)]
