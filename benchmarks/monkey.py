"""Random input for any scene, for the stress benchmark and the tests."""

from collections import Counter
from random import Random
from time import sleep
from typing import Any
from unittest.mock import patch

import pygame

from benchmarks.six_way import six_way
from game.ai.six_bullets.simulation import computer_seats
from game.shootout.setup import HUMAN
from game.six_bullets.pieces import Seat, Setup
from game.ui.app import App
from game.ui.commands import DEFAULT_BINDINGS, on_pad
from game.ui.inputs import PAD_AXES, PAD_BUTTONS
from game.ui.six_bullets.launch import start_story

_KEYS = [
    *(key for keys in DEFAULT_BINDINGS.values() for key in keys if not on_pad(key)),
    *("backspace", "delete", "home", "end", "ctrl+a", "ctrl+c", "ctrl+v", "ctrl+x", "shift+left"),
]
_WORDS = ("Zoë ", "<b>&", "名前", "Ελένη", "W" * 60, "../", "\N{COMBINING ACUTE ACCENT}", "{x}%s", " ")
SIZES = ((1280, 720), (1366, 768), (1281, 1001), (1920, 1080), (2560, 1080))
_STAY = 700  # Inputs before it is sent back to the title, so that it gets everywhere.


class Monkey:
    """Mostly presses what is on the screen, since blind clicks would seldom get past the title."""

    def __init__(self, app: App, seed: int, stay: int = _STAY) -> None:
        self.app, self.rng, self._stay = app, Random(seed), stay
        self.seen = Counter[str]()
        self._deeds = {
            self._press_a_widget: 400,
            self._click_anywhere: 120,
            self._key: 170,
            self._pad: 120,
            self._drag: 50,
            self._wheel: 40,
            self._type: 40,
            self._wait: 50,
            self._back: 50,
            self._upset: 8,
            self._resize: 2,
        }

    def run(self, inputs: int) -> None:
        # The game may be asked to open a browser or Tiled, or to quit. None of that is wanted here.
        with (
            patch("webbrowser.open"),
            patch("game.ui.workshop.tiled_app.subprocess"),
            patch.object(self.app, "quit"),
        ):
            self.app.scenes[0].refresh()  # The title's Quit button holds on to the real thing.
            for number in range(inputs):
                if number % self._stay == self._stay - 1:
                    self._start_afresh()
                self.app.settings.full_screen = False
                self.rng.choices(list(self._deeds), list(self._deeds.values()))[0]()
                self.app.frame(1 / 10, draw=number % 4 == 0)
                self.seen[type(self.app.scene).__module__ + "." + type(self.app.scene).__name__] += 1

    def _start_afresh(self) -> None:
        """At the title, or straight into a game, which chance alone would seldom set up."""
        self.app.home()
        self.app.settings.bindings = dict(DEFAULT_BINDINGS)
        where, seed = self.rng.random(), self.rng.randrange(1000)
        if where < 0.3:
            seats = [Seat("Ada"), *(computer_seats(seed, 3) if seed % 2 else (Seat("Ben"), Seat("Cal")))]
            start_story(self.app, Setup(tuple(seats), duellists=None if seed % 3 else (0, 1)), {}, seed)
        elif where < 0.45:
            self.app.push(six_way(HUMAN, seed, ready=True))
        self.app.frame(0)

    def _back(self) -> None:
        """Out of a menu or two, or it would spend all its time in them."""
        if len(self.app.scenes) > 2:
            self._tap("escape")

    def _post(self, kind: int, **fields: Any) -> None:
        pygame.event.post(pygame.Event(kind, **fields))

    def _anywhere(self) -> tuple[int, int]:
        width, height = self.app.window.size
        return self.rng.randrange(width), self.rng.randrange(height)

    def _stroke(self, start: tuple[int, int], end: tuple[int, int], button: int = 1) -> None:
        self._post(pygame.MOUSEMOTION, pos=start, rel=(0, 0))
        self._post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        self._post(pygame.MOUSEMOTION, pos=end, rel=pygame.Vector2(end) - start)
        self._post(pygame.MOUSEBUTTONUP, pos=end, button=button)

    def _press_a_widget(self) -> None:
        widgets = [one for one in self.app.scene.stage.widgets if one.focusable and one.visible_rect()]
        if widgets:
            keen = [3 if one.autofocus or one.key == "confirm" else 1 for one in widgets]
            at = self.app.canvas.pixels(self.rng.choices(widgets, keen)[0].visible_rect()).center
            self._stroke(at, at)

    def _click_anywhere(self) -> None:
        at = self._anywhere()
        self._stroke(at, at, self.rng.choice((1, 1, 1, 2, 3)))

    def _drag(self) -> None:
        self._stroke(self._anywhere(), self._anywhere())

    def _wheel(self) -> None:
        self._post(pygame.MOUSEWHEEL, precise_x=0.0, precise_y=self.rng.uniform(-4, 4))

    def _key(self) -> None:
        self._tap(self.rng.choice([*_KEYS, *["return"] * 10]))

    def _tap(self, control: str) -> None:
        mod = pygame.KMOD_LCTRL * ("ctrl+" in control) | pygame.KMOD_LSHIFT * ("shift+" in control)
        key = pygame.key.key_code(control.removeprefix("ctrl+").removeprefix("shift+"))
        self._post(pygame.KEYDOWN, key=key, mod=mod)
        self._post(pygame.KEYUP, key=key, mod=mod)

    def _pad(self) -> None:
        pad = self.rng.randrange(3)
        if self.rng.random() < 0.7:
            button = self.rng.choice(list(PAD_BUTTONS))
            self._post(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=button)
            self._post(pygame.CONTROLLERBUTTONUP, instance_id=pad, button=button)
        else:
            axis = self.rng.choice(list(PAD_AXES))
            self._post(
                pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=self.rng.randint(-32768, 32767)
            )
            if self.rng.random() < 0.9:
                self._post(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=0)

    def _type(self) -> None:
        words = self.rng.choice(_WORDS)
        self._post(self.rng.choice((pygame.TEXTINPUT, pygame.TEXTEDITING)), text=words, start=0, length=0)

    def _wait(self) -> None:
        """Long enough for a bot's worker to answer."""
        for _ in range(6):
            sleep(0.003)
            self.app.frame(1 / 10, draw=False)

    def _upset(self) -> None:
        """Something interrupts a press that has only begun."""
        self._post(pygame.MOUSEBUTTONDOWN, pos=self._anywhere(), button=1)
        upsets = (pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE, pygame.CONTROLLERDEVICEREMOVED)
        self._post(self.rng.choice(upsets), instance_id=self.rng.randrange(3))

    def _resize(self) -> None:
        self.app.window.size = self.rng.choice(SIZES)
