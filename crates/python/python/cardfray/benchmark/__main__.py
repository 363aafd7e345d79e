"""Evaluates an agent against Cardfray's frozen opponents, and checks and tabulates entries."""

import argparse
import pkgutil
import sys
import traceback
from pathlib import Path
from typing import Any

from cardfray._native import check_bot, games
from cardfray.benchmark._entries import BadEntry, check, read, replay
from cardfray.benchmark._evaluation import evaluate
from cardfray.benchmark._table import cell, table


def find_agent(name: str) -> Any:
    try:
        return check_bot(name)
    except ValueError as error:
        if name.startswith(("hard:", "level:")):
            raise
        if ":" not in name:
            raise ValueError(f"{error}. An agent of your own is named as MODULE:NAME") from None
    try:
        return pkgutil.resolve_name(name)
    except (ImportError, AttributeError) as error:
        raise ValueError(f"{name} cannot be loaded: {error}") from None


def run(args: argparse.Namespace) -> None:
    if args.ray:
        import ray

        ray.init(args.ray)
    settings = {"encoding": args.encoding, "out": args.out, "name": args.name or args.agent, "use_ray": bool(args.ray)}
    for rival, result in evaluate(args.game, find_agent(args.agent), args.games, args.seed, **settings).items():
        gap = ", {gap:+.1%} ({gap_low:+.1%} to {gap_high:+.1%}) beside" if "gap" in result else " against"
        print(f"{cell(result)} in {result['games']} games{gap.format_map(result)} {rival}")


def check_all(args: argparse.Namespace, *, is_quiet: bool = False) -> None:
    faults = []
    for file in args.entries:
        try:
            check(file)
        except (BadEntry, OSError) as error:
            faults.append(f"{file} fails: {error}")
        else:
            print("" if is_quiet else f"{file} passes.\n", end="")
    if faults:
        sys.exit("\n".join(faults))


def tabulate(args: argparse.Namespace) -> None:
    check_all(args, is_quiet=True)
    print(table([read(file) for file in args.entries]))


def write_records(args: argparse.Namespace) -> None:
    if args.folder.exists() and any(args.folder.iterdir()):
        raise ValueError(f"{args.folder} is not empty: name a new folder")
    check(args.entry)
    entry = read(args.entry)
    args.folder.mkdir(parents=True, exist_ok=True)
    for game in replay(entry):
        file = args.folder / f"{entry['game']}-{game.opponent}-{game.deal}-seat-{game.seat + 1}.fray"
        file.write_text(game.state.record() + "# The agent forfeited here.\n" * game.forfeited, encoding="utf-8")
    print(f"The records are in {args.folder}.")


def is_the_agents(failure: Exception) -> bool:
    """Whether it came through the user's own code, whose traceback they will want."""
    modules = (frame.f_globals["__name__"] for frame, _ in traceback.walk_tb(failure.__traceback__))
    return any(module.split(".")[0] not in {"cardfray", "__main__", *sys.stdlib_module_names} for module in modules)


def parser() -> argparse.ArgumentParser:
    whole = argparse.ArgumentParser(prog="python -m cardfray.benchmark", description=__doc__)
    commands = whole.add_subparsers(required=True, metavar="COMMAND")

    command = commands.add_parser("run", help="evaluate an agent")
    command.set_defaults(work=run)
    command.add_argument("game", choices=games())
    command.add_argument("agent", help="MODULE:NAME of a policy, a Thinker or a Reader; or a built-in bot")
    command.add_argument("--games", type=int, default=1000, help="against each opponent (default: 1000)")
    command.add_argument("--seed", type=int, default=0, help="chooses the deals (default: 0)")
    command.add_argument("--encoding", type=int, default=1, help="of the agent's observations (default: 1)")
    command.add_argument("--out", metavar="FILE", help="where to write the entry")
    command.add_argument("--name", help="the agent's name in the entry")
    command.add_argument("--ray", metavar="ADDRESS", help="spread the games over this Ray cluster, or `local`")

    for name, work, about in ("check", check_all, "replay entries"), ("table", tabulate, "check and tabulate entries"):
        command = commands.add_parser(name, help=about)
        command.set_defaults(work=work)
        command.add_argument("entries", nargs="+", metavar="ENTRY")

    command = commands.add_parser("records", help="write an entry's games as .fray records")
    command.set_defaults(work=write_records)
    command.add_argument("entry")
    command.add_argument("folder", type=Path)
    return whole


if __name__ == "__main__":
    arguments = parser().parse_args()
    try:
        arguments.work(arguments)
    except (ValueError, TypeError, OSError, ImportError) as failure:
        if is_the_agents(failure):
            raise
        sys.exit(f"error: {failure}")
