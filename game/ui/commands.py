"""What a player can ask for, and the keys and gamepad buttons that ask for it."""

import re
from collections.abc import Mapping
from enum import Enum


class Command(Enum):
    """Each value is the command's name on screen. The settings file stores the member's name."""

    UP = "Up"
    DOWN = "Down"
    LEFT = "Left"
    RIGHT = "Right"
    CONFIRM = "Confirm"
    BACK = "Back"
    NEXT = "Next control"
    PREVIOUS = "Previous control"
    INSPECT = "Look closer"
    MENU = "Menu"
    PAN_UP = "Pan or scroll up"
    PAN_DOWN = "Pan or scroll down"
    PAN_LEFT = "Pan left"
    PAN_RIGHT = "Pan right"
    ZOOM_IN = "Zoom in"
    ZOOM_OUT = "Zoom out"
    SKIP = "Skip animation"
    UNDO = "Undo"
    REDO = "Redo"
    HINT = "Hint"
    LOG = "Show or hide the log"
    MOVE = "Move"
    MOSEY = "Mosey"
    END_TURN = "End turn"
    DELAY = "Delay"
    DO_NOTHING = "Do Nothing"
    NEXT_TARGET = "Next target"
    CUT_AWAY = "Cut away (Six Bullets)"
    FULL_SCREEN = "Full screen"


DIRECTIONS = {Command.UP: (0, -1), Command.DOWN: (0, 1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}
PANS = {
    Command.PAN_UP: (0, -1),
    Command.PAN_DOWN: (0, 1),
    Command.PAN_LEFT: (-1, 0),
    Command.PAN_RIGHT: (1, 0),
}
REPEATING = {*DIRECTIONS, *PANS, Command.NEXT, Command.PREVIOUS, Command.ZOOM_IN, Command.ZOOM_OUT}

# A control is a key as SDL names it, in lower case and after any of "ctrl+" and "shift+", or "pad ...".
Bindings = Mapping[Command, tuple[str, ...]]

DEFAULT_BINDINGS: Bindings = {
    Command.UP: ("up", "pad up", "pad stick up"),
    Command.DOWN: ("down", "pad down", "pad stick down"),
    Command.LEFT: ("left", "pad left", "pad stick left"),
    Command.RIGHT: ("right", "pad right", "pad stick right"),
    Command.CONFIRM: ("return", "keypad enter", "pad a"),
    Command.BACK: ("escape", "pad b"),
    Command.NEXT: ("tab", "pad rb"),
    Command.PREVIOUS: ("shift+tab", "pad lb"),
    Command.INSPECT: ("i", "pad y"),
    Command.MENU: ("p", "f10", "pad start"),
    Command.PAN_UP: ("w", "pageup", "pad right stick up"),
    Command.PAN_DOWN: ("s", "pagedown", "pad right stick down"),
    Command.PAN_LEFT: ("a", "pad right stick left"),
    Command.PAN_RIGHT: ("d", "pad right stick right"),
    Command.ZOOM_IN: ("=", "+", "keypad +", "pad rt"),
    Command.ZOOM_OUT: ("-", "keypad -", "pad lt"),
    Command.SKIP: ("space", "pad right stick click"),
    Command.UNDO: ("ctrl+z", "pad stick click"),
    Command.REDO: ("ctrl+y", "ctrl+shift+z"),
    Command.HINT: ("h",),
    Command.LOG: ("l", "pad select"),
    Command.MOVE: ("m",),
    Command.MOSEY: ("n",),
    Command.END_TURN: ("e",),
    Command.DELAY: ("q",),
    Command.DO_NOTHING: ("x",),
    Command.NEXT_TARGET: ("t", "pad x"),
    Command.CUT_AWAY: ("f8",),
    Command.FULL_SCREEN: ("f11",),
}
_SPELLED = {"return": "Enter", "escape": "Esc", "pageup": "Page Up", "pagedown": "Page Down"}


def on_pad(control: str) -> bool:
    return control.startswith("pad ")


def control_label(control: str) -> str:
    """The control as printed on the key or button."""
    name = control.removeprefix("pad ")
    if on_pad(control) and name in ("up", "down", "left", "right"):
        return f"D-pad {name}"
    if on_pad(control):
        return name.upper() if len(name) <= 2 else name.capitalize()
    return _SPELLED.get(name, name.title())


def control_named(words: str) -> str:
    """The control that someone means who writes "Enter" or "Ctrl + Z"."""
    name = re.sub(r"\b(ctrl|shift) *\+ *", r"\1+", " ".join(words.lower().split()))
    modifiers = "".join(prefix for prefix in ("ctrl+", "shift+") if prefix in name)
    key = name.replace("ctrl+", "").replace("shift+", "")
    return modifiers + next((known for known, label in _SPELLED.items() if label.lower() == key), key)
