"""Every game as a Gymnasium environment: one agent, with built-in bots in any other seats."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from cardfray._common import RENDER_MODES, check_render_mode, draw_seed, rendered
from cardfray._native import IllegalAction, State, check_bot, games
from cardfray.specs import spec

Observation = NDArray[np.uint8]


class SoloEnv(gymnasium.Env[Observation, np.int64]):
    """The agent's `seat` is drawn anew for each game. `game_state` is the `State` underneath.

    An illegal action changes nothing. It gives reward 0 and `info["illegal"]`, or with `strict` raises `IllegalAction`.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012 (Gymnasium declares it so)

    def __init__(
        self,
        game: str,
        opponent: str = "medium",
        strict: bool = False,
        render_mode: str | None = None,
        *,
        encoding: int = 1,
        **rules: object,
    ) -> None:
        self.game_spec = spec(game, encoding)
        self.game_state = State(game, seed=None, encoding=encoding, **rules)
        self.opponent = check_bot(opponent)
        self.strict = strict
        self.seat = 0
        self.render_mode = check_render_mode(render_mode)
        self.action_space = self.game_spec.action_space()
        self.observation_space = self.game_spec.observation_space()
        self._rules = rules

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        game, encoding = self.game_spec.id, self.game_spec.encoding_version
        while True:
            self.game_state = State(game, seed=draw_seed(self.np_random), encoding=encoding, **self._rules)
            self.seat = int(self.np_random.integers(self.game_state.players))
            self._answer()
            # Bots can end a game before the agent's first move, and an episode needs one.
            if not self.game_state.over:
                return self._observe(illegal=False)

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        try:
            self.game_state.step(action)
        except IllegalAction:
            if self.strict:
                raise
            observation, info = self._observe(illegal=True)
            return observation, 0.0, self.game_state.over, False, info
        self._answer()
        observation, info = self._observe(illegal=False)
        return observation, self.game_state.rewards[self.seat], self.game_state.over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask again, under the name that sb3-contrib looks for."""
        return self.game_state.action_mask(self.seat).astype(np.bool_)

    def render(self) -> Any:
        return rendered(self.game_state.render(self.seat), self.render_mode)

    def _answer(self) -> None:
        while self.game_state.seat not in (None, self.seat):
            self.game_state.play(self.game_state.bot_move(self.opponent, seed=draw_seed(self.np_random)))

    def _observe(self, *, illegal: bool) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": self.game_state.action_mask(self.seat), "illegal": illegal}
        return self.game_state.observation(self.seat), info


def register_environments() -> None:
    """Registers each game by its title, as `cardfray/TitleInCapitals-v0`."""
    for game in games():
        name = spec(game).title.title().replace(" ", "")
        gymnasium.register(f"cardfray/{name}-v0", entry_point="cardfray.solo:SoloEnv", kwargs={"game": game})
