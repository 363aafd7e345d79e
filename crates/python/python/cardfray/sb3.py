"""The games as a Stable-Baselines3 `VecEnv`. It needs the package's `train` extra."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray

from cardfray.vector import VectorEnv

try:
    from stable_baselines3.common import vec_env
except ImportError as error:
    raise ImportError("cardfray.sb3 needs the package's train extra") from error

Indices = int | Sequence[int] | None


class VecEnv(vec_env.VecEnv):  # type: ignore[misc]
    """The keywords are those of `gymnasium.make_vec`. sb3-contrib's `MaskablePPO` finds the masks by itself."""

    def __init__(self, game: str, num_envs: int = 1, **keywords: Any) -> None:
        self._games = VectorEnv(game, num_envs, autoreset_mode=AutoresetMode.SAME_STEP, **keywords)
        self._actions = np.zeros(num_envs, np.int64)
        super().__init__(num_envs, self._games.single_observation_space, self._games.single_action_space)

    def reset(self) -> NDArray[np.uint8]:
        observation, info = self._games.reset(seed=self._seeds)
        self.reset_infos = [_info_of(info, index) for index in range(self.num_envs)]
        self._reset_seeds()
        self._reset_options()
        return observation

    def step_async(self, actions: NDArray[np.int64]) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[NDArray[np.uint8], NDArray[np.float32], NDArray[np.bool_], list[dict[str, Any]]]:
        observation, rewards, terminated, truncated, info = self._games.step(self._actions)
        infos, done = [_info_of(info, index) for index in range(self.num_envs)], terminated | truncated
        for index in np.flatnonzero(done):
            self.reset_infos[index], infos[index] = infos[index], _info_of(info["final_info"], index)
            infos[index]["terminal_observation"] = info["final_obs"][index]
            infos[index]["TimeLimit.truncated"] = not terminated[index]
        return observation, rewards.astype(np.float32), done, infos

    def close(self) -> None:
        self._games.close()

    def get_attr(self, attr_name: str, indices: Indices = None) -> list[Any]:
        return self._games._of_each(attr_name, self._get_indices(indices))

    def set_attr(self, attr_name: str, value: Any, indices: Indices = None) -> None:
        values = self.get_attr(attr_name) if self.has_attr(attr_name) else [None] * self.num_envs
        for index in self._get_indices(indices):
            values[index] = value
        self._games.set_attr(attr_name, values)

    def env_method(self, method_name: str, *args: Any, indices: Indices = None, **kwargs: Any) -> list[Any]:
        results = self._games.call(method_name, *args, **kwargs)
        return [results[index] for index in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: Indices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def get_images(self) -> list[NDArray[np.uint8] | None]:
        return list(self._games.render()) if self.render_mode == "rgb_array" else [None] * self.num_envs


def _info_of(info: dict[str, Any], index: int | np.intp) -> dict[str, Any]:
    mask, illegal = info["action_mask"][index], bool(info["illegal"][index])
    return {"action_mask": mask, "illegal": illegal, "TimeLimit.truncated": False}
