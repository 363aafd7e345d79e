"""Finding the move in an answer, as a language model writes one."""

import re
from collections.abc import Collection, Iterator

from cardfray._native import IllegalAction, State

UNFINISHED = " ..."
READ = 4000
"""Characters at the end of an answer. What comes before them is taken for thinking aloud."""

_LONGEST_MOVE = 60
_RANKS = {"ace": "a", "jack": "j", "queen": "q", "king": "k"} | {
    word: str(rank)
    for rank, word in enumerate(["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], 2)
}
_SUITS = dict(zip("♣♦♥♠♧♢♡♤", "cdhs" * 2, strict=True))
_RANK = r"(?:10|[2-9ajqk])"
_LABEL = re.compile(r"\b(?:move|answer|action|choice|decision)[\W_]{0,3}(?::|\bis\b)", re.IGNORECASE)
_SET_APART = re.compile(r'`+([^`]+)`+|\*\*(.+?)\*\*|"([^"\n]+)"|“([^”\n]+)”|\\boxed\{(.+)\}|<\w+>([^<]+)</')
_FILLERS = {"the", "my", "and", "slot", "seat"}


def read(answer: str, state: State, steps: Collection[str]) -> str:
    """A legal move in notation, or one of `steps`, which are the starts of moves. Otherwise it raises the reason."""
    answer = answer.rpartition("</think>")[2][-READ:]
    for passage in _passages(answer):
        plain = _in_notation(passage)
        if begun := [step for step in steps if step.lower() in plain.lower()]:
            return max(begun, key=len)
        if moves := list(_moves(plain, state)):
            return _last_legal(moves, state)
    raise IllegalAction("the answer has no move in it; write one as the list of legal moves does")


def _passages(answer: str) -> Iterator[str]:
    """Where to look, the surest first: after "Move:" or the like, in what is quoted or stressed, and anywhere."""
    for label in reversed(list(_LABEL.finditer(answer))):
        yield answer[label.end() :].lstrip(" \t\r\n*`").partition("\n")[0]
    yield "\n".join(found[found.lastindex or 0] for found in _SET_APART.finditer(answer))
    yield answer


def _in_notation(text: str) -> str:
    """Words in lower case, and cards as records have them."""
    text = re.sub(r"\bAS\b", "a♠", text).lower().replace("\ufe0f", "").replace("\u2212", "-")
    text = re.sub(r" *(?:…|\.\.\.)", UNFINISHED, re.sub(r"[*`_]", "", text))
    text = re.sub(
        rf"\b({_RANK}|{'|'.join(_RANKS)}) of (club|diamond|heart|spade)s\b",
        lambda card: (_RANKS.get(card[1], card[1]) + card[2][0]).upper(),
        text,
    )
    text = re.sub(rf"\b({_RANK})([{''.join(_SUITS)}])", lambda card: (card[1] + _SUITS[card[2]]).upper(), text)
    # "as" is a word, unless nothing follows it.
    text = re.sub(rf"\b(?!as +[a-z]{{2}})(?:{_RANK}[cdhs]|jk)\b", lambda card: card[0].upper(), text)
    return re.sub(r"\bjoker\b", "JK", text)


def _moves(text: str, state: State) -> Iterator[str]:
    """Each longest run of words that is spelled as a move. A shorter one might be legal where the whole is not."""
    for sentence in re.split(r"[\n!?;]|\.(?!\d)", text):
        words = [word for word in re.findall(r"-?[\w@]+(?:\.\d+)?[,:]?", sentence) if word not in _FILLERS]
        start = 0
        while start < len(words):
            ends = range(min(start + _LONGEST_MOVE, len(words)), start, -1)
            found = ((end, move) for end in ends for move in _spellings(words[start:end]) if state._is_notation(move))
            start, move = next(found, (start + 1, ""))
            if move:
                yield move


def _spellings(words: list[str]) -> tuple[str, str]:
    """Some moves need their commas, and models add others."""
    text = " ".join(words).rstrip(",:")
    return text, text.replace(",", "")


def _last_legal(moves: list[str], state: State) -> str:
    # Moves of one word, such as "end" and "keep", turn up in any sentence.
    moves = [move for move in moves if " " in move] or moves
    refusals = []
    for move in reversed(moves):
        try:
            state.clone().play(move)
        except IllegalAction as error:
            refusals.append(f'"{move}" is not legal: {error}')
        else:
            return move
    raise IllegalAction(refusals[0])
