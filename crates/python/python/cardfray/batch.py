"""Many games stepped in one call."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cardfray import _native
from cardfray._common import Policy, check_actions, check_keywords, check_opponent
from cardfray.specs import spec

_Result = TypeVar("_Result")


def random_actions(observations: NDArray[Any], masks: NDArray[Any], rng: np.random.Generator) -> NDArray[np.intp]:
    """The policy that finds every legal action equally likely."""
    if np.ndim(masks) != 2:
        raise ValueError(f"masks must have the shape (games, actions), not {np.shape(masks)}")
    flags = np.ascontiguousarray(masks)
    if flags.dtype not in (np.bool_, np.int8):
        flags = flags.astype(np.bool_)
    return _native.pick_actions(flags.view(np.uint8).reshape(-1), rng.random(len(flags)))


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
        return random_actions(self.observation, self.action_mask, rng)


class Batch:
    """Steps `size` games at once, with the GIL released. A finished game starts again by itself.

    An `opponent`, a built-in bot or a `Policy`, plays every seat but one, and the agent's seat moves up with each game.
    The number of `threads`, by default one a core, changes no result. Other keywords are as for `env`.
    """

    def __init__(
        self,
        game: str,
        size: int = 1024,
        seed: int | None = None,
        *,
        opponent: str | Policy | None = None,
        threads: int | None = None,
        encoding: int = 1,
        **rules: object,
    ) -> None:
        check_keywords(game, rules, Batch)
        self._games = _native.Batch(game, size, seed, threads, rules, encoding)
        self._rng = np.random.default_rng(seed)
        self.opponent = opponent
        self.game_spec = spec(game, encoding)
        self.size = size
        self.players = self._games.players

    @property
    def opponent(self) -> str | Policy | None:
        """It may be changed between steps."""
        return self._opponent

    @opponent.setter
    def opponent(self, opponent: str | Policy | None) -> None:
        self._opponent = None if opponent is None else check_opponent(opponent)

    def reset(self, seed: int | None = None) -> Steps:
        """Deals new games. A seed starts the batch again as if it had been made with it."""
        return self._shaped(*self._against_opponent(self._games.reset, seed, seed=seed))

    def step(self, actions: ArrayLike) -> Steps:
        """Takes one action in each game. If any is illegal, or the opponent raises an exception, no game moves."""
        return self._shaped(*self._against_opponent(self._games.step, check_actions(actions, self.size)))

    def bot_actions(self, bot: str) -> NDArray[np.int64]:
        """The action that a built-in bot would take in each game, from what the seat to move knows.

        Where a half-built move is not the bot's, it is an action that the bot's move has too, or else any legal one.
        """
        return self._games.bot_actions(bot)

    def state(self, index: int) -> _native.State:
        """A copy of one game."""
        if not 0 <= index < self.size:
            raise IndexError(f"the games go from 0 to {self.size - 1}, not {index}")
        return self._games.state(index)

    def _against_opponent(self, call: Callable[..., _Result], *arguments: object, seed: int | None = None) -> _Result:
        """Calls a native method with the opponent, whose generator starts again if there is a seed."""
        policy = self._opponent
        rng = self._rng if seed is None else np.random.default_rng(_native.check_seed(seed))
        if callable(policy):

            def consult(observation: NDArray[np.uint8], mask: NDArray[np.bool_], seat: Any, *_: Any) -> Any:
                rows = (len(seat), -1)
                actions = policy(observation.reshape(rows), mask.reshape(rows), rng)
                return check_actions(actions, len(seat), "the opponent's actions")

            before = rng.bit_generator.state
            try:
                result = call(*arguments, consult)
            except BaseException:
                rng.bit_generator.state = before
                raise
        else:
            result = call(*arguments, policy)
        self._rng = rng
        return result

    def _shaped(self, *flat: NDArray[Any]) -> Steps:
        observation, mask, seat, rewards, done, final = flat
        rows = (self.size, -1)
        return Steps(
            observation.reshape(rows), mask.reshape(rows), seat, rewards.reshape(rows), done, final.reshape(rows)
        )
