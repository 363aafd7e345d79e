"""Little-known card games as environments for reinforcement learning and search. Seats count from 0."""

from cardfray._native import TICK_MS, IllegalAction, State, __version__, games
from cardfray.aec import CardfrayEnv, env
from cardfray.batch import Batch, Steps
from cardfray.solo import SoloEnv, register_environments
from cardfray.specs import Span, Spec, spec

__all__ = [
    "TICK_MS",
    "Batch",
    "CardfrayEnv",
    "IllegalAction",
    "SoloEnv",
    "Span",
    "Spec",
    "State",
    "Steps",
    "__version__",
    "env",
    "games",
    "spec",
]

register_environments()
