"""Loads a map's images once each, as 32-bit surfaces, with no need of a display."""

import base64
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import Element

import imagesize
import pygame
from pygame import Surface

from game.towns.tiled import limits
from game.towns.tiled.files import Files
from game.towns.tiled.values import Colour, MapError, colour

_LARGEST_KEPT = 4096 * 4096


class Images:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._loaded: dict[tuple[Path | Element, Colour | None], Surface] = {}
        self._pixels = 0

    def load(self, image: Element, beside: Path) -> Surface:
        """The picture of an <image> element in the file `beside`."""
        written = image.get("source")
        source = self._files.locate(written, beside, "image") if written else image
        clear = colour(image, "trans")
        if (source, clear) not in self._loaded:
            name = f"the image '{written}'" if written else f"an image inside {beside.name}"
            try:
                self._loaded[source, clear] = _cleared(self._decode(source, name), clear)
            except (pygame.error, OSError, ValueError) as error:
                raise MapError(f"{name} cannot be read ({error}). Save it again as a PNG.") from error
        return self._loaded[source, clear]

    def _decode(self, source: Path | Element, name: str) -> Surface:
        if isinstance(source, Path):
            if source.stat().st_size > 4 * limits.IMAGE_PIXELS:
                raise self._too_large(name)
            data, hint = source.read_bytes(), source.name
        else:
            data, hint = base64.b64decode(source.findtext("data", "")), source.get("format", "")
        # A small file can unpack to gigabytes, so ask its header first.
        width, height = imagesize.get(BytesIO(data))
        if self._pixels + width * height > limits.IMAGE_PIXELS:
            raise self._too_large(name)
        surface = (_decoded if width * height <= _LARGEST_KEPT else _decoded.__wrapped__)(data, hint)
        self._pixels += surface.width * surface.height
        return surface

    @staticmethod
    def _too_large(name: str) -> MapError:
        return MapError(
            f"{name} takes the map past the limit of {limits.IMAGE_PIXELS // 10**6} million pixels "
            "in all its images. Make it smaller."
        )


def has_picture(image: Element | None) -> bool:
    return image is not None and bool(image.get("source") or image.findtext("data"))


def forget_sheets() -> None:
    """Frees the images that are kept for the next map to be loaded."""
    _decoded.cache_clear()


@lru_cache(maxsize=4)
def _decoded(data: bytes, hint: str) -> Surface:
    """Towns share tilesets, and the workshop reads the same ones at every save."""
    loaded = pygame.image.load(BytesIO(data), hint)
    surface = Surface(loaded.size, pygame.SRCALPHA, 32)
    if loaded.get_masks()[3]:
        loaded.set_alpha(None)  # copy the alpha, which is far quicker than blending
    surface.blit(loaded)
    return surface


def _cleared(image: Surface, clear: Colour | None) -> Surface:
    if clear:
        image = image.copy()
        with pygame.PixelArray(image) as pixels:
            pixels.replace(clear, (0, 0, 0, 0))
    return image
