"""Every game in words, for language models."""

import re
from typing import Any

from gymnasium import spaces

from cardfray import _answers
from cardfray._common import Policy, check_keywords
from cardfray._native import IllegalAction, State
from cardfray._seated import SeatedEnv

MAX_LISTED = 150
"""Where a seat has more whole moves than this, their next steps are listed instead."""

_ASK = 'End your answer with a line that has "Move:" and one move.'


class AnyText(spaces.Text):
    """Gymnasium's own has a fixed alphabet and length, which here serve only for samples."""

    def __init__(self) -> None:
        super().__init__(max_length=40)

    def contains(self, x: object) -> bool:
        return isinstance(x, str)


class TextEnv(SeatedEnv[str, str]):
    """An observation has what the seat has seen since its last move, its table and its moves, and at first `rules`.

    An answer with no legal move changes nothing. It gives reward 0, `info["illegal"]` and `info["reason"]`, or with
    `strict` raises `IllegalAction`. After `max_illegal` of them in a row, the episode is truncated.
    """

    def __init__(
        self,
        game: str,
        opponent: str | Policy = "medium",
        strict: bool = False,
        render_mode: str | None = None,
        *,
        max_illegal: int = 100,
        encoding: int = 1,
        **rules: object,
    ) -> None:
        check_keywords(game, rules, TextEnv)
        super().__init__(game, opponent, strict, render_mode, max_illegal, encoding, rules)
        self.action_space, self.observation_space = AnyText(), AnyText()
        self.rules = _rules(self.game_state)
        self._entries_told = 0

    def _steps(self) -> dict[str, int]:
        return {self.game_state.action_name(action): action for action in self.game_state.legal_actions()}

    def _act(self, action: str) -> None:
        if not isinstance(action, str):
            raise TypeError(f"an answer is a str, not {type(action).__name__}")
        if self.game_state.over:
            raise IllegalAction("the game is over")
        starts = {name: step for name, step in self._steps().items() if name.endswith(_answers.UNFINISHED)}
        move = _answers.read(action, self.game_state, starts)
        if move in starts:
            self.game_state.step(starts[move])
        else:
            self.game_state.play(move)

    def _observe(self, refusal: str | None, *, is_first: bool) -> tuple[str, dict[str, Any]]:
        state = self.game_state
        history = state.history(self.seat)
        news, self._entries_told = history[0 if is_first else self._entries_told :], len(history)
        whole = state._whole_moves(MAX_LISTED)
        legal = list(self._steps()) if whole is None else whole
        parts = [self.rules, f"You are Seat {self.seat + 1}."] if is_first else []
        if refusal is not None:
            parts.append(f"Nothing was played, because {refusal}.")
        if news:
            parts.append("\n".join(["What has happened:", *news]))
        parts.append(state._table(self.seat))
        if whole is None:
            parts.append('The legal moves are many. Write a whole one, or one of these starts with its "...":')
        elif legal:
            parts.append("Legal moves:")
        if legal:
            parts[-1] += "\n" + "\n".join(legal)
            parts.append(_ASK)
        return "\n\n".join(parts), {"legal": legal, "reason": refusal}


text_env = TextEnv


def _rules(state: State) -> str:
    """The rules page without its pictures, and with its house rules only if some are in force."""
    page, changed = state._rules()
    page = re.sub(r"^```position\n.*?^```\n+|^---\n+", "", page, flags=re.DOTALL | re.MULTILINE)
    if changed:
        return f"{page}\nThis game has these house rules: {', '.join(changed)}."
    return re.sub(r"^## House rules\n.*?(?=^## )", "", page, flags=re.DOTALL | re.MULTILINE).rstrip()
