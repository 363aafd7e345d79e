"""A language model plays through any chat-completions address. If that needs a key, it is read from CHAT_API_KEY."""

import argparse
import json
import os
import urllib.request
from functools import partial

import cardfray
from cardfray import benchmark

Message = dict[str, str]


def complete(args: argparse.Namespace, messages: list[Message]) -> str:
    body = {"model": args.model, "messages": messages, "max_tokens": args.max_tokens}
    request = urllib.request.Request(args.address, json.dumps(body).encode(), {"Content-Type": "application/json"})
    if key := os.environ.get("CHAT_API_KEY"):
        request.add_unredirected_header("Authorization", f"Bearer {key}")
    with urllib.request.urlopen(request, timeout=600) as response:
        # A model that ran out of tokens while thinking has no content.
        return json.load(response)["choices"][0]["message"]["content"] or ""


def answer(args: argparse.Namespace, texts: list[str]) -> str:
    """The texts are the game's and the model's by turns, and the first has the rules."""
    messages = [{"role": ("user", "assistant")[index % 2], "content": text} for index, text in enumerate(texts)]
    del messages[1 : -2 * max(args.remember, 1)]
    return complete(args, messages)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=cardfray.games())
    parser.add_argument("address", help="such as http://localhost:8000/v1/chat/completions")
    parser.add_argument("model")
    parser.add_argument("--games", type=int, default=10, help="against each frozen opponent")
    parser.add_argument("--remember", type=int, default=20, help="how many of its last exchanges the model is shown")
    parser.add_argument("--max-tokens", type=int, default=1000)
    parser.add_argument("--out", metavar="FILE", help="where to write its entry")
    args = parser.parse_args()

    reader = benchmark.Reader(partial(answer, args))
    for rival, result in benchmark.evaluate(args.game, reader, args.games, out=args.out, name=args.model).items():
        print(f"{args.model} wins {result['wins']} of {result['games']} games against {rival}.")
        print(f"It draws {result['draws']}, and forfeits {result['forfeits']} by illegal answers.")


if __name__ == "__main__":
    main()
