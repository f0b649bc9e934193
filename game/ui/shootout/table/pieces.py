"""The figures, bodies and tokens on the town."""

from dataclasses import dataclass
from math import copysign

from pygame import FRect, Vector2

from game.shootout.board import NOWHERE
from game.shootout.cards import Use, When
from game.shootout.state import Shootout
from game.ui.cards import portrait_of
from game.ui.commands import DIRECTIONS, Command
from game.ui.kit import Canvas
from game.ui.kit.layout import outside
from game.ui.kit.palette import BLOOD, BONE, GOLD, SEATS, SOOT, faded, mix
from game.ui.shootout.table.lens import Lens, centre_of

FIGURE_SQUARES = 2
_RIDER_SQUARES = 2.7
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
    return f"figures/{portrait_of(state.setup.seats[seat].gunslinger)}_{pose}.png"


def _pose(state: Shootout, seat: int) -> str:
    character, faces = state.characters[seat], state.setup.faces
    if character.horse(faces):
        return "mounted"
    stance = character.stance(faces)
    lying_flat = stance and faces[stance].rule.helps.get(Use.RESIST_SHOT) is When.BEYOND_ADJACENT
    return "prone" if lying_flat else "standing"


def draw_ground_pieces(lens: Lens, state: Shootout, figures: list[Figure]) -> None:
    _draw_zone(lens, state)
    for body in state.bodies:
        at = lens.centre(body.square)
        art = figure_art(state, body.seat, "dead")
        lens.sprite(art, at, 1.6, figures[body.seat].facing + 180, 1 if body.cards else 0.55)
        if body.cards:
            badge = lens.box(at + Vector2(0.36, 0.36), 0.5)
            lens.canvas.rounded(badge, faded(SOOT, 220), badge.w)
            lens.canvas.icon("loot", badge.scale_by(0.7), GOLD)
    for token in state.tokens:
        lens.sprite("tokens/mystery.png", lens.centre(token), 1.1, shadow=True)
    for lying in state.lying:
        lens.sprite("tokens/knife.png", lens.centre(lying.square), 0.95, 30, shadow=True)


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
    seen: list[tuple[int, Vector2, FRect]] = []
    for seat in sorted(range(len(figures)), key=lambda seat: seat == spotlit):
        if (at := figures[seat].at) is None:
            continue
        base = lens.sprite_box(at, 1.26)
        if lens.bounds.collidepoint(base.center):
            lens.canvas.stamp(_paint_base, base, seat, seat == spotlit)
            seen.append((seat, at - Vector2(0, figures[seat].lift), base))
        else:
            pointers.append(_draw_pointer(lens, state, seat, base, pointers))
    for seat, lifted, _ in seen:
        pose = _pose(state, seat)
        squares = _RIDER_SQUARES if pose == "mounted" else FIGURE_SQUARES
        lens.sprite(figure_art(state, seat, pose), lifted, squares, figures[seat].facing, shadow=True)
    for seat, _, base in seen:
        character = state.characters[seat]
        life = len(character.life(state.setup.faces))
        lens.canvas.stamp(_paint_badges, base, seat, life, len(character.discard))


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
