"""The games in OpenSpiel."""

import pickle

import numpy as np
import pytest

import cardfray

pyspiel = pytest.importorskip("pyspiel")
from open_spiel.python.algorithms import evaluate_bots, ismcts, mcts  # noqa: E402

from cardfray import openspiel  # noqa: E402

SHORT = {"superjack": {"health": 10, "hand": 3}, "twelve-man-combat": {"men": 2}, "target-practice": {"targets_1": 2}}


def load(game, **parameters):
    return pyspiel.load_game("cardfray_" + game.replace("-", "_"), {**SHORT.get(game, {}), **parameters})


def dealt(game, byte=0):
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(byte)
    return state


@pytest.mark.parametrize("game", cardfray.games())
def test_openspiel_accepts_every_game(game):
    pyspiel.random_sim_test(load(game), num_sims=1, serialize=True, verbose=False)


def test_the_type_follows_the_game_and_its_parameters():
    kinds = pyspiel.GameType
    duel, melee = (pyspiel.load_game(f"cardfray_capture_the_commander(players={count},aces=low)") for count in (2, 4))
    assert (duel.get_type().utility, melee.get_type().utility) == (kinds.Utility.ZERO_SUM, kinds.Utility.GENERAL_SUM)
    assert load("target-practice").get_type().information == kinds.Information.PERFECT_INFORMATION
    pyspiel.random_sim_test(melee, num_sims=2, serialize=True, verbose=False)
    assert "aces: low" in dealt(pickle.loads(pickle.dumps(melee))).game_state.record()
    assert "timing: printed" in dealt(load("superjack", preset="printed")).game_state.record()


def test_an_information_state_is_the_seats_history_and_its_own_actions():
    state = dealt(load("capture-the-commander"))
    actions = state.game_state.actions_of("attack 2.3 with 4")
    for action in actions:
        state.apply_action(action)
    own, other = (state.information_state_string(seat).splitlines() for seat in (0, 1))
    assert own[-2] == other[-2]
    assert own[-2].startswith("[1: attack 2.3 with 4] Seat 1 attacks")
    assert (own[-1], other[-1]) == (f"Your actions: {actions[0]} {actions[1]}", "Your actions:")


def test_copies_meet_the_luck_that_their_chance_nodes_pick():
    game = load("target-practice")
    state, landings = dealt(game), set()
    while not state.is_chance_node():
        state.apply_action(state.legal_actions()[1])
    for byte in [0, *range(5)]:
        landings.add(state.child(byte).child(0).game_state.record())
    assert len(landings) == 5
    game = load("superjack")
    assert len({dealt(game, byte).game_state.record() for byte in [0, *range(5)]}) == 5


@pytest.mark.parametrize("name", [game for game in cardfray.games() if cardfray.spec(game).hides_cards])
def test_its_search_runs_on_resampled_states(name):
    game, rng = load(name), np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 1.0, 4, random_state=rng)
    state = dealt(game)
    for _ in range(2):
        state.apply_action(bot.step(state))
    bots = [openspiel.Bot("medium", seed) for seed in range(game.num_players())]
    returns = evaluate_bots.evaluate_bots(game.new_initial_state(), bots, rng)
    assert (len(state.history()), max(np.abs(returns))) == (6, 1)


@pytest.mark.parametrize(
    ("game", "rule", "standard", "printed"),
    [
        ("superjack", "timing", "full", "printed"),
        ("superjack", "stack_limit", "yes", "no"),
        ("card_capture", "late_row", "closes", "stays"),
        ("target_practice", "gaps", "close", "printed"),
    ],
)
def test_a_rule_that_is_given_wins_over_the_preset(game, rule, standard, printed):
    for parameters, is_printed in [
        ("", False),
        (f"{rule}={printed}", True),
        ("preset=printed", True),
        (f"preset=printed,{rule}={standard}", False),
    ]:
        loaded = pyspiel.load_game(f"cardfray_{game}({parameters})")
        for copy in (loaded, pickle.loads(pickle.dumps(loaded)), pyspiel.load_game(str(loaded))):
            assert (f"{rule.replace('_', '-')}: {printed}" in dealt(copy).game_state.record()) == is_printed, parameters
