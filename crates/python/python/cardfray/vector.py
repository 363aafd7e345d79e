"""What `gymnasium.make_vec` makes: the games of `SoloEnv`, all stepped by one `Batch`."""

import copy
from collections.abc import Iterable, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from cardfray._common import Policy, check_actions, check_keywords, check_limit, check_opponent
from cardfray._native import check_seed
from cardfray.batch import Batch, Steps
from cardfray.solo import MAX_ILLEGAL, Observation, SoloEnv

Flags = NDArray[np.bool_]
Info = dict[str, Any]


class VectorEnv(gymnasium.vector.VectorEnv[Observation, NDArray[np.int64], NDArray[Any]]):
    """The keywords are those of `SoloEnv`, with `threads` as for `Batch`, and two of Gymnasium's own.

    The agent's seat moves up with each game. `call` and `get_attr` reach a copy of each game's `SoloEnv`.
    """

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        opponent: str | Policy = "medium",
        strict: bool = False,
        render_mode: str | None = None,
        *,
        max_illegal: int = MAX_ILLEGAL,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        disable_env_checker: bool | None = None,
        threads: int | None = None,
        encoding: int = 1,
        **rules: object,
    ) -> None:
        check_keywords(game, rules, VectorEnv)
        self._model = SoloEnv(game, opponent, strict, render_mode, max_illegal=max_illegal, encoding=encoding, **rules)
        self._batch = Batch(game, num_envs, None, opponent=opponent, threads=threads, encoding=encoding, **rules)
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**SoloEnv.metadata, "autoreset_mode": self.autoreset_mode}
        self.single_observation_space = self._model.observation_space
        self.single_action_space = self._model.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        # As for `gymnasium.make`, -1 is no limit.
        has_limit = max_episode_steps is not None and max_episode_steps != -1
        self._max_steps = check_limit("max_episode_steps", max_episode_steps or 0) if has_limit else None
        self._strict = np.full(num_envs, bool(strict))
        self._max_illegal = np.full(num_envs, max_illegal)
        self._attributes: dict[str, list[Any]] = {}
        self._latest: Steps | None = None
        self._ended = np.zeros(num_envs, np.bool_)
        self._steps = np.zeros(num_envs, np.int64)
        self._illegal_in_a_row = np.zeros(num_envs, np.int64)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """One seed stands for itself and the next numbers up. `options["reset_mask"]` picks the games to reset."""
        seeds = self._seeds(seed)
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if chosen.dtype != np.bool_ or chosen.shape != (self.num_envs,):
            raise ValueError(f"reset_mask is {self.num_envs} booleans, not {chosen.shape} of {chosen.dtype}")
        super().reset(seed=seeds[0])
        steps = self._deal(chosen, seeds)
        return steps.observation, self._info(steps, np.zeros(self.num_envs, np.bool_))

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Info]:
        """If it raises `IllegalAction`, or an exception of the opponent's, no game moves."""
        batch, restart = self._batch, self._ended
        if self.autoreset_mode == AutoresetMode.DISABLED and restart.any():
            raise ValueError(f"game {restart.argmax()} has ended, so reset it with options['reset_mask']")
        # A policy can also fail in the games that are dealt after this step.
        is_fragile = self.autoreset_mode == AutoresetMode.SAME_STEP and callable(batch.opponent)
        before = (copy.deepcopy(batch._games), copy.deepcopy(batch._rng), dict(vars(self))) if is_fragile else None

        given = check_actions(actions, self.num_envs)
        arrays, illegal = batch._against_opponent(batch._games.step_each, given, restart, self._strict)
        self._latest = steps = batch._shaped(*arrays)
        rewards, ended = np.zeros(self.num_envs), np.flatnonzero(steps.done)
        rewards[ended] = steps.rewards[ended, steps.seat[ended]]
        truncated = self._count(illegal, restart)
        self._ended = steps.done | truncated
        observation, info = steps.observation, self._info(steps, illegal)

        if self.autoreset_mode == AutoresetMode.SAME_STEP and self._ended.any():
            try:
                observation, info = self._start_again(observation, info)
            except BaseException:
                if before:
                    batch._games, batch._rng, self.__dict__ = before
                raise
        elif self.render_mode == "human":
            self.render()
        return observation, rewards, steps.done, truncated, info

    def render(self) -> tuple[Any, ...]:
        return self.call("render")

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """Each game's attribute, or the result of calling it."""
        if name in ("reset", "step"):
            raise ValueError(f'to call {name} on one game at a time, use vectorization_mode="sync"')
        found = self._of_each(name, range(self.num_envs))
        is_method = callable(getattr(SoloEnv, name, None))
        return tuple(value(*args, **kwargs) if is_method else value for value in found)

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return self.call(name)

    def set_attr(self, name: str, values: Any) -> None:
        """A list or tuple has a value for each game, and anything else is for all. The games share one `opponent`."""
        each = list(values) if isinstance(values, list | tuple) else [values] * self.num_envs
        if len(each) != self.num_envs:
            raise ValueError(f"{self.num_envs} games need as many values, not {len(each)}")
        if name in ("game_state", "seat") or (name == "opponent" and any(value != each[0] for value in each)):
            raise ValueError(f'to give each game its own {name}, use vectorization_mode="sync"')
        if name == "opponent":
            self._batch.opponent = check_opponent(each[0])
        elif name == "strict":
            self._strict = np.array(each, np.bool_)
        elif name == "max_illegal":
            self._max_illegal = np.array([check_limit(name, limit) for limit in each])
        self._attributes[name] = each

    def _of_each(self, name: str, indices: Iterable[int]) -> list[Any]:
        if name == "action_masks" and self._latest:
            # sb3-contrib asks for these at every step.
            return [self._latest.action_mask[index].copy for index in indices]
        if name in self._attributes:
            return [self._attributes[name][index] for index in indices]
        self._model.spec = self.spec
        reads_game = self._latest and name in ("game_state", "seat", "render", "unwrapped")
        return [getattr(self._copy_of(index) if reads_game else self._model, name) for index in indices]

    def _copy_of(self, index: int) -> SoloEnv:
        env = copy.copy(self._model)
        vars(env).update({name: values[index] for name, values in self._attributes.items()})
        if self._latest:
            env.game_state, env.seat = self._batch.state(index), int(self._latest.seat[index])
        return env

    def _seeds(self, seed: int | Sequence[int | None] | None) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, Iterable) or isinstance(seed, str):
            return [(check_seed(seed) + index) % 2**64 for index in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise ValueError(f"{self.num_envs} games need as many seeds, not {len(seed)}")
        return [None if each is None else check_seed(each) for each in seed]

    def _deal(self, chosen: Flags, seeds: list[int | None]) -> Steps:
        batch = self._batch
        arrays = batch._against_opponent(batch._games.reset_some, chosen.tolist(), seeds, seed=seeds[0])
        self._latest = batch._shaped(*arrays)
        self._ended = self._ended & ~chosen
        self._steps, self._illegal_in_a_row = self._steps * ~chosen, self._illegal_in_a_row * ~chosen
        if self.render_mode == "human":
            self.render()
        return self._latest

    def _count(self, illegal: Flags, restarted: Flags) -> Flags:
        """Counts a step, and returns the episodes that it truncates."""
        self._illegal_in_a_row = (self._illegal_in_a_row + 1) * illegal
        truncated = self._illegal_in_a_row >= self._max_illegal
        if self._max_steps is None:
            return truncated
        self._steps = (self._steps + 1) * ~restarted
        return truncated | (self._steps >= self._max_steps)

    def _start_again(self, observation: Observation, info: Info) -> tuple[Observation, Info]:
        ended, final = self._ended, np.full(self.num_envs, None, object)
        for index in np.flatnonzero(ended):
            final[index] = observation[index]
        last = {key: ended.copy() if key.startswith("_") else value for key, value in info.items()}
        steps = self._deal(ended, [None] * self.num_envs)
        finals = {"final_obs": final, "_final_obs": ended, "final_info": last, "_final_info": ended.copy()}
        return steps.observation, self._info(steps, info["illegal"] & ~ended) | finals

    def _info(self, steps: Steps, illegal: Flags) -> Info:
        present = np.ones((2, self.num_envs), np.bool_)
        mask = steps.action_mask.view(np.int8)
        return {"action_mask": mask, "_action_mask": present[0], "illegal": illegal, "_illegal": present[1]}
