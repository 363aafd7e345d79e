"""A program in a tournament keeps its name through errors, and its place through a bad network."""

import socket
import socketserver
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

import cardfray


class Tournament:
    """One game against a bot, unless more is asked for. It starts once a program has entered."""

    def __init__(self, server, request=None, bots=1):
        self.server, self.key = server, server.ask("/players", {"name": "Organiser"})["key"]
        request = request or {"game": "twelve-man-combat", "format": "round-robin", "rules": {"men": 2}}
        self.id = server.ask("/tournaments", request, self.key)["tournament"]
        self.path = f"/tournaments/{self.id}"
        self.bots = bots
        for _ in range(bots):
            server.ask(self.path + "/entries", {"bot": "easy"}, self.key)

    def enter(self, policy, address=None):
        return cardfray.enter(f"http://{address or self.server.address}/tournament/{self.id}", policy, "Net", seed=0)

    def start_with(self, *arguments):
        with ThreadPoolExecutor() as pool:
            playing = pool.submit(self.enter, *arguments)
            while len(self.server.ask(self.path)["standings"]) <= self.bots and not playing.done():
                time.sleep(0.02)
            if not playing.done():
                self.server.ask(self.path + "/start", {}, self.key)
            return playing.result()


class Relay(socketserver.BaseRequestHandler):
    """Like Cloudflare, it refuses Python's own user agents. It also gives the answers in `faults`, one a request."""

    def handle(self):
        head = self.request.recv(65536)
        self.server.heads.append(head)
        if b"user-agent: python" in head.lower():
            self.request.sendall(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")
        elif self.server.faults:
            self.request.sendall(self.server.faults.pop())
            self.request.shutdown(socket.SHUT_WR)
            self.request.recv(65536)
        else:
            with socket.create_connection(self.server.target) as onward:
                onward.sendall(head)
                threading.Thread(target=pipe, args=(self.request, onward), daemon=True).start()
                pipe(onward, self.request)


def pipe(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)


@pytest.fixture
def relay(server):
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads, relay.heads, relay.faults = True, [], []
        relay.target, relay.address = tuple(server.address.split(":")), f"127.0.0.1:{relay.server_address[1]}"
        threading.Thread(target=relay.serve_forever, args=(0.02,)).start()
        yield relay
        relay.shutdown()


@pytest.mark.parametrize("error", [ZeroDivisionError, KeyboardInterrupt])
def test_the_same_call_goes_on_after_an_error(server, keys, error):
    def failing(observations, masks, rng):
        raise error

    tournament = Tournament(server)
    with pytest.raises(error):
        tournament.start_with(failing)
    [kept] = keys.iterdir()
    assert sys.platform == "win32" or kept.stat().st_mode & 0o777 == 0o600
    entry = tournament.enter(cardfray.random_actions)
    assert (entry.key, len(entry.outcomes)) == (kept.read_text().strip(), 1)
    assert server.ask("/me", token=entry.key)["name"] == "Net"
    assert tournament.enter(cardfray.random_actions).rank == entry.rank

    kept.unlink()
    with pytest.raises(cardfray.TableError, match=r"is taken.*give its key="):
        tournament.enter(cardfray.random_actions)


def test_a_tournament_is_played_through_a_proxy_that_fails_at_times(server, relay):
    faults = [
        b"",
        b"HTTP/1.1 404 Not Found\r\nContent-Length: 14\r\n\r\ntunnel offline",
        b"HTTP/1.1 200 OK\r\nContent-Length: 16\r\n\r\n<h1>Sign in</h1>",
        b'HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n{"seq":',
    ]

    def policy(observations, masks, rng):
        relay.faults += faults
        faults.clear()
        return cardfray.random_actions(observations, masks, rng)

    entry = Tournament(server).start_with(policy, relay.address)
    assert (len(entry.outcomes), faults, relay.faults) == (1, [], [])
    assert any(b"/socket" in head for head in relay.heads)
    assert all(b"User-Agent: cardfray-python/" in head for head in relay.heads)


def test_the_example_bot_gets_through_such_a_proxy(relay):
    bot = Path(__file__).parents[3] / "examples/http_bot.py"
    if not bot.exists():
        pytest.skip("it needs the checkout")
    command = [sys.executable, bot, f"http://{relay.address}", "capture-the-commander", "easy"]
    assert " win" in subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_a_game_that_is_called_off_is_no_loss(server):
    def policy(observations, masks, rng):
        server.ask(tournament.path + "/end", {}, tournament.key)
        return cardfray.random_actions(observations, masks, rng)

    tournament = Tournament(server)
    assert [outcome.reward for outcome in tournament.start_with(policy).outcomes] == [0]


def test_a_knockout_of_matches_at_tables_of_three_is_played_through_a_pause(server):
    def pause(paused):
        server.ask(tournament.path + "/pause", {"paused": paused}, tournament.key)

    def policy(observations, masks, rng):
        if resume.ident is None:
            pause(True)
            resume.start()
        return cardfray.random_actions(observations, masks, rng)

    resume = threading.Timer(0.5, pause, [False])
    request = {"game": "capture-the-commander", "format": "knockout", "seats": 3, "games": 2}
    tournament = Tournament(server, request, bots=2)
    entry = tournament.start_with(policy)
    view = server.ask(tournament.path)
    [match] = view["pairings"]
    own = server.ask("/me", token=entry.key)["player"]
    played = [(game["table"], game["players"].index(own)) for game in match["games"]]
    assert [(outcome.page.split("/")[-1], outcome.seat) for outcome in entry.outcomes] == played
    assert len(played) >= 2
    assert entry.points == match["points"][match["players"].index(own)]
