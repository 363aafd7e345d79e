"""A `table` is every game, at its fewest and most players, and in real time. A `server` is a real one."""

import json
import os
import socket
import subprocess
from pathlib import Path
from typing import Any
from urllib.request import Request, urlopen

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


@pytest.fixture(autouse=True)
def keys(tmp_path, monkeypatch):
    """The folder of players' keys, away from the user's own."""
    monkeypatch.setenv("CARDFRAY_KEYS", str(tmp_path / "keys"))
    return tmp_path / "keys"


class Server:
    """The built binary, on loopback; or the edge, if `CARDFRAY_EDGE` names its folder."""

    def __init__(self, folder):
        self.folder, self.process = folder, None
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.address = f"127.0.0.1:{probe.getsockname()[1]}"

    def start(self):
        if "CARDFRAY_EDGE" in os.environ:
            return self.start_edge()
        program = os.environ.get("CARDFRAY_BIN") or Path(__file__).parents[3] / "target/debug/cardfray"
        options = ["--no-open", "--listen", self.address, "--database", self.folder / "cardfray.db"]
        self.process = subprocess.Popen([program, "serve", *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        assert self.process.stdout.readline()

    def start_edge(self):
        script = Path(__file__).parents[2] / "web/tests/edge/command.js"
        port = self.address.split(":")[1]
        command = subprocess.check_output(["node", script, self.folder / "objects", port], text=True)
        self.process = subprocess.Popen(command.splitlines(), stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        assert b"Listening" in self.process.stdout.readline()

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def ask(self, path, body=None, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        data = None if body is None else json.dumps(body).encode()
        with urlopen(Request(f"http://{self.address}/api{path}", data, headers)) as answer:
            text = answer.read().decode()
        return text if path.endswith("/record") else json.loads(text)

    def invite(self, game, seats, **more):
        """A new table's path, its invitation link, and its tokens."""
        made = self.ask("/tables", {"game": game, "seats": seats, **more})
        link = f"http://{self.address}/join/{made['table']}#invitation={made['invitation']}"
        return f"/tables/{made['table']}", link, made["tokens"]


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    server.start()
    yield server
    server.kill()
