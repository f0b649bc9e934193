"""Whole computer stories, and proof that the audit of them notices each kind of fault."""

import json
import os
import subprocess
import sys
from dataclasses import replace
from functools import cache

import pytest

from benchmarks.stories import varied_setup
from benchmarks.story_audit import faults
from game.ai.six_bullets.simulation import computer_seats, tell_story
from game.ai.six_bullets.themes import THEMES
from game.cli.main import main
from game.six_bullets import actions as act
from game.six_bullets.export.markdown import to_markdown
from game.six_bullets.pieces import Options, Setup, Text

told = cache(tell_story)


@pytest.mark.parametrize("seed", range(1, 40, 2))
def test_a_story_has_no_fault_whatever_the_table(seed):
    assert faults(tell_story(seed, varied_setup(seed))) == []


@pytest.mark.parametrize(
    "setup",
    [
        {"lines": tuple(THEMES)},
        {"veils": tuple(THEMES)},
        {"duellists": (2, 0), "options": Options(True, True, True, True)},
    ],
)
def test_a_story_has_no_fault_at_the_extremes(setup):
    assert faults(tell_story(3, Setup(computer_seats(3), **setup))) == []


def test_ten_seeds_in_a_row_tell_of_ten_wrongs():
    assert len({told(seed).place.words for seed in range(10)}) == 10


def test_computers_use_the_whole_of_the_rules():
    done = {type(beat.answer) for seed in range(10) for beat in told(seed).record}
    assert done >= {act.Introduce, act.BringIn, act.Dispute, act.Steal, act.Reward, act.TakeRewardDie}


def spoiled(kind, chapter, change):
    """A sound story, with the words of a chapter's first action of one kind changed."""
    story = told(0).clone()
    at = next(
        at
        for at, beat in enumerate(story.record)
        if isinstance(beat.answer, kind) and beat.chapter == chapter
    )
    beat = story.record[at]
    words = change(story, beat.answer.text.words)
    story.record[at] = replace(beat, answer=replace(beat.answer, text=Text(words)))
    return story


def first(story, kind):
    return next(beat.answer.text.words for beat in story.record if isinstance(beat.answer, kind))


@pytest.mark.parametrize(
    ("fault", "kind", "chapter", "change"),
    [
        ("unfilled slot", act.Frame, 4, lambda story, words: "Then $man spat."),
        ("unfilled slot", act.Frame, 4, lambda story, words: ""),
        ("repeated card", act.Frame, 4, lambda story, words: first(story, act.Frame)),
        ("dead or alive", act.Frame, 4, lambda story, words: f"{story.characters[2].name} waved."),
        ("thing before its origin", act.Frame, 1, lambda story, words: first(story, act.Pin)),
        ("thing before its origin", act.Explain, 1, lambda story, words: "Nothing came of it."),
        ("missing clue", act.EndChapter, 3, lambda story, words: "She rode on."),
        ("not implicated", act.Narrate, 0, lambda story, words: "Somebody did something."),
        ("not implicated", act.Frame, 4, lambda story, words: first(told(1), act.Reveal)),
    ],
)
def test_the_audit_notices_a_spoiled_story(fault, kind, chapter, change):
    assert faults(told(0)) == []
    assert fault in dict(faults(spoiled(kind, chapter, change)))


def test_the_audit_notices_a_banned_theme_and_an_unfinished_story():
    story = spoiled(act.Frame, 4, lambda story, words: "They had built a gallows.")
    story.lines = ("hanging",)
    assert "banned theme" in dict(faults(story))
    story.over = False
    assert "unfinished" in dict(faults(story))


def test_simulate_prints_totals_and_writes_the_same_stories_in_any_process(tmp_path):
    command = [
        "six-bullets",
        "simulate",
        "--games",
        "2",
        "--seed",
        "0",
        "--json",
        "--export-to",
        str(tmp_path),
    ]
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    run = subprocess.run(
        [sys.executable, "-m", "game", *command], env=environment, capture_output=True, check=True
    )
    totals = json.loads(run.stdout)
    assert (totals["games"], totals["finished"]) == (2, 2)
    calls = sum(isinstance(beat.answer, act.CallConflict) for seed in range(2) for beat in told(seed).record)
    assert 0 < totals["protagonist_wins"] < totals["conflicts"] == calls
    written = {path.read_text(encoding="utf-8") for path in tmp_path.glob("*.md")}
    assert written == {to_markdown(told(0)), to_markdown(told(1))}


def test_simulate_says_so_when_it_cannot_write(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["six-bullets", "simulate", "--games", "1", "--export-to", str(tmp_path / "file")]) == 1
    assert "could not be written" in capsys.readouterr().err
