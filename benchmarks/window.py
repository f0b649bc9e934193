"""The window in a six-way shootout: what its frames cost, and what it uses while it waits."""

from collections.abc import Iterator
from dataclasses import replace
from time import perf_counter, process_time

import psutil
import pygame

from benchmarks.figure import Figure
from benchmarks.frames import FULL_HD, beside_blits
from game.shootout.cards import plus
from game.shootout.data_files import standard_box
from game.shootout.setup import HUMAN, Options, Seat, Setup, Variant
from game.towns.shelf import find_town
from game.towns.town import load_town
from game.ui.app import FRAME_RATE, App
from game.ui.shootout.game import GameScene
from game.ui.shootout.launch import new_match

FRAMES = 9000
_BLAST_FRAMES = 3 * FRAME_RATE


def six_way(player: str, town_name: str = "main-street") -> GameScene:
    """A Never Ending game, in which everyone starts with three sticks of dynamite."""
    town, box = load_town(find_town(town_name)), standard_box()
    seats = tuple(Seat(gunslinger, player) for gunslinger in box.gunslingers.values())
    match = new_match(Setup(town.board, box.cards, seats, Options(Variant.NEVER_ENDING), town_name), 1)
    for seat, character in enumerate(match.state.characters):
        match.state.characters[seat] = replace(character, deck=plus(character.deck, *["dynamite"] * 3))
    match.state.run()
    return GameScene(match)


def _fight(app: App) -> Iterator[Figure]:
    """Bots play at normal speed, and the town is dragged round in circles all the while."""
    app.start(scene := six_way("greenhorn"))
    every: list[float] = []
    busiest: list[float] = []
    last_scorch, blast_began = None, -_BLAST_FRAMES
    for frame in range(FRAMES):
        start = perf_counter()
        scene.view.pan(*pygame.Vector2(6, 0).rotate(frame * 2))
        app.frame(1 / FRAME_RATE)
        every.append(perf_counter() - start)
        if (scorches := scene.director.scorches) and scorches[-1] != last_scorch:
            last_scorch, blast_began = scorches[-1], frame
        if frame - blast_began < _BLAST_FRAMES:
            busiest.append(every[-1])
    yield beside_blits(f"all {len(every)} frames", every)
    yield beside_blits(f"{len(busiest)} frames of blast and dice", busiest)
    program = psutil.Process()
    memory = sum(process.memory_info().rss for process in (program, *program.children(recursive=True)))
    yield Figure("memory after that, the bots' worker included", memory / 1e6, "MB", at_most=400)
    app.quit()


def _waiting(app: App) -> Figure:
    app.start(six_way(HUMAN))
    clock = pygame.Clock()

    def wait(seconds: int) -> float:
        began, used = perf_counter(), process_time()
        for _ in range(seconds * FRAME_RATE):
            app.frame(clock.tick(FRAME_RATE) / 1000)
        return (process_time() - used) / (perf_counter() - began)

    wait(2)
    return Figure("share of a core while waiting for a player", 100 * wait(8), "%", at_most=10)


def measure() -> Iterator[Figure]:
    app = App(FULL_HD)
    yield from _fight(app)
    yield _waiting(app)
    app.quit()
    app.window.destroy()
