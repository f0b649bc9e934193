"""Writes small Tiled maps for tests, and asks the real Tiled about them."""

import os
import shutil
import subprocess
import time
from pathlib import Path

import pygame

from game.towns.town import load_town

FORMS = Path(__file__).parent / "forms"
GIDS = {letter: gid for gid, letter in enumerate("._#WDFGf-|~", 1)}
TILESET = '<tileset firstgid="1" source="tiles/town.tsx"/>'
GREY = (90, 90, 90)
FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29


def attributes(values):
    return " ".join(f'{key.rstrip("_")}="{value}"' for key, value in values.items())


def layer(rows, **values):
    """Rows are terrain letters (a space is no tile) or lists of tile numbers."""
    gids = [[GIDS.get(cell, 0) if isinstance(cell, str) else cell for cell in row] for row in rows]
    values = {"name": "Town", "width": len(rows[0]), "height": len(rows)} | values
    csv = ",\n".join(",".join(map(str, row)) for row in gids)
    return f'<layer {attributes(values)}><data encoding="csv">{csv}</data></layer>'


def thing(inside="", **values):
    return f"<object {attributes(values)}>{inside}</object>"


def objects(*things, **values):
    return f"<objectgroup {attributes({'name': 'Props'} | values)}>{''.join(things)}</objectgroup>"


def write_map(folder, *parts, size=(4, 3), tilesets=TILESET, name="town.tmx", **values):
    if not (folder / "tiles").exists():
        shutil.copytree(FORMS / "tiles", folder / "tiles")
    values = {
        "version": "1.8",
        "orientation": "orthogonal",
        "width": size[0],
        "height": size[1],
        "tilewidth": 32,
        "tileheight": 32,
    } | values
    path = folder / name
    path.write_text(f"<map {attributes(values)}>{tilesets}{''.join(parts)}</map>", encoding="utf-8")
    return path


def town_of(folder, rows, *parts, **values):
    return load_town(write_map(folder, layer(rows), *parts, size=(len(rows[0]), len(rows)), **values))


def run_tiled(*command):
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run([str(part) for part in command], env=environment, check=True, capture_output=True)


def rasterized(path, *options):
    out = path.with_name(path.name + ".png")
    run_tiled("tmxrasterizer", *options, path, out)
    return pygame.image.load(out)


def share_unlike(ours, theirs, tolerance=6):
    """The share of pixels that differ, with both pictures laid on the same grey."""
    assert ours.size == theirs.size
    flat = [pygame.Surface(ours.size, 0, 32) for _ in range(2)]
    for surface, picture in zip(flat, (ours, theirs), strict=True):
        surface.fill(GREY)
        surface.blit(picture)
    alike = pygame.mask.from_threshold(flat[0], (0, 0, 0), (tolerance,) * 3 + (255,), flat[1])
    return 1 - alike.count() / (ours.width * ours.height)


def wait_for(driver, condition):
    """Runs frames while another thread or process does the work."""
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, driver.text()
        time.sleep(0.01)
        driver.run(seconds=0.1)
    driver.run()
