"""Entries: a result, with the games that prove it."""

import base64
import json
import os
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cardfray.benchmark._games import FORFEIT, Game, Schedule
from cardfray.benchmark._scores import Played, Results, results

Entry = dict[str, Any]
File = str | os.PathLike[str]

FORMAT = 1
MAX_BYTES = 64 << 20
"""Of an entry, and of the choices in it once they are unpacked."""
_FIELDS = {
    "name": str,
    "game": str,
    "games": int,
    "seed": int,
    "sees": str,
    "versions": dict,
    "results": dict,
    "records": dict,
}
_END = b"\xff"


class BadEntry(ValueError):
    """It is not an entry, or its games do not give its results."""


def pack(games: list[Played]) -> str:
    return base64.b64encode(zlib.compress(_END.join(game.choices for game in games), 9)).decode()


def _unpack(text: object, count: int) -> list[bytes]:
    unpacker = zlib.decompressobj()
    try:
        choices = unpacker.decompress(base64.b64decode(str(text), validate=True), MAX_BYTES)
    except (ValueError, zlib.error):
        raise BadEntry("its records are damaged") from None
    if not unpacker.eof or unpacker.unused_data:
        raise BadEntry("its records are damaged or too long")
    if (found := choices.count(_END) + 1) != count:
        raise BadEntry(f"it claims {count} games, and has the records of {found}")
    return choices.split(_END)


def read(file: File) -> Entry:
    """An entry, unchecked but for its shape."""
    with Path(file).open("rb") as stream:
        text = stream.read(MAX_BYTES + 1)
    if len(text) > MAX_BYTES:
        raise BadEntry(f"an entry has at most {MAX_BYTES >> 20} MB")
    try:
        entry = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadEntry(f"it is not JSON: {error}") from None
    if not isinstance(entry, dict) or "format" not in entry:
        raise BadEntry("it is not an entry of the benchmark")
    if entry["format"] != FORMAT:
        raise BadEntry(f"it is in format {entry['format']!r:.20}, and this release reads format {FORMAT}")
    for field, kind in _FIELDS.items():
        if not isinstance(entry.get(field), kind):
            raise BadEntry(f'its field "{field}" is missing, or is not of the type {kind.__name__}')
    return entry


def _schedule(entry: Entry) -> Schedule:
    try:
        schedule = Schedule.of(entry["game"], entry["games"], entry["seed"])
    except ValueError as error:
        raise BadEntry(str(error)) from None
    if (schedule.game, schedule.games) != (entry["game"], entry["games"]):
        raise BadEntry(f"it should say {schedule.games} games of {schedule.game}")
    if set(entry["records"]) != set(schedule.rivals):
        raise BadEntry(f"its records should be named {' and '.join(schedule.rivals)}")
    return schedule


def replay(entry: Entry) -> Iterator[Game]:
    """Plays each of its games again, with the opponent choosing anew."""
    schedule = _schedule(entry)
    for rival in schedule.rivals:
        records = _unpack(entry["records"][rival], schedule.games)
        for (deal, seat), choices in zip(schedule.places(), records, strict=True):
            game = Game(schedule.game, deal, seat, rival)
            if not _follow(game, choices):
                raise BadEntry(f"its record of deal {deal} from seat {seat} ({rival}) is not a whole, legal game")
            yield game


def _follow(game: Game, choices: bytes) -> bool:
    for choice in choices:
        legal = game.state.legal_actions()
        if game.over or len(legal) <= choice != FORFEIT:
            return False
        game.forfeit() if choice == FORFEIT else game.step(legal[choice])
    return game.over


def check(file: File) -> Results:
    """Replays an entry's games and returns their results. It raises `BadEntry` unless the entry has the same."""
    entry, played = read(file), dict[str, list[Played]]()
    for game in replay(entry):
        played.setdefault(game.opponent, []).append(Played.of(game))
    found, claimed = results(_schedule(entry), played), entry["results"]
    for rival, figures in found.items():
        for name, figure in figures.items():
            claim = claimed[rival].get(name) if isinstance(claimed.get(rival), dict) else None
            if claim != figure:
                raise BadEntry(f'it claims {claim!r:.20} as "{name}" against {rival}, and its games give {figure}')
    if claimed != found:
        raise BadEntry("it claims results that it has no games for")
    return found
