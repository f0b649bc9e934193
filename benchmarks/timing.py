"""Processor time, which a busy machine does not stretch."""

from collections.abc import Callable
from time import process_time


def cpu_seconds(work: Callable[[], object], tries: int = 1) -> float:
    """The best of so many tries."""
    times = []
    for _ in range(tries):
        began = process_time()
        work()
        times.append(process_time() - began)
    return min(times)
