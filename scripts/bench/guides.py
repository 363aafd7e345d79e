"""Prints every figure in the games' guide.md files, with its 95% interval and the lab command behind it."""

import csv
import json
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import groupby, pairwise
from math import sqrt
from pathlib import Path
from typing import Any

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
REPORT_ROW = r'<th scope="row">([^<]+)(?:<small>[^<]*</small>)?</th><td><svg.*?</svg>([^<]+)'
Z = 1.96

# For each thing counted in one game, its name and whether it came off.
Trials = Iterator[tuple[str, bool]]
Lines = list[list[str]]


def show(name: str, value: float, low: float, high: float) -> None:
    print(f"  {name}: {value:.1%} ({100 * low:.1f} to {100 * high:.1f})")


def show_shares(games: list[list[tuple[str, bool]]]) -> None:
    """The trials of one game are not independent, so the intervals take each game as one sample."""
    counts: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for trials in games:
        for name, group in groupby(sorted(trials), key=lambda trial: trial[0]):
            results = [result for _, result in group]
            counts[name].append((sum(results), len(results)))
    for name, pairs in sorted(counts.items()):
        hits, tries = (sum(column) for column in zip(*pairs, strict=True))
        share = hits / tries
        margin = Z * sqrt(sum((hit - share * tried) ** 2 for hit, tried in pairs)) / tries
        if hits in (0, tries):
            margin = 3 / len(pairs)  # The rule of three, since there is no spread to go by.
        show(f"{name}, {hits:,} of {tries:,}", share, max(share - margin, 0), min(share + margin, 1))


class Lab:
    def __init__(self, binary: str, game: str) -> None:
        self.binary, self.game = binary, game

    def simulate(self, options: str, *outputs: str | Path) -> dict[str, Any]:
        print(f"cardfray simulate {self.game} --seed 0 {options}", flush=True)
        command = [self.binary, "simulate", self.game, "--seed", "0", *options.split(), *outputs]
        ran = subprocess.run([*command, "--threads", "1", "--lang", "en", "--json"], check=True, stdout=subprocess.PIPE)
        results: dict[str, Any] = json.loads(ran.stdout)
        return results

    @contextmanager
    def written(self, options: str, output: str) -> Iterator[Path]:
        with tempfile.TemporaryDirectory() as folder:
            self.simulate(options, output, Path(folder, "output"))
            yield Path(folder, "output")

    def wins(self, options: str) -> None:
        results = self.simulate(options)
        show(f"{results['bots'][0]} wins", **results["win_rates"][0])

    def starter(self, options: str) -> None:
        show("the starter wins", **self.simulate(options)["starter_share"])

    def report(self, games: int, *rows: str) -> None:
        """Rows of "What matters?", which only the report has: a move's worth in points, or a card's share of wins."""
        with self.written(f"--games {games} --forbid-games {games}", "--report") as path:
            page = path.read_text(encoding="utf-8").split('id="matters"')[1]
        figures = dict(re.findall(REPORT_ROW, page))
        for row in rows:
            print(f"  {row}: {figures[row]}")

    def records(self, options: str, count: Callable[[Lines], Trials]) -> None:
        with self.written(options, "--records") as folder:
            bodies = (path.read_text(encoding="utf-8").split("\n\n")[1] for path in folder.iterdir())
            show_shares([list(count([line.split() for line in body.splitlines()])) for body in bodies])

    def rows(self, options: str, count: Callable[[dict[str, str]], Trials]) -> None:
        with self.written(options, "--csv") as path, path.open(encoding="utf-8") as file:
            show_shares([list(count(row)) for row in csv.DictReader(file)])


def losses(row: dict[str, str]) -> Trials:
    if not row["winner"]:
        yield "losses that were of a high card", row["ending"] == "high card lost"


def card_capture(lab: Lab) -> None:
    lab.report(20_000, "Captures with a Joker", "Sacrifices", "Discards", "Yields")
    lab.rows("--games 20000", losses)
    for bot in ("medium", "easy"):
        lab.wins(f"--games 20000 --bots {bot}")
    lab.wins("--games 2000 --bots hard:1")


def battles(lines: Lines) -> Trials:
    """Attacks, by what had been shown of the two cards. A tie counts as not won."""
    ranks = [RANKS.index(card[:-1]) for card in lines[0][2:]]
    shown: set[int] = set()
    for seat, verb, *words in lines[1:]:
        own = 13 * (int(seat[0]) - 1) + int(words[-1]) - 1
        if verb == "attack":
            target = 13 * (int(words[0][0]) - 1) + int(words[0][2:]) - 1
            won = ranks[own] > ranks[target]
            if own not in shown:
                yield f"an unseen card beats {'a shown' if target in shown else 'an unseen'} one", won
            elif target not in shown:
                band = "9 or higher" if ranks[own] >= RANKS.index("9") else "7 or lower"
                if RANKS[ranks[own]] != "8":
                    yield f"a shown {band} beats an unseen card", won
            shown.add(target)
        shown.add(own)


def capture_the_commander(lab: Lab) -> None:
    lab.report(100_000, "Attacks on half-covered cards", "Covered picks", "Aces")
    lab.wins("--games 20000 --bots medium,easy")
    lab.starter("--games 200000")
    lab.records("--games 5000 --bots random,random", battles)


def superjack(lab: Lab) -> None:
    summons = ("King summons", "Jack summons", "Queen summons", "Ace summons")
    gems = ("Pairs", "Mined gems", "Fireballs at creatures", "Fireballs at players")
    lab.report(10_000, "Attacks", *summons, *gems, "Blocks", "Royal Charges")


def throws(row: dict[str, str]) -> Trials:
    for seat in "12":
        for size in ("misses", "single_captures", "double_captures", "triple_captures", "quadruple_captures"):
            for _ in range(int(row[f"{size}_{seat}"])):
                yield f"throws by {row[f'bot_{seat}']} that miss", size == "misses"
                yield f"throws by {row[f'bot_{seat}']} that capture two", size == "double_captures"


def aims(lines: Lines) -> Trials:
    x, y, angle = map(int, lines[0][2:])
    yield "first throws aimed diagonally where four targets meet", (x % 120, y, angle % 90) == (60, 84, 45)


def target_practice(lab: Lab) -> None:
    lab.wins("--games 10000 --bots medium,easy")
    lab.rows("--games 2000 --bots medium,easy", throws)
    lab.records("--games 200", aims)
    lab.report(10_000, "Turned throws")
    lab.wins("--games 5000 --bots hard,medium")
    lab.starter("--games 10000")
    for rule in ("distance=1", "distance=4"):
        lab.wins(f"--games 4000 --bots medium,easy --rule {rule}")
    for targets in (17, 16):
        lab.starter(f"--games 10000 --rule targets-1={targets}")


def twins(lines: Lines) -> Trials:
    """Cards left for the opponent to answer, other than those that killed, and whether their twin came next."""
    turns = [[line[2] for line in turn] for _, turn in groupby(lines[2:], key=lambda line: line[0])]
    played: tuple[list[str], list[str]] = ([], [])
    for number, (turn, reply) in enumerate(pairwise(turns)):
        card, own, theirs = turn[-1], played[number % 2], played[1 - number % 2]
        if card not in theirs[-10:]:
            yield "a card not among the opponent's last ten is killed", card in reply
            if own and own[-1][-1] != theirs[-1][-1]:
                suit = "that suit" if card[-1] == own[-1][-1] else "another suit"
                yield f"when the opponent has left a suit, such a card of {suit} is killed", card in reply
        elif card != theirs[-1]:
            yield "a card among the opponent's last ten is killed", card in reply
        own.extend(turn)


def twelve_man_combat(lab: Lab) -> None:
    lab.report(10_000, "Kills")
    lab.wins("--games 10000 --bots medium,easy")
    lab.wins("--games 500 --bots hard:50,medium")
    lab.wins("--games 500 --bots hard:50,medium --rule under=shuffled")
    lab.wins("--games 1000 --bots hard:50,medium --rule men=3")
    lab.records("--games 2000", twins)


def main() -> None:
    binary, *named = sys.argv[1:]
    studies = (card_capture, capture_the_commander, superjack, target_practice, twelve_man_combat)
    games = {study.__name__.replace("_", "-"): study for study in studies}
    if not games.keys() >= set(named):
        sys.exit(f"The games are {', '.join(games)}.")
    for game in named or games:
        print(f"\n== {game}")
        games[game](Lab(binary, game))


if __name__ == "__main__":
    main()
