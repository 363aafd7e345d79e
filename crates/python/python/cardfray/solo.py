"""Every game as a Gymnasium environment: one agent, with a built-in bot or a policy in any other seats."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from cardfray._common import Policy, check_keywords
from cardfray._native import games
from cardfray._seated import SeatedEnv
from cardfray.specs import spec

Observation = NDArray[np.uint8]

MAX_ILLEGAL = 10_000


class SoloEnv(SeatedEnv[Observation, np.int64 | int]):
    """The agent's `seat` is drawn anew for each game. `game_state` is the `State` underneath.

    An illegal action changes nothing. It gives reward 0 and `info["illegal"]`, or with `strict` raises `IllegalAction`.
    After `max_illegal` of them in a row, the episode is truncated.
    """

    def __init__(
        self,
        game: str,
        opponent: str | Policy = "medium",
        strict: bool = False,
        render_mode: str | None = None,
        *,
        max_illegal: int = MAX_ILLEGAL,
        encoding: int = 1,
        **rules: object,
    ) -> None:
        check_keywords(game, rules, SoloEnv)
        super().__init__(game, opponent, strict, render_mode, max_illegal, encoding, rules)
        self.action_space = self.game_spec.action_space()
        self.observation_space = self.game_spec.observation_space()

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask again, under the name that sb3-contrib looks for."""
        return self.game_state.action_mask(self.seat).astype(np.bool_)

    def _act(self, action: np.int64 | int) -> None:
        self.game_state.step(action)

    def _observe(self, refusal: str | None, *, is_first: bool) -> tuple[Observation, dict[str, Any]]:
        return self.game_state.observation(self.seat), {"action_mask": self.game_state.action_mask(self.seat)}


def register_environments() -> None:
    """Registers each game by its title, as `cardfray/TitleInCapitals-v0`."""
    for game in games():
        name = spec(game).title.title().replace(" ", "")
        gymnasium.register(
            f"cardfray/{name}-v0",
            entry_point="cardfray.solo:SoloEnv",
            vector_entry_point="cardfray.vector:VectorEnv",
            kwargs={"game": game},
        )
