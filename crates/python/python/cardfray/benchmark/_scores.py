"""Scores and their intervals."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from cardfray.benchmark._agents import BuiltIn
from cardfray.benchmark._games import ALONE, OPPONENTS, Game, Schedule

Results = dict[str, dict[str, float]]
_Z = 1.959964


class Played(NamedTuple):
    choices: bytes
    score: float
    forfeited: bool

    @classmethod
    def of(cls, game: Game) -> "Played":
        return cls(bytes(game.choices), game.score, game.forfeited)


def interval(deals: Sequence[float]) -> tuple[float, float]:
    """The 95% interval of the mean of scores from 0 to 1.

    It is Agresti and Coull's: about two lost deals and two won ones are added, so that equal scores have a margin too.
    """
    added = _Z**2 / 2
    count = len(deals) + 2 * added
    mean = (math.fsum(deals) + added) / count
    squares = (math.fsum(score * score for score in deals) + added) / count
    margin = _Z * math.sqrt((squares - mean * mean) / count)
    return max(mean - margin, 0.0), min(mean + margin, 1.0)


def results(schedule: Schedule, played: dict[str, list[Played]]) -> Results:
    if schedule.seats > 1:
        return {rival: _result(games, schedule.seats) for rival, games in played.items()}
    return {bot: _result(played[ALONE], 1) | _gap(schedule, played[ALONE], bot) for bot in OPPONENTS}


def _result(games: list[Played], seats: int) -> dict[str, float]:
    # The games of one deal share their luck, so the deal is the unit.
    scores = [game.score for game in games]
    low, high = interval([sum(scores[start : start + seats]) / seats for start in range(0, len(scores), seats)])
    return {
        "score": round(sum(scores) / len(scores), 4),
        "low": round(low, 4),
        "high": round(high, 4),
        "games": len(games),
        "wins": scores.count(1),
        "draws": scores.count(0.5),
        "forfeits": sum(game.forfeited for game in games),
    }


def _gap(schedule: Schedule, games: list[Played], bot: str) -> dict[str, float]:
    """In a solitaire, how much more of the same deals the agent wins than the bot."""
    duels = []
    for deal, own in zip(schedule.deals, games, strict=True):
        theirs = Game(schedule.game, deal, 0, ALONE)
        BuiltIn(bot).act([theirs])
        duels.append((1 + own.score - theirs.score) / 2)
    figures = zip(("gap", "gap_low", "gap_high"), (sum(duels) / len(duels), *interval(duels)), strict=True)
    return {name: round(2 * duel - 1, 4) for name, duel in figures}
