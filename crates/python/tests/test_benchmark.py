"""The evaluation, its entries and its command. The test on Ray runs where the extra is installed."""

import base64
import json
import re
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest

import cardfray
from cardfray import benchmark
from cardfray.benchmark._scores import interval

GAME = "capture-the-commander"
ROOT = Path(__file__).resolve().parent.parent.parent.parent
FIRST_DAY = sorted(Path(__file__).with_name("entries").glob("*.json"))


def command(*arguments, folder=None):
    return subprocess.run(
        [sys.executable, "-m", "cardfray.benchmark", *arguments],
        capture_output=True,
        text=True,
        cwd=folder,
        check=False,
    )


@pytest.fixture
def entry(tmp_path):
    benchmark.evaluate(GAME, cardfray.random_actions, games=40, out=tmp_path / "entry.json")
    return tmp_path / "entry.json"


def test_the_scores_are_those_of_the_records_and_each_deal_is_met_from_both_seats(entry, tmp_path):
    assert command("records", entry, tmp_path / "games").returncode == 0
    for rival, result in benchmark.check(entry).items():
        files = sorted((tmp_path / "games").glob(f"*{rival}*"))
        won = [cardfray.State.from_record(file.read_text()).winner == int(file.stem[-1]) - 1 for file in files]
        assert (result["games"], result["wins"], result["score"]) == (40, sum(won), sum(won) / 40)
        assert result["low"] < result["score"] < result["high"]
        shuffles = [re.search("shuffle.*", file.read_text())[0] for file in files]
        assert shuffles[::2] == shuffles[1::2]
        assert len(set(shuffles)) == 20


def test_a_seed_fixes_the_result_and_another_has_other_deals():
    first, again, other = (benchmark.evaluate(GAME, cardfray.random_actions, games=99, seed=seed) for seed in (0, 0, 1))
    assert first == again != other
    assert [(rival, result["games"]) for rival, result in first.items()] == [("medium@1", 100), ("hard@1", 100)]


def test_in_a_solitaire_the_gap_is_to_the_bot_on_the_same_deals():
    medium, hard = (benchmark.evaluate("card-capture", bot, games=20) for bot in benchmark.OPPONENTS)
    assert (medium["medium@1"]["gap"], hard["hard@1"]["gap"]) == (0, 0)
    assert hard["medium@1"]["gap"] == pytest.approx(hard["medium@1"]["score"] - medium["medium@1"]["score"])
    assert hard["medium@1"]["gap_low"] > 0


@pytest.mark.parametrize("chances", [(0.25, 0.5, 0.25), (0.05, 0.9, 0.05), (0.9, 0.08, 0.02), (0.3, 0, 0.7)])
def test_the_interval_covers_the_truth_95_times_in_100(chances):
    deals = np.random.default_rng(0).choice([0, 0.5, 1], (2000, 100), p=chances)
    truth = chances[1] / 2 + chances[2]
    assert 0.935 < np.mean([low <= truth <= high for low, high in map(interval, deals.tolist())]) < 0.99


def test_deals_that_the_seat_decides_give_a_narrow_interval():
    low, high = interval([0.5] * 100)
    assert 0.47 < low < 0.5 < high < 0.53


def edited(edit):
    def tamper(entry):
        games = zlib.decompress(base64.b64decode(entry["records"]["hard@1"])).split(b"\xff")
        entry["records"]["hard@1"] = base64.b64encode(zlib.compress(b"\xff".join(edit(games)))).decode()

    return tamper


@pytest.mark.parametrize(
    ("tamper", "reason"),
    [
        (lambda entry: entry["results"]["hard@1"].update(score=0.9), 'claims 0.9 as "score"'),
        (lambda entry: entry["results"]["medium@1"].update(low=0.5), 'as "low"'),
        (lambda entry: entry["results"].update({"hard@2": {}}), "no games for"),
        (lambda entry: entry["results"].update({"hard@1": 1}), "claims None"),
        (lambda entry: entry.update(seed=1), "not a whole, legal game"),
        (lambda entry: entry.update(game="superjack"), "not a whole, legal game"),
        (lambda entry: entry.update(games=4000), "claims 4000 games, and has the records of 40"),
        (lambda entry: entry.update(games=10**9), "from 1 to 100000"),
        (lambda entry: entry.update(format=2), "format 2"),
        (lambda entry: entry.pop("records"), '"records" is missing'),
        (lambda entry: entry["records"].update({"hard@1": entry["records"]["medium@1"]}), "not a whole, legal game"),
        (lambda entry: entry["records"].update({"hard@1": entry["records"]["hard@1"][:-8]}), "damaged"),
        (edited(lambda games: games[2:]), "records of 38"),
        (edited(lambda games: [games[0][:-1], *games[1:]]), "not a whole, legal game"),
        (edited(lambda games: [games[0] + b"\0", *games[1:]]), "not a whole, legal game"),
        (edited(lambda games: [b"\x63", *games[1:]]), "not a whole, legal game"),
        (edited(lambda games: [bytes(65 << 20), *games[1:]]), "too long"),
    ],
)
def test_a_tampered_entry_fails_its_check(entry, tamper, reason):
    tamper(changed := json.loads(entry.read_text()))
    entry.write_text(json.dumps(changed))
    with pytest.raises(benchmark.BadEntry, match=reason):
        benchmark.check(entry)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_entry_that_an_editor_saved_again_passes(entry, encoding):
    results = benchmark.check(entry)
    entry.write_text(entry.read_text(), encoding=encoding, newline="\r\n")
    assert benchmark.check(entry) == results


@pytest.mark.parametrize("game", cardfray.games())
def test_entries_of_the_formats_first_day_pass(game):
    assert benchmark.check(next(file for file in FIRST_DAY if file.stem == game))["hard@1"]["games"] == 6


def test_a_reader_plays_from_the_text_and_forfeits_after_three_illegal_answers(tmp_path):
    def first_listed(texts):
        return "I pass." if len(texts) == 1 else re.search("Legal moves:\n(.*)", texts[-1])[1]

    assert benchmark.evaluate(GAME, benchmark.Reader(first_listed), games=4)["hard@1"]["forfeits"] == 0
    asked = []
    mute = benchmark.Reader(lambda texts: asked.append(len(texts)) or "")
    results = benchmark.evaluate(GAME, mute, games=2, out=tmp_path / "mute.json")
    assert (results["hard@1"]["forfeits"], results["hard@1"]["score"], asked) == (2, 0, [1, 3, 5] * 4)
    assert benchmark.check(tmp_path / "mute.json") == results


def test_a_thinker_gets_worlds_that_differ_in_what_it_has_not_seen():
    hands = set()

    def choose(knowledge, _):
        worlds = [knowledge.resample(seed=seed) for seed in range(3)]
        assert all(world.history() == knowledge.history() for world in worlds)
        if len(knowledge.history()) == 2:
            hands.update(world.render(1) for world in worlds)
        return worlds[0].bot_move("medium", seed=0)

    benchmark.evaluate("twelve-man-combat", benchmark.Thinker(choose), games=1)
    assert len(hands) == 3


def test_mistakes_are_named(tmp_path):
    with pytest.raises(cardfray.IllegalAction, match=r"in deal \d+, action 64 is not legal"):
        benchmark.evaluate(GAME, lambda seen, *_: np.full(len(seen), 64), games=2)
    with pytest.raises(ValueError, match="games is a whole number"):
        benchmark.evaluate(GAME, "easy", games=0)
    with pytest.raises(TypeError, match=r"policy\(observations, masks, rng\), a Thinker"):
        benchmark.evaluate(GAME, lambda knowledge, rng: (knowledge, rng))
    with pytest.raises(FileNotFoundError):
        benchmark.evaluate(GAME, lambda *_: pytest.fail("it played first"), out=tmp_path / "no" / "entry.json")


def test_the_command_enters_checks_and_tabulates_an_agent(tmp_path):
    policies = [
        "def policy(observations, masks, rng):",
        "    return masks.argmax(axis=1)",
        "buggy = lambda *_: int('')",
    ]
    (tmp_path / "mine.py").write_text("\n".join(policies))
    ran = command("run", GAME, "mine:policy", "--games", "10", "--out", "e.json", "--name", "a|<b>\n", folder=tmp_path)
    assert "in 10 games against hard@1" in ran.stdout
    assert command("check", "e.json", folder=tmp_path).stdout == "e.json passes.\n"
    assert "\n| a\\|\\<b\\>  | observations | 10 | " in command("table", "e.json", folder=tmp_path).stdout
    failed = command("check", "mine.py", "e.json", folder=tmp_path)
    assert (failed.returncode, failed.stderr.startswith("mine.py fails: it is not JSON")) == (1, True)
    assert "MODULE:NAME" in command("run", GAME, "mine.policy", folder=tmp_path).stderr
    assert "is not empty" in command("records", "e.json", ".", folder=tmp_path).stderr
    assert 'mine.py", line 3' in command("run", GAME, "mine:buggy", folder=tmp_path).stderr
    assert "no attribute 'polcy'" in command("run", GAME, "mine:polcy", folder=tmp_path).stderr


def test_two_ray_workers_give_the_entry_of_one_process(cluster, tmp_path):
    def signing_in(observations, masks, rng):
        cluster.sign_in()
        return cardfray.random_actions(observations, masks, rng)

    for name, use_ray in ("one", False), ("ray", True):
        benchmark.evaluate(GAME, signing_in, games=500, out=tmp_path / name, use_ray=use_ray)
    assert (tmp_path / "ray").read_text() == (tmp_path / "one").read_text()
    assert cluster.workers() == 2


@pytest.mark.skipif(not (ROOT / "docs").is_dir(), reason="away from the checkout")
def test_the_docs_tables_are_those_of_their_entries():
    made = subprocess.check_output([sys.executable, ROOT / "scripts/bench/results.py"], encoding="utf-8")
    page = (ROOT / "docs/results.md").read_text(encoding="utf-8")
    assert [table for table in made.strip().split("\n\n") if table not in page] == []
