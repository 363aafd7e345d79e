"""Steps per CPU second of Cardfray's Python environments and their peers, on one core.

Run it through `scripts/bench/environments`. A step is one random legal action, with the observation and mask for the
next. Choosing the action and dealing new games count on every side; compiling does not.
"""

import argparse
import os
import random
from collections.abc import Callable
from importlib import import_module
from importlib.metadata import version
from statistics import median
from time import process_time
from typing import Any

import gymnasium
import numpy as np

import cardfray

SIZE = 1024
ROUNDS = 21
PETTINGZOO = ["leduc_holdem_v4", "texas_holdem_v4"]

Workload = Callable[[], int]
"""Does a little work, and returns how many steps that was."""


def one_game_of(env: Any) -> Workload:
    env.reset(seed=0)

    def play() -> int:
        env.reset()
        steps = 0
        for _ in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            is_live = not (terminated or truncated)
            env.step(int(random.choice(np.flatnonzero(seen["action_mask"]))) if is_live else None)
            steps += is_live
        return steps

    return play


def warmed_up(step: Workload) -> Workload:
    """Until the games are spread over all their stages, the cheap openings would flatter the figure."""
    for _ in range(400):
        step()
    return step


def vector_of(game: str, opponent: str) -> Workload:
    name = cardfray.spec(game).title.title().replace(" ", "")
    envs, rng = gymnasium.make_vec(f"cardfray/{name}-v0", SIZE, opponent=opponent), np.random.default_rng(0)
    observations, info = envs.reset(seed=0)

    def step() -> int:
        nonlocal observations, info
        observations, _, terminated, _, info = envs.step(
            cardfray.random_actions(observations, info["action_mask"], rng)
        )
        # The step after an end only deals, so it does not count.
        return SIZE - int(np.count_nonzero(terminated))

    return warmed_up(step)


def batch_of(game: str, opponent: str | None = None) -> Workload:
    batch, rng = cardfray.Batch(game, SIZE, seed=0, opponent=opponent), np.random.default_rng(0)
    latest = batch.reset()

    def step() -> int:
        nonlocal latest
        latest = batch.step(latest.random_actions(rng))
        return SIZE

    return warmed_up(step)


def pgx_batch_of(game: str) -> Workload:
    jax, env = import_module("jax"), import_module("pgx").make(game)
    step_all = jax.vmap(import_module("pgx.experimental").auto_reset(env.step, env.init))

    def advance(states: Any, key: Any) -> tuple[Any, Any]:
        key, for_actions, for_chance = jax.random.split(key, 3)
        legal_so_far = states.legal_action_mask.cumsum(axis=1)
        drawn = jax.random.uniform(for_actions, (SIZE, 1)) * legal_so_far[:, -1:]
        return step_all(states, (legal_so_far > drawn).argmax(axis=1), jax.random.split(for_chance, SIZE)), key

    compiled, key = jax.jit(advance), jax.random.PRNGKey(0)
    states = jax.jit(jax.vmap(env.init))(jax.random.split(key, SIZE))

    def step() -> int:
        nonlocal states, key
        states, key = compiled(states, key)
        np.asarray(states.legal_action_mask)
        return len(np.asarray(states.observation))

    step()
    return step


def rate(work: Workload, seconds: float) -> float:
    steps, start = 0, process_time()
    while (spent := process_time() - start) < seconds:
        steps += work()
    return steps / spent


def compare(ours: Workload, theirs: Workload, seconds: float) -> tuple[float, float]:
    """Our median rate, and its median ratio to theirs. They take turns, so that a busy moment falls on both."""
    rounds = [(rate(ours, seconds), rate(theirs, seconds)) for _ in range(ROUNDS)]
    return median(own for own, _ in rounds), median(own / other for own, other in rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.03, help=f"CPU time for each of {ROUNDS} rounds")
    seconds = parser.parse_args().seconds
    os.environ.update(JAX_PLATFORMS="cpu", PYGAME_HIDE_SUPPORT_PROMPT="1")
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])

    zoo = {name: one_game_of(import_module(f"pettingzoo.classic.{name}").env()) for name in PETTINGZOO}
    fastest, pgx = max(zoo, key=lambda name: rate(zoo[name], 0.5)), pgx_batch_of("leduc_holdem")
    print(f"Beside PettingZoo {version('pettingzoo')}'s {fastest}, and Pgx {version('pgx')}'s Leduc hold'em.\n")
    print("| Game | `env` | Times PettingZoo | `Batch` | Times Pgx | `make_vec` | Share of `Batch`'s |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for game in cardfray.games():
        single = "{:,.0f} | {:.0f}".format(*compare(one_game_of(cardfray.env(game)), zoo[fastest], seconds))
        batch = "{:,.0f} | {:.2f}".format(*compare(batch_of(game), pgx, seconds))
        vector = "{:,.0f} | {:.0%}".format(*compare(vector_of(game, "medium"), batch_of(game, "medium"), seconds))
        print(f"| {cardfray.spec(game).title} | {single} | {batch} | {vector} |")


if __name__ == "__main__":
    main()
