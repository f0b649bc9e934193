"""The rulebook's examples, T1 to T29."""

from collections import Counter

import pytest

from game.six_bullets import actions as act
from game.six_bullets.pieces import ALOUD, REWARD_POSSE, SCENE_POSSE, VENGEANCE, Side, Text
from game.six_bullets.rules.pools import pools
from game.six_bullets.story import Story
from game.table.rules import Decision, Roll
from tests.six_bullets.tables import (
    attribute,
    conflict,
    finish,
    next_chapter,
    refused,
    revelation_dice,
    roll,
    secondary,
    setup,
    spares,
    story,
)


def dice(game):
    return pools(game, game.conflict)


@pytest.mark.parametrize(("seats", "shares"), [(4, [2, 2, 2]), (3, [3, 3]), (2, [6])])
def test_t1_the_other_seats_share_the_antagonists(seats, shares):
    game = story(seats)
    held = Counter(game.characters[man].seat for man in range(1, 7))
    assert [held[seat] for seat in range(1, seats)] == shares


def test_t2_a_blind_start_has_two_posses_and_no_protagonist():
    game = Story(setup(3, blind=True))
    assert [game.spares(seat) for seat in game.seats] == [6, 6, 0]
    assert (game.count(VENGEANCE), game.count(SCENE_POSSE), game.protagonist_seat) == (6, 0, None)


def test_t3_a_slow_start_has_the_protagonist_frame():
    game = Story(setup(2))
    assert (game.spares(0), game.count(VENGEANCE), game.spares(1), game.count(SCENE_POSSE)) == (6, 6, 0, 7)
    assert (game.attributes, game.pending) == ([], Decision(0, "frame"))


def test_t4_vengeance_is_the_chapter_number_and_the_epilogue_shares_with_six():
    game = story()
    game.apply(conflict([0], [6]))
    game.apply(act.ChamberDice(0, "vengeance", 2))
    roll(game, 1, 1)
    finish(game)
    allowance = []
    while game.chapter:
        next_chapter(game)
        allowance.append(game.count(VENGEANCE))
    assert allowance == [4, 5, 4, 3, 2, 1, 0]


def test_t5_the_rifle_takes_three_spares():
    game = story()
    game.apply(act.Load(0, 0, 3, Text("good shot with a rifle")))
    assert (game.loaded(0), game.spares(0)) == (3, 3)


def test_t6_a_flaw_is_rolled_like_anything_else():
    game = story()
    game.apply(act.Load(0, 0, 2, Text("talks too much")))
    game.apply(conflict([0], [6]))
    game.apply(act.ChamberAttribute(0, 0))
    assert (game.loaded(0), game.spares(0), dice(game)) == (2, 4, (2, 0))


def test_t7_borrowing_pays_the_owner_and_the_dice_go_back():
    game = story()
    game.apply(act.Load(0, 0, 2, Text("talks too much")))
    spares(game, 1, 3)
    game.apply(conflict([0], [6]))
    game.apply(act.Pass(0))
    game.apply(act.ChamberAttribute(1, 0))
    assert (game.spares(1), game.spares(0), dice(game)) == (2, 5, (0, 2))
    roll(game, 6, 6)
    assert (game.loaded(0), game.count(REWARD_POSSE)) == (2, 0)


def test_t8_the_dark_alley_comes_from_the_scene_posse():
    game = story()
    game.apply(act.Load(1, None, 2, Text("dark alley"), from_scene=True))
    assert (game.count(SCENE_POSSE), game.loaded(0), game.attributes[0].owner) == (5, 2, None)


def won_by_her(game):
    game.apply(conflict([0], [6]))
    game.apply(act.ChamberDice(0, "spare"))
    roll(game, 6)


def test_t9_an_aftermath_sets_the_scene_on_fire():
    game = story()
    won_by_her(game)
    assert game.count(REWARD_POSSE) == 1
    game.apply(act.TakeRewardDie(0, None, Text("blazing inferno")))
    assert (game.count(REWARD_POSSE), game.loaded(0), game.attributes[0].owner) == (0, 1, None)


def test_t10_a_scene_attribute_is_free_to_use():
    game = story()
    alley = attribute(game, None, 2)
    game.apply(conflict([0], [6]))
    game.apply(act.ChamberAttribute(0, alley))
    assert (dice(game), game.spares(0), game.loaded(alley)) == ((2, 0), 6, 2)


def test_t11_the_six_shooter_was_his():
    game = story()
    gun = attribute(game, 0, 2, "Six-shooter")
    spares(game, 0, 0)
    spares(game, 1, 2)
    revelation_dice(game, 1, 1)
    game.apply(act.Steal(1, gun, 6))
    (his,) = game.attributes_of(6)
    assert (game.attributes_of(0), game.spares(0)) == ([], 2)
    assert (his.name, game.loaded(his.id), game.revelation_dice(1), game.spares(1)) == (
        "Six-shooter",
        2,
        0,
        0,
    )
    assert game.count(REWARD_POSSE) == 1


def test_t12_people_and_props_are_ordinary_attributes_or_plain_description():
    game = story()
    props = {"soldiers": 2, "thugs": 1, "steed": 2, "rifle": 3, "cheroot": 1, "husband": 1}
    spares(game, 0, 10)
    game.apply(act.Narrate(0, Text("She whistles for her horse.")))
    for label, count in props.items():
        before = game.spares(0)
        game.apply(act.Load(0, 0, count, Text(label)))
        assert game.spares(0) == before - count
    assert {each.name: game.loaded(each.id) for each in game.attributes_of(0)} == props


def window(**options):
    game = story(**options)
    for owner, count in ((6, 2), (6, 1), (0, 2), (0, 3)):
        attribute(game, owner, count)
    spares(game, 1, 1)
    game.apply(conflict([6], [0]))
    for seat, chosen in ((1, 0), (1, 1), (0, 2), (0, 3)):
        game.apply(act.ChamberAttribute(seat, chosen))
    game.apply(act.ChamberDice(1, "spare"))
    roll(game, 1, 3, 4, 4, 2, 2, 4, 5, 6)
    return game


def test_t13_he_does_not_get_out_of_the_window():
    game = window()
    assert (game.conflict.pools, game.conflict.hits, game.conflict.violent) == ((4, 5), (2, 3), False)
    assert (game.pending, game.spares(1), game.count(REWARD_POSSE)) == (Decision(0, "outcome"), 0, 1)
    assert [game.loaded(each) for each in range(4)] == [2, 1, 2, 3]


def test_t14_his_aftermath_die_is_loaded_unless_the_option_is_on():
    game = window()
    game.apply(act.TakeRevelationDie(0))
    refused(game, act.TakeSpareDie(1), "has to be loaded")
    game.apply(act.TakeRewardDie(1, 6))
    assert (game.revelation_dice(0), game.count(REWARD_POSSE), game.loaded(4)) == (1, 0, 1)
    game = window(spare_aftermath=True)
    game.apply(act.TakeRevelationDie(0))
    game.apply(act.TakeSpareDie(1))
    assert (game.spares(1), game.count(REWARD_POSSE)) == (1, 0)


def test_t15_to_t18_quick_draw_sun_dust_and_anger():
    game = story()
    draw, sun, dust, anger = (attribute(game, *each) for each in ((6, 2), (None, 2), (None, 1), (0, 2)))
    spares(game, 1, 1)
    game.apply(conflict([6], [0]))
    game.apply(act.ChamberAttribute(1, draw))
    assert dice(game) == (2, 0)
    for shared, expected in ((sun, (3, 1)), (dust, (4, 1))):
        game.apply(act.ChamberAttribute(0, shared))
        game.apply(act.ChamberAttribute(1, shared))
        assert dice(game) == expected
    game.apply(act.Pass(0))
    game.apply(act.ChamberAttribute(1, anger))
    assert (dice(game), game.spares(1), game.spares(0)) == ((6, 1), 0, 7)


def test_t19_the_badge_is_loaded_while_chambering_but_not_after_the_roll():
    game = story()
    spares(game, 0, 2)
    spares(game, 1, 1)
    game.apply(conflict([0], [6]))
    game.apply(act.Load(0, 0, 2, Text("sheriff's badge")))
    game.apply(act.ChamberAttribute(0, 0))
    assert (game.spares(0), dice(game)) == (0, (2, 0))
    roll(game, 3, 4)
    assert (game.loaded(0), game.count(REWARD_POSSE)) == (2, 0)
    refused(game, act.Load(1, 6, 1), "have been rolled")


def street():
    """Chapter three at four seats: Ben has 6 and 3, Rob has 5, and Geoff has 4 and plays the Deputy."""
    game = story(4, chapter=3)
    for seat in game.seats:
        spares(game, seat, 3)
    return game, secondary(game, 3, "Deputy")


def test_t20_teams_pool_their_dice_and_share_an_aftermath():
    game, deputy = street()
    game.apply(conflict([3, 5, 6], [0, deputy]))
    for seat, count in ((1, 2), (2, 1), (0, 2), (3, 1)):
        game.apply(act.ChamberDice(seat, "spare", count))
    roll(game, *[5] * 6)
    assert (game.conflict.pools, game.conflict.hits, game.conflict.winner) == ((3, 3), (3, 3), 1)
    assert finish(game) == [0, 1]


def test_t21_the_winner_on_the_rooftop_joins_the_second_part():
    game, deputy = street()
    game.apply(conflict([5], [deputy]))
    game.apply(act.ChamberDice(3, "spare"))
    roll(game, 6)
    takers = finish(game)
    refused(game, conflict([3], [0, deputy]), "has had one conflict")
    game.apply(conflict([3], [0, deputy], linked=True))
    game.apply(act.ChamberDice(3, "spare", 2))
    roll(game, 6, 1)
    assert takers + finish(game) == [3, 2, 0, 1]


def test_t22_the_deputy_tells_the_whole_free_for_all():
    game, deputy = street()
    game.apply(conflict([0], [3], [5], [deputy]))
    for seat in game.seats:
        game.apply(act.ChamberDice(seat, "spare", 3))
    roll(game, 6, 1, 1, 6, 1, 1, 6, 6, 1, 6, 6, 6)
    assert game.pending == Decision(3, "outcome")
    assert finish(game) == [3, 2, 1, 0]


def test_t23_the_winner_cripples_the_loser():
    game = story()
    won_by_her(game)
    game.apply(act.TakeRewardDie(0, 6, Text("crippled")))
    game.apply(act.TakeRevelationDie(1))
    (wound,) = game.attributes_of(6)
    assert (game.count(REWARD_POSSE), game.loaded(wound.id), game.revelation_dice(1)) == (0, 1, 1)
    assert (game.revelations, game.spares(0), game.spares(1)) == ([], 5, 0)


def test_t24_a_revelation_goes_on_the_map_and_its_die_comes_back_spare():
    game = story()
    game.apply(act.Note(0, Text("Her father was a coward")))
    revelation_dice(game, 1, 1)
    game.apply(act.Reveal(1, Text("He watched"), links=(0,)))
    assert (game.revelation_dice(1), game.spares(1), len(game.revelations), game.links) == (0, 1, 2, [(0, 1)])


def disputed():
    game = story()
    revelation_dice(game, 1, 2)
    revelation_dice(game, 0, 1)
    game.apply(act.Reveal(1, Text("He watched")))
    game.apply(act.Dispute(0, Text("He was made to do it")))
    return game


def test_t25_the_author_accepts_the_other_version():
    game = disputed()
    game.apply(act.Pass(1))
    assert [each.name for each in game.revelations] == ["He was made to do it"]
    assert (game.revelation_dice(0), game.revelation_dice(1)) == (0, 1)
    assert (game.spares(0), game.spares(1), game.count(REWARD_POSSE)) == (6, 1, 1)


def test_t26_one_more_die_restores_the_original():
    game = disputed()
    game.apply(act.Counter(1))
    assert [each.name for each in game.revelations] == ["He watched"]
    assert (game.revelation_dice(1), game.spares(1), game.count(REWARD_POSSE)) == (0, 1, 2)


def test_t27_rob_rewards_geoff():
    game = story(4)
    game.apply(conflict([0], [6]))
    game.apply(act.ChamberDice(0, "spare", 3))
    roll(game, 1, 2, 3)
    finish(game)
    assert game.count(REWARD_POSSE) == 3
    game.apply(act.Reward(2, 3))
    assert (game.count(REWARD_POSSE), game.spares(3), game.spares(2)) == (2, 1, 0)


def test_t28_the_saloon_is_framed_in_order():
    game = story(4)
    game.apply(act.EndChapter(0))
    for seat in game.seats:
        game.apply(act.Pass(seat))
    for action in (
        act.Deal(1, 2),
        act.Deal(1, 3),
        act.Load(1, None, 1, from_scene=True),
        act.Load(2, None, 1),
    ):
        game.apply(action)
    assert [game.count(SCENE_POSSE), game.spares(2), game.spares(3), game.loaded(0), game.loaded(1)] == [
        4,
        0,
        1,
        1,
        1,
    ]
    assert [(cue.seat, cue.kind) for cue in game.cues] == [
        (1, "frame"),
        (2, "detail"),
        (3, "detail"),
        (0, "entrance"),
    ]
    refused(game, act.Narrate(2), "Let Ben finish")


def test_t29_a_goal_is_enough_a_gang_is_one_conflict_and_no_roll_saves_him():
    game = story(chapter=6)
    mooks = secondary(game, 1, "Snake's mooks")
    game.apply(act.CallConflict(0, (Side((0,)), Side((mooks,), ALOUD))))
    assert game.pending == Decision(0, "target")
    game.apply(act.PickTarget(0, Text("My husband goes against my wishes")))
    game.apply(act.Deal(1, 1))
    game.apply(act.ChamberDice(1, "spare"))
    roll(game)
    assert game.pending == Roll(1)
    roll(game, 6)
    finish(game)
    refused(game, act.Rematch(1), "One conflict settles")
    game.apply(act.EndChapter(1))
    assert game.characters[6].removed_in == 7  # Chapter six stops where the epilogue starts.
