"""Learns a value from games of `medium@1`, and plays by trying moves in imagined worlds. It needs the `train` extra."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import torch
from experiment import arguments, report
from network import ENCODING, Network, descend
from numpy.typing import NDArray
from ppo import GAMES, HORIZON, Step, advantages, carry, value_loss

import cardfray
from cardfray.benchmark import Knowledge, Thinker

SLIPS = 0.03
"""So many of the actions are random, or the value would never see where a bad move leads."""
MOVES = 6
WORLDS = 4
MARGIN = 0.15
"""Another move must look so much better than `medium@1`'s, since the best of several rough values is too high."""


def learn(network: Network, batch: cardfray.Batch, total: int, rng: np.random.Generator) -> Iterator[int]:
    optimiser, now = torch.optim.Adam(network.critic.parameters(), fused=True), batch.reset()
    for done in range(0, total, HORIZON * batch.size):
        steps = []
        with torch.no_grad():
            for _ in range(HORIZON):
                actions = np.where(
                    rng.random(batch.size) < SLIPS, now.random_actions(rng), batch.bot_actions("medium@1")
                )
                seen, after = network.read(now.observation, now.action_mask), batch.step(actions)
                rewards = network.tensor(after.rewards[np.arange(batch.size), now.seat])
                steps.append(Step(seen, network.values(seen), rewards, network.tensor(carry(now, after))))
                now = after
            found = advantages(steps, network.values(network.read(now.observation, now.action_mask)))
        for step, advantage in zip(steps, found, strict=True):
            descend(optimiser, value_loss(network, step, advantage), 2e-3 * (1 - done / total))
        yield done + HORIZON * batch.size


def search(network: Network, knowledge: Knowledge, rng: np.random.Generator) -> str:
    """The candidates are `medium@1`'s move and some random ones. All are tried in the same worlds."""
    worlds = [knowledge.resample(seed=seed) for seed in rng.integers(2**63, size=WORLDS).tolist()]
    bots = zip(["medium@1"] + ["random"] * (MOVES - 1), rng.integers(2**63, size=MOVES).tolist(), strict=True)
    moves = list(dict.fromkeys(worlds[0].bot_move(bot, seed=seed) for bot, seed in bots))
    if len(moves) == 1:
        return moves[0]
    tried = [world.clone() for _ in moves for world in worlds]
    for index, world in enumerate(tried):
        world.play(moves[index // WORLDS])
    values = judge(network, tried, worlds[0].seat or 0).reshape(-1, WORLDS).mean(axis=1)
    values[0] += MARGIN
    return moves[int(values.argmax())]


def judge(network: Network, worlds: list[cardfray.State], seat: int) -> NDArray[np.float64]:
    values = np.array([world.rewards[seat] for world in worlds])
    if going := [world for world in worlds if not world.over]:
        observations = np.stack([world.observation() for world in going])
        masks = np.stack([world.action_mask() for world in going])
        with torch.no_grad():
            movers = network.values(network.read(observations, masks != 0)).numpy()
        values[[not world.over for world in worlds]] = movers * [1 if world.seat == seat else -1 for world in going]
    return values


def main() -> None:
    args = arguments(__doc__, steps=2_000_000)
    network = Network(args.game)
    batch = cardfray.Batch(args.game, GAMES, args.seed, threads=1, encoding=ENCODING)
    steps = learn(network, batch, args.steps, np.random.default_rng(args.seed))
    report(args, "Search with a learned value", network, Thinker(partial(search, network)), steps)


if __name__ == "__main__":
    main()
