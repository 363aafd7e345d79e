"""Makes a frozen bot's weights: it imitates its teacher, and may then improve by PPO.

It needs the package with its `train` extra, and the baselines on the path. A released file is never made again:

    PYTHONPATH=crates/python/examples/baselines python scripts/distil.py superjack hard hard-2.weights
"""

import argparse
import copy
import struct
from pathlib import Path
from typing import Any

import numpy as np
import torch
from imitate import imitate
from network import ENCODING, QUIET, Network
from ppo import improve

import cardfray

Rules = dict[str, Any]

OTHER_TABLES: dict[str, list[Rules]] = {
    "card-capture": [{"jokers": 1, "joker": "spent"}],
    "capture-the-commander": [{"players": 3}],
    "superjack": [{"players": 3, "mulligan": "yes"}],
    "target-practice": [{"distance": 4}, {"variant": "speed"}],
    "twelve-man-combat": [{"after_loss": "lead"}],
}
"""It practises at these too, so that it is a sensible player away from the benchmark."""

MEDIUM_IGNORES = {"twelve-man-combat": ("answers", "replies", "kept", "leads")}
"""`medium` counts no cards, and a network that sees the count settles its ties far too well."""


def weights_file(network: Network) -> bytes:
    """In format 1, as `cardfray_ai::FrozenBots` reads it. The biases are the rows of the two constant facts."""
    layers = {name: value.detach().cpu().numpy() for name, value in network.named_parameters()}
    first, direct, effects = (layers[f"{name}.weight"].T for name in ("first", "from_summary", "from_effects"))
    centre = network.centre.cpu().numpy()
    matrices = [
        np.vstack([layers["first.bias"] - centre @ first, first]),
        np.zeros_like(first[:1]),
        np.vstack([layers["from_summary.bias"] - centre @ direct, direct]),
        QUIET * layers["from_first.weight"].T,
        effects,
        layers["rating.weight"],
    ]
    data = b"CFNN" + struct.pack("<6H", 1, 1 + len(first), 1, len(effects), first.shape[1], effects.shape[1])
    for row in (row for matrix in matrices for row in matrix):
        unit = np.abs(row).max() / 127
        data += struct.pack("<f", unit) + np.round(row / (unit or 1)).astype(np.int8).tobytes()
    return data


def with_own_critic(network: Network) -> Network:
    """The same policy. What a position is worth depends on the table and on the opponent."""
    policy = {id(layer): layer for layer in network.children() if layer is not network.critic}
    return copy.deepcopy(network, policy)


def ignore(network: Network, spans: tuple[str, ...]) -> None:
    heeded = torch.ones_like(network.from_effects.weight)
    for span in network.spec.effects:
        heeded[:, span.slice] = span.name not in spans
    network.from_effects.weight.data *= heeded
    network.from_effects.weight.register_hook(lambda gradient: gradient * heeded)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=cardfray.games())
    parser.add_argument("level", choices=["medium", "hard"])
    parser.add_argument("out", type=Path)
    parser.add_argument("--teacher", help="the bot to imitate, if not medium or hard:1")
    parser.add_argument("--imitation", type=int, default=2_000_000, help="steps at each table")
    parser.add_argument("--practice", type=int, default=0, help="steps of PPO at each table")
    parser.add_argument("--narrow", action="store_true", help="practise only against medium, at the standard table")
    parser.add_argument("--rate", type=float, default=2e-3, help="of PPO")
    parser.add_argument("--batch", type=int, default=256)
    parser.add_argument("--device", default="cpu")
    args = parser.parse_args()

    def batch(seed: int, **rules: Any) -> cardfray.Batch:
        return cardfray.Batch(args.game, args.batch, seed, encoding=ENCODING, threads=torch.get_num_threads(), **rules)

    torch.manual_seed(0)
    network, tables = Network(args.game).to(args.device), [{}, *OTHER_TABLES[args.game]]
    if args.level == "medium":
        ignore(network, MEDIUM_IGNORES.get(args.game, ()))
    teacher = args.teacher or {"medium": "medium", "hard": "hard:1"}[args.level]
    lessons = [imitate(network, batch(0, **rules), teacher, args.imitation) for rules in tables]
    list(zip(*lessons, strict=True))
    if args.practice:
        batches = [batch(2, opponent="medium")]
        if not args.narrow:
            batches += [batch(1), *(batch(2, opponent="medium", **rules) for rules in tables[1:])]
        games = [improve(with_own_critic(network), each, args.practice, args.rate, shaping=0.5) for each in batches]
        list(zip(*games, strict=True))
    args.out.write_bytes(weights_file(network))


if __name__ == "__main__":
    main()
