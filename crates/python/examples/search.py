"""Information-set search in plain Python, against a built-in bot. Each seat's tree is keyed by what that seat knows."""

import argparse
import math
import random
from collections import defaultdict
from dataclasses import dataclass

import cardfray


@dataclass
class Edge:
    visits: int = 0
    total: float = 0

    def promise(self, all_visits: int) -> float:
        return self.total / self.visits + math.sqrt(math.log(all_visits) / self.visits) if self.visits else math.inf


def search(state: cardfray.State, iterations: int, rng: random.Random) -> int:
    tree: dict[bytes, dict[int, Edge]] = defaultdict(lambda: defaultdict(Edge))
    for _ in range(iterations):
        world, path = state.resample(seed=rng.getrandbits(64)), []
        while (seat := world.seat) is not None:
            edges, actions = tree[world.information_key()], world.legal_actions()
            visits = sum(edge.visits for edge in edges.values())
            action = max(rng.sample(actions, len(actions)), key=lambda action: edges[action].promise(visits))
            path.append((seat, edges[action]))
            world.step(action)
            if edges[action].visits == 0:
                break
        # A network would judge world.observation() here.
        rewards = world.rollout(seed=rng.getrandbits(64))
        for seat, edge in path:
            edge.visits += 1
            edge.total += rewards[seat]
    root = tree[state.information_key()]
    return max(root, key=lambda action: root[action].visits)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=cardfray.games())
    parser.add_argument("--opponent", default="medium")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--iterations", type=int, default=200)
    args = parser.parse_args()

    rng, wins = random.Random(0), 0
    for number in range(args.games):
        state = cardfray.State(args.game, seed=number)
        own = number % state.players
        while not state.over:
            if state.seat == own:
                state.step(search(state, args.iterations, rng))
            else:
                state.play(state.bot_move(args.opponent, seed=rng.getrandbits(64)))
        wins += state.winner == own
    print(f"The search wins {wins} of {args.games} games against {args.opponent}.")


if __name__ == "__main__":
    main()
