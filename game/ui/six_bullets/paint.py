"""How the pieces look: dice, cards, faces, stamps and the cylinder."""

from collections.abc import Sequence
from math import ceil, cos, radians, sin
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.six_bullets.pieces import ANTAGONISTS, Character, Place
from game.ui.kit import Canvas, Look, Style, cached, images, shapes
from game.ui.kit.dice import DieShape, die_face
from game.ui.kit.materials import bevel, stud, tile_onto
from game.ui.kit.palette import (
    BONE,
    BRASS,
    GOLD,
    INK,
    RUST,
    SOOT,
    TURQUOISE,
    WHITE,
    Colour,
    faded,
    mix,
)
from game.ui.kit.text import line_image
from game.ui.six_bullets.faces import picture_of

DieKind = Literal["spare", "loaded", "vengeance", "revelation"]

RED = (196, 36, 32)
# Colour, shape and tilt: each kind can be told from the others without its colour.
_DICE: dict[DieKind, tuple[Colour, DieShape, int]] = {
    "spare": (BONE, "square", 0),
    "loaded": ((230, 150, 30), "sharp", 0),
    "vengeance": (RED, "round", 0),
    "revelation": (TURQUOISE, "sharp", 45),
}
_LEAST_SHOWN = 0.3  # Of each die in a row. Any that would crowd it more are left to the numeral.
_STEEL = (92, 90, 96)


def kind_at(place: Place) -> DieKind:
    kinds: dict[str, DieKind] = {"attribute": "loaded", "vengeance": "vengeance", "revelation": "revelation"}
    return kinds.get(place.kind, "spare")


@cached
def _die(kind: DieKind, face: int, side: int, angle: int) -> Surface:
    colour, shape, tilt = _DICE[kind]
    body = die_face(face, round(side * (0.84 if tilt else 1)) * 2, colour, shape)
    body = pygame.transform.rotozoom(body, tilt + angle, 1)
    body = pygame.transform.smoothscale_by(body, 0.5)
    drop = max(1, side // 12)
    surface = shapes.blank((body.width + 2 * drop, body.height + 2 * drop))
    surface.blit(shapes.tinted(body, (0, 0, 0, 110)), (drop + drop // 2, 2 * drop))
    surface.blit(body, (drop, drop))
    return surface


def die(
    canvas: Canvas, box: Rect | FRect, kind: DieKind, face: int = 5, angle: int = 0, alpha: int = 255
) -> None:
    canvas.place(_die(kind, face, canvas.px(min(box.w, box.h)), angle), box, alpha)


def dice_row(canvas: Canvas, box: Rect, kind: DieKind, count: int, lent: bool = False) -> None:
    """Dice from the left, fanned closer together when there are many. `lent` dice are ghosts."""
    count = min(count, max(1, int((box.w - box.h) / (box.h * _LEAST_SHOWN)) + 1))
    step = min(box.h * (1.22 if kind == "revelation" else 1.12), (box.w - box.h) / max(1, count - 1))
    for index in range(count):
        spot = FRect(box.x + index * step, box.y, box.h, box.h)
        die(canvas, spot, kind, (index * 5 + 4) % 6 + 1, alpha=70 if lent else 255)


def dice_spots(box: Rect, count: int, largest: int) -> Sequence[FRect]:
    """Centred rows of squares, as large as fit."""
    side = largest
    while side > 8 and (box.w // (side + 5)) * (box.h // (side + 5)) < count:
        side -= 2
    pitch = side + 5
    lines = ceil(count / max(1, box.w // pitch))
    across = ceil(count / lines) if count else 1
    spots = []
    for index in range(count):
        line, column = divmod(index, across)
        in_line = min(across, count - line * across)
        x, y = box.centerx + (column - in_line / 2) * pitch, box.centery + (line - lines / 2) * pitch
        spots.append(FRect(x + 2.5, y + 2.5, side, side))
    return spots


def card(canvas: Canvas, box: Rect, look: Look, tint: Colour | None = None, glow: bool = False) -> Rect:
    """A paper card, which lifts under the pointer. Returns where it is."""
    box = box.move(0, -2) if look.lit and not look.pressed else box
    if glow or look.lit:
        canvas.shadow(box.inflate(4, 4), 9, 6, faded(GOLD, 255 if look.lit else 190))
    canvas.place(_card(canvas.pixels(box).size, canvas.scale, tint), box)
    return box


@cached
def _card(size: shapes.Size, scale: float, tint: Colour | None) -> Surface:
    radius, blur = round(6 * scale), round(3 * scale)
    face = tile_onto(shapes.blank(size), "paper", scale)
    if tint:
        face.blit(shapes.blank(size, faded(tint, 70)))
    face.blit(shapes.gradient(size, faded(WHITE, 40), faded(BONE, 0), (120, 72, 28, 46)))
    bevel(face, radius, max(1, round(scale)))
    surface = shapes.blank((size[0] + 4 * blur, size[1] + 4 * blur))
    shapes.shadow_onto(surface, Rect((2 * blur + 1, 3 * blur), size), radius, blur)
    surface.blit(face, (2 * blur, 2 * blur))
    return surface


def face(canvas: Canvas, box: Rect, character: Character, crossed: bool = False) -> None:
    """A wanted-poster likeness, struck through once its subject is gone."""
    size = canvas.pixels(box).size
    canvas.place(images.cropped(picture_of(character), size, canvas.px(4), 0.25), box)
    canvas.rounded(box, faded(INK, 220), 4, 1.5)
    if crossed:
        canvas.rounded(box, faded(SOOT, 70), 4)
        canvas.place(_cross(size), box)


@cached
def _cross(size: shapes.Size) -> Surface:
    width, height = size[0] * 3, size[1] * 3
    surface = shapes.blank((width, height), faded(RED, 0))
    for left, right in ((0.12, 0.86), (0.9, 0.1)):
        start, end = Vector2(width * right, height * 0.1), Vector2(width * left, height * 0.9)
        across = (end - start).rotate(90) * 0.035
        pygame.draw.polygon(
            surface, faded(RED, 225), [start + across, start - across, end - across / 3, end + across / 3]
        )
    return pygame.transform.smoothscale(surface, size)


def stamp(canvas: Canvas, words: str, centre: tuple[int, int], colour: Colour = RUST, size: int = 12) -> None:
    canvas.place(_stamp(words, canvas.px(size), colour), Rect(centre, (0, 0)))


@cached
def _stamp(words: str, size: int, colour: Colour) -> Surface:
    letters = line_image(words.upper(), "display", size * 2, BONE)
    surface = shapes.blank((letters.width + 2 * size + 4, round(size * 3.1) + 4))
    label = shapes.rounded((surface.width - 4, surface.height - 4), size // 2, colour)
    surface.blit(label, (2, 2))
    surface.blit(letters, letters.get_rect(center=surface.get_rect().center))
    return pygame.transform.smoothscale_by(pygame.transform.rotozoom(surface, 5, 1), 0.5)


def cylinder(canvas: Canvas, box: Rect, chapter: int, turning: float = 0) -> None:
    """Her six bullets as a chapter opens. Play runs backwards, so they come home one by one."""
    side = canvas.px(box.w)
    drum = _drum(side, chapter)
    canvas.shadow(box.inflate(-box.w // 8, -box.w // 8).move(2, 4), box.w / 2, box.w / 12)
    canvas.place(pygame.transform.rotozoom(drum, -60 * turning, 1) if turning else drum, box)


@cached
def _drum(side: int, chapter: int) -> Surface:
    large = side * 2
    surface = shapes.gradient((large, large), mix(_STEEL, WHITE, 0.42), _STEEL, mix(_STEEL, SOOT, 0.6))
    bevel(surface, large // 2, max(2, large // 50))

    def disc(image: Surface, degrees: float, reach: float, flags: int = 0) -> None:
        angle = radians(degrees)
        centre = (round(large * (0.5 + reach * sin(angle))), round(large * (0.5 - reach * cos(angle))))
        surface.blit(image, image.get_rect(center=centre), special_flags=flags)

    def flat(share: float, colour: Colour, width: int = 0) -> Surface:
        return shapes.rounded((round(large * share),) * 2, large, colour, width)

    top = max(1, min(chapter, ANTAGONISTS[0]))
    for bullet in ANTAGONISTS:
        degrees = (bullet - top) * 60
        disc(flat(0.235, faded(SOOT, 230)), degrees + 30, 0.535)
        disc(flat(0.2, (0, 0, 0, 255)), degrees + 30, 0.535, pygame.BLEND_RGBA_SUB)
        disc(flat(0.285, GOLD if bullet == chapter else mix(_STEEL, WHITE, 0.3)), degrees, 0.295)
        disc(flat(0.258, SOOT), degrees, 0.295)
        if bullet >= chapter:
            disc(stud(round(large * 0.236)), degrees, 0.295)
            disc(flat(0.19, faded(mix(BRASS, SOOT, 0.4), 150), max(1, large // 120)), degrees, 0.295)
        ink = INK if bullet >= chapter else mix(_STEEL, WHITE, 0.15)
        disc(line_image(str(bullet), "display", round(large * 0.16), ink), degrees, 0.295)
    disc(flat(1, WHITE), 0, 0, pygame.BLEND_RGBA_MULT)
    disc(flat(0.17, mix(_STEEL, SOOT, 0.55)), 0, 0)
    disc(images.icon("star", round(large * 0.14), mix(_STEEL, WHITE, 0.45)), 0, 0)
    return pygame.transform.smoothscale(surface, (side, side))


CAPTION = Style(13, "display").light(mix(BONE, BRASS, 0.5))
