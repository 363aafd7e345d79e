"""A policy at a real server's table."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError

import numpy as np
import pytest

import cardfray

QUICK = {
    "card-capture": {},
    "capture-the-commander": {"own-cards": "seen"},
    "superjack": {"health": 10},
    "target-practice": {"distance": 1, "targets-1": 2},
    "twelve-man-combat": {"men": 2},
}


def watched(rows):
    def policy(observations, masks, rng):
        actions = cardfray.random_actions(observations, masks, rng)
        rows.append((observations[0], masks[0], actions[0]))
        return actions

    return policy


@pytest.mark.parametrize("game", QUICK)
def test_a_policy_is_shown_just_what_it_would_be_in_training(server, game):
    table, link, _ = server.invite(game, ["invite", "medium"][: cardfray.spec(game).max_players], rules=QUICK[game])
    rows = []
    outcome = cardfray.sit(link, watched(rows), name="Ada's net", encoding=3, seed=0)
    view, state = server.ask(table), cardfray.State.from_record(record := server.ask(table + "/record"), encoding=3)
    assert (view["names"][0], view["room"]["seats"][0]["program"]) == ("Ada's net", True)
    assert (outcome.seat, outcome.reward) == (0, state.rewards[0])

    lines, taken = record.splitlines(), iter(rows)
    for number in (number for number, line in enumerate(lines) if line.startswith("1: ")):
        state, is_whole = cardfray.State.from_record("\n".join(lines[:number]), encoding=3), False
        while not is_whole:
            observation, mask, action = next(taken)
            assert (observation.tolist(), mask.tolist()) == (state.observation().tolist(), state.action_mask().tolist())
            is_whole = not state.action_name(action).endswith(" ...")
            state.step(action)
    assert next(taken, None) is None


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("superjack", {"health": 10}),
        ("target-practice", {"variant": "speed", "distance": 1, "targets-1": 1, "targets-2": 1}),
    ],
)
def test_two_programs_meet_with_secret_picks_and_in_real_time(server, game, rules):
    def straight(observations, masks, rng):
        return (
            [np.flatnonzero(masks[0])[masks.sum() // 2]]
            if game == "target-practice"
            else cardfray.random_actions(observations, masks, rng)
        )

    seats = ["invite", "invite", "hard:1"] if game == "superjack" else ["invite", "invite"]
    _, link, _ = server.invite(game, seats, rules=rules, wait=True)
    with ThreadPoolExecutor() as pool:
        outcomes = list(pool.map(lambda seed: cardfray.sit(link, straight, seed=seed), (1, 2)))
    assert {outcome.seat for outcome in outcomes} == {0, 1}
    assert sum(outcome.reward for outcome in outcomes) <= 0


def test_a_game_goes_on_after_the_server_is_killed(server):
    def policy(observations, masks, rng):
        calls.append(None)
        if len(calls) == 3:
            server.kill()
            threading.Timer(0.3, server.start).start()
        return cardfray.random_actions(observations, masks, rng)

    (table, link, _), calls = server.invite("twelve-man-combat", ["medium", "invite"], rules={"men": 4}), []
    assert cardfray.sit(link, policy).seat == 1
    assert len(calls) > 3
    assert server.ask(table)["over"]


def test_only_a_program_gets_observations_and_a_refused_seat_is_an_error(server):
    table, link, [token, _] = server.invite("capture-the-commander", ["person", "invite"])
    for given, status in [(token, 403), (None, 401)]:
        with pytest.raises(HTTPError) as refusal:
            server.ask(table + "/observation", {"seq": 0}, given)
        assert refusal.value.code == status
    with pytest.raises(ValueError, match="copy all of it"):
        cardfray.sit(link[:-3], cardfray.random_actions)
    with pytest.raises(cardfray.TableError, match="not for this table"):
        cardfray.sit(link[:-16] + "0" * 16, cardfray.random_actions)
    server.kill()
    with pytest.raises(ConnectionError, match="cannot reach"):
        cardfray.sit(link, cardfray.random_actions)
    server.start()


def test_a_policy_plays_a_whole_tournament(server):
    key = server.ask("/players", {"name": "Organiser"})["key"]
    request = {"game": "capture-the-commander", "format": "round-robin", "same_deal": True}
    tournament = server.ask("/tournaments", request, key)["tournament"]
    path, link = f"/tournaments/{tournament}", f"http://{server.address}/tournament/{tournament}"
    with pytest.raises(cardfray.TableError, match="no such tournament"):
        cardfray.enter(link[:-1], cardfray.random_actions, "Net")
    for bot in ("easy", "medium"):
        server.ask(path + "/entries", {"bot": bot}, key)
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(cardfray.enter, link, cardfray.random_actions, "Net", seed=0)
        while len(server.ask(path)["standings"]) < 3 and not playing.done():
            time.sleep(0.02)
        server.ask(path + "/start", {}, key)
        entry = playing.result()
    [line] = [line for line in server.ask(path)["standings"] if line["program"]]
    assert (line["name"], line["rank"], len(entry.outcomes)) == ("Net", entry.rank, 2)
    assert entry.points == 1 + sum((outcome.reward + 1) / 2 for outcome in entry.outcomes)
    assert entry.key not in repr(entry)
