"""The pass in front of pytmx: one finite, flat, self-contained CSV map, with no custom properties.

The tree is built anew from checked values, so pytmx never meets anything that it has not been tried on.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from pygame import Rect

from game.towns.picture import Style
from game.towns.tiled import layer_data, limits
from game.towns.tiled.files import Files
from game.towns.tiled.images import Images
from game.towns.tiled.objects import Objects
from game.towns.tiled.tilesets import Tilesets
from game.towns.tiled.values import Colour, MapError, colour, flag, number, whole


@dataclass(frozen=True)
class Normalised:
    root: Element  # for pytmx; a layer's id is its place in `layers`
    layers: list[tuple[Element, Style]]  # bottom first, as the file has them
    bounds: Rect  # the town, in the map's own tile coordinates
    tilesets: Tilesets
    properties: dict[str, str]
    background: Colour | None


def normalised(path: Path, files: Files, images: Images) -> Normalised:
    source = files.parse(path, "map", _vet)
    layers = list(islice(_flattened(source, Style(), 0), limits.LAYERS + 1))
    if len(layers) > limits.LAYERS:
        raise MapError(f"the limit is {limits.LAYERS} layers. Merge some (Layer > Merge Layer Down).")
    if sum(len(layer) for layer, _ in layers if layer.tag == "objectgroup") > limits.OBJECTS:
        raise MapError(f"the limit is {limits.OBJECTS:,} objects. Paint with tile layers instead.")
    bounds, patches = _tile_data(source, layers)

    tilesets = Tilesets(files, images)
    for reference in source.iterfind("tileset"):
        tilesets.add(reference, path, whole(reference, "firstgid", 1, limit=10**8))
    objects = Objects(files, tilesets, path)

    size = {"width": str(bounds.w), "height": str(bounds.h)}
    root = Element("map", size | {key: str(whole(source, key)) for key in ("tilewidth", "tileheight")})
    root.set("renderorder", source.get("renderorder", "right-down"))
    for place, (layer, _) in enumerate(layers):
        if layer.tag == "layer":
            plain = SubElement(root, "layer", size, id=str(place))
            SubElement(plain, "data", encoding="csv").text = layer_data.as_csv(patches.pop(place), bounds)
        elif layer.tag == "objectgroup":
            plain = SubElement(
                root, "objectgroup", id=str(place), draworder=layer.get("draworder", "topdown")
            )
            plain.extend([objects.plain(each) for each in layer.iterfind("object")])
    root.extend(tilesets.elements())

    properties = {
        entry.get("name", "").strip().lower(): (entry.get("value") or entry.text or "").strip()
        for entry in source.iterfind("properties/property")
    }
    return Normalised(root, layers, bounds, tilesets, properties, colour(source, "backgroundcolor"))


def _vet(source: Element) -> None:
    orientation = source.get("orientation", "orthogonal")
    if orientation != "orthogonal":
        raise MapError(
            f"this map is {orientation[:40]}, and a town is a grid of squares. "
            "In Tiled, set Map > Map Properties > Orientation to Orthogonal."
        )
    if not flag(source, "infinite"):
        width, height = whole(source, "width"), whole(source, "height")
        if max(width, height) > limits.SQUARES:
            raise MapError(
                f"this map is {width} by {height} squares, and {layer_data.TOO_LARGE}. "
                "Make it smaller (Map > Resize Map)."
            )
        if not width or not height:
            raise MapError("this map has no width or no height. Give it a size (Map > Resize Map).")
    if not all(whole(source, key, limit=limits.TILE_PIXELS) for key in ("tilewidth", "tileheight")):
        raise MapError("this map has no tile size. Set one in Map > Map Properties.")


def _flattened(group: Element, inherited: Style, depth: int) -> Iterator[tuple[Element, Style]]:
    if depth > limits.GROUP_DEPTH:
        raise MapError(f"the limit is {limits.GROUP_DEPTH} groups inside one another. Ungroup some.")
    for layer in group:
        if layer.tag == "group":
            yield from _flattened(layer, _style(layer, inherited), depth + 1)
        elif layer.tag in ("layer", "objectgroup", "imagelayer"):
            yield layer, _style(layer, inherited)


def _style(layer: Element, group: Style) -> Style:
    red, green, blue, alpha = colour(layer, "tintcolor") or (255, 255, 255, 255)
    opacity = min(max(number(layer, "opacity", 1), 0), 1)
    x, y = number(layer, "offsetx"), number(layer, "offsety")
    if layer.tag == "imagelayer" and not (x or y):  # before Tiled 0.15
        x, y = number(layer, "x"), number(layer, "y")
    return replace(
        group,
        name=layer.get("name", ""),
        visible=group.visible and flag(layer, "visible", True),
        offset=(group.offset[0] + x, group.offset[1] + y),
        tint=(group.tint[0] * red // 255, group.tint[1] * green // 255, group.tint[2] * blue // 255),
        opacity=group.opacity * opacity * alpha / 255,
        blend=layer.get("mode", group.blend),
    )


def _tile_data(
    source: Element, layers: list[tuple[Element, Style]]
) -> tuple[Rect, dict[int, list[layer_data.Patch]]]:
    infinite = flag(source, "infinite")
    bounds = None if infinite else Rect(0, 0, whole(source, "width"), whole(source, "height"))
    patches = {}
    for place, (layer, style) in enumerate(layers):
        if layer.tag == "layer":
            patches[place] = layer_data.patches_of(layer, style.name, infinite)
            if infinite:
                bounds = layer_data.grown(bounds, patches[place], style.name)
    if bounds is None:
        raise MapError(
            "this infinite map has no tiles, so it has no size. "
            "Paint some ground, or untick Infinite in Map > Map Properties."
        )
    return bounds, patches
