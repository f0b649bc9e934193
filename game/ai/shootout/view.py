"""How two figures stand to each other: distance, cover, and how soon each could have a shot."""

from functools import lru_cache
from typing import NamedTuple

from game.ai.shootout.fighter import Fighter, Weapon, fighter
from game.shootout.board import Square
from game.shootout.contest import range_dice
from game.shootout.ground import DIRECTIONS, Ground
from game.shootout.state import Shootout

NO_COVER, SCREENED, DUG_IN = 0, 1, 2
# The squares that one and two moves can be counted on to cover, and what Speed or a horse adds.
PACES = (0, 3, 7)
FAST_PACE = 3
NOT_THIS_TURN = len(PACES)
FAR = 22


class View(NamedTuple):
    """`blind` is the number of moves needed to see the other. Dug-in cover cannot be walked round."""

    distance: int
    cover: int
    their_cover: int
    blind: int = 0
    their_blind: int = 0

    def reversed(self) -> "View":
        return View(self.distance, self.their_cover, self.cover, self.their_blind, self.blind)


def square_off(state: Shootout, seat: int, enemy: int) -> tuple[Fighter, Fighter, View]:
    """Two characters as fighters, and the first one's view of the second."""
    faces, one, other = state.setup.faces, state.characters[seat], state.characters[enemy]
    view = view_from(state.setup.ground, one.square, other.square)
    me = fighter(faces, one, view.distance, view.cover > 0)
    them = fighter(faces, other, view.distance, view.their_cover > 0)
    if me.mounted or them.mounted:
        view = view._replace(
            cover=view.cover * (not me.mounted), their_cover=view.their_cover * (not them.mounted)
        )
    return me, them, view


@lru_cache(50_000)
def view_from(ground: Ground, here: Square, there: Square) -> View:
    distance = ground.distance(here, there)
    mine, theirs = dug_in(ground, here), dug_in(ground, there)
    if distance > FAR:
        seen = distance <= 2 * FAR and ground.line(here, there)
        return View(distance - distance % 8 + 8, 0, 0, *(() if seen else (NOT_THIS_TURN, NOT_THIS_TURN)))
    if (out := ground.line(here, there)) and (back := ground.line(there, here)):
        mine = mine or SCREENED * (back.tall_cover or back.low_cover)
        return View(distance, mine, theirs or SCREENED * (out.tall_cover or out.low_cover))
    return View(
        distance, mine, theirs, _moves_to_see(ground, here, there), _moves_to_see(ground, there, here)
    )


def dug_in(ground: Ground, square: Square) -> int:
    line = ground.line(square, square)
    return DUG_IN if line and (line.tall_cover or line.low_cover) else NO_COVER


def _moves_to_see(ground: Ground, here: Square, there: Square) -> int:
    for moves in range(1, len(PACES)):
        for lookout in _lookouts(ground, here, PACES[moves]):
            if ground.line(lookout, there):
                return moves
    return NOT_THIS_TURN


@lru_cache(8192)
def _lookouts(ground: Ground, square: Square, pace: int) -> tuple[Square, ...]:
    """A few squares that stand for all those within a move: the farthest in each direction."""
    if pace > PACES[1]:
        first = _lookouts(ground, square, PACES[1])
        onward = {far for near in first for far in _lookouts(ground, near, PACES[1])}
        return _extremes(ground, sorted(onward))
    return _extremes(ground, list(ground.reach(square, pace).costs))


def _extremes(ground: Ground, squares: list[Square]) -> tuple[Square, ...]:
    points = [(square % ground.width, square // ground.width, square) for square in squares]
    farthest = (max([(x * dx + y * dy, square) for x, y, square in points])[1] for dx, dy in DIRECTIONS)
    return tuple(dict.fromkeys(farthest))


@lru_cache(20_000)
def closed_in(view: View, moves: int, wanted: int, fast: bool) -> View | None:
    """The view after moving towards the `wanted` distance, or None if the other is still out of sight."""
    if moves < view.blind:
        return None
    if not moves:
        return view
    pace = PACES[moves] + FAST_PACE * fast - PACES[view.blind] * 2 // 3
    distance = max(min(view.distance, wanted), view.distance - pace)
    flanked = view.their_cover == SCREENED and distance <= pace
    return View(distance, NO_COVER, NO_COVER if flanked else view.their_cover)


def approach(mover: Fighter, view: View, moves: int) -> View | None:
    return closed_in(view, moves, mover.weapon.range + 1, mover.fast)


def handicap(weapon: Weapon, view: View) -> int | None:
    """The defender's dice for range and cover, or None if the weapon cannot reach."""
    if view.blind or (not weapon.range and view.distance > 1):
        return None
    return (range_dice(weapon.range, view.distance) if weapon.range else 0) + bool(view.their_cover)
