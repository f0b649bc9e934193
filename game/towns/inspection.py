"""A map loaded and checked, or else why not; and whether its files have changed since."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from game.towns.checker import Finding, check
from game.towns.town import BrokenTownError, Town, load_town

Stamps = dict[Path, tuple[int, int] | None]


@dataclass(frozen=True)
class Inspection:
    town: Town | None
    findings: list[Finding]
    stamps: Stamps

    @property
    def fault(self) -> str | None:
        """Why no shootout can be played here."""
        return next((finding.message for finding in self.findings if finding.error), None)


def inspect(path: Path) -> Inspection:
    # Stamped first, so that a save which lands during the load counts as a change.
    before = _stamps([path])
    try:
        town = load_town(path)
    except BrokenTownError as error:
        cause = error.cause[0].upper() + error.cause[1:]
        return Inspection(None, [Finding(True, cause)], _stamps(error.files) | before)
    stamps = _stamps(town.files) | before
    return Inspection(town, check(town), stamps)


def outdated(stamps: Stamps) -> bool:
    return _stamps(stamps) != stamps


def _stamps(paths: Iterable[Path]) -> Stamps:
    stamps: Stamps = {}
    for path in paths:
        try:
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size
        except (OSError, ValueError):
            stamps[path] = None
    return stamps
