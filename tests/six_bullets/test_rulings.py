"""E1 to E9, and the rulings that fill the book's gaps."""

from itertools import product

import pytest

from game.six_bullets import actions as act
from game.six_bullets.odds import chances, conflict_chances
from game.six_bullets.pieces import (
    ALOUD,
    BANK,
    FINALE,
    REWARD_POSSE,
    SCENE_POSSE,
    VENGEANCE,
    Place,
    Side,
    Text,
)
from game.six_bullets.rules.pools import pools
from game.six_bullets.story import MAX_TEXT, Story
from game.table.errors import UserError
from game.table.rules import Decision, Finished, Roll
from tests.six_bullets.tables import (
    attribute,
    conflict,
    finish,
    hold,
    next_chapter,
    refused,
    revelation_dice,
    roll,
    secondary,
    setup,
    skip_cues,
    spares,
    story,
)


def fight(game, sides, dice, faces):
    """`dice` gives the spares that each seat is handed and chambers."""
    game.apply(conflict(*sides))
    for seat, count in dice.items():
        spares(game, seat, count)
        game.apply(act.ChamberDice(seat, "spare", count))
    roll(game, *faces)


@pytest.mark.parametrize("face", [6, 1])
def test_e1_she_wins_ties(face):
    game = story()
    fight(game, ([6], [0]), {0: 2, 1: 2}, [face] * 4)
    assert game.pending == Decision(0, "outcome")


def test_e2_a_rolled_vengeance_die_draws_blood_even_when_it_misses():
    game = story()
    gun = attribute(game, 6, 1)
    game.apply(conflict([0], [6]))
    game.apply(act.ChamberDice(0, "vengeance"))
    game.apply(act.ChamberAttribute(1, gun))
    roll(game, 1, 6)
    assert (game.count(VENGEANCE), game.count(REWARD_POSSE)) == (5, 0)
    refused(game, act.PickUpPieces(1), "has to get hurt")
    game.apply(act.PickUpPieces(1, harm=ALOUD))


def test_e3_the_winner_picks_first_and_an_empty_posse_leaves_revelation_dice():
    game = story()
    fight(game, ([0], [6]), {0: 1}, [6])
    refused(game, act.TakeRewardDie(1), "Ada chooses first")
    game.apply(act.TakeRewardDie(0))
    game.apply(act.PickUpPieces(0))
    offered = [each for each in game.legal_actions() if type(each).__name__.startswith("Take")]
    assert offered == [act.TakeRevelationDie(1)]


@pytest.mark.parametrize(
    ("count", "sides", "expected"), [(3, [0, 4], (1, 2)), (1, [5, 0], (0, 1)), (2, [5, 0, 4], (0, 1, 1))]
)
def test_e4_a_short_scene_attribute_goes_to_the_chapter_antagonist_then_to_her(count, sides, expected):
    game = story(4, chapter=4)
    fog = attribute(game, None, count)
    game.apply(conflict(*([each] for each in sides)))
    for character in sides:
        game.apply(act.ChamberAttribute(game.characters[character].seat, fog))
    assert pools(game, game.conflict) == expected


def test_e5_refusals_say_why_and_change_nothing():
    game = story(3)
    refused(game, act.Load(0, 0, 0), "at least one die")
    refused(game, act.Load(0, 0, 7), "Ada has 6")
    refused(game, act.Load(0, 0, 1, from_scene=True), "antagonists' players")
    rifle = attribute(game, 0, 3)
    refused(game, act.MoveDie(0, VENGEANCE, Place("attribute", rifle)), "Red dice")
    refused(game, act.Reward(0, 1), "empty")
    hold(game, REWARD_POSSE, 1)
    refused(game, act.Reward(0, 0), "Somebody else")
    revelation_dice(game, 1, 1)
    spares(game, 1, 2)
    refused(game, act.Steal(1, rifle, 6), "3 spare dice")
    revelation_dice(game, 0, 2)
    game.apply(act.Reveal(0, count=2))
    refused(game, act.Dispute(1, ALOUD), "2 revelation dice")
    refused(game, act.Dispute(1, None), "another version")
    game.apply(act.Pass(1))
    spares(game, 1, 0)
    game.apply(conflict([0], [6]))
    game.apply(act.Pass(0))
    refused(game, act.ChamberAttribute(1, rifle), "1 spare die")
    game.apply(act.Deal(1, 1))
    game.apply(act.ChamberAttribute(0, rifle))
    refused(game, act.ChamberAttribute(1, rifle), "already chambered")
    refused(game, act.Reward(0, 1), "Rewards wait")


def test_e5_she_meets_a_secondary_once_a_chapter():
    game = story(chapter=6)
    thug = secondary(game, 1, "Thug")
    fight(game, ([0], [thug]), {0: 1}, [6])
    finish(game)
    game.apply(act.NewScene(0))
    refused(game, conflict([0], [thug]), "already dealt with")
    next_chapter(game)
    assert game.why_not(conflict([0], [thug])) is None


@pytest.mark.parametrize(("emptied", "reward"), [(False, 9), (True, 0)])
def test_e6_the_books_at_the_end_of_chapter_five(emptied, reward):
    game = story(chapter=5, empty_reward_posse=emptied)
    gun, dropped, kept = (attribute(game, *each) for each in ((5, 3), (None, 2), (None, 1)))
    for seat in (0, 1):
        spares(game, seat, 2)
    revelation_dice(game, 1, 1)
    for place, count in ((SCENE_POSSE, 1), (VENGEANCE, 3), (REWARD_POSSE, 4)):
        hold(game, place, count)
    game.apply(act.EndChapter(1))
    game.apply(act.KeepAttribute(0, kept, True))
    skip_cues(game)
    assert (game.spares(1), game.revelation_dice(1), game.loaded(gun)) == (0, 1, 3)
    assert (game.loaded(kept), game.attributes[dropped].gone, game.spares(0)) == (1, True, 2)
    assert [game.count(place) for place in (VENGEANCE, REWARD_POSSE, SCENE_POSSE)] == [4, reward, 7]


@pytest.mark.parametrize("survivor", [0, 1])
def test_e7_the_last_one_standing_is_the_protagonist(survivor):
    game = story(3, blind=True)
    fallen = 1 - survivor
    game.apply(act.Name(0, 7 + survivor, Text("Mercy")))
    refused(game, act.EndChapter(0), "final duel")
    game.apply(conflict([7 + survivor], [7 + fallen], final=True))
    for seat, loaded, spare, red in ((survivor, 3, 1, 2), (fallen, 2, 2, 1)):
        game.apply(act.Load(seat, 7 + seat, loaded))
        game.apply(act.ChamberAttribute(seat, game.attributes[-1].id))
        game.apply(act.ChamberDice(seat, "spare", spare))
        game.apply(act.ChamberDice(seat, "vengeance", red))
    refused(game, act.ChamberDice(survivor, "vengeance", 2), "evenly")
    roll(game, *[6] * 6, *[1] * 5)
    game.apply(act.NameSurvivor(survivor, survivor))
    assert (game.protagonist_seat, game.antagonist_seat, game.characters[0].name) == (
        survivor,
        fallen,
        "Mercy",
    )
    assert (game.spares(survivor), game.loaded(game.attributes_of(0)[0].id), game.count(VENGEANCE)) == (
        2,
        3,
        3,
    )
    assert (game.spares(fallen), game.loaded(game.attributes_of(6)[0].id)) == (2, 2)
    assert (game.count(SCENE_POSSE), game.count(REWARD_POSSE)) == (1, 3)


@pytest.mark.parametrize(("chapter", "living"), [(7, [6]), (4, [4, 5, 6]), (1, [1, 2, 3, 4, 5, 6])])
def test_e8_each_earlier_chapter_has_one_more_man_alive(chapter, living):
    game = story(chapter=chapter)
    assert [man for man in range(1, 7) if game.alive(man)] == living


def test_e9_a_blind_duel_with_no_dice_ends_and_pays_nothing():
    game = story(blind=True)
    game.apply(conflict([7], [8], final=True))
    roll(game, 5, 5)
    assert game.pending == Roll(2)
    roll(game, 1, 5)
    game.apply(act.NameSurvivor(1, 0))
    assert (finish(game), game.protagonist_seat) == ([], 0)


def test_a_tie_without_her_goes_to_the_chapter_antagonist_or_is_rolled_again():
    game = story(4, chapter=4)
    fight(game, ([5], [4], [0]), {2: 1, 3: 1, 0: 1}, [6, 6, 1])
    assert game.conflict.winner == 1
    finish(game)
    fight(game, ([5], [6], [0]), {2: 2, 1: 1, 0: 1}, [6, 1, 6, 1])
    assert game.pending == Roll(3)
    roll(game, 1, 1, 4)
    assert game.conflict.winner == 1


def test_only_the_chapter_antagonist_can_be_removed_and_she_only_in_the_epilogue():
    game = story()
    game.apply(act.Remove(1, 0))
    game.apply(act.Remove(0, 6))
    next_chapter(game)
    assert game.alive(0) and game.alive(6)
    refused(game, act.Remove(0, 6), "falls in the epilogue")
    next_chapter(game)
    refused(game, act.Remove(0, 6), "alive later")
    refused(game, act.Remove(1, 0), "lives to see")
    refused(game, conflict([0], [4]), "already gone")
    refused(game, conflict([5], [6]), "two sides")
    game.apply(act.Remove(0, 5))
    refused(game, conflict([0], [5]), "already gone")


def test_a_stretch_is_dropped_or_argued_and_a_dropped_borrowing_is_refunded():
    game = story()
    hers, his = attribute(game, 0, 2), attribute(game, 6, 3)
    game.apply(conflict([0], [6]))
    refused(game, act.ChamberAttribute(0, his), "first call")
    game.apply(act.Pass(1))
    for chosen, answer in ((hers, act.Justify(0)), (his, act.Pass(0))):
        game.apply(act.ChamberAttribute(0, chosen))
        game.apply(act.CallStretch(1, 0, chosen))
        assert game.pending == Decision(0, "stretch")
        game.apply(answer)
    assert (pools(game, game.conflict), game.spares(0), game.spares(1)) == ((2, 0), 6, 0)
    refused(game, act.ChamberAttribute(0, his), "stretch")


def test_a_raise_lets_everybody_answer_before_the_roll():
    game = story()
    game.apply(conflict([0], [6]))
    game.apply(act.Pass(1))
    game.apply(act.ChamberDice(0, "spare"))
    game.apply(act.Pass(0))
    assert game.pending == Decision(1, "chamber")


def test_a_rematch_needs_everybody():
    game = story(3)
    fight(game, ([0], [6]), {0: 1}, [6])
    finish(game)
    game.apply(act.Rematch(1))
    game.apply(act.Rematch(0))
    agreed = game.clone()
    agreed.apply(act.Rematch(2))
    assert agreed.pending.kind == "chamber"
    game.apply(act.Pass(2))
    refused(game, act.Rematch(1), "no open conflict")


def test_backers_get_spares_and_helpers_can_match_the_stake():
    game = story(4)
    for seat in game.seats:
        revelation_dice(game, seat, 1)
    game.apply(act.Reveal(0, Text("first")))
    game.apply(act.Back(1))
    game.apply(act.Dispute(2, Text("second"), helpers=(3,)))
    assert ([each.name for each in game.revelations], game.spares(1)) == (["second"], 1)
    assert game.count(REWARD_POSSE) == 2


def test_a_disputed_theft_does_not_happen():
    game = story()
    gun = attribute(game, 0, 1)
    spares(game, 1, 1)
    for seat in game.seats:
        revelation_dice(game, seat, 1)
    game.apply(act.Steal(1, gun, 6))
    game.apply(act.Dispute(0, Text("It was her mother's")))
    assert (game.loaded(gun), game.spares(1), game.revelations[0].name) == (1, 1, "It was her mother's")


def test_a_not_yet_attribute_keeps_its_dice_and_cannot_be_rolled():
    game = story(chapter=5)
    wound = attribute(game, 0, 2)
    game.apply(act.EndChapter(1))
    game.apply(act.KeepAttribute(0, wound, False))
    skip_cues(game)
    game.apply(conflict([0], [4]))
    refused(game, act.ChamberAttribute(0, wound), "later in the story")
    assert game.loaded(wound) == 2


def test_tight_chambers_cap_dice_and_character_attributes():
    game = story(tight_chambers=True)
    refused(game, act.Load(0, 0, 4), "holds 3")
    owned = [attribute(game, owner, 3) for owner in (0, 0, None, 0)]
    refused(game, act.TopUp(0, owned[0]), "holds 3")
    game.apply(conflict([0], [6]))
    for each in owned[:3]:
        game.apply(act.ChamberAttribute(0, each))
    refused(game, act.ChamberAttribute(0, owned[3]), "2 character attributes")


def test_the_chapter_antagonist_can_veto_a_scene_die_that_was_taken():
    game = story(3)
    refused(game, act.Deal(2, 1), "Only the chapter antagonist")
    game.apply(act.Deal(2, 2))
    game.apply(act.Veto(1, 2))
    assert (game.count(SCENE_POSSE), game.spares(2)) == (7, 0)


def test_antagonists_change_hands_only_before_their_chapter():
    game = story(3, chapter=5)
    game.apply(act.Swap(1, 4, 3))
    assert [game.characters[man].seat for man in (4, 3)] == [2, 1]
    refused(game, act.Swap(1, 5, 3), "has opened")


def test_the_cliffhanger_is_finished_after_the_prologue_with_no_fresh_dice():
    game = story(chapter=0, cliffhanger=True)
    game.apply(act.Revisit(0))
    next_chapter(game)
    assert (game.chapter, game.count(VENGEANCE), game.count(SCENE_POSSE), game.alive(6)) == (
        FINALE,
        0,
        0,
        True,
    )
    next_chapter(game)
    assert (game.pending, game.characters[6].removed_in) == (Finished(), FINALE)


def test_cutting_away_gives_back_what_was_chambered():
    game = story()
    before = dict(game.dice)
    game.apply(conflict([0], [6]))
    game.apply(act.ChamberDice(0, "vengeance", 2))
    game.apply(act.CutAway())
    assert game.conflict is None and {place: count for place, count in game.dice.items() if count} == before


def test_a_quarrel_over_narration_has_only_spares_and_the_scene():
    game = story()
    game.apply(act.CallConflict(0, (Side(voices=(0,), target=ALOUD), Side((6,), ALOUD))))
    refused(game, act.ChamberDice(0, "vengeance"), "in person")
    game.apply(act.ChamberDice(0, "spare"))
    assert conflict_chances(game, game.conflict) == (1, 0)


@pytest.mark.parametrize(
    "action",
    [
        act.Pass(9),
        act.Pass(-1),
        act.TopUp(0, 5),
        act.Name(0, 99),
        act.Link(0, 0, 1),
        act.MoveDie(0, BANK, Place("spare", 7)),
        act.Narrate(0, Text("x" * (MAX_TEXT + 1))),
        conflict([0], [-1]),
        "draw!",
    ],
    ids=lambda action: type(action).__name__,
)
def test_nonsense_is_refused(action):
    refused(story(), action, "")


@pytest.mark.parametrize("seats", [0, 1])
def test_a_table_needs_two_seats(seats):
    with pytest.raises(UserError, match="2 to 4"):
        Story(setup(seats))


@pytest.mark.parametrize(
    ("hers", "his", "chance"),
    [(1, 1, 0.75), (3, 3, 0.65625), (5, 4, 0.74609375), (6, 6, 0.61279297), (6, 7, 0.5), (12, 7, 0.91646576)],
)
def test_exact_odds(hers, his, chance):
    assert chances((hers, his), (0,)) == pytest.approx((chance, 1 - chance))


def test_odds_for_three_sides_agree_with_every_roll_played_out():
    game = story(4, chapter=4)
    fight(game, ([5], [4], [0]), {2: 2, 3: 2, 0: 1}, [])
    wins = [0, 0, 0]
    for faces in product((1, 6), repeat=5):
        played = game.clone()
        roll(played, *faces)
        wins[played.conflict.winner] += 1 / 32
    assert conflict_chances(game, game.conflict) == pytest.approx(wins)


def test_odds_count_the_rerolls_when_nobody_wins_ties():
    assert chances((2, 1)) == pytest.approx((0.8, 0.2))
