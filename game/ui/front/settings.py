"""The settings screen. Each change takes effect, and is kept, as it is made."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil

from pygame import Rect

from game.table.words import counted
from game.ui.commands import Command, control_label, on_pad
from game.ui.dialog import Answer, Dialog, sheet
from game.ui.kit import (
    BODY,
    FILL,
    NOTE,
    STRONG,
    Button,
    Choice,
    Label,
    Scroll,
    Slider,
    Toggle,
    Widget,
    centred,
    columns,
    inset,
    rows,
)
from game.ui.page import beneath, leaf, page
from game.ui.scene import Scene
from game.ui.settings import TEXT_SCALES

_SPEEDS = {"1x": "Normal", "2x": "Twice as fast", "instant": "Instant"}
_SIZES = dict(zip(TEXT_SCALES, ("Normal", "Large", "Largest"), strict=True))
_PATIENCE = 8  # Seconds. A gamepad has no button to spare for cancelling, since any may be bound.


class SettingsScene(Scene):
    def build(self, area: Rect) -> Iterator[Widget]:
        layout = page(area, "Settings", self.close)
        left, right = columns(layout.body, 500, FILL, gap=16)
        sound, picture = rows(left, 210, FILL, gap=14)
        yield from self._sound(sound)
        yield from self._picture(picture)
        yield from self._controls(right)
        yield from layout.frame
        yield Button(columns(layout.foot, FILL, 260)[1], "Reset everything", self._ask_reset, icon="undo")

    def _set(self, name: str) -> Callable[[object], None]:
        def change(value: object) -> None:
            setattr(self.app.settings, name, value)
            self.refresh()
            self.app.keep_settings()

        return change

    def _sound(self, box: Rect) -> Iterator[Widget]:
        yield from leaf(box, "Sound")
        volumes = {"Effects": "sound_volume", "Music": "music_volume"}
        for (label, name), line in zip(volumes.items(), rows(beneath(box), 48, 48), strict=True):
            words, slider, figure = columns(line, 120, FILL, 62)
            value = getattr(self.app.settings, name)
            yield Label(words, label, STRONG)
            yield Slider(inset(slider, 0, 4), value, self._set(name), key=label)
            yield Label(figure, f"{value:.0%}" if value else "Off", BODY.but(align="right"))

    def _picture(self, box: Rect) -> Iterator[Widget]:
        yield from leaf(box, "Picture")
        settings = self.app.settings
        speed, size, motion, screen = rows(beneath(box), 44, 44, 44, 44, gap=16)
        words, choice = columns(speed, 170, FILL)
        yield Label(words, "Animation", STRONG)
        tip = "How fast dice, cards and figures move. It never changes a result."
        yield Choice(
            choice, _SPEEDS, settings.animation, self._set("animation"), key="Animation", tooltip=tip
        )
        words, choice = columns(size, 170, FILL)
        yield Label(words, "Text size", STRONG)
        yield Choice(choice, _SIZES, settings.text_scale, self._set("text_scale"), key="Text size")
        tip = "No shaking, sweeping or fading."
        yield Toggle(
            motion,
            "Reduced motion",
            settings.reduced_motion,
            self._set("reduced_motion"),
            STRONG,
            tooltip=tip,
        )
        yield Toggle(screen, "Full screen", settings.full_screen, self._set("full_screen"), STRONG)

    def _controls(self, box: Rect) -> Iterator[Widget]:
        yield from leaf(box, "Controls")
        header, table = rows(beneath(box), 24, FILL, gap=2)
        inside, split = Scroll.inside(table), (FILL, 170, 190)
        places = columns(Rect(inside.x, header.y, inside.w, header.h), *split)
        yield Label(places[0], "Press one to change it", NOTE)
        yield Label(places[1], "Keyboard", NOTE.centred())
        yield Label(places[2], "Gamepad", NOTE.centred())
        lines: list[Widget] = []
        for command, line in zip(Command, rows(inside, *[36] * len(Command), gap=6), strict=True):
            words, *buttons = columns(line, *split)
            lines.append(Label(words, command.value))
            for pad, place in zip((False, True), buttons, strict=True):
                held = [control_label(c) for c in self.app.settings.bindings[command] if on_pad(c) == pad]
                lines.append(
                    Button(
                        place,
                        held[0] if held else "–",
                        partial(self.app.push, Listening(command, pad)),
                        key=f"{command.value} {'button' if pad else 'key'}",
                        tooltip=f"Also {' and '.join(held[1:])}" if held[1:] else None,
                    )
                )
        yield Scroll(table, lines, key="controls")

    def _ask_reset(self) -> None:
        text = "Sound, picture and every control go back to how they began."
        answers = Answer("Reset", self._reset), Answer("Cancel", primary=True)
        self.app.push(Dialog("Reset everything?", text, *answers))

    def _reset(self) -> None:
        self.app.settings.reset()
        self.app.keep_settings()


class Listening(Scene):
    """Waits for the key or button that a command is to have."""

    overlay = True

    def __init__(self, command: Command, pad: bool) -> None:
        self._command, self._pad = command, pad
        self._seconds_left = float(_PATIENCE)

    def build(self, area: Rect) -> Iterator[Widget]:
        frame, content = sheet(area, self._command.value, 440, 150)
        yield from frame
        words, wait, button = rows(content, FILL, 28, 46)
        yield Label(
            words, f"Press the new {'gamepad button' if self._pad else 'key'}.", BODY.but(20).centred()
        )
        yield Label(
            wait,
            f"Or wait {counted(ceil(self._seconds_left), 'second')} to leave it as it is.",
            NOTE.centred(),
        )
        yield Button(centred(button, 200, button.h), "Cancel", self.close)

    def update(self, seconds: float) -> bool:
        shown = ceil(self._seconds_left)
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.close()
        elif ceil(self._seconds_left) != shown:
            self.refresh()
        return False

    def on_control(self, control: str) -> bool:
        if on_pad(control) != self._pad:
            return False
        self.close()
        if control != "escape" or self._command is Command.BACK:
            self._bind(control)
        return True

    def _bind(self, control: str) -> None:
        settings = self.app.settings
        loser = settings.rebind(self._command, control)
        self.app.keep_settings()
        if loser:
            left = [control_label(held) for held in settings.bindings[loser] if on_pad(held) == self._pad]
            fate = f"is now {left[0]}" if left else f"now has no {'button' if self._pad else 'key'}"
            self.app.toast(f"{loser.value} had {control_label(control)}, and {fate}.", "warning")
