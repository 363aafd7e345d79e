"""Imagined worlds, and the keys of what a seat knows."""

import itertools
import pickle
import random

import pytest

import cardfray

SUPERJACK_DECK = [rank + suit for suit in "CDHS" for rank in "234567JQKA"]
DECK = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]


def keys(state):
    return [state.information_key(seat) for seat in range(state.players)]


def seen_by(state, seat):
    return state.observation(seat).tobytes(), state.render(seat), state.information_key(seat)


def test_a_world_can_be_observed_sampled_and_played_by_bots_to_its_end(table):
    world, rng = cardfray.State(**table, seed=1), random.Random(1)
    for number in range(150):
        if world.over:
            world = cardfray.State(**table, seed=number)
        seat = rng.randrange(world.players)
        before, world = seen_by(world, seat), world.resample(seat, seed=number)
        assert seen_by(world, seat) == before
        world.play(world.bot_move(rng.choice(["easy", "medium", "hard:2"]), seed=number))
        if not world.over:
            world.step(rng.choice(world.legal_actions()))
    assert keys(pickle.loads(pickle.dumps(world))) == keys(world)


@pytest.mark.parametrize("rules", [{}, {"under": "shuffled"}, {"after_loss": "lead"}])
def test_an_imagined_opponent_counts_cards_that_could_be_true(rules):
    spans = {span.name: span.slice for span in cardfray.spec("twelve-man-combat").observation}
    for seed in range(10):
        world, rng = cardfray.State("twelve-man-combat", seed=seed, **rules), random.Random(seed)
        while not world.over:
            world = world.resample(seed=rng.getrandbits(64)) if rng.random() < 0.3 else world
            for own, other in itertools.permutations(map(world.observation, (0, 1))):
                held = other[spans["hand"]] > 0
                assert (own[spans["rival_soonest"]][held] > 0).all()
                assert (own[spans["rival_soonest"]][held] <= held.sum()).all()
                assert not own[spans["own_soonest"]][own[spans["hand"]] > 0].any()
            world.step(rng.choice(world.legal_actions()))


def test_other_seats_in_a_world_owe_nothing_to_the_real_cards():
    def world(swapped):
        deck = [SUPERJACK_DECK[index] for index in swapped] + SUPERJACK_DECK[8:]
        record = f"game: superjack\nfirst: seat-1\nshuffle 1: {' '.join(SUPERJACK_DECK)}\nshuffle 2: {' '.join(deck)}"
        state = cardfray.State.from_record(record)
        return keys(state), [seen_by(state.resample(0, seed=3), seat) for seat in (0, 1)]

    (real, imagined), (other_real, other_imagined) = world(range(8)), world(range(7, -1, -1))
    assert (real[0] == other_real[0], real[1] == other_real[1]) == (True, False)
    assert imagined == other_imagined


def test_keys_are_equal_just_when_a_seat_has_seen_the_same_all_along(table):
    """Short games from few deals, so that many pasts meet."""
    by_key, by_past, visits = {}, {}, 0
    for number in range(60):
        state, rng, settled = cardfray.State(**table, seed=number % 4), random.Random(number), True
        pasts, starts = [()] * state.players, {}
        for _ in range(10):
            for seat in range(state.players):
                now = (state.observation(seat).tobytes(), state.render(seat))
                past, key = (seat, pasts[seat], now), state.information_key(seat)
                assert by_key.setdefault(key, past) == past
                # In these a key also recalls what no observation keeps: who attacked with what, and each aim.
                if table["game"] not in ("capture-the-commander", "target-practice"):
                    assert by_past.setdefault(past, key) == key
                starts[seat] = now if settled else starts[seat]
                visits += 1
            if state.over:
                break
            action = rng.choice(state.legal_actions()[:2])
            settled = not state.action_name(action).endswith(" ...")
            state.step(action)
            pasts = [(*past, starts[seat]) if settled else past for seat, past in enumerate(pasts)]
    assert 10 < len(by_key) < visits


def test_a_key_is_the_same_however_the_game_was_reached(table):
    state = cardfray.State(**table, seed=2)
    found = set()
    for seed in range(12):
        if not state.over:
            state.play(state.bot_move("medium", seed=seed))
            assert not found & set(keys(state))
            found |= set(keys(state))
    assert keys(cardfray.State.from_record(state.record())) == keys(state)


def test_a_key_has_no_secret_pick_hidden_card_or_half_built_move_of_anothers():
    def after(deck, *moves):
        state = cardfray.State.from_record(f"game: capture-the-commander\nshuffle deck: {' '.join(deck)}")
        for move in moves:
            state.step(move) if isinstance(move, int) else state.play(move)
        return keys(state)

    tie = "attack 2.1 with 1"
    assert after(DECK, tie) == after([*DECK[:14], *reversed(DECK[14:])], tie)
    assert after(DECK, tie) != after([DECK[26], *DECK[1:26], DECK[0], *DECK[27:]], tie)
    begun = cardfray.State("capture-the-commander").legal_actions()
    for one, other in [([tie, "reveal 2"], [tie, "reveal 5"]), ([begun[0]], [begun[1]])]:
        assert [a == b for a, b in zip(after(DECK, *one), after(DECK, *other), strict=True)] == [False, True]


def test_a_key_recalls_the_order_of_moves_that_lead_to_one_table():
    def after(*gems):
        deck = " ".join(SUPERJACK_DECK)
        top = f"game: superjack\nfirst: seat-1\ngems-per-turn: 2\nshuffle 1: {deck}\nshuffle 2: {deck}\n"
        return cardfray.State.from_record(top + "\n".join(f"1: gem {gem}" for gem in gems))

    one, other = after("2C", "3C"), after("3C", "2C")
    assert (one.observation() == other.observation()).all()
    assert not set(keys(one)) & set(keys(other))
