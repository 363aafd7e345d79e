"""Many games stepped in one call."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cardfray import _native
from cardfray.specs import spec


@dataclass(frozen=True, slots=True, eq=False)
class Steps:
    """A row for each game. The arrays are the caller's own: no later call writes to them."""

    observation: NDArray[np.uint8]
    """What `seat` knows. Where `done`, it is of the new game."""
    action_mask: NDArray[np.bool_]
    seat: NDArray[np.int64]
    """The seat to move, counting from 0."""
    rewards: NDArray[np.float32]
    """By game and seat. They are 0 except where `done`."""
    done: NDArray[np.bool_]
    final_observation: NDArray[np.uint8]
    """Where `done`, the end of the game as the seat that took the action saw it. Elsewhere zeros."""

    def random_actions(self, rng: np.random.Generator) -> NDArray[np.intp]:
        """A legal action for each game, all equally likely."""
        size, count = self.action_mask.shape
        legal = np.flatnonzero(self.action_mask)
        bounds = np.searchsorted(legal, np.arange(size + 1) * count)
        picked = bounds[:-1] + (rng.random(size) * np.diff(bounds)).astype(np.intp)
        return np.asarray(legal[picked] % count)


class Batch:
    """Steps `size` games at once, with the GIL released. A finished game starts again by itself.

    With an `opponent`, that built-in bot plays every seat but one, and the agent's seat moves up with each game.
    The number of `threads`, by default one a core, changes no result. Other keywords are as for `env`.
    """

    def __init__(
        self,
        game: str,
        size: int = 1024,
        seed: int | None = None,
        *,
        opponent: str | None = None,
        threads: int | None = None,
        encoding: int = 1,
        **rules: object,
    ) -> None:
        self._games = _native.Batch(game, size, seed, opponent, threads, rules, encoding)
        self.game_spec = spec(game, encoding)
        self.size = size
        self.players = self._games.players

    def reset(self, seed: int | None = None) -> Steps:
        """Deals new games. A seed starts the batch again as if it had been made with it."""
        return self._shaped(*self._games.reset(seed))

    def step(self, actions: ArrayLike) -> Steps:
        """Takes one action in each game. If any is illegal, it raises `IllegalAction` and no game moves."""
        given = np.asarray(actions)
        if given.dtype.kind not in "iu":
            raise TypeError(f"actions are whole numbers, not {given.dtype}")
        if given.shape != (self.size,):
            raise ValueError(f"actions must have the shape ({self.size},), not {given.shape}")
        return self._shaped(*self._games.step(given.astype(np.int64, copy=False)))

    def _shaped(self, *flat: NDArray[Any]) -> Steps:
        observation, mask, seat, rewards, done, final = flat
        rows = (self.size, -1)
        return Steps(
            observation.reshape(rows), mask.reshape(rows), seat, rewards.reshape(rows), done, final.reshape(rows)
        )
