"""The Stable-Baselines3 `VecEnv`."""

import numpy as np
import pytest

vec_env = pytest.importorskip("stable_baselines3.common.vec_env")
from cardfray.sb3 import VecEnv  # noqa: E402


def test_an_end_has_its_terminal_observation_and_a_new_game_begins_at_once():
    envs = vec_env.VecMonitor(VecEnv("capture-the-commander", 3, max_illegal=2))
    envs.seed(0)
    first, done = envs.reset(), np.zeros(3, bool)
    while not done.any():
        observations, rewards, done, infos = envs.step(np.stack(envs.env_method("action_masks")).argmax(axis=1))
    info = infos[index := done.argmax()]
    assert (abs(rewards[index]), info["episode"]["r"], info["TimeLimit.truncated"]) == (1, rewards[index], False)
    assert (info["terminal_observation"] != observations[index]).any()

    envs.seed(0)
    assert (envs.reset() == first).all()
    envs.set_attr("max_illegal", 1, indices=[1])
    *_, done, infos = envs.step(np.full(3, -1))
    assert done.tolist() == [info["TimeLimit.truncated"] for info in infos] == [False, True, False]
