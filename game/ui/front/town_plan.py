"""A picture of one town, fetched while the menu that shows it carries on."""

from functools import partial
from pathlib import Path

from pygame import Rect

from game.ui.jobs import Jobs
from game.ui.kit import NOTE, Canvas, centred
from game.ui.kit.palette import RUST
from game.ui.town.previews import Preview, draw_plan, preview_of


class TownPlan:
    def __init__(self) -> None:
        self._jobs = Jobs()
        self._previews: dict[Path, Preview] = {}
        self._path: Path | None = None

    @property
    def preview(self) -> Preview | None:
        return self._previews.get(self._path) if self._path else None

    def show(self, path: Path, canvas: Canvas) -> None:
        """The last picture of this town stays up until the new one has come."""
        self._path = path
        work = partial(preview_of, path, (canvas.px(440), canvas.px(330)))
        self._jobs.send("town", work, partial(self._previews.__setitem__, path))

    def arrived(self) -> bool:
        return self._jobs.collect()

    def close(self) -> None:
        self._jobs.close()

    def paint(self, canvas: Canvas, box: Rect) -> None:
        canvas.well(box, 3)
        if self.preview is None:
            canvas.text("Surveying…", box, NOTE.centred())
        elif self.preview.picture:
            draw_plan(canvas, self.preview.picture, box, fill=True)
        else:
            canvas.icon("warning", centred(box, 64, 64), RUST)
