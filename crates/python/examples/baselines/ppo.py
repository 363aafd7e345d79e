"""PPO from scratch, against a bot. It needs the `train` extra."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from experiment import arguments, report
from network import ENCODING, Decisions, Network, descend, draw
from numpy.typing import NDArray
from torch import Tensor

import cardfray

GAMES = 256
HORIZON = 64
EPOCHS = 2
CLIP = 0.2
TRACE = 0.95
ENTROPY = 0.01
CRITIC_FIRST = 0.03
"""For this share of the run only the value learns, so that its first guesses do not spoil a policy."""


@dataclass
class Step:
    """One action in each game of the batch."""

    seen: Decisions
    values: Tensor
    rewards: Tensor
    carry: Tensor


@dataclass
class DrawnStep(Step):
    actions: Tensor
    log_chances: Tensor


def carry(now: cardfray.Steps, after: cardfray.Steps) -> NDArray[np.float32]:
    """What the next value counts for: 1 if the same seat moves next, -1 if its opponent does, and 0 at an end."""
    return np.where(after.done, 0, np.where(after.seat == now.seat, 1, -1)).astype(np.float32)


def act(
    network: Network, batch: cardfray.Batch, now: cardfray.Steps, shaping: float
) -> tuple[DrawnStep, cardfray.Steps]:
    seen = network.read(now.observation, now.action_mask)
    log_chances = network.log_chances(seen)
    actions = draw(log_chances)[:, None]
    after = batch.step(actions[:, 0].cpu().numpy())
    # Each gain in the lead earns a little, so that there is something to learn from before the first win.
    lead, sign = network.spec.lead, carry(now, after)
    gain = sign * lead(after.observation) + after.done * lead(after.final_observation) - lead(now.observation)
    rewards = after.rewards[np.arange(batch.size), now.seat] + shaping * gain
    taken = log_chances.gather(1, actions)[:, 0]
    return DrawnStep(seen, network.values(seen), network.tensor(rewards), network.tensor(sign), actions, taken), after


def advantages(steps: Sequence[Step], last_values: Tensor) -> list[Tensor]:
    found, ahead = [], torch.zeros_like(last_values)
    for step in reversed(steps):
        ahead = step.rewards + step.carry * (last_values + TRACE * ahead) - step.values
        last_values = step.values
        found.append(ahead)
    return found[::-1]


def policy_loss(network: Network, step: DrawnStep, advantage: Tensor) -> Tensor:
    log_chances = network.log_chances(step.seen)
    ratio = (log_chances.gather(1, step.actions)[:, 0] - step.log_chances).exp()
    scaled = (advantage - advantage.mean()) / (advantage.std() + 1e-6)
    gain = torch.minimum(ratio * scaled, ratio.clamp(1 - CLIP, 1 + CLIP) * scaled)
    entropy = -(log_chances.exp() * log_chances).sum(dim=1)
    return -(gain + ENTROPY * entropy).mean()


def value_loss(network: Network, step: Step, advantage: Tensor) -> Tensor:
    return (network.values(step.seen) - step.values - advantage).square().mean()


def improve(network: Network, batch: cardfray.Batch, total: int, rate: float, shaping: float) -> Iterator[int]:
    """Trains for so many steps, and yields the count as it goes. The rate and the shaping fade to nothing."""
    optimiser, now = torch.optim.Adam(network.parameters(), fused=True), batch.reset()
    for done in range(0, total, HORIZON * batch.size):
        left, steps = 1 - done / total, []
        with torch.no_grad():
            for _ in range(HORIZON):
                step, now = act(network, batch, now, shaping * left)
                steps.append(step)
            found = advantages(steps, network.values(network.read(now.observation, now.action_mask)))
        for _ in range(EPOCHS):
            for index in torch.randperm(HORIZON).tolist():
                loss = value_loss(network, steps[index], found[index])
                if done >= CRITIC_FIRST * total:
                    loss += policy_loss(network, steps[index], found[index])
                descend(optimiser, loss, rate * left)
        yield done + HORIZON * batch.size


def main() -> None:
    args = arguments(__doc__, steps=2_000_000)
    network = Network(args.game)
    batch = cardfray.Batch(args.game, GAMES, args.seed, opponent="medium@1", threads=1, encoding=ENCODING)
    report(args, "PPO from scratch", network, network.best, improve(network, batch, args.steps, rate=3e-3, shaping=2))


if __name__ == "__main__":
    main()
