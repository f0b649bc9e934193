"""How two figures stand to each other: distance, cover, and how soon each could have a shot."""

from functools import lru_cache
from typing import NamedTuple

from game.ai.shootout.fighter import Fighter, Weapon, fighter
from game.shootout.board import Square, Terrain
from game.shootout.contest import range_dice
from game.shootout.ground import DIRECTIONS, Ground
from game.shootout.sight import Line
from game.shootout.state import Shootout
from game.table.dice import chance_of_at_least

NO_COVER, SCREENED, DUG_IN = 0, 1, 2
# The squares that one and two moves can be counted on to cover, and what Speed or a horse adds.
PACES = (0, 3, 7)
FAST_PACE = 3
NOT_THIS_TURN = len(PACES)
# Stands for one move after a good roll, and otherwise two.
CHANCY = NOT_THIS_TURN + 1
GOOD_ROLL = 5
FAR = 22
_OPENINGS = Terrain.DOOR + Terrain.WINDOW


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
    setup, one, other = state.setup, state.characters[seat], state.characters[enemy]
    faces = setup.faces
    view = view_from(setup.ground, one.square, other.square, bool(one.horse(faces)), bool(other.horse(faces)))
    me = fighter(faces, one, view.distance, view.cover > 0)
    return me, fighter(faces, other, view.distance, view.their_cover > 0), view


@lru_cache(8192)
def view_from(ground: Ground, here: Square, there: Square, riding: bool, they_ride: bool) -> View:
    distance = ground.distance(here, there)
    if distance > FAR:
        seen = distance <= 2 * FAR and ground.line(here, there)
        return View(distance - distance % 8 + 8, 0, 0, *(() if seen else (NOT_THIS_TURN, NOT_THIS_TURN)))
    mine, theirs = dug_in(ground, here, riding), dug_in(ground, there, they_ride)
    if out := ground.line(here, there):
        mine = mine or SCREENED * _shelters(ground.line(there, here), riding)
        return View(distance, mine, theirs or SCREENED * _shelters(out, they_ride))
    return View(
        distance, mine, theirs, _moves_to_see(ground, here, there), _moves_to_see(ground, there, here)
    )


def _shelters(line: Line | None, riding: bool) -> bool:
    return line is not None and (line.tall_cover or (line.low_cover and not riding))


def dug_in(ground: Ground, square: Square, riding: bool = False) -> int:
    return DUG_IN * _shelters(ground.line(square, square), riding)


def _moves_to_see(ground: Ground, here: Square, there: Square) -> int:
    line = ground.line
    for moves, pace in ((1, PACES[1]), (CHANCY, GOOD_ROLL), (2, PACES[2])):
        for lookout in _lookouts(ground, here, pace):
            if line(lookout, there):
                return moves
    return NOT_THIS_TURN


@lru_cache(16_384)
def _lookouts(ground: Ground, square: Square, pace: int) -> tuple[Square, ...]:
    """A few squares that stand for all within a move: doors, windows, and the farthest in each direction."""
    known = _lookouts(ground, square, pace - 2) if pace > PACES[1] else ()
    if not known:
        squares = list(ground.reach(square, min(pace, PACES[1])).costs)
    else:
        squares = sorted({far for near in known for far in _lookouts(ground, near, 2)})
    openings = [square for square in squares if ground.board.letters[square] in _OPENINGS]
    return tuple([s for s in dict.fromkeys((*openings, *_extremes(ground, squares))) if s not in known])


@lru_cache(20_000)
def rolled(view: View, fast: bool) -> tuple[float, View, View]:
    """For a chancy view: the chance that one move is enough, and the views if it is and if it is not."""
    chance = (chance_of_at_least(GOOD_ROLL, 1 + fast) + chance_of_at_least(GOOD_ROLL - 1, 1 + fast)) / 2
    return chance, view._replace(blind=1), view._replace(blind=2)


def _extremes(ground: Ground, squares: list[Square]) -> tuple[Square, ...]:
    points = [(square % ground.width, square // ground.width, square) for square in squares]
    farthest = (max([(x * dx + y * dy, square) for x, y, square in points])[1] for dx, dy in DIRECTIONS)
    return tuple(dict.fromkeys(farthest))


@lru_cache(4096)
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
