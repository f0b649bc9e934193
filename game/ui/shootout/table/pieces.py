"""The figures, bodies and tokens on the town."""

from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import chain
from math import copysign
from typing import NamedTuple

from pygame import FRect, Vector2

from game.shootout.board import NOWHERE, Square
from game.shootout.cards import Cards, Faces, Use, When
from game.shootout.character import Character
from game.shootout.ground import Ground
from game.shootout.hand import hand_of
from game.shootout.state import Body, Lying, Shootout
from game.ui.cards import portrait_of
from game.ui.commands import DIRECTIONS, Command
from game.ui.kit import Canvas
from game.ui.kit.layout import outside
from game.ui.kit.palette import BLOOD, BONE, GOLD, SEATS, SOOT, faded, mix
from game.ui.shootout.table.lens import ORIGIN, Lens, Piece, Zoom, centre_of

FIGURE_SQUARES = 2
_RIDER_SQUARES, _BASE_SQUARES = 2.7, 1.26
LAST_LEGS = (255, 120, 96)
LIFE_GREEN = (124, 206, 96)


@dataclass
class Figure:
    """Where a gunslinger is drawn. It trails the rules while an animation runs."""

    at: Vector2 | None = None
    facing: float = 90
    lift: float = 0

    def face(self, point: Vector2) -> None:
        if self.at is not None and point != self.at:
            self.facing = (point - self.at).as_polar()[1]


def stand_figures(state: Shootout, figures: list[Figure]) -> None:
    for figure, character in zip(figures, state.characters, strict=True):
        figure.at = None if character.square == NOWHERE else centre_of(state.setup.board, character.square)
        figure.lift = 0


def figure_art(state: Shootout, seat: int, pose: str) -> str:
    return _art(portrait_of(state.setup.seats[seat].gunslinger), pose)


def _art(portrait: str, pose: str) -> str:
    return f"figures/{portrait}_{pose}.png"


def _pose(faces: Faces, pools: Cards) -> str:
    hand = hand_of(faces, pools)
    if hand.horse:
        return "mounted"
    lying_flat = hand.stance and faces[hand.stance].rule.helps.get(Use.RESIST_SHOT) is When.BEYOND_ADJACENT
    return "prone" if lying_flat else "standing"


def draw_ground_pieces(lens: Lens, state: Shootout, figures: list[Figure]) -> None:
    _draw_zone(lens, state)
    fallen = tuple(
        (body, figure_art(state, body.seat, "dead"), figures[body.seat].facing) for body in state.bodies
    )
    lens.lay(_ground_pieces(lens.zoom, state.setup.ground, fallen, state.tokens, state.lying))


@lru_cache(1)
def _ground_pieces(
    zoom: Zoom,
    ground: Ground,
    fallen: tuple[tuple[Body, str, float], ...],
    tokens: tuple[Square, ...],
    knives: tuple[Lying, ...],
) -> list[Piece]:
    centre, pieces = partial(centre_of, ground.board), []
    for body, art, facing in fallen:
        pieces.append(zoom.sprite(art, centre(body.square), 1.6, facing + 180, 1 if body.cards else 0.55))
        if body.cards:
            pieces.append(zoom.stamp(_paint_loot, centre(body.square) + Vector2(0.36, 0.36), 0.5))
    pieces += [zoom.sprite("tokens/mystery.png", centre(token), 1.1, shadow=True) for token in tokens]
    return pieces + [
        zoom.sprite("tokens/knife.png", centre(one.square), 0.95, 30, shadow=True) for one in knives
    ]


def _paint_loot(canvas: Canvas, badge: FRect) -> None:
    canvas.rounded(badge, faded(SOOT, 220), badge.w)
    canvas.icon("loot", badge.scale_by(0.7), GOLD)


def draw_lit_dynamite(lens: Lens, state: Shootout, clock: float) -> None:
    """Drawn over the figures, since it is usually at someone's feet."""
    for lit in state.lit:
        at = lens.centre(lit.square) + Vector2(0.35, 0.1) * (state.seat_at(lit.square) is not None)
        lens.sprite("tokens/dynamite.png", at, 1.1, shadow=True)
        lens.sprite("effects/spark.png", at + Vector2(0.34, -0.34), 1, int(clock * 8) * 75)


def _draw_zone(lens: Lens, state: Shootout) -> None:
    if state.zone is None:
        return
    view = lens.view
    safe = view.square_rect(state.setup.ground.centre).inflate(*[2 * state.zone * view.scale] * 2)
    town = view.square_rect(0).union(view.square_rect(view.board.width * view.board.height - 1))
    town = town.clip(view.viewport)
    for part in outside(safe, town):
        lens.canvas.wash(part, faded(BLOOD, 105))


def draw_figures(lens: Lens, state: Shootout, figures: list[Figure], spotlit: int | None) -> None:
    """Every base, then every figure, then every badge, so that neighbours hide little of each other."""
    pointers: list[FRect] = []
    layers: tuple[list[tuple[Piece, Vector2]], ...] = ([], [], [])
    for seat in sorted(range(len(figures)), key=lambda seat: seat == spotlit):
        figure, character = figures[seat], state.characters[seat]
        if (at := figure.at) is None:
            continue
        if not lens.bounds.collidepoint((box := lens.box(at)).center):
            pointers.append(_draw_pointer(lens, state, seat, box, pointers))
            continue
        cards = _Cards(state.setup.faces, character.pools, character.deck, character.discard)
        portrait = portrait_of(state.setup.seats[seat].gunslinger)
        pieces = _figure_pieces(lens.zoom, seat, portrait, cards, figure.facing, seat == spotlit)
        for layer, piece, place in zip(layers, pieces, (at, at - Vector2(0, figure.lift), at), strict=True):
            layer.append((piece, place))
    for piece, place in chain(*layers):
        lens.lay([piece], place)


class _Cards(NamedTuple):
    faces: Faces
    pools: Cards
    deck: Cards
    discard: Cards


@lru_cache(12)
def _figure_pieces(
    zoom: Zoom, seat: int, portrait: str, cards: _Cards, facing: float, spotlit: bool
) -> list[Piece]:
    pose, life = _pose(cards.faces, cards.pools), Character(cards.deck, cards.pools).life(cards.faces)
    squares = _RIDER_SQUARES if pose == "mounted" else FIGURE_SQUARES
    return [
        zoom.stamp(_paint_base, ORIGIN, _BASE_SQUARES, seat, spotlit),
        zoom.sprite(_art(portrait, pose), ORIGIN, squares, facing, shadow=True),
        zoom.stamp(_paint_badges, ORIGIN, _BASE_SQUARES, seat, len(life), len(cards.discard)),
    ]


def _paint_base(canvas: Canvas, base: FRect, seat: int, spotlit: bool) -> None:
    if spotlit:
        canvas.shadow(base.inflate(10, 10), base.w, 7, faded(BONE, 255))
    canvas.shadow(base.move(1, 2), base.w, 3)
    canvas.rounded(base, mix(SEATS[seat].colour, BONE, 0.7), base.w)
    canvas.rounded(base, SEATS[seat].colour, base.w, max(2.5, base.w / 9))
    canvas.rounded(base.inflate(2, 2), SOOT, base.w, 1.2)


def _paint_badges(canvas: Canvas, base: FRect, seat: int, life: int, lost: int) -> None:
    emblem, side = max(13, min(36, base.w * 0.4)), max(5, min(10, base.w / 6))
    canvas.emblem(seat, FRect(0, 0, emblem, emblem).move_to(center=base.scale_by(0.8).topleft))
    bar = FRect(0, 0, (life + lost) * (side + 1) + 3, side + 3).move_to(
        center=(base.centerx, base.bottom + 2)
    )
    canvas.rounded(bar, faded(SOOT, 225) if life else LAST_LEGS, side)
    for pip in range(life + lost):
        spot = FRect(bar.x + 2 + pip * (side + 1), bar.y + 1.5, side, side)
        canvas.rounded(spot, LIFE_GREEN if pip < life else (88, 62, 52), side)


def _draw_pointer(lens: Lens, state: Shootout, seat: int, base: FRect, others: list[FRect]) -> FRect:
    """A face at the edge of the view, toward a figure that is out of it."""
    bounds = lens.bounds
    box = FRect(0, 0, 28, 28).move_to(center=base.center).clamp(bounds.inflate(-24, -24))
    x, y = Vector2(base.center) - box.center
    across = abs(x) > abs(y)
    inward = Vector2(bounds.center) - box.center
    while box.collidelist(others) >= 0:
        box.move_ip((0, copysign(8, inward.y)) if across else (copysign(8, inward.x), 0))
    way = ("right" if x > 0 else "left") if across else ("down" if y > 0 else "up")
    lens.canvas.stamp(_paint_pointer, box, seat, portrait_of(state.setup.seats[seat].gunslinger), way)
    return box


def _paint_pointer(canvas: Canvas, box: FRect, seat: int, portrait: str, way: str) -> None:
    canvas.shadow(box, 14, 4)
    canvas.icon(
        way, box.scale_by(0.5).move(Vector2(DIRECTIONS[Command[way.upper()]]) * 18), SEATS[seat].colour
    )
    canvas.cameo(portrait, box, SEATS[seat].colour)
