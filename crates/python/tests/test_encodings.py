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
    with pytest.raises(ValueError, match="encodings are 1 and 2"):
        cardfray.State("superjack", encoding=3)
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
