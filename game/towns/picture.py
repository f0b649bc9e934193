"""A map's layers in the game's own terms. Lengths are the map's pixels, from the town's top left corner."""

from dataclasses import dataclass

from pygame import FRect, Surface, Vector2

Point = tuple[float, float]


@dataclass(frozen=True)
class Style:
    """How a layer is drawn, with all that it inherits from its groups."""

    name: str = ""
    visible: bool = True
    offset: Point = (0, 0)
    tint: tuple[int, int, int] = (255, 255, 255)
    opacity: float = 1
    blend: str = "normal"


@dataclass(frozen=True, eq=False)
class Tile:
    """A tile as the map uses it, already flipped. A still tile has one frame and no durations."""

    frames: tuple[Surface, ...]
    box: FRect  # where it is drawn on a tile layer, from the corner of its square
    durations: tuple[int, ...] = ()  # milliseconds
    kind: str = ""  # its class
    turned: bool = False  # a quarter, either way

    def frame_at(self, milliseconds: float) -> tuple[int, float]:
        """Which frame shows, and when it gives way."""
        if not any(self.durations):
            return 0, float("inf")
        ends = milliseconds - milliseconds % sum(self.durations)
        for frame, duration in enumerate(self.durations):
            ends += duration
            if ends > milliseconds:
                return frame, ends
        return 0, ends


@dataclass(frozen=True, slots=True)
class MapObject:
    """A shape or a placed picture. `box` and `corners` are measured from `origin`, before rotation."""

    origin: Point
    box: FRect
    rotation: float = 0  # degrees clockwise, about the origin
    form: str = "rectangle"
    corners: tuple[Point, ...] = ()
    tile: Tile | None = None
    visible: bool = True
    opacity: float = 1
    kind: str = ""  # its class
    name: str = ""
    id: int = 0

    def placed(self, point: Point) -> Vector2:
        return Vector2(point).rotate(self.rotation) + self.origin

    def outline(self) -> list[Vector2]:
        box = self.box
        corners = self.corners or (box.topleft, box.topright, box.bottomright, box.bottomleft)
        return [self.placed(corner) for corner in corners]

    def bounds(self) -> FRect:
        if not self.rotation and not self.corners:
            return self.box.move(self.origin)
        xs, ys = zip(*self.outline(), strict=True)
        return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


@dataclass(frozen=True, eq=False)
class TileLayer:
    style: Style
    rows: list[list[int]]  # keys of Picture.tiles, or 0


@dataclass(frozen=True, eq=False)
class ObjectLayer:
    """Objects, bottom first, with the layer's offset applied. An image layer is one of these too."""

    style: Style
    objects: list[MapObject]


@dataclass(frozen=True, eq=False)
class Picture:
    width: int  # squares
    height: int
    tile_size: tuple[int, int]
    tiles: dict[int, Tile]
    layers: list[TileLayer | ObjectLayer]  # bottom first
    render_order: str = "right-down"
    background: tuple[int, int, int, int] | None = None
