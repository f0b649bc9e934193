"""Gets a game's art and type ready before play begins, so that no shot or blast waits for them."""

from string import ascii_letters, digits

from pygame import FRect, Rect, Surface

from game.shootout.setup import Setup
from game.ui.cards import card_image, portrait_of
from game.ui.kit import Canvas, images, text
from game.ui.shootout.table import dice_show, effects, side, tray


def unbox(window: Canvas, setup: Setup) -> None:
    small = ["cards/*", "effects/*", "tokens/*"]
    for portrait in (portrait_of(seat.gunslinger) for seat in setup.seats):
        small += [f"portraits/{portrait}.*", f"figures/{portrait}_*"]
    for load, patterns in ((images.halved, small), (images.image, ["effects/*", "icons/*", "tokens/*"])):
        for path in (path for pattern in patterns for path in images.ART.glob(pattern)):
            load(f"{path.parent.name}/{path.name}")
    # The first letters in each size of type take longer than a frame may.
    for style in (*side.STYLES.values(), *effects.STYLES, *dice_show.STYLES):
        text.font(style.face, window.type_size(style)).render(ascii_letters + digits, True, style.colour)
    for card in setup.cards.deck(setup.seats[0].gunslinger):
        for size in (tray.CARD, effects.HELD_UP):
            card_image(setup.faces[card], window.pixels(FRect((0, 0), size)).size)
    Canvas(Surface((1, 1)), window.text_scale, window.scale).panel(Rect(0, 0, 100, 100), "felt")
