"""`gymnasium.make_vec`, held to what Gymnasium's own vector of single environments does."""

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector as wrappers
from test_self_play import Flaky

import cardfray

NAME = "cardfray/CaptureTheCommander-v0"


@pytest.fixture(params=["vector_entry_point", "sync"])
def make(request):
    def make(autoreset_mode=AutoresetMode.NEXT_STEP, **keywords):
        mode = {"autoreset_mode": autoreset_mode}
        keywords |= {"vector_kwargs": mode} if request.param == "sync" else mode
        return gymnasium.make_vec(NAME, 4, vectorization_mode=request.param, **keywords)

    return make


def first_legal(info):
    return info["action_mask"].argmax(axis=1)


def test_it_runs_on_a_batch():
    assert isinstance(gymnasium.make_vec(NAME, num_envs=2), cardfray.VectorEnv)


def test_an_end_is_shown_and_the_next_step_only_deals(make):
    envs, ended, games = make(), np.zeros(4, bool), 0
    first, info = envs.reset(seed=0)
    assert first in envs.observation_space
    assert (info["action_mask"].dtype, sorted(info)) == (
        np.int8,
        ["_action_mask", "_illegal", "action_mask", "illegal"],
    )
    for _ in range(60):
        _, rewards, terminated, truncated, info = envs.step(np.where(ended, 64, first_legal(info)))
        assert rewards.dtype == np.float64
        assert (np.abs(rewards) == terminated).all()
        assert (info["action_mask"].any(axis=1) != terminated).all()
        assert not (truncated | info["illegal"] | (ended & terminated)).any()
        assert [state.over for state in envs.get_attr("game_state")] == terminated.tolist()
        ended, games = terminated, games + terminated.sum()
    assert games > 8


def test_in_the_same_step_mode_the_end_is_in_the_info(make):
    envs = make(AutoresetMode.SAME_STEP)
    _, info = envs.reset(seed=0)
    while "final_obs" not in info:
        observations, _, terminated, _, info = envs.step(first_legal(info))
    index = terminated.argmax()
    assert (info["_final_obs"] == terminated).all()
    assert info["action_mask"].any(axis=1).all()
    assert not info["final_info"]["action_mask"][index].any()
    assert (info["final_obs"][index] != observations[index]).any()


def test_seeds_and_a_reset_of_some(make):
    def records():
        return [state.record() for state in envs.get_attr("game_state")]

    envs = make()
    envs.reset(seed=5)
    first = records()
    envs.reset(seed=[6, 5, 7, 8])
    assert records() == [first[1], first[0], *first[2:]]
    envs.reset(options={"reset_mask": np.array([True, True, False, False])})
    assert [record in first for record in records()] == [False, False, True, True]


def test_illegal_actions_earn_nothing_and_in_the_end_truncate(make):
    envs = make(max_illegal=3)
    before, info = envs.reset(seed=0)
    legal, illegal = first_legal(info), info["action_mask"].argmin(axis=1)
    for count in (1, 2, 3):
        after, rewards, terminated, truncated, info = envs.step([legal[0] if count == 2 else -1, *illegal[1:]])
        assert (after[1:] == before[1:]).all()
        assert not rewards.any()
        assert not terminated.any()
        assert (info["illegal"].tolist(), truncated.tolist()) == (
            [count != 2, True, True, True],
            [False] + [count == 3] * 3,
        )
    assert envs.step([-1] * 4)[4]["illegal"].tolist() == [True, False, False, False]
    envs.set_attr("strict", [False, False, True, False])
    with pytest.raises(cardfray.IllegalAction):
        envs.step([-1] * 4)


def test_ten_thousand_illegal_actions_truncate_an_episode():
    env = gymnasium.make("cardfray/CardCapture-v0")
    env.reset(seed=0)
    assert [env.step(-1)[3] for _ in range(10_000)].index(True) == 9_999


def test_call_and_attributes_reach_each_game(make):
    envs = make(strict=True, opponent="easy", render_mode="ansi", max_episode_steps=2, players=3)
    observations, info = envs.reset(seed=0)
    assert (np.stack(envs.call("action_masks")) == info["action_mask"]).all()
    assert (envs.get_attr("strict"), envs.get_attr("opponent")) == ((True,) * 4, ("easy",) * 4)
    for state, seat, seen, text in zip(
        envs.get_attr("game_state"), envs.get_attr("seat"), observations, envs.render(), strict=True
    ):
        assert (state.players, state.observation(seat).tolist(), state.render(seat)) == (3, seen.tolist(), text)
    with pytest.raises(AttributeError):
        envs.get_attr("nothing")
    info = envs.step(first_legal(info))[4]
    assert envs.step(first_legal(info))[3].all()


def test_gymnasiums_wrappers_work(make):
    envs = wrappers.NormalizeReward(wrappers.NormalizeObservation(wrappers.RecordEpisodeStatistics(make())))
    envs = wrappers.DictInfoToList(envs)
    _, infos = envs.reset(seed=0)
    while not (ended := [info["episode"] for info in infos if "episode" in info]):
        *_, infos = envs.step(np.array([info["action_mask"].argmax() for info in infos]))
    assert abs(ended[0]["r"]) == 1


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_a_policy_that_fails_at_any_call_changes_nothing(mode):
    def play(odds):
        policy, failing, seen = Flaky(), np.random.default_rng(0), []
        envs = gymnasium.make_vec(NAME, 4, opponent=policy, autoreset_mode=mode)
        _, info = envs.reset(seed=0)
        policy.fail = lambda actions: actions if failing.random() >= odds else 1 / 0
        while len(seen) < 60:
            try:
                observations, rewards, *_, info = envs.step(first_legal(info))
            except ZeroDivisionError:
                continue
            seen.append((observations.tobytes(), rewards.tobytes()))
        return seen

    assert play(0.2) == play(0)
