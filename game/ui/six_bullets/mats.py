"""The leather mats at either side of the table: the protagonist's sheet, and the antagonists'."""

from collections.abc import Iterator

from pygame import Rect

from game.six_bullets.pieces import ANTAGONISTS, VENGEANCE, Place
from game.ui.kit import FILL, NOTE, Drawing, Label, Scroll, Widget, columns, inset, rows
from game.ui.kit.palette import SAND
from game.ui.six_bullets.cards import GAP, attribute_grid, character_card, departed_card, name_plate, posse
from game.ui.six_bullets.view import View

_EMPTY = NOTE.light(SAND).centred()


def _plate(view: View, box: Rect, seat: int) -> Drawing:
    return Drawing(box, lambda canvas, box, look: name_plate(view, canvas, box, seat))


def _window(mat: Rect) -> Rect:
    """A scrolling window whose content is centred on the mat, with its bar on the mat's edge."""
    return Rect(mat.x + 9, mat.y + 8, mat.w - 12, mat.h - 16)


def own_mat(view: View, mat: Rect, seat: int) -> Iterator[Widget]:
    """A whole mat for the protagonist, or for one duellist."""
    story, window = view.story, _window(mat)
    (character,) = story.cast_of(seat)
    places = [Place("spare", seat), *([] if story.blind else [VENGEANCE]), Place("revelation", seat)]
    attributes = sorted(story.attributes_of(character.id), key=lambda each: each.not_yet)
    # A full sheet gives up the size of its portrait, and then the names of its posses, for more room.
    full = len(attributes) > 5
    portrait = 118 if len(attributes) <= 2 else 56 if full else 76
    plate, card, *posses, rest = rows(
        Scroll.inside(window), 30, portrait, *[30] * (1 if full else len(places)), FILL, gap=5
    )
    posses = columns(posses[0], *[FILL] * len(places), gap=5) if full else posses
    yield _plate(view, plate, seat)
    yield character_card(view, card, character)
    yield from (posse(view, box, place, not full) for box, place in zip(posses, places, strict=True))
    if not attributes:
        yield Label(
            inset(rest, 16), "No attributes yet. Load spare dice into one, and they come back.", _EMPTY
        )
    window = Rect(window.x, rest.y - 4, window.w, window.bottom - rest.y + 4)
    inside = Scroll.inside(window)
    yield Scroll(window, attribute_grid(view, inside, attributes), key=f"sheet {seat}")


def shared_mat(view: View, mat: Rect) -> Iterator[Widget]:
    """Every other seat, with those of its antagonists who live to see this chapter."""
    story, window = view.story, _window(mat)
    box = Scroll.inside(window)
    widgets: list[Widget] = []
    living = [each for seat in story.seats for each in story.cast_of(seat) if each.role == "antagonist"]
    roomy = len(living) + len(story.seats) <= 5 and len(story.attributes_of(story.antagonist)) <= 2
    for seat in (each for each in story.priority() if each != story.protagonist_seat):
        plate, spares, secrets = columns(box.move_to(height=30), FILL, 56, 56, gap=3)
        widgets += [
            _plate(view, plate, seat),
            posse(view, spares, Place("spare", seat), labelled=False),
            posse(view, secrets, Place("revelation", seat), labelled=False),
        ]
        box.y += 35
        for character in story.cast_of(seat):
            attributes = story.attributes_of(character.id)
            leading = character.id == story.antagonist
            spread = leading or character.id in story.present or story.asking == "break"
            folded = 0 if spread else sum(story.loaded(each.id) for each in attributes)
            card = character_card(
                view, box.move_to(height=(118 if roomy else 76) if leading else 42), character, folded
            )
            box.y = card.rect.bottom + GAP
            view.motion.anchors.update({each.place: card for each in attributes})
            room = 134 if roomy and len(attributes) <= 2 else 38 * len(attributes)
            cards = attribute_grid(view, box.move_to(height=room), attributes if spread else [])
            box.y = max((each.rect.bottom + GAP for each in cards), default=box.y)
            widgets += [card, *cards]
        box.y += 2
    if gone := [each for each in ANTAGONISTS if not story.in_chapter(each)]:
        *spots, caption = columns(box.move_to(height=38), *[36] * len(gone), FILL, gap=3)
        widgets += [
            departed_card(view, spot, story.characters[each]) for spot, each in zip(spots, gone, strict=True)
        ]
        widgets.append(Label(caption.move(2, 0), "already gone", _EMPTY.but(14, align="left")))
    yield Scroll(window, widgets, key=f"antagonists {story.chapter}")
