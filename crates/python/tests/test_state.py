"""Cloning, resampling, bots and records."""

import pickle
import random

import pytest

import cardfray


def positions(table, seed):
    """The state before each action of a random game."""
    state, rng = cardfray.State(**table, seed=seed), random.Random(seed)
    while not state.over:
        yield state
        state.step(rng.choice(state.legal_actions()))


def test_a_resampled_world_looks_the_same_to_its_seat(table):
    for number, state in enumerate(positions(table, 1)):
        world = state.resample(seed=number)
        assert (world.observation() == state.observation()).all()
        assert (world.legal_actions(), world.render()) == (state.legal_actions(), state.render())
        if number % 50 == 0:
            assert len(world.rollout(seed=number)) == state.players
            rng = random.Random(number)
            while not world.over:
                world.step(rng.choice(world.legal_actions()))
            assert world.observation(state.seat).any()


def test_a_resampled_world_owes_nothing_to_the_hidden_cards():
    def ends(state):
        return [state.resample(seed=seed).rollout(seed=0) for seed in range(30)]

    one, other = (cardfray.State("capture-the-commander", seed=seed) for seed in (1, 2))
    assert one.record() != other.record()
    assert ends(one) == ends(other)
    assert {tuple(end) for end in ends(one)} == {(1, -1), (-1, 1)}


def test_a_resampled_world_has_no_record_but_can_be_pickled():
    world = cardfray.State("twelve-man-combat", seed=1).resample(seed=2)
    world.step(world.legal_actions()[0])
    with pytest.raises(ValueError, match="resampled"):
        world.record()
    assert pickle.loads(pickle.dumps(world)).render(1) == world.render(1)


def test_a_clone_is_apart_from_its_original(table):
    state = cardfray.State(**table, seed=4)
    before, clone = state.record(), state.clone()
    clone.play(clone.bot_move("easy", seed=1))
    assert state.record() == before != clone.record()


def test_a_bots_move_is_the_same_as_its_actions_and_survives_a_record(table):
    state = cardfray.State(**table, seed=5)
    for seed in range(40):
        if state.over:
            break
        move, by_actions = state.bot_move("medium", seed=seed), state.clone()
        *start, last = state.actions_of(move)
        for action in start:
            assert by_actions.action_name(action).endswith(" ...")
            by_actions.step(action)
        state.play(by_actions.action_name(last))
        by_actions.step(last)
        assert by_actions.record() == state.record()
    read = pickle.loads(pickle.dumps(cardfray.State.from_record(state.record().encode("utf-16"))))
    assert (read.record(), read.seat, read.standing) == (state.record(), state.seat, state.standing)
    assert all((read.observation(seat) == state.observation(seat)).all() for seat in range(state.players))


def test_a_secret_pick_does_not_show_in_the_next_seats_observation():
    tied = "game: capture-the-commander\nshuffle deck: {}\n1: attack 2.1 with 1"
    deck = " ".join(rank + suit for suit in "CDHS" for rank in "23456789TJQKA")
    seen = []
    for pick in ("reveal 2", "reveal 5"):
        state = cardfray.State.from_record(tied.format(deck))
        state.play(pick)
        seen.append((state.seat, state.observation().tobytes(), state.render()))
    assert seen[0] == seen[1]


def test_real_time_runs_on_ticks():
    *_, state = positions({"game": "target-practice", "variant": "speed"}, 1)
    times = [int(line.rsplit(" ", 1)[1]) for line in state.record().splitlines() if " at " in line]
    assert times[:4] == [0, 0, 700, 700]
    assert all(time % cardfray.TICK_MS == 0 for time in times)


def test_an_illegal_move_says_why():
    with pytest.raises(cardfray.IllegalAction, match="covered"):
        cardfray.State("capture-the-commander").play("attack 2.13 with 1")
