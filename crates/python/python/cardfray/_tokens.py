"""A seat's history as tokens, for recurrent and transformer agents."""

import re
from functools import cache, lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from cardfray._native import phrases

PAD, END, UNKNOWN = "<pad>", "<end>", "<unknown>"
_CARDS = [rank + suit for suit in "CDHS" for rank in [*map(str, range(2, 11)), *"JQKA"]] + ["JK"]
_DIGITS = [*"0123456789", *(f"##{digit}" for digit in range(10))]
_NOTATION = ["-", "@", "at", "bury", "by", "lands", "losing", "none", "on", "seat", "to", "unseen", "with"]
_PIECE = re.compile(r"\b(?:(?:10|[2-9JQKA])[CDHS]|JK)\b|[A-Za-z]+|\d+|@|-(?=\d)")


@cache
def vocabulary(game: str) -> tuple[str, ...]:
    """What each of a game's tokens stands for. It holds for one release.

    0 is free for padding, and 1 ends a move or a shuffle. A number is its digits, of which all but the first have `##`.
    """
    words = {word.lower() for phrase in phrases(game) for word in re.findall("[A-Za-z]+", phrase)}
    return (PAD, END, UNKNOWN, *_CARDS, *_DIGITS, *sorted(words.union(_NOTATION)))


@cache
def _places(game: str) -> dict[str, int]:
    return {word: place for place, word in enumerate(vocabulary(game))}


@lru_cache(maxsize=1 << 16)
def _of_entry(game: str, entry: str) -> list[int]:
    places, words = _places(game), []
    for piece in _PIECE.findall(entry):
        if piece.isdigit():
            words += [piece[0], *(f"##{digit}" for digit in piece[1:])]
        else:
            words.append(piece if piece in _CARDS else piece.lower())
    return [places.get(word, places[UNKNOWN]) for word in [*words, END]]


def tokens(game: str, history: list[str]) -> NDArray[np.uint16]:
    return np.fromiter(chain.from_iterable(_of_entry(game, entry) for entry in history), np.uint16)
