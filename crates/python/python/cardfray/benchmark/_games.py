"""The benchmark's games. Nothing here may change, since every entry is checked by it."""

from dataclasses import dataclass

from cardfray._native import IllegalAction, State
from cardfray.specs import spec

OPPONENTS = ("medium@1", "hard@1")
ALONE = "alone"
"""Stands for the opponent in a solitaire."""

MAX_GAMES = 100_000
MAX_SEED = 2**31 - 1
_FIRST_DEAL = 2**52
_DEALS_A_SEED = 2**20
FORFEIT = 254


@dataclass(frozen=True)
class Schedule:
    """Each deal is played once from each seat, against each opponent."""

    game: str
    seats: int
    deals: range

    @classmethod
    def of(cls, game: str, games: int, seed: int) -> "Schedule":
        """`games` is rounded up to whole deals."""
        for name, number, least, most in ("games", games, 1, MAX_GAMES), ("seed", seed, 0, MAX_SEED):
            if isinstance(number, bool) or not hasattr(number, "__index__") or not least <= number <= most:
                raise ValueError(f"{name} is a whole number from {least} to {most}, not {number!r:.40}")
        facts, first = spec(game), _FIRST_DEAL + int(seed) * _DEALS_A_SEED
        return cls(facts.id, facts.min_players, range(first, first - int(games) // -facts.min_players))

    @property
    def games(self) -> int:
        return self.seats * len(self.deals)

    @property
    def rivals(self) -> tuple[str, ...]:
        return OPPONENTS if self.seats > 1 else (ALONE,)

    def places(self) -> list[tuple[int, int]]:
        """The deal and the agent's seat in each game."""
        return [(deal, seat) for deal in self.deals for seat in range(self.seats)]


class Game:
    """One game, which waits for the agent or is over."""

    def __init__(self, game: str, deal: int, seat: int, opponent: str, encoding: int = 1) -> None:
        self.state = State.from_record(f"format: 1\ngame: {game}\ndeal: {deal}\n", encoding=encoding)
        self.deal, self.seat, self.opponent = deal, seat, opponent
        self.choices = bytearray()
        """The place of each of the agent's actions among the legal ones. With the deal, that is the whole game."""
        self._bots_moves = [0] * self.state.players
        self._answer()

    @property
    def forfeited(self) -> bool:
        return self.choices.endswith(bytes([FORFEIT]))

    @property
    def over(self) -> bool:
        return self.state.over or self.forfeited

    @property
    def score(self) -> float:
        return 0.0 if self.forfeited else (self.state.rewards[self.seat] + 1) / 2

    def step(self, action: int) -> None:
        legal = self.state.legal_actions()
        try:
            self.state.step(action)
        except IllegalAction as error:
            raise IllegalAction(f"in deal {self.deal}, {error}") from None
        self.choices.append(legal.index(action))
        self._answer()

    def play(self, move: str) -> None:
        for action in self.state.actions_of(move):
            self.step(action)

    def forfeit(self) -> None:
        self.choices.append(FORFEIT)

    def bots_move(self, bot: str) -> str:
        """Each seat has seeds of its own, so the opponent's do not depend on whether the agent is a bot."""
        stream = ((self.state.seat or 0) + 1) % self.state.players
        self._bots_moves[stream] += 1
        return self.state.bot_move(bot, seed=(self.deal * 1_000_003 + 2 * self._bots_moves[stream] + stream) % 2**64)

    def _answer(self) -> None:
        while self.state.seat not in (None, self.seat):
            self.state.play(self.bots_move(self.opponent))
