"""How the frozen bots and their teachers score against today's `medium`. It needs the package."""

import itertools
import math
import sys

import numpy as np

import cardfray

BOTS = ("medium", "medium@1", "hard:1", "hard@1")
GAMES = {"capture-the-commander": 40_000, "target-practice": 10_000}


def play(game: str, bot: str, number: int) -> float:
    """The bots take the seats in turn, and a draw is a half."""
    state = cardfray.State(game, seed=number)
    own, seeds = number % state.players, itertools.count(number << 20)
    while not state.over:
        state.play(state.bot_move(bot if state.seat == own else "medium", seed=next(seeds)))
    return (state.rewards[own] + 1) / 2


def score(game: str, bot: str, games: int) -> str:
    scores = np.array([play(game, bot, number) for number in range(games)])
    return f"{scores.mean():.1%} ± {196 * scores.std() / math.sqrt(games):.1f}"


def main() -> None:
    print("| Game | Games |", " | ".join(f"`{bot}`" for bot in BOTS), "|\n|---|--:|" + "--:|" * len(BOTS))
    for game in sys.argv[1:] or cardfray.games():
        games = GAMES.get(game, 4_000)
        print(f"| {cardfray.spec(game).title} | {games:,} |", " | ".join(score(game, bot, games) for bot in BOTS), "|")


if __name__ == "__main__":
    main()
