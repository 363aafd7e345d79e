"""A trained agent depends on every action and byte, so a released encoding never changes."""

import hashlib

import pytest

import cardfray

VERSION_1 = {
    "card-capture": "719b6d594618c62d",
    "capture-the-commander": "d96b2d1fae8b4400",
    "superjack": "3e8ee407cedbeebd",
    "target-practice": "40497d93605db072",
    "twelve-man-combat": "c07005f105055397",
}


def digest(game):
    state, seen = cardfray.State(game, seed=0), hashlib.sha256()
    for step in range(300):
        if state.over:
            state = cardfray.State(game, seed=step)
        actions = state.legal_actions()
        seen.update(state.observation().tobytes() + state.action_mask().tobytes())
        state.step(actions[step * 7 % len(actions)])
    return seen.hexdigest()[:16]


@pytest.mark.parametrize("game", VERSION_1)
def test_version_1_gives_the_same_bytes_as_ever(game):
    assert (cardfray.spec(game).encoding_version, digest(game)) == (1, VERSION_1[game])
