"""Brings every tileset into the map itself, whether embedded, external or named only by a template."""

from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from pygame import Rect, Surface

from game.towns.tiled import limits
from game.towns.tiled.files import Files
from game.towns.tiled.images import Images, has_picture
from game.towns.tiled.values import MapError, class_of, number, whole

_FLAGS = 0xF0000000
# Tile ids stay below this, so that tilesets added for templates never overlap.
_ID_SPAN = 500_000
_ACROSS = {"left": 0.0, "right": 1.0}
_DOWN = {"top": 0.0, "bottom": 1.0}


@dataclass
class Tileset:
    """`element` is for pytmx. The rest is what pytmx would drop or misread."""

    name: str
    first_gid: int
    path: Path
    element: Element
    offset: tuple[float, float]
    anchor: tuple[float, float]  # the point of a tile object that its position names, from 0 to 1
    fills_square: bool
    keeps_aspect: bool
    sheet: Surface | None = None
    loose: dict[int, Element] = field(default_factory=dict)  # the tiles of an image collection


class Tilesets:
    def __init__(self, files: Files, images: Images) -> None:
        self._files = files
        self._images = images
        self._tiles = 0
        self.all: list[Tileset] = []

    def add(self, reference: Element, beside: Path, first_gid: int) -> Tileset:
        if len(self.all) >= limits.TILESETS:
            raise MapError(f"the limit is {limits.TILESETS} tilesets. Remove those that are not used.")
        source, path = reference, beside
        if written := reference.get("source"):
            path = self._files.locate(written, beside, "tileset")
            source = self._files.parse(path, "tileset")
            if source.get("source"):
                raise MapError(f"the tileset {path.name} only refers to a tileset. Save it again from Tiled.")
        tileset = self._read(source, path, first_gid)
        self.all.append(tileset)
        self.all.sort(key=lambda each: each.first_gid)
        return tileset

    def gid_in_map(self, gid: int, reference: Element, template: Path) -> int:
        """A template numbers its tile by its own tileset, which the map may number differently or lack."""
        path = self._files.locate(reference.get("source", ""), template, "tileset")
        tileset = next((each for each in self.all if each.path == path), None)
        if tileset is None:
            tileset = self.add(reference, template, self.all[-1].first_gid + _ID_SPAN if self.all else 1)
        tile = (gid & ~_FLAGS) - whole(reference, "firstgid", 1)
        if not 0 <= tile < _ID_SPAN:
            raise MapError(f"the template {template.name} uses an unknown tile. Save it again from Tiled.")
        return gid & _FLAGS | tileset.first_gid + tile

    def owner(self, gid: int) -> Tileset | None:
        return next((each for each in reversed(self.all) if each.first_gid <= gid), None)

    def loose_picture(self, tileset: Tileset, gid: int) -> Surface | None:
        """A collection's images are loaded only when used: it may hold thousands."""
        tile = tileset.loose.get(gid - tileset.first_gid)
        if tile is None:
            return None
        image = self._images.load(next(tile.iter("image")), tileset.path)
        x, y = number(tile, "x"), number(tile, "y")
        part = Rect(x, y, number(tile, "width", image.width), number(tile, "height", image.height))
        part = part.clip(image.get_rect())
        return image.subsurface(part) if part else None

    def elements(self) -> list[Element]:
        """Without tiles added since the map was saved, whose numbers now belong to the next tileset."""
        for tileset, following in zip(self.all, self.all[1:], strict=False):
            room = following.first_gid - tileset.first_gid
            tileset.element[:] = [child for child in tileset.element if whole(child, "id", 0) < max(room, 1)]
        return [tileset.element for tileset in self.all]

    def _read(self, source: Element, path: Path, first_gid: int) -> Tileset:
        alignment = source.get("objectalignment", "unspecified").replace("unspecified", "bottomleft")
        shift = next(source.iterfind("tileoffset"), Element("tileoffset"))
        tileset = Tileset(
            name=source.get("name") or path.name,
            first_gid=first_gid,
            path=path,
            element=Element("tileset", firstgid=str(first_gid)),
            offset=(number(shift, "x"), number(shift, "y")),
            anchor=(
                next((at for word, at in _ACROSS.items() if word in alignment), 0.5),
                next((at for word, at in _DOWN.items() if word in alignment), 0.5),
            ),
            fills_square=source.get("tilerendersize") == "grid",
            keeps_aspect=source.get("fillmode") == "preserve-aspect-fit",
        )
        tiles = source.findall("tile")
        count = len(tiles)
        if (image := source.find("image")) is not None and has_picture(image):
            tileset.sheet = self._images.load(image, path)
            count = max(count, _describe_sheet(tileset, tileset.sheet, source))
        self._tiles += count
        if self._tiles > limits.TILES:
            raise MapError(
                f"with tileset '{tileset.name}' the map is past the limit of {limits.TILES:,} tiles. "
                "Check that tileset's tile size."
            )
        for tile in tiles:
            tile_id = whole(tile, "id", limit=_ID_SPAN - 1)
            if has_picture(tile.find("image")):
                tileset.loose[tile_id] = tile
            plain = SubElement(tileset.element, "tile", id=str(tile_id), type=class_of(tile))
            frames = SubElement(plain, "animation")
            for frame in tile.iterfind("animation/frame"):
                SubElement(frames, "frame", {key: str(whole(frame, key)) for key in ("tileid", "duration")})
        return tileset


def _describe_sheet(tileset: Tileset, sheet: Surface, source: Element) -> int:
    """Tells pytmx how to cut the sheet up, and returns at least its number of tiles."""
    sizes = {key: whole(source, key) for key in ("tilewidth", "tileheight", "margin", "spacing")}
    if not sizes["tilewidth"] or not sizes["tileheight"]:
        raise MapError(f"the tileset '{tileset.name}' has no tile size. Set one in Tiled.")
    tileset.element.attrib.update({key: str(value) for key, value in sizes.items()})
    # Tiled goes by the image's real size. pytmx looks for tiles one margin beyond the size it is given.
    width, height = sheet.width - sizes["margin"], sheet.height - sizes["margin"]
    SubElement(tileset.element, "image", source=str(tileset.first_gid), width=str(width), height=str(height))
    return (sheet.width // sizes["tilewidth"] or 1) * (sheet.height // sizes["tileheight"] or 1)
