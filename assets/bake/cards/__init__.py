"""The picture on every card. Each is drawn by a function named after the card."""

from assets.bake import svg
from assets.bake.cards import abilities, equipment, life, table
from assets.bake.cards.stage import HEIGHT, WIDTH
from assets.bake.pen import Pen


def bake() -> None:
    folder = svg.ART / "cards"
    for draw in (*table.PICTURES, *life.PICTURES, *abilities.PICTURES, *equipment.PICTURES):
        pen = Pen()
        draw(pen)
        svg.save(
            svg.printed(svg.render(pen.svg, WIDTH, HEIGHT)), folder / f"{draw.__name__}.png", colours=256
        )
    pen = Pen()
    table.back(pen)
    svg.bake(pen.svg, 320, 448, folder / "back.png")
