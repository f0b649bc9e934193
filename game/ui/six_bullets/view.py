"""What the parts of the table are drawn from, and where each part lies."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from pygame import Rect

from game.six_bullets.pieces import Place
from game.six_bullets.story import Story
from game.ui.kit import FILL, Tile, Tip, columns, inset, rows
from game.ui.kit.widgets import Paint
from game.ui.six_bullets.motion import Motion


@dataclass(frozen=True, slots=True)
class Piece:
    """Something on the table that is not a heap of dice."""

    kind: Literal["character", "thread"]
    index: int


class Regions:
    def __init__(self, area: Rect, deep: bool = False) -> None:
        """A `deep` tray takes some of the table's height, for cards with a lot to say."""
        self.top, middle, self.tray = rows(inset(area, 8, 4), 54, FILL, 274 if deep else 204, gap=4)
        side = min(360, round(area.w * 0.238))
        self.left, self.felt, self.right = columns(middle, side, FILL, side, gap=8)


@dataclass
class View:
    """With only a story, the table is drawn at rest and nothing on it can be pressed."""

    story: Story
    motion: Motion = field(default_factory=Motion)
    press: Callable[[Place | Piece], object] | None = None
    usable: frozenset[Place | Piece] = frozenset()  # What glows, because pressing it does something now.
    speaker: int | None = None
    odds: bool = False
    deep_tray: bool = False
    unread: int = 0  # How many of the last beats are being shown elsewhere.

    def tile(self, box: Rect, thing: Place | Piece, paint: Paint, tip: Tip | None = None) -> Tile:
        on_press = partial(self.press, thing) if self.press else None
        tile = Tile(box, paint, on_press, key=f"{thing.kind} {thing.index}", tooltip=tip)
        if isinstance(thing, Place):
            self.motion.anchors[thing] = tile
        return tile

    def shown(self, place: Place) -> int:
        return self.motion.shown(self.story, place)
