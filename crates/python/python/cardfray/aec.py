"""Every game as a PettingZoo environment, in which the seats act one at a time."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from cardfray._common import RENDER_MODES, Frame, check_keywords, check_render_mode, draw_seed, rendered
from cardfray._native import IllegalAction, State
from cardfray.specs import spec


class CardfrayEnv(AECEnv):  # type: ignore[misc]
    """The agents are `player_0`, `player_1` and so on. `game_state` is the `State` underneath."""

    def __init__(self, game: str, render_mode: str | None = None, *, encoding: int = 1, **rules: object) -> None:
        super().__init__()
        check_keywords(game, rules, CardfrayEnv)
        self.game_spec = spec(game, encoding)
        self.game_state = State(game, seed=None, encoding=encoding, **rules)
        self.render_mode = check_render_mode(render_mode)
        self.metadata = {
            "name": f"{self.game_spec.id.replace('-', '_')}_v{self.game_spec.encoding_version}",
            "encoding_version": self.game_spec.encoding_version,
            "render_modes": RENDER_MODES,
            "render_fps": 1,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(self.game_state.players)]
        self.action_spaces = {agent: self.game_spec.action_space() for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._rules = rules
        self._rng = np.random.default_rng()
        self._begin()

    def _new_observation_space(self) -> spaces.Dict:
        mask = spaces.Box(0, 1, (self.game_spec.action_count,), np.int8)
        return spaces.Dict({"observation": self.game_spec.observation_space(), "action_mask": mask})

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals a new game. A seed fixes it and those that follow."""
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        game, encoding = self.game_spec.id, self.game_spec.encoding_version
        self.game_state = State(game, seed=draw_seed(self._rng), encoding=encoding, **self._rules)
        self._begin()

    def _begin(self) -> None:
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.game_state.seat or 0]

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        seat = self._seats[agent]
        return {"observation": self.game_state.observation(seat), "action_mask": self.game_state.action_mask(seat)}

    def step(self, action: int | None) -> None:
        """Takes an action for the selected agent. An illegal one raises `IllegalAction` and changes nothing."""
        if not self.agents:
            raise IllegalAction("the game is over, so call reset()")
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise IllegalAction("None is the action only of an agent whose game is over")
        self.game_state.step(action)
        seat = self.game_state.seat
        if seat is None:
            self.rewards = dict(zip(self.agents, self.game_state.rewards, strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.agents[seat]
        if self.render_mode == "human":
            self.render()

    def render(self) -> Frame:
        """The table as the selected agent sees it."""
        return rendered(self.game_state, self._seats[self.agent_selection], self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""


def env(game: str, render_mode: str | None = None, *, encoding: int = 1, **rules: object) -> CardfrayEnv:
    """A PettingZoo environment. The keywords are `players`, `preset` and the house rules, with `_` for `-`."""
    return CardfrayEnv(game, render_mode, encoding=encoding, **rules)
