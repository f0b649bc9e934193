"""Attributes of a Tiled element, as checked values."""

from xml.etree.ElementTree import Element

from game.towns.tiled import limits

Colour = tuple[int, int, int, int]


class MapError(Exception):
    """What is wrong with a map and how to mend it. The loader puts the map's path in front."""


def number(element: Element, name: str, default: float = 0, limit: float = limits.COORDINATE) -> float:
    try:
        value = float(element.get(name) or default)
    except ValueError:
        raise _bad(element, name, "a number") from None
    if not abs(value) <= limit:
        raise _bad(element, name, f"a number of at most {limit:,}")
    return value


def whole(element: Element, name: str, default: int = 0, limit: int = 2**32 - 1) -> int:
    value = number(element, name, default, limit)
    if value < 0 or value != int(value):
        raise _bad(element, name, "a whole number, zero or more")
    return int(value)


def flag(element: Element, name: str, default: bool = False) -> bool:
    value = element.get(name, "").strip().lower()
    return value not in ("0", "false") if value else default


def colour(element: Element, name: str) -> Colour | None:
    """Tiled writes #RRGGBB or #AARRGGBB, and sometimes leaves out the #."""
    digits = element.get(name, "").strip().removeprefix("#")
    if not digits:
        return None
    try:
        alpha, red, green, blue = bytes.fromhex("ff" + digits if len(digits) == 6 else digits)
    except ValueError:
        raise _bad(element, name, "a colour such as #a0522d") from None
    return red, green, blue, alpha


def class_of(element: Element) -> str:
    """Tiled 1.9 alone calls it `class`."""
    return element.get("type", "").strip() or element.get("class", "").strip()


def _bad(element: Element, name: str, wanted: str) -> MapError:
    title = element.get("name") or element.get("id")
    which = f"{element.tag} '{title}'" if title else element.tag
    return MapError(
        f"the {name} of the {which} is '{element.get(name, '')[:40]}', and must be {wanted}. Correct it."
    )
