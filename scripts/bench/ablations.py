"""What PPO needs in order to learn: the baseline with each aid taken away, as a table in Markdown.

It needs the package with its `train` extra, and `crates/python/examples/baselines` on the path.
"""

import sys
from collections.abc import Callable

import numpy as np
import torch
from network import ENCODING, Decisions, Network
from numpy.typing import NDArray
from ppo import GAMES, improve
from torch import Tensor, nn

import cardfray
from cardfray import benchmark

STEPS = 2_000_000


class Flat(Network):
    """The usual network: two layers over the bytes of encoding 1, with an output for each action."""

    def __init__(self, game: str, scale: Callable[[Tensor], Tensor]) -> None:
        super().__init__(game)
        self.scale, self.size = scale, cardfray.spec(game).observation_size
        self.actor, self.critic = (
            nn.Sequential(nn.Linear(self.size, 64), nn.Tanh(), nn.Linear(64, 64), nn.Tanh(), nn.Linear(64, outputs))
            for outputs in (self.spec.action_count, 1)
        )

    def read(self, observations: NDArray[np.uint8], masks: NDArray[np.bool_]) -> Decisions:
        own, nothing = self.scale(self.tensor(observations[:, : self.size]).float()), torch.zeros(len(masks), 0)
        return Decisions(own, nothing, nothing, self.tensor(masks), nothing)

    def log_chances(self, seen: Decisions) -> Tensor:
        return self.actor(seen.summaries).masked_fill(~seen.actions, -1e4).log_softmax(dim=1)


def raw(game: str) -> Network:
    return Flat(game, lambda own: own)


def scaled(game: str) -> Network:
    return Flat(game, lambda own: own.sqrt() / 2)


VARIANTS = {
    "Raw bytes": (raw, 0),
    "Scaled bytes": (scaled, 0),
    "Scaled, with the lead": (scaled, 2),
    "Encoding 3": (Network, 0),
}


def score(game: str, network: Network, shaping: float) -> str:
    batch = cardfray.Batch(game, GAMES, 0, opponent="medium@1", threads=1, encoding=ENCODING)
    list(improve(network, batch, STEPS, rate=3e-3, shaping=shaping))
    return f"{benchmark.evaluate(game, network.best, 400, encoding=ENCODING)['medium@1']['score']:.1%}"


def main() -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    print("| Game |", " | ".join(VARIANTS), "|\n|---|" + "--:|" * len(VARIANTS))
    for game in sys.argv[1:] or ["card-capture", "superjack", "target-practice"]:
        scores = (score(game, make(game), shaping) for make, shaping in VARIANTS.values())
        print(f"| {cardfray.spec(game).title} |", " | ".join(scores), "|", flush=True)


if __name__ == "__main__":
    main()
