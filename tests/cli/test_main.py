import subprocess
import sys

import pytest

from game.cli.main import main
from game.shootout.setup import HouseRule, Variant
from game.ui.app import App


@pytest.fixture
def opened(monkeypatch):
    """The scenes that the command would open a window on."""
    scenes = []
    monkeypatch.setattr(App, "__init__", lambda app: None)
    monkeypatch.setattr(App, "run", lambda app, *given: scenes.extend(given))
    yield scenes
    for scene in scenes:
        scene.on_close()


def names(scenes):
    return [type(scene).__name__ for scene in scenes]


@pytest.mark.parametrize("command", ["", "play", "simulate", "replay", "map", "map new", "six-bullets"])
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit) as stop:
        main([*command.split(), "--help"])
    assert stop.value.code == 0
    assert capsys.readouterr().out.startswith(f"usage: shootouts {command}")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("duel", "invalid choice"),
        ("map", "required"),
        ("play --seats human", "two to six seats"),
        ("play --seats " + ",".join(["human"] * 7), "two to six seats"),
        ("play --seats human,sheriff", "'sheriff' cannot take a seat"),
        ("play --variant sudden-death", "invalid choice"),
        ("play --seed lucky", "invalid int"),
    ],
)
def test_wrong_usage_exits_with_2(line, said, opened, capsys):
    with pytest.raises(SystemExit) as stop:
        main(line.split())
    assert (stop.value.code, opened) == (2, [])
    assert said in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("play --map rnach", "Did you mean 'ranch'?"),
        ("play --map missing.tmx", "missing.tmx"),
        ("play --cards missing", "no cards.yaml"),
        ("play --seats human,no_such_module:Bot", "no module 'no_such_module'"),
    ],
)
def test_a_bad_file_exits_with_1_before_any_window(line, said, opened, capsys):
    assert (main(line.split()), opened) == (1, [])
    errors = capsys.readouterr().err
    assert said in errors
    assert "Traceback" not in errors


def test_no_command_opens_the_title(opened):
    assert (main([]), names(opened)) == (0, ["Title"])


def test_six_bullets_opens_over_the_title(opened):
    assert (main(["six-bullets"]), names(opened)) == (0, ["Title", "SetupScene"])


def test_play_opens_the_game_that_was_asked_for(opened):
    line = "play --seats Human,marshal,random --map ranch --variant never-ending --house-rule posses --seed 7"
    assert (main(line.split()), names(opened)) == (0, ["Title", "GameScene"])
    match = opened[1].match
    setup = match.state.setup
    assert [(seat.player, seat.posse) for seat in setup.seats] == [
        ("human", 0),
        ("marshal", 1),
        ("random", 0),
    ]
    assert (setup.town, match.seed) == ("ranch", 7)
    assert (setup.options.variant, setup.options.house_rules) == (Variant.NEVER_ENDING, (HouseRule.POSSES,))


def test_a_window_that_cannot_open_is_a_sentence(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none")
    done = subprocess.run([sys.executable, "-m", "game"], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("The game's window could not be opened")


def test_the_title_is_drawn_without_importing_anything_heavy():
    program = """
import sys
from game.cli.main import main
from game.ui.app import App
App.run = App.start
main([])
print(*sys.modules)
"""
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True, timeout=60).split())
    assert "game.ui.front.title" in loaded
    assert not loaded & {
        "pydantic",
        "yaml",
        "pytmx",
        "markdown_it",
        "tqdm",
        "game.shootout",
        "game.six_bullets",
    }


def test_every_variant_and_house_rule_can_be_asked_for(opened):
    for variant in Variant:
        assert main(["play", "--variant", variant, *(f"--house-rule={rule}" for rule in HouseRule)]) == 0
        options = opened[-1].match.state.setup.options
        assert (options.variant, options.house_rules) == (variant, tuple(HouseRule))
