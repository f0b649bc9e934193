"""The round, and its Initiative cards: played, now, face down, and delayed."""

from collections.abc import Iterator

import pygame
from pygame import Rect, Surface

from game.shootout.setup import HouseRule
from game.shootout.state import Shootout
from game.ui.cards import card_back, portrait_of
from game.ui.kit import Canvas, Drawing, Label, Look, Style, Widget, cached, images, painting, shapes
from game.ui.kit.palette import BONE, GOLD, SAND, SEATS, SOOT, faded
from game.ui.shootout.table.director import Director

UP_NOW = "up now"
_WIDTH = 32


def round_title(state: Shootout) -> str:
    options = state.setup.options
    if not state.round:
        return "Set-up"
    limit = state.setup.never_ending and options.round_limit
    return f"Round {state.round} of {limit}" if limit else f"Round {state.round}"


def initiative(box: Rect, director: Director) -> Iterator[Widget]:
    state = director.shown
    setup = state.setup
    portraits = [portrait_of(seat.gunslinger) for seat in setup.seats]
    yield Label(box.move_to(x=14, width=176), round_title(state), Style(21, "display").light(GOLD))
    card = Rect(200, box.y + 3, _WIDTH, box.h - 6)
    for seat in state.played:
        now = seat == state.played[-1]
        tip = f"{setup.name(seat)} {'is up now' if now else 'has gone'}."
        paint = (
            painting(_paint_now, director, seat)
            if now
            else painting(_paint_face, portraits[seat], seat, None)
        )
        yield Drawing(card, paint, key=UP_NOW * now, tooltip=tip)
        card.x += _WIDTH + 5
    card.x += 8
    waiting = ", ".join(setup.name(seat) for seat in sorted(state.undrawn))
    for _ in state.undrawn:
        yield Drawing(
            card, painting(_paint_back), tooltip=f"Still to be drawn, in an order nobody knows: {waiting}."
        )
        card.x += _WIDTH - 10
    card.x += 18 * bool(state.undrawn)
    for seat in state.delayed:
        tip = f"{setup.name(seat)} has Delayed, and acts after the face-down cards."
        yield Drawing(card, painting(_paint_face, portraits[seat], seat, "hourglass"), tooltip=tip)
        card.x += _WIDTH + 5
    target = setup.options.score_target
    last = "Last posse standing" if setup.uses(HouseRule.POSSES) else "Last one standing"
    goal = last if not setup.never_ending else f"First to {target}" if target else "Never Ending"
    caption = Rect(480, box.y, box.w - 480 - 300, box.h)
    yield Label(
        caption, f"{setup.town_title or 'Town'}  ·  {goal}", Style(15, "italic", align="centre").light(SAND)
    )


@cached
def _face(portrait: str, seat: int, size: shapes.Size) -> Surface:
    surface = images.cropped(f"portraits/{portrait}.png", size, size[0] // 7).copy()
    surface.blit(shapes.rounded(size, size[0] // 7, SEATS[seat].colour, max(2, size[0] // 10)))
    return surface


def _paint_now(director: Director, seat: int, canvas: Canvas, box: Rect, look: Look) -> None:
    """Turns face up as the director says. The table redraws it while it does."""
    size, turned = canvas.pixels(box).size, 2 * director.initiative_turned - 1
    face = _face(portrait_of(director.shown.setup.seats[seat].gunslinger), seat, size)
    if turned > 0.8:
        canvas.shadow(box.inflate(6, 0), 5, 3, faded(GOLD, 255))
    canvas.place(
        pygame.transform.scale(face if turned > 0 else card_back(size), (size[0] * abs(turned), size[1])), box
    )


def _paint_face(portrait: str, seat: int, icon: str | None, canvas: Canvas, box: Rect, look: Look) -> None:
    canvas.place(_face(portrait, seat, canvas.pixels(box).size), box)
    canvas.rounded(box, faded(SOOT, 130), 5)
    if icon:
        canvas.icon(icon, box.scale_by(0.6), BONE)


def _paint_back(canvas: Canvas, box: Rect, look: Look) -> None:
    canvas.shadow(box, 4, 2)
    canvas.picture(card_back, box)
