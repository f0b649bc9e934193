"""Everything that is wrong with a town that loads, or may surprise its maker."""

import difflib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.shootout.board import Square, Terrain
from game.shootout.ground import DIRECTIONS, Ground, ground_of
from game.shootout.setup import SEATS, room_needed
from game.towns.sprites import BLENDS
from game.towns.terrain import LABEL, START, TERRAIN_CLASSES
from game.towns.town import Town

_CLASSES = (*TERRAIN_CLASSES, START, LABEL)
# A letter away from a class, but things that a town may really have.
_NOT_SLIPS = {"well", "flour", "star", "stair", "grate", "goat", "flood"}
_OPENINGS = Terrain.DOOR + Terrain.GATE
_BARRIERS = Terrain.FENCE + Terrain.WINDOW
_SQUARES_NAMED = 4


@dataclass(frozen=True)
class Finding:
    """An error means that no shootout can be played here. Anything else is a warning."""

    error: bool
    message: str
    squares: tuple[Square, ...] = ()


def check(town: Town) -> list[Finding]:
    """Errors come first."""
    ground = ground_of(town.board)
    return [
        *_room(ground),
        *_classes(town),
        *_sealed_rooms(town, ground),
        *_doors(town, ground),
        *_starts(town, ground),
        *_idle_objects(town),
        *_layers(town),
    ]


def seats_that_fit(ground: Ground) -> int:
    return max((seats for seats in SEATS if room_needed(seats) <= len(ground.area)), default=0)


def _warning(town: Town, squares: Sequence[Square], message: str) -> Finding:
    named = ", ".join(town.place(square) for square in squares[:_SQUARES_NAMED])
    more = f" and {len(squares) - _SQUARES_NAMED:,} more" if len(squares) > _SQUARES_NAMED else ""
    where = f"{'Squares' if len(squares) > 1 else 'Square'} {named}{more}: " if squares else ""
    return Finding(False, where + message if where else message[0].upper() + message[1:], tuple(squares))


def _room(ground: Ground) -> Iterator[Finding]:
    seats = seats_that_fit(ground)
    if seats < SEATS[-1]:
        wanted = SEATS[-1] if seats else SEATS[0]
        room = f"room for only {seats} seats" if seats else "too little room for two seats"
        yield Finding(
            not seats,
            f"There is {room} and their tokens: {wanted} seats need {room_needed(wanted)} connected "
            f"squares, and the largest area has {len(ground.area)}. Enlarge the map or open it up.",
            ground.area,
        )


def _classes(town: Town) -> Iterator[Finding]:
    if not town.survey.has_terrain:
        yield Finding(
            False,
            "No tile or object has a terrain class, so the whole map is open ground. In Tiled, select tiles "
            "in the tileset editor, or objects on the map, and set their Class (Type before Tiled 1.9) to "
            f"one of: {', '.join(TERRAIN_CLASSES)}.",
        )
    for (kind, layer), squares in town.survey.other_classes.items():
        word = "-".join(kind.lower().replace("_", " ").split())
        if word in _NOT_SLIPS or kind.lower() == LABEL:
            continue
        close = difflib.get_close_matches(word, _CLASSES, 2, cutoff=0.75)
        if close:
            guess = " or ".join(f"'{each}'" for each in sorted(close if word == "counter" else close[:1]))
            message = f"the class '{kind}' on layer '{layer}' is only decoration. Did you mean {guess}?"
            yield _warning(town, sorted(set(squares)), message)


def _sealed_rooms(town: Town, ground: Ground) -> Iterator[Finding]:
    for area in ground.areas[1:]:
        yield _warning(
            town,
            area,
            "sealed off from the rest of the town, so nobody can get in. "
            "Add a door, gate or window, or make it wall or impassable.",
        )


def _doors(town: Town, ground: Ground) -> Iterator[Finding]:
    for square, letter in enumerate(town.board.letters):
        if letter in _OPENINGS and not _leads_through(ground, square):
            opening = Terrain(letter).word
            yield _warning(
                town, [square], f"this {opening} leads nowhere. Clear a square on each side of it."
            )


def _leads_through(ground: Ground, square: Square) -> bool:
    exits = {step: beyond for step in DIRECTIONS if (beyond := _beyond(ground, square, *step)) is not None}
    straight_through = any((-dx, -dy) in exits for dx, dy in exits)
    return straight_through or len({ground.board.indoors(beyond) for beyond in exits.values()}) > 1


def _beyond(ground: Ground, square: Square, dx: int, dy: int) -> Square | None:
    """The open square that way, past the other leaves of a wide or deep doorway."""
    board = ground.board
    while ground.step_cost(square, dx, dy):
        square += dy * board.width + dx
        letter = board.letters[square]
        if letter not in _OPENINGS:
            return None if letter in _BARRIERS else square
    return None


def _starts(town: Town, ground: Ground) -> Iterator[Finding]:
    area = set(ground.area)
    for square in town.starts:
        if square not in area:
            yield _warning(
                town, [square], "this start cannot be reached, so it is ignored. Move it into the open."
            )


def _idle_objects(town: Town) -> Iterator[Finding]:
    for layer, thing, square in town.survey.idle_objects:
        kind = thing.kind.lower()
        if kind == LABEL:
            trouble = "has no words. Give it a name."
        elif square is None:
            trouble = "lies outside the map. Move it in."
        else:
            trouble = "covers no square's centre, so it has no effect. Use a rectangle that does."
        message = f"the {kind} object {thing.id} on layer '{layer}' {trouble}"
        yield _warning(town, [] if square is None else [square], message)


def _layers(town: Town) -> Iterator[Finding]:
    for name in town.survey.hidden_layers:
        yield Finding(False, f"Layer '{name}' is hidden, but its terrain still counts.")
    for layer in town.picture.layers:
        style = layer.style
        if style.visible and style.blend not in (*BLENDS, "normal"):
            yield Finding(
                False,
                f"Layer '{style.name}' is drawn normally, not in blend mode '{style.blend}'. "
                f"The game draws these modes: {', '.join(BLENDS)}.",
            )
