"""What each Life and Ability card helps with, and nothing more."""

import pytest

from game.shootout.actions import (
    Attack,
    Defend,
    EndTurn,
    Manner,
    Mosey,
    Move,
    MoveTo,
    RotateBack,
    ThrowDynamite,
)
from game.shootout.cards import Colour
from game.shootout.state import Lit
from tests.shootout.rig import CARDS, COLT, Table


def attack(rows, weapon, manner):
    def story(card):
        table = Table(rows, f"{card} {weapon}")
        return [a for a in table.offered(Attack) if (a.manner, a.weapon) == (manner, weapon)]

    return story


def defence(rows, weapon, manner, holding="", answer=None):
    def story(card):
        table = Table(rows, weapon, f"{card} {holding}")
        table.play(Attack(1, manner, weapon))
        return [defend for defend in table.offered(Defend) if defend.weapon == answer]

    return story


def blast(rows):
    def story(card):
        table = Table(rows, "", card)
        table.arrange(lit=(Lit(table[1].square - 2, "dynamite", 0),))
        table.play(EndTurn())
        return table.offered(Defend)

    return story


def own_turn(holding, kind):
    def story(card):
        table = Table("0..1", f"{card} {holding}")
        return table.offered(kind)

    return story


def reaction(holding, kind, lit=()):
    def story(card):
        table = Table("0...1.", "", f"{card} {holding}")
        table.arrange(lit=lit)
        table.play(Mosey(), MoveTo(1))
        return table.offered(kind)

    return story


def trample(card):
    table = Table("0.1.", f"{card} horse")
    table.play(Mosey(), MoveTo(1))
    return [attack for attack in table.offered(Attack) if attack.manner is Manner.TRAMPLE]


def second_shot(card):
    table = Table("0....1", f"{card} {COLT}")
    table.play(table.shot())
    table.settle(3, 6)
    table.play(RotateBack("colt_peacemaker:5"))
    return table.offered(Attack)


def revenge(card):
    table = Table("0....1", COLT, f"{card} {COLT}")
    table.play(table.shot())
    table.settle(3, 6)
    table.hand_over(1)
    return table.offered(Attack)


SHOT = "manual_dexterity aimed_shot braced_weapon"
THROWN = "brawn manual_dexterity throw"
BLOW = "brawn speed will_power dirty_fighting linguistics"
FAR, SHOOT_BACK = "0...1", "speed hit_the_dirt manual_dexterity"
STORIES = {
    "pistol shot": (attack("0..1", COLT, Manner.SHOT), f"{SHOT} pistol_expertise"),
    "rifle shot": (attack("0..1", "winchester:1", Manner.SHOT), f"{SHOT} rifle_expertise"),
    "shotgun shot": (attack("0..1", "shotgun:1", Manner.SHOT), f"{SHOT} shotgun_expertise"),
    "shot into cover": (attack("0.F1", COLT, Manner.SHOT), f"{SHOT} pistol_expertise problem_solving"),
    "second shot": (second_shot, f"{SHOT} pistol_expertise rhythm"),
    "revenge": (revenge, f"{SHOT} pistol_expertise memory"),
    "blow": (attack("01..", "pick_axe", Manner.MELEE), "brawn dirty_fighting"),
    "knife": (attack("0..1", "throwing_knife", Manner.KNIFE), THROWN),
    "knife into cover": (attack("0.F1", "throwing_knife", Manner.KNIFE), f"{THROWN} problem_solving"),
    "dynamite": (own_turn("dynamite", ThrowDynamite), f"{THROWN} problem_solving"),
    "trample": (trample, "ride_horse"),
    "walk": (own_turn("", Move), "speed"),
    "ride": (own_turn("horse", Move), "ride_horse"),
    "snap shot": (
        reaction(f"snap_shot {COLT}", Attack),
        "manual_dexterity braced_weapon pistol_expertise quick_wits",
    ),
    "retreat": (reaction("retreat", Move), "speed quick_wits"),
    "hurl": (reaction("grab_and_throw", Attack), f"{THROWN} quick_wits"),
    "throw back": (
        reaction("grab_and_throw", ThrowDynamite, (Lit(5, "dynamite", 0),)),
        f"{THROWN} quick_wits problem_solving",
    ),
    "shot at from 4": (defence(FAR, COLT, Manner.SHOT), "speed hit_the_dirt"),
    "shot at from 3": (defence("0..1", COLT, Manner.SHOT), "speed hit_the_dirt linguistics"),
    "shot at from 1": (defence("01..", COLT, Manner.SHOT), "speed linguistics"),
    "shot at in cover": (defence("0..F1", COLT, Manner.SHOT), "speed hit_the_dirt in_cover"),
    "shot at mounted": (defence(FAR, COLT, Manner.SHOT, "horse"), "speed hit_the_dirt ride_horse"),
    "pistol back": (defence(FAR, COLT, Manner.SHOT, COLT, COLT), f"{SHOOT_BACK} pistol_expertise"),
    "rifle back": (
        defence(FAR, COLT, Manner.SHOT, "winchester:1", "winchester:1"),
        f"{SHOOT_BACK} rifle_expertise",
    ),
    "shotgun back": (
        defence(FAR, COLT, Manner.SHOT, "shotgun:1", "shotgun:1"),
        f"{SHOOT_BACK} shotgun_expertise",
    ),
    "struck": (defence("01..", "pick_axe", Manner.MELEE), BLOW),
    "parry": (defence("01..", "pick_axe", Manner.MELEE, "pick_axe", "pick_axe"), BLOW),
    "knife dodged": (defence(FAR, "throwing_knife", Manner.KNIFE), "speed"),
    "blast": (blast("0.......1"), "brawn speed will_power hit_the_dirt"),
    "blast in cover": (blast("0......F1"), "brawn speed will_power hit_the_dirt in_cover"),
}
SKILLS = [
    card
    for card, rule in CARDS.rules.items()
    if rule.colour in (Colour.GREEN, Colour.BLUE) and rule.deal != "opportunity"
]


@pytest.mark.parametrize("name", STORIES)
def test_the_cards_that_help(name):
    story, expected = STORIES[name]
    helping = [card for card in SKILLS if any(card in action.cards for action in story(card))]
    assert sorted(helping) == sorted(expected.split())


def test_which_cards_rotate_and_which_are_static():
    stances = {"braced_weapon", "in_cover", "hit_the_dirt"}
    skills = {
        "pistol_expertise",
        "rifle_expertise",
        "shotgun_expertise",
        "throw",
        "dirty_fighting",
        "ride_horse",
    }
    weapons = {card for card, rule in CARDS.rules.items() if rule.kind in ("gun", "melee", "knife")}
    assert {card for card, rule in CARDS.rules.items() if rule.rotate} == stances | skills | weapons
    static = {card for card, rule in CARDS.rules.items() if rule.static}
    assert static == stances | {"snap_shot", "retreat", "grab_and_throw", "horse"}


def test_memory_forgets_all_but_the_last_attacker():
    table = Table("0....1....2", COLT, f"{COLT} memory", COLT)
    for next_seat in (2, 1):
        table.play(table.shot())
        table.settle(3, 6)
        table.hand_over(next_seat)
    assert [table.allows(table.shot("memory", target)) for target in (0, 2)] == [False, True]


def test_rhythm_starts_afresh_each_turn():
    table = Table("0....1", f"rhythm {COLT}")
    table.play(table.shot())
    table.settle(3, 6)
    table.hand_over(1, 0)
    assert "Rhythm does not help" in table.refusal(table.shot("rhythm"))
