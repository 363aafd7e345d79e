"""One evaluation for every agent, against opponents that never change. Its command is this module."""

from cardfray.benchmark._agents import Knowledge, Reader, Thinker
from cardfray.benchmark._entries import BadEntry, check
from cardfray.benchmark._evaluation import evaluate
from cardfray.benchmark._games import OPPONENTS

__all__ = ["OPPONENTS", "BadEntry", "Knowledge", "Reader", "Thinker", "check", "evaluate"]
