"""The games in words: histories, `text_env` and its example."""

import json
import random
import re
import subprocess
import sys
import threading
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from gymnasium.utils.env_checker import check_env

import cardfray

SHORT = {"superjack": {"health": 10}, "twelve-man-combat": {"men": 2}, "target-practice": {"targets_1": 2}}
CARD = r"\b(?:10|[2-9JQKA])[CDHS]\b"


def play_on(state, moves, rng):
    for _ in range(moves):
        if not state.over:
            state.play(state.bot_move("random", seed=rng.randrange(3)))
    return state


@pytest.mark.parametrize("game", cardfray.games())
def test_two_histories_are_the_same_just_when_their_keys_are(game):
    rng, texts, keys = random.Random(0), defaultdict(set), defaultdict(set)
    for deal in range(12):
        start = play_on(cardfray.State(game, seed=deal), deal // 3 * 7, rng)
        own = start.seat or 0
        for seed in range(0 if start.over else 16):
            world = play_on(start.resample(own, seed=seed), seed % 4, rng)
            text, key = (own, *world.history(own)), world.information_key(own)
            texts[key].add(text)
            keys[text].add(key)
    assert 20 < len(texts) < 12 * 16
    assert [alike for alike in [*texts.values(), *keys.values()] if len(alike) > 1] == []


@pytest.mark.parametrize("game", cardfray.games())
def test_tokens_spell_the_history_with_no_unknown_word(game):
    words, facts, rng = cardfray.vocabulary(game), cardfray.spec(game), random.Random(0)
    for deal in range(20):
        rules = {key: rng.choice(values) for key, values in facts.house_rules.items() if len(values) == 2 and deal % 2}
        state = cardfray.State(game, seed=deal, players=rng.randint(facts.min_players, facts.max_players), **rules)
        while not state.over:
            state.play(state.bot_move(rng.choice(["random", "medium"]), seed=deal))
        spelled = "".join(words[token] for token in state.tokens(0)).replace("##", "").replace("-", "")
        assert spelled.lower() == "".join(re.sub(r"[^\w@]", "", entry) + "<end>" for entry in state.history(0)).lower()


def test_a_history_has_the_battles_but_no_card_that_was_not_shown():
    state = cardfray.State("capture-the-commander", seed=3)
    deck = re.findall(CARD, state.record())
    state.play("attack 2.3 with 4")
    for seat in (0, 1):
        assert set(re.findall(CARD, " ".join(state.history(seat)))) == {deck[3], deck[13 + 2]}


def test_a_history_has_ones_own_hand_and_pick_and_not_the_others():
    state = cardfray.State("superjack", seed=3)
    decks = [re.findall(CARD, line) for line in state.record().splitlines() if line.startswith("shuffle")]
    state.play("paper")
    for seat in (0, 1):
        history = " ".join(state.history(seat))
        assert set(re.findall(CARD, history)) == set(decks[seat][:5])
        assert ("paper" in history) == (seat == 0)


def test_in_an_imagined_world_the_others_recall_its_cards_and_not_the_real_ones():
    state = cardfray.State("twelve-man-combat", seed=1)
    state.history(1)
    world = state.resample(0, seed=1)
    hand = next(line for line in world.render(1).splitlines() if line.startswith("Your hand"))
    assert set(re.findall(CARD, " ".join(world.history(1)))) == set(re.findall(CARD, hand))
    assert world.history(0) == state.history(0)


@pytest.mark.parametrize("game", cardfray.games())
def test_each_listed_answer_is_played_and_all_that_happens_is_told_once(game):
    env, rng = cardfray.text_env(game, opponent="easy", **SHORT.get(game, {})), random.Random(0)
    check_env(env, skip_render_check=True)
    text, info = env.reset(seed=0)
    assert "## Goal" in text
    assert "```position" not in text
    told, is_over = [], False
    while True:
        if news := re.search(r"^What has happened:\n(.*?)\n\n", text, re.DOTALL | re.MULTILINE):
            told += news[1].splitlines()
        if is_over:
            break
        move, expected = rng.choice(info["legal"]), env.game_state.clone()
        assert f"\n{move}\n" in text
        text, reward, is_over, _, info = env.step(f"After some thought, I think that {move} is as good as any.")
        assert not info["illegal"], info["reason"]
        if not move.endswith("..."):
            expected.play(move)
            assert env.game_state.record().startswith(expected.record())
    assert told == env.game_state.history(env.seat)
    assert (reward, info["legal"]) == (env.game_state.rewards[env.seat], [])
    assert env.step("pass")[4]["reason"] == "the game is over"


def at_position(game, lines):
    env = cardfray.text_env(game, opponent="random")
    env.reset(seed=0)
    env.game_state = cardfray.State.from_record("\n".join([f"game: {game}", *lines, ""]))
    env.seat = env.game_state.seat
    return env


def twelve_man():
    """Seat 2 must answer 7H, with 7D, AS or 3H and not 4S, 6C or 10S."""

    def pile(seat, top):
        cards = [rank + suit for suit in "CDHS" for rank in ["A", *map(str, range(2, 11))]]
        return f"shuffle {seat}: " + " ".join(top + [card for card in cards if card not in top])

    tops = pile(1, ["7H"]), pile(2, ["7D", "AS", "3H", "4S", "6C", "10S"])
    return at_position("twelve-man-combat", ["", *tops, "1: play 7H"])


@pytest.mark.parametrize(
    ("answer", "card"),
    [
        ("play 7D", "7D"),
        ("  PLAY 7d.\n", "7D"),
        ("2: play 7D", "7D"),
        ("I'll play the 7♦️!", "7D"),
        ("I will play my seven of diamonds", "7D"),
        ("play as", "AS"),
        ("I play the Ace of Spades as it is wild.", "AS"),
        ("I could play 3H, but **play 7D** keeps a heart, so I need not play AS", "7D"),
        ("Move: `play 3H`\n\nTo play 7D would be worse.", "3H"),
        ("My final answer is play 3H.\nLater I may play AS.", "3H"),
        ("**Move:**\n```\nplay AS\n```", "AS"),
        ('{"reasoning": "better than to play 3H", "move": "play 7D"}', "7D"),
        ("<think>Move: play 3H? No.</think>play 7D", "7D"),
        ("First I thought to play 3H. No: play 7D, in case they play 9D.", "7D"),
        pytest.param("Hmm. " * 200_000 + "play 3H", "3H", id="a million characters"),
    ],
)
def test_an_answer_is_read_as_a_model_writes_it(answer, card):
    env = twelve_man()
    assert env.step(answer)[4]["reason"] is None
    assert f"\n2: play {card}\n" in env.game_state.record()


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("", "no move"),
        ("Good luck!", "no move"),
        ("play 9C", "9C is not in your hand"),
        ("I could play 7D.\nMove: play 4S", '"play 4S" is not legal'),
    ],
)
def test_an_answer_with_no_legal_move_gets_the_reason_and_changes_nothing(answer, reason):
    env = twelve_man()
    env.max_illegal, before = 2, env.game_state.record()
    text, reward, is_over, is_truncated, info = env.step(answer)
    assert (reward, is_over, is_truncated, info["illegal"]) == (0, False, False, True)
    assert reason in info["reason"]
    assert reason in text
    assert sorted(info["legal"]) == ["play 3H", "play 7D", "play AS"]
    assert env.step(answer)[3]
    assert env.game_state.record() == before


def test_the_legal_start_of_an_illegal_move_is_not_played():
    env = cardfray.text_env("card-capture")
    _, info = env.reset(seed=1)
    while not (discards := [move for move in info["legal"] if re.fullmatch(f"discard {CARD}", move)]):
        info = env.step(info["legal"][0])[4]
    assert "KS" in env.step(f"{discards[0]}, and KS.")[4]["reason"]


def test_a_throw_may_be_whole_and_off_the_grid():
    env = cardfray.text_env("target-practice")
    env.reset(seed=0)
    env.step("Move: throw \u221261, 84, 10")
    assert f"{env.seat + 1}: throw -61 84 10" in env.game_state.record()


def test_house_rules_are_told_only_when_some_are_in_force():
    assert "House rules" not in cardfray.text_env("twelve-man-combat").rules
    assert cardfray.text_env("twelve-man-combat", men=3).rules.endswith("house rules: men: 3.")


def test_the_example_plays_through_a_chat_completions_address():
    asked = []

    class StandIn(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            asked.append((self.headers["Authorization"], body["messages"]))
            move = body["messages"][-1]["content"].split("Legal moves:\n")[1].splitlines()[0]
            message = {"role": "assistant", "content": None if len(asked) <= 3 else f"Let me see.\nMove: {move}"}
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": message}]}).encode())

    with HTTPServer(("127.0.0.1", 0), StandIn) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        example = [sys.executable, Path(__file__).parents[1] / "examples/chat.py", "capture-the-commander"]
        arguments = [f"http://127.0.0.1:{server.server_port}/", "stand-in", "--games", "4", "--remember", "2"]
        output = subprocess.check_output(example + arguments, env={"CHAT_API_KEY": "key"}, text=True)
        server.shutdown()
    assert re.search(r"stand-in wins [0-3] of 4 games against medium@1.*forfeits 1 .*forfeits 0 ", output, re.DOTALL)
    assert {key for key, _ in asked} == {"Bearer key"}
    assert all("## Goal" in messages[0]["content"] for _, messages in asked)
    assert max(len(messages) for _, messages in asked) == 5
