"""A user's own bot, named as module:Class."""

import json
import re
import sys
from pathlib import Path

import pytest

from game.cli.main import main

GUIDE = Path(__file__).parents[2] / "docs" / "bots.md"


@pytest.fixture
def simulate(tmp_path, monkeypatch, capsys):
    """Saves a module in the current folder, and seats a bot against `random`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(source, seat="deadeye:Deadeye", games=1):
        (tmp_path / "deadeye.py").write_text(source)
        status = main(
            ["simulate", "--seats", f"{seat},random", "--games", str(games), "--seed", "1", "--json"]
        )
        return status, *capsys.readouterr()

    yield run
    sys.modules.pop("deadeye", None)


def deciding(body):
    return f"class Deadeye:\n    def decide(self, state, rng):\n        {body}\n"


def test_the_example_in_the_guide_wins_its_duels(simulate):
    example = re.search(r"```python\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)[1]
    assert len(example.splitlines()) <= 20
    status, out, _ = simulate(example, games=10)
    assert status == 0
    assert json.loads(out)["wins"][0] >= 9


def test_a_bot_may_print_and_scribble_on_its_state(simulate):
    meddling = "print('hello'); first = state.legal_actions()[0]; state.characters.clear(); return first"
    status, out, err = simulate(deciding(meddling))
    assert (status, json.loads(out)["games"]) == (0, 1)
    assert "hello" in err


@pytest.mark.parametrize(
    ("source", "seat", "message"),
    [
        ("", "nowhere:Deadeye", "there is no module 'nowhere'"),
        ("", "deadeye:Deadeye", "has no class 'Deadeye'"),
        ("", "dead eye:", "There is no bot called"),
        ("class Deadeye(:", "deadeye:Deadeye", "could not be imported: SyntaxError"),
        ("class Deadeye: pass", "deadeye:Deadeye", "needs a method decide"),
        (deciding("return 1 / 0"), "deadeye:Deadeye", r"ZeroDivisionError.*deadeye.py, line 3"),
        (deciding("pass"), "deadeye:Deadeye", "returned None, not one of"),
        (
            "from game.shootout.actions import *\n" + deciding("return Pass()"),
            "deadeye:Deadeye",
            "chose Pass",
        ),
        (deciding("return state.legal_actions()[1]"), "deadeye:Deadeye", "never answers Ready"),
    ],
)
def test_a_faulty_bot_is_named_with_its_fault(simulate, source, seat, message):
    status, out, err = simulate(source, seat)
    assert (status, out) == (1, "")
    assert re.search(message, err) and "Traceback" not in err
