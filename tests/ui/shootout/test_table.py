from dataclasses import replace
from itertools import product

import pygame
import pytest

from game.ai.shootout.bot import Choice
from game.shootout import actions as a
from game.shootout.events import Died, Resolved
from game.shootout.state import Shootout
from game.table.match import Match
from game.table.rules import Finished, Rolled
from game.table.saves.shelves import Shelf
from game.table.words import percent
from game.ui.commands import Command
from game.ui.saves.opening import load
from game.ui.shootout.game import GameScene
from game.ui.shootout.modes.hint import HintMode
from game.ui.shootout.results import Results
from tests.shootout.rig import COLT, Table
from tests.ui.driver import SIZES
from tests.ui.shootout.player import Player, sit_down
from tests.ui.shootout.test_every_action import people

STREET = "0........1 .......... .........."


def played_by(state: Shootout, *players):
    seats = tuple(
        replace(seat, player=player) for seat, player in zip(state.setup.seats, players, strict=True)
    )
    return replace(state, setup=replace(state.setup, seats=seats))


def enumerated(state, attack, defence):
    """Hit, kill and fumble, by giving the engine every possible roll."""
    declared = state.clone()
    declared.apply(attack)
    declared.apply(defence)
    rolls = list(product(range(1, 7), repeat=declared.pending.count))
    outcomes = [declared.clone().apply(Rolled(faces)) for faces in rolls]
    results = [next(event for event in events if isinstance(event, Resolved)) for events in outcomes]
    kills = sum(any(isinstance(event, Died) for event in events) for events in outcomes)
    counts = sum(result.margin > 0 for result in results), kills, sum(result.fumbled for result in results)
    return [percent(count / len(rolls)) for count in counts]


def test_the_odds_on_screen_equal_an_enumeration_of_the_engines_outcomes(drive):
    table = Table("0....1", f"{COLT} aimed_shot", "speed")
    table.wound(1, 2)
    table.arrange(1, ready=("speed",))
    player = sit_down(drive, table.state)
    player.pick(5)
    shown = player.driver.text().split("\n")
    attack = a.Attack(1, a.Manner.SHOT, COLT, ("aimed_shot",))
    bare, best = (enumerated(player.state, attack, a.Defend(None, cards)) for cards in ((), ("speed",)))
    for label, undefended, defended in zip(("Hit", "Kill", "Fumble"), bare, best, strict=True):
        # A row is drawn from right to left.
        assert shown[shown.index(label) - 2 : shown.index(label)] == [defended, undefended]
    assert len({*bare, *best}) == 6
    assert "  Range" in shown


def test_an_attack_takes_two_clicks_and_uses_the_best_cards(drive):
    player = sit_down(drive, Table(STREET, f"{COLT} aimed_shot speed").state)
    player.pick(9)
    player.pick(9)
    assert player.scene.match.log[0].answer == a.Attack(1, a.Manner.SHOT, COLT, ("aimed_shot",))


def test_a_mosey_takes_two_clicks(drive):
    player = sit_down(drive, Table(STREET).state)
    player.pick(13)
    player.pick(13)
    assert [entry.answer for entry in player.scene.match.log] == [a.Mosey(), a.MoveTo(13)]


def test_a_card_for_a_full_pool_replaces_the_one_pressed_next(drive):
    player = sit_down(drive, Table(STREET, f"{COLT} aimed_shot speed brawn").state)
    for key in ("deck", "card throw", "pool speed"):
        player.press(key)
    assert player.state.characters[0].ready == ("aimed_shot", "brawn", COLT, "throw")
    assert player.state.turn.flow == 1


def test_whatever_is_greyed_out_says_why(drive):
    player = sit_down(drive, Table("0#1 ...", COLT).state)
    player.driver.click("Attack")
    assert "A wall hides Seat 1 from you." in player.driver.text()


def test_a_destination_says_who_could_snap_shoot_there(drive):
    player = sit_down(drive, Table("0#1 ...", "", f"{COLT} snap_shot").state)
    player.do(a.Mosey())
    player.point_at(5)
    assert "Costs 3 of 3" in player.driver.text()
    assert "Seat 1 can Snap Shot you: no cover" in player.driver.text()


def test_undo_takes_back_a_placed_card_but_not_a_roll(drive):
    player = sit_down(drive, Table(STREET).state)
    player.do(a.Place("speed"))
    player.driver.command(Command.UNDO)
    assert (player.state.characters[0].ready, player.state.turn.flow) == ((), 2)
    player.driver.command(Command.REDO)
    player.do(a.Move(("speed",)))
    assert player.driver.widget("undo").why_not == "A roll or draw cannot be undone."


def test_a_hint_gives_its_reason_and_can_be_taken(drive):
    player = sit_down(drive, Table("0.1 ...", f"{COLT} aimed_shot pistol_expertise").state)
    player.press("hint")
    player.driver.until(lambda: player.scene.stage.find("confirm"), patient=True)
    choice = player.mode.choice
    assert choice.reason
    assert choice.reason in player.driver.text()
    player.press("confirm")
    assert player.scene.match.log[0].answer == choice.action


def test_a_seat_can_have_its_defences_answered_for_it(drive):
    player = sit_down(drive, Table(STREET, f"{COLT} aimed_shot", "speed").state)
    for key in ("menu", "Defences 1", "Wounds 1", "Resume"):
        player.press(key)
    player.do(a.Attack(1, a.Manner.SHOT, COLT, ("aimed_shot",)))
    assert isinstance(player.scene.match.log[1].answer, a.Defend)
    assert player.mode.seat == 0
    assert load(Shelf.UNFINISHED.files()[0]).preferences["automatic"] == [[], ["defence", "wound"]]


def test_animation_speed_and_skipping_never_change_a_result(drive):
    logs = []
    for animation, skipping in (("instant", False), ("2x", False), ("1x", True)):
        match = Match(played_by(people(2), "greenhorn", "greenhorn"), 5)
        driver = drive(GameScene(match), animation=animation)
        if skipping:
            driver.click("hurry")
        driver.until(lambda driver=driver: isinstance(driver.scene, Results), 20_000, patient=True)
        logs.append(match.log)
    assert logs[0] == logs[1] == logs[2]
    assert isinstance(match.state.pending, Finished)


def test_a_late_press_to_skip_the_last_shot_does_not_start_a_rematch(drive):
    driver = drive(GameScene(Match(played_by(people(2), "greenhorn", "greenhorn"), 5)), animation="1x")
    driver.click("hurry")
    driver.until(lambda: isinstance(driver.scene, Results), 20_000, patient=True)
    driver.press("return")
    assert isinstance(driver.scene, Results)
    driver.wait(1)
    driver.press("return")
    assert isinstance(driver.scene, GameScene) and not driver.scene.match.state.round


def test_a_failing_bot_is_reported_and_replaced(drive):
    table = Table(STREET)
    player = sit_down(drive, played_by(table.state, "human", "no_such_module:Bot"))
    player.do(a.EndTurn())
    while not any(entry.seat == 1 for entry in player.scene.match.log):
        player.do(a.EndTurn())
    assert "A Greenhorn takes over." in player.driver.text()


@pytest.mark.parametrize(("size", "text_scale"), [(SIZES[0], 1.3), *((size, 1.0) for size in SIZES)])
def test_nothing_is_clipped_with_six_seats_long_names_and_full_pools(drive, size, text_scale):
    pools = (
        f"{COLT} aimed_shot pistol_expertise manual_dexterity snap_shot retreat grab_and_throw braced_weapon"
    )
    state = Table("0....1 2....3 4....5", *[pools] * 6).state
    name = "Wilhelmina Vandersteen"
    seats = tuple(replace(seat, gunslinger=replace(seat.gunslinger, name=name)) for seat in state.setup.seats)
    state = replace(state, setup=replace(state.setup, seats=seats))
    player = Player(drive(GameScene(Match(state, 1)), size=size, text_scale=text_scale))
    player.wait()
    for key in ("deck", "deck", "Move", "Cancel", "Attack", "confirm", "menu", "Standings"):
        player.press(key)
        player.wait()
        assert player.driver.layout_faults() == [], key


@pytest.mark.parametrize(("size", "hovered"), [((1280, 720), None), ((1366, 768), "seat 1")])
def test_redrawing_only_what_moved_ends_in_the_same_picture_as_redrawing_everything(drive, size, hovered):
    match = Match(played_by(people(3), "greenhorn", "greenhorn", "greenhorn"), 5)
    driver = drive(GameScene(match), animation="2x", always_draw=True, size=size)
    window, dice_seen = driver.app.canvas.surface, False
    if hovered:
        driver.hover(hovered)
    for answers in range(10, 60, 2):
        driver.until(lambda: len(match.log) > answers, patient=True)  # noqa: B023
        driver.run(3)
        driver.until(lambda: driver.scene.director.busy, patient=True)
        driver.run(len(driver.scene.layout.surrounds()) + 6, seconds=0)  # Time to catch up.
        dice_seen |= bool(driver.scene.director.dice)
        piecemeal = window.copy()
        driver.app.draw()
        alike = pygame.transform.threshold(None, piecemeal, None, (12, 12, 12), None, 0, window)
        assert alike == window.width * window.height, answers
    assert dice_seen


def test_the_initiative_card_is_seen_to_turn_over(drive):
    match = Match(played_by(people(3), "greenhorn", "greenhorn", "greenhorn"), 5)
    driver = drive(GameScene(match), animation="1x", always_draw=True)
    driver.until(lambda: driver.scene.director.initiative_turned < 1, patient=True)
    pictures = set()
    while driver.scene.director.initiative_turned < 1:
        driver.run()
        pictures.add(pygame.image.tobytes(driver.app.canvas.surface.subsurface(200, 3, 32, 38), "RGB"))
    assert len(pictures) > 10


def test_a_hint_to_move_goes_on_to_say_where(drive):
    table = Table("0..#........1 ...#......... .............", "speed")
    table.arrange(tokens=(table.square(2, 2),))
    player = sit_down(drive, table.state)
    hint = HintMode(player.mode.hand, player.mode, Choice(a.Mosey()))
    player.scene.switch(hint)
    player.driver.run()
    player.press("confirm")
    player.wait()
    player.press("confirm")
    assert player.scene.match.log[1].answer == a.MoveTo(table.square(2, 2))


def test_pressing_the_small_map_looks_there(drive):
    player = sit_down(drive, Table(" ".join(["0" + "." * 58 + "1", *["." * 60] * 39])).state)
    corner = player.driver.widget("survey").rect.inflate(-4, -4).bottomright
    assert not player.scene.view.visible().collidepoint(59, 39)
    player.driver.click(corner)
    assert player.scene.view.visible().collidepoint(59, 39)


def test_a_person_keeps_their_seat_when_an_answer_for_them_fails(drive, monkeypatch):
    monkeypatch.setattr("game.ui.shootout.play.SUGGESTER", "no_such_module:Bot")
    match = Match(Table(STREET, f"{COLT} aimed_shot", "speed").state, 1)
    match.preferences["automatic"] = [[], ["defence", "wound"]]
    player = Player(drive(GameScene(match)))
    player.wait()
    player.do(a.Attack(1, a.Manner.SHOT, COLT, ("aimed_shot",)))
    player.do(a.EndTurn())
    assert player.mode.seat == 1
