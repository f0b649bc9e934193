"""Whole saves: what they carry, and what is refused."""

import json
import shutil
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.random_games import decisions, endless_shootout, played, shootout, story
from benchmarks.sandbox import sandbox
from benchmarks.save_trials import reload_throughout
from game.cli.main import main
from game.shootout.procedures import rounds
from game.shootout.procedures.opening import new_shootout
from game.shootout.saving import SHOOTOUT
from game.six_bullets import actions as act
from game.six_bullets.pieces import Text
from game.six_bullets.saving import SIX_BULLETS
from game.table.match import Match
from game.table.rules import Finished
from game.table.saves import codec, document, library, upgrades
from game.table.saves.autosave import Autosaver
from game.table.saves.document import SaveError
from game.table.saves.reading import read_match, verify
from game.table.saves.writing import write_match
from game.ui.saves.kinds import KINDS, kind_of
from tests.saves.shapes import PINNED, breaks, shapes

KEPT = Path(__file__).parent / "kept"


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "Saturday's game é.json"
    write_match(path, played(endless_shootout(5), 150), SHOOTOUT, "Saturday")
    return path


def edit(path, change):
    content = json.loads(path.read_text())
    change(content)
    path.write_text(json.dumps(content))


def refusal(path, reader=read_match):
    before = path.read_bytes()
    with pytest.raises(SaveError) as raised:
        reader(path, KINDS)
    assert path.read_bytes() == before
    assert path.name in str(raised.value)
    return raised.value.cause


@pytest.mark.parametrize("seed", [0, 2, 3, 5, 9, 11, 19])
def test_a_load_at_every_decision_continues_the_same(seed, tmp_path):
    loads, differences = reload_throughout(seed, tmp_path, most=70)
    assert loads > 10
    assert differences == 0


def test_a_save_carries_its_own_cards_and_board(tmp_path):
    setup = shootout(1).state.setup
    colt = setup.seats[0].gunslinger.colt
    cards = replace(setup.cards, rules=setup.cards.rules | {colt: replace(setup.cards.rules[colt], holds=9)})
    match = Match(new_shootout(replace(setup, cards=cards, town="/gone/for/good.tmx")), 1)
    match.preferences["automatic"] = [["defence"], []]
    write_match(tmp_path / "game.json", match, SHOOTOUT)
    loaded = read_match(tmp_path / "game.json", KINDS)
    assert loaded.state.setup.cards.rules[colt].holds == 9
    assert (loaded.state.setup, loaded.preferences) == (match.state.setup, match.preferences)


def test_preferences_with_numbers_for_keys_do_not_spoil_a_save(tmp_path):
    match = shootout(1)
    match.preferences["zoom"] = {2: 1.5, 10: 0.1}
    write_match(tmp_path / "game.json", match, SHOOTOUT)
    assert read_match(tmp_path / "game.json", KINDS).preferences == {"zoom": {"2": 1.5, "10": 0.1}}


def test_a_players_words_come_back_exactly(tmp_path):
    match, words = story(0), 'Zoë said "{no}"\r\n\u2028\\ \U0001f920 \ud800 \x00'
    match.play(act.Note(0, Text(words)))
    write_match(tmp_path / "story.json", match, SIX_BULLETS, words)
    loaded = read_match(tmp_path / "story.json", KINDS)
    assert loaded.state.revelations[0].label.words == loaded.name == words


def test_a_save_that_an_editor_has_laid_out_again_still_verifies(saved):
    text = json.dumps(
        json.loads(saved.read_text(), object_pairs_hook=lambda pairs: dict(pairs[::-1])),
        indent=2,
        ensure_ascii=False,
    )
    saved.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert len(verify(saved, KINDS)) > 150


def test_a_game_goes_on_after_a_release_changes_a_rule(saved, monkeypatch):
    before = read_match(saved, KINDS)
    monkeypatch.setattr(rounds, "FLOW", 1)
    assert "changed a rule" in refusal(saved, verify)
    match = read_match(saved, KINDS)
    assert match.state == before.state == match.state_at(len(match.log))
    assert [step.entry for step in match.history()] == before.log
    assert match.why_not_undo(seats=range(6))
    played(match, 50)
    write_match(saved, match, SHOOTOUT)
    assert read_match(saved, KINDS).state == match.state != before.state


def test_a_field_added_with_a_default_reads_older_saves():
    older = {"@": "Later", "kept": 1}
    assert codec.decoder(Later).validate_python(older) == Later(1, "new")


@pytest.mark.parametrize("name", ["1-shootout.json", "1-shootout.autosave"])
def test_a_release_that_renames_a_field_upgrades_older_saves(name, tmp_path, monkeypatch):
    def rename(old, new, parts):
        for state in [parts["state"], *(snapshot["state"] for snapshot in parts["snapshots"])]:
            state[new] = state.pop(old)

    path = Path(shutil.copy(KEPT / name, tmp_path))
    before = read_match(path, KINDS)
    steps = [*upgrades.UPGRADES, partial(rename, "round", "lap")]
    monkeypatch.setattr(upgrades, "UPGRADES", steps)
    assert "cannot be read at state" in refusal(path)
    library.rename(path, "Written by the release between")
    steps.append(partial(rename, "lap", "round"))
    assert read_match(path, KINDS).state == read_match(KEPT / name, KINDS).state == before.state


@dataclass
class Later:
    kept: int
    added: str = "new"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b" \n", "is empty"),
        (b"{", "cut short"),
        (b'{"name": "left-pad"}', "not a Wild West Shootouts save"),
        (b"[1, 2]", "not a Wild West Shootouts save"),
        (b"<map/>", "not a Wild West Shootouts save"),
        (b"\x89PNG\r\n", "not UTF-8"),
        (b"[" * 200_000, "nested too deeply"),
        (b"[" * 200 + b"]" * 200, "nested too deeply"),
        (b'{"format": "wild-west-shootouts-save", "version": 2}', "newer release"),
        (b'{"format": "wild-west-shootouts-save", "version": 1}', "no usable 'game'"),
        (b'{"format": "wild-west-shootouts-save", "seed": ' + b"9" * 9000 + b"}", "too long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.parametrize("reader", [read_match, verify])
def test_an_unusable_file_is_refused_with_the_cause(content, cause, reader, tmp_path):
    (tmp_path / "game.json").write_bytes(content)
    assert cause in refusal(tmp_path / "game.json", reader)


def test_a_save_cut_anywhere_is_called_cut_short(saved):
    whole = saved.read_bytes().strip()
    for length in [*range(1, 200, 7), *range(200, len(whole), 397), len(whole) - 1]:
        saved.write_bytes(whole[:length])
        assert "cut short" in refusal(saved)


def test_an_oversized_file_is_refused_unread(saved, monkeypatch):
    monkeypatch.setattr(document, "MAX_BYTES", 1000)
    assert "larger than" in refusal(saved)


def test_verify_passes_an_honest_game(saved, capsys):
    assert main(["replay", str(saved), "--verify"]) == 0
    assert "Decisions: 150" in capsys.readouterr().out


@pytest.mark.parametrize("key", ["roll", "draw", "action"])
def test_verify_names_an_altered_entry(key, saved, capsys):
    content = json.loads(saved.read_text())
    number, entry = next((n, entry) for n, entry in enumerate(content["log"], 1) if key in entry)
    entry[key] = {
        "roll": lambda faces: [faces[0] % 6 + 1, *faces[1:]],
        "draw": lambda index: int(not index),
        "action": lambda _: {"@": "Mosey"},
    }[key](entry[key])
    saved.write_text(json.dumps(content))
    assert main(["replay", str(saved), "--verify"]) == 1
    assert f"Log entry {number} " in capsys.readouterr().err


def test_verify_catches_a_legal_action_that_was_not_the_one_played(saved):
    def swap_square(content):
        token = next(e["action"] for e in content["log"] if e.get("action", {}).get("@") == "PlaceToken")
        token["square"] = 83 if token["square"] != 83 else 82

    edit(saved, swap_square)
    assert "does not replay" in refusal(saved, verify)


def test_a_missing_file_or_a_folder_is_a_plain_error(tmp_path, capsys):
    assert main(["replay", str(tmp_path / "none.json"), "--verify"]) == 1
    assert main(["replay", str(tmp_path), "--verify"]) == 1
    assert "Traceback" not in capsys.readouterr().err


@pytest.fixture(scope="module")
def originals():
    with sandbox():
        saver = Autosaver(played(endless_shootout(1), 30), SHOOTOUT)
        played(saver.match, 9)
        saver.close()
        paths = [
            saver.path,
            library.save_as(played(endless_shootout(2), 110), SHOOTOUT, "shootout"),
            library.save_as(played(story(1), 60), SIX_BULLETS, "story"),
        ]
        return {path.name: (path.read_bytes(), read_match(path, KINDS)) for path in paths}


def refused_or_sound(path, original):
    """Whatever opens must be the game that was saved, at some point in it."""
    for reader in (verify, lambda path, _: library.describe(path)):
        try:
            reader(path, KINDS)
        except SaveError as error:
            assert error.cause.endswith(".")
    try:
        match = read_match(path, KINDS)
    except SaveError:
        return
    assert match.log == original.log[: len(match.log)]
    assert match.state == original.state_at(len(match.log))


@settings(max_examples=120)
@given(st.randoms(use_true_random=True), st.binary(max_size=4), st.sampled_from([0, 1, 1, 30, 10**6]))
def test_damaged_bytes_are_refused_or_harmless(originals, tmp_path, rng, junk, lost):
    whole, original = rng.choice(list(originals.values()))
    at = rng.randrange(len(whole))
    (tmp_path / "damaged").write_bytes(whole[:at] + junk + whole[at + lost :])
    refused_or_sound(tmp_path / "damaged", original)


@settings(max_examples=120)
@given(
    st.randoms(use_true_random=True),
    st.sampled_from([None, True, -1, 0, 3, 10**30, 1.5, "", "x", [], [[]], {}, {"@": "Pass"}, "gone"]),
)
def test_a_damaged_value_is_refused_or_harmless(originals, tmp_path, rng, value):
    whole, original = rng.choice([kept for name, kept in originals.items() if name.endswith(".json")])
    inner = content = json.loads(whole)
    while inner and isinstance(inner, dict | list) and (inner is content or rng.random() < 0.85):
        holder = inner
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        inner = holder[key]
    if value == "gone":
        del holder[key]
    else:
        holder[key] = value
    (tmp_path / "damaged").write_text(json.dumps(content))
    refused_or_sound(tmp_path / "damaged", original)


def test_no_name_that_a_save_can_hold_has_changed_without_an_upgrade():
    """The kept saves hold only some of the classes. See "Changing the engine" in docs/saves.md."""
    pinned, today = json.loads(PINNED.read_text()), shapes()
    assert breaks(pinned, today) == []
    today["shootout Turn"]["pace"] = today["shootout Turn"].pop("flow")
    assert breaks(pinned, today) == ["shootout Turn.flow", "shootout Turn.pace"]


def test_there_is_a_kept_save_of_each_game_in_each_format_version():
    kept = {(path.name.partition("-")[0], library.describe(path).game) for path in KEPT.glob("[0-9]*")}
    assert kept == {(str(number + 1), kind.game) for number in range(upgrades.version()) for kind in KINDS}


@pytest.mark.parametrize("path", sorted(KEPT.glob("[0-9]*")), ids=lambda path: path.name)
def test_a_kept_save_opens_replays_and_plays_on(path, tmp_path):
    match = read_match(Path(shutil.copy(path, tmp_path)), KINDS)
    before = len(match.log)
    assert sum(1 for _ in match.history()) == before > 50
    saver = Autosaver(match, kind_of(match))
    for _ in decisions(match, 60):
        pass
    saver.close()
    assert len(match.log) >= before + 60 or isinstance(match.state.pending, Finished)
    assert read_match(saver.path, KINDS).state == match.state
