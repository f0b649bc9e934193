"""Turns keys and any number of gamepads into named controls, and those into commands."""

from typing import Literal

import pygame
from pygame._sdl2 import controller

from game.ui.commands import REPEATING, Command, control_label, on_pad
from game.ui.settings import Settings

Device = Literal["mouse", "keyboard", "pad"]

PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "pad a",
    pygame.CONTROLLER_BUTTON_B: "pad b",
    pygame.CONTROLLER_BUTTON_X: "pad x",
    pygame.CONTROLLER_BUTTON_Y: "pad y",
    pygame.CONTROLLER_BUTTON_BACK: "pad select",
    pygame.CONTROLLER_BUTTON_START: "pad start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "pad stick click",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "pad right stick click",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "pad lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "pad rb",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "pad up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "pad down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "pad left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "pad right",
}
# The control at each end of an axis. A trigger has only one.
PAD_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("pad stick left", "pad stick right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("pad stick up", "pad stick down"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("pad right stick left", "pad right stick right"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("pad right stick up", "pad right stick down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("pad lt", "pad lt"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("pad rt", "pad rt"),
}
# A stick must come well back before it counts again, or a trembling thumb would press twice.
PUSHED, RELEASED = 18_000, 11_000
FIRST_REPEAT, NEXT_REPEAT = 0.35, 0.08

_MODIFIERS = ("shift", "ctrl", "alt", "gui", "command", "windows", "option")


def key_control(event: pygame.Event) -> str | None:
    name = pygame.key.name(event.key, use_compat=False).lower()
    if not name or name.endswith(_MODIFIERS) or event.mod & pygame.KMOD_ALT:
        return None
    ctrl = "ctrl+" if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else ""
    return ctrl + ("shift+" if event.mod & pygame.KMOD_SHIFT else "") + name


class Inputs:
    def __init__(self, settings: Settings) -> None:
        self.device: Device = "mouse"  # The one used last.
        self._settings = settings
        self._pads: dict[int, controller.Controller] = {}
        self._held: dict[tuple[int | None, str, int], str] = {}  # By pad, kind and code.
        self._repeat_in = FIRST_REPEAT

    def command(self, control: str) -> Command | None:
        bindings = self._settings.bindings
        # Many layouts need Shift to reach a symbol, so it is ignored where it means nothing more.
        for name in (control, control.removeprefix("shift+")):
            for command, controls in bindings.items():
                if name in controls:
                    return command
        return None

    def label(self, command: Command) -> str:
        """The command's key, or its button if a gamepad is in use. Empty if it has none."""
        controls = [c for c in self._settings.bindings[command] if on_pad(c) == (self.device == "pad")]
        return control_label(controls[0]) if controls else ""

    def read(self, event: pygame.Event) -> str | None:
        """The control that the event newly presses, if any."""
        match event.type:
            case pygame.KEYDOWN:
                return self._press((None, "key", event.key), key_control(event))
            case pygame.KEYUP:
                self._held.pop((None, "key", event.key), None)
            case pygame.CONTROLLERBUTTONDOWN:
                return self._press((event.instance_id, "button", event.button), PAD_BUTTONS.get(event.button))
            case pygame.CONTROLLERBUTTONUP:
                self._held.pop((event.instance_id, "button", event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in PAD_AXES:
                source = (event.instance_id, "axis", event.axis)
                if abs(event.value) >= PUSHED:
                    return self._press(source, PAD_AXES[event.axis][event.value > 0])
                if abs(event.value) < RELEASED:
                    self._held.pop(source, None)
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                self._held = {key: held for key, held in self._held.items() if key[0] != event.instance_id}
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
        return None

    def repeat(self, seconds: float) -> Command | None:
        """The command to send again because its control is still held."""
        if not self._held:
            return None
        self._repeat_in -= seconds
        if self._repeat_in > 0:
            return None
        self._repeat_in = NEXT_REPEAT
        command = self.command(next(reversed(self._held.values())))
        return command if command in REPEATING else None

    def _press(self, source: tuple[int | None, str, int], control: str | None) -> str | None:
        if control is None or self._held.get(source) == control:
            return None
        self._held[source] = control
        self._repeat_in = FIRST_REPEAT
        self.device = "pad" if on_pad(control) else "keyboard"
        return control

    def _plug_in(self, index: int) -> None:
        try:
            pad = controller.Controller(index)
            self._pads[pad.as_joystick().get_instance_id()] = pad
        except pygame.error:
            pass  # It was unplugged again before its event was read.
