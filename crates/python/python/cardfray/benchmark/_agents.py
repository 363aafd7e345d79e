"""The kinds of agent, and the little that each is given."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cardfray._common import Policy, check_actions
from cardfray._conversation import Conversation, hear
from cardfray._native import IllegalAction, State, check_bot
from cardfray.benchmark._games import Game

TRIES = 3


class Knowledge:
    """All that the seat to move has seen, and nothing else. The methods are those of `State`."""

    def __init__(self, state: State) -> None:
        self._state = state

    def observation(self) -> NDArray[np.uint8]:
        return self._state.observation()

    def action_mask(self) -> NDArray[np.int8]:
        return self._state.action_mask()

    def history(self) -> list[str]:
        return self._state.history()

    def tokens(self) -> NDArray[np.uint16]:
        return self._state.tokens()

    def resample(self, *, seed: int) -> State:
        return self._state.resample(seed=seed)


@dataclass(frozen=True)
class Thinker:
    """An agent that searches, or reads the whole history. It returns an action, or a whole move in record notation."""

    choose: Callable[[Knowledge, np.random.Generator], int | str]

    def act(self, games: list[Game], rng: np.random.Generator) -> None:
        for game in games:
            choice = self.choose(Knowledge(game.state), rng)
            if not isinstance(choice, str | int | np.integer):
                raise TypeError(f"a Thinker returns an action or a move, not {choice!r:.60}")
            game.play(choice) if isinstance(choice, str) else game.step(choice)


@dataclass(frozen=True)
class Reader:
    """An agent that answers the texts of `text_env`. It is given the game's texts and its answers so far, by turns.

    Three answers in a row with no legal move forfeit the game.
    """

    answer: Callable[[list[str]], str]

    def act(self, games: list[Game], _: np.random.Generator) -> None:
        for game in games:
            conversation, texts = Conversation(game.seat), list[str]()
            while not game.over:
                move = self._ask(conversation, texts, game.state.clone())
                game.forfeit() if move is None else game.play(move)

    def _ask(self, conversation: Conversation, texts: list[str], state: State) -> str | None:
        refusals: list[str] = []
        while len(refusals) < TRIES:
            texts.append(conversation.tell(state, refusals[-1] if refusals else None)[0])
            texts.append(self.answer(texts.copy()))
            try:
                if move := hear(texts[-1], state):
                    state.actions_of(move)
                    return move
                refusals.clear()
            except IllegalAction as error:
                refusals.append(str(error))
        return None


@dataclass(frozen=True)
class Observer:
    policy: Policy

    def act(self, games: list[Game], rng: np.random.Generator) -> None:
        observations = np.stack([game.state.observation() for game in games])
        masks = np.stack([game.state.action_mask() for game in games]).astype(np.bool_)
        actions = check_actions(self.policy(observations, masks, rng), len(games), "a policy's actions")
        for game, action in zip(games, actions.tolist(), strict=True):
            game.step(action)


@dataclass(frozen=True)
class BuiltIn:
    bot: str

    def act(self, games: list[Game], _: np.random.Generator | None = None) -> None:
        for game in games:
            while not game.over:
                game.play(game.bots_move(self.bot))


Agent = Thinker | Reader | Observer | BuiltIn
SEES = {Observer: "observations", Thinker: "knowledge", BuiltIn: "knowledge", Reader: "text"}


def _takes_three(policy: Policy) -> bool:
    try:
        inspect.signature(policy).bind(None, None, None)
    except TypeError:
        return False
    except ValueError:
        pass  # A compiled function may have no signature.
    return True


def as_agent(policy: Policy | Thinker | Reader | str) -> Agent:
    if isinstance(policy, Thinker | Reader):
        return policy
    if isinstance(policy, str):
        return BuiltIn(check_bot(policy))
    if not _takes_three(policy):
        raise TypeError(
            f"an agent is a policy(observations, masks, rng), a Thinker, a Reader or a bot, not {policy!r:.60}"
        )
    return Observer(policy)
