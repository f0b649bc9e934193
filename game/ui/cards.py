"""Shootouts cards as pictures, from a tray's thumbnail to a large view, and their tooltips."""

from functools import cache, lru_cache, partial

from pygame import Rect, Surface, Vector2

from game.shootout.card_set import Gunslinger
from game.shootout.cards import OPPORTUNITIES, POINTS, UPGRADED_POINTS, Colour, Face, Kind
from game.ui.kit import Style, Tip, cached, images, materials, palette, shapes, text
from game.ui.kit.cache import stocked
from game.ui.kit.palette import BONE, BRASS, FADED_INK, GOLD, INK, RUST, SOOT, WHITE, faded, mix
from game.ui.kit.shapes import Size

CARD_COLOURS: dict[Colour, palette.Colour] = {
    Colour.PINK: (196, 96, 124),
    Colour.GREEN: (62, 122, 62),
    Colour.BLUE: (48, 92, 156),
    Colour.WHITE: (240, 232, 212),
}
_SYMBOLS = {Colour.PINK: "cog", Colour.GREEN: "heart", Colour.BLUE: "bolt", Colour.WHITE: "bullet"}
_CYLINDER = 6
_PORTRAIT_FOR_STRANGERS = "kid"


@cache
def _art() -> set[str]:
    return {f"{path.parent.name}/{path.name}" for path in images.ART.glob("*/*.png")}


def picture_of(face: Face) -> str:
    return name if (name := f"cards/{face.id}.png") in _art() and face.id != "back" else "cards/unknown.png"


def portrait_of(gunslinger: Gunslinger) -> str:
    return (
        gunslinger.portrait if f"portraits/{gunslinger.portrait}.png" in _art() else _PORTRAIT_FOR_STRANGERS
    )


def keywords(face: Face) -> dict[str, str]:
    """Each keyword on a card, and what it means."""
    rule, points = face.rule, UPGRADED_POINTS if face.upgraded else POINTS
    possible = (
        (face.kind is Kind.LIFE, "Life", f"soaks up {POINTS} damage when you discard it."),
        (face.upgraded, "Upgraded", f"worth {points} points, which adds 1 to its die."),
        (face.kind is Kind.STANCE, "Stance", "one at a time, on foot, until you move."),
        (face.kind in OPPORTUNITIES, "Opportunity", "used on another's turn, after they act."),
        (face.static, "Static", "goes in the Static pool, and takes no Dynamic slot."),
        (rule.rotate, "Rotate", "stays in the pool after use, on its side until your next turn or 1 Flow."),
        (
            rule.range,
            f"Range {rule.range}",
            f"free out to {rule.range + 1} squares, then a die for the defender every {rule.range}.",
        ),
        (rule.holds, f"Holds {rule.holds}", f"takes {rule.ammunition} rounds, one for each shot."),
        (rule.unwieldy, "Unwieldy", "an adjacent target gets an extra die."),
        (rule.parries, "Parry", "can resist a blow."),
        (rule.blast, f"Blast {rule.blast}d6", "a die fewer for each square from the stick."),
    )
    return {word: meaning for applies, word, meaning in possible if applies}


@lru_cache(512)
def card_tip(face: Face) -> Tip:
    meanings = "\n".join(f"{word}: {meaning}" for word, meaning in keywords(face).items())
    return Tip(meanings, picture=partial(large_card, face))


def card_back(size: Size) -> Surface:
    return images.cropped("cards/back.png", size, size[0] // 14)


def _write(surface: Surface, words: str, box: Rect, style: Style) -> None:
    size = max(6, round(style.size))
    text.write(surface, text.fit(words, style.face, size, size * 6 // 10, box.w, box.h), style, box)


def _stock(face: Face, size: Size, picture: Rect) -> Surface:
    """The coloured card with its picture and symbol."""
    colour, width = CARD_COLOURS[face.colour], size[0]
    surface = shapes.tinted(
        materials.tile_onto(shapes.blank(size), "paper", width / 300), mix(colour, WHITE, 0.1)
    )
    if face.colour is Colour.WHITE:
        surface.blit(shapes.blank(size, faded(WHITE, 120)))
    surface.blit(images.cropped(picture_of(face), picture.size, width // 40), picture)
    surface.blit(shapes.rounded(picture.size, width // 40, SOOT, max(1, width // 120)), picture)
    if face.upgraded:
        surface.blit(shapes.rounded(size, width // 14, GOLD, max(2, width // 26)))
    return materials.bevel(surface, width // 14, max(1, width // 120))


def _ink(face: Face, size: float) -> Style:
    style = Style(size, "display", align="centre")
    return style if face.colour is Colour.WHITE else style.light()


def _value(face: Face) -> str:
    return {Kind.MECHANICS: "", Kind.ROUNDS: f"×{face.load}" * bool(face.load)}.get(
        face.kind, str(face.share)
    )


def _draw_symbol(surface: Surface, face: Face, box: Rect) -> None:
    colour = FADED_INK if face.colour is Colour.WHITE else mix(CARD_COLOURS[face.colour], SOOT, 0.3)
    surface.blit(images.medallion(_SYMBOLS[face.colour], box.w, colour), box)


def _draw_load(surface: Surface, face: Face, box: Rect) -> None:
    """A revolver shows its cylinder, and any other gun a count."""
    if face.kind is not Kind.GUN:
        return
    surface.blit(shapes.rounded(box.size, box.w, (62, 62, 70) if face.load else RUST), box)
    surface.blit(shapes.rounded(box.size, box.w, SOOT, max(1, box.w // 16)), box)
    if face.rule.holds != _CYLINDER:
        _write(surface, str(face.load), box, Style(box.h * 0.55, "display", GOLD, "centre"))
        return
    side = max(3, round(box.w * 0.25))
    for chamber in range(_CYLINDER):
        spot = shapes.rounded((side, side), side, GOLD if chamber < face.load else SOOT)
        surface.blit(spot, spot.get_rect(center=box.center + Vector2(0, -box.w * 0.285).rotate(60 * chamber)))


@stocked
def card_image(face: Face, size: Size) -> Surface:
    """Name, picture and dice: what can be read on a small card."""
    width, height = size

    def part(x: float, y: float, w: float, h: float) -> Rect:
        return Rect(round(x * width), round(y * height), round(w * width), round(h * height))

    surface = _stock(face, size, part(0.055, 0.29, 0.89, 0.495))
    _write(surface, face.name, part(0.05, 0.02, 0.9, 0.265), _ink(face, width * 0.15))
    _write(surface, _value(face), part(0.3, 0.79, 0.65, 0.19), _ink(face, width * 0.185))
    badge = round(width * 0.22)
    _draw_symbol(surface, face, Rect(round(width * 0.06), round(height * 0.805), badge, badge))
    cylinder = round(width * 0.36)
    _draw_load(surface, face, Rect(width - cylinder - width // 28, round(height * 0.53), cylinder, cylinder))
    return surface


@cached
def large_card(face: Face, size: Size) -> Surface:
    """Adds the keywords and a plain sentence."""
    unit = size[0] / 250

    def part(x: int, y: int, w: int, h: int) -> Rect:
        return Rect(round(x * unit), round(y * size[1] / 350), round(w * unit), round(h * size[1] / 350))

    surface = _stock(face, size, part(13, 48, 224, 164))
    _draw_symbol(surface, face, part(11, 10, 32, 32))
    _write(surface, face.name, part(46, 8, 192, 36), _ink(face, 20 * unit))
    page = part(13, 218, 224, 119)
    paper = materials.tile_onto(shapes.blank(page.size), "paper", unit)
    surface.blit(materials.bevel(paper, round(6 * unit), max(1, round(unit))), page)
    _write(
        surface, " · ".join(keywords(face)), part(18, 228, 214, 34), Style(13 * unit, "bold", RUST, "centre")
    )
    _write(surface, face.rule.text, part(22, 260, 206, 72), Style(15 * unit, colour=INK, align="centre"))
    if value := _value(face):
        box = part(82, 194, 86, 34)
        plate = materials.plate(box.size, SOOT, box.h // 3, unit, BRASS)
        surface.blit(plate, plate.get_rect(center=box.center))
        _write(surface, value, box, Style(20 * unit, "display", BONE, "centre"))
    _draw_load(surface, face, part(186, 162, 46, 46))
    return surface
