"""Frames at the Six Bullets table, in a story ten times the usual size."""

from collections.abc import Iterator
from random import Random
from statistics import median
from time import thread_time

import pygame

from benchmarks.figure import Figure
from benchmarks.frames import FULL_HD, beside_blits
from game.six_bullets import actions as act
from game.six_bullets.pieces import BANK, Place, Seat, Setup, Text
from game.six_bullets.story import Story
from game.table.match import Match
from game.table.rules import Decision
from game.ui.app import App
from game.ui.scene import Scene
from game.ui.six_bullets.launch import resume_story

REVELATIONS, WORDS = 400, 50_000
_PASSAGE, _HEADLINE, _PARTS = 50, 12, 7
_FRAMES_A_PRESS = 180  # Three seconds, so that a plain conflict takes eighteen.
_VOCABULARY = "the a judge widow rode burned ledger river never before his her owed deed night and"


def long_story() -> Match[Story]:
    """Played as far as chapter one, with 28 dice loaded on her sheet."""
    rng = Random(1)
    match = Match(Story(Setup(tuple(map(Seat, ("Ada", "Ben", "Cal", "Dee"))))), seed=1)
    story = match.state

    def words(length: int) -> Text:
        return Text(" ".join(rng.choices(_VOCABULARY.split(), k=length)).capitalize() + ".")

    def speaker() -> int:
        assert isinstance(story.pending, Decision)
        return story.pending.seat

    for part in range(1, _PARTS + 1):
        match.play(act.Frame(speaker(), words(_PASSAGE), words(3)))
        for _ in range(WORDS // _PASSAGE // _PARTS + 1):
            match.play(act.Narrate(speaker(), words(_PASSAGE)))
        for _ in range(4):
            match.play(act.MoveDie(0, BANK, Place("spare", 0)))
        match.play(act.Load(0, 0, 4, words(3)))
        for _ in range(8):
            match.play(act.Pin(0, words(5)))
        while (known := len(story.revelations)) < REVELATIONS * part // _PARTS:
            match.play(act.MoveDie(0, BANK, Place("revelation", known % 4)))
            links = tuple(rng.sample(range(known), min(known, rng.randrange(3))))
            match.play(act.Reveal(known % 4, words(_HEADLINE), links=links))
        if part < _PARTS:
            match.play(act.EndChapter(story.lead))
            while story.asking == "break":
                match.play(act.Pass(speaker()))
    return match


class _Player:
    """Every frame is drawn and timed, whether or not anything changed."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.times: list[float] = []
        self.answers: list[float] = []  # The frames that answer a press.

    def frame(self) -> None:
        self.app.redraw()
        start = thread_time()
        self.app.frame(1 / 60)
        self.times.append(thread_time() - start)

    def wait(self) -> None:
        for _ in range(_FRAMES_A_PRESS):
            self.frame()

    def press(self, *keys: str) -> None:
        for key in keys:
            widget = next(each for each in self.app.scene.stage.widgets if each.key.startswith(key))
            assert not widget.why_not, key
            pos = self.app.canvas.pixels(widget.visible_rect()).center
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=pos, rel=(0, 0)))
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                self.frame()
                pygame.event.post(pygame.Event(kind, pos=pos, button=1))
            self.wait()
            self.answers.append(self.times[-_FRAMES_A_PRESS])

    def pan(self, frames: int) -> None:
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(900, 500), button=3))
        for step in range(frames):
            rel = (6 if step // 100 % 2 else -6, 2 if step // 50 % 2 else -2)
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(900, 500), rel=rel))
            self.frame()
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=(900, 500), button=3))


def _conflicts(player: _Player) -> None:
    for _ in range(4):
        player.press("Conflict", "Said aloud", "attribute 0", "attribute 1", "Roll")
        player.press("Said aloud", "A revelation die each", "Said aloud")


def _map(player: _Player) -> None:
    player.press("Map")
    for _ in range(3):
        player.pan(400)
        player.press("plus", "plus", "plus")
    player.press("Close")


def _book(player: _Player) -> None:
    player.press("Story", *["on"] * 12, "later", "later", "play")
    for _ in range(6):
        player.wait()
    player.press("Close")


def measure() -> Iterator[Figure]:
    app = App(FULL_HD)
    app.start(Scene())
    resume_story(app, long_story())
    player = _Player(app)
    player.wait()
    player.press("Play on")
    for name, visit in (("table", _conflicts), ("map", _map), ("book", _book)):
        player.times, player.answers = [], []
        visit(player)
        yield beside_blits(f"{name}, {len(player.times)} frames", player.times)
        yield Figure(f"{name}: median frame that answers a press", median(player.answers) * 1000, "ms")
        yield Figure(f"{name}: slowest frame", max(player.times) * 1000, "ms")
    app.close()
