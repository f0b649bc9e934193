"""Cutting a rectangle into smaller ones."""

from pygame import Rect

FILL = 0  # A size that shares whatever the fixed sizes leave.


def _spans(start: int, length: int, sizes: tuple[int, ...], gap: int) -> list[tuple[int, int]]:
    spare = max(0, length - sum(sizes) - gap * (len(sizes) - 1))
    share = spare // max(1, sizes.count(FILL))
    spans = []
    for size in sizes:
        spans.append((start, size or share))
        start += (size or share) + gap
    return spans


def columns(box: Rect, *widths: int, gap: int = 10) -> list[Rect]:
    """Side by side: `columns(box, 200, FILL, 40)`."""
    return [Rect(x, box.y, width, box.h) for x, width in _spans(box.x, box.w, widths, gap)]


def rows(box: Rect, *heights: int, gap: int = 10) -> list[Rect]:
    """One above another. Fixed heights may run past the box's end, as in a scrolling list."""
    return [Rect(box.x, y, box.w, height) for y, height in _spans(box.y, box.h, heights, gap)]


def grid(box: Rect, count: int, across: int, height: int, gap: int = 10) -> list[Rect]:
    """`count` cells in reading order, `across` to a row."""
    lines = rows(box, *[height] * -(-count // across), gap=gap)
    return [cell for line in lines for cell in columns(line, *[FILL] * across, gap=gap)][:count]


def inset(box: Rect, x: int, y: int | None = None) -> Rect:
    return box.inflate(-2 * x, -2 * (x if y is None else y))


def centred(box: Rect, width: int, height: int) -> Rect:
    return Rect(box.x + (box.w - width) // 2, box.y + (box.h - height) // 2, width, height)


def outside(hole: Rect, box: Rect) -> list[Rect]:
    """What is left of a box with a hole cut in it, as up to four strips."""
    if not (hole := hole.clip(box)):
        return [box]
    strips = (
        box.move_to(height=hole.top - box.top),
        box.move_to(top=hole.bottom, height=box.bottom - hole.bottom),
        hole.move_to(left=box.left, width=hole.left - box.left),
        hole.move_to(left=hole.right, width=box.right - hole.right),
    )
    return [strip for strip in strips if strip]
