"""Sounds and music. With no audio device, everything here does nothing."""

from contextlib import suppress

import pygame

from game.folders import ASSETS
from game.ui.settings import Settings

SOUNDS = ASSETS / "sound"


class Audio:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[str, pygame.Sound] = {}
        self._tune: str | None = None

    def open(self) -> None:
        with suppress(pygame.error):
            pygame.mixer.init()
            pygame.mixer.set_num_channels(16)
        # Decoding one takes longer than a frame may.
        for path in SOUNDS.glob("*.ogg") if self._audible() else ():
            if not path.stem.startswith("music_"):
                self._sound(path.stem)

    def _audible(self) -> bool:
        return bool(pygame.mixer.get_init() and self._settings.sound_volume)

    def _sound(self, name: str) -> pygame.Sound:
        if name not in self._sounds:
            self._sounds[name] = pygame.Sound(SOUNDS / f"{name}.ogg")
        return self._sounds[name]

    def play(self, name: str) -> None:
        if self._audible():
            self._sound(name).set_volume(self._settings.sound_volume)
            self._sound(name).play()

    def music(self, name: str) -> None:
        """Loops the tune at the current volume, carrying on if it is already playing."""
        if not pygame.mixer.get_init():
            return
        pygame.mixer.music.set_volume(self._settings.music_volume)
        if name != self._tune:
            self._tune = name
            with suppress(pygame.error):
                pygame.mixer.music.load(SOUNDS / f"{name}.ogg")
                pygame.mixer.music.play(loops=-1, fade_ms=1200)
