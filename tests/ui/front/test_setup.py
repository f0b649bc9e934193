from dataclasses import replace

import pytest

from game.folders import user_folder
from game.shootout.data_files import standard_box
from game.shootout.setup import HouseRule, Options, Variant
from game.towns.shelf import find_town
from game.ui.front.plan import LAST_PLAN, Plan
from game.ui.front.setup import SetupScene

pytestmark = pytest.mark.usefixtures("idle_bots")


def card_set(name, text):
    (folder := user_folder("cards") / name).mkdir(parents=True)
    (folder / "cards.yaml").write_text(text)


def test_every_choice_reaches_the_game(visit, device):
    visitor = visit("New shootout", "Add a seat", "Seat 2 player", "Seat 1 asking", device=device)
    visitor.press("Seat 1 name")
    visitor.write("bo")
    visitor.press("Seat 3 gunslinger", "poster vaquera", "Choose")
    visitor.press("Game", "Length", "House rules", "High noon", "Posses", "Done", "Seat 4 posse")
    visitor.press("Town", str(find_town("ranch")))
    if device == "mouse":
        visitor.press("Choose this town")
    visitor.press("Start")
    setup = visitor.setup
    assert [(seat.gunslinger.name, seat.player, seat.posse) for seat in setup.seats] == [
        ("bo", "human", 0),
        ("The Widow", "gunhand", 1),
        ("La Vaquera", "greenhorn", 0),
        ("The Gambler", "greenhorn", 2),
    ]
    assert setup.town == "ranch"
    assert setup.options == Options(Variant.NEVER_ENDING, 10, None, (HouseRule.HIGH_NOON, HouseRule.POSSES))
    assert visitor.scene.match.preferences["automatic"][0] == ["defence", "reaction", "wound"]


def test_only_a_bot_that_is_told_to_chooses_its_own_build(visit, device):
    visitor = visit("New shootout", "Seat 2 build", device=device)
    visitor.scene.plan.chairs[0].own_build = True  # Left over from when a bot sat there.
    visitor.press("Start")
    kid, widow, miner = (seat.gunslinger for seat in visitor.setup.seats)
    ready_made = standard_box().gunslingers
    assert (kid, miner) == (ready_made["kid"], ready_made["miner"])
    assert (widow.name, widow.portrait, widow.colt) == ("The Widow", "widow", "colt_peacemaker")


def test_the_last_set_up_is_remembered(visit):
    visitor = visit("New shootout", "Seat 2 remove", "Seat 2 player", "Game", "Quick start")
    plan = visitor.scene.plan
    visitor.press("Start")
    assert plan != Plan()
    assert visit("New shootout").scene.plan == plan


def test_there_are_two_to_six_seats(visit):
    visitor = visit("New shootout", *["Add a seat"] * 3)
    assert visitor.scene.stage.find("Add a seat") is None
    assert len({chair.gunslinger for chair in visitor.scene.plan.chairs}) == 6
    visitor.press(*["Seat 1 remove"] * 5)
    assert len(visitor.scene.plan.chairs) == 2
    assert "It takes two" in visitor.driver.text()


def test_namesakes_are_told_apart(visit):
    visitor = visit("New shootout", "Seat 2 gunslinger", "poster kid", "poster kid", "Start")
    assert [visitor.setup.name(seat) for seat in (0, 1)] == ["The Kid", "The Kid II"]


def test_a_name_left_as_it_was_does_not_stick_to_the_seat(visit):
    visitor = visit("New shootout", "Seat 1 name", "Done", "Seat 1 gunslinger", "poster preacher", "Choose")
    assert "The Kid" not in visitor.driver.text()


def test_one_posse_cannot_fight_itself(visit):
    visitor = visit("New shootout", "House rules", "Posses", "Done", "Seat 2 posse", "Seat 2 posse", "Start")
    assert isinstance(visitor.scene, SetupScene)
    assert "Put someone in another posse." in visitor.driver.text()


def test_a_length_does_not_limit_the_ordinary_game(visit):
    assert visit("New shootout", "Game", "Length", "Game", "Start").setup.options == Options()


def test_a_random_town_can_be_played(visit):
    setup = visit("New shootout", "Town", "random", "Choose this town", "Start").setup
    assert find_town(setup.town).parent == user_folder("random-towns")


def test_a_card_set_is_offered_and_a_broken_one_is_explained(visit):
    card_set("bad", "sabre: {name: Sabre, kind: cutlery, text: Sharp.}")
    card_set("cavalry", "sabre: {name: Sabre, kind: melee, text: Sharp.}")
    visitor = visit("New shootout", "Cards")
    assert "cards.yaml, line 1" in visitor.driver.text()
    visitor.press("OK")
    assert "bad cannot be used" in visitor.driver.widget("Start").why_not
    visitor.press("Cards", "Start")
    assert "sabre" in visitor.setup.cards.rules


def test_a_town_or_a_build_that_has_gone_is_replaced(visit, tmp_path):
    plan = replace(Plan(), town=str(tmp_path / "ghost.tmx"))
    plan.chairs[0].gunslinger = "own-1234"
    LAST_PLAN.write(plan)
    visitor = visit("New shootout")
    assert "ghost.tmx, is no longer there" in visitor.driver.text()
    visitor.press("Start")
    assert (visitor.setup.town, visitor.setup.name(0)) == ("main-street", "The Gambler")
