"""Changing a build one choice at a time. Whether the result is legal is for `CardSet.fault` to say."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.shootout.card_set import STANCES, UPGRADES, CardSet, Gunslinger
from game.shootout.cards import Deal

# What a build chooses, in the order shown.
CHOICES = {
    Deal.MIND: "One Mind card",
    Deal.EXPERTISE: "One expertise",
    Deal.OPPORTUNITY: "One Opportunity card",
    Deal.STANCE: "Two Stances",
    Deal.COLT: "One Colt",
}


def chosen(build: Gunslinger, deal: Deal) -> tuple[str, ...]:
    return build.stances if deal is Deal.STANCE else (getattr(build, deal),)


def choose(build: Gunslinger, deal: Deal, card: str) -> Gunslinger:
    """The card takes the place of the one chosen longest ago, and its upgrade and its place in the pools."""
    held = chosen(build, deal)
    if card in held:
        # Pressing a Stance that is already held makes the other the next to go.
        return replace(build, stances=_with(held, card)) if deal is Deal.STANCE else build

    def swapped(cards: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(card if old == held[0] else old for old in cards)

    change: dict[str, Any] = {"stances": (*held, card)[-STANCES:]} if deal is Deal.STANCE else {deal: card}
    return replace(build, upgrades=swapped(build.upgrades), pools=swapped(build.pools), **change)


def _with(cards: tuple[str, ...], last: str) -> tuple[str, ...]:
    return (*(card for card in cards if card != last), last)


def marked(cards: Sequence[str], among: Sequence[str]) -> list[bool]:
    """Which of the cards are among the others. Of two alike, the first is marked first."""
    left, marks = Counter(among), []
    for card in cards:
        marks.append(left[card] > 0)
        left[card] -= 1
    return marks


def _toggled(cards: tuple[str, ...], card: str, held: bool) -> tuple[str, ...]:
    if not held:
        return (*cards, card)
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def toggle_upgrade(build: Gunslinger, card: str, held: bool) -> Gunslinger:
    """A fourth upgrade takes the place of the oldest."""
    return replace(build, upgrades=_toggled(build.upgrades, card, held)[-UPGRADES:])


def toggle_pool(cards: CardSet, build: Gunslinger, card: str, held: bool) -> Gunslinger:
    """A Stance takes the place of the other."""
    rivals = cards.choices(Deal.STANCE)
    pools = (
        build.pools if held or card not in rivals else tuple(old for old in build.pools if old not in rivals)
    )
    return replace(build, pools=_toggled(pools, card, held))
