"""Gets a game's pictures ready before play begins, so that no shot or blast waits for one."""

from pygame import Surface

from game.shootout.state import Shootout
from game.ui.cards import picture_of
from game.ui.kit import Canvas, Look, images
from game.ui.shootout.table.layout import Layout
from game.ui.shootout.table.pieces import figure_art
from game.ui.shootout.table.tray import paint_wood


def unbox(canvas: Canvas, layout: Layout, state: Shootout) -> None:
    seats = range(len(state.characters))
    cards = {card for character in state.characters for card in character.deck + character.pools}
    for name in (
        *(f"effects/{path.name}" for path in (images.ART / "effects").iterdir()),
        *(figure_art(state, seat, pose) for seat in seats for pose in ("standing", "prone", "dead", "hat")),
        *(picture_of(state.setup.faces[card]) for card in cards),
    ):
        images.image(name)
    unseen = Canvas(Surface((1, 1)), canvas.text_scale, canvas.scale)
    for seat in seats:
        paint_wood(seat, unseen, layout.tray, Look())
