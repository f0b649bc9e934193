"""Lays the revelation map out like bricks, so that no entries overlap and linked ones lie side by side."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import ceil, sqrt

from game.six_bullets.pieces import Revelation

CARD = (232, 118)
PITCH = (252, 140)
_PASSES = 4

Cell = tuple[int, int]
Point = tuple[int, int]


def lay_out(entries: Sequence[Revelation], links: Sequence[tuple[int, int]]) -> list[Point]:
    """Each entry's centre. Entries that a player has dragged stay put, and others make way for them."""
    neighbours: list[list[int]] = [[] for _ in entries]
    for first, second in links:
        neighbours[first].append(second)
        neighbours[second].append(first)
    columns = max(1, ceil(sqrt(len(entries) * 1.15)))
    cells = [(0, 0)] * len(entries)
    for turn, entry in enumerate(_by_cluster(neighbours)):
        row, column = divmod(turn, columns)
        cells[entry] = (columns - 1 - column if row % 2 else column, row)
    _shorten_links(cells, neighbours, columns)
    return _make_way(entries, cells)


def _by_cluster(neighbours: list[list[int]]) -> Iterator[int]:
    seen = set()
    for start in range(len(neighbours)):
        stack = [start]
        while stack:
            entry = stack.pop()
            if entry not in seen:
                seen.add(entry)
                yield entry
                stack += reversed(neighbours[entry])


def _centre(cell: Cell) -> Point:
    return cell[0] * PITCH[0] + cell[1] % 2 * PITCH[0] // 2, cell[1] * PITCH[1]


def _ring(cell: Cell, reach: int = 1) -> list[Cell]:
    steps = range(-reach, reach + 1)
    return [(cell[0] + x, cell[1] + y) for y in steps for x in steps if max(abs(x), abs(y)) == reach]


def _shorten_links(cells: list[Cell], neighbours: list[list[int]], columns: int) -> None:
    """Try each entry in the cells round the middle of its neighbours, swapping with whoever is there."""
    rows = ceil(len(cells) / columns)
    holder = {cell: entry for entry, cell in enumerate(cells)}
    points = [_centre(cell) for cell in cells]

    def strain(pair: list[int]) -> int:
        total = 0
        for each in pair:
            x, y = points[each]
            for other in neighbours[each]:
                across, down = points[other][0] - x, points[other][1] - y
                total += across * across + down * down
        return total

    for _ in range(_PASSES):
        for entry, others in enumerate(neighbours):
            if not others:
                continue
            x, y = (round(sum(cells[other][axis] for other in others) / len(others)) for axis in (0, 1))
            for cell in ((x, y), *_ring((x, y))):
                home = cells[entry]
                if cell == home or not (0 <= cell[0] < columns and 0 <= cell[1] < rows):
                    continue
                pair = [entry, holder[cell]] if cell in holder else [entry]
                before = strain(pair)
                for each, spot in zip(pair, (cell, home), strict=False):
                    points[each] = _centre(spot)
                if strain(pair) < before:
                    del holder[home]
                    for each, spot in zip(pair, (cell, home), strict=False):
                        cells[each], holder[spot] = spot, each
                for each in pair:
                    points[each] = _centre(cells[each])


def _make_way(entries: Sequence[Revelation], cells: list[Cell]) -> list[Point]:
    covered = set()
    for x, y in (entry.pinned_at for entry in entries if entry.pinned_at):
        near = (round(x / PITCH[0]), round(y / PITCH[1]))
        for cell in (near, *_ring(near)):
            left, top = _centre(cell)
            if abs(left - x) < CARD[0] and abs(top - y) < CARD[1]:
                covered.add(cell)
    taken = covered | {cell for entry, cell in zip(entries, cells, strict=True) if not entry.pinned_at}
    points = []
    for entry, home in zip(entries, cells, strict=True):
        if not entry.pinned_at and home in covered:
            rings = ([cell for cell in _ring(home, reach) if cell not in taken] for reach in count(1))
            home = next(filter(None, rings))[0]
            taken.add(home)
        points.append(entry.pinned_at or _centre(home))
    return points
