"""Round robins. The test on Ray runs where the extra is installed."""

import os

import numpy as np
import pytest

import cardfray
from cardfray import tournament


def entrants():
    return {"medium": "medium", "random": "random", "mine": lambda _, mask, rng: rng.choice(np.flatnonzero(mask))}


def test_every_pair_meets_and_the_split_into_tasks_changes_nothing():
    matches = tournament.run("twelve-man-combat", entrants(), 20, seed=3)
    assert [match.entrants for match in matches] == [("medium", "random"), ("medium", "mine"), ("random", "mine")]
    assert all(match.wins[0] > 15 for match in matches[:2])
    assert matches == tournament.run("twelve-man-combat", entrants(), 20, seed=3, games_per_task=7)


def test_an_agent_that_breaks_the_rules_is_named():
    with pytest.raises(cardfray.IllegalAction, match="cheat, in game 0"):
        tournament.run("card-capture", {"cheat": lambda *_: -1})


def test_two_ray_workers_give_the_totals_of_one_machine(monkeypatch, tmp_path):
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    # Without this, Ray listens on the machine's network address.
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    ray = pytest.importorskip("ray")
    from ray.cluster_utils import Cluster

    def signing_in(_, mask, rng):
        if ray.is_initialized():
            (tmp_path / ray.get_runtime_context().get_node_id()).touch()
        return rng.choice(np.flatnonzero(mask))

    def play(**options):
        return tournament.run("capture-the-commander", entrants() | {"signing": signing_in}, 100, players=3, **options)

    alone = play()
    node = {"node_ip_address": "127.0.0.1", "object_store_memory": 100 << 20}
    cluster = Cluster(initialize_head=True, head_node_args={"num_cpus": 0, "include_dashboard": False, **node})
    try:
        for _ in range(2):
            cluster.add_node(num_cpus=1, **node)
        ray.init(address=cluster.address, _node_ip_address="127.0.0.1")
        assert play(use_ray=True) == alone
        assert len(os.listdir(tmp_path)) == 2
    finally:
        ray.shutdown()
        cluster.shutdown()
