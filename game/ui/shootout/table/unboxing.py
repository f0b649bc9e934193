"""Gets a game's art and type ready before play begins, so that no shot or blast waits for them."""

from string import ascii_letters, digits

from pygame import FRect

from game.shootout.state import Shootout
from game.ui.cards import card_image, portrait_of
from game.ui.kit import Canvas, images, materials, text
from game.ui.shootout.table import dice_show, effects, side, tray


def unbox(canvas: Canvas, state: Shootout) -> None:
    small = ["cards/*", "effects/[!b]*", "tokens/*"]
    for portrait in (portrait_of(seat.gunslinger) for seat in state.setup.seats):
        small += [f"portraits/{portrait}.*", f"figures/{portrait}_*"]
    whole = ["cards/back*", "effects/blast*", "effects/scorch*", "effects/flash*", "icons/*", "tokens/*"]
    for load, patterns in ((images.halved, small), (images.image, whole)):
        for path in (path for pattern in patterns for path in images.ART.glob(pattern)):
            load(f"{path.parent.name}/{path.name}")
    materials.tile("felt", canvas.scale)
    # The first letters in each size of type take longer than a frame may.
    for style in (*side.STYLES.values(), *effects.STYLES, *dice_show.STYLES):
        text.font(style.face, canvas.type_size(style)).render(ascii_letters + digits, True, style.colour)
    cards = sorted({card for character in state.characters for card in character.deck + character.pools})
    for size, some in ((tray.CARD, cards), (effects.HELD_UP, cards[::4]), (dice_show.PRIZE_CARD, cards[::4])):
        for card in some:
            card_image(state.setup.faces[card], canvas.pixels(FRect((0, 0), size)).size)
