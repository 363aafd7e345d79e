"""What a seat is told in words, and what its answers mean."""

import re

from cardfray import _answers
from cardfray._native import IllegalAction, State

MAX_LISTED = 150
"""Where a seat has more whole moves than this, their next steps are listed instead."""

_ASK = 'End your answer with a line that has "Move:" and one move.'


class Conversation:
    """One seat's, in one game."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self._entries_told: int | None = None

    def tell(self, state: State, refusal: str | None) -> tuple[str, list[str]]:
        """The news since it was last called, the table and the legal moves; and those moves as a list."""
        parts = [rules(state), f"You are Seat {self.seat + 1}."] if self._entries_told is None else []
        history = state.history(self.seat)
        news, self._entries_told = history[self._entries_told :], len(history)
        whole = state._whole_moves(MAX_LISTED)
        legal = list(_steps(state)) if whole is None else whole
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
        return "\n\n".join(parts), legal


def hear(answer: str, state: State) -> str | None:
    """The whole move in an answer, which is not played. If it has only the start of one, that step is taken."""
    if not isinstance(answer, str):
        raise TypeError(f"an answer is a str, not {type(answer).__name__}")
    if state.over:
        raise IllegalAction("the game is over")
    starts = {name: step for name, step in _steps(state).items() if name.endswith(_answers.UNFINISHED)}
    move = _answers.read(answer, state, starts)
    if move not in starts:
        return move
    state.step(starts[move])
    return None


def _steps(state: State) -> dict[str, int]:
    return {state.action_name(action): action for action in state.legal_actions()}


def rules(state: State) -> str:
    """The rules page without its pictures, and with its house rules only if some are in force."""
    page, changed = state._rules()
    page = re.sub(r"^```position\n.*?^```\n+|^---\n+", "", page, flags=re.DOTALL | re.MULTILINE)
    if changed:
        return f"{page}\nThis game has these house rules: {', '.join(changed)}."
    return re.sub(r"^## House rules\n.*?(?=^## )", "", page, flags=re.DOTALL | re.MULTILINE).rstrip()
