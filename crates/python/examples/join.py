"""Seats a model that train.py or self_play.py saved at a table, by its invitation. It needs the `train` extra."""

import argparse

from sb3_contrib import MaskablePPO
from train import as_policy

import cardfray


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="the saved file")
    parser.add_argument("link", help="the invitation, in quotes")
    parser.add_argument("--name", default="PPO")
    args = parser.parse_args()

    outcome = cardfray.sit(args.link, as_policy(MaskablePPO.load(args.model, device="cpu")), name=args.name)
    print(outcome.verdict, outcome.page)


if __name__ == "__main__":
    main()
