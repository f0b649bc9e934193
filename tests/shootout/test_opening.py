"""Character build and set-up."""

from dataclasses import replace

import pytest

from game.shootout.actions import Drop, Place, PlaceToken, Question, Ready, StartAt
from game.shootout.cards import Colour, Deal
from game.shootout.data_files import standard_box
from game.shootout.procedures.opening import new_shootout
from game.shootout.setup import Options, Seat, Setup
from game.table.errors import UserError
from game.table.rules import Decision, Draw, Drawn
from tests.shootout.rig import BUILD, CARDS, COLT, board_of, cards, opening


def squares(state):
    return [action.square for action in state.legal_actions()]


def ready(state):
    for _ in state.characters:
        state.apply(Ready())
    return state


def started(rows, *starts, **options):
    state = ready(opening(rows, **options))
    for answer in (Drawn(0), *map(StartAt, starts), Drawn(0)):
        state.apply(answer)
    return state


def test_a_build_holds_the_rulebooks_cards():
    dealt = CARDS.dealt(BUILD)
    by_colour = {c: tuple(sorted(card for card in dealt if CARDS.rules[card].colour is c)) for c in Colour}
    assert by_colour == {
        "pink": cards("character initiative discard_pile"),
        "green": cards("brawn speed manual_dexterity will_power"),
        "blue": cards(
            "ride_horse throw pistol_expertise dirty_fighting aimed_shot aimed_shot "
            "rifle_expertise snap_shot braced_weapon in_cover"
        ),
        "white": ("colt_peacemaker",),
    }


@pytest.mark.parametrize(
    ("deal", "choices"),
    [
        (Deal.MIND, "problem_solving will_power memory quick_wits linguistics rhythm"),
        (Deal.EXPERTISE, "shotgun_expertise rifle_expertise"),
        (Deal.OPPORTUNITY, "grab_and_throw retreat snap_shot"),
        (Deal.STANCE, "braced_weapon in_cover hit_the_dirt"),
        (Deal.COLT, "colt_frontier colt_peacemaker"),
    ],
)
def test_every_choice_is_on_offer(deal, choices):
    assert sorted(CARDS.choices(deal)) == sorted(choices.split())


@pytest.mark.parametrize("colt", ["colt_frontier", "colt_peacemaker"])
def test_the_colt_starts_with_six_bullets_in_it(colt):
    assert f"{colt}:6" in CARDS.deck(replace(BUILD, colt=colt))


def test_the_values_that_the_rulebook_gives_are_not_tuned():
    standard = standard_box().cards
    skills = [card for card, rule in standard.rules.items() if rule.colour in (Colour.GREEN, Colour.BLUE)]
    assert {str(standard.faces[card].share) for card in (*skills, "dynamite")} == {"1d6"}
    assert str(standard.faces["moonshine"].share) == "1d6+3"
    assert standard.rules["dynamite"].blast == 4


def test_an_upgrade_makes_one_copy_1d6_plus_1():
    deck = CARDS.deck(replace(BUILD, upgrades=("aimed_shot", "throw", "snap_shot")))
    assert [str(CARDS.faces[card].share) for card in deck if "aimed" in card] == ["1d6", "1d6+1"]
    assert sum(CARDS.faces[card].upgraded for card in deck) == 3


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("mind", "brawn"),
        ("expertise", "pistol_expertise"),
        ("opportunity", "in_cover"),
        ("colt", "winchester"),
        ("stances", ("in_cover", "in_cover")),
        ("stances", ("in_cover",)),
        ("upgrades", ("throw", "aimed_shot")),
        ("upgrades", ("throw", "throw", "aimed_shot")),
        ("upgrades", ("brawn", "throw", "aimed_shot")),
        ("upgrades", ("retreat", "throw", "aimed_shot")),
        ("pools", ("brawn", "speed", "throw", "aimed_shot", "aimed_shot")),
        ("pools", ("in_cover", "braced_weapon")),
        ("pools", ("horse",)),
    ],
)
def test_a_build_against_the_rules_is_refused(key, value):
    build = replace(BUILD, **{key: value})
    assert CARDS.fault(build)[0] == key
    with pytest.raises(UserError, match="Stranger"):
        Setup(board_of("...."), CARDS, (Seat(BUILD), Seat(build)))


def test_the_six_ready_made_gunslingers_differ():
    box = standard_box()
    assert len({box.cards.deck(build) for build in box.gunslingers.values()}) == 6


@pytest.mark.parametrize(
    ("rows", "seats", "options", "reason"),
    [
        ("." * 20, 1, {}, "two to six"),
        ("." * 20, 7, {}, "two to six"),
        ("...#...", 2, {}, "too little room"),
        ("####", 2, {}, "too little room"),
        ("....", 2, {"round_limit": 0}, "at least 1"),
        ("....", 2, {"score_target": -2}, "at least 1"),
    ],
)
def test_an_unplayable_setup_is_refused(rows, seats, options, reason):
    with pytest.raises(UserError, match=reason):
        opening(rows, seats, **options)


def test_starting_pools_are_free_and_keep_to_the_limits():
    state = opening("....")
    for card in (COLT, "speed", "brawn", "throw", "snap_shot", "braced_weapon"):
        state.apply(Place(card))
    assert "full" in state.why_not(Place("aimed_shot"))
    assert "One Stance" in state.why_not(Place("in_cover+"))
    for action in (Drop("throw"), Place("aimed_shot"), Ready()):
        state.apply(action)
    assert state.characters[0].ready == cards(f"{COLT} speed brawn aimed_shot snap_shot braced_weapon")
    assert state.pending == Decision(1, Question.POOLS)


def test_a_builds_own_pools_are_laid_out_with_the_upgraded_copy():
    build = replace(
        BUILD, upgrades=("aimed_shot", "throw", "snap_shot"), pools=("aimed_shot", "colt_peacemaker")
    )
    state = new_shootout(Setup(board_of("...."), CARDS, (Seat(build), Seat(BUILD))))
    assert state.characters[0].ready == ("aimed_shot+", COLT)


def test_starts_then_tokens_each_go_in_their_own_drawn_order():
    state, asked = ready(opening("." * 30, 3)), []
    draws = [(3, 2), (2, 0), (3, 1), (2, 1)]
    while not state.round:
        if isinstance(state.pending, Draw):
            count, index = draws.pop(0)
            assert state.pending.count == count
            state.apply(Drawn(index))
        else:
            asked.append(f"{state.pending.kind} {state.pending.seat}")
            state.apply(state.legal_actions()[0])
    assert asked == ["start 2", "start 0", "start 1", "token 1", "token 2", "token 0"]
    assert len(state.tokens) == 3


def test_starts_go_on_free_squares_of_the_largest_area():
    state = ready(opening("..#.F.W.~."))
    state.apply(Drawn(0))
    assert squares(state) == [3, 4, 5, 6, 7]
    state.apply(StartAt(3))
    assert squares(state) == [4, 5, 6, 7]
    assert [state.why_not(StartAt(square)) for square in (0, 2, 3, -1, 10)] == [
        "That square is cut off from the rest of the town.",
        "Nobody can stand there.",
        "Somebody is standing there.",
        "That is outside the town.",
        "That is outside the town.",
    ]


def test_a_token_goes_seven_squares_from_its_placer_but_may_lie_by_anyone_else():
    state = started("." * 12, 0, 11)
    assert squares(state) == [7, 8, 9, 10]
    assert "seven or more" in state.why_not(PlaceToken(6))
    state.apply(PlaceToken(10))
    assert squares(state) == [1, 2, 3, 4]
    assert state.why_not(PlaceToken(10)) == "A mystery token is lying there."


def test_in_a_small_town_a_token_goes_as_far_as_it_can():
    assert squares(started(".... ....", 0, 1)) == [3, 7]


def test_the_default_game_is_by_the_book():
    assert (Options().variant, Options().house_rules) == ("last-standing", ())
