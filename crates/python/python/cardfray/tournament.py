"""A round robin of built-in bots and Python agents, on one machine or on a Ray cluster."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from cardfray._common import check_keywords, draw_seed
from cardfray._native import IllegalAction, State, check_bot
from cardfray._spread import spread

Agent = Callable[[NDArray[np.uint8], NDArray[np.int8], np.random.Generator], int]
"""Given an observation, its action mask and a generator, returns an action.

For results that can be repeated, it takes all its randomness from the generator and keeps nothing between games.
"""

Entrants = Mapping[str, str | Agent]
_Task = tuple[tuple[str, ...], range]


@dataclass(frozen=True)
class Match:
    """The games between some entrants, one a seat."""

    entrants: tuple[str, ...]
    games: int
    wins: tuple[int, ...]
    """In the order of `entrants`. The other games are draws, or lost solitaires."""


@dataclass(frozen=True)
class _Terms:
    game: str
    entrants: Entrants
    seed: int
    encoding: int
    rules: Mapping[str, object]


def run(
    game: str,
    entrants: Entrants,
    games: int = 100,
    *,
    seed: int = 0,
    use_ray: bool = False,
    games_per_task: int = 25,
    encoding: int = 1,
    **rules: object,
) -> list[Match]:
    """Plays `games` games for each way of filling the table from `entrants`, rotating the seats.

    An entrant is a built-in bot's name or an `Agent`. Each game depends only on the seed and its index, so Ray gives
    the same totals as one machine. With `use_ray`, call `ray.init` first. Other keywords are as for `cardfray.env`.
    """
    check_keywords(game, rules, run)
    players = State(game, seed=0, encoding=encoding, **rules).players
    if len(entrants) < players:
        raise ValueError(f"{players} seats need at least as many entrants, not {len(entrants)}")
    if games < 0 or games_per_task < 1:
        raise ValueError("games cannot be negative, and games_per_task is at least 1")
    checked = {name: entrant if callable(entrant) else check_bot(entrant) for name, entrant in entrants.items()}
    terms = _Terms(game, checked, seed, encoding, rules)
    wins = {table: Counter[str]() for table in combinations(entrants, players)}
    starts = range(0, games, games_per_task)
    tasks = [(table, range(start, min(start + games_per_task, games))) for table in wins for start in starts]
    for (table, _), won in zip(tasks, spread(_play_games, terms, tasks, use_ray), strict=True):
        wins[table].update(won)
    return [Match(table, games, tuple(won[name] for name in table)) for table, won in wins.items()]


def _play_games(terms: _Terms, task: _Task) -> Counter[str]:
    table, indices = task
    winners = (_play_game(terms, table, index) for index in indices)
    return Counter(name for name in winners if name is not None)


def _play_game(terms: _Terms, table: tuple[str, ...], index: int) -> str | None:
    seated = [table[(seat - index) % len(table)] for seat in range(len(table))]
    chance, *rngs = np.random.default_rng([terms.seed, index]).spawn(1 + len(table))
    state = State(terms.game, seed=draw_seed(chance), encoding=terms.encoding, **terms.rules)
    while (seat := state.seat) is not None:
        entrant = terms.entrants[seated[seat]]
        if isinstance(entrant, str):
            state.play(state.bot_move(entrant, seed=draw_seed(rngs[seat])))
            continue
        try:
            state.step(entrant(state.observation(), state.action_mask(), rngs[seat]))
        except IllegalAction as error:
            raise IllegalAction(f"{seated[seat]}, in game {index}: {error}") from error
    return None if state.winner is None else seated[state.winner]
