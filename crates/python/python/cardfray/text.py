"""Every game in words, for language models."""

from typing import Any

from gymnasium import spaces

from cardfray import _conversation
from cardfray._common import Policy, check_keywords
from cardfray._seated import SeatedEnv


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
        self.rules = _conversation.rules(self.game_state)
        self._conversation = _conversation.Conversation(self.seat)

    def _act(self, action: str) -> None:
        if move := _conversation.hear(action, self.game_state):
            self.game_state.play(move)

    def _observe(self, refusal: str | None, *, is_first: bool) -> tuple[str, dict[str, Any]]:
        if is_first:
            self._conversation = _conversation.Conversation(self.seat)
        text, legal = self._conversation.tell(self.game_state, refusal)
        return text, {"legal": legal, "reason": refusal}


text_env = TextEnv
