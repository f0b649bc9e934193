"""The games that a save can hold."""

from typing import Any

from game.shootout.saving import SHOOTOUT
from game.six_bullets.saving import SIX_BULLETS
from game.table.match import Match
from game.table.saves.kind import SaveKind

KINDS: tuple[SaveKind[Any], ...] = (SHOOTOUT, SIX_BULLETS)


def kind_of(match: Match[Any]) -> SaveKind[Any]:
    return next(kind for kind in KINDS if isinstance(match.state, kind.stored))
