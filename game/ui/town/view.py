"""A camera on a town. It knows nothing of widgets or of the game being played."""

import math

from pygame import Rect, Surface, Vector2
from pygame.math import lerp
from pygame.typing import Point

from game.shootout.board import Board, Square
from game.towns.town import Town
from game.ui.kit.layout import outside
from game.ui.town.chunks import Chunks
from game.ui.town.plain import plain_picture
from game.ui.town.trim import Labels, draw_edge

ZOOM_STEP = 1.2
_MARGIN = 14
_CLOSEST = 160
_PAINT_SECONDS = 0.0005
# Chunks painted in the middle of a zoom would be thrown away at its next step.
_ZOOM_REST = 0.07
_FOLLOW_RATE = 9
_ELBOW_ROOM = 2.5  # Squares kept in view round whatever is followed.
_WORTH_RETURNING = 1.1


class TownView:
    """Positions in the town are in squares: (0, 0) is its top left corner and (0.5, 0.5) the first centre."""

    def __init__(self, board: Board, town: Town | None) -> None:
        self.board = board
        self.labelled = True
        self._chunks = Chunks(town.picture if town else plain_picture(board))
        self._labels = Labels(town.labels if town else ())
        self._viewport = Rect(0, 0, 640, 480)
        self._zoom = self._chosen_zoom = self._goal_zoom = 1.0
        self._centre = Vector2()
        self._goal: Vector2 | None = None
        self._small: Surface | None = None
        self._fitted = True
        self._moved = True
        self._drawn = False
        self._clock = 0.0
        self._rest = 0.0
        self.fit()

    @property
    def viewport(self) -> Rect:
        return self._viewport.copy()

    @viewport.setter
    def viewport(self, rect: Rect) -> None:
        if rect != self._viewport:
            # The town grows with the window, as everything round it does.
            growth = rect.h / max(1, self._viewport.h)
            self._viewport = Rect(rect)
            self._chosen_zoom *= growth
            self._goal_zoom *= growth
            self._aim(0 if self._fitted else self._zoom * growth, self._centre)

    @property
    def scale(self) -> int:
        """Pixels a square. A whole number, so that tiles meet exactly."""
        return int(self._zoom)

    def to_screen(self, x: float, y: float) -> tuple[float, float]:
        left, top = self._corner
        return left + x * self.scale, top + y * self.scale

    def square_rect(self, square: Square) -> Rect:
        return Rect(self.to_screen(*self.board.xy(square)), (self.scale, self.scale))

    def square_at(self, position: Point) -> Square | None:
        x, y = (math.floor(part) for part in self._to_town(position))
        inside = self._viewport.collidepoint(position) and self.board.contains(x, y)
        return self.board.square(x, y) if inside else None

    def visible(self) -> Rect:
        """The squares that show, wholly or in part."""
        left, top = (math.floor(part) for part in self._to_town(self._viewport.topleft))
        right, bottom = (math.ceil(part) for part in self._to_town(self._viewport.bottomright))
        return Rect(left, top, right - left, bottom - top).clip(0, 0, self.board.width, self.board.height)

    def uncovered(self, pixels: Rect) -> list[Rect]:
        """The parts of a rectangle where the town does not hide what is drawn beneath it."""
        return outside(self._town_rect.clip(self._viewport), pixels)

    def pan(self, dx: float, dy: float) -> None:
        """Moves the town by so many pixels, as a drag does."""
        self._goal = None
        self._aim(self._zoom, self._centre - Vector2(dx, dy) / self.scale)

    def put_away(self) -> None:
        """Frees what has been painted, which would otherwise wait for the garbage collector."""
        self._chunks.forget()

    def centre_on(self, point: Point) -> None:
        self._goal = None
        self._aim(self._zoom, Vector2(point))

    def overview(self, size: tuple[int, int]) -> Surface:
        """The whole town, in so many pixels."""
        if self._small is None or self._small.size != size:
            self._small = self._chunks.shrunk(size)
        return self._small

    def zoom(self, factor: float, about: Point | None = None) -> None:
        """Keeps the point under `about` where it is."""
        about = about or self._viewport.center
        held = self._to_town(about)
        self._goal = None
        self._aim(self._zoom * factor, self._centre)
        self._aim(self._zoom, held - (Vector2(about) - self._viewport.center) / self.scale)
        self._chosen_zoom = self._zoom

    def fit(self) -> None:
        self._goal, self._chosen_zoom = None, 0
        self._aim(0, self._centre)

    def take_camera_from(self, other: "TownView") -> None:
        """Looks where a view of an earlier version of the town was looking."""
        self._viewport = other.viewport
        self._aim(0 if other._fitted else other._zoom, other._centre)

    def follow(self, *points: Point, instantly: bool = False) -> None:
        """Brings points to the middle, but only if one is near or past the edge of the view.

        It draws back as far as it must to hold them all, and returns to the player's own zoom when it can.
        """
        xs, ys = zip(*points, strict=True)
        low, high = Vector2(min(xs), min(ys)), Vector2(max(xs), max(ys))
        span = high - low + Vector2(2 * _ELBOW_ROOM)
        holds_all = min(self._viewport.w / span.x, self._viewport.h / span.y) if low != high else math.inf
        zoom = self._limited(min(self._chosen_zoom, holds_all))
        calm = self._viewport.inflate(Vector2(-2 * _ELBOW_ROOM * self.scale) * 0.8)
        if zoom > self._zoom * _WORTH_RETURNING or not all(
            calm.collidepoint(self.to_screen(p[0], p[1])) for p in points
        ):
            self._goal, self._goal_zoom = (low + high) / 2, zoom
        if instantly and self._goal is not None:
            self._aim(self._goal_zoom, self._goal)
            self._goal = None

    def update(self, dt: float, may_paint: bool = True) -> bool:
        """Lets `dt` seconds pass. Returns whether the town needs drawing again."""
        self._clock += dt
        self._rest -= dt
        if self._goal is not None:
            goal, zoom = self._clamped(self._goal), self._limited(self._goal_zoom)
            if goal.distance_to(self._centre) * self.scale < 1 and abs(zoom - self._zoom) < 1:
                self._goal = None
            if (goal, zoom) != (self._centre, self._zoom):
                ease = 1 if self._goal is None else 1 - math.exp(-_FOLLOW_RATE * dt)
                self._aim(lerp(self._zoom, zoom, ease), self._centre.lerp(goal, ease))
        changed, self._moved = self._moved or self._rest > 0, False
        if may_paint and self._drawn and self._rest <= 0:
            changed |= self._chunks.refresh(self.visible(), self._clock * 1000, _PAINT_SECONDS)
        return changed

    def draw(self, surface: Surface) -> None:
        visible = self.visible()
        if not self._drawn:  # the first sight of the town is sharp
            self._chunks.refresh(visible, self._clock * 1000, math.inf)
            self._drawn, self._rest = True, 0
        clip = surface.get_clip()
        surface.set_clip(clip.clip(self._viewport))
        if not self._town_rect.contains(self._viewport):
            draw_edge(surface, self._town_rect)
        self._chunks.draw(surface, self._corner, visible)
        if self.labelled:
            self._labels.draw(surface, self._corner, self.scale)
        surface.set_clip(clip)

    @property
    def _corner(self) -> tuple[int, int]:
        x, y = self._viewport.center
        return x - round(self._centre.x * self.scale), y - round(self._centre.y * self.scale)

    @property
    def _town_rect(self) -> Rect:
        return Rect(self._corner, (self.board.width * self.scale, self.board.height * self.scale))

    def _to_town(self, position: Point) -> Vector2:
        (left, top), scale = self._corner, self.scale
        return Vector2((position[0] - left) / scale, (position[1] - top) / scale)

    def _limited(self, zoom: float) -> float:
        """No farther out than shows the whole town."""
        room = self._viewport.inflate(-2 * _MARGIN, -2 * _MARGIN)
        whole = max(1, min(room.w // self.board.width, room.h // self.board.height, 2 * _CLOSEST))
        return min(max(zoom, whole), max(whole, _CLOSEST))

    def _aim(self, zoom: float, centre: Vector2) -> None:
        zoom = self._limited(zoom)
        if int(zoom) != self.scale:
            self._rest = _ZOOM_REST
        self._chunks.rescale(int(zoom))
        self._zoom, self._fitted, self._moved = zoom, zoom == self._limited(0), True
        self._centre = self._clamped(centre)

    def _clamped(self, centre: Vector2) -> Vector2:
        clamped = Vector2()
        for axis, squares in enumerate((self.board.width, self.board.height)):
            half = min((self._viewport.size[axis] / 2 - _MARGIN) / self.scale, squares / 2)
            clamped[axis] = min(max(centre[axis], half), squares - half)
        return clamped
