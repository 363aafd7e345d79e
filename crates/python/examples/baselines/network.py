"""The network that the baselines share. It rates each legal action from the summary and that action's effects."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

import cardfray

ENCODING = 3
QUIET = 0.25
"""The first layer's units are many and all positive, so they are scaled down."""


@dataclass
class Decisions:
    """A summary for each game, and a row of effects for each legal action, with its game and its number."""

    summaries: Tensor
    effects: Tensor
    games: Tensor
    actions: Tensor
    options: Tensor
    """By game, the most of each effect. It tells the critic of a half-built move, as the summary does not."""


class Network(nn.Module):  # type: ignore[misc]
    def __init__(self, game: str) -> None:
        super().__init__()
        self.spec = cardfray.spec(game, ENCODING)
        summary, effects = self.spec.summary[-1].stop, self.spec.effects[-1].stop
        self.first = nn.Linear(summary, 128)
        self.from_summary = nn.Linear(summary, 64)
        self.from_first = nn.Linear(128, 64, bias=False)
        self.from_effects = nn.Linear(effects, 64, bias=False)
        self.rating = nn.Linear(64, 1, bias=False)
        self.critic = nn.Sequential(
            nn.Linear(summary + effects, 128), nn.ReLU(), nn.Linear(128, 64), nn.ReLU(), nn.Linear(64, 1)
        )
        self.register_buffer("centre", self.usual_summary())
        # Few effects hold at once, so each starts loud enough to be heard beside the summary.
        nn.init.normal_(self.from_effects.weight, std=0.3)

    def usual_summary(self) -> Tensor:
        """Summaries are read as departures from this. Left all positive, they soon put most units to sleep for good."""
        batch, rng = cardfray.Batch(self.spec.id, 256, seed=0, encoding=ENCODING), np.random.default_rng(0)
        now, means = batch.reset(), []
        for _ in range(200):
            now = batch.step(now.random_actions(rng))
            means.append(self.spec.split(now.observation)[0].mean(axis=0))
        return torch.tensor(np.mean(means, axis=0) / 255, dtype=torch.float32)

    def tensor(self, array: NDArray[Any]) -> Tensor:
        return torch.from_numpy(array).to(self.rating.weight.device)

    def read(self, observations: NDArray[np.uint8], masks: NDArray[np.bool_]) -> Decisions:
        summaries, effects = self.spec.split(observations)
        games, actions = masks.nonzero()
        rows = effects[games, actions]
        options = np.maximum.reduceat(rows, games.searchsorted(np.arange(len(masks))))
        return Decisions(
            summaries=self.tensor(summaries) / 255 - self.centre,
            effects=self.tensor(rows) / 255,
            games=self.tensor(games),
            actions=self.tensor(actions),
            options=self.tensor(options) / 255,
        )

    def log_chances(self, seen: Decisions) -> Tensor:
        """By game and action."""
        position = self.from_summary(seen.summaries) + self.from_first(QUIET * self.first(seen.summaries).relu())
        ratings = self.rating((position.index_select(0, seen.games) + self.from_effects(seen.effects)).relu())
        logits = ratings.new_full((len(seen.summaries), self.spec.action_count), -1e4)
        return logits.index_put((seen.games, seen.actions), ratings[:, 0]).log_softmax(dim=1)

    def values(self, seen: Decisions) -> Tensor:
        """The reward that the seat to move can expect."""
        return self.critic(torch.cat([seen.summaries, seen.options], dim=1))[:, 0]

    def best(self, observations: NDArray[np.uint8], masks: NDArray[np.bool_], rng: np.random.Generator) -> Any:
        """The network as a policy. Chance settles only ties, such as those of Rock-Paper-Scissors."""
        with torch.no_grad():
            chances = self.log_chances(self.read(observations, masks)).cpu().numpy()
        return cardfray.random_actions(observations, chances == chances.max(axis=1, keepdims=True), rng)


def draw(log_chances: Tensor) -> Tensor:
    """An action for each game, by its chances."""
    below = log_chances.exp().cumsum(dim=1)
    return (below <= torch.rand_like(below[:, -1:]) * below[:, -1:]).sum(dim=1)


def descend(optimiser: torch.optim.Optimizer, loss: Tensor, rate: float) -> None:
    optimiser.param_groups[0]["lr"] = rate
    optimiser.zero_grad()
    loss.backward()
    optimiser.step()
