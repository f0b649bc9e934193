"""The palette, the filters that every drawing shares, and baking a drawing to a picture file."""

import io
from pathlib import Path

import fontpkg
import numpy as np
import resvg_py
from PIL import Image

ASSETS = Path(__file__).resolve().parents[1]
ART = ASSETS / "art"

INK = "#2a160e"
WALNUT = "#4a2c1a"
LEATHER = "#7a4a28"
WOOD = "#a8703c"
OCHRE = "#d9a04a"
SAND = "#dcb87e"
BONE = "#f3e4c0"
GOLD = "#f2c45a"
ORANGE = "#e07b32"
RUST = "#a8452a"
BLOOD = "#7e2018"
TURQUOISE = "#3fa39b"
SAGE = "#7d8c4e"
STEEL = "#8d969c"
IRON = "#454a52"

_WHOLE = 'x="0" y="0" width="100%" height="100%" color-interpolation-filters="sRGB"'
_ROOMY = 'x="-30%" y="-30%" width="160%" height="160%" color-interpolation-filters="sRGB"'


def _grain(name: str, frequency: str, octaves: int, strength: float) -> str:
    """A filter that multiplies a shape by noise and keeps its outline."""
    row = f"{strength} 0 0 0 {1 - strength * 0.68:.3f} "
    return (
        f'<filter id="{name}" {_WHOLE}>'
        f'<feTurbulence type="fractalNoise" baseFrequency="{frequency}" numOctaves="{octaves}" seed="4"/>'
        f'<feColorMatrix values="{row * 3} 0 0 0 0 1"/>'
        '<feComposite in2="SourceGraphic" operator="arithmetic" k1="1"/></filter>'
    )


# Use as filter="url(#name)": wood, paper, grit, dirt, ink, shadow, blur1, blur2, blur4, blur8, blur16.
FILTERS = "".join(
    [
        _grain("wood", "0.012 0.45", 3, 0.6),
        _grain("paper", "0.015", 4, 0.25),
        _grain("grit", "0.7", 2, 0.25),
        f'<filter id="dirt" {_WHOLE}>'
        '<feTurbulence type="fractalNoise" baseFrequency="0.05" numOctaves="4" seed="7"/>'
        '<feDiffuseLighting surfaceScale="1.2" diffuseConstant="1.15">'
        '<feDistantLight azimuth="225" elevation="55"/></feDiffuseLighting>'
        '<feComposite in2="SourceGraphic" operator="arithmetic" k1="1"/></filter>',
        f'<filter id="ink" {_ROOMY}>'
        '<feTurbulence type="fractalNoise" baseFrequency="0.09" numOctaves="2" seed="2"/>'
        '<feDisplacementMap in="SourceGraphic" scale="2" xChannelSelector="R" yChannelSelector="G"/>'
        "</filter>",
        f'<filter id="shadow" {_ROOMY}>'
        f'<feDropShadow dx="3" dy="4" stdDeviation="2.5" flood-color="{INK}" flood-opacity="0.5"/></filter>',
        *(
            f'<filter id="blur{radius}" x="-100%" y="-100%" width="300%" height="300%" '
            f'color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation="{radius}"/></filter>'
            for radius in (1, 2, 4, 8, 16)
        ),
    ]
)


def mix(first: str, second: str, share: float) -> str:
    """The colour `share` of the way from one #rrggbb colour to another."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def render(body: str, width: int, height: int, scale: float = 1, oversample: int = 2) -> Image.Image:
    """Draw SVG elements laid out on a `width` by `height` page, at `scale` pixels a unit."""
    size = (round(width * scale), round(height * scale))
    page = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{size[0] * oversample}" height="{size[1] * oversample}" '
        f'stroke-linejoin="round" stroke-linecap="round"><defs>{FILTERS}</defs>{body}</svg>'
    )
    png = resvg_py.svg_to_bytes(
        svg_string=page,
        skip_system_fonts=True,
        font_files=[str(fontpkg.path("Alfa Slab One"))],
        font_family="Alfa Slab One",
    )
    return Image.open(io.BytesIO(png)).convert("RGBA").resize(size, Image.Resampling.LANCZOS)


def printed(picture: Image.Image) -> Image.Image:
    """An opaque copy with the tooth of paper showing through the ink."""
    rng = np.random.default_rng(1)
    pixels = np.asarray(picture.convert("RGB"), dtype=float)
    for grain, strength in ((1.5, 2.6), (9, 1.1), (40, 1.6)):
        coarse = rng.normal(size=(round(picture.height / grain), round(picture.width / grain)))
        pixels += (
            strength * np.asarray(Image.fromarray(coarse.astype(np.float32)).resize(picture.size))[..., None]
        )
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def save(picture: Image.Image, path: Path, colours: int | None = None) -> None:
    """Write a PNG or a JPEG, by the suffix. `colours` shrinks an opaque PNG to a palette of that size."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".jpg":
        picture.convert("RGB").save(path, quality=90, subsampling=0, optimize=True)
    elif colours:
        picture.convert("RGB").quantize(colours, Image.Quantize.MAXCOVERAGE, kmeans=300).save(
            path, optimize=True
        )
    else:
        picture.save(path, optimize=True)


def bake(body: str, width: int, height: int, path: Path, scale: float = 1) -> None:
    """Draw SVG elements and write them to `path`."""
    save(render(body, width, height, scale), path)
