"""What the picker knows of a town: enough to show it, without keeping the town in memory."""

from dataclasses import dataclass
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.shootout.ground import ground_of
from game.table.stamps import Stamps
from game.towns.checker import seats_that_fit
from game.towns.inspection import inspect
from game.towns.render import thumbnail
from game.towns.town import title_from
from game.ui.kit import Canvas, cached
from game.ui.kit.palette import INK, SOOT, faded


@dataclass(frozen=True, eq=False)
class Preview:
    path: Path
    title: str
    stamps: Stamps
    fault: str | None = None
    picture: Surface | None = None
    author: str = ""
    description: str = ""
    squares: tuple[int, int] = (0, 0)
    seats: int = 0
    warnings: int = 0


def preview_of(path: Path, size: tuple[int, int]) -> Preview:
    inspection = inspect(path)
    town = inspection.town
    if town is None:
        return Preview(path, title_from(path), inspection.stamps, inspection.fault)
    return Preview(
        path,
        town.title,
        inspection.stamps,
        inspection.fault,
        thumbnail(town.picture, size),
        town.author,
        town.description,
        (town.board.width, town.board.height),
        seats_that_fit(ground_of(town.board)),
        len(inspection.findings),
    )


def draw_plan(canvas: Canvas, picture: Surface, box: Rect, fill: bool = False) -> Rect:
    """A picture in an inked border: whole inside the box, or cropped to `fill` it. Returns the border."""
    frame = box if fill else picture.get_rect().fit(box)
    canvas.shadow(frame.move(1, 2), 2, 4, faded(SOOT, 110))
    canvas.place(_covering(picture, canvas.pixels(frame).size), frame)
    canvas.rounded(frame.inflate(2, 2), INK, 2, 2)
    return frame


@cached
def _covering(picture: Surface, size: tuple[int, int]) -> Surface:
    part = Rect((0, 0), size).fit(picture.get_rect())
    return pygame.transform.smoothscale(picture.subsurface(part if part else picture.get_rect()), size)
