"""Each seat at a glance: portrait, Life, rounds, score, and both pools in small."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.shootout.cards import Face
from game.shootout.procedures.scoring import standing
from game.shootout.setup import HUMAN, HouseRule
from game.shootout.state import Shootout
from game.table.words import counted
from game.ui.cards import CARD_COLOURS, card_tip, picture_of, portrait_of
from game.ui.kit import (
    Canvas,
    Drawing,
    Look,
    Style,
    Tile,
    Tip,
    Widget,
    cached,
    images,
    inset,
    painting,
    rows,
    shapes,
)
from game.ui.kit.canvas import SMALLEST_TYPE
from game.ui.kit.palette import BONE, GOLD, SAND, SEATS, SOOT, Colour, faded, mix
from game.ui.shootout.narration import card_names
from game.ui.shootout.table.pieces import LAST_LEGS, LIFE_GREEN

_FIGURE = Style(14, "display").light()
_MINI = 26


class _Plaque(NamedTuple):
    """All that is shown of a seat, apart from its cards."""

    seat: int
    name: str
    portrait: str
    alive: bool
    life: int
    lost: int
    rounds: int
    score: int | None  # Only a Never Ending game keeps it.
    posse: int | None


def _plaque(state: Shootout, seat: int) -> _Plaque:
    setup, character = state.setup, state.characters[seat]
    return _Plaque(
        seat,
        setup.name(seat),
        portrait_of(setup.seats[seat].gunslinger),
        character.alive,
        len(character.life(setup.faces)),
        len(character.discard),
        character.rounds(setup.faces),
        standing(state, seat) if setup.never_ending else None,
        setup.sides[seat] if setup.uses(HouseRule.POSSES) else None,
    )


def roster(
    box: Rect, state: Shootout, spotlit: int | None, on_seat: Callable[[int], object]
) -> Iterator[Widget]:
    seats, box = len(state.characters), inset(box, 7, 6)
    height = min(96, (box.h + 4) // seats - 4)
    for seat, place in enumerate(rows(box, *[height] * seats, gap=4)):
        paint = painting(_paint_seat, _plaque(state, seat), seat == spotlit)
        yield Tile(place, paint, partial(on_seat, seat), key=f"seat {seat}", tooltip=_summary(state, seat))
        character, faces = state.characters[seat], state.setup.faces
        held = [(faces[card], False) for card in character.ready] + [
            (faces[c], True) for c in character.rotated
        ]
        held.sort(key=lambda entry: entry[0].static)
        pitch = min(_MINI + 2, (place.w - 16 - _MINI) // max(1, len(held) - 1))
        for index, (face, rotated) in enumerate(held):
            x = place.x + 6 + index * pitch + 4 * face.static
            mini = Rect(x, place.bottom - _MINI - 5, _MINI, _MINI)
            yield Drawing(mini, painting(_paint_mini, face, rotated), tooltip=card_tip(face))


def _summary(state: Shootout, seat: int) -> Tip:
    setup, character = state.setup, state.characters[seat]
    player = setup.seats[seat].player
    lines = ["Played by a person." if player == HUMAN else f"Computer: {player}."]
    if character.alive:
        life = character.life(setup.faces)
        lines += [
            f"Life: {card_names(setup, life)}." if life else "No Life cards left: the next wound kills.",
            f"Equipment: {card_names(setup, character.equipment(setup.faces))}.",
            f"Ready: {card_names(setup, character.ready)}.",
        ]
        lines += [f"Rotated: {card_names(setup, character.rotated)}."] * bool(character.rotated)
    lines.append(f"{counted(character.kills, 'kill')}.")
    return Tip("\n".join(lines), setup.name(seat))


def _paint_seat(plaque: _Plaque, spotlit: bool, canvas: Canvas, box: Rect, look: Look) -> None:
    seat, never_ending = plaque.seat, plaque.score is not None
    colour = mix(SEATS[seat].colour, SOOT, 0.2 if spotlit else 0.62 if plaque.alive else 0.88)
    canvas.plate(box, mix(colour, GOLD, 0.1 * look.hovered), 8, GOLD if spotlit else None)
    side = min(54, box.h - _MINI - 12)
    face = Rect(box.x + 6, box.y + 5, side, side)
    canvas.cameo(plaque.portrait, face, SEATS[seat].colour)
    if not plaque.alive:
        canvas.rounded(face, faded(SOOT, 170), side)
        canvas.icon("skull", face.scale_by(0.55))
    canvas.emblem(seat, Rect(face.right - 14, face.bottom - 16, 18, 18))
    name = Rect(face.right + 8, face.y, box.right - face.right - 13, side // 2)
    style = Style(14, "display").light(BONE if plaque.alive else SAND)
    canvas.text(_shortened(canvas, plaque.name, name.w), name, style)
    line = name.move(0, side // 2 + 1)
    if plaque.score is not None:
        width = 14 + canvas.text_width(str(plaque.score), _FIGURE)
        _paint_count(canvas, "star", plaque.score, line.move_to(x=line.right - width, width=width), GOLD)
    if plaque.alive:
        total = plaque.life + plaque.lost
        pitch = min(14 if never_ending else 17, (line.w - (68 if never_ending else 40)) // total)
        if not plaque.life:
            warning = line.move_to(width=total * pitch)
            canvas.rounded(warning.inflate(2, -3), faded(SOOT, 200), 5)
            canvas.text("Last legs", warning, Style(12, "bold", align="centre").light(LAST_LEGS))
        for heart in range(total if plaque.life else 0):
            spot = Rect(line.x + heart * pitch, line.y, pitch, line.h)
            canvas.icon("heart", spot, LIFE_GREEN if heart < plaque.life else faded(SOOT, 190))
        rounds = line.move_to(x=line.x + total * pitch + 1, width=36)
        _paint_count(canvas, "bullet", plaque.rounds, rounds, SAND)
    else:
        fate = "Respawns next turn" if never_ending else "Out of the fight"
        canvas.text(fate, Rect(box.x + 8, box.bottom - 28, box.w - 16, 22), Style(14, "italic").light())
    if plaque.posse is not None:
        tag = Rect(face.x - 4, face.y - 3, 18, 18)
        canvas.plate(tag, BONE, 4)
        canvas.text(chr(ord("A") + plaque.posse), tag, Style(12, "display", align="centre"))


def _shortened(canvas: Canvas, name: str, width: int) -> str:
    """A long name loses its last words to initials, as on a hotel register."""
    words, smallest = name.split(), Style(SMALLEST_TYPE / canvas.text_scale, "display")
    forms = (
        " ".join(words[:keep] + [f"{word[0]}." for word in words[keep:]]) for keep in range(len(words), 0, -1)
    )
    return next((form for form in forms if canvas.text_width(form, smallest) <= width), name)


def _paint_count(canvas: Canvas, icon: str, count: int, box: Rect, colour: Colour) -> None:
    canvas.icon(icon, box.move_to(width=14), colour)
    canvas.text(str(count), box.move_to(x=box.x + 14, width=box.w - 12), _FIGURE)


@cached
def _mini(picture: str, colour: Colour, side: int, rotated: bool) -> Surface:
    surface = images.cropped(picture, (side, side), side // 6).copy()
    surface.blit(shapes.rounded(surface.size, side // 6, colour, max(1, side // 12)))
    return shapes.tinted(pygame.transform.rotate(surface, -90), (165, 155, 145)) if rotated else surface


def _paint_mini(face: Face, rotated: bool, canvas: Canvas, box: Rect, look: Look) -> None:
    canvas.place(_mini(picture_of(face), CARD_COLOURS[face.colour], canvas.px(box.w), rotated), box)
    if rotated:
        canvas.icon("rotate", Rect(box.right - 13, box.bottom - 13, 12, 12))
