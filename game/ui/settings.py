"""The player's preferences."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.folders import settings_folder
from game.table.errors import UserError
from game.table.words import fold
from game.ui.commands import DEFAULT_BINDINGS, Command, control_named, on_pad
from game.ui.store import read_json, write_json

ANIMATION_SPEEDS = {"1x": 1.0, "2x": 0.5, "instant": 0.0}
TEXT_SCALES = (1.0, 1.15, 1.3)
# Without these a player could not reach the settings again to undo a mistake.
ESSENTIAL = (Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT, Command.CONFIRM, Command.BACK)


@dataclass
class Settings:
    sound_volume: float = 0.8
    music_volume: float = 0.5
    animation: str = "1x"
    text_scale: float = 1.0
    reduced_motion: bool = False
    full_screen: bool = False
    bindings: dict[Command, tuple[str, ...]] = field(default_factory=lambda: dict(DEFAULT_BINDINGS))
    # Settings and commands that a later release has stored. They are written back untouched.
    foreign: dict[str, Any] = field(default_factory=dict)
    foreign_bindings: dict[str, Any] = field(default_factory=dict)

    def duration(self, seconds: float) -> float:
        """How long an animation should take at the chosen speed. Zero means show only its end."""
        return seconds * ANIMATION_SPEEDS[self.animation]

    def movement(self, seconds: float) -> float:
        """As `duration`, for an animation that reduced motion leaves out."""
        return 0 if self.reduced_motion else self.duration(seconds)

    def rebind(self, command: Command, control: str) -> Command | None:
        """Makes the control the command's key, or its button. Returns the command that had it before.

        That command gets the replaced control in exchange, if it would otherwise have none.
        """
        same_device = [old for old in self.bindings[command] if on_pad(old) == on_pad(control)]
        loser = next((other for other, held in self.bindings.items() if control in held), None)
        if loser is command:
            self.bindings[command] = (control, *(old for old in self.bindings[command] if old != control))
            return None
        if loser:
            left = tuple(old for old in self.bindings[loser] if old != control)
            stranded = not any(on_pad(old) == on_pad(control) for old in left)
            if stranded and loser in ESSENTIAL and not same_device:
                raise UserError(f"{loser.value} needs that one. Give {loser.value} another first.")
            self.bindings[loser] = (*same_device[:1], *left) if stranded else left
        self.bindings[command] = (
            control,
            *(old for old in self.bindings[command] if old not in same_device[:1]),
        )
        return loser

    def reset(self) -> None:
        vars(self).update(vars(Settings(foreign=self.foreign, foreign_bindings=self.foreign_bindings)))

    def save(self) -> None:
        # Only changed bindings are stored, so that a later version's new defaults still apply.
        changed = {c.name.lower(): held for c, held in self.bindings.items() if held != DEFAULT_BINDINGS[c]}
        known = {name: getattr(self, name) for name in _ALLOWED}
        write_json(settings_path(), self.foreign | known | {"bindings": self.foreign_bindings | changed})


def settings_path() -> Path:
    return settings_folder() / "settings.json"


def load_settings() -> Settings:
    return read_json(settings_path(), _parse) or Settings()


def _is_share(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value <= 1


# Checked without pydantic, whose import alone would take longer than the rest of the launch.
_ALLOWED: dict[str, tuple[Callable[[Any], bool], str]] = {
    "sound_volume": (_is_share, "a number from 0 to 1"),
    "music_volume": (_is_share, "a number from 0 to 1"),
    "animation": (lambda value: value in list(ANIMATION_SPEEDS), " or ".join(ANIMATION_SPEEDS)),
    "text_scale": (
        lambda value: value is not True and value in TEXT_SCALES,
        " or ".join(map(str, TEXT_SCALES)),
    ),
    "reduced_motion": (lambda value: isinstance(value, bool), "true or false"),
    "full_screen": (lambda value: isinstance(value, bool), "true or false"),
}


def _parse(stored: dict[str, Any]) -> Settings:
    settings = Settings()
    for key, value in stored.items():
        if (name := fold(key)) == "bindings":
            _parse_bindings(settings, value)
        elif name in _ALLOWED:
            value = fold(value) if isinstance(value, str) else value
            is_allowed, allowed = _ALLOWED[name]
            if not is_allowed(value):
                raise ValueError(f'"{key}" must be {allowed}')
            setattr(settings, name, value)
        else:
            settings.foreign[key] = value
    return settings


def _parse_bindings(settings: Settings, stored: Any) -> None:
    if not isinstance(stored, dict):
        raise ValueError('"bindings" must be an object')
    chosen: dict[Command, tuple[str, ...]] = {}
    for key, controls in stored.items():
        if (command := Command.__members__.get(fold(key).upper())) is None:
            settings.foreign_bindings[key] = controls
        elif isinstance(controls, list) and all(isinstance(control, str) for control in controls):
            chosen[command] = tuple(dict.fromkeys(map(control_named, controls)))
        else:
            raise ValueError(f'"{key}" must be a list of key names')
    taken = Counter(control for controls in chosen.values() for control in controls)
    if shared := [control for control, commands in taken.items() if commands > 1]:
        raise ValueError(f'"{shared[0]}" is given to two commands')
    for command, defaults in DEFAULT_BINDINGS.items():
        held = chosen.get(command, tuple(control for control in defaults if control not in taken))
        if command in ESSENTIAL and len(set(map(on_pad, held))) < 2:
            raise ValueError(f'"{command.name.lower()}" needs both a key and a gamepad button')
        settings.bindings[command] = held
