"""Runs each test that asks for a `table` on every game, at its fewest and most players, and in real time."""

from typing import Any

import pytest

import cardfray

SPECS = [cardfray.spec(game) for game in cardfray.games()]
TABLES: list[dict[str, Any]] = [
    *({"game": spec.id, "players": count} for spec in SPECS for count in sorted({spec.min_players, spec.max_players})),
    {"game": "target-practice", "variant": "speed", "targets_1": 3},
]


@pytest.fixture(params=TABLES, ids=lambda table: "-".join(map(str, table.values())))
def table(request: pytest.FixtureRequest) -> dict[str, Any]:
    return dict(request.param)
