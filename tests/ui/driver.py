"""Plays the game without a screen, through the same events that a mouse, keyboard or gamepad sends."""

import time
from collections import deque
from functools import partial

import pygame

from game.ui.app import App
from game.ui.audio import SOUNDS
from game.ui.commands import DIRECTIONS, Command, on_pad
from game.ui.inputs import PAD_AXES, PAD_BUTTONS
from game.ui.kit import Label
from game.ui.stage import can_focus, neighbour

SIZES = [(1280, 720), (1366, 768), (1920, 1080), (2560, 1080), (3840, 2160)]
_MODIFIERS = {"ctrl+": pygame.KMOD_LCTRL, "shift+": pygame.KMOD_LSHIFT}


def _play_if_it_exists(play, name):
    """Tests are silent, which would hide a misspelt sound."""
    assert (SOUNDS / f"{name}.ogg").exists(), name
    play(name)


class Driver:
    """Positions are in design units. Frames are drawn only when looked at, unless `always_draw`."""

    def __init__(self, *scenes, size=(1280, 720), always_draw=False, **settings):
        self.app = App(size)
        self.always_draw = always_draw
        self.device = "keyboard"  # What `command` and `choose` use: "keyboard" or "pad".
        for name, value in {"animation": "instant", "sound_volume": 0, **settings}.items():
            assert hasattr(self.app.settings, name)
            setattr(self.app.settings, name, value)
        self.app.audio.play = partial(_play_if_it_exists, self.app.audio.play)
        self.app.start(*scenes)
        pygame.event.clear()
        self.run()

    def close(self):
        self.app.close()

    # Time

    def run(self, frames=1, seconds=1 / 60):
        for _ in range(frames):
            self.app.frame(seconds, draw=self.always_draw)

    def wait(self, seconds):
        self.run(max(1, round(seconds * 20)), 1 / 20)

    def until(self, condition, frames=2000, patient=False):
        """`patient` also gives real time, for something done in another process."""
        for frame in range(frames):
            if condition():
                return
            time.sleep(patient * min(0.02, frame / 20_000))
            self.run(seconds=1 / 20)
        raise AssertionError(f"still waiting in {self.scene} after {frames} frames")

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))
        self.run()

    # Looking

    @property
    def scene(self):
        return self.app.scene

    @property
    def focused(self):
        return self.scene.stage.focused and self.scene.stage.focused.key

    def keys(self):
        """Everything that can be used just now."""
        return [w.key for w in self.scene.stage.widgets if can_focus(w) and not w.why_not]

    def widget(self, key):
        widget = self.scene.stage.find(key)
        assert widget, f"{type(self.scene).__name__} has no {key!r}, only {self.keys()}"
        return widget

    def text(self):
        """All the words that the top scene, its tooltip and the toasts show."""
        self.app.draw()
        return "\n".join(written.text for written in self.app.canvas.written)

    def screenshot(self, path):
        self.app.draw()
        pygame.image.save(self.app.canvas.surface, path)

    def layout_faults(self):
        """Text cut short, widgets off the window, and controls or labels that overlap."""
        self.app.draw()
        faults = [f"cut short: {w.text!r}" for w in self.app.canvas.written if w.cut]
        shown = [w for w in self.scene.stage.widgets if w.visible_rect()]
        area = self.app.canvas.area
        faults += [f"off the window: {w.key}" for w in shown if not area.contains(w.visible_rect())]
        solid = [w for w in shown if isinstance(w, Label) or (w.focusable and w.sound) or w.takes_text]
        for index, first in enumerate(solid):
            for second in solid[:index]:
                if first.visible_rect().colliderect(second.visible_rect()):
                    faults.append(f"overlap: {first.key} and {second.key}")
        return faults

    # Mouse

    def _pixel(self, target):
        if isinstance(target, str):
            widget = self.widget(target)
            for _ in range(500):
                if not widget.parent or widget.visible_rect().collidepoint(widget.rect.center):
                    break
                self.wheel(
                    1 if widget.rect.centery < widget.parent.rect.centery else -1, widget.parent.rect.center
                )
                widget = self.widget(target)
            target = widget.rect.center
        return tuple(round(part * self.app.canvas.scale) for part in target)

    def hover(self, target):
        """`target` is a widget's key or a position, here and below."""
        x, y = self._pixel(target)
        from_x, from_y = self._pixel(self.app.mouse)
        self.post(pygame.MOUSEMOTION, pos=(x, y), rel=(x - from_x, y - from_y), buttons=(0, 0, 0))
        return x, y

    def click(self, target, button=1):
        pos = self.hover(target)
        self.post(pygame.MOUSEBUTTONDOWN, pos=pos, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=pos, button=button)

    def drag(self, start, end, button=1):
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.hover(start), button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=self.hover(end), button=button)

    def wheel(self, notches, over=None):
        if over:
            self.hover(over)
        self.post(pygame.MOUSEWHEEL, x=0, y=notches, precise_x=0.0, precise_y=float(notches))

    # Keyboard and gamepad

    def press(self, *controls, pad=0):
        """Presses and releases each control: "return", "ctrl+z", "pad a", "pad stick left"."""
        for control in controls:
            self.hold(control, True, pad)
            self.hold(control, False, pad)

    def hold(self, control, down=True, pad=0):
        if control in PAD_BUTTONS.values():
            button = next(button for button, name in PAD_BUTTONS.items() if name == control)
            kind = pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP
            self.post(kind, instance_id=pad, button=button)
        elif on_pad(control):
            axis, ends = next(entry for entry in PAD_AXES.items() if control in entry[1])
            value = down * (32767 if control == ends[1] else -32768)
            self.post(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value)
        else:
            mod = sum(flag for prefix, flag in _MODIFIERS.items() if prefix in control)
            key = pygame.key.key_code(control.removeprefix("ctrl+").removeprefix("shift+"))
            self.post(pygame.KEYDOWN if down else pygame.KEYUP, key=key, mod=mod)

    def command(self, *commands):
        """Presses whatever is bound to each command on `self.device`."""
        for command in commands:
            bound = self.app.settings.bindings[command]
            self.press(next(control for control in bound if on_pad(control) == (self.device == "pad")))

    def reach(self, key):
        """Moves the focus to a widget with Next alone."""
        for _ in range(len(self.scene.stage.widgets) + 1):
            if self.focused == self.widget(key).key:
                return
            self.command(Command.NEXT)
        raise AssertionError(f"{key!r} cannot be focused")

    def choose(self, key):
        """Uses a widget without the mouse."""
        self.reach(key)
        self.command(Command.CONFIRM)

    def unreachable(self):
        """The widgets in view that direction keys alone cannot reach from the focused one."""
        choices = [w for w in self.scene.stage.widgets if can_focus(w)]
        seen, queue = {self.scene.stage.focused}, deque([self.scene.stage.focused] if choices else [])
        while queue:
            start = queue.popleft()
            found = {neighbour(start, step, choices) for step in DIRECTIONS.values()} - seen - {None}
            seen |= found
            queue += found
        return [w.key for w in choices if w not in seen and w.visible_rect()]

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    # The window

    def resize(self, size):
        self.app.window.size = size
        self.run()

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
