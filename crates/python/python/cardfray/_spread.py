"""Tasks that are done in this process or on a Ray cluster, with the same results."""

from collections.abc import Callable, Sequence
from typing import TypeVar

Terms = TypeVar("Terms")
Task = TypeVar("Task")
Result = TypeVar("Result")


def spread(work: Callable[[Terms, Task], Result], terms: Terms, tasks: Sequence[Task], use_ray: bool) -> list[Result]:
    if not use_ray:
        return [work(terms, task) for task in tasks]
    try:
        import ray
    except ImportError as error:
        raise ImportError("use_ray needs the package's ray extra") from error
    if not ray.is_initialized():
        raise RuntimeError("call ray.init() first, with the address of your cluster")
    shared, remote = ray.put(terms), ray.remote(scheduling_strategy="SPREAD")(work)
    return list(ray.get([remote.remote(shared, task) for task in tasks]))
