"""Passing pictures on the town. Each draws itself at a time `t` from 0 to 1."""

from math import pi, sin

import pygame
from pygame import FRect, Vector2

from game.shootout.cards import Face
from game.shootout.events import Scatter
from game.ui.cards import card_back, card_image
from game.ui.kit import Canvas, Style
from game.ui.kit.palette import BONE, BRASS, GOLD, INK, RUST, SEATS, SOOT, Colour, faded
from game.ui.shootout.table.lens import Lens

BLAST_FRAMES = 8
HELD_UP = (64, 90)
_SHOUT = Style(21, "display", align="centre")
_SPEECH = Style(15, "italic", align="centre")
_BANNER = Style(24, "display", align="centre").light()
_SCATTER = Style(16, "bold", align="centre")
STYLES = (_SHOUT, _SPEECH, _BANNER, _SCATTER)
_ARROW = ((0.5, 0), (0.05, 0.34), (0.05, 0.12), (-0.46, 0.12), (-0.46, -0.12), (0.05, -0.12), (0.05, -0.34))


def ease_out(t: float) -> float:
    return 1 - (1 - min(1.0, t)) ** 3


def fade(t: float, start: float = 0.7) -> float:
    return min(1, (1 - t) / (1 - start))


def gunshot(origin: Vector2, end: Vector2, pellets: int, lens: Lens, t: float) -> None:
    heading = (end - origin).normalize()
    muzzle, angle = origin + heading * 0.6, heading.as_polar()[1]
    lens.sprite("effects/smoke.png", muzzle + heading * t * 0.6 - Vector2(0, t * 0.4), 1.5, 0, fade(t, 0.2))
    if t < 0.3:
        for pellet in range(pellets):
            way = (end - muzzle).rotate((pellet - (pellets - 1) / 2) * 4)
            head = min(1, t / 0.2)
            lens.line([muzzle + way * max(0, head - 0.55), muzzle + way * head], GOLD, 2)
    if t < 0.16:
        lens.sprite("effects/flash.png", muzzle, 3, angle)


def puff(art: str, at: Vector2, squares: float, lens: Lens, t: float) -> None:
    # A few sizes only, so that each is scaled once.
    lens.sprite(art, at, squares * (0.6 + round(ease_out(t) * 4) / 10), 0, fade(t, 0.3))


def toss(art: str, origin: Vector2, end: Vector2, squares: float, lens: Lens, t: float) -> None:
    below = origin.lerp(end, t)
    lens.disc(below, 0.35, faded(SOOT, 80))
    lens.sprite(art, below - Vector2(0, sin(pi * t) * min(2, origin.distance_to(end) / 3)), squares, t * 720)


def blast(at: Vector2, lens: Lens, t: float) -> None:
    frame = min(BLAST_FRAMES - 1, int(t * BLAST_FRAMES))
    lens.film(f"effects/blast_{frame}.png", at, 7)


def shout(words: str, colour: Colour, at: Vector2, lens: Lens, t: float) -> None:
    canvas = lens.canvas
    box = FRect(0, 0, canvas.text_width(words, _SHOUT) + 22, 34).move_to(midbottom=lens.box(at).midtop)
    box = box.move(0, -6 - 16 * ease_out(t * 2)).clamp(lens.bounds)
    canvas.plate(box, colour, 8, BRASS)
    canvas.text(words, box, _SHOUT.light())


def speech(words: str, at: Vector2, lens: Lens, t: float) -> None:
    canvas = lens.canvas
    width = min(210, canvas.text_width(words, _SPEECH))
    box = FRect(0, 0, width + 22, canvas.text_height(words, width, _SPEECH) + 12)
    speaker = lens.box(at, 1.2)
    box = box.move_to(midtop=(speaker.centerx, speaker.bottom + 16)).clamp(lens.bounds)
    canvas.shadow(box.move(1, 2), 12, 4)
    canvas.icon("up", FRect(0, 0, 18, 18).move_to(center=(speaker.centerx, box.top - 2)), BONE)
    canvas.rounded(box, BONE, 12)
    canvas.text(words, box.inflate(-20, -8), _SPEECH)


def cards_rising(faces: list[Face], at: Vector2, lens: Lens, t: float) -> None:
    """Cards gained or lost, held up over a figure."""
    canvas = lens.canvas
    row = FRect(0, 0, 66 * len(faces), 90).move_to(midbottom=lens.box(at).midtop)
    row = row.move(0, -26 * ease_out(t * 2)).clamp(lens.bounds)
    for index, face in enumerate(faces):
        box = FRect((row.x + 66 * index, row.y), HELD_UP)
        canvas.place(card_image(face, canvas.pixels(box).size), box, round(255 * fade(t, 0.8)))


def scatter_card(card: Scatter, squares: int, heading: Vector2 | None, lens: Lens, t: float) -> None:
    """The card turns face up, with its arrow pointing the way that the stick will go on the town."""
    canvas = lens.canvas
    box = FRect(0, 0, 110, 154).move_to(midright=(lens.bounds.right - 24, lens.bounds.centery))
    turn = min(1, t / 0.35)
    if turn < 0.5:
        back = card_back(canvas.pixels(box).size)
        canvas.place(pygame.transform.scale(back, (back.width * (1 - 2 * turn), back.height)), box)
        return
    canvas.panel(box.scale_by(max(0.2, round(2 * turn - 1, 1)), 1))
    if turn == 1:
        canvas.text(card, FRect(box.x, box.y + 12, box.w, 30), _SHOUT.but(colour=RUST))
        if heading:
            canvas.stamp(_paint_arrow, box.inflate(-56, -100), round(heading.as_polar()[1] / 5) * 5)
        else:
            canvas.icon("dynamite", box.inflate(-56, -100), INK)
        note = "Twice as far" if card is Scatter.WILD else f"by {squares}"
        canvas.text(note, FRect(box.x + 8, box.bottom - 42, box.w - 16, 28), _SCATTER)


def _paint_arrow(canvas: Canvas, box: FRect, angle: int) -> None:
    place = canvas.pixels(box)
    outline = [place.center + Vector2(corner).rotate(angle) * place.w for corner in _ARROW]
    pygame.draw.polygon(canvas.surface, INK, outline)
    pygame.draw.aalines(canvas.surface, INK, True, outline)


def banner(words: str, seat: int | None, portrait: str | None, lens: Lens, t: float) -> None:
    """Slides in across the top of the town."""
    canvas, style = lens.canvas, _BANNER
    indent = 58 if portrait else 0
    box = FRect(0, 0, min(lens.bounds.w - 40, canvas.text_width(words, style) + 56 + indent), 50)
    slide = min(ease_out(t * 6), ease_out((1 - t) * 6))
    box = box.move_to(midbottom=(lens.bounds.centerx, lens.bounds.top - 8 + 78 * slide))
    canvas.plate(box, SOOT if seat is None else SEATS[seat].colour, 10, BRASS)
    if portrait:
        canvas.cameo(portrait, FRect(box.x + 8, box.y - 6, 62, 62))
    canvas.text(words, FRect(box.x + indent + 16, box.y, box.w - indent - 32, box.h), style)
