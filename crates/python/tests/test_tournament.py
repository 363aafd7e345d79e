"""Round robins. The test on Ray runs where the extra is installed."""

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


def test_two_ray_workers_give_the_totals_of_one_machine(cluster):
    def signing_in(_, mask, rng):
        cluster.sign_in()
        return rng.choice(np.flatnonzero(mask))

    def play(**options):
        return tournament.run("capture-the-commander", entrants() | {"signing": signing_in}, 100, players=3, **options)

    assert play(use_ray=True) == play()
    assert cluster.workers() == 2
