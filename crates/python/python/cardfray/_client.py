"""One seat's way to a server's table. It waits out lost connections and rate limits."""

import json
import re
import secrets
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

Json = dict[str, Any]
_Result = TypeVar("_Result")

_TIMEOUT = 20
"""The server sends something every 15 seconds."""
_LONGEST_PAUSE = 2.0


class TableError(RuntimeError):
    """A server refused a request. `status` is its HTTP status."""

    def __init__(self, reason: str, status: int = 0) -> None:
        super().__init__(reason)
        self.status = status


class Client:
    def __init__(self, link: str, patience: float) -> None:
        if not isinstance(link, str):
            raise TypeError(f"an invitation link is a str, not {type(link).__name__}")
        parts = urlsplit(link.strip().lstrip("<"))
        table = re.fullmatch(r"/join/([0-9a-z]+)/?", parts.path)
        code = re.match(r"invitation=([0-9a-z]{16})", parts.fragment)
        if parts.scheme not in ("http", "https") or not table or not code:
            raise ValueError("an invitation link looks like https://HOST/join/TABLE#invitation=CODE; copy all of it")
        self.invitation = code[1]
        self.page = f"{parts.scheme}://{parts.netloc}/table/{table[1]}"
        self.token = secrets.token_hex(32)
        self._url = f"{parts.scheme}://{parts.netloc}/api/tables/{table[1]}"
        self._patience = patience
        self._has_reached = False
        self._failing_since: float | None = None
        self._socket: ClientConnection | None = None
        self._open = ExitStack()

    def ask(self, path: str = "", body: Json | None = None, *, as_seat: bool = True) -> Json:
        """Sends a request that is safe to repeat, until it is answered."""
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {self.token}"} if as_seat else {})
        request = Request(self._url + path, None if body is None else json.dumps(body).encode(), headers)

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
                address = "ws" + self._url.removeprefix("http") + "/socket"
                # With no limit on the queue, pings are answered however long the policy thinks.
                opening = connect(address, open_timeout=_TIMEOUT, close_timeout=1, max_size=None, max_queue=None)
                self._socket = self._open.enter_context(opening)
            try:
                if is_new:
                    self._socket.send(json.dumps({"token": self.token}))
                push = json.loads(self._socket.recv(_TIMEOUT))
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

    def _persist(self, attempt: Callable[[], _Result]) -> _Result:
        self._failing_since, pause = None, 0.05
        while True:
            try:
                result = attempt()
                self._has_reached = True
                return result
            except HTTPError as answer:
                failure: Exception = _refusal(answer.code, _reason(answer))
            except (OSError, HTTPException, WebSocketException) as fault:
                failure = fault
            if isinstance(failure, TableError):
                raise failure
            self._failing_since = self._failing_since or time.monotonic()
            # A server that has never answered is more likely mistyped than away.
            if not self._has_reached or time.monotonic() - self._failing_since > self._patience:
                raise ConnectionError(f"cannot reach {self.page}: {failure}") from failure
            time.sleep(pause := min(2 * pause, _LONGEST_PAUSE))


def _refusal(status: int, reason: str) -> Exception:
    """A server that is busy, or a proxy whose server is away, may answer later."""
    may_pass = status in (408, 429) or status > 500
    return ConnectionError(reason) if may_pass else TableError(reason, status)


def _reason(answer: HTTPError) -> str:
    try:
        return str(json.load(answer)["error"])
    except (ValueError, KeyError, TypeError, OSError, HTTPException):
        return f"the server answered {answer.code}"
