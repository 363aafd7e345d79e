"""Trains MaskablePPO against a built-in bot, then measures it against `random`. It needs the `train` extra.

It exits with status 1 unless the agent wins more than a random player does, beyond both 95% intervals.
"""

import argparse
import math
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from gymnasium.wrappers import TransformObservation
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import cardfray

TEST_GAMES = 4000
TEST_SEED = 1_000_000


def scaled(observation: NDArray[np.uint8]) -> NDArray[np.float32]:
    """Most bytes are flags or ranks, and a network learns best from numbers near 1."""
    return (np.sqrt(observation) / 2).astype(np.float32)


def training_env(game: str, opponent: str) -> Any:
    env = cardfray.SoloEnv(game, opponent, strict=True)
    return TransformObservation(env, scaled, spaces.Box(0, 8, (env.game_spec.observation_size,), np.float32))


def win_rate(game: str, policy: Callable[[cardfray.Steps], NDArray[Any]]) -> tuple[float, float]:
    """The share of games won against `random`, and half its 95% interval."""
    batch = cardfray.Batch(game, TEST_GAMES, TEST_SEED, opponent="random")
    steps, won, playing = batch.reset(), 0, np.ones(TEST_GAMES, bool)
    # Only the first game in each row counts, since otherwise short games would count most.
    while playing.any():
        seats, steps = steps.seat, batch.step(policy(steps))
        won += int((playing & (steps.rewards[np.arange(TEST_GAMES), seats] > 0)).sum())
        playing &= ~steps.done
    rate = won / TEST_GAMES
    return rate, 1.96 * math.sqrt(rate * (1 - rate) / TEST_GAMES)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=cardfray.games())
    parser.add_argument("--opponent", default="random", help="the bot to train against")
    parser.add_argument("--steps", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--save", metavar="FILE", help="where to keep the trained model")
    args = parser.parse_args()

    torch.set_num_threads(1)
    began = time.process_time()
    envs = make_vec_env(lambda: training_env(args.game, args.opponent), n_envs=32, seed=args.seed)
    model = MaskablePPO(
        "MlpPolicy", envs, n_steps=128, batch_size=512, n_epochs=4, learning_rate=1e-3, seed=args.seed, device="cpu"
    )
    model.learn(args.steps)
    print(f"Trained for {args.steps} steps in {time.process_time() - began:.0f} CPU seconds.")
    if args.save:
        model.save(args.save)

    rng = np.random.default_rng(args.seed)
    policies: dict[str, Callable[[cardfray.Steps], NDArray[Any]]] = {
        "random": lambda steps: steps.random_actions(rng),
        "trained": lambda steps: model.predict(
            scaled(steps.observation), action_masks=steps.action_mask, deterministic=True
        )[0],
    }
    rates = {name: win_rate(args.game, policy) for name, policy in policies.items()}
    for name, (rate, margin) in rates.items():
        print(f"The {name} agent wins {rate:.1%} ± {margin:.1%} of {TEST_GAMES} games against random.")
    return 0 if rates["trained"][0] - rates["trained"][1] > sum(rates["random"]) else 1


if __name__ == "__main__":
    sys.exit(main())
