"""Trains OpenSpiel's DQN at Capture the Commander against random play. It needs the `openspiel` and `train` extras.

It exits with status 1 unless the agent wins over half of its test games, beyond the 95% interval.
"""

import argparse
import math
import sys
from typing import Any

import numpy as np
import torch
from open_spiel.python import rl_environment
from open_spiel.python.algorithms.random_agent import RandomAgent
from open_spiel.python.pytorch.dqn import DQN

import cardfray.openspiel  # noqa: F401 (it registers the games)

TEST_GAMES = 2000


def play(env: Any, agents: list[Any], is_evaluation: bool) -> bool:
    """Whether the first agent wins."""
    step = env.reset()
    while not step.last():
        output = agents[step.observations["current_player"]].step(step, is_evaluation=is_evaluation)
        step = env.step([output.action])
    for agent in agents:
        agent.step(step, is_evaluation=is_evaluation)
    return bool(step.rewards[0] > 0)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    games = parser.parse_args().games

    torch.set_num_threads(1)
    np.random.seed(0)
    env = rl_environment.Environment("cardfray_capture_the_commander")
    env.seed(0)
    size, actions = env.observation_spec()["info_state"][0], env.action_spec()["num_actions"]
    settings = {"optimizer_str": "adam", "learning_rate": 1e-3, "epsilon_decay_duration": 8 * games}
    agents = [DQN(0, size, actions, hidden_layers_sizes=[64], **settings), RandomAgent(1, actions)]
    for _ in range(games):
        play(env, agents, is_evaluation=False)
    rate = sum(play(env, agents, is_evaluation=True) for _ in range(TEST_GAMES)) / TEST_GAMES
    margin = 1.96 * math.sqrt(rate * (1 - rate) / TEST_GAMES)
    print(f"DQN wins {rate:.1%} ± {margin:.1%} of {TEST_GAMES} games against random.")
    return 0 if rate - margin > 0.5 else 1


if __name__ == "__main__":
    sys.exit(main())
