"""What the environments for one agent share: its seat, and the opponent in the others."""

from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import gymnasium

from cardfray._common import (
    RENDER_MODES,
    Policy,
    ask_once,
    check_limit,
    check_opponent,
    check_render_mode,
    draw_seed,
    rendered,
)
from cardfray._native import IllegalAction, State
from cardfray.specs import spec

Seen = TypeVar("Seen")
Action = TypeVar("Action")


class SeatedEnv(gymnasium.Env[Seen, Action]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012 (Gymnasium declares it so)

    def __init__(
        self,
        game: str,
        opponent: str | Policy,
        strict: bool,
        render_mode: str | None,
        max_illegal: int,
        encoding: int,
        rules: dict[str, object],
    ) -> None:
        self.game_spec = spec(game, encoding)
        self.game_state = State(game, seed=None, encoding=encoding, **rules)
        self.opponent = check_opponent(opponent)
        self.strict = strict
        self.max_illegal = check_limit("max_illegal", max_illegal)
        self.seat = 0
        self.render_mode = check_render_mode(render_mode)
        self._rules = rules
        self._illegal_in_a_row = 0

    @abstractmethod
    def _act(self, action: Action) -> None:
        """It raises `IllegalAction` before it changes anything."""

    @abstractmethod
    def _observe(self, refusal: str | None, *, is_first: bool) -> tuple[Seen, dict[str, Any]]: ...

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Seen, dict[str, Any]]:
        super().reset(seed=seed)
        game, encoding = self.game_spec.id, self.game_spec.encoding_version
        with self._undone_on_failure():
            while True:
                self.game_state = State(game, seed=draw_seed(self.np_random), encoding=encoding, **self._rules)
                self.seat = int(self.np_random.integers(self.game_state.players))
                self._answer()
                # The others can end a game before the agent's first move, and an episode needs one.
                if not self.game_state.over:
                    return self._report(None, is_first=True)

    def step(self, action: Action) -> tuple[Seen, float, bool, bool, dict[str, Any]]:
        with self._undone_on_failure():
            try:
                self._act(action)
            except IllegalAction as error:
                if self.strict:
                    raise
                observation, info = self._report(str(error))
                return observation, 0.0, self.game_state.over, self._illegal_in_a_row >= self.max_illegal, info
            self._answer()
        observation, info = self._report(None)
        return observation, self.game_state.rewards[self.seat], self.game_state.over, False, info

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

    def _report(self, refusal: str | None, *, is_first: bool = False) -> tuple[Seen, dict[str, Any]]:
        self._illegal_in_a_row = 0 if refusal is None else self._illegal_in_a_row + 1
        if self.render_mode == "human":
            self.render()
        observation, info = self._observe(refusal, is_first=is_first)
        return observation, info | {"illegal": refusal is not None}
