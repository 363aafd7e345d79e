"""A `table` is every game, at its fewest and most players, and in real time. A `server` is a real one."""

import json
import os
import socket
import subprocess
from pathlib import Path
from types import SimpleNamespace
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


@pytest.fixture
def cluster(monkeypatch, tmp_path_factory):
    """Two Ray workers on loopback. Whatever runs on one can `sign_in`, and `workers` counts those that have."""
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    # Without this, Ray listens on the machine's network address.
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    ray, book = pytest.importorskip("ray"), tmp_path_factory.mktemp("workers")
    from ray.cluster_utils import Cluster

    driver = os.getpid()

    def sign_in():
        if os.getpid() != driver:
            (book / ray.get_runtime_context().get_node_id()).touch()

    node = {"node_ip_address": "127.0.0.1", "object_store_memory": 100 << 20}
    nodes = Cluster(initialize_head=True, head_node_args={"num_cpus": 0, "include_dashboard": False, **node})
    try:
        for _ in range(2):
            nodes.add_node(num_cpus=1, **node)
        ray.init(address=nodes.address, _node_ip_address="127.0.0.1")
        yield SimpleNamespace(sign_in=sign_in, workers=lambda: len(list(book.iterdir())))
    finally:
        ray.shutdown()
        nodes.shutdown()
