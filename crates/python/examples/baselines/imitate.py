"""Learns to play as `medium@1` does, and then improves by PPO against itself. It needs the `train` extra."""

from collections.abc import Iterator

import torch
from experiment import arguments, report
from network import ENCODING, Network, descend
from ppo import GAMES, improve
from torch.nn.functional import nll_loss

import cardfray

RATE = 1e-2
IMITATION = 0.25
"""The share of the steps that it imitates for."""


def imitate(network: Network, batch: cardfray.Batch, teacher: str, total: int) -> Iterator[int]:
    optimiser, now = torch.optim.Adam(network.parameters(), fused=True), batch.reset()
    for done in range(0, total, batch.size):
        actions = batch.bot_actions(teacher)
        log_chances = network.log_chances(network.read(now.observation, now.action_mask))
        descend(optimiser, nll_loss(log_chances, network.tensor(actions)), RATE * (1 - done / total))
        now = batch.step(actions)
        yield done + batch.size


def learn(network: Network, batch: cardfray.Batch, total: int) -> Iterator[int]:
    first = int(IMITATION * total)
    yield from imitate(network, batch, "medium@1", first)
    yield from (first + done for done in improve(network, batch, total - first, rate=1e-3, shaping=0.5))


def main() -> None:
    args = arguments(__doc__, steps=2_000_000)
    network = Network(args.game)
    batch = cardfray.Batch(args.game, GAMES, args.seed, threads=1, encoding=ENCODING)
    report(args, "Imitation, then self-play", network, network.best, learn(network, batch, args.steps))


if __name__ == "__main__":
    main()
