"""Slow work, such as loading a map, done one piece at a time while the window carries on."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")


class Jobs:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "jobs")
        self._running: dict[Hashable, tuple[Future[Any], Callable[[Any], object]]] = {}

    def __len__(self) -> int:
        return len(self._running)

    def send(self, key: Hashable, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """`then` is given the result by `collect`. A job with the same key is abandoned."""
        if key in self._running:
            self._running[key][0].cancel()
        self._running[key] = self._thread.submit(work), then

    def collect(self) -> bool:
        """Hands over one finished job, or raises what it raised. True if there was one."""
        for key, (future, then) in self._running.items():
            if future.done():
                del self._running[key]
                then(future.result())
                return True
        return False

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)


class Every:
    """Paces what is too slow to do in each frame, such as looking at the disk. It is due at once."""

    def __init__(self, seconds: float) -> None:
        self._period, self._left = seconds, 0.0

    def due(self, seconds: float) -> bool:
        self._left -= seconds
        if self._left > 0:
            return False
        self._left = self._period
        return True
