"""Every game as a Gymnasium environment: one agent, with a built-in bot or a policy in any other seats."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from cardfray._common import (
    RENDER_MODES,
    Policy,
    ask_once,
    check_keywords,
    check_limit,
    check_opponent,
    check_render_mode,
    draw_seed,
    rendered,
)
from cardfray._native import IllegalAction, State, games
from cardfray.specs import spec

Observation = NDArray[np.uint8]

MAX_ILLEGAL = 10_000


class SoloEnv(gymnasium.Env[Observation, np.int64]):
    """The agent's `seat` is drawn anew for each game. `game_state` is the `State` underneath.

    An illegal action changes nothing. It gives reward 0 and `info["illegal"]`, or with `strict` raises `IllegalAction`.
    After `max_illegal` of them in a row, the episode is truncated.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012 (Gymnasium declares it so)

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
        self.game_spec = spec(game, encoding)
        self.game_state = State(game, seed=None, encoding=encoding, **rules)
        self.opponent = check_opponent(opponent)
        self.strict = strict
        self.max_illegal = check_limit("max_illegal", max_illegal)
        self.seat = 0
        self.render_mode = check_render_mode(render_mode)
        self.action_space = self.game_spec.action_space()
        self.observation_space = self.game_spec.observation_space()
        self._rules = rules
        self._illegal_in_a_row = 0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        game, encoding = self.game_spec.id, self.game_spec.encoding_version
        with self._undone_on_failure():
            while True:
                self.game_state = State(game, seed=draw_seed(self.np_random), encoding=encoding, **self._rules)
                self.seat = int(self.np_random.integers(self.game_state.players))
                self._answer()
                # The others can end a game before the agent's first move, and an episode needs one.
                if not self.game_state.over:
                    return self._observe(illegal=False)

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        with self._undone_on_failure():
            try:
                self.game_state.step(action)
            except IllegalAction:
                if self.strict:
                    raise
                observation, info = self._observe(illegal=True)
                return observation, 0.0, self.game_state.over, self._illegal_in_a_row >= self.max_illegal, info
            self._answer()
        observation, info = self._observe(illegal=False)
        return observation, self.game_state.rewards[self.seat], self.game_state.over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask again, under the name that sb3-contrib looks for."""
        return self.game_state.action_mask(self.seat).astype(np.bool_)

    def render(self) -> Any:
        return rendered(self.game_state, self.seat, self.render_mode)

    @contextmanager
    def _undone_on_failure(self) -> Iterator[None]:
        """Only a policy can fail once the game has changed, so a bot is spared the copy."""
        if not callable(self.opponent):
            yield
            return
        before = self.game_state.clone(), self.seat, self.np_random.bit_generator.state
        try:
            yield
        except BaseException:
            self.game_state, self.seat, self.np_random.bit_generator.state = before
            raise

    def _answer(self) -> None:
        state = self.game_state
        while state.seat not in (None, self.seat):
            if isinstance(self.opponent, str):
                state.play(state.bot_move(self.opponent, seed=draw_seed(self.np_random)))
                continue
            action = ask_once(self.opponent, state.observation(), state.action_mask(), self.np_random)
            try:
                state.step(action)
            except IllegalAction as error:
                raise IllegalAction(f"for the opponent, {error}") from None

    def _observe(self, *, illegal: bool) -> tuple[Observation, dict[str, Any]]:
        self._illegal_in_a_row = self._illegal_in_a_row + 1 if illegal else 0
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": self.game_state.action_mask(self.seat), "illegal": illegal}
        return self.game_state.observation(self.seat), info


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
