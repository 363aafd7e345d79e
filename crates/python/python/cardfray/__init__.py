"""Little-known card games as environments for reinforcement learning and search. Seats count from 0."""

from cardfray import benchmark
from cardfray._client import TableError
from cardfray._common import Policy
from cardfray._native import TICK_MS, IllegalAction, State, __version__, games
from cardfray._tokens import vocabulary
from cardfray.aec import CardfrayEnv, env
from cardfray.batch import Batch, Steps, random_actions
from cardfray.entering import Entry, enter
from cardfray.records import Examples, read_records
from cardfray.sitting import Outcome, sit
from cardfray.solo import SoloEnv, register_environments
from cardfray.specs import Span, Spec, spec
from cardfray.text import TextEnv, text_env
from cardfray.vector import VectorEnv

__all__ = [
    "TICK_MS",
    "Batch",
    "CardfrayEnv",
    "Entry",
    "Examples",
    "IllegalAction",
    "Outcome",
    "Policy",
    "SoloEnv",
    "Span",
    "Spec",
    "State",
    "Steps",
    "TableError",
    "TextEnv",
    "VectorEnv",
    "__version__",
    "benchmark",
    "enter",
    "env",
    "games",
    "random_actions",
    "read_records",
    "sit",
    "spec",
    "text_env",
    "vocabulary",
]

register_environments()
