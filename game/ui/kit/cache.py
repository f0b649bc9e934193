"""Stores of surfaces, bounded in bytes because sizes follow the window."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

_BYTES_A_PIXEL = 17  # Of the window: each store holds just over four windows' worth.
_LEAST_BYTES, _MOST_BYTES = 26_000_000, 100_000_000


class Store:
    """A decorator that remembers results for hashable arguments. Copy a result before drawing on it."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._bytes = 0

    def __call__(self, render: Callable[P, Surface]) -> Callable[P, Surface]:
        @wraps(render)
        def lookup(*args: P.args, **kwargs: P.kwargs) -> Surface:
            key = (render, args, *kwargs.items())
            surface = self._surfaces.get(key)
            if surface is None:
                surface = render(*args, **kwargs)
                self._add(key, surface)
            else:
                self._surfaces.move_to_end(key)
            return surface

        return lookup

    def _add(self, key: Hashable, surface: Surface) -> None:
        self._surfaces[key] = surface
        self._bytes += _weight(surface)
        while self._bytes > self.limit:
            self._bytes -= _weight(self._surfaces.popitem(last=False)[1])


def _weight(surface: Surface) -> int:
    return surface.width * surface.height * 4 + 1000


cached = Store(_LEAST_BYTES)
# For files, cards and whatever else is slow to make and few in number, so that the rest cannot crowd it out.
stocked = Store(_LEAST_BYTES)


def size_for(window: Surface) -> None:
    cached.limit = stocked.limit = min(
        _MOST_BYTES, max(_LEAST_BYTES, _BYTES_A_PIXEL * window.width * window.height)
    )
