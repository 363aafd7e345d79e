"""A trained agent depends on every action and byte, so a released encoding never changes."""

import hashlib
import pickle

import gymnasium
import pytest

import cardfray

VERSION_1 = {
    "card-capture": "719b6d594618c62d",
    "capture-the-commander": "d96b2d1fae8b4400",
    "superjack": "3e8ee407cedbeebd",
    "target-practice": "40497d93605db072",
    "twelve-man-combat": "c07005f105055397",
}


VERSION_2 = {
    "card-capture": "1c93fe572d95f9b0",
    "capture-the-commander": "0507627b14457c46",
    "superjack": "c0fa2ce0c80f2eaf",
    "target-practice": "0a8c735628cf9728",
    "twelve-man-combat": "df6f9c5a97f7a224",
}


VERSION_3 = {
    "card-capture": "c02a1a7dac3c050e",
    "capture-the-commander": "4b9e3979898bcef0",
    "superjack": "d1cbcfad414d92af",
    "target-practice": "668511edbe09138c",
    "twelve-man-combat": "125fc5c221be01a7",
}


def digest(game, **keywords):
    state, seen = cardfray.State(game, seed=0, **keywords), hashlib.sha256()
    for step in range(300):
        if state.over:
            state = cardfray.State(game, seed=step, **keywords)
        actions = state.legal_actions()
        seen.update(state.observation().tobytes() + state.action_mask().tobytes())
        state.step(actions[step * 7 % len(actions)])
    return seen.hexdigest()[:16]


@pytest.mark.parametrize("game", VERSION_1)
def test_version_1_gives_the_same_bytes_as_ever(game):
    assert (cardfray.spec(game).encoding_version, digest(game)) == (1, VERSION_1[game])


@pytest.mark.parametrize("game", VERSION_2)
def test_version_2_gives_the_same_bytes_as_ever(game):
    assert (cardfray.spec(game, 2).encoding_version, digest(game, encoding=2, preset="printed")) == (2, VERSION_2[game])


@pytest.mark.parametrize("game", VERSION_3)
def test_version_3_gives_the_same_bytes_as_ever(game):
    assert (cardfray.spec(game, 3).encoding_version, digest(game, encoding=3)) == (3, VERSION_3[game])


@pytest.mark.parametrize("game", cardfray.games())
def test_version_3_adds_effects_of_the_legal_actions_from_what_the_seat_knows(game):
    facts, batch = cardfray.spec(game, 3), cardfray.Batch(game, 8, seed=1, encoding=3)
    steps, before = batch.reset(), cardfray.Batch(game, 8, seed=1, encoding=2)
    plain = before.reset()
    for step in range(150):
        assert (steps.observation[:, : plain.observation.shape[1]] == plain.observation).all()
        assert (facts.split(steps.observation)[1].any(axis=2) == steps.action_mask).all()
        assert (batch.state(0).resample(seed=step).observation() == steps.observation[0]).all()
        actions = batch.bot_actions("easy")
        steps, plain = batch.step(actions), before.step(actions)
    with pytest.raises(ValueError, match="give encoding=3"):
        facts.split(plain.observation)


def test_the_lead_follows_the_standings_and_a_card_kills_when_its_effects_say_so():
    facts, state = cardfray.spec("twelve-man-combat", 3), cardfray.State("twelve-man-combat", seed=2, encoding=3)
    kills = 0
    while (seat := state.seat) is not None:
        seen, told = state.observation(), len(state.history(seat))
        assert facts.lead(seen) == pytest.approx((state.standing[seat] - state.standing[1 - seat]) / 12, abs=0.01)
        action = state.actions_of(state.bot_move("medium", seed=0))[0]
        target = seen[facts.observation[1].slice]
        state.step(action)
        assert (facts.split(seen)[1][action, 0] == 255) == (target[action] == 1), state.history(seat)[told]
        kills += target[action]
    assert kills > 0


def test_version_2_is_version_1_and_then_the_house_rules():
    rules = {"preset": "printed", "stack_limit": True, "cost_king": 3}
    plain, full = (cardfray.State("superjack", seed=1, encoding=version, **rules) for version in (1, 2))
    seen = full.observation()
    assert seen[: plain.observation().size].tolist() == plain.observation().tolist()
    byte = {span.name: int(seen[span.start]) for span in cardfray.spec("superjack", 2).observation}
    assert [byte[f"rule_{key}"] for key in ("timing", "stack_limit", "cost_king", "health")] == [1, 0, 3, 20]
    assert "timing: printed" in full.record()
    for again in (pickle.loads(pickle.dumps(full)), cardfray.State.from_record(full.record(), encoding=2)):
        assert again.observation().tolist() == seen.tolist()
    with pytest.raises(ValueError, match="encodings are 1, 2 and 3"):
        cardfray.State("superjack", encoding=4)
    with pytest.raises(ValueError, match="printed"):
        cardfray.State("superjack", preset="rulebook")


def test_every_way_to_play_takes_an_encoding():
    keywords = {"encoding": 2, "men": 5, "under": "shuffled"}
    size = cardfray.spec("twelve-man-combat", 2).observation_size
    table = cardfray.env("twelve-man-combat", **keywords)
    table.reset(seed=0)
    solo = gymnasium.make("cardfray/TwelveManCombat-v0", **keywords)
    batch = cardfray.Batch("twelve-man-combat", 3, **keywords)
    for seen in (table.observe("player_0")["observation"], solo.reset(seed=0)[0], batch.reset().observation[2]):
        assert (seen.size, seen[-3:].tolist()) == (size, [5, 1, 0])
