"""A language model plays through any chat-completions address. If that needs a key, it is read from CHAT_API_KEY."""

import argparse
import json
import os
import urllib.request

import cardfray

Message = dict[str, str]
TRIES = 3


def complete(args: argparse.Namespace, messages: list[Message]) -> str:
    body = {"model": args.model, "messages": messages, "max_tokens": args.max_tokens}
    request = urllib.request.Request(args.address, json.dumps(body).encode(), {"Content-Type": "application/json"})
    if key := os.environ.get("CHAT_API_KEY"):
        request.add_unredirected_header("Authorization", f"Bearer {key}")
    with urllib.request.urlopen(request, timeout=600) as response:
        # A model that ran out of tokens while thinking has no content.
        return json.load(response)["choices"][0]["message"]["content"] or ""


def play(args: argparse.Namespace, env: cardfray.TextEnv, seed: int) -> str:
    """How the game went for the model."""
    text, _ = env.reset(seed=seed)
    messages = [{"role": "user", "content": text}]
    while True:
        answer = complete(args, messages)
        text, reward, is_over, gave_up, _ = env.step(answer)
        if is_over or gave_up:
            return "forfeit" if gave_up else {1: "win", 0: "draw", -1: "loss"}[int(reward)]
        messages += [{"role": "assistant", "content": answer}, {"role": "user", "content": text}]
        # The first message has the rules.
        del messages[1 : -2 * max(args.remember, 1)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=cardfray.games())
    parser.add_argument("address", help="such as http://localhost:8000/v1/chat/completions")
    parser.add_argument("model")
    parser.add_argument("--opponent", default="medium")
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--remember", type=int, default=20, help="how many of its last exchanges the model is shown")
    parser.add_argument("--max-tokens", type=int, default=1000)
    args = parser.parse_args()

    env = cardfray.text_env(args.game, opponent=args.opponent, max_illegal=TRIES)
    results = [play(args, env, seed) for seed in range(args.games)]
    print(f"{args.model} wins {results.count('win')} of {args.games} games against {args.opponent}.")
    print(f"It draws {results.count('draw')}, and forfeits {results.count('forfeit')} by illegal answers.")


if __name__ == "__main__":
    main()
