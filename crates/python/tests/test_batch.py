"""Many games at once."""

import dataclasses

import numpy as np
import pytest

import cardfray


def as_bytes(steps):
    return [getattr(steps, field.name).tobytes() for field in dataclasses.fields(steps)]


def test_games_end_with_their_rewards_and_start_again(table):
    batch, rng = cardfray.Batch(**table, size=8, seed=0), np.random.default_rng(0)
    steps, ended = batch.reset(), 0
    assert steps.observation.shape == (8, batch.game_spec.observation_size)
    assert (steps.action_mask.shape, steps.rewards.shape) == ((8, batch.game_spec.action_count), (8, batch.players))
    while ended < 10:
        steps = batch.step(steps.random_actions(rng))
        assert steps.action_mask.any(axis=1).all()
        assert (steps.final_observation.any(axis=1) == steps.done).all()
        assert not steps.rewards[~steps.done].any()
        for rewards in steps.rewards[steps.done]:
            assert sorted(rewards)[:-1] == [-1] * (batch.players - 1) or max(rewards) == 0
            ended += 1


def test_threads_change_nothing_and_arrays_are_never_written_again(table):
    def run(threads):
        batch, rng = cardfray.Batch(**table, size=1100, seed=7, threads=threads), np.random.default_rng(0)
        first = steps = batch.reset()
        kept = as_bytes(first)
        for _ in range(8):
            steps = batch.step(steps.random_actions(rng))
        assert as_bytes(first) == kept == as_bytes(batch.reset(seed=7)) != as_bytes(steps)
        return as_bytes(steps)

    assert run(1) == run(2)


def test_one_illegal_action_stops_every_game(table):
    batch, twin = (cardfray.Batch(**table, size=4, seed=1) for _ in range(2))
    with pytest.raises(ValueError, match="reset"):
        batch.step([0] * 4)
    mask = batch.reset().action_mask
    legal = twin.reset().action_mask.argmax(axis=1)
    with pytest.raises(cardfray.IllegalAction, match="in game 3"):
        batch.step([*legal[:3], mask[3].argmin()])
    with pytest.raises(ValueError, match="shape"):
        batch.step(legal[:3])
    with pytest.raises(TypeError):
        batch.step(legal + 0.5)
    assert as_bytes(batch.step(legal.astype(np.uint16))) == as_bytes(twin.step(legal))


def test_against_an_opponent_the_agent_keeps_its_seat_for_a_game():
    batch, rng = cardfray.Batch("twelve-man-combat", 64, 0, opponent="medium"), np.random.default_rng(0)
    steps, rewards = batch.reset(), []
    while len(rewards) < 100:
        seats, steps = steps.seat, batch.step(steps.random_actions(rng))
        assert ((steps.seat != seats) == steps.done).all()
        rewards += list(steps.rewards[np.arange(64), seats][steps.done])
    assert np.mean(rewards) < -0.5


def test_random_actions_are_spread_evenly_over_the_legal_ones():
    steps = cardfray.Batch("capture-the-commander", 4000, 0).reset()
    actions, counts = np.unique(steps.random_actions(np.random.default_rng(0)), return_counts=True)
    assert list(actions) == list(np.flatnonzero(steps.action_mask[0]))
    assert all(abs(count - 1000) < 120 for count in counts)
