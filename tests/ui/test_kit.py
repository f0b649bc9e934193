"""The widgets, the stage that holds them, and the window around both."""

from dataclasses import dataclass

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import Rect

from game.table.errors import UserError
from game.ui.commands import DEFAULT_BINDINGS, Command, control_label, control_named, on_pad
from game.ui.dialog import Answer, Dialog
from game.ui.kit import (
    FILL,
    Button,
    Canvas,
    Choice,
    Label,
    Scroll,
    Slider,
    Toggle,
    Widget,
    cache,
    columns,
    grid,
    rows,
    text,
)
from game.ui.kit.layout import outside
from game.ui.scene import Scene
from game.ui.settings import ESSENTIAL, Settings, load_settings


@dataclass(eq=False)
class Form(Scene):
    presses: int = 0
    ticked: bool = False
    drink: str = "tea"
    level: float = 0.5
    row: int | None = None

    def build(self, area):
        button, tick, choice, slider, locked, fail = rows(Rect(40, 40, 300, 0), *[40] * 6)
        yield Button(button, "Press", self.count, tooltip="Counts", shortcut=Command.HINT)
        yield Toggle(tick, "Tick", self.ticked, self.setter("ticked"))
        drinks = {"tea": "Tea", "rye": "Rye", "gin": "Gin"}
        yield Choice(choice, drinks, self.drink, self.setter("drink"), key="Drink")
        yield Slider(slider, self.level, self.setter("level"), key="Level")
        yield Button(locked, "Locked", self.count, why_not="No key.")
        yield Button(fail, "Fail", self.fail)
        window = Rect(400, 40, 300, 200)
        lines = enumerate(rows(Scroll.inside(window), *[40] * 30))
        yield Scroll(
            window,
            [Button(box, f"Row {n}", lambda n=n: self.setter("row")(n)) for n, box in lines],
            key="list",
        )

    def setter(self, name):
        return lambda value: setattr(self, name, value)

    def count(self):
        self.presses += 1

    def fail(self):
        raise UserError("The well is dry.")


@pytest.fixture
def driver(drive):
    return drive(Scene(), Form())


def test_a_widget_must_say_how_it_is_drawn():
    with pytest.raises(TypeError, match="draw"):
        Widget(Rect(0, 0, 1, 1))


def test_a_button_answers_mouse_key_pad_and_shortcut(driver):
    driver.click("Press")
    driver.press("return", "pad a", "down", "h")
    assert driver.scene.presses == 4


def test_a_press_that_slides_off_or_uses_the_other_button_is_no_click(driver):
    driver.drag("Press", (900, 600))
    driver.click("Press", button=3)
    assert driver.scene.presses == 0


def test_a_greyed_widget_does_nothing_but_say_why(driver):
    driver.choose("Locked")
    assert driver.scene.presses == 0
    assert "No key." in driver.text()


def test_a_tooltip_waits_and_names_the_shortcut(driver):
    driver.hover("Press")
    assert "Counts" not in driver.text()
    driver.wait(0.6)
    assert "Counts  [H]" in driver.text()


def test_no_tooltip_follows_a_click_until_the_mouse_moves_on(driver):
    driver.click("Press")
    driver.wait(1.5)
    assert "Counts" not in driver.text()
    driver.hover(driver.widget("Press").rect.move(30, 0).center)
    driver.wait(0.6)
    assert "Counts" in driver.text()


def test_values_change_by_direction_keys(driver):
    driver.press("down", "return", "down", "left", "down", "right", "right")
    assert (driver.scene.ticked, driver.scene.drink, driver.scene.level) == (True, "gin", 0.6)


def test_values_change_by_mouse(driver):
    driver.click("Drink")
    assert driver.scene.drink == "rye"
    driver.click(driver.widget("Drink").rect.move(5, 0).midleft)
    driver.drag("Level", (0, 0))
    assert (driver.scene.drink, driver.scene.level) == ("tea", 0)


def test_a_list_follows_the_focus_and_keeps_its_place(driver):
    driver.choose("Row 20")
    assert driver.scene.row == 20
    assert driver.widget("list").rect.contains(driver.widget("Row 20").rect)


def test_a_row_scrolled_out_of_sight_cannot_be_clicked(driver):
    driver.click(driver.widget("Row 8").rect.center)
    assert driver.scene.row is None


def test_a_held_direction_repeats_but_confirm_does_not(driver):
    driver.hold("return")
    driver.wait(1)
    driver.hold("return", down=False)
    assert driver.scene.presses == 1
    driver.press("right")
    driver.hold("pad down")
    driver.wait(1)
    assert driver.focused == "Row 8"


def test_a_trembling_stick_counts_once(driver):
    for value in (19_000, 17_000, 20_000, 12_000, 19_000, 0):
        driver.post(
            pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_LEFTY, value=value
        )
    assert driver.focused == "Tick"


def test_a_users_mistake_becomes_a_notice_over_the_scene(driver):
    form = driver.scene
    driver.click("Fail")
    assert "The well is dry." in driver.text()
    driver.click(form.stage.find("Press").rect.center)
    driver.press("escape")
    assert (driver.scene, form.presses) == (form, 0)


def test_a_dialog_closes_before_its_answer_runs(driver):
    form, seen = driver.scene, []
    driver.app.push(Dialog("Sure?", "", Answer("No"), Answer("Yes", lambda: seen.append(driver.scene), True)))
    driver.press("return")
    assert seen == [form]


def test_a_resized_window_is_laid_out_again_and_clicks_still_land(driver):
    driver.resize((2560, 1080))
    driver.click("Press")
    assert (driver.app.canvas.area.size, driver.scene.presses) == ((1707, 720), 1)


def test_nothing_is_drawn_while_nothing_changes(drive):
    driver = drive(Form(), always_draw=True)
    driver.wait(1)
    drawn = driver.app.frames_drawn
    driver.wait(2)
    assert driver.app.frames_drawn == drawn


def test_the_full_screen_key_works_anywhere_and_is_kept(driver):
    driver.press("f11")
    assert load_settings().full_screen


def test_the_game_runs_with_no_audio_device(drive, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    driver = drive(Form(), sound_volume=1)
    driver.click("Press")
    assert (pygame.mixer.get_init(), driver.scene.presses) == (None, 1)


def test_the_driver_notices_bad_layouts(drive):
    class Cramped(Scene):
        def build(self, area):
            yield Label(Rect(0, 0, 60, 20), "Far too many words for this", key="one")
            yield Label(Rect(50, 10, 2000, 20), "", key="two")

    faults = drive(Cramped()).layout_faults()
    assert [fault.partition(":")[0] for fault in faults] == ["cut short", "off the window", "overlap"]


def test_fixed_sizes_are_kept_and_the_rest_is_shared():
    assert [(box.x, box.w) for box in columns(Rect(0, 0, 220, 9), 100, FILL, FILL)] == [
        (0, 100),
        (110, 50),
        (170, 50),
    ]
    assert [box.topleft for box in grid(Rect(0, 0, 110, 0), 3, 2, 20)] == [(0, 0), (60, 0), (0, 30)]


@settings(max_examples=60)
@given(st.text("ab ", max_size=60), st.integers(1, 12))
def test_wrapping_loses_nothing_and_overruns_nothing(words, width):
    lines = [words[start:end] for start, end in text.line_spans(words, width, len)]
    assert "".join(lines) == words
    assert all(len(line.strip()) <= width for line in lines)


def test_text_shrinks_before_it_is_cut():
    shrunk, cut = (text.fit("The Widow's Wake", "body", 20, 12, width, 24) for width in (130, 50))
    assert (shrunk.lines, shrunk.cut) == (("The Widow's Wake",), False)
    assert 12 < shrunk.size < 20
    assert cut.cut
    assert cut.lines[0].endswith("…")


@pytest.mark.parametrize("separator", "/\\")
def test_a_long_path_is_broken_and_does_not_shrink_its_message(separator):
    path = separator.join(["home", "ada", "wild-west-shootouts", "saves", "unfinished", "ranch.autosave"])
    fitted = text.fit(f"It is saved in {path}", "body", 20, 12, 300, 200)
    assert fitted.size == 20 and "".join(fitted.lines).endswith(path)


BOXES = st.builds(Rect, *[st.integers(-20, 60)] * 2, *[st.integers(1, 90)] * 2)


@settings(max_examples=60)
@given(BOXES, BOXES)
def test_a_hole_and_what_is_outside_it_cover_the_box_once(hole, box):
    parts = [part for part in (hole.clip(box), *outside(hole, box)) if part]
    assert sum(part.w * part.h for part in parts) == box.w * box.h
    assert all(box.contains(part) and part.collidelistall(parts) == [at] for at, part in enumerate(parts))


@settings(max_examples=40, deadline=None)
@given(BOXES, st.integers(1, 149), st.sampled_from([1, 1.067, 1.5]), st.sampled_from([None, (200, 40, 40)]))
def test_a_panel_drawn_in_two_halves_is_the_panel_drawn_whole(box, cut, scale, tint):
    whole, halves = (Canvas(pygame.Surface((150, 150)), scale=scale) for _ in range(2))
    whole.panel(box, "paper", tint)
    for half in (Rect(0, 0, cut, 150), Rect(cut, 0, 150, 150)):
        with halves.clipped(half):
            halves.panel(box, "paper", tint)
    assert pygame.image.tobytes(whole.surface, "RGB") == pygame.image.tobytes(halves.surface, "RGB")


def test_the_surface_cache_forgets_what_was_used_longest_ago():
    drawn = []

    @cache.Store(100_000)
    def square(name):
        drawn.append(name)
        return pygame.Surface((100, 100))

    for name in "abacab":
        square(name)
    assert drawn == list("abcb")


CONTROLS = sorted({control for held in DEFAULT_BINDINGS.values() for control in held})


@settings(max_examples=60)
@given(st.lists(st.tuples(st.sampled_from(Command), st.sampled_from(CONTROLS)), max_size=25))
def test_no_rebinding_shares_a_control_or_strands_the_player(changes):
    chosen = Settings()
    for command, control in changes:
        try:
            chosen.rebind(command, control)
        except UserError:
            continue
        assert chosen.bindings[command][0] == control
    held = [control for controls in chosen.bindings.values() for control in controls]
    assert len(held) == len(set(held))
    assert all({on_pad(control) for control in chosen.bindings[one]} == {True, False} for one in ESSENTIAL)
    chosen.save()
    assert load_settings() == chosen


def test_a_key_can_be_written_as_the_screen_shows_it():
    keys = [control for control in CONTROLS if not on_pad(control)]
    assert [control_named(control_label(key)) for key in keys] == keys
