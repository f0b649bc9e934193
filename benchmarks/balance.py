"""Whether any ready-made gunslinger, or any choice in a build, is plainly the best. Gunhands play."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from benchmarks.bouts import one_seat, ready_made, series, share
from benchmarks.figure import Figure
from game.ai.shootout.arena import play_game
from game.shootout.card_set import Gunslinger
from game.shootout.cards import Deal
from game.shootout.data_files import standard_box
from game.shootout.setup import HouseRule

SLOW = True
SIX_WAY_GAMES = 720
DUELS = 420
OPENINGS = 200
PLAYER = "gunhand"


def six_way(games: int) -> Iterator[Figure]:
    wins: Counter[str] = Counter()
    finished = 0
    for number in range(games):
        table = series(number, [PLAYER] * len(ready_made()))
        winners = play_game(table, number).winners
        wins.update(table.setup(number).name(seat) for seat in winners or ())
        finished += winners is not None
    for build in ready_made():
        yield share(f"{build.name} wins six-way", wins[build.name], games, at_least=12, at_most=22)
    yield share("  finished", finished, games, at_least=99)


def refitted(build: Gunslinger, deal: Deal, card: str, sibling: str) -> Gunslinger:
    """The build with `card` and without `sibling`. An upgrade or a place in the pools goes with the slot."""
    choices = standard_box().cards.choices(deal)
    if deal is Deal.STANCE:
        third = next(stance for stance in choices if stance not in (card, sibling))
        held = sorted(build.stances, key=lambda stance: stance not in build.pools)
        swaps = dict(zip(held, (card, third), strict=True))
    else:
        swaps = dict.fromkeys(choices, card)

    def swapped(cards: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(swaps.get(held, held) for held in cards)

    colt, opportunity = swapped((build.colt, build.opportunity))
    stances, upgrades, pools = map(swapped, (build.stances, build.upgrades, build.pools))
    return replace(build, colt=colt, opportunity=opportunity, stances=stances, upgrades=upgrades, pools=pools)


def siblings(deal: Deal, one: str, other: str, games: int) -> Figure:
    """Duels between twins who differ in one card. Each ready-made build takes its turn as the twins."""
    builds, wins = ready_made(), Counter[str]()
    for number in range(games):
        build = builds[number // 2 % len(builds)]
        twins = {refitted(build, deal, one, other): one, refitted(build, deal, other, one): other}
        table = series(number, (PLAYER, PLAYER), list(twins))
        seats = table.setup(number).seats
        wins.update(twins[seats[seat].gunslinger] for seat in play_game(table, number).winners or ())
    rules = standard_box().cards.rules
    better, worse = sorted((one, other), key=wins.__getitem__, reverse=True)
    return share(f"{rules[better].name} beats {rules[worse].name}", wins[better], games, at_most=58)


def early_deaths(name: str, player: str, games: int, *house_rules: HouseRule) -> Figure:
    played = [game for _, game in one_seat(player, PLAYER, 2, games, (), *house_rules)]
    early = sum(any(seat not in game.had_a_turn for seat, _ in game.deaths) for game in played)
    return share(f"dead before a turn, {name}", early, games, at_most=10 if house_rules else None)


def measure() -> Iterator[Figure]:
    yield from six_way(SIX_WAY_GAMES)
    for deal in (Deal.COLT, Deal.OPPORTUNITY, Deal.STANCE):
        for one, other in combinations(standard_box().cards.choices(deal), 2):
            yield siblings(deal, one, other, DUELS)
    rusher = "benchmarks.exploiters:Rusher"
    yield early_deaths("Ten paces", PLAYER, OPENINGS, HouseRule.TEN_PACES)
    yield early_deaths("Ten paces, a Rusher", rusher, OPENINGS, HouseRule.TEN_PACES)
    yield early_deaths("by the book, a Rusher", rusher, OPENINGS)
