"""How `cardfray simulate` scales with threads and with the number of games. It needs two idle cores and GNU time."""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

RUNS = 3


def simulate(binary: str, game: str, games: int, *options: str) -> tuple[dict[str, Any], float, int]:
    """The results, the seconds of play and the peak memory in KiB."""
    command = [binary, "simulate", game, "--games", str(games), "--bots", "random,random", "--json", *options]
    ran = subprocess.run(["time", "-f", "%M", *command], check=True, capture_output=True, text=True)
    results = json.loads(ran.stdout)
    return results, results.pop("seconds"), int(ran.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", default="target/dist/cardfray")
    parser.add_argument("--game", default="capture-the-commander", help="a game for two")
    args = parser.parse_args()

    runs = [[simulate(args.binary, args.game, 2_000_000, "--threads", t) for t in "12"] for _ in range(RUNS)]
    one, two = (min(run[threads][1] for run in runs) for threads in (0, 1))
    same = all(results == runs[0][0][0] for run in runs for results, _, _ in run)
    print(f"2,000,000 games: {one:.2f} s on one thread and {two:.2f} s on two, {one / two:.2f} times as fast.")
    print(f"The results are {'identical' if same else 'DIFFERENT'}.")
    with tempfile.TemporaryDirectory() as folder:
        for options, counts in (((), (10**6, 10**7)), (("--report", str(Path(folder, "report.html"))), (10**5, 10**6))):
            peaks = (
                f"{simulate(args.binary, args.game, games, *options)[2]:,} KiB for {games:,} games" for games in counts
            )
            print(f"Peak memory{' with a report' if options else ''}: {' and '.join(peaks)}.")


if __name__ == "__main__":
    main()
