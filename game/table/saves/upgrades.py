"""How a save from an earlier release becomes one of today's."""

from collections.abc import Callable
from typing import Any

Upgrade = Callable[[dict[str, Any]], None]

# The first turns version 1 into version 2, and so on. Each changes the parsed parts of a save in place,
# after its checksum has been checked and its journal folded in.
UPGRADES: list[Upgrade] = []


def version() -> int:
    """The format version that this release writes."""
    return len(UPGRADES) + 1


def upgrade(parts: dict[str, Any], written_as: int) -> None:
    for step in UPGRADES[written_as - 1 :]:
        step(parts)
