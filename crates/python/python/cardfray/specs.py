"""What each game is, and what its actions and observations mean."""

from dataclasses import dataclass, field

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from cardfray import _native


@dataclass(frozen=True)
class Span:
    """A named run of the actions or of an observation."""

    name: str
    start: int
    stop: int
    about: str

    @property
    def slice(self) -> slice:
        return slice(self.start, self.stop)


@dataclass(frozen=True)
class Spec:
    """A game's encoding is the same at every number of players and under every house rule."""

    id: str
    title: str
    designer: str
    min_players: int
    max_players: int
    house_rules: dict[str, list[str]]
    """Each keyword's values, the default first."""
    encoding_version: int
    """Within one version, no action or observed byte ever changes its meaning."""
    actions: tuple[Span, ...]
    observation: tuple[Span, ...]
    hides_cards: bool = True
    printed: dict[str, str] = field(default_factory=dict)
    """The house rules that `preset="printed"` changes, with their values."""
    summary: tuple[Span, ...] = ()
    """In encoding 3, the runs of the summary."""
    effects: tuple[Span, ...] = ()
    """In encoding 3, the runs of one action's effects."""

    @property
    def action_count(self) -> int:
        return self.actions[-1].stop

    @property
    def observation_size(self) -> int:
        return self.observation[-1].stop

    def split(self, observations: NDArray[np.uint8]) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
        """Views of the summaries, and of the effects by action, in one observation of encoding 3 or in rows of them."""
        if not self.summary:
            raise ValueError("only encoding 3 has a summary and effects: call spec(GAME, 3)")
        if observations.shape[-1] != self.observation_size:
            raise ValueError(
                f"an observation of {self.title} in encoding 3 has {self.observation_size} bytes, not"
                f" {observations.shape[-1]}: name that game, and give encoding=3 or --encoding 3"
            )
        summaries, effects = (observations[..., span.slice] for span in self.observation[-2:])
        return summaries, effects.reshape(*effects.shape[:-1], self.action_count, self.effects[-1].stop)

    def lead(self, observations: NDArray[np.uint8]) -> NDArray[np.float32]:
        """How far ahead the seat stands, from -1 to 1, in one observation of encoding 3 or in rows of them."""
        return np.asarray((self.split(observations)[0][..., 0] - 128.0) / 127, np.float32)

    def action_space(self) -> "spaces.Discrete[np.int64]":
        return spaces.Discrete(self.action_count)

    def observation_space(self) -> "spaces.Box[np.uint8]":
        return spaces.Box(0, 255, (self.observation_size,), np.uint8)

    def __str__(self) -> str:
        """The encoding, as tables in Markdown."""
        lines = [f"## {self.title}, version {self.encoding_version}"]
        tables = {"Actions": self.actions, "Observed bytes": self.observation}
        tables |= {"Summary": self.summary, "Effects": self.effects} if self.summary else {}
        for heading, runs in tables.items():
            lines += ["", f"| {heading} | Name | Meaning |", "|---|---|---|"]
            for run in runs:
                indices = run.start if run.stop == run.start + 1 else f"{run.start}-{run.stop - 1}"
                lines.append(f"| {indices} | `{run.name}` | {run.about} |")
        return "\n".join(lines)


def spec(game: str, encoding: int = 1) -> Spec:
    """Describes a game, given its id or title. Each encoding begins with the one before it."""
    facts = _native.describe(game, encoding)
    for table in ("actions", "observation", "summary", "effects"):
        facts[table] = _end_to_end(facts[table])
    return Spec(**facts)


def _end_to_end(runs: list[tuple[str, int, str]]) -> tuple[Span, ...]:
    spans: list[Span] = []
    for name, length, about in runs:
        start = spans[-1].stop if spans else 0
        spans.append(Span(name, start, start + length, about))
    return tuple(spans)
