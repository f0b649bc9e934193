"""Deals prompt cards that fit the story so far. People and computer seats draw from the same piles."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain, zip_longest

from game.ai.six_bullets.decks import Card, shuffled
from game.ai.six_bullets.piles import PILES, Ask, hers
from game.ai.six_bullets.reading import Draw, Reading
from game.ai.six_bullets.themes import THEMES
from game.six_bullets.pieces import ALOUD, Pronouns, Text
from game.six_bullets.story import Story

__all__ = ["THEMES", "Ask", "Offer", "suggest"]

HAND = 3
SEEDS_TO_A_SHUFFLE = 20
_GOLDEN = 0.618034  # Its multiples fall as evenly round a circle as any number's can.


@dataclass(frozen=True)
class Offer:
    """`extra` is a frame's place, a name's concept, or the sides' targets for some stakes."""

    text: Text
    extra: tuple[Text, ...] = ()
    pronouns: Pronouns | None = None
    links: tuple[int, ...] = ()


def suggest(story: Story, ask: Ask, seed: int, redraws: int = 0) -> list[Offer]:
    """Three cards, and three others for each redraw. The oracle gives one, as it is no choice."""
    reading = Reading(story, seed)
    piles = PILES[ask.kind](reading, ask)
    # Cards that a person has passed over should not be the first that they see next time.
    fresh = [_in_order(reading, pile, len(story.record)) for pile in piles]
    if ask.kind == "revelation":
        # A hand of different sorts is more of a choice than three of the best sort.
        fresh = [[draw for row in zip_longest(*fresh) for draw in row if draw]]
    order = _once_each(chain(*fresh))
    if len(order) < HAND:
        stale = [
            draw
            for draw in chain(*piles)
            if draw.card.entry.deck == "lines" and reading.fits(draw, again=True)
        ]
        order = _once_each(order + stale)[:HAND]
    size = min(1 if ask.kind == "oracle" else HAND, len(order))
    return [offer(reading, ask, order[(redraws * size + at) % len(order)]) for at in range(size)]


def first_draw(reading: Reading, ask: Ask, piles: Iterable[list[Draw]] | None = None) -> Offer | None:
    """What a computer seat says: the top card of the best pile that has one. It never repeats a card."""
    for pile in PILES[ask.kind](reading, ask) if piles is None else piles:
        if fitting := _in_order(reading, pile):
            return offer(reading, ask, fitting[0])
    return None


def _in_order(reading: Reading, pile: list[Draw], recuts: int = 0) -> list[Draw]:
    """The cards that fit, from where this story cuts the deck.

    Seeds that follow one another share a shuffle and cut it far apart, so their stories overlap little.
    """
    fitting = [draw for draw in pile if reading.fits(draw)]
    if len(fitting) > 1:
        reading.luck(len(reading.story.record)).shuffle(fitting)
        depth = shuffled(reading.box, reading.seed // SEEDS_TO_A_SHUFFLE)
        cut = (reading.seed % SEEDS_TO_A_SHUFFLE + recuts) * _GOLDEN
        fitting.sort(key=lambda draw: (depth[draw.card.entry] - cut) % 1)
    return fitting


def _once_each(order: Iterable[Draw]) -> list[Draw]:
    first: dict[Card, Draw] = {}
    for draw in order:
        first.setdefault(draw.card, draw)
    return list(first.values())


def offer(reading: Reading, ask: Ask, draw: Draw) -> Offer:
    entry, text = draw.card.entry, reading.say(draw)

    def also(kind: str) -> Text:
        others = (replace(draw, card=card) for card in entry[kind])
        return next((reading.say(each) for each in others if reading.fits(each, again=True)), ALOUD)

    if ask.kind == "frame":
        return Offer(text, (also("title"),))
    if draw.card.kind == "name":
        return Offer(text, (also("concept"),), entry.about.pronouns)
    if ask.kind == "stakes":
        ruthless = entry["ruthless"] and reading.luck(draw.card.id).random() < 0.5
        want, against, her = also("ruthless" if ruthless else "want"), also("against"), hers(ask.sides)
        return Offer(text, tuple(want if at == her else against for at in range(len(ask.sides))))
    return Offer(text, links=draw.links)
