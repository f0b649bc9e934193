"""One store for every rendered surface, bounded in bytes because sizes follow the window."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

_BYTES_A_PIXEL = 32  # Of the window: eight windows' worth.
_LEAST_BYTES, _MOST_BYTES = 48_000_000, 180_000_000


class _Store:
    def __init__(self) -> None:
        self.surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self.bytes = 0
        self.limit = _LEAST_BYTES

    def add(self, key: Hashable, surface: Surface) -> None:
        self.surfaces[key] = surface
        self.bytes += _weight(surface)
        while self.bytes > self.limit:
            self.bytes -= _weight(self.surfaces.popitem(last=False)[1])


_store = _Store()


def size_for(window: Surface) -> None:
    _store.limit = min(_MOST_BYTES, max(_LEAST_BYTES, _BYTES_A_PIXEL * window.width * window.height))


def _weight(surface: Surface) -> int:
    return surface.width * surface.height * 4 + 1000


def cached(render: Callable[P, Surface]) -> Callable[P, Surface]:
    """Remembers what `render` returns for hashable arguments. Copy a result before drawing on it."""

    @wraps(render)
    def lookup(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (render, args, *kwargs.items())
        surface = _store.surfaces.get(key)
        if surface is None:
            surface = render(*args, **kwargs)
            _store.add(key, surface)
        else:
            _store.surfaces.move_to_end(key)
        return surface

    return lookup
