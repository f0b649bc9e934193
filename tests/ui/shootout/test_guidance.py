"""The table says what can be done, and nothing that floats hides it."""

import pytest

from game.shootout import actions as a
from game.shootout.events import Died
from game.shootout.setup import HouseRule, Variant
from game.shootout.state import Lit
from game.ui.shootout.narration import narrate
from tests.shootout.rig import COLT, Table
from tests.ui.shootout.player import sit_down

STREET = "0....1.... .......... .........."


def out_of_flow(table):
    table.state.turn.flow = 0
    table.arrange()
    return table.state


def pictured(driver, box):
    canvas = driver.app.canvas
    driver.app.draw()
    return canvas.surface.subsurface(canvas.pixels(box)).copy().get_buffer().raw


def test_dynamite_in_hand_is_thrown_by_picking_an_enemy_twice(drive):
    player = sit_down(drive, out_of_flow(Table(STREET, "dynamite throw")))
    assert "Press the dynamite to throw it, or end your turn." in player.driver.text()
    assert not player.driver.widget("Attack").why_not
    player.pick(5)
    player.pick(5)
    assert player.scene.match.log[0].answer == a.ThrowDynamite(5, "dynamite", ("throw",))


def test_the_prompt_mentions_moonshine_that_can_be_drunk(drive):
    table = Table(STREET, "moonshine")
    table.wound(0, 1)
    assert "Press the moonshine to drink it" in sit_down(drive, out_of_flow(table)).driver.text()


def test_the_prompt_says_how_to_load_an_empty_gun(drive):
    table = Table(STREET, "colt_peacemaker:0 pistol_rounds:6")
    assert "Press your gun to load it" in sit_down(drive, table.state).driver.text()


def test_a_cards_large_view_does_not_cover_its_menu(drive):
    player = sit_down(drive, Table(STREET, COLT).state)
    player.press("pool colt_peacemaker")
    menu = player.driver.widget("card menu").rect
    before = pictured(player.driver, menu)
    player.driver.wait(1.5)
    assert pictured(player.driver, menu) == before


@pytest.mark.parametrize(
    ("opening", "pointed_at", "in_view"),
    [("deck", "card throw", "card aimed_shot"), ("deck", "card will_power", "card ride_horse")],
)
def test_a_tooltip_leaves_the_other_choices_in_view(drive, opening, pointed_at, in_view):
    player = sit_down(drive, Table(STREET, "speed").state)
    player.press(opening)
    player.driver.hover(pointed_at)
    box = player.driver.widget(in_view).rect
    before, words = pictured(player.driver, box), player.driver.text()
    player.driver.wait(0.6)
    assert player.driver.text() != words
    assert pictured(player.driver, box) == before


def test_a_button_that_appears_under_a_resting_mouse_brings_no_tooltip(drive):
    player = sit_down(drive, Table(STREET).state)
    player.press("Do Nothing")
    player.driver.wait(1.5)
    assert "A third Flow" not in player.driver.text()


def test_standing_in_a_blast_is_pointed_out(drive):
    table = Table(STREET)
    table.arrange(lit=(Lit(2, "dynamite", 0),))
    player = sit_down(drive, table.state)
    assert "You are in the blast!" in player.driver.text()
    player.point_at(1)
    assert "In the blast: 3d6" in player.driver.text()


def test_high_noon_warns_whoever_is_outside_and_then_says_what_hurt_them(drive):
    table = Table("0....1.....", house_rules=(HouseRule.HIGH_NOON,))
    table.arrange(zone=3)
    player = sit_down(drive, table.state)
    assert "High noon: get out of the red!" in player.driver.text()
    player.do(a.EndTurn())
    assert "High noon" not in player.mode.prompt()
    player.do(a.EndTurn())
    assert player.mode.prompt() == "High noon caught you outside. Give up 1 Life card."


def test_an_interrupt_names_the_card_that_allows_it(drive):
    player = sit_down(drive, Table("0..1", "", "grab_and_throw").state)
    player.pick(1)
    player.pick(1)
    player.wait()
    assert "Use your Grab & Throw now" in player.mode.prompt()


def test_a_defence_with_nothing_picked_offers_the_best_cards(drive):
    player = sit_down(drive, Table(STREET, COLT, "speed").state)
    player.do(a.Attack(1, a.Manner.SHOT, COLT))
    player.press("pool speed")
    assert "Take it, or press cards" in player.mode.prompt()
    player.press("Pick my best")
    player.press("confirm")
    assert player.scene.match.log[1].answer == a.Defend(None, ("speed",))


def test_the_tooltip_of_a_lesser_button_does_not_cover_the_main_one(drive):
    player = sit_down(drive, Table(STREET, COLT, "speed").state)
    player.do(a.Attack(1, a.Manner.SHOT, COLT))
    player.driver.hover("Use no cards")
    box = player.driver.widget("confirm").rect.inflate(0, -16)
    before = pictured(player.driver, box)
    player.driver.wait(0.6)
    assert "Keep your cards" in player.driver.text()
    assert pictured(player.driver, box) == before


@pytest.mark.parametrize(
    ("attacker", "credit"),
    [(0, ["Seat 0 +2 for the kill"]), (1, ["Seat 1 -2 for their own blast"]), (None, [])],
)
def test_the_log_accounts_for_each_point_of_a_never_ending_game(attacker, credit):
    setup = Table(STREET, variant=Variant.NEVER_ENDING).state.setup
    lines = [line.text for line in narrate(setup, Died(1, attacker, 5))]
    assert lines == ["Seat 1 is dead.", *credit, "Seat 1 -1 for the respawn"]


def test_a_defence_that_holds_a_gun_back_says_so_and_shows_the_safest_beside_it(drive):
    player = sit_down(drive, Table(STREET, COLT, f"{COLT} speed").state)
    player.do(a.Attack(1, a.Manner.SHOT, COLT))
    player.mode.selection.action = a.Defend(None, ("speed",))
    assert "keep your Colt Peacemaker for later" in player.mode.prompt()
    assert ("Picked", "Best") in [row.values for row in player.mode.sheet().rows if row]


def test_a_large_card_leaves_the_prompt_in_view(drive):
    player = sit_down(drive, Table(STREET, COLT).state)
    words = player.scene.layout.prompt.inflate(0, -28)  # Clear of the card's shadow.
    before = pictured(player.driver, words)
    player.driver.hover("pool colt_peacemaker")
    player.driver.wait(0.6)
    assert "Holds 6" in player.driver.text()
    assert pictured(player.driver, words) == before


def test_a_wall_is_refused_as_somewhere_to_go(drive):
    table = Table("0.#..1.... .......... ..........")
    player = sit_down(drive, table.state)
    player.pick(table.square(2, 0))
    assert "Nobody can stand there." in player.driver.text() and player.driver.widget("End turn")


def test_loot_takes_the_place_of_a_button_that_is_past_use(drive):
    table = Table("01..2 .....", COLT)
    table.wound(1, 4)
    table.play(a.Attack(1, a.Manner.SHOT, COLT))
    table.roll(6)
    assert {"Loot", "Place card"} <= set(sit_down(drive, table.state).driver.keys())


def test_a_seat_with_no_life_cards_is_not_shown_as_dead(drive):
    table = Table(STREET)
    table.wound(1, 4)
    assert "Last legs" in sit_down(drive, table.state).driver.text()


def test_with_no_animation_the_cards_are_in_their_slots_from_the_first_frame(drive):
    player = sit_down(drive, Table(STREET, f"{COLT} speed").state)
    tray = player.scene.layout.tray
    first = pictured(player.driver, tray)
    player.driver.wait(1)
    assert pictured(player.driver, tray) == first
