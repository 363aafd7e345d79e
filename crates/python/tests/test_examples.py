"""The examples, which take minutes and need every extra. scripts/long-python names their folder."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from cardfray import benchmark

FOLDER = os.environ.get("CARDFRAY_EXAMPLES")
GAME = "capture-the-commander"

pytestmark = pytest.mark.skipif(not FOLDER, reason="a long run")


def run(name, *arguments):
    output = subprocess.run(
        [sys.executable, Path(FOLDER, name), *arguments], stdout=subprocess.PIPE, text=True, check=True
    )
    print(output.stdout)
    return output.stdout


def wins(output):
    return int(re.search(r"wins (\d+)", output)[1])


def test_search_in_python_beats_random_play():
    assert wins(run("search.py", GAME, "--opponent", "random", "--games", "200")) > 115


def test_openspiels_search_wins_games_against_medium():
    assert wins(run("openspiel_search.py", GAME)) > 0


@pytest.mark.parametrize("example", [("train.py", GAME), ("openspiel_train.py",)])
def test_an_agent_learns(example):
    assert "against random" in run(*example)


@pytest.mark.parametrize("baseline", ["ppo", "imitate", "value_search"])
def test_a_baseline_learns_and_writes_an_entry_that_passes(baseline, tmp_path):
    run(f"baselines/{baseline}.py", GAME, "--steps", "300000", "--games", "400", "--out", tmp_path)
    assert benchmark.check(tmp_path / f"{GAME}.{baseline}.0.json")["medium@1"]["score"] > 0.4


def test_an_agent_learns_by_self_play_and_joins_a_table(server, tmp_path):
    run("self_play.py", GAME, "--save", tmp_path / "model.zip")
    table, link, _ = server.invite(GAME, ["medium", "invite"])
    run("join.py", tmp_path / "model.zip", link)
    view = server.ask(table)
    assert (view["over"], view["names"][1]) == (True, "PPO")
