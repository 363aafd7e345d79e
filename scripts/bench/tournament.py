"""How long a server takes to pair a Swiss round and open its tables, and how long moves wait meanwhile. On loopback."""

import argparse
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

from isolation import Server, milliseconds, serving

GAME = "twelve-man-combat"
QUIET_MOVES = 300


class Mover:
    """Someone at a table of their own, who moves as fast as they are answered."""

    def __init__(self, server: Server) -> None:
        self.server = server
        self.table, self.tokens = server.open({"game": "target-practice", "seats": ["person", "person"]})
        self.view = server.ask(self.table)

    def move(self) -> float:
        if self.view["over"]:
            self.table, self.tokens = self.server.open({"game": "target-practice", "seats": ["person", "person"]})
            self.view = self.server.ask(self.table)
        began, miss = time.perf_counter(), {"seq": self.view["seq"], "move": "throw 2000 2000 0"}
        self.view = self.server.ask(f"{self.table}/moves", miss, self.tokens[self.view["to_move"][0] - 1])
        return (time.perf_counter() - began) * 1e3


def trial(server: Server, entrants: int) -> str:
    keys = [server.ask("players", {"name": f"Player {number}"})["key"] for number in range(entrants)]
    path = "tournaments/" + server.ask("tournaments", {"game": GAME, "format": "swiss"}, keys[0])["tournament"]
    for key in keys:
        server.ask(f"{path}/entries", {}, key)
    mover, during = Mover(server), []
    quiet = [mover.move() for _ in range(QUIET_MOVES)]
    with ThreadPoolExecutor() as pool:
        starting = pool.submit(milliseconds, lambda: server.ask(f"{path}/start", {}, keys[0]))
        while not starting.done():
            during.append(mover.move())
    if len(server.ask(path)["pairings"]) != entrants // 2:
        raise RuntimeError("the round was not paired")
    # The server takes the new tables into memory.
    until = time.monotonic() + 2
    after = [mover.move() for _ in iter(lambda: time.monotonic() < until, False)]
    waits = [f"{statistics.median(times):.1f}, {max(times):.0f}" for times in (quiet, during, after)]
    return f"| {entrants:,} | {starting.result():,.0f} ms | {' | '.join(waits)} | {server.peak_megabytes():.0f} MB |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    binary = parser.parse_args().binary
    print("| Entrants | Paired, and every table on disk | A move before | During | In the next 2 s | Peak memory |")
    print("|--:|--:|--:|--:|--:|--:|")
    for entrants in (500, 5000):
        with (
            tempfile.TemporaryDirectory() as folder,
            serving(binary, folder, "--players-per-minute", "100000") as server,
        ):
            print(trial(server, entrants), flush=True)


if __name__ == "__main__":
    main()
