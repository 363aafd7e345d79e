"""The PettingZoo and Gymnasium environments."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import cardfray

# PettingZoo's checker says this of any observation that carries its mask, unless the game is one of its own.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent probably)")


def play_on(env, seed):
    """Each agent's total reward after random play to the end."""
    rng, totals = np.random.default_rng(seed), {}
    for agent in env.agent_iter():
        seen, reward, over, _, _ = env.last()
        totals[agent] = totals.get(agent, 0) + reward
        env.step(None if over else rng.choice(np.flatnonzero(seen["action_mask"])))
    return totals


def test_pettingzoo_accepts_every_game(table):
    api_test(cardfray.env(**table), num_cycles=300)
    seed_test(lambda: cardfray.env(**table), num_cycles=100)


def test_rewards_come_once_and_agree_with_the_record(table):
    env = cardfray.env(**table)
    env.reset(seed=1)
    totals = play_on(env, 1)
    winner = cardfray.State.from_record(env.game_state.record()).winner
    if winner is not None:
        assert totals == {agent: 1 if seat == winner else -1 for seat, agent in enumerate(env.possible_agents)}
    elif len(totals) == 1:
        assert totals == {"player_0": -1}
    else:
        assert max(totals.values()) == 0


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_as_the_original_does(table, duplicate):
    env = cardfray.env(**table, render_mode="ansi")
    env.reset(seed=2)
    for _ in range(3):
        env.step(env.game_state.legal_actions()[0])
    twin = duplicate(env)
    assert twin.render() == env.render()
    for _ in range(2):
        assert play_on(twin, 5) == play_on(env, 5)
        assert twin.game_state.record() == env.game_state.record()
        twin.reset(), env.reset()


def test_an_illegal_action_raises_and_changes_nothing(table):
    env = cardfray.env(**table)
    env.reset(seed=3)
    before, mask = pickle.dumps(env), env.last()[0]["action_mask"]
    for action in (np.flatnonzero(mask == 0)[0], -1, len(mask), 65536 + np.flatnonzero(mask)[0], None):
        with pytest.raises(cardfray.IllegalAction):
            env.step(action)
    assert pickle.dumps(env) == before


@pytest.mark.parametrize("name", [name for name in gymnasium.registry if name.startswith("cardfray/")])
def test_gymnasium_accepts_every_game(name):
    check_env(gymnasium.make(name).unwrapped)


def test_gymnasium_flags_an_illegal_action_and_raises_only_when_strict():
    env, strict = (gymnasium.make("cardfray/CardCapture-v0", strict=strict, joker="spent") for strict in (False, True))
    before, info = env.reset(seed=1)
    illegal = np.flatnonzero(info["action_mask"] == 0)[0]
    after, reward, over, cut, info = env.step(illegal)
    assert (after == before).all()
    assert (reward, over, cut, info["illegal"]) == (0, False, False, True)
    strict.reset(seed=1)
    with pytest.raises(cardfray.IllegalAction):
        strict.step(illegal)


def test_a_bot_is_an_opponent_from_either_seat():
    env, seats, rewards = cardfray.SoloEnv("target-practice", "medium", strict=True), set(), []
    for seed in range(8):
        env.reset(seed=seed)
        seats.add(env.seat)
        while not env.game_state.over:
            reward = env.step(env.game_state.legal_actions()[0])[1]
        rewards.append(reward)
    assert (seats, rewards) == ({0, 1}, [-1] * 8)


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: cardfray.env("card-captrue"), "did you mean"),
        (lambda: cardfray.env("card-capture", jocker="hand"), "choose from joker"),
        (lambda: cardfray.env("card-capture", players=2), "1 player"),
        (lambda: cardfray.env("card-capture", players="many"), "a count"),
        (lambda: cardfray.env("card-capture", render_mode="svg"), "ansi"),
        (lambda: cardfray.Batch("superjack", oponent="hard"), 'did you mean "opponent"'),
        (lambda: cardfray.State("superjack", sead=1), 'did you mean "seed"'),
        (lambda: gymnasium.make_vec("cardfray/Superjack-v0", 2, max_ilegal=1), 'did you mean "max_illegal"'),
        (lambda: gymnasium.make_vec("cardfray/Superjack-v0", 2).reset(seed=[1]), "as many seeds"),
        (lambda: cardfray.SoloEnv("superjack", max_illegal=0), "at least 1"),
        (lambda: cardfray.Batch("superjack", threads=0), "at least 1"),
        (lambda: cardfray.SoloEnv("target-practice", "best"), "random, easy, medium, hard"),
        (lambda: cardfray.Batch("card-capture", size=0), "holds 1 to"),
        (lambda: cardfray.State("card-capture").observation(1), "0 to 0"),
        (lambda: cardfray.State.from_record("game: card-capture\ndeal: 1\n1: fold"), "line 3"),
    ],
)
def test_wrong_arguments_are_refused_with_the_right_ones(make, said):
    with pytest.raises(ValueError, match=said):
        make()


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: cardfray.Batch("superjack", opponent=3), "a bot's name or a policy"),
        (lambda: cardfray.State("superjack", seed="x"), "a whole number from 0"),
        (lambda: cardfray.Batch("superjack", 1).reset(seed=0.5), "a whole number from 0"),
        (lambda: cardfray.State.from_record(3), "str or bytes"),
        (lambda: cardfray.sit("link", "hard"), "a function"),
    ],
)
def test_wrong_types_are_refused_with_the_right_ones(make, said):
    with pytest.raises(TypeError, match=said):
        make()


def test_a_picture_shows_a_seats_view_and_no_more(table):
    env = cardfray.env(**table, render_mode="rgb_array")
    env.reset(seed=0)
    first, state = env.render(), env.game_state
    for seed in range(4):
        state.play(state.bot_move("medium", seed=seed))
    assert (first.shape, first.dtype) == (state.picture().shape, np.uint8)
    assert (first != state.picture()).any()
    assert state._repr_png_().startswith(b"\x89PNG")
    assert state._repr_png_() == state.resample(seed=1)._repr_png_()
