"""Trains MaskablePPO against its own past versions, and measures it as train.py does. It needs the `train` extra."""

import argparse
import copy
import random
import sys

from train import as_policy, new_model, report

import cardfray
from cardfray.sb3 import VecEnv


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=cardfray.games())
    parser.add_argument("--rounds", type=int, default=12)
    parser.add_argument("--steps", type=int, default=16_384, help="in each round")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--save", metavar="FILE", help="where to keep the trained model")
    args = parser.parse_args()

    envs, rng = VecEnv(args.game, 32, opponent=cardfray.random_actions), random.Random(args.seed)
    model, past = new_model(envs, args.seed), []
    for _ in range(args.rounds):
        model.learn(args.steps, reset_num_timesteps=False)
        frozen = type(model.policy)(**model.policy._get_constructor_parameters())
        frozen.load_state_dict(copy.deepcopy(model.policy.state_dict()))
        past.append(as_policy(frozen, deterministic=False))
        envs.set_attr("opponent", rng.choice(past))
    if args.save:
        model.save(args.save)
    return report(args.game, model)


if __name__ == "__main__":
    sys.exit(main())
