"""A program's way to a server. It waits out lost connections and rate limits."""

import json
import re
import time
from collections.abc import Callable
from contextlib import ExitStack
from http.client import HTTPException
from typing import Any, TypeVar
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from cardfray._native import __version__

Json = dict[str, Any]
_Result = TypeVar("_Result")

CONFLICT = 409
_USER_AGENT = f"cardfray-python/{__version__}"
"""Cloudflare refuses urllib's own."""
_TIMEOUT = 20
"""The server sends something every 15 seconds."""
_LONGEST_PAUSE = 2.0


class TableError(RuntimeError):
    """A server refused a request. `status` is its HTTP status."""

    def __init__(self, reason: str, status: int = 0) -> None:
        super().__init__(reason)
        self.status = status


def read_link(link: str, page: str, looks: str, fragment: str = "") -> tuple[str, str, str]:
    """The origin and the id of a link to such a page, and what matches the pattern `fragment` after its #."""
    if not isinstance(link, str):
        raise TypeError(f"a link is a str, not {type(link).__name__}")
    parts = urlsplit(link.strip().strip("<>"))
    subject, secret = re.fullmatch(f"/{page}/([0-9a-z]+)/?", parts.path), re.match(fragment, parts.fragment)
    if parts.scheme not in ("http", "https") or not subject or not secret:
        raise ValueError(f"{looks}; copy all of it")
    return f"{parts.scheme}://{parts.netloc}", subject[1], secret[0]


class Client:
    def __init__(self, origin: str, token: str, patience: float, join_code: str | None) -> None:
        self.origin, self.token = origin, token
        self.path = ""
        """What requests are about, such as `/tables/ID`."""
        self._headers = {"X-Join-Code": join_code} if join_code else {}
        self._patience = patience
        self._has_reached = False
        self._failing_since: float | None = None
        self._socket: ClientConnection | None = None
        self._open = ExitStack()

    def turn_to(self, path: str) -> None:
        self.close()
        self.path = path

    def ask(self, path: str = "", body: Json | None = None, *, as_seat: bool = True) -> Json:
        """Sends a request that is safe to repeat, until it is answered."""
        headers = {"Content-Type": "application/json", "User-Agent": _USER_AGENT}
        headers |= {"Authorization": f"Bearer {self.token}"} if as_seat else {}
        content = None if body is None else json.dumps(body).encode()
        request = Request(f"{self.origin}/api{self.path}{path}", content, headers | self._headers)

        def send() -> Json:
            with urlopen(request, timeout=_TIMEOUT) as response:
                answer: Json = json.load(response)
            return answer

        return self._persist(send)

    def next_view(self) -> Json:
        """Waits for the table to change. A new connection brings the view at once."""
        return self._persist(self._receive_view)

    def close(self) -> None:
        self._open.close()
        self._socket = None

    def _receive_view(self) -> Json:
        while True:
            is_new = self._socket is None
            if self._socket is None:
                address = f"ws{self.origin.removeprefix('http')}/api{self.path}/socket"
                # With no limit on the queue, pings are answered however long the policy thinks.
                opening = connect(
                    address,
                    additional_headers=self._headers,
                    user_agent_header=_USER_AGENT,
                    open_timeout=_TIMEOUT,
                    close_timeout=1,
                    max_size=None,
                    max_queue=None,
                )
                self._socket = self._open.enter_context(opening)
            try:
                if is_new:
                    self._socket.send(json.dumps({"token": self.token}))
                push = json.loads(self._next_message(self._socket))
            except BaseException:
                self.close()
                raise
            # Each message shows that the connection is sound, however long a person takes to move.
            self._failing_since = None
            if push["type"] == "view":
                view: Json = push["view"]
                return view
            if push["type"] == "refusal":
                self.close()
                raise _refusal(push["status"], push["error"])

    @staticmethod
    def _next_message(socket: ClientConnection) -> str | bytes:
        try:
            return socket.recv(_TIMEOUT)
        except TimeoutError:
            # The edge sleeps while nothing happens, and says that it is alive only when asked.
            socket.send("ping")
            return socket.recv(_TIMEOUT)

    def _persist(self, attempt: Callable[[], _Result]) -> _Result:
        self._failing_since, pause = None, 0.05
        while True:
            try:
                result = attempt()
                self._has_reached = True
                return result
            except HTTPError as answer:
                failure = self._failure(answer)
            # What is not JSON was cut short, or is a network's own page.
            except (OSError, HTTPException, WebSocketException, json.JSONDecodeError, UnicodeDecodeError) as fault:
                failure = fault
            if isinstance(failure, TableError):
                raise failure
            self._failing_since = self._failing_since or time.monotonic()
            # A server that has never answered is more likely mistyped than away.
            if not self._has_reached or time.monotonic() - self._failing_since > self._patience:
                raise ConnectionError(f"cannot reach {self.origin}: {failure}") from failure
            time.sleep(pause := min(2 * pause, _LONGEST_PAUSE))

    def _failure(self, answer: HTTPError) -> Exception:
        reason = _reason(answer)
        if reason is not None:
            self._has_reached = True
            return _refusal(answer.code, reason)
        # A tunnel or proxy whose server is away may answer with any status.
        reason = f"the server answered {answer.code}"
        return ConnectionError(reason) if self._has_reached else _refusal(answer.code, reason)


def _refusal(status: int, reason: str) -> Exception:
    """A server that is busy, or a proxy whose server is away, may answer later."""
    may_pass = status in (408, 429) or status > 500
    return ConnectionError(reason) if may_pass else TableError(reason, status)


def _reason(answer: HTTPError) -> str | None:
    """None unless the refusal is Cardfray's own."""
    try:
        return str(json.load(answer)["error"])
    except (ValueError, KeyError, TypeError, OSError, HTTPException):
        return None
