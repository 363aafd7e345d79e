"""Plays the benchmark's games."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from cardfray._common import Policy
from cardfray._native import __version__
from cardfray._spread import spread
from cardfray.benchmark._agents import SEES, Agent, Reader, Thinker, as_agent
from cardfray.benchmark._entries import FORMAT, File, pack
from cardfray.benchmark._games import Game, Schedule
from cardfray.benchmark._scores import Played, Results, results
from cardfray.specs import spec

DEALS_A_TASK = 50
"""It is fixed, so that a policy meets the same rows and the same generator wherever a task is done."""


@dataclass(frozen=True)
class _Terms:
    agent: Agent
    encoding: int


def evaluate(
    game: str,
    policy: Policy | Thinker | Reader | str,
    games: int = 1000,
    seed: int = 0,
    *,
    encoding: int = 1,
    out: File | None = None,
    name: str = "unnamed",
    use_ray: bool = False,
) -> Results:
    """Plays `games` games against each frozen opponent, and returns the `score`, `low` and `high` by its name.

    The seed chooses the deals. With `out`, an entry under this `name` is written to that file. With `use_ray`, call
    `ray.init` first.
    """
    schedule, terms = Schedule.of(game, games, seed), _Terms(as_agent(policy), spec(game, encoding).encoding_version)
    if out is not None and (Path(out).is_dir() or not Path(out).absolute().parent.is_dir()):
        raise FileNotFoundError(f"{out} is not a file in a folder that exists")
    starts = range(0, len(schedule.deals), DEALS_A_TASK)
    parts = [replace(schedule, deals=schedule.deals[start : start + DEALS_A_TASK]) for start in starts]
    tasks = [(rival, part) for rival in schedule.rivals for part in parts]
    played: dict[str, list[Played]] = {rival: [] for rival in schedule.rivals}
    for (rival, _), part in zip(tasks, spread(_play, terms, tasks, use_ray), strict=True):
        played[rival] += part
    found = results(schedule, played)
    if out is not None:
        entry = {
            "format": FORMAT,
            "name": str(name),
            "game": schedule.game,
            "games": schedule.games,
            "seed": int(seed),
            "sees": SEES[type(terms.agent)],
            "versions": {"cardfray": __version__, "encoding": terms.encoding, "numpy": np.__version__},
            "results": found,
            "records": {rival: pack(games) for rival, games in played.items()},
        }
        Path(out).write_text(json.dumps(entry, indent=1) + "\n", encoding="utf-8")
    return found


def _play(terms: _Terms, task: tuple[str, Schedule]) -> list[Played]:
    rival, part = task
    games = [Game(part.game, deal, seat, rival, terms.encoding) for deal, seat in part.places()]
    rng = np.random.default_rng(part.deals.start)
    while waiting := [game for game in games if not game.over]:
        terms.agent.act(waiting, rng)
    return [Played.of(game) for game in games]
