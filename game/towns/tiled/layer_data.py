"""Decodes tile layers, in every encoding, and crops an infinite map to its used tiles."""

import base64
import struct
import zlib
from array import array
from dataclasses import dataclass
from xml.etree.ElementTree import Element

import zstandard
from pygame import Rect

from game.towns.tiled import limits
from game.towns.tiled.values import MapError, number, whole

# Only hexagonal maps use this flag, but it stays behind when a map's orientation is changed.
HEXAGONAL_TURN = 1 << 28
# A layer's chunks may overhang its tiles on every side.
_MAX_CELLS = (2 * limits.SQUARES) ** 2
TOO_LARGE = f"the limit is {limits.SQUARES} by {limits.SQUARES} squares"


@dataclass(frozen=True)
class Patch:
    """A rectangle of tile numbers: a whole layer, or one chunk of an infinite one."""

    area: Rect
    gids: "array[int]"

    def row(self, y: int) -> "array[int]":
        start = (y - self.area.y) * self.area.w
        return self.gids[start : start + self.area.w]

    def used(self) -> Rect | None:
        if self.gids.count(0) == len(self.gids):
            return None
        rows = [y for y in range(self.area.top, self.area.bottom) if any(self.row(y))]
        columns = [x for x in range(self.area.w) if any(self.gids[x :: self.area.w])]
        return Rect(self.area.x + columns[0], rows[0], columns[-1] - columns[0] + 1, rows[-1] - rows[0] + 1)


def patches_of(layer: Element, name: str, infinite: bool) -> list[Patch]:
    data = layer.find("data")
    if data is None:
        return []
    parts = [(chunk, chunk) for chunk in data.findall("chunk")]
    if not parts and (not infinite or len(data) or (data.text or "").strip()):
        parts = [(layer, data)]
    areas = [
        Rect(
            number(place, "x"),
            number(place, "y"),
            whole(place, "width", limit=limits.COORDINATE),
            whole(place, "height", limit=limits.COORDINATE),
        )
        for place, _ in parts
    ]
    if sum(area.w * area.h for area in areas) > _MAX_CELLS:
        raise MapError(f"layer '{name}' is too large: {TOO_LARGE}. Erase what lies beyond that.")
    try:
        return [
            Patch(area, _decode(data, content, area.w * area.h))
            for area, (_, content) in zip(areas, parts, strict=True)
        ]
    except (ValueError, OverflowError, zlib.error, zstandard.ZstdError) as error:
        raise MapError(
            f"the tile data of layer '{name}' is damaged ({str(error)[:80]}). "
            "Save the map again from Tiled, or restore a copy."
        ) from error


def grown(bounds: Rect | None, patches: list[Patch], name: str) -> Rect | None:
    """`bounds`, widened to hold every tile of one more layer of an infinite map."""
    for patch in patches:
        if not (bounds and bounds.contains(patch.area)) and (used := patch.used()):
            bounds = bounds.union(used) if bounds else used
            if max(bounds.size) > limits.SQUARES:
                raise MapError(
                    f"with layer '{name}' the tiles spread over {bounds.w} by {bounds.h} squares, and "
                    f"{TOO_LARGE}. Erase stray tiles, such as those near ({used.x}, {used.y})."
                )
    return bounds


def as_csv(patches: list[Patch], bounds: Rect) -> str:
    gids = array("I", [0]) * (bounds.w * bounds.h)
    for patch in patches:
        inside = patch.area.clip(bounds)
        left = inside.x - patch.area.x
        for y in range(inside.top, inside.bottom):
            start = (y - bounds.y) * bounds.w + inside.x - bounds.x
            gids[start : start + inside.w] = patch.row(y)[left : left + inside.w]
    words = {gid: str(gid & ~HEXAGONAL_TURN) for gid in set(gids)}
    return ",".join(map(words.__getitem__, gids))


def _decode(data: Element, content: Element, count: int) -> "array[int]":
    encoding, text = data.get("encoding", ""), (content.text or "").strip()
    if encoding == "base64":
        raw = _inflate(base64.b64decode(text), data.get("compression", ""), count * 4 + 1)
        _expect(count, (len(raw) + 3) // 4 if len(raw) > count * 4 else len(raw) // 4)
        return array("I", struct.unpack(f"<{count}I", raw))
    if encoding == "csv":
        words = text.removesuffix(",").split(",", count) if text else []
    elif not encoding:
        words = [tile.get("gid", "0") for tile in content.findall("tile")]
    else:
        raise ValueError(f"Tiled has no encoding called {encoding}")
    _expect(count, len(words))
    return array("I", map(int, words))


def _expect(count: int, found: int) -> None:
    if found != count:
        raise ValueError(
            f"it holds {'more' if found > count else 'fewer'} than the {count:,} tiles it states"
        )


def _inflate(raw: bytes, compression: str, at_most: int) -> bytes:
    if compression in ("gzip", "zlib"):
        either_header = zlib.MAX_WBITS | 32
        return zlib.decompressobj(either_header).decompress(raw, at_most)
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(raw).read(at_most)
    if compression:
        raise ValueError(f"Tiled has no compression called {compression}")
    return raw
