"""Records as arrays, for imitation."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from cardfray import _native
from cardfray._common import check_limit
from cardfray.specs import Spec, spec


@dataclass(frozen=True, slots=True, eq=False)
class Examples:
    """A row for each action that a player took."""

    observation: NDArray[np.uint8]
    action_mask: NDArray[np.bool_]
    action: NDArray[np.int64]
    seat: NDArray[np.int64]
    outcome: NDArray[np.float32]
    """That seat's reward at the end of the game; 0 where it is not `finished`."""
    finished: NDArray[np.bool_]

    def __len__(self) -> int:
        return len(self.action)

    def __getitem__(self, rows: slice | NDArray[np.bool_] | NDArray[np.intp]) -> "Examples":
        return Examples(*(getattr(self, field.name)[rows] for field in fields(self)))


def read_records(
    folder: str | os.PathLike[str],
    game: str | None = None,
    *,
    rows: int = 4096,
    encoding: int = 1,
    on_error: Callable[[ValueError], object] | None = None,
) -> Iterator[Examples]:
    """Reads the `.fray` files in a folder and beneath it, in the order of their names, and yields `rows` at a time.

    With a `game`, other games' records are left out; without, all must be of one game. A bad file raises `ValueError`
    with its name and line, or is left out if there is an `on_error` to give that to.
    """
    if not Path(folder).is_dir():
        raise NotADirectoryError(f"records are read from a folder, and {os.fspath(folder)!r} is not one")
    wanted = spec(game or _native.games()[0], encoding)
    records = _each_record(Path(folder), wanted if game else None, encoding, on_error)
    return _regrouped(records, check_limit("rows", rows))


def _each_record(
    folder: Path, wanted: Spec | None, encoding: int, on_error: Callable[[ValueError], object] | None
) -> Iterator[Examples]:
    game = wanted
    for path in _paths(folder):
        try:
            with path.open("rb") as file:
                # One byte too many is enough to have it refused.
                found = _native.examples(file.read(_native.MAX_RECORD_BYTES + 1), encoding)
            game = game or spec(found["game"], encoding)
            if found["game"] != game.id and not wanted:
                raise ValueError(f"this is {found['game']} and those before it are {game.id}, so name the game to read")
        except (ValueError, OSError) as fault:
            error = ValueError(f"{str(path)!r}: {fault}")
            if on_error is None:
                raise error from None
            on_error(error)
            continue
        if found["game"] == game.id:
            yield Examples(
                found["observation"].reshape(-1, game.observation_size),
                found["action_mask"].reshape(-1, game.action_count),
                found["action"],
                found["seat"],
                found["outcome"],
                np.full(len(found["action"]), found["finished"]),
            )


def _paths(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        # Hidden files, such as the ._ copies that macOS leaves in archives, are no records.
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        records = (name for name in names if name.lower().endswith(".fray") and not name.startswith("."))
        yield from (Path(parent, name) for name in sorted(records))


def _regrouped(records: Iterator[Examples], rows: int) -> Iterator[Examples]:
    parts: list[Examples] = []
    room = rows
    for record in records:
        while len(record) >= room:
            yield _joined([*parts, record[:room]])
            parts, record, room = [], record[room:], rows
        parts.append(record)
        room -= len(record)
    if room < rows:
        yield _joined(parts)


def _joined(parts: list[Examples]) -> Examples:
    return Examples(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(Examples)))
