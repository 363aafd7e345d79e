"""Importing this registers each game with OpenSpiel, as in `cardfray_superjack`. It needs the `openspiel` extra.

A game's parameters are `players`, `preset`, `encoding` and its house rules, with `_` for `-`.
"""

import random
from collections.abc import Callable
from typing import Any

import numpy as np

from cardfray import _native
from cardfray.specs import Spec, spec

try:
    import pyspiel
except ImportError as error:
    raise ImportError("cardfray.openspiel needs the package's openspiel extra") from error

MAX_GAME_LENGTH = 100_000
"""OpenSpiel needs a bound, and the rules' own limits on idle play allow longer games. At this one a game is drawn."""

_CHANCE_OUTCOMES = [(byte, 1 / 256) for byte in range(256)]
_BYTES_FOR_THE_DEAL, _BYTES_FOR_LATER_CHANCE = 4, 2
_Type = pyspiel.GameType
_AS_PRESET = "preset"
"""OpenSpiel fills in every default, so a rule that a preset sets needs one that is none of its values."""


def _defaults(facts: Spec) -> dict[str, int | str]:
    # OpenSpiel reads `men=5` in a game's name as a number, and insists that a value has its default's type.
    rules = {key: _rule_default(values) for key, values in facts.house_rules.items()}
    rules |= dict.fromkeys(facts.printed, _AS_PRESET)
    return {"players": facts.min_players, "preset": "standard", "encoding": 1, **rules}


def _rule_default(values: list[str]) -> int | str:
    """A rule whose values are numbers and `all` takes 0 for that."""
    if not any(value.isdigit() for value in values):
        return values[0]
    return int(values[0]) if values[0].isdigit() else 0


def _game_type(facts: Spec, players: int) -> Any:
    information = _Type.Information
    return _Type(
        short_name="cardfray_" + facts.id.replace("-", "_"),
        long_name=f"Cardfray {facts.title}",
        dynamics=_Type.Dynamics.SEQUENTIAL,
        chance_mode=_Type.ChanceMode.EXPLICIT_STOCHASTIC,
        information=information.IMPERFECT_INFORMATION if facts.hides_cards else information.PERFECT_INFORMATION,
        utility=_Type.Utility.ZERO_SUM if players == 2 else _Type.Utility.GENERAL_SUM,
        reward_model=_Type.RewardModel.TERMINAL,
        max_num_players=facts.max_players,
        min_num_players=facts.min_players,
        provides_information_state_string=True,
        # An observation does not recall everything.
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_defaults(facts),
    )


class Game(pyspiel.Game):  # type: ignore[misc]
    """Each game has a subclass."""

    game_id: str

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        facts = spec(self.game_id)
        defaults = _defaults(facts)
        given = defaults | (params or {})
        # Some defaults only stand for "not given".
        self.keywords: dict[str, Any] = {key: value for key, value in given.items() if value != defaults.get(key)}
        self.example = _native.State(self.game_id, seed=0, **self.keywords)
        players = self.example.players
        info = pyspiel.GameInfo(
            num_distinct_actions=facts.action_count,
            max_chance_outcomes=len(_CHANCE_OUTCOMES),
            num_players=players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0 if players == 2 else None,
            max_game_length=MAX_GAME_LENGTH,
        )
        super().__init__(_game_type(facts, players), info, params or {})

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.get_parameters(),)

    def new_initial_state(self) -> "State":
        return State(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: dict[str, Any] | None = None) -> "Observer":
        # OpenSpiel passes the parameters first when it names no type.
        if isinstance(iig_obs_type, dict):
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise ValueError("an observation has no parameters, and holds all that one seat sees")
        return Observer(self.example.observation().size, kind.perfect_recall)


class State(pyspiel.State):  # type: ignore[misc]
    """`game_state` is the `cardfray.State` underneath, or None before the deal.

    A shuffle has too many outcomes to list, so chance nodes pick the bytes of a seed for it: four for the deal, and two
    after each action that leads to a shuffle or a throw. So copies of a state do not share their future luck.
    """

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.game_state: _native.State | None = None
        self._held_action: int | None = None
        self._seed_bytes = b""
        self._length = 0
        # A history tells whole moves apart, and perfect recall also needs the order of their steps.
        self._own_actions = [""] * game.num_players()

    def current_player(self) -> int:
        if self.game_state is None or self._held_action is not None:
            return int(pyspiel.PlayerId.CHANCE)
        seat = self.game_state.seat
        return int(pyspiel.PlayerId.TERMINAL) if seat is None or self._length >= MAX_GAME_LENGTH else seat

    def is_terminal(self) -> bool:
        return self.current_player() == int(pyspiel.PlayerId.TERMINAL)

    def returns(self) -> list[float]:
        return self.game_state.rewards if self.game_state else [0.0] * len(self._own_actions)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(_CHANCE_OUTCOMES)

    def resample_from_infostate(self, player_id: int, probability_sampler: Callable[[], float]) -> "State":
        """A state that the player cannot tell from this one. Its `history()` is empty, since the past has secrets."""
        world = State(self.get_game())
        if self.game_state:
            if self._held_action is not None:
                raise ValueError("a state is resampled when a player is to move, not at a chance node")
            world.game_state = self.game_state.resample(player_id, seed=int(probability_sampler() * 2**53))
            world._own_actions[player_id], world._length = self._own_actions[player_id], self._length
        return world

    def _legal_actions(self, player: int) -> list[int]:
        return self.game_state.legal_actions() if self.game_state else []

    def _apply_action(self, action: int) -> None:
        if self.game_state is None or self._held_action is not None:
            self._take_seed_byte(action)
            return
        seat = self.current_player()
        if self.game_state._is_left_to_chance(action):
            self._held_action = int(action)
        else:
            self.game_state.step(action)
        self._own_actions[seat] += f" {action}"
        self._length += 1

    def _take_seed_byte(self, byte: int) -> None:
        self._seed_bytes += bytes([byte])
        if len(self._seed_bytes) < (_BYTES_FOR_LATER_CHANCE if self.game_state else _BYTES_FOR_THE_DEAL):
            return
        seed = self._length << 32 | int.from_bytes(self._seed_bytes, "little")
        if self.game_state and self._held_action is not None:
            self.game_state._reseed(seed)
            self.game_state.step(self._held_action)
        else:
            game = self.get_game()
            self.game_state = _native.State(game.game_id, seed=seed, **game.keywords)
        self._held_action, self._seed_bytes = None, b""

    def _action_to_string(self, player: int, action: int) -> str:
        if player == int(pyspiel.PlayerId.CHANCE):
            return f"seed byte {action}"
        if self.game_state and player == self.current_player() and action in self.game_state.legal_actions():
            return f"{action}: {self.game_state.action_name(action)}"
        return str(action)

    def __str__(self) -> str:
        if self.game_state is None:
            return "Not dealt"
        return "\n\n".join(self.game_state.render(seat) for seat in range(self.game_state.players))


class Observer:
    """With perfect recall it has only a string."""

    def __init__(self, size: int, perfect_recall: bool) -> None:
        self.perfect_recall = perfect_recall
        self.tensor = None if perfect_recall else np.zeros(size, np.float32)
        self.dict = {} if self.tensor is None else {"observation": self.tensor}

    def set_from(self, state: State, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = state.game_state.observation(player) if state.game_state else 0

    def string_from(self, state: State, player: int) -> str:
        if state.game_state is None:
            return f"Not dealt, seat {player}"
        if self.perfect_recall:
            history = state.game_state.history(player)
            return "\n".join([f"You are Seat {player + 1}.", *history, f"Your actions:{state._own_actions[player]}"])
        return state.game_state.render(player)


class Bot(pyspiel.Bot):  # type: ignore[misc]
    """A built-in bot, such as `medium`, as one of OpenSpiel's."""

    def __init__(self, name: str, seed: int | None = None) -> None:
        super().__init__()
        self._name, self._rng = _native.check_bot(name), random.Random(seed)
        self._planned: list[int] = []

    def restart(self) -> None:
        self._planned = []

    def restart_at(self, state: State) -> None:
        self.restart()

    def step(self, state: State) -> int:
        if state.game_state is None:
            raise ValueError("a bot moves once the cards are dealt")
        if not self._planned:
            move = state.game_state.bot_move(self._name, seed=self._rng.getrandbits(64))
            self._planned = state.game_state.actions_of(move)
        return self._planned.pop(0)


def _register(facts: Spec) -> None:
    # Under a name in this module, so that it can be pickled.
    name = facts.title.title().replace(" ", "")
    globals()[name] = type(name, (Game,), {"game_id": facts.id, "__module__": __name__})
    pyspiel.register_game(_game_type(facts, facts.min_players), globals()[name])


for _game in _native.games():
    _register(spec(_game))
