"""What a map's classes mean: from its layers to the board, its starts and its labels."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from pygame import FRect, Rect, Vector2

from game.shootout.board import Board, Square, Terrain
from game.towns.picture import MapObject, ObjectLayer, Picture, TileLayer
from game.towns.tiled import limits
from game.towns.tiled.values import MapError

TERRAIN_CLASSES = {terrain.word: terrain for terrain in Terrain if terrain is not Terrain.GROUND}
START = "start"
LABEL = "label"
_TURNED = {Terrain.COUNTER_EW: Terrain.COUNTER_NS, Terrain.COUNTER_NS: Terrain.COUNTER_EW}
# A centre exactly on an outline belongs to the shape on its right or below it, as a tile's edge does.
_NUDGE = 1e-4


@dataclass(frozen=True)
class Label:
    text: str
    x: float  # its centre, in squares
    y: float


@dataclass
class Survey:
    """What the checker needs to know of how the board came about."""

    other_classes: dict[tuple[str, str], list[Square]] = field(default_factory=lambda: defaultdict(list))
    hidden_layers: list[str] = field(default_factory=list)  # those that hold terrain
    # Objects with a class that had no effect, each with its layer and the square it lies on, if any.
    idle_objects: list[tuple[str, MapObject, Square | None]] = field(default_factory=list)
    has_terrain: bool = False


class Surveyor:
    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self._town = Rect(0, 0, picture.width, picture.height)
        self._top: dict[Square, Terrain] = {}
        self._floor: set[Square] = set()
        self._work = 0
        self.starts: dict[Square, None] = {}
        self.labels: list[Label] = []
        self.survey = Survey()
        for layer in picture.layers:
            found = self._read_tiles(layer) if isinstance(layer, TileLayer) else self._read_objects(layer)
            self.survey.has_terrain |= found
            if found and not layer.style.visible:
                self.survey.hidden_layers.append(layer.style.name)

    def board(self) -> Board:
        width, height = self._town.size
        letters = [Terrain.GROUND] * (width * height)
        for square in self._floor:
            letters[square] = Terrain.FLOOR
        for square, terrain in self._top.items():
            letters[square] = terrain
        rows = tuple("".join(letters[y * width : (y + 1) * width]) for y in range(height))
        return Board(rows, frozenset(self._floor.intersection(self._top)), tuple(self.starts))

    def _mark(self, kind: str, turned: bool, squares: list[Square], layer: str) -> bool:
        terrain = TERRAIN_CLASSES.get(kind.lower())
        if terrain is Terrain.FLOOR:
            self._floor.update(squares)
        elif terrain:
            self._top.update(dict.fromkeys(squares, _TURNED.get(terrain, terrain) if turned else terrain))
        elif kind.lower() == START:
            self.starts.update(dict.fromkeys(squares))
        else:
            self.survey.other_classes[kind, layer] += squares
        return bool(terrain and squares)

    def _read_tiles(self, layer: TileLayer) -> bool:
        tiles, (width, height) = self._picture.tiles, self._town.size
        # A shifted layer's tiles count where they are seen.
        right, down = (
            math.ceil(offset / size - 0.5)
            for offset, size in zip(layer.style.offset, self._picture.tile_size, strict=True)
        )
        classed = {gid for gid, tile in tiles.items() if tile.kind}
        squares: dict[int, list[Square]] = defaultdict(list)
        for y, row in enumerate(layer.rows, down):
            if 0 <= y < height and not classed.isdisjoint(row):
                for x, gid in enumerate(row, right):
                    if gid in classed and 0 <= x < width:
                        squares[gid].append(y * width + x)
        found = [
            self._mark(tiles[gid].kind, tiles[gid].turned, on, layer.style.name)
            for gid, on in squares.items()
        ]
        return any(found)

    def _read_objects(self, layer: ObjectLayer) -> bool:
        found, name = False, layer.style.name
        for thing in layer.objects:
            if not thing.kind:
                continue
            kind = thing.kind.lower()
            x, y = Vector2(thing.bounds().center).elementwise() / Vector2(self._picture.tile_size)
            under = int(y) * self._town.w + int(x) if FRect(self._town).collidepoint(x, y) else None
            if kind == LABEL:
                if text := " ".join(thing.name.split()):
                    if thing.visible and layer.style.visible:
                        self.labels.append(Label(text, x, y))
                else:
                    self.survey.idle_objects.append((name, thing, under))
                continue
            squares = (
                self._covered(thing, name) if kind in TERRAIN_CLASSES else [] if under is None else [under]
            )
            if not squares and (kind in TERRAIN_CLASSES or kind == START):
                self.survey.idle_objects.append((name, thing, under))
            turned = (45 < thing.rotation % 180 <= 135) != bool(thing.tile and thing.tile.turned)
            found |= self._mark(thing.kind, turned, squares, name)
        return found

    def _covered(self, thing: MapObject, layer: str) -> list[Square]:
        """The squares whose centres lie inside it."""
        if thing.form in ("point", "polyline"):
            return []
        (across, down), bounds = self._picture.tile_size, thing.bounds()
        rows = _centres(bounds.top / down, bounds.bottom / down, self._town.h)
        columns = _centres(bounds.left / across, bounds.right / across, self._town.w)
        self._work += len(rows) * (len(columns) + len(thing.corners))
        if self._work > limits.LAYERS * limits.SQUARES**2:
            raise MapError(
                f"layer '{layer}': the limit is as much terrain in objects as {limits.LAYERS} full layers "
                "would hold. Remove objects that lie on top of one another."
            )
        outline = thing.outline()
        squares = [
            (x, y)
            for y in rows
            for left, right in _spans(outline, (y + 0.5 + _NUDGE) * down)
            for x in _centres(left / across, right / across, self._town.w)
        ]
        if thing.form in ("ellipse", "capsule"):
            squares = [
                (x, y) for x, y in squares if _in_curve(thing, Vector2((x + 0.5) * across, (y + 0.5) * down))
            ]
        return [y * self._town.w + x for x, y in squares]


def _centres(low: float, high: float, count: int) -> range:
    return range(max(0, math.ceil(low - 0.5 - _NUDGE)), min(count, math.ceil(high - 0.5 - _NUDGE)))


def _spans(outline: list[Vector2], y: float) -> Iterator[tuple[float, float]]:
    """The stretches of a level line that lie inside a polygon."""
    crossings = sorted(
        a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x)
        for a, b in zip(outline, outline[1:] + outline[:1], strict=True)
        if (a.y <= y) != (b.y <= y)
    )
    return zip(crossings[::2], crossings[1::2], strict=True)


def _in_curve(thing: MapObject, point: Vector2) -> bool:
    x, y = (point - thing.origin).rotate(-thing.rotation) - thing.box.center
    half_width, half_height = thing.box.w / 2, thing.box.h / 2
    if thing.form == "ellipse":
        return math.hypot(x * half_height, y * half_width) <= half_width * half_height
    radius = min(half_width, half_height)
    return math.hypot(max(0, abs(x) - half_width + radius), max(0, abs(y) - half_height + radius)) <= radius
