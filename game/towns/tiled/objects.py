"""Rewrites an object with its template filled in and nothing that pytmx would trip on."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.towns.tiled.files import Files
from game.towns.tiled.layer_data import HEXAGONAL_TURN
from game.towns.tiled.tilesets import Tilesets
from game.towns.tiled.values import MapError, class_of, colour, flag, number, whole

_FORMS = ("ellipse", "capsule", "point", "polygon", "polyline", "text")


class Objects:
    def __init__(self, files: Files, tilesets: Tilesets, path: Path) -> None:
        self._files = files
        self._tilesets = tilesets
        self._path = path
        self._templates: dict[str, Element] = {}

    def plain(self, source: Element) -> Element:
        if written := source.get("template"):
            source = _filled_in(source, self._template(written))
        plain = Element("object", name=source.get("name", ""), type=class_of(source), form="rectangle")
        plain.set("id", str(whole(source, "id")))
        plain.set("gid", str(whole(source, "gid") & ~HEXAGONAL_TURN))
        plain.set("visible", str(flag(source, "visible", True)))
        plain.set("opacity", str(number(source, "opacity", 1)))
        for key in ("x", "y", "width", "height", "rotation"):
            plain.set(key, str(number(source, key)))
        if (form := _form_of(source)) is not None:
            plain.set("form", form.tag)
            if form.tag == "text":
                plain.attrib.update(_lettering(form))
            elif form.tag in ("polygon", "polyline") and (points := _points(form, source)):
                SubElement(plain, form.tag, points=points)
        return plain

    def _template(self, written: str) -> Element:
        if written not in self._templates:
            path = self._files.locate(written, self._path, "template")
            root = self._files.parse(path, "template")
            model, tileset = root.find("object"), root.find("tileset")
            if model is None:
                raise MapError(f"the template {path.name} holds no object. Save it again from Tiled.")
            if model.get("template"):
                raise MapError(
                    f"the template {path.name} refers to the template '{model.get('template')}'. "
                    "A template cannot be built on itself or on another: remove that reference."
                )
            if tileset is not None and (gid := whole(model, "gid")):
                model.set("gid", str(self._tilesets.gid_in_map(gid, tileset, path)))
            self._templates[written] = model
        return self._templates[written]


def _form_of(source: Element) -> Element | None:
    return next((child for child in source if child.tag in _FORMS), None)


def _filled_in(instance: Element, model: Element) -> Element:
    merged = Element("object", model.attrib | {key: value for key, value in instance.items() if value})
    merged.set("type", class_of(instance) or class_of(model))
    forms = [form for form in (_form_of(instance), _form_of(model)) if form is not None]
    merged.extend(forms[:1])
    return merged


def _points(form: Element, owner: Element) -> str:
    points = []
    for pair in form.get("points", "").split():
        x, _, y = pair.partition(",")
        point = Element("corner of object", id=owner.get("id", ""), x=x, y=y)
        points.append(f"{number(point, 'x')},{number(point, 'y')}")
    return " ".join(points)


def _lettering(text: Element) -> dict[str, str]:
    return {
        "text": text.text or "",
        "color": "#" + bytes(colour(text, "color") or (0, 0, 0, 255)).hex(),
        "pixelsize": str(number(text, "pixelsize", 16)),
        "wrap": str(flag(text, "wrap")),
        "halign": text.get("halign", "left"),
        "valign": text.get("valign", "top"),
    }
