"""What every baseline does around its learning: the arguments, the curve and the entry."""

import argparse
import json
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import torch
from network import ENCODING, Network

import cardfray
from cardfray import benchmark

POINTS = 4
CURVE_GAMES = 200
CURVE_SEED = 1
"""The curve has deals of its own, so nobody chooses a checkpoint by the entry's."""


def arguments(about: str | None, steps: int) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("game", choices=cardfray.games())
    parser.add_argument("--steps", type=int, default=steps, help="actions to learn from")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", type=int, default=1000, help="of the entry, against each opponent")
    parser.add_argument("--out", type=Path, default=Path("results"), help="a folder for the curve, entry and network")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(args.seed)
    torch.set_num_threads(1)
    return args


def report(
    args: argparse.Namespace,
    name: str,
    network: Network,
    agent: cardfray.Policy | benchmark.Thinker,
    steps: Iterator[int],
) -> None:
    """Runs the training, which yields its count of steps as it goes."""
    curve: list[dict[str, float]] = []
    seconds, began = 0.0, time.process_time()
    for done in steps:
        if done * POINTS >= (len(curve) + 1) * args.steps:
            seconds += time.process_time() - began
            results = benchmark.evaluate(args.game, agent, min(CURVE_GAMES, args.games), CURVE_SEED, encoding=ENCODING)
            scores = {rival: result["score"] for rival, result in results.items()}
            curve.append({"steps": done, "cpu_seconds": round(seconds), **scores})
            print(curve[-1], flush=True)
            began = time.process_time()
    stem = f"{args.out / args.game}.{Path(sys.argv[0]).stem}.{args.seed}"
    Path(f"{stem}.curve.jsonl").write_text("".join(json.dumps(point) + "\n" for point in curve))
    torch.save(network.state_dict(), f"{stem}.pt")
    results = benchmark.evaluate(args.game, agent, args.games, encoding=ENCODING, name=name, out=f"{stem}.json")
    for rival, result in results.items():
        print(f"It scores {result['score']:.1%} ({result['low']:.1%} to {result['high']:.1%}) against {rival}.")
    print(f"The entry is {stem}.json")
