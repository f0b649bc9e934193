"""Loading towns of three sizes, moving the camera over the largest, and refusing hostile maps."""

import base64
import multiprocessing
import struct
import sys
import tempfile
import time
import tracemalloc
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import pygame
import zstandard

from benchmarks.figure import Figure
from benchmarks.frames import FULL_HD, beside_blits
from benchmarks.timing import cpu_seconds
from game.ai.shootout.arena import Series, play_game
from game.shootout.data_files import standard_box
from game.table.errors import UserError
from game.towns.checker import check
from game.towns.making.folder import random_town
from game.towns.town import Town, load_town
from game.ui.town.view import TownView

SIZES = ((36, 26), (100, 100), (256, 256))
FRAMES = 600
GAMES = 3
MEMORY_CAP = 1 << 30


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        paths = [random_town(1, folder, size) for size in SIZES]
        loading, largest = list(_loading(paths)), load_town(paths[-1])
        return [*loading, *_camera(largest), *_play(largest), *_refusals(folder)]


def _loading(paths: list[Path]) -> Iterator[Figure]:
    yield Figure(
        "36x26: first load, decoding the tileset", cpu_seconds(partial(load_town, paths[0])) * 1000, "ms"
    )
    per_square = []
    for (width, height), path in zip(SIZES, paths, strict=True):
        seconds = cpu_seconds(partial(load_town, path), tries=3)
        tracemalloc.start()
        town = load_town(path)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        per_square.append((seconds / (width * height), peak / (width * height)))
        name = f"{width}x{height}, {len(town.picture.layers)} layers"
        yield Figure(f"{name}: load", seconds * 1000, "ms")
        yield Figure(f"{name}: peak memory, besides decoded images", peak / 1e6, "MB")
        yield Figure(f"{name}: check", cpu_seconds(partial(check, town)) * 1000, "ms")
        yield Figure(f"{name}: first frame", cpu_seconds(partial(_opened, town)) * 1000, "ms")
    for index, what in enumerate(("load time", "memory")):
        growth = per_square[2][index] / per_square[1][index]
        yield Figure(f"{what} a square, 256x256 over 100x100", growth, "x", at_most=1)


def _opened(town: Town) -> tuple[TownView, pygame.Surface]:
    view, screen = TownView(town.board, town), pygame.Surface(FULL_HD, 0, 32)
    view.viewport = screen.get_rect()
    view.draw(screen)
    return view, screen


def _camera(town: Town) -> Iterator[Figure]:
    view, screen = _opened(town)

    def frame(move: Callable[[int], None], number: int) -> None:
        move(number)
        view.update(1 / 60)
        view.draw(screen)

    def pan(number: int) -> None:
        view.pan(*pygame.Vector2(30, 0).rotate(number * 360 / FRAMES))

    def zoom(number: int) -> None:
        if number % 3 == 0 and number % 150 < 120:
            view.zoom(1.1 if number // 150 % 2 == 0 else 1 / 1.1, (700, 400))

    for name, scale, move in (
        ("at rest", 48, lambda number: None),
        ("panning at 12 px a square", 12, pan),
        ("panning at 48 px a square", 48, pan),
        ("panning at 128 px a square", 128, pan),
        ("zooming all the way in and out", 4, zoom),
    ):
        view.zoom(scale / view.scale)
        while view.update(1 / 60):
            pass
        yield beside_blits(
            f"256x256 {name}", [cpu_seconds(partial(frame, move, number)) for number in range(FRAMES)]
        )


def _play(town: Town) -> Iterator[Figure]:
    box = standard_box()
    series = Series(town.board, box.cards, tuple(box.gunslingers.values()), ("gunhand",) * 4)
    games = [play_game(series, number) for number in range(GAMES)]
    finished = sum(game.winners is not None for game in games)
    yield Figure(f"256x256: games of four Gunhands finished, of {GAMES}", finished, at_least=GAMES)
    seconds = sum(game.cpu_seconds for game in games) / sum(game.decisions for game in games)
    yield Figure("256x256: a Gunhand's decision", seconds * 1000, "ms")


def _hostile_maps(folder: Path) -> dict[str, str]:
    def town(inside: str, side: int = 8, more: str = "") -> str:
        return f'<map width="{side}" height="{side}" tilewidth="32" tileheight="32" {more}>{inside}</map>'

    def packed(data: bytes, compression: str) -> str:
        inside = (
            f'<data encoding="base64" compression="{compression}">{base64.b64encode(data).decode()}</data>'
        )
        return town(f'<layer width="8" height="8">{inside}</layer>')

    megabyte = bytes(1 << 20)
    deflate, zstd = zlib.compressobj(1), zstandard.ZstdCompressor().compressobj()
    (folder / "loop.tx").write_text('<template><object template="loop.tx"/></template>')
    (folder / "vast.png").write_bytes(
        b"\x89PNG\r\n\x1a\n" + struct.pack(">I4sII5x", 13, b"IHDR", 40_000, 40_000)
    )
    cells = ",".join("1" * 9_000_000)
    chunks = "".join(f'<chunk x="{x}" y="0" width="1" height="1">1</chunk>' for x in (0, 5_000_000))
    return {
        "3000x3000 in 18 MB of CSV": town(f'<layer><data encoding="csv">{cells}</data></layer>', 3000),
        "3000x3000 in 18 MB of JSON": f'{{"layers": [{{"data": [{cells}]}}], "width": 3000, "height": 3000}}',
        "a 40 MB file": town(" " * 40_000_000),
        "seven million elements": town("<a/>" * 7_000_000),
        "100,000 layers": town("<layer/>" * 100_000),
        "tiles five million squares apart": town(
            f'<layer><data encoding="csv">{chunks}</data></layer>', 8, 'infinite="1"'
        ),
        "zlib data that inflates to 1.2 GB": packed(
            b"".join(deflate.compress(megabyte) for _ in range(1200)) + deflate.flush(), "zlib"
        ),
        "zstd data that inflates to 4 GB": packed(
            b"".join(zstd.compress(megabyte) for _ in range(4000)) + zstd.flush(), "zstd"
        ),
        "a template that refers to itself": town('<objectgroup><object template="loop.tx"/></objectgroup>'),
        "an image of 40,000 pixels a side": town('<imagelayer><image source="vast.png"/></imagelayer>'),
    }


def _refusals(folder: Path) -> Iterator[Figure]:
    cap = " under a 1 GB cap" if sys.platform == "linux" else ""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        for name, text in _hostile_maps(folder).items():
            (folder / "hostile.tmx").write_text(text)
            yield Figure(
                f"refusing {name}{cap}", pool.apply(_refuse, [folder / "hostile.tmx"]), "s", at_most=1
            )


def _refuse(path: Path) -> float:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    began = time.process_time()
    try:
        load_town(path)
    except UserError:
        return time.process_time() - began
    raise AssertionError("a hostile map was loaded")
