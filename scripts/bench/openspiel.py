"""Random play-outs of Cardfray's games beside OpenSpiel's card games, in decisions per CPU second on one core.

Run it through `scripts/bench/openspiel`, which installs OpenSpiel. Chance takes time on both sides and is counted on
neither. OpenSpiel's games run inside its C++, and each gets the best of several runs of two ways of driving it.
"""

import argparse
import re
import subprocess
from collections.abc import Callable
from importlib.metadata import version
from statistics import fmean
from time import process_time
from typing import Any

import pyspiel  # type: ignore[import-not-found]

FULL_DECK = ["spades", "hearts", "oh_hell", "crazy_eights", "gin_rummy", "solitaire"]
SHORT_DECK = ["euchre", "skat", "leduc_poker", "kuhn_poker"]
RUNS = 3
DEALS = 16
# One iteration of the criterion benchmark, as crates/games/benches/playouts.rs sets it.
MOVES_PER_ITERATION = 1000


def cpu_seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


class Peer:
    """One of OpenSpiel's games."""

    def __init__(self, name: str) -> None:
        self.game = pyspiel.load_game(name)
        self.bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(self.game.num_players())]
        self.seed = 0

    def finish(self, state: Any) -> Any:
        """Plays a state to its end with C++ random bots, in one call."""
        self.seed += 1
        pyspiel.evaluate_bots(state, self.bots, self.seed)
        return state

    def whole_games(self, seconds: float) -> float:
        """The rate over whole games, the deal included. Decisions are counted while the clock is stopped."""
        spent, decisions = 0.0, 0
        while spent < seconds:
            start = process_time()
            states = [self.finish(self.game.new_initial_state()) for _ in range(20)]
            spent += process_time() - start
            decisions += sum(map(count_decisions, states))
        return decisions / spent

    def dealt(self) -> Any:
        """A random deal, ready for its first decision."""
        state = self.game.new_initial_state()
        for step in self.finish(state.clone()).full_history():
            if step.player >= 0:
                break
            state.apply_action(step.action)
        return state

    def rollouts(self, seconds: float) -> float:
        """The rate of the roll-outs that OpenSpiel's own search uses, which start after the deal.

        A tree search of one simulation evaluates only its root, so it runs a batch of roll-outs in one call. It does
        not say how long they were, so that is estimated from other random games on the same deals.
        """
        if self.game.get_type().reward_model != pyspiel.GameType.RewardModel.TERMINAL:
            return 0.0
        roots = [root for root in (self.dealt() for _ in range(DEALS)) if not root.is_terminal()]
        length = fmean(count_decisions(self.finish(root.clone())) for root in roots for _ in range(25))

        def batch(size: int) -> float:
            evaluator = pyspiel.RandomRolloutEvaluator(size, self.seed)
            search = pyspiel.MCTSBot(self.game, evaluator, 2.0, 1, 100, False, self.seed, False)
            return cpu_seconds(lambda: [search.mcts_search(root) for root in roots])

        size = 1
        while (spent := batch(size)) < seconds / 2:
            size *= 2
        return size * len(roots) * length / spent

    def best_rate(self, seconds: float) -> float:
        return max(method(seconds) for method in (self.whole_games, self.rollouts) for _ in range(RUNS))


def count_decisions(state: Any) -> int:
    return sum(step.player >= 0 for step in state.full_history())


def cardfray_rates(profile: str) -> dict[str, float]:
    """Runs the criterion benchmark, whose figure is a median and includes each game's set-up."""
    bench = ["cargo", "bench", "--quiet", "--profile", profile, "-p", "cardfray-games", "--bench", "playouts"]
    run = subprocess.run([*bench, "--", "--output-format", "bencher"], stdout=subprocess.PIPE, text=True, check=False)
    found = re.findall(r"playouts/(\S+) \.\.\. bench: +([\d,]+) ns/iter", run.stdout)
    if run.returncode != 0 or not found:
        raise SystemExit(f"The play-out benchmark failed:\n{run.stdout}")
    return {game: MOVES_PER_ITERATION * 1e9 / int(nanoseconds.replace(",", "")) for game, nanoseconds in found}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench/openspiel", description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.2, help="CPU time for each run of an OpenSpiel game")
    parser.add_argument("--profile", default="dist", help="the Cargo profile to build Cardfray with")
    options = parser.parse_args()
    if not 0 < options.seconds <= 60:
        parser.error("--seconds must be above 0 and at most 60")

    ours = cardfray_rates(options.profile)
    theirs = {name: Peer(name).best_rate(options.seconds) for name in FULL_DECK + SHORT_DECK}
    fastest = max(FULL_DECK, key=theirs.__getitem__)

    print(f"| Cardfray | Million decisions per CPU second | Times OpenSpiel's {fastest} |\n|---|--:|--:|")
    for name, rate in ours.items():
        print(f"| {name} | {rate / 1e6:.1f} | {rate / theirs[fastest]:.1f} |")
    print(f"\n| OpenSpiel {version('open-spiel')} | Million decisions per CPU second | Deck |\n|---|--:|---|")
    for name in sorted(theirs, key=theirs.__getitem__, reverse=True):
        print(f"| {name} | {theirs[name] / 1e6:.3f} | {'full' if name in FULL_DECK else 'short'} |")


if __name__ == "__main__":
    main()
