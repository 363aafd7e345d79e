"""Entries as tables in Markdown."""

import re
from collections.abc import Sequence

from cardfray._native import games
from cardfray.benchmark._entries import Entry
from cardfray.benchmark._games import OPPONENTS
from cardfray.specs import spec


def cell(result: dict[str, float]) -> str:
    forfeits = f", {result['forfeits']} forfeited" if result["forfeits"] else ""
    return f"{result['score']:.1%} ({100 * result['low']:.1f}\N{EN DASH}{100 * result['high']:.1f}){forfeits}"


def table(entries: Sequence[Entry]) -> str:
    """A table for each game, with its best agent first."""
    tables = []
    for game in map(spec, games()):
        # In a solitaire the score is the same beside either bot.
        rivals = OPPONENTS[: game.min_players]
        headings = [f"Against `{rival}`" for rival in rivals] if len(rivals) > 1 else ["Deals won"]
        own = [entry for entry in entries if entry["game"] == game.id]
        own.sort(key=lambda entry: (-entry["results"][rivals[0]]["score"], entry["name"]))
        rows = [[game.title, "Sees", "Games", *headings], ["---"] * 2 + ["--:"] * (1 + len(rivals))]
        for entry in own:
            size = f"{entry['games']:,}" + (f", seed {entry['seed']}" if entry["seed"] else "")
            scores = (cell(entry["results"][rival]) for rival in rivals)
            rows.append([_as_text(entry["name"]), _as_text(entry["sees"]), size, *scores])
        tables += ["\n".join(f"| {' | '.join(row)} |" for row in rows)] if own else []
    return "\n\n".join(tables)


def _as_text(name: str) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in name)
    return re.sub(r"([\\`*_\[\]<>|&~$])", r"\\\1", printable)
