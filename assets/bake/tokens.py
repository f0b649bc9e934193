"""Things that lie on the board, seen from above."""

from assets.bake import props, svg
from assets.bake.guns import BRASS
from assets.bake.pen import Pen, box, oval
from assets.bake.svg import ART, GOLD, INK


def mystery(pen: Pen) -> None:
    with pen.at(64, 63, turn=-7):
        pen.solid(box(-50, -46, 100, 92, 6), "#2f7c78", 5)
        pen.line("M-48,-23H48M-48,0H48M-48,23H48", INK, 1.5, 0.45)
        pen.line(box(-42, -38, 84, 76, 2), INK, 1.5, 0.5)
        for turn, x, y in ((0, -51, -47), (90, 51, -47), (180, 51, 47), (270, -51, 47)):
            with pen.at(x, y, turn=turn):
                pen.solid("M0,5Q0,0 5,0H25V10Q12,12 10,25H0Z", BRASS, 2)
                pen.fill(oval(8, 8, 2.2))
        pen.text("?", 1, 29, 76, INK, 9)
        pen.text("?", 0, 27, 76, pen.gradient(props.WHITE, GOLD))


def dynamite(pen: Pen) -> None:
    pen.line_width = 4.5
    with pen.at(58, 70, 0.58, -32):
        props.dynamite(pen, lit=False)


def knife(pen: Pen) -> None:
    pen.line_width = 4.5
    with pen.at(59, 66, 0.6, -42):
        props.knife(pen)


def bake() -> None:
    for draw in (mystery, dynamite, knife):
        pen = Pen(2.5)
        with pen.filtered("shadow"):
            draw(pen)
        svg.bake(pen.svg, 128, 128, ART / "tokens" / f"{draw.__name__}.png")
