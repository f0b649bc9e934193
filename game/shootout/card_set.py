"""A card set: the cards, the mystery table, and the builds that they allow."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from game.shootout.cards import Ammunition, Card, CardRule, Cards, Colour, Deal, Faces, Kind, minus, plus

DYNAMIC_LIMIT = 4
UPGRADES = 3
STANCES = 2
MYSTERY_DICE = 3
MYSTERY_NUMBERS = range(MYSTERY_DICE, 6 * MYSTERY_DICE + 1)


@dataclass(frozen=True)
class Find:
    """One line of the mystery table. `rounds` counts the loaded ones."""

    card: str
    rounds: int = 0


@dataclass(frozen=True)
class Gunslinger:
    """A character build. Its choices are card ids; `pools` is where it likes to start."""

    name: str
    portrait: str
    mind: str
    expertise: str
    opportunity: str
    stances: tuple[str, ...]
    colt: str
    upgrades: tuple[str, ...]
    pools: tuple[str, ...] = ()
    style: str = ""


@dataclass(frozen=True)
class CardSet:
    rules: dict[str, CardRule]
    mystery: dict[int, Find]

    def __reduce__(self) -> tuple[Any, ...]:
        # A worker process rebuilds the lookups.
        return CardSet, (self.rules, self.mystery)

    @cached_property
    def faces(self) -> Faces:
        return Faces(self.rules)

    def choices(self, deal: Deal) -> tuple[str, ...]:
        return tuple(card for card, rule in self.rules.items() if rule.deal is deal)

    def dealt(self, gunslinger: Gunslinger) -> list[str]:
        """The ids of a build's cards, pink ones included."""
        always = [card for card in self.choices(Deal.ALWAYS) for _ in range(self.rules[card].copies)]
        chosen = (gunslinger.mind, gunslinger.expertise, gunslinger.opportunity, gunslinger.colt)
        return [*always, *chosen, *gunslinger.stances]

    def upgradable(self, gunslinger: Gunslinger) -> list[str]:
        return [card for card in self.dealt(gunslinger) if self.rules[card].colour is Colour.BLUE]

    def deck(self, gunslinger: Gunslinger) -> Cards:
        """A build's playable cards, upgraded, with the Colt loaded."""
        cards = [card for card in self.dealt(gunslinger) if self.rules[card].kind is not Kind.MECHANICS]
        for card in gunslinger.upgrades:
            cards[cards.index(card)] = f"{card}+"
        return plus(tuple(self.loaded(card) for card in cards))

    def loaded(self, card: Card) -> Card:
        face = self.faces[card]
        return face.holding(face.rule.holds) if face.kind is Kind.GUN else card

    def starting_pools(self, gunslinger: Gunslinger) -> tuple[Cards, Cards]:
        """The deck, and the cards that start in the pools. An upgraded copy goes in first."""
        deck: Cards = self.deck(gunslinger)
        pools: Cards = ()
        for wanted in gunslinger.pools:
            card = max(card for card in deck if self.faces[card].id == wanted)
            deck, pools = minus(deck, card), plus(pools, card)
        return deck, pools

    def spare_rounds(self, ammunition: Ammunition | None, count: int) -> Card:
        rules = self.rules.items()
        card = next(
            card for card, rule in rules if rule.kind is Kind.ROUNDS and rule.ammunition is ammunition
        )
        return self.faces[card].holding(count)

    def found(self, number: int) -> Cards:
        """The cards that a number on the mystery table gives."""
        find = self.mystery[number]
        face = self.faces[find.card]
        if face.kind is Kind.ROUNDS:
            return (face.holding(find.rounds),)
        spare = find.rounds - face.rule.holds if face.kind is Kind.GUN else 0
        extra = (self.spare_rounds(face.rule.ammunition, spare),) if spare > 0 else ()
        return (self.loaded(find.card), *extra)

    def fault(self, gunslinger: Gunslinger) -> tuple[str, str] | None:
        """The first thing wrong with a build, as its key and a sentence."""
        for key, deal, chosen in (
            ("mind", Deal.MIND, (gunslinger.mind,)),
            ("expertise", Deal.EXPERTISE, (gunslinger.expertise,)),
            ("opportunity", Deal.OPPORTUNITY, (gunslinger.opportunity,)),
            ("stances", Deal.STANCE, gunslinger.stances),
            ("colt", Deal.COLT, (gunslinger.colt,)),
        ):
            if wrong := _not_among(chosen, list(self.choices(deal))):
                return key, wrong
        if len(gunslinger.stances) != STANCES:
            return "stances", "Choose two different Stances."
        if len(gunslinger.upgrades) != UPGRADES:
            return "upgrades", "Choose three blue cards to upgrade."
        if wrong := _not_among(gunslinger.upgrades, self.upgradable(gunslinger)):
            return "upgrades", wrong
        if wrong := _not_among(gunslinger.pools, [self.faces[card].id for card in self.deck(gunslinger)]):
            return "pools", wrong
        pools = [self.rules[card] for card in gunslinger.pools]
        if sum(not rule.static for rule in pools) > DYNAMIC_LIMIT:
            return "pools", f"The Dynamic pool holds {DYNAMIC_LIMIT} cards."
        if sum(rule.kind is Kind.STANCE for rule in pools) > 1:
            return "pools", "Only one Stance can be in the pool."
        if sum(rule.kind in (Kind.STANCE, Kind.HORSE) for rule in pools) > 1:
            return "pools", "A rider has one Horse, and no Stance."
        return None


def _not_among(chosen: tuple[str, ...], allowed: list[str]) -> str | None:
    for card in chosen:
        if card not in allowed:
            return f"'{card}' should be one of: {', '.join(dict.fromkeys(allowed))}."
        if chosen.count(card) > allowed.count(card):
            return f"'{card}' is listed too often."
    return None
