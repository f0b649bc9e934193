import sys

import pytest

from benchmarks.__main__ import main
from benchmarks.figure import Figure


@pytest.fixture(autouse=True)
def without_the_extra(monkeypatch):
    for name in ("catanatron", "chess", "psutil"):
        monkeypatch.setitem(sys.modules, name, None)


def test_topics_are_listed_without_the_extra(capsys):
    assert main(["--list"]) == 0
    listed = dict(line.split(maxsplit=1) for line in capsys.readouterr().out.splitlines())
    assert listed["engine"].startswith("slow  Random four-seat play")
    assert listed["launch"].startswith("From a new Python process")
    assert "figure" not in listed


def test_a_topic_that_needs_the_extra_says_so(capsys):
    assert main(["engine"]) == 1
    assert "skipped: it needs catanatron" in capsys.readouterr().out


def test_a_module_that_measures_nothing_is_no_topic(capsys):
    with pytest.raises(SystemExit):
        main(["figure"])
    assert "no topic named figure" in capsys.readouterr().err


def test_a_figure_is_held_to_both_ends_of_its_goal():
    verdicts = [str(Figure("share", value, "%", 55, 75)).split("goal: ")[1] for value in (54, 55, 76)]
    assert verdicts == ["55 to 75, MISSED", "55 to 75, met", "55 to 75, MISSED"]
