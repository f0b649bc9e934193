"""Turns Tiled's JSON formats (.tmj, .tsj, .tj) into the tree that their XML twins parse to."""

from collections.abc import Callable
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.towns.tiled.values import MapError

Json = dict[str, Any]

_LAYER_TAGS = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}


def element_from(document: Json, check_root: Callable[[Element], None]) -> Element:
    # Older files have no "type".
    tag = "map" if "layers" in document else "template" if "object" in document else ""
    tag = tag or ("tileset" if "tilewidth" in document else "")
    root = Element(tag, _attributes(document))
    check_root(root)
    if tag == "tileset":
        return _tileset(document)
    if tag == "template":
        root.extend([_tileset(document["tileset"])] if "tileset" in document else [])
        root.append(_object(document["object"]))
        return root
    root.append(_properties(document.get("properties", [])))
    root.extend([_tileset(tileset) for tileset in document.get("tilesets", [])])
    root.extend([_layer(layer) for layer in document["layers"]])
    return root


def _attributes(source: Json) -> dict[str, str]:
    return {key: str(value) for key, value in source.items() if isinstance(value, str | int | float)}


def _properties(properties: list[Json] | Json) -> Element:
    if isinstance(properties, dict):  # before Tiled 1.2
        properties = [{"name": name, "value": value} for name, value in properties.items()]
    element = Element("properties")
    element.extend([Element("property", _attributes(entry)) for entry in properties])
    return element


def _with_image(tag: str, source: Json) -> Element:
    element = Element(tag, _attributes(source))
    if source.get("image"):
        SubElement(
            element,
            "image",
            _attributes({"source": source["image"], "trans": source.get("transparentcolor")}),
        )
    return element


def _tileset(tileset: Json) -> Element:
    element = _with_image("tileset", tileset)
    SubElement(element, "tileoffset", _attributes(tileset.get("tileoffset", {})))
    tiles = tileset.get("tiles", [])
    if isinstance(tiles, dict):  # before Tiled 1.2
        tiles = [{"id": number, **tile} for number, tile in tiles.items()]
    for tile in tiles:
        child = _with_image("tile", tile)
        frames = [Element("frame", _attributes(frame)) for frame in tile.get("animation", [])]
        SubElement(child, "animation").extend(frames)
        element.append(child)
    return element


def _layer(layer: Json) -> Element:
    if layer["type"] not in _LAYER_TAGS:
        raise MapError(
            f"layer '{layer.get('name', '')}' has the type '{layer['type']}'. "
            f"Change it to one of: {', '.join(_LAYER_TAGS)}."
        )
    element = _with_image(_LAYER_TAGS[layer["type"]], layer)
    element.extend([_layer(child) for child in layer.get("layers", [])])
    element.extend([_object(child) for child in layer.get("objects", [])])
    if element.tag == "layer":
        data = SubElement(element, "data", encoding=str(layer.get("encoding", "csv")))
        data.set("compression", str(layer.get("compression") or ""))
        data.text = _data(layer.get("data", ""))
        for chunk in layer.get("chunks", []):
            SubElement(data, "chunk", _attributes(chunk)).text = _data(chunk["data"])
    return element


def _data(data: str | list[int]) -> str:
    return data if isinstance(data, str) else str(data)[1:-1]


def _object(source: Json) -> Element:
    element = Element("object", _attributes(source))
    for form in ("ellipse", "capsule", "point"):
        if source.get(form):
            SubElement(element, form)
    for form in ("polygon", "polyline"):
        if form in source:
            SubElement(element, form, points=" ".join(f"{point['x']},{point['y']}" for point in source[form]))
    if "text" in source:
        SubElement(element, "text", _attributes(source["text"])).text = str(source["text"].get("text", ""))
    return element
