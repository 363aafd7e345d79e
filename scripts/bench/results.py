"""Prints the tables of docs/results.md from the entries and curves in docs/entries. It needs the package."""

import json
from pathlib import Path

import cardfray
from cardfray.benchmark._entries import read
from cardfray.benchmark._table import table

FOLDER = Path(__file__).parents[2] / "docs/entries"
BASELINES = ("ppo", "imitate", "value_search")


def curves() -> str:
    runs = [json.loads(line) for line in (FOLDER / "curves.jsonl").read_text().splitlines()]
    rows = ["| Game | Script | 0.5 million steps | 1 | 1.5 | 2 | CPU seconds |", "|---|---|--:|--:|--:|--:|--:|"]
    for game in cardfray.games():
        for script in BASELINES:
            seeds = [run["curve"] for run in runs if (run["game"], run["script"]) == (game, script)]
            points = [", ".join(f"{100 * point['medium@1']:.0f}" for point in at) for at in zip(*seeds, strict=True)]
            seconds = max(curve[-1]["cpu_seconds"] for curve in seeds)
            rows.append(f"| {cardfray.spec(game).title} | `{script}.py` | {' | '.join(points)} | {seconds} |")
    return "\n".join(rows)


if __name__ == "__main__":
    print(table([read(file) for file in sorted(FOLDER.glob("*.json"))]), curves(), sep="\n\n")
