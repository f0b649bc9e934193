"""A bot's own choice of build, for the town, the rivals, the rules and the cards at hand."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import cycle
from random import Random

from game.ai.shootout import gear
from game.ai.shootout.fighter import Fighter, fighter
from game.ai.shootout.forecast import between_turns
from game.ai.shootout.opening import NEIGHBOURHOOD
from game.ai.shootout.view import DUG_IN, NO_COVER, View, dug_in, view_from
from game.ai.shootout.volley import HOPELESS, shot, toll
from game.shootout.card_set import DYNAMIC_LIMIT, STANCES, UPGRADES, CardSet, Gunslinger
from game.shootout.cards import Deal, Kind, Use
from game.shootout.character import Character
from game.shootout.contest import range_dice
from game.shootout.procedures.finds import mystery_chances
from game.shootout.procedures.house_rules import CLEAR_SQUARES
from game.shootout.procedures.opening import new_shootout
from game.shootout.setup import HouseRule, Setup

# How many of the town's sight lines each level looks along. A user's bot chooses as a Gunhand does.
SIGHT_LINES = {"random": 0, "greenhorn": 0, "gunhand": 4, "marshal": 10}
GLANCES = 30
_IN_THE_OPEN = View(CLEAR_SQUARES, NO_COVER, NO_COVER)


def with_own_builds(setup: Setup, choosers: Iterable[int], seed: int | None = None) -> Setup:
    """Each of these seats chooses in turn, seeing the others' builds. Names and portraits stay."""
    for seat in sorted(set(choosers)):
        rng = Random(None if seed is None else f"builds/{seed}/{seat}")
        seats = list(setup.seats)
        seats[seat] = replace(seats[seat], gunslinger=choose_build(setup, seat, rng))
        setup = replace(setup, seats=tuple(seats))
    return setup


def choose_build(setup: Setup, seat: int, rng: Random) -> Gunslinger:
    cards, place = setup.cards, setup.seats[seat]
    build = _on_a_whim(cards, place.gunslinger, rng)
    if not (count := SIGHT_LINES.get(place.player, SIGHT_LINES["gunhand"])):
        return _fitted(cards, build)
    views = [_sight_line(setup, len(setup.enemies[seat]), rng) for _ in range(count)]
    rivals = [setup.seats[enemy].gunslinger for enemy in setup.enemies[seat]]
    fights = [
        (view, _as_fighter(cards, rival, view.reversed()))
        for view, rival in zip(views, cycle(rivals), strict=False)
    ]

    def outlook(build: Gunslinger) -> float:
        build = _fitted(cards, build)
        return sum(
            between_turns(_as_fighter(cards, build, view), them, view, False, 1)[-1] for view, them in fights
        )

    minds = cards.choices(Deal.MIND)
    build = replace(
        build,
        mind=max(rng.sample(minds, len(minds)), key=lambda card: gear.life_worth(cards.faces, card)),
        expertise=max(cards.choices(Deal.EXPERTISE), key=lambda card: _use_for(setup, card, views)),
    )
    build = max((replace(build, colt=card) for card in cards.choices(Deal.COLT)), key=outlook)
    stances = sorted(cards.choices(Deal.STANCE), key=lambda card: -outlook(replace(build, stances=(card,))))
    build = replace(build, stances=tuple(stances[:STANCES]))
    build = max((replace(build, opportunity=card) for card in cards.choices(Deal.OPPORTUNITY)), key=outlook)
    return _fitted(cards, build)


def _on_a_whim(cards: CardSet, gunslinger: Gunslinger, rng: Random) -> Gunslinger:
    """Whatever promises the most shooting, and for the rest whatever catches the eye."""
    faces = cards.faces

    def loudest_first(deal: Deal) -> list[str]:
        choices = rng.sample(cards.choices(deal), len(cards.choices(deal)))
        return sorted(
            choices,
            key=lambda card: not (faces[card].kind is Kind.SNAP_SHOT or Use.SHOT in faces[card].rule.helps),
        )

    return replace(
        gunslinger,
        colt=max(cards.choices(Deal.COLT), key=lambda card: gear.strength(faces, (card,))),
        mind=loudest_first(Deal.MIND)[0],
        expertise=loudest_first(Deal.EXPERTISE)[0],
        opportunity=loudest_first(Deal.OPPORTUNITY)[0],
        stances=tuple(loudest_first(Deal.STANCE)[:STANCES]),
        style="",
    )


def _fitted(cards: CardSet, build: Gunslinger) -> Gunslinger:
    """With pools to suit its cards, and the upgrades on the blue cards that will be played most."""
    faces, build = cards.faces, replace(build, upgrades=())
    wanted = gear.wish_list(faces, Character(cards.deck(build)), cards.loaded(build.colt))
    dynamic = [faces[card].id for card in wanted[:DYNAMIC_LIMIT]]
    pools = (*dynamic, build.stances[0], build.opportunity)
    blue = cards.upgradable(build)
    upgrades = [card for card in dict.fromkeys((*pools, build.expertise, *blue)) if card in blue]
    return replace(build, pools=pools, upgrades=tuple(upgrades[:UPGRADES]))


def _as_fighter(cards: CardSet, build: Gunslinger, view: View) -> Fighter:
    deck, pools = cards.starting_pools(build)
    ready = fighter(cards.faces, Character(deck, pools), view.distance, view.cover > 0)
    # The forecast leaves out Retreat. It is worth about a die, where an enemy has to come nearer to shoot.
    retreats = cards.faces.first(pools, Kind.RETREAT) and view.distance > CLEAR_SQUARES
    return ready._replace(dodges=ready.dodges + bool(retreats))


def _sight_line(setup: Setup, enemies: int, rng: Random) -> View:
    """A likely fight: two squares in sight of each other, in cover for choice.

    They are nearer in a crowd, and farther with Ten paces.
    """
    ground, found = setup.ground, []
    here = max(rng.choices(ground.area, k=3), key=lambda square: dug_in(ground, square))
    for there in rng.choices(ground.around(here, NEIGHBOURHOOD - enemies), k=GLANCES):
        if there != here and ground.steps(there, False) and ground.line(here, there):
            found.append(view_from(ground, here, there, False, False))
    if setup.uses(HouseRule.TEN_PACES):
        found.sort(key=lambda view: view.distance < CLEAR_SQUARES)
    return max(found[:3], key=lambda view: view.their_cover == DUG_IN, default=_IN_THE_OPEN)


def _use_for(setup: Setup, expertise: str, views: list[View]) -> float:
    """What the guns that a card helps would do along these lines, by the chance of finding each."""
    faces, worth = setup.faces, 0.0
    for number, chance in mystery_chances(new_shootout(setup)).items():
        gun = faces[setup.cards.mystery[number].card]
        if gun.kind is Kind.GUN and faces.helps(expertise, gear.wielding(faces, gun.id)):
            dice, bonus = gun.share.dice + faces[expertise].share.dice, gun.share.bonus
            for view in views:
                situation = range_dice(gun.rule.range, view.distance) + bool(view.their_cover)
                worth += chance * toll(shot(dice, bonus, 0, 0, min(situation, HOPELESS)))
    return worth
