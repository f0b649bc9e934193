"""`shootouts simulate`, and the series of games behind it."""

import json
import os
import subprocess
import sys
from collections import Counter

import pytest

from game.ai.shootout.arena import Series, wilson
from game.cli.main import main
from game.shootout.data_files import standard_box
from tests.ai.playing import HAMLET


@pytest.fixture
def simulate(capsys):
    def run(line):
        assert main(["simulate", "--json", *line.split()]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_one_seed_gives_one_digest_whatever_the_hash_seed_or_the_jobs(simulate):
    line = "--seats marshal,gunhand,greenhorn,random --map saloon-brawl --games 2 --seed 3"
    command = [sys.executable, "-m", "game", "simulate", "--json", "--jobs", "2", *line.split()]
    elsewhere = subprocess.run(
        command, env=os.environ | {"PYTHONHASHSEED": "7"}, capture_output=True, check=True
    )
    assert json.loads(elsewhere.stdout)["digest"] == simulate(line)["digest"]


def test_another_seed_gives_other_games(simulate):
    line = "--seats greenhorn,random --games 2 --seed"
    assert simulate(f"{line} 1")["digest"] != simulate(f"{line} 2")["digest"]


def test_greenhorns_beat_random_play_and_finish_their_games(simulate):
    assert simulate("--seats greenhorn,random --games 40 --seed 1")["wins"][0] >= 36
    assert simulate("--seats greenhorn,greenhorn,greenhorn --games 30 --seed 1")["unfinished"] == 0


def test_gunhands_beat_greenhorns(simulate):
    wins = simulate("--seats gunhand,greenhorn --games 30 --seed 1")["wins"]
    assert wins[0] > 1.5 * wins[1]


def test_a_game_stopped_at_the_cap_is_nobodys_win(simulate):
    result = simulate("--seats random,random,random,random --games 5 --seed 1 --max-rounds 1")
    assert (result["wins"], result["draws"], result["unfinished"]) == ([0, 0, 0, 0], 0, 5)


def test_saved_games_replay(simulate, tmp_path):
    simulate(f"--seats greenhorn,greenhorn --games 2 --seed 1 --save-to {tmp_path}")
    assert [main(["replay", str(path), "--verify"]) for path in tmp_path.glob("*.json")] == [0, 0]


def test_the_table_gives_each_seat_its_share(capsys):
    assert main(["simulate", "--seats", "Greenhorn, random", "--games", "4", "--seed", "1"]) == 0
    assert "1 greenhorn 4 100% 51% to 100%" in " ".join(capsys.readouterr().out.split())


def test_a_chosen_build_is_saved_card_by_card_and_replays(simulate, tmp_path):
    line = "--seats gunhand,greenhorn --games 1 --seed 1"
    chosen = simulate(f"{line} --own-build 1 --own-build 2 --save-to {tmp_path}")
    assert chosen["digest"] == simulate(f"{line} --own-build 2 --own-build 1")["digest"]
    assert chosen["digest"] != simulate(line)["digest"]
    assert [main(["replay", str(path), "--verify"]) for path in tmp_path.glob("*.json")] == [0]


def test_a_person_cannot_be_told_to_choose_a_build(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["play", "--seats", "human,marshal", "--own-build", "1"])
    assert "a person has that seat" in capsys.readouterr().err


@pytest.mark.parametrize(
    "line",
    ["--seats human,random", "--seats random", "--games 0", "--jobs many", "--own-build 0", "--own-build 3"],
)
def test_wrong_usage_is_refused(line):
    with pytest.raises(SystemExit, match="2"):
        main(["simulate", *line.split()])


@pytest.mark.parametrize("seats", range(2, 7))
def test_every_seat_gets_every_gunslinger_equally_often(seats):
    box = standard_box()
    series = Series(HAMLET, box.cards, tuple(box.gunslingers.values()), ("random",) * seats)
    setups = [series.setup(number) for number in range(30 * seats)]
    dealt = Counter((seat, setup.name(seat)) for setup in setups for seat in range(seats))
    assert set(dealt.values()) == {5 * seats}


def test_the_interval_is_wilsons():
    assert wilson(260, 400) == pytest.approx((0.602, 0.695), abs=0.001)
