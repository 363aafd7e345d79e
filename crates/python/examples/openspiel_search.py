"""OpenSpiel's IS-MCTS against a built-in bot. It needs the `openspiel` extra."""

import argparse

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import cardfray.openspiel


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[game for game in cardfray.games() if cardfray.spec(game).hides_cards])
    parser.add_argument("--opponent", default="medium")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--simulations", type=int, default=100)
    args = parser.parse_args()

    game = pyspiel.load_game("cardfray_" + args.game.replace("-", "_"))
    rng, wins = np.random.RandomState(0), 0
    searcher = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 1.0, args.simulations, random_state=rng)
    for number in range(args.games):
        own, seats = number % game.num_players(), range(game.num_players())
        bots = [searcher if seat == own else cardfray.openspiel.Bot(args.opponent, seed=number) for seat in seats]
        state = game.new_initial_state()
        while not state.is_terminal():
            is_chance = state.is_chance_node()
            state.apply_action(
                rng.choice(state.legal_actions()) if is_chance else bots[state.current_player()].step(state)
            )
        wins += state.returns()[own] > 0
    print(f"IS-MCTS wins {wins} of {args.games} games against {args.opponent}.")


if __name__ == "__main__":
    main()
