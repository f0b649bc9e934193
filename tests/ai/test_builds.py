"""A bot's own choice of build."""

from dataclasses import replace

import pytest

from game.ai.shootout.builds import with_own_builds
from game.shootout.board import Board
from game.shootout.card_set import CardSet, Find
from game.shootout.data_files import load_box
from game.shootout.setup import Seat, Setup
from tests.ai.playing import HAMLET, LEVELS, THINKERS
from tests.shootout.rig import BUILD, CARDS

CLOSETS = Board(("___#___#___", "___#___#___", "#D###D###D#", "___#___#___", "___D___D___"))
PRAIRIE = Board(("." * 40,) * 30)


def chosen(player, board=HAMLET, cards=CARDS, seed=1):
    setup = with_own_builds(Setup(board, cards, (Seat(BUILD, player), Seat(BUILD))), [0], seed)
    assert setup.seats[1] == Seat(BUILD)
    return setup.seats[0].gunslinger


def with_rules(**changes):
    rules = {card: replace(rule, **changes.get(card, {})) for card, rule in CARDS.rules.items()}
    return CardSet(rules, CARDS.mystery)


@pytest.mark.parametrize("player", [*LEVELS, "random", "mine:Own"])
def test_a_seed_gives_one_legal_build_under_the_same_name(player):
    build = chosen(player)
    assert build == chosen(player) != BUILD
    assert CARDS.fault(build) is None and build.name == BUILD.name
    assert {build.colt, build.opportunity, *build.upgrades} <= set(build.pools)


def test_a_greenhorn_takes_the_harder_hitting_colt_whatever_the_town():
    assert chosen("greenhorn", PRAIRIE).colt == chosen("greenhorn", CLOSETS).colt == "colt_peacemaker"


@pytest.mark.parametrize("player", THINKERS)
def test_the_colt_suits_the_towns_sight_lines(player):
    cards = with_rules(colt_peacemaker={"dice": "1d6+4", "range": 2}, colt_frontier={"range": 8})
    assert chosen(player, CLOSETS, cards).colt == "colt_peacemaker"
    assert chosen(player, PRAIRIE, cards).colt == "colt_frontier"


def test_in_cover_is_not_taken_to_a_town_without_cover():
    assert "in_cover" not in chosen("marshal", PRAIRIE).stances


@pytest.mark.parametrize(("gun", "expertise"), [("shotgun", "shotgun"), ("winchester", "rifle")])
def test_the_expertise_suits_the_guns_that_can_be_found(gun, expertise):
    cards = CardSet(CARDS.rules, dict.fromkeys(CARDS.mystery, Find(gun, 2)))
    assert chosen("gunhand", cards=cards).expertise == f"{expertise}_expertise"


def test_a_users_own_cards_are_weighed_too(tmp_path):
    (tmp_path / "cards.yaml").write_text(
        "dragoon: {name: Dragoon, kind: gun, deal: colt, dice: 3d6, range: 5, holds: 6, ammunition: pistol,"
        " rotate: true, text: x}\n"
        "prone: {name: Prone, kind: stance, deal: stance, dice: 4d6, text: x, helps: {resist-shot: always}}"
    )
    build = chosen("marshal", cards=load_box(str(tmp_path)).cards)
    assert (build.colt, build.stances[0]) == ("dragoon", "prone")
