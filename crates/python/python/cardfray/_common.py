"""What the environments share."""

import inspect
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cardfray import _native

RENDER_MODES = ["ansi", "human", "rgb_array"]

Policy = Callable[[NDArray[np.uint8], NDArray[np.bool_], np.random.Generator], ArrayLike]
"""Given a row of observation and of action mask for each game, and a generator, returns an action for each game."""

Frame = str | NDArray[np.uint8] | None


def check_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"render_mode is one of {RENDER_MODES} or None, not {mode!r}")
    return mode


def check_keywords(game: str, rules: Mapping[str, object], taker: Callable[..., object]) -> None:
    """Refuses a keyword that is neither the game's nor one of those that `taker` names."""
    parameters = inspect.signature(taker).parameters.values() if rules else ()
    own = [parameter.name for parameter in parameters if parameter.default is not parameter.empty]
    _native.check_keywords(game, dict(rules), own)


def check_opponent(opponent: str | Policy) -> str | Policy:
    if isinstance(opponent, str):
        return _native.check_bot(opponent)
    if not callable(opponent):
        raise TypeError(f"opponent is a bot's name or a policy(observations, masks, rng), not {opponent!r}")
    return opponent


def check_actions(actions: ArrayLike, count: int, name: str = "actions") -> NDArray[np.int64]:
    given = np.asarray(actions)
    if given.dtype.kind not in "iu":
        raise TypeError(f"{name} are whole numbers, not {given.dtype}")
    if given.shape != (count,):
        raise ValueError(f"{name} must have the shape ({count},), not {given.shape}")
    return given.astype(np.int64, copy=False)


def check_limit(name: str, limit: int) -> int:
    if not isinstance(limit, int | np.integer):
        raise TypeError(f"{name} is a whole number, not {limit!r}")
    if limit < 1:
        raise ValueError(f"{name} is at least 1, not {limit}")
    return limit


def ask_once(policy: Policy, observation: NDArray[np.uint8], mask: NDArray[Any], rng: np.random.Generator) -> int:
    """A policy's action in one game."""
    actions = policy(observation[np.newaxis], mask[np.newaxis].astype(np.bool_), rng)
    return int(check_actions(actions, 1, "a policy's actions")[0])


def rendered(state: _native.State, seat: int, mode: str | None) -> Frame:
    """The seat's picture or text. For a human it is printed instead."""
    if mode == "rgb_array":
        return state.picture(seat)
    if mode != "human":
        return state.render(seat)
    print(state.render(seat), end="\n\n")
    return None


def draw_seed(rng: np.random.Generator) -> int:
    return int(rng.bit_generator.random_raw())
