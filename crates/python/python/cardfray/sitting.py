"""A policy in an invited seat at a server's table."""

import time
from contextlib import closing
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cardfray._client import Client, Json, TableError
from cardfray._common import Policy, ask_once
from cardfray._native import TICK_MS, IllegalAction, State
from cardfray.specs import spec

_CONFLICT, _ILLEGAL = 409, 422


@dataclass(frozen=True)
class Outcome:
    """How a game at a table ended."""

    seat: int
    """The policy's, counting from 0."""
    reward: float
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
) -> Outcome:
    """Takes the invited seat, shown as a program, and plays the game out.

    The policy is given one row at a time, as in training. A lost connection is tried again for `patience` seconds, and
    then raises `ConnectionError`. If the server refuses the seat, it raises `TableError`.
    """
    if not callable(policy):
        raise TypeError(f"policy is a function policy(observations, masks, rng), not {policy!r}")
    with closing(Client(invitation_link, patience)) as client:
        player = _Player(client, client.ask(as_seat=False), policy, encoding, np.random.default_rng(seed))
        joining = {"invitation": client.invitation, "name": name, "token": client.token, "program": True}
        seat = client.ask("/seats", joining, as_seat=False)["seat"] - 1
        while not (view := client.next_view())["over"]:
            while view := player.respond(view):
                if view["over"]:
                    return _outcome(view, seat, client.page)
        return _outcome(view, seat, client.page)


def _outcome(view: Json, seat: int, page: str) -> Outcome:
    is_draw = view["winner"] is None and view["out"][seat] is None
    return Outcome(seat, 1.0 if view["winner"] == seat + 1 else 0.0 if is_draw else -1.0, view["verdict"], page)


class _Player:
    def __init__(self, client: Client, view: Json, policy: Policy, encoding: int, rng: np.random.Generator) -> None:
        self.client, self.policy, self.rng = client, policy, rng
        self.spec = spec(view["game"])
        example = State(view["game"], encoding=encoding, players=len(view["names"]), **view["room"]["rules"])
        self.rule_bytes = example.observation()[self.spec.observation_size :]
        self.latest_rev = -1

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
            if error.status == _ILLEGAL and watch:
                # The throw came too early, or in a pause.
                time.sleep(TICK_MS / 1000)
                return self.client.ask()
            if error.status != _CONFLICT:
                raise
            return {}

    def choose(self, seq: int) -> str:
        actions: list[int] = []
        while not (seen := self.client.ask("/observation", {"seq": seq, "actions": actions}))["move"]:
            observation: NDArray[np.uint8] = np.concatenate([np.array(seen["observation"], np.uint8), self.rule_bytes])
            mask = np.zeros(self.spec.action_count, np.bool_)
            mask[seen["legal"]] = True
            action = ask_once(self.policy, observation, mask, self.rng)
            if action not in seen["legal"]:
                raise IllegalAction(f"action {action} is not legal here; the legal ones are {sorted(seen['legal'])}")
            actions.append(action)
        return str(seen["move"])
