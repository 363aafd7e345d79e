"""A policy in an invited seat at a server's table."""

import secrets
import time
from contextlib import closing
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cardfray._client import CONFLICT, Client, Json, TableError, read_link
from cardfray._common import Policy, ask_once
from cardfray._native import TICK_MS, IllegalAction, State
from cardfray.specs import spec

_ILLEGAL = 422


@dataclass(frozen=True)
class Outcome:
    """How a game at a table ended."""

    seat: int
    """The policy's, counting from 0."""
    reward: float
    """0 for a draw, and for a game that was called off."""
    verdict: str
    page: str
    """The table's address, where the game can be replayed."""


def sit(
    invitation_link: str,
    policy: Policy,
    name: str = "Agent",
    *,
    encoding: int = 1,
    seed: int | None = None,
    patience: float = 600,
    join_code: str | None = None,
) -> Outcome:
    """Takes the invited seat, shown as a program, and plays the game out.

    The policy is given one row at a time, as in training. A lost connection is tried again for `patience` seconds, and
    then raises `ConnectionError`. If the server refuses the seat, it raises `TableError`.
    """
    check_policy(policy)
    looks = "an invitation link looks like https://HOST/join/TABLE#invitation=CODE"
    origin, table, invitation = read_link(invitation_link, "join", looks, "invitation=[0-9a-z]{16}")
    with closing(Client(origin, secrets.token_hex(32), patience, join_code)) as client:
        client.turn_to(f"/tables/{table}")
        player = Player(client, client.ask(as_seat=False), policy, encoding, np.random.default_rng(seed))
        joining = {"invitation": invitation.partition("=")[2], "name": name, "token": client.token, "program": True}
        client.ask("/seats", joining, as_seat=False)
        return player.play_out(table)


def check_policy(policy: Policy) -> None:
    if not callable(policy):
        raise TypeError(f"policy is a function policy(observations, masks, rng), not {policy!r}")


def _outcome(view: Json, page: str) -> Outcome:
    seat = view["seat"] - 1
    is_called_off = view["places"] is None
    is_draw = is_called_off or (view["winner"] is None and view["out"][seat] is None)
    return Outcome(seat, 1.0 if view["winner"] == seat + 1 else 0.0 if is_draw else -1.0, view["verdict"], page)


class Player:
    """A policy at one table."""

    def __init__(self, client: Client, view: Json, policy: Policy, encoding: int, rng: np.random.Generator) -> None:
        self.client, self.policy, self.rng = client, policy, rng
        self.spec = spec(view["game"], encoding)
        # The server does not send the bytes of the house rules, which never change.
        self.example = State(view["game"], encoding=encoding, players=len(view["names"]), **view["room"]["rules"])
        self.latest_rev = -1

    def play_out(self, table: str) -> Outcome:
        view: Json = {}
        while not view.get("over"):
            try:
                view = self.respond(view) if view else self.client.next_view()
            except TableError as error:
                # The table has changed meanwhile, so a newer view is on its way.
                if error.status != CONFLICT or not view:
                    raise
                view = {}
        return _outcome(view, f"{self.client.origin}/table/{table}")

    def respond(self, view: Json) -> Json:
        """Does what a view asks for. Returns the view that answers it, or nothing if a change must be waited for."""
        room, seat = view["room"], view["seat"]
        if room["rev"] < self.latest_rev:
            return {}
        self.latest_rev = room["rev"]
        if room["seats"][seat - 1]["bot"]:
            return self.client.ask("/actions", {"action": "return"})
        if room["proposal"]:
            return self.client.ask("/actions", {"action": "decline"})
        if seat not in view["to_move"] or (room["stopwatch"] and not room["stopwatch"]["running"]):
            return {}
        if watch := room["stopwatch"]:
            wait = watch["countdown"] + view["timing"]["ready"][seat - 1] - watch["elapsed"]
            time.sleep(max(wait, 0) / 1000)
        try:
            return self.client.ask("/moves", {"seq": view["seq"], "move": self.choose(view["seq"])})
        except TableError as error:
            if error.status != _ILLEGAL or not watch:
                raise
            # The throw came too early, or in a pause.
            time.sleep(TICK_MS / 1000)
            return self.client.ask()

    def choose(self, seq: int) -> str:
        actions: list[int] = []
        while not (seen := self.client.ask("/observation", {"seq": seq, "actions": actions}))["move"]:
            mask = np.zeros(self.spec.action_count, np.bool_)
            mask[seen["legal"]] = True
            action = ask_once(self.policy, self.observation(seen), mask, self.rng)
            if action not in seen["legal"]:
                raise IllegalAction(f"action {action} is not legal here; the legal ones are {sorted(seen['legal'])}")
            actions.append(action)
        return str(seen["move"])

    def observation(self, seen: Json) -> NDArray[np.uint8]:
        observation = self.example.observation()
        observation[: len(seen["observation"])] = seen["observation"]
        if self.spec.summary:
            summary, effects = self.spec.split(observation)
            summary[:], effects[:] = seen["summary"], 0
            effects[seen["legal"]] = seen["effects"]
        return observation
