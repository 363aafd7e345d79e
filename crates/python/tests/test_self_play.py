"""A policy as the opponent, checkpoints, and the bots' advice."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from test_batch import as_bytes

import cardfray


class Flaky:
    """Plays at random, but fails in its own way when it is told to."""

    def __init__(self):
        self.fail, self.sizes = None, []

    def __call__(self, observations, masks, rng):
        self.sizes.append(len(masks))
        actions = cardfray.random_actions(observations, masks, rng)
        return self.fail(actions) if self.fail else actions


FAILURES = [
    (lambda actions: 1 / 0, ZeroDivisionError, "division"),
    (lambda actions: actions[1:], ValueError, "must have the shape"),
    (lambda actions: actions / 2, TypeError, "whole numbers"),
    (lambda actions: actions - 99, cardfray.IllegalAction, "for the opponent"),
]


def play(batch, steps, count):
    rng = np.random.default_rng(1)
    return [as_bytes(steps := batch.step(steps.random_actions(rng))) for _ in range(count)], steps


def test_a_policy_is_asked_once_for_all_the_games_that_wait_and_sees_only_their_seats():
    def policy(observations, masks, rng):
        assert (observations.dtype, masks.dtype, masks.shape) == (np.uint8, np.bool_, (len(observations), 40))
        # What it may play is in the hand that it is shown.
        assert (observations[:, :40][masks] > 0).all()
        return flaky(observations, masks, rng)

    flaky, ended = Flaky(), 0
    batch, rng = cardfray.Batch("twelve-man-combat", 64, 0, opponent=policy, men=2), np.random.default_rng(0)
    steps = batch.reset()
    assert flaky.sizes[0] == 32
    for _ in range(30):
        flaky.sizes.clear()
        seats, steps = steps.seat, batch.step(steps.random_actions(rng))
        assert flaky.sizes[0] > 32
        assert len(flaky.sizes) < 12
        assert ((steps.seat == seats) | steps.done).all()
        ended += steps.done.sum()
    assert ended > 64


@pytest.mark.parametrize(("fail", "error", "said"), FAILURES)
def test_a_policys_failure_comes_through_and_changes_nothing(fail, error, said):
    batch, twin = (cardfray.Batch("twelve-man-combat", 16, 0, opponent=Flaky()) for _ in range(2))
    env, env_twin = (gymnasium.make("cardfray/TwelveManCombat-v0", opponent=Flaky()).unwrapped for _ in range(2))
    steps, _ = batch.reset(), twin.reset()
    action, _ = env.reset(seed=0)[1]["action_mask"].nonzero()[0][-1], env_twin.reset(seed=0)
    batch.opponent.fail = env.opponent.fail = fail
    for call in (
        lambda: batch.step(steps.action_mask.argmax(axis=1)),
        lambda: batch.reset(5),
        lambda: env.step(action),
    ):
        with pytest.raises(error, match=said):
            call()
    batch.opponent.fail = env.opponent.fail = None
    assert play(batch, steps, 5)[0] == play(twin, steps, 5)[0]
    assert (env.step(action)[0] == env_twin.step(action)[0]).all()


@pytest.mark.parametrize("opponent", [None, "medium", cardfray.random_actions])
@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda batch: pickle.loads(pickle.dumps(batch))])
def test_a_copy_of_a_batch_goes_on_identically(table, opponent, duplicate):
    batch = cardfray.Batch(**table, size=5, opponent=opponent, encoding=2)
    unstarted = duplicate(batch)
    steps = batch.reset()
    assert as_bytes(unstarted.reset()) == as_bytes(steps)
    _, steps = play(batch, steps, 41)
    twin = duplicate(batch)
    assert (twin.bot_actions("easy") == batch.bot_actions("easy")).all()
    assert (batch.state(4).observation() == steps.observation[4]).all()
    assert play(twin, steps, 60)[0] == play(batch, steps, 60)[0]
    assert as_bytes(twin.reset()) == as_bytes(batch.reset())


def test_a_bots_actions_are_legal_also_after_another_players_steps(table):
    batch, rng = cardfray.Batch(**table, size=8, seed=0), np.random.default_rng(0)
    steps = batch.reset()
    for _ in range(80):
        advised = batch.bot_actions("medium")
        assert steps.action_mask[np.arange(8), advised].all()
        steps = batch.step(np.where(rng.random(8) < 0.7, advised, steps.random_actions(rng)))


@pytest.mark.parametrize("game", ["superjack", "target-practice", "twelve-man-combat"])
def test_a_bots_actions_play_as_that_bot_does(game):
    batch, rewards = cardfray.Batch(game, 16, 0, opponent="random"), []
    steps = batch.reset()
    while len(rewards) < 20:
        seats, steps = steps.seat, batch.step(batch.bot_actions("medium"))
        rewards += list(steps.rewards[np.arange(16), seats][steps.done])
    assert np.mean(rewards) > 0.75


@pytest.mark.parametrize("width", [1, 7, 40, 64, 65, 180])
def test_a_random_action_is_the_legal_one_that_its_draw_falls_on(width):
    masks = np.random.default_rng(width).random((300, width)) < np.linspace(0, 1, 300)[:, None]
    draws = np.random.default_rng(0).random(300)
    right = [
        np.flatnonzero(mask)[int(draw * mask.sum())] if mask.any() else 0
        for mask, draw in zip(masks, draws, strict=True)
    ]
    assert cardfray.random_actions(None, masks, np.random.default_rng(0)).tolist() == right
