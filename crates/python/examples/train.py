"""Trains MaskablePPO against a built-in bot, and measures it against `random` and `medium`. It needs the `train` extra.

It exits with status 1 unless the agent beats `random` more often than a random player does, beyond both 95% intervals.
"""

import argparse
import math
import sys
import time
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.torch_layers import FlattenExtractor

import cardfray
from cardfray.sb3 import VecEnv

TEST_GAMES = 4000
TEST_SEED = 1_000_000


class Scaled(FlattenExtractor):  # type: ignore[misc]
    """Most bytes are flags or ranks, and a network learns best from numbers near 1."""

    def forward(self, observations: Any) -> Any:
        return observations.sqrt() / 2


def new_model(envs: VecEnv, seed: int) -> Any:
    torch.set_num_threads(1)
    settings = {"n_steps": 128, "batch_size": 512, "n_epochs": 4, "learning_rate": 1e-3, "device": "cpu"}
    return MaskablePPO("MlpPolicy", envs, policy_kwargs={"features_extractor_class": Scaled}, seed=seed, **settings)


def as_policy(network: Any, deterministic: bool = True) -> cardfray.Policy:
    def policy(observations: NDArray[np.uint8], masks: NDArray[np.bool_], _: np.random.Generator) -> Any:
        return network.predict(observations, action_masks=masks, deterministic=deterministic)[0]

    return policy


def win_rate(game: str, policy: cardfray.Policy, opponent: str) -> tuple[float, float]:
    """The share of games won, and half its 95% interval."""
    batch, rng = cardfray.Batch(game, TEST_GAMES, TEST_SEED, opponent=opponent), np.random.default_rng(0)
    steps, won, playing = batch.reset(), 0, np.ones(TEST_GAMES, bool)
    # Only the first game in each row counts, since otherwise short games would count most.
    while playing.any():
        actions = steps.random_actions(rng)
        actions[playing] = policy(steps.observation[playing], steps.action_mask[playing], rng)
        seats, steps = steps.seat, batch.step(actions)
        won += int((playing & (steps.rewards[np.arange(TEST_GAMES), seats] > 0)).sum())
        playing &= ~steps.done
    rate = won / TEST_GAMES
    return rate, 1.96 * math.sqrt(rate * (1 - rate) / TEST_GAMES)


def report(game: str, model: Any) -> int:
    """Prints the results, and returns the exit status."""
    policies = {"random": cardfray.random_actions, "trained": as_policy(model)}
    rates = {(name, bot): win_rate(game, policies[name], bot) for name in policies for bot in ("random", "medium")}
    for (name, bot), (rate, margin) in rates.items():
        print(f"The {name} agent wins {rate:.1%} ± {margin:.1%} of {TEST_GAMES} games against {bot}.")
    rate, margin = rates["trained", "random"]
    return 0 if rate - margin > sum(rates["random", "random"]) else 1


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=cardfray.games())
    parser.add_argument("--opponent", default="random", help="the bot to train against")
    parser.add_argument("--steps", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--save", metavar="FILE", help="where to keep the trained model")
    args = parser.parse_args()

    began = time.process_time()
    model = new_model(VecEnv(args.game, 32, opponent=args.opponent, strict=True), args.seed)
    model.learn(args.steps)
    print(f"Trained for {args.steps} steps in {time.process_time() - began:.0f} CPU seconds.")
    if args.save:
        model.save(args.save)
    return report(args.game, model)


if __name__ == "__main__":
    sys.exit(main())
