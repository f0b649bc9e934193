"""The player's preferences."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from game.folders import settings_folder
from game.table.errors import UserError
from game.ui.commands import DEFAULT_BINDINGS, Command, on_pad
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

    def duration(self, seconds: float) -> float:
        """How long an animation should take at the chosen speed. Zero means show only its end."""
        return seconds * ANIMATION_SPEEDS[self.animation]

    def rebind(self, command: Command, control: str) -> Command | None:
        """Makes the control the command's key, or its button. Returns the command that had it before.

        That command gets the replaced control in exchange, if it would otherwise have none.
        """
        same_device = [old for old in self.bindings[command] if on_pad(old) == on_pad(control)]
        loser = next((other for other, held in self.bindings.items() if control in held), None)
        if loser is command:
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
        vars(self).update(vars(Settings()))

    def save(self) -> None:
        # Only changed bindings are stored, so that a later version's new defaults still apply.
        changed = {c.name.lower(): held for c, held in self.bindings.items() if held != DEFAULT_BINDINGS[c]}
        write_json(settings_path(), {**asdict(self), "bindings": changed})


def settings_path() -> Path:
    return settings_folder() / "settings.json"


def load_settings() -> Settings:
    return read_json(settings_path(), _parse) or Settings()


# Checked without pydantic, whose import alone would take longer than the rest of the launch.
def _parse(stored: dict[str, Any]) -> Settings:
    settings = Settings()
    for name, value in stored.items():
        number = type(value) in (int, float)
        match name:
            case "bindings" if isinstance(value, dict):
                settings.bindings.update(_binding(*entry) for entry in value.items())
                continue
            case "sound_volume" | "music_volume":
                allowed = "" if number and 0 <= value <= 1 else "a number from 0 to 1"
            case "animation":
                allowed = "" if value in list(ANIMATION_SPEEDS) else " or ".join(ANIMATION_SPEEDS)
            case "text_scale":
                allowed = "" if number and value in TEXT_SCALES else " or ".join(map(str, TEXT_SCALES))
            case "reduced_motion" | "full_screen":
                allowed = "" if isinstance(value, bool) else "true or false"
            case "bindings":
                allowed = "an object"
            case _:
                raise ValueError(f'there is no setting "{name}"')
        if allowed:
            raise ValueError(f'"{name}" must be {allowed}')
        setattr(settings, name, value)
    return settings


def _binding(name: str, controls: Any) -> tuple[Command, tuple[str, ...]]:
    if name.upper() not in Command.__members__:
        raise ValueError(f'there is no command "{name}"')
    if not isinstance(controls, list) or not all(isinstance(control, str) for control in controls):
        raise ValueError(f'"{name}" must be a list of key names')
    return Command[name.upper()], tuple(control.lower() for control in controls)
