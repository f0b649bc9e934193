"""Each feature of the format, drawn by us and by Tiled's own tmxrasterizer, as XML and as Tiled's JSON."""

import itertools
import random

import pygame
import pytest

from game.towns.painter import Painter
from game.towns.render import full_area, render
from game.towns.town import load_town
from tests.towns.mapmaker import GREY, layer, objects, rasterized, run_tiled, share_unlike, thing, write_map

FLAGS = [bits << 29 for bits in range(8)]
ALIGNMENTS = ["topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"]


def sheet(attributes='tilewidth="32" tileheight="32"', inside="", first=1, image='source="art.png"'):
    return f'<tileset firstgid="{first}" name="s{first}" {attributes}><image {image}/>{inside}</tileset>'


def cycling(gids):
    cells = itertools.cycle(gids)
    return [[next(cells) for _ in range(8)] for _ in range(6)]


def placed(gid, n, **values):
    return thing(id=n + 1, gid=gid, x=40 + n % 3 * 70, y=60 + n // 3 * 50, **values)


EVERY = layer(cycling(range(1, 13)))
SPARSE = cycling([1, 0, 0, 2, 0, 3, 0])
FLIPPED = cycling([gid for flags in FLAGS for gid in (2 | flags, 0, 0)])
COLLECTION = (
    '<tileset firstgid="1" name="c" tilewidth="128" tileheight="96" columns="0">'
    '<tile id="1"><image source="tall.png"/></tile><tile id="7"><image source="art.png"/></tile></tileset>'
)
ANIMATED = '<tile id="1"><animation><frame tileid="4" duration="100"/><frame tileid="6" duration="200"/></animation></tile>'  # noqa: E501

CASES = {
    "flips": (sheet(), layer(FLIPPED)),
    "leftover hexagonal flag": (sheet(), layer(cycling([2 | 1 << 28, 3]))),
    "margin and spacing": (
        sheet('tilewidth="32" tileheight="32" margin="7" spacing="3"'),
        layer(cycling(range(1, 7))),
    ),
    "margin almost a tile": (
        sheet('tilewidth="32" tileheight="32" margin="20"'),
        layer(cycling(range(1, 7))),
    ),
    "stale image size": (sheet(image='source="art.png" width="128" height="32"'), EVERY),
    "transparent colour": (sheet(image='source="keyed.png" trans="ff00ff"'), EVERY),
    "palette and jpeg": (
        sheet(image='source="palette.png"') + sheet(first=13, image='source="art.jpg"'),
        layer(cycling(range(1, 25))),
    ),
    "tall flipped tiles": (
        sheet('tilewidth="24" tileheight="48"', '<tileoffset x="-5" y="9"/>'),
        layer(FLIPPED),
    ),
    "small tiles": (sheet('tilewidth="16" tileheight="16"'), layer(FLIPPED)),
    "collection": (COLLECTION, layer(FLIPPED) + layer(cycling([8] + [0] * 28))),
    "huge tiles": (COLLECTION.replace("art.png", "big.png"), layer(cycling([8] + [0] * 28))),
    "animation": (sheet(inside=ANIMATED), layer(FLIPPED)),
    "offsets": (sheet(), EVERY + layer(SPARSE, offsetx=-9, offsety=14) + layer(SPARSE, offsetx=4.25)),
    "opacity and tint": (sheet(), EVERY + layer(SPARSE, opacity=0.4) + layer(FLIPPED, tintcolor="#ff8040")),
    "tint with alpha": (sheet(), EVERY + layer(SPARSE, tintcolor="#80ff8040")),
    "groups": (
        sheet(),
        f'{EVERY}<group offsetx="6" opacity="0.8" tintcolor="#80ffff"><group offsety="-7" opacity="0.7">'
        f"{layer(SPARSE, tintcolor='#ffff80')}{objects(placed(5, 0))}</group></group>"
        f'<group visible="0">{layer(FLIPPED)}</group>',
    ),
    "layer order": (
        sheet(),
        objects(placed(5, 0))
        + layer(SPARSE)
        + '<imagelayer><image source="tall.png"/></imagelayer>'
        + layer(FLIPPED),
    ),
    "image layers": (
        sheet(),
        '<imagelayer offsetx="30" offsety="20" opacity="0.5"><image source="art.png"/></imagelayer>'
        "<imagelayer/>"
        '<imagelayer visible="0"><image source="tall.png"/></imagelayer>',
    ),
    "large image layer": (sheet(), '<imagelayer><image source="big.png"/></imagelayer>'),
    "repeated image": (
        sheet(),
        '<imagelayer repeatx="1" repeaty="1"><image source="tall.png"/></imagelayer>',
    ),
    "flipped objects": (
        sheet(),
        objects(*(placed(2 | flags, n, width=32, height=32) for n, flags in enumerate(FLAGS[::2]))),
    ),
    "quarter turns": (sheet(), objects(*(placed(2, n, rotation=n * 90 - 180) for n in range(6)), offsetx=3)),
    "object order": (
        sheet(),
        objects(thing(gid=1, x=20, y=70), thing(gid=2, x=30, y=60), thing(gid=3, x=35, y=80, visible=0))
        + objects(thing(gid=1, x=120, y=70), thing(gid=2, x=130, y=60), draworder="index"),
    ),
    "alignments": (
        "".join(
            sheet(
                f'tilewidth="32" tileheight="32" objectalignment="{word}"',
                '<tileoffset x="3" y="-4"/>',
                1 + 12 * n,
            )
            for n, word in enumerate(ALIGNMENTS)
        ),
        objects(*(placed(2 + 12 * n, n, rotation=90 * n) for n in range(9))),
    ),
    "templates": (
        sheet(),
        objects(
            thing(template="tiles/2.tx", x=10, y=50), thing(template="tiles/9.tx", x=90, y=50, rotation=90)
        )
        + objects(thing(template="tiles/2.tx", gid=5, x=10, y=150)),
    ),
}
# Qt and SDL filter differently, so these are held only to the same shapes in the same places.
SMOOTHED = {
    "any angle": (
        sheet(),
        objects(*(placed(2, n, width=48, height=32, rotation=n * 37.5) for n in range(9))),
    ),
    "stretched": (
        sheet(inside='<tileoffset x="4" y="2"/>'),
        objects(*(placed(2, n, width=16 + 7 * n, height=44) for n in range(9))),
    ),
    "large and turned": (sheet(), objects(thing(gid=2, x=-200, y=300, width=700, height=700, rotation=20))),
}


def on_grey(path):
    """Over an opaque ground, as the game draws a town."""
    picture = load_town(path).picture
    area = full_area(picture)
    surface = pygame.Surface(area.size, 0, 32)
    surface.fill(GREY)
    Painter(picture).paint(surface, area.topleft, picture.tile_size)
    return surface


@pytest.fixture
def folder(tmp_path, needs):
    """Blocks of colour with no symmetry, some of them half clear."""
    needs("tiled", "tmxrasterizer")
    chance = random.Random(1)
    art = pygame.Surface((128, 96), pygame.SRCALPHA, 32)
    for x, y in itertools.product(range(0, 128, 16), range(0, 96, 16)):
        art.fill(
            [*(chance.randrange(256) for _ in range(3)), chance.choice([255, 255, 255, 140])], (x, y, 16, 16)
        )
    keyed = pygame.Surface(art.size, 0, 24)
    keyed.blit(art)
    keyed.fill((255, 0, 255), (10, 10, 90, 30))
    palette = pygame.Surface(art.size, 0, 8)
    palette.blit(keyed)
    pictures = {
        "art.png": art,
        "art.jpg": pygame.transform.grayscale(keyed),
        "keyed.png": keyed,
        "palette.png": palette,
        "tall.png": art.subsurface(8, 8, 20, 50),
        "big.png": pygame.transform.scale(art, (700, 192)),
    }
    for name, picture in pictures.items():
        pygame.image.save(picture, tmp_path / name)
    return tmp_path


@pytest.mark.parametrize("case", [*CASES, *SMOOTHED])
def test_we_draw_it_as_tiled_does(folder, case):
    tilesets, layers = (CASES | SMOOTHED)[case]
    path = write_map(folder, layers, size=(8, 6), tilesets=tilesets)
    # tmxrasterizer 1.8 cannot read templates, so Tiled itself fills them in first.
    run_tiled("tiled", "--detach-templates", "--export-map", "tmx", path, folder / "detached.tmx")
    ours, theirs = on_grey(path), rasterized(folder / "detached.tmx" if case == "templates" else path)
    assert pygame.mask.from_surface(theirs, 50).count() > 500
    if case in CASES:
        assert share_unlike(ours, theirs) == 0
    else:
        assert share_unlike(ours, theirs, tolerance=60) < 0.02
    run_tiled("tiled", "--export-map", "json", path, folder / "town.tmj")
    assert share_unlike(on_grey(folder / "town.tmj"), ours, tolerance=1) == 0


@pytest.mark.parametrize("order", ["right-down", "right-up", "left-down", "left-up"])
def test_overlapping_tiles_follow_the_render_order_on_an_oblong_grid(folder, order):
    path = write_map(
        folder, EVERY, size=(8, 6), tilesets=sheet(), renderorder=order, tilewidth=20, tileheight=12
    )
    assert share_unlike(on_grey(path), rasterized(path)) == 0


def test_a_full_size_picture_is_clear_where_the_map_is_and_has_room_for_offsets(folder):
    path = write_map(folder, layer(SPARSE, offsetx=-9, offsety=14), size=(8, 6), tilesets=sheet())
    ours = render(load_town(path))
    assert ours.size == (265, 206)
    assert ours.get_at((40, 20)).a == 0
    assert share_unlike(ours, rasterized(path)) == 0


def test_an_animation_moves_on_with_its_flips(folder):
    path = write_map(folder, layer(FLIPPED), size=(8, 6), tilesets=sheet(inside=ANIMATED))
    later = pygame.Surface((256, 192), pygame.SRCALPHA, 32)
    assert Painter(load_town(path).picture).paint(later, (0, 0), (32, 32), now=450) == 600
    assert share_unlike(later, rasterized(path, "--advance-animations", 450)) == 0
    assert share_unlike(later, rasterized(path)) > 0.1


@pytest.mark.parametrize(
    "case", ["tall flipped tiles", "offsets", "huge tiles", "any angle", "repeated image"]
)
@pytest.mark.parametrize("scale", [7, 45])
def test_painting_in_pieces_leaves_no_seam(folder, case, scale):
    tilesets, layers = (CASES | SMOOTHED)[case]
    painter = Painter(load_town(write_map(folder, layers, size=(8, 6), tilesets=tilesets)).picture)
    whole, pieces = (pygame.Surface((8 * scale, 6 * scale), 0, 32) for _ in range(2))
    painter.paint(whole, (0, 0), (scale, scale))
    for corner in itertools.product(range(0, 8 * scale, 2 * scale), range(0, 6 * scale, 2 * scale)):
        painter.paint(pieces.subsurface(corner, (2 * scale, 2 * scale)), corner, (scale, scale))
    assert share_unlike(whole, pieces, tolerance=40) < (0.02 if case == "huge tiles" else 1e-9)


def test_a_colour_hidden_under_clear_pixels_is_not_rendered(tmp_path):
    art = pygame.Surface((32, 32), pygame.SRCALPHA)
    art.fill((255, 255, 255, 0))
    pygame.image.save(art, tmp_path / "art.png")
    path = write_map(tmp_path, layer([[1]]), size=(1, 1), tilesets=sheet())
    assert render(load_town(path)).get_at((5, 5)) == (0, 0, 0, 0)
