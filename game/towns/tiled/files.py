"""Finds and parses the files that make up one map."""

import json
import os
import re
from collections.abc import Callable
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, XMLPullParser, fromstring

from game.table.words import caseless
from game.towns.tiled import limits
from game.towns.tiled.from_json import element_from
from game.towns.tiled.values import MapError

_HEAD_BYTES = 4096
# Tile lists are kept as text until the map's size has been checked: parsing millions takes seconds.
_TILE_LIST = re.compile(rb'"data"\s*:\s*\[([\d,\s]*+)\]')
_SAVE_AGAIN = "Save it again from Tiled, or restore a copy."


class Files:
    def __init__(self) -> None:
        self.used: dict[Path, None] = {}
        self._elements = 0

    def locate(self, written: str, beside: Path, what: str) -> Path:
        """The file that `beside` refers to, even if the reference was written on another system."""
        wanted = Path(os.path.normpath(beside.parent / written.replace("\\", "/")))
        path = _however_spelt(wanted)
        self.used[path] = None
        if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on an over-long name
            raise MapError(
                f"the {what} '{written}' is missing. Put it at {wanted}, "
                f"or open {beside.name} in Tiled and point it at the right file."
            )
        return path

    def parse(self, path: Path, tag: str, vet: Callable[[Element], object] = lambda root: None) -> Element:
        """The XML or JSON file as a tree. `vet` may refuse it on its root's attributes, before the rest."""
        subject = "this file" if tag == "map" else f"the {tag} {path.name}"
        data = _read(path, subject)
        is_json = data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{")

        def check_root(root: Element) -> None:
            if root.tag != tag:
                found = f"a Tiled {root.tag}, " if root.tag in ("map", "tileset", "template") else ""
                raise MapError(f"{subject} is {found}not a Tiled {tag}. Choose a {tag} saved by Tiled.")
            vet(root)

        try:
            if is_json:
                self._count(data.count(b"{") + data.count(b"["))
                return element_from(
                    json.loads(_TILE_LIST.sub(rb'"data":"\1"', data), strict=False), check_root
                )
            if b"<!ENTITY" in data.replace(b"\0", b""):
                raise MapError(f"{subject} defines XML entities, which Tiled never writes. {_SAVE_AGAIN}")
            check_root(_root_of(data))
            self._count(data.count(b"<") - data.count(b"</"))
            return fromstring(data)
        except (ParseError, json.JSONDecodeError) as error:
            raise MapError(f"{subject} is cut short or damaged ({error}). {_SAVE_AGAIN}") from error
        except UnicodeError as error:
            raise MapError(f"{subject} is not UTF-8 text. {_SAVE_AGAIN}") from error
        except (AttributeError, LookupError, TypeError, ValueError, RecursionError) as error:
            raise MapError(f"{subject} is not laid out as Tiled saves a {tag}. {_SAVE_AGAIN}") from error

    def _count(self, elements: int) -> None:
        self._elements += elements
        if self._elements > limits.ELEMENTS:
            raise MapError(
                f"the limit is {limits.ELEMENTS:,} elements in a map, its tilesets and templates. "
                "In Map Properties, set Tile Layer Format to CSV."
            )


def _read(path: Path, subject: str) -> bytes:
    try:
        if path.stat().st_size > limits.FILE_BYTES:
            raise MapError(
                f"{subject} is over the limit of {limits.FILE_BYTES >> 20} MB. "
                "In Map Properties, choose a compressed Tile Layer Format."
            )
        if not path.is_file():
            raise MapError("this is not a file. Choose a .tmx or .tmj file saved by Tiled.")
        data = path.read_bytes()
    except OSError as error:
        raise MapError(f"{subject} cannot be read: {error.strerror}.") from error
    if not data.strip():
        raise MapError(f"{subject} is empty. {_SAVE_AGAIN}")
    return data


def _root_of(data: bytes) -> Element:
    """The root element without its children, or a blank one if the data is not XML at all."""
    parser: XMLPullParser[Element] = XMLPullParser(["start"])
    try:
        for start in range(0, len(data), _HEAD_BYTES):
            parser.feed(data[start : start + _HEAD_BYTES])
            for event in parser.read_events():
                if isinstance(event[-1], Element):
                    return event[-1]
        parser.close()
    except ParseError:
        if b"<?xml" in data[:_HEAD_BYTES] or b"<map" in data[:_HEAD_BYTES]:
            raise
    return Element("")


def _however_spelt(path: Path) -> Path:
    """Windows and macOS ignore letter case and how accents are composed, so their maps rely on that."""
    if os.path.exists(path):  # noqa: PTH110 - Path.exists raises on an over-long name
        return path
    found = Path(path.anchor)
    for part in path.parts[1:]:
        try:
            names = [entry.name for entry in found.iterdir() if caseless(entry.name) == caseless(part)]
        except (OSError, ValueError):
            return path
        if part not in names and len(names) != 1:
            return path
        found /= part if part in names else names[0]
    return found
