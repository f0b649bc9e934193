"""Posses, attributes and characters, as things on the table that can be pressed."""

from collections.abc import Sequence

from pygame import Rect

from game.six_bullets.pieces import ANTAGONISTS, Attribute, Character, Place, chapter_title, dice_phrase
from game.six_bullets.rules.pools import is_chambered
from game.ui.kit import FILL, NOTE, Canvas, Look, Style, Tile, Tip, centred, columns, inset, rows
from game.ui.kit.palette import FADED_INK, GOLD, RUST, SAGE, SEATS, SOOT, Colour, faded
from game.ui.six_bullets import paint
from game.ui.six_bullets.view import Piece, View

GAP = 6
_STACKED = 54  # An attribute's card of this height has its dice beneath its name, and a lower one beside it.
_POSSES = {
    "spare": ("Spare", "One use: rolled once, they go to the reward posse. Load them to keep them."),
    "vengeance": ("Vengeance", "One use. Roll any of these and somebody gets hurt, whoever wins."),
    "revelation": ("Revelation", "One use: reveal a secret, dispute one, steal an attribute, or roll it."),
    "scene": ("Scene posse", "The chapter antagonist deals these. Any antagonist's player may take one."),
    "reward": ("Reward posse", "Spent dice gather here. Give one to anybody else for good play."),
}
_COUNT = Style(20, "display", align="centre").light()


def posse(view: View, box: Rect, place: Place, labelled: bool = True) -> Tile:
    name, meaning = _POSSES[place.kind]

    def draw(canvas: Canvas, box: Rect, look: Look) -> None:
        canvas.well(box, 7, faded(SOOT, 70 if look.lit else 120))
        if look.lit or place in view.usable:
            canvas.rounded(box, faded(GOLD, 255 if look.lit else 170), 7, 2)
        count, inner = view.shown(place), inset(box, 7, 0)
        side = min(26, box.h - 10)
        if labelled:
            width = canvas.text_width("Revelation" if len(name) <= 10 else name, paint.CAPTION)
            label, number, dice = columns(inner, min(110, width), 28, FILL, gap=3)
            canvas.text(name, label, paint.CAPTION)
        else:
            number, dice = columns(centred(box, 30 + side, box.h), 26, side, gap=2)
        canvas.text(str(count), number, _COUNT if count else _COUNT.but(colour=(150, 130, 104)))
        dice = Rect(dice.x, dice.centery - side // 2, dice.w, side)
        paint.dice_row(canvas, dice, paint.kind_at(place), count if labelled else 1, lent=not count)

    return view.tile(box, place, draw, Tip(meaning, f"{name}: {dice_phrase(view.story.count(place))}"))


def _stamp_on(view: View, attribute: Attribute) -> tuple[str, Colour] | None:
    story = view.story
    if attribute.not_yet:
        return "not yet", FADED_INK
    if story.asking == "break" and attribute.owner is None:
        return ("keep", SAGE) if attribute.id in story.kept_attributes else ("drop", RUST)
    return None


def attribute_card(view: View, box: Rect, attribute: Attribute) -> Tile:
    chambered, stamp = is_chambered(view.story, attribute.id), _stamp_on(view, attribute)
    tint = FADED_INK if chambered or attribute.not_yet else SAGE if attribute.owner is None else None

    def draw(canvas: Canvas, box: Rect, look: Look) -> None:
        box = paint.card(canvas, box, look, tint, attribute.place in view.usable)
        if attribute.place in view.usable:
            canvas.rounded(box.inflate(3, 3), GOLD, 7, 3)
        count = view.shown(attribute.place)
        style = Style(20 if box.h > 62 else 17)
        dice_width = 24 + 21 * min(3, view.story.loaded(attribute.id))
        room = box.w - 14 - dice_width * (box.h < _STACKED)
        if long := canvas.text_width(attribute.name[:160], style.but(17)) > room:
            # A long name has the card's whole height, and one die stands for all of its dice.
            label, dice = columns(inset(box, 7, 0 if box.h < 36 else 3), FILL, 44, gap=2)
            dice, style = centred(dice, dice.w, 19), style.but(17)
        elif box.h < _STACKED:
            label, dice = columns(inset(box, 7, 0 if box.h < 36 else 3), FILL, dice_width, gap=2)
            dice = centred(dice, dice.w, 19)
        else:
            label, dice = rows(inset(box, 7, 4), FILL, 24 if box.h > 62 else 17, gap=0)
        canvas.text(attribute.name[:160], label, style)
        dice, number = columns(dice, FILL, 22, gap=0)
        paint.dice_row(canvas, dice, "loaded", count, chambered or attribute.not_yet)
        canvas.text(str(count), number, Style(17, "display", RUST, "right"))
        if stamp:
            spot = (box.right - 28, box.bottom - 8) if long else (box.right - 52, box.bottom - 13)
            paint.stamp(canvas, stamp[0], spot, stamp[1], 11)

    dice = dice_phrase(view.story.loaded(attribute.id), "loaded")
    tip = Tip(f"{dice}. Loaded dice come back after every roll.", attribute.name)
    return view.tile(box, attribute.place, draw, tip)


def attribute_grid(view: View, box: Rect, attributes: Sequence[Attribute]) -> list[Tile]:
    """As large as will fit in the box, down to a size below which they overflow it."""
    height = max(30, min(72, (box.h + 4) // max(1, len(attributes)) - 4))
    cells = rows(box, *[height if height >= _STACKED else min(42, height)] * len(attributes), gap=4)
    return [attribute_card(view, cell, each) for cell, each in zip(cells, attributes, strict=True)]


def standing(view: View, character: Character) -> str:
    story = view.story
    if character.role == "secondary":
        return f"played by {story.seat_name(character.seat or 0)}"
    if not story.alive(character.id):
        return "has fallen"
    if character.role != "antagonist":
        return "the protagonist" if character.role == "protagonist" else "hero or villain?"
    if character.id == story.antagonist:
        return "falls in the epilogue" if character.removed_in else "the chapter antagonist"
    until = character.removed_in or character.id
    return f"lives until {'the ' * (until not in ANTAGONISTS)}{chapter_title(until).lower()}"


def character_card(view: View, box: Rect, character: Character, folded: int = 0) -> Tile:
    """`folded` is how many loaded dice are out of sight behind a character who is not in the scene."""
    story, piece = view.story, Piece("character", character.id)
    large, status = box.h > 70, standing(view, character)
    secondary = character.role == "secondary"
    spent = secondary and character.fought_in_scene == story.scene
    away = character.id not in story.present and not large

    def draw(canvas: Canvas, box: Rect, look: Look) -> None:
        box = paint.card(canvas, box, look, FADED_INK if away else None, piece in view.usable)
        inner = inset(box, 5)
        picture, words = columns(
            inner, 36 if secondary else round(inner.h * 0.92), FILL, gap=8 - 3 * secondary
        )
        paint.face(canvas, picture, character, crossed=not story.alive(character.id))
        if folded:
            words, dice = columns(words, FILL, 44, gap=2)
            paint.die(canvas, Rect(dice.x, dice.centery - 9, 18, 18), "loaded")
            canvas.text(str(folded), dice, Style(17, "display", RUST, "right"))
        name, about = rows(words, FILL, 18 if large else 14, gap=0)
        canvas.text(character.name, name, Style(21, "display") if large else Style(15, "display"))
        if secondary:
            canvas.emblem(character.seat or 0, Rect(picture.x - 3, picture.bottom - 15, 18, 18))
        canvas.text(
            "dealt with" if spent else "secondary" if secondary else status,
            about,
            NOTE.but(15 if large else 13),
        )
        if secondary and story.asking == "break":
            kept = character.id in story.kept_secondaries
            paint.stamp(
                canvas,
                "keep" if kept else "drop",
                (box.right - 36, box.bottom - 13),
                SAGE if kept else RUST,
                11,
            )

    about = "\n".join(filter(None, (character.concept.words[:400], status.capitalize())))
    return view.tile(box, piece, draw, Tip(about, character.name))


def departed_card(view: View, box: Rect, character: Character) -> Tile:
    """An antagonist whose chapter is still to be played, and who is therefore already gone."""

    def draw(canvas: Canvas, box: Rect, look: Look) -> None:
        paint.face(canvas, inset(paint.card(canvas, box, look, FADED_INK), 2), character, crossed=True)

    player = view.story.seat_name(character.seat or 0)
    tip = Tip(
        f"Already gone by now. {player} plays this one in {chapter_title(character.id).lower()}.",
        character.name,
    )
    return view.tile(box, Piece("character", character.id), draw, tip)


def name_plate(view: View, canvas: Canvas, box: Rect, seat: int) -> None:
    """A player's name, which lights up on their turn to speak."""
    speaking = seat == view.speaker
    if speaking:
        canvas.shadow(box.inflate(4, 4), 8, 5, faded(GOLD, 255))
    canvas.plate(box, SEATS[seat].colour, 7, GOLD if speaking else None)
    mark, name = columns(inset(box, 4, 0), box.h - 8, FILL, gap=4)
    canvas.emblem(seat, mark)
    if view.story.setup.seats[seat].computer:
        name, robot = columns(name, FILL, 18, gap=2)
        canvas.icon("robot", robot)
    canvas.text(view.story.seat_name(seat), name, Style(16, "display").light())
