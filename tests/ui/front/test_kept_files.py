"""The files in which the window remembers things: damaged, newer, or edited by hand."""

import json

import pytest

from game.folders import settings_folder
from game.table.errors import UserError
from game.ui.commands import DEFAULT_BINDINGS, Command
from game.ui.dialog import Dialog
from game.ui.settings import Settings, load_settings
from game.ui.store import MAX_BYTES, write_json

# Each file, the way to the screen that reads it, and an entry that cannot be right.
FILES = [
    ("settings", [], {"music_volume": "loud"}),
    ("builds", ["Gunslingers"], {"builds": {"own-1": {"name": "Jo"}}}),
    ("showdowns", ["Showdowns"], {"won": ["bar_tab"]}),
    ("set-up", ["New shootout"], {"chairs": [{"gunslinger": "kid", "player": "os:abort"}] * 2}),
    ("quick-draw", ["Quick Draw"], {"level": "legend"}),
]


def put(name, content):
    settings_folder().mkdir(parents=True, exist_ok=True)
    path = settings_folder() / f"{name}.json"
    path.write_bytes(
        content if isinstance(content, bytes) else json.dumps({"version": 1, **content}).encode()
    )
    return path


@pytest.mark.parametrize(("name", "way", "wrong"), FILES)
def test_a_damaged_file_is_reported_and_set_aside_and_the_game_goes_on(visit, name, way, wrong):
    path = put(name, wrong)
    content = path.read_bytes()
    visitor = visit(*way)
    assert str(path) in visitor.driver.text()
    assert next(iter(wrong)) in visitor.driver.text()
    visitor.press("OK")
    assert not isinstance(visitor.scene, Dialog)
    assert path.with_name(f"{name}.damaged-1.json").read_bytes() == content


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"version": 1,\n "music', "not valid JSON at line 2"),
        (b"", "not valid JSON at line 1"),
        (b'{"version": 1, "caf\xe9": 1}', "not UTF-8"),
        (b"[1]", 'does not say "version"'),
        (b"[" * 100_000, "nested too deeply"),
        (b" " * (MAX_BYTES + 1), "larger than"),
        (b'{"version": 1, "full_screen": true, "full_screen": false}', "appears twice"),
        ({"sound_volume": 80}, "a number from 0 to 1"),
        ({"text_scale": True}, "1.0 or 1.15 or 1.3"),
        ({"bindings": {"confirm": []}}, "needs both a key and a gamepad button"),
        ({"bindings": {"hint": ["escape"]}}, '"back" needs both'),
        ({"bindings": {"hint": ["j"], "move": ["J"]}}, "given to two commands"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_cause_of_the_damage_is_named(content, cause):
    put("settings", content)
    with pytest.raises(UserError, match=cause):
        load_settings()


def test_a_second_damaged_file_does_not_replace_the_first():
    for content in (b"first", b"second"):
        write_json(put("settings", content), {})
    assert [path.read_text() for path in sorted(settings_folder().glob("*.damaged-*"))] == ["first", "second"]


def test_a_newer_file_is_left_alone(visit):
    path = put("settings", {"version": 2, "music_volume": {"title": 0.2}})
    content = path.read_bytes()
    visitor = visit()
    assert "from a newer release" in visitor.driver.text()
    visitor.press("OK", "Settings", "Reduced motion")
    assert visitor.driver.app.settings.reduced_motion
    assert "will not be kept" in visitor.driver.text()
    assert [file.read_bytes() for file in settings_folder().iterdir()] == [content]


def test_settings_and_commands_from_a_newer_release_survive(visit):
    path = put("settings", {"music_volume": 0.25, "weather": "dust", "bindings": {"whistle": ["k"]}})
    visit("Settings", "Reduced motion")
    stored = json.loads(path.read_text())
    assert (stored["music_volume"], stored["reduced_motion"]) == (0.25, True)
    assert (stored["weather"], stored["bindings"]) == ("dust", {"whistle": ["k"]})


def test_settings_typed_by_hand_are_understood():
    typed = (
        '{"version": 1,\r\n"Animation": "Instant", "bindings": {"End turn": ["Ctrl + Enter"], "hint": ["M"]}}'
    )
    put("settings", typed.encode("utf-8-sig"))
    changed = {Command.END_TURN: ("ctrl+return",), Command.HINT: ("m",), Command.MOVE: ()}
    assert load_settings() == Settings(animation="instant", bindings={**DEFAULT_BINDINGS, **changed})
