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
from time import process_time
from typing import Any

import gymnasium
import numpy as np

import cardfray

SIZE = 1024
ROUNDS = 5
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
        observations, _, terminated, _, info = envs.step(cardfray.random_actions(observations, info["action_mask"], rng))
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.25, help=f"CPU time for each of {ROUNDS} rounds")
    seconds = parser.parse_args().seconds
    os.environ.update(JAX_PLATFORMS="cpu", PYGAME_HIDE_SUPPORT_PROMPT="1")
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])

    work = {name: one_game_of(import_module(f"pettingzoo.classic.{name}").env()) for name in PETTINGZOO}
    work["pgx"] = pgx_batch_of("leduc_holdem")
    for game in cardfray.games():
        work[game], work[f"{game} batch"] = one_game_of(cardfray.env(game)), batch_of(game)
        work[f"{game} against"], work[f"{game} vector"] = batch_of(game, "medium"), vector_of(game, "medium")
    # The rounds are interleaved, so that a busy moment on the machine does not fall on one side.
    rounds = [{name: rate(workload, seconds) for name, workload in work.items()} for _ in range(ROUNDS)]
    best = {name: max(rates[name] for rates in rounds) for name in work}

    fastest = max(PETTINGZOO, key=best.__getitem__)
    zoo, pgx = best[fastest], best["pgx"]
    print(f"PettingZoo {version('pettingzoo')}, {fastest}: {zoo:,.0f}. Pgx {version('pgx')}, Leduc: {pgx:,.0f}.\n")
    print("| Game | `env` | Times PettingZoo | `Batch` | Times Pgx | Against `medium` | `make_vec`'s share of that |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for game in cardfray.games():
        single, batch = best[game], best[f"{game} batch"]
        figures = f"{single:,.0f} | {single / zoo:.1f} | {batch:,.0f} | {batch / pgx:.2f}"
        against, vector = best[f"{game} against"], best[f"{game} vector"]
        print(f"| {cardfray.spec(game).title} | {figures} | {against:,.0f} | {vector / against:.0%} |")


if __name__ == "__main__":
    main()
