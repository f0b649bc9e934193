"""A map loaded and checked, or else why not."""

from dataclasses import dataclass
from pathlib import Path

from game.table.stamps import Stamps, stamps_of
from game.towns.checker import Finding, check
from game.towns.town import BrokenTownError, Town, load_town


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
    before = stamps_of([path])
    try:
        town = load_town(path)
    except BrokenTownError as error:
        cause = error.cause[0].upper() + error.cause[1:]
        return Inspection(None, [Finding(True, cause)], stamps_of(error.files) | before)
    stamps = stamps_of(town.files) | before
    return Inspection(town, check(town), stamps)
