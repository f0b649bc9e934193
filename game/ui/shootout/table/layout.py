"""Where each part of the shootout screen goes."""

from dataclasses import dataclass

from pygame import Rect

from game.ui.kit import FILL, columns, rows

SIDE_WIDTH = 256


@dataclass(frozen=True)
class Layout:
    """`side` is the log's column. With the log folded away, the town runs on beneath it."""

    top: Rect
    roster: Rect
    board: Rect
    side: Rect
    prompt: Rect
    tray: Rect

    def walls(self) -> list[Rect]:
        return [self.board, self.top, self.roster, self.side, self.prompt, self.tray]

    def surrounds(self) -> list[Rect]:
        """Everything but the town, in pieces that each cost about the same to draw."""
        tray = columns(self.tray, 270, 250, 300, FILL, gap=0)
        roster = rows(self.roster, self.roster.h // 3, self.roster.h // 3, FILL, gap=0)
        # Redrawing a sliver of the log's margin letters its new lines, which is half of its cost.
        sliver = self.side.move_to(left=self.side.left + 12, width=1)
        return [self.prompt, *tray, sliver, self.side, *roster, self.top]


def lay_out(area: Rect, log_open: bool) -> Layout:
    top, middle, prompt, tray = rows(area, 44, FILL, 34, 140, gap=0)
    roster, board, side = columns(middle, 196, FILL, SIDE_WIDTH, gap=0)
    return Layout(top, roster, board if log_open else board.union(side), side, prompt, tray)
