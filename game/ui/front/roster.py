"""Everyone who can take a seat: the gunslingers in the box, and the player's own builds."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated

from pydantic import AfterValidator

from game.shootout.card_set import Gunslinger
from game.shootout.data_files import Box, with_ids
from game.shootout.setup import Seat
from game.ui.kept import Kept

NAME_LIMIT = 24
MAX_BUILDS = 500


def _tidied(build: Gunslinger) -> Gunslinger:
    if not build.name.strip():
        raise ValueError("the gunslinger needs a name")
    return with_ids(build)


@dataclass
class Builds:
    builds: dict[str, Annotated[Gunslinger, AfterValidator(_tidied)]] = field(default_factory=dict)


BUILDS = Kept("builds", Builds)


class Roster:
    """Each change reads the file again first, since another window may have changed it."""

    def __init__(self, box: Box, kept: Builds | None = None) -> None:
        self.box = box
        self.own = kept.builds if kept else {}

    @property
    def everyone(self) -> dict[str, Gunslinger]:
        return self.box.gunslingers | self.own

    def why_not(self, key: str) -> str | None:
        """Why a gunslinger cannot play with this box's cards."""
        fault = self.box.cards.fault(self.everyone[key])
        return fault and f"This build needs another card set: {fault[1]}"

    def playable(self, key: str) -> bool:
        return key in self.everyone and not self.why_not(key)

    def unseated(self, seated: Iterable[str]) -> list[str]:
        taken = set(seated)
        return [key for key in self.box.gunslingers if key not in taken]

    def keep(self, build: Gunslinger, key: str | None = None) -> str:
        """Adds a build, or replaces the one with this key. Returns its key."""
        key = key or f"own-{secrets.token_hex(4)}"
        self._store(BUILDS.read().builds | {key: build})
        return key

    def forget(self, key: str) -> None:
        self._store({other: build for other, build in BUILDS.read().builds.items() if other != key})

    def _store(self, builds: dict[str, Gunslinger]) -> None:
        BUILDS.write(Builds(builds))
        self.own = builds


def told_apart(seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """Numbers the second and later of any namesakes, so that the log can tell who did what."""
    named: dict[str, Seat] = {}
    for seat in seats:
        name = seat.gunslinger.name
        names = (f"{name}{suffix}" for suffix in ("", " II", " III", " IV", " V", " VI"))
        name = next(name for name in names if name not in named)
        named[name] = replace(seat, gunslinger=replace(seat.gunslinger, name=name))
    return tuple(named.values())
