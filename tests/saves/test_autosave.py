"""Autosaves: always current, and safe from crashes, full disks and other copies of the game."""

import errno
import json
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from benchmarks.random_games import decisions, endless_shootout, played, shootout, step, story
from benchmarks.save_trials import kill_while_saving
from game.cli import replay
from game.cli.main import main
from game.folders import log_folder
from game.shootout.saving import SHOOTOUT
from game.six_bullets import actions as act
from game.six_bullets.saving import SIX_BULLETS
from game.table.saves import autosave, document, library
from game.table.saves.autosave import Autosaver
from game.table.saves.document import SaveError
from game.table.saves.reading import read_match, verify
from game.table.saves.shelves import Shelf
from game.ui.saves.kinds import KINDS


@pytest.fixture(autouse=True)
def close_savers():
    yield
    autosave.close_all()


def saving(match, moves=5, kind=SHOOTOUT):
    saver = Autosaver(match, kind)
    played(match, moves)
    return saver


def on_disk(saver):
    loaded = read_match(saver.path, KINDS)
    return loaded.log == saver.match.log and loaded.state == saver.match.state


def eventually(get):
    deadline = time.monotonic() + 20
    while not (value := get()):
        assert time.monotonic() < deadline
        time.sleep(0.002)
    return value


@pytest.mark.parametrize(("new", "kind"), [(endless_shootout, SHOOTOUT), (story, SIX_BULLETS)])
def test_every_decision_and_undo_is_on_disk_at_once(new, kind, monkeypatch):
    monkeypatch.setattr(autosave, "JOURNAL_BYTES", 0)
    match = played(new(4), 80)
    saver = Autosaver(match, kind)
    for _ in decisions(match, 50):
        assert on_disk(saver)
        if not match.why_not_undo():
            match.undo()
            assert on_disk(saver)
            match.redo()
    assert read_match(saver.path, KINDS).snapshots == match.snapshots
    assert verify(saver.path, KINDS) == match.log


def test_a_stalled_disk_holds_up_neither_play_nor_its_journal(monkeypatch):
    monkeypatch.setattr(autosave, "JOURNAL_BYTES", 0)
    saver, stalled, release = saving(endless_shootout(1), 0), threading.Event(), threading.Event()
    draft = document.draft

    def slow_draft(path, data):
        stalled.set()
        release.wait(20)
        return draft(path, data)

    monkeypatch.setattr(document, "draft", slow_draft)
    played(saver.match, 30)
    assert stalled.wait(20)
    played(saver.match, 3)
    assert on_disk(saver)
    release.set()
    saver.close()
    assert on_disk(saver)


def test_a_torn_last_entry_is_dropped_and_play_goes_on():
    saver = saving(endless_shootout(1))
    saver.close()
    whole = saver.path.read_bytes()
    for tail in (b"", b"\0" * 99, b"\xff\n\xfe"):
        saver.path.write_bytes(whole[:-40] + tail)
        assert read_match(saver.path, KINDS).log == saver.match.log[:-1]
    assert on_disk(saving(read_match(saver.path, KINDS)))


def test_damage_inside_the_journal_is_refused():
    saver = saving(endless_shootout(1))
    saver.close()
    lines = saver.path.read_bytes().splitlines(keepends=True)
    for middle in ([], [b"scribble\n"]):
        saver.path.write_bytes(b"".join([*lines[:-3], *middle, *lines[-2:]]))
        with pytest.raises(SaveError, match="of its journal"):
            read_match(saver.path, KINDS)


@pytest.mark.parametrize("seed", range(4))
def test_a_killed_game_is_at_most_one_decision_behind(seed):
    assert kill_while_saving(seed) in (0, 1)


def test_a_new_game_never_overwrites_an_unfinished_one():
    first, second = saving(shootout(1)), saving(shootout(1), 9)
    autosave.close_all()
    assert set(Shelf.UNFINISHED.files()) == {first.path, second.path}
    assert on_disk(first) and on_disk(second)


def test_a_game_that_is_continued_keeps_its_one_file():
    first = saving(endless_shootout(1))
    first.close()
    saving(read_match(first.path, KINDS), 0).close()
    second = saving(read_match(first.path, KINDS))
    assert Shelf.UNFINISHED.files() == [first.path] == [second.path]
    assert on_disk(second)


def test_a_game_that_was_only_looked_at_leaves_no_file():
    Autosaver(shootout(1), SHOOTOUT).close()
    assert not [path for path in Shelf.UNFINISHED.folder.parent.rglob("*") if path.is_file()]


def test_playing_on_from_a_named_save_leaves_it_as_it_was():
    path = library.save_as(played(shootout(1), 5), SHOOTOUT, "../Before the bank: take 2?")
    before = path.read_bytes()
    saver = saving(read_match(path, KINDS))
    assert (path.parent, path.read_bytes()) == (Shelf.NAMED.folder, before)
    assert library.describe(saver.path).name == "../Before the bank: take 2?"


def test_a_finished_game_becomes_one_json_file():
    saver = saving(shootout(0), 10_000)
    eventually(lambda: not Shelf.UNFINISHED.files())
    [path] = Shelf.FINISHED.files()
    assert json.loads(path.read_text())["summary"]["outcome"]
    assert verify(path, KINDS) == saver.match.log


def test_looking_at_a_finished_game_leaves_its_file_alone():
    saver = Autosaver(shootout(1, 2), SHOOTOUT)
    played(saver.match)
    saver.close()
    before = saver.path.read_bytes()
    Autosaver(read_match(saver.path, KINDS), SHOOTOUT).close()
    assert saver.path.read_bytes() == before


def test_a_finished_story_can_still_be_tidied():
    saver = saving(story(0), 10_000, SIX_BULLETS)
    saver.close()
    again = Autosaver(read_match(saver.path, KINDS), SIX_BULLETS)
    again.match.play(act.Note(1))
    again.close()
    assert (Shelf.FINISHED.files(), Shelf.UNFINISHED.files()) == ([saver.path], [])
    assert on_disk(again)


SECOND_COPY = """
import sys
from pathlib import Path
from benchmarks.random_games import played
from game.table.saves.autosave import Autosaver
from game.table.saves.reading import read_match
from game.ui.saves.kinds import KINDS

match = read_match(Path(sys.argv[1]), KINDS)
Autosaver(match, KINDS[0])
played(match, 40)
"""


def test_a_second_copy_continuing_the_same_game_gets_a_file_of_its_own():
    saver = saving(endless_shootout(1))
    subprocess.run([sys.executable, "-c", SECOND_COPY, saver.path], check=True, cwd=Path(__file__).parents[2])
    step(saver.match)
    [other] = set(Shelf.UNFINISHED.files()) - {saver.path}
    assert on_disk(saver)
    assert verify(other, KINDS) == played(endless_shootout(1), 45).log


def test_a_game_in_play_can_be_neither_renamed_nor_deleted_until_it_is_left():
    saver = saving(endless_shootout(1))
    for change in (library.delete, lambda path: library.rename(path, "Mine")):
        with pytest.raises(SaveError, match="another window"):
            change(saver.path)
    saver.close()
    played_at = saver.path.stat().st_mtime_ns
    library.rename(saver.path, "Mine")
    assert (library.describe(saver.path).name, saver.path.stat().st_mtime_ns) == ("Mine", played_at)
    assert on_disk(saver)
    library.delete(saver.path)
    assert Shelf.UNFINISHED.files() == []


@contextmanager
def disk_full_at(size):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_full_disk_is_reported_once_and_the_last_good_save_stays():
    saver = Autosaver(played(endless_shootout(1), 5), SHOOTOUT)
    good = saver.match.log.copy()
    with disk_full_at(saver.path.stat().st_size + 10):
        played(saver.match, 5)
        assert "not being saved" in eventually(saver.news)
        assert saver.news() is None
        assert read_match(saver.path, KINDS).log == good
    step(saver.match)
    assert eventually(saver.news) == "The game is being saved again."
    saver.close()
    assert on_disk(saver)
    assert list(saver.path.parent.iterdir()) == [saver.path]


def test_a_full_disk_leaves_a_named_save_whole():
    match = played(shootout(1), 5)
    path = library.save_as(match, SHOOTOUT, "Mine")
    before = path.read_bytes()
    with disk_full_at(5000), pytest.raises(SaveError, match="could not be saved"):
        library.save_as(played(match, 5), SHOOTOUT, "Mine", replacing=path)
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], before)


def test_a_read_only_folder_is_reported_and_play_goes_on(monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "mkdir", refuse)
        saver = saving(endless_shootout(1))
        assert "Read-only file system" in saver.news()
    saver.close()
    assert on_disk(saver)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot delete an open file")
def test_an_autosave_deleted_during_play_comes_back():
    saver = saving(endless_shootout(1))
    saver.path.unlink()
    step(saver.match)
    saver.close()
    assert on_disk(saver)


def test_an_unexpected_error_keeps_the_game_and_names_both_files(monkeypatch, capsys):
    match = endless_shootout(1)

    def play_then_fail(_):
        saving(match)
        match.state.characters.clear()
        raise ZeroDivisionError("a bug")

    monkeypatch.setattr(replay, "run", play_then_fail)
    assert main(["replay", "any"]) == 1
    [save], [log], told = Shelf.UNFINISHED.files(), log_folder().glob("*.log"), capsys.readouterr().err
    assert str(save) in told and str(log) in told
    assert "ZeroDivisionError: a bug" in told and "ZeroDivisionError: a bug" in log.read_text()
    assert read_match(save, KINDS).state == played(endless_shootout(1), 5).state
