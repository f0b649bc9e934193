from pathlib import Path

import pytest

from game.ui.commands import DEFAULT_BINDINGS, Command, control_label, on_pad
from game.ui.front.settings import SettingsScene
from game.ui.settings import Settings, load_settings


def test_every_setting_is_kept(visit, device):
    visitor = visit("Settings", "Animation", "Text size", "Reduced motion", "Full screen", device=device)
    if device == "mouse":
        visitor.driver.drag("Music", visitor.driver.widget("Music").rect.midright)
    else:
        visitor.driver.reach("Music")
        visitor.driver.command(*[Command.RIGHT] * 10)
    assert load_settings() == Settings(0, 1, "1x", 1.15, reduced_motion=True, full_screen=True)
    assert visitor.driver.app.canvas.text_scale == 1.15


@pytest.mark.parametrize(
    ("row", "control", "old"), [("Down key", "j", "down"), ("Down button", "pad rt", "pad down")]
)
def test_a_control_can_be_rebound(visit, row, control, old):
    visit("Settings", row).driver.press(control)
    driver = visit().driver
    driver.press(old)
    assert driver.focused == "Quick Draw"
    driver.press(control)
    assert driver.focused == "New shootout"


def test_taking_a_key_that_is_in_use_swaps_them_and_says_so(visit):
    driver = visit("Settings", "Hint key").driver
    driver.press("m")
    assert "Move had M, and is now H." in driver.text()
    assert (load_settings().bindings[Command.HINT], load_settings().bindings[Command.MOVE]) == (
        ("m",),
        ("h",),
    )


def test_the_only_confirm_button_cannot_be_taken(visit):
    driver = visit("Settings", "Hint button").driver
    driver.press("pad a")
    assert "Confirm needs that one." in driver.text()
    assert driver.app.settings.bindings == DEFAULT_BINDINGS


@pytest.mark.parametrize(
    ("row", "way_out"),
    [("Hint key", "escape"), ("Hint key", "pad b"), ("Hint button", "escape"), ("Hint button", None)],
)
def test_rebinding_can_be_given_up_with_any_device(visit, row, way_out):
    driver = visit("Settings", row).driver
    driver.press(way_out) if way_out else driver.wait(9)
    assert isinstance(driver.scene, SettingsScene)
    assert driver.app.settings.bindings == DEFAULT_BINDINGS


def test_reset_asks_and_then_restores_everything(visit):
    visitor = visit("Settings", "Text size", "Hint key")
    visitor.driver.press("j")
    visitor.press("Reset everything", "Cancel")
    assert load_settings().text_scale == 1.15
    visitor.press("Reset everything", "Reset")
    assert load_settings() == visitor.driver.app.settings == Settings()


def test_the_manual_lists_every_default_control():
    manual = (Path(__file__).parents[3] / "docs" / "controls.md").read_text(encoding="utf-8")
    for command, controls in DEFAULT_BINDINGS.items():
        keys = " or ".join(control_label(control) for control in controls if not on_pad(control))
        button = next((control_label(control) for control in controls if on_pad(control)), "")
        assert " ".join(f"| {command.value} | {keys} | {button} |".split()) in manual
