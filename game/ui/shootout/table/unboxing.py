"""Gets a game's pictures ready before play begins, so that no shot or blast waits for a file."""

from pygame import Rect, Surface

from game.shootout.state import Shootout
from game.ui.cards import portrait_of
from game.ui.kit import Canvas, images


def unbox(canvas: Canvas, state: Shootout) -> None:
    patterns = ["cards/*", "effects/*", "icons/*", "tokens/*", "textures/paper*"]
    for portrait in (portrait_of(seat.gunslinger) for seat in state.setup.seats):
        patterns += [f"portraits/{portrait}.*", f"figures/{portrait}_*"]
    for pattern in patterns:
        for path in images.ART.glob(pattern):
            images.image(f"{path.parent.name}/{path.name}")
    Canvas(Surface((1, 1)), canvas.text_scale, canvas.scale).panel(Rect(0, 0, 100, 100), "felt")
