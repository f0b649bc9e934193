"""The window, its stack of scenes, and the loop that feeds them."""

import gc
import os
from pathlib import Path

import pygame
from pygame import Rect, Surface
from pygame._sdl2 import controller

from game.table.errors import UserError
from game.ui import crash
from game.ui.audio import Audio
from game.ui.commands import Command
from game.ui.dialog import Dialog
from game.ui.inputs import Inputs
from game.ui.kit import Canvas, Pointer, cache, images, palette, shapes
from game.ui.kit.canvas import DESIGN_SIZE
from game.ui.kit.tips import Toast, draw_toasts
from game.ui.leaving import leave
from game.ui.scene import Scene
from game.ui.settings import Settings, load_settings
from game.ui.stage import Stage

FRAME_RATE = 60
FADE_SECONDS = 0.16
_TYPING = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING)


def _opening_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = max(1, 0.8 * min(width / DESIGN_SIZE[0], height / DESIGN_SIZE[1]))
    return round(DESIGN_SIZE[0] * scale), round(DESIGN_SIZE[1] * scale)


def _settle_memory() -> None:
    """Before a game, so that the collector never stalls a frame by going over all that has been loaded."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()


class App:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        self._complaint = ""
        try:
            self.settings = load_settings()
        except UserError as error:
            self.settings, self._complaint = Settings(), str(error)
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            pygame.display.init()
            self.window = pygame.Window(
                "Wild West Shootouts", size or _opening_size(), resizable=True, allow_high_dpi=True
            )
        except pygame.error as error:
            raise UserError(f"The game's window could not be opened: {error}.") from error
        self.window.minimum_size = DESIGN_SIZE
        self.canvas = Canvas(self.window.get_surface(), self.settings.text_scale)
        cache.size_for(self.canvas.surface)
        self.inputs = Inputs(self.settings)
        self.audio = Audio(self.settings)
        self.scenes: list[Scene] = []
        self.toasts: list[Toast] = []
        self.mouse = (-1.0, -1.0)
        self._size = self.canvas.surface.size
        self._dirty = True
        self._parts: list[Rect] = []
        self._full_screen = False
        self._typing = True  # SDL starts with text input on.
        self._button = 0
        self._beneath: Surface | None = None
        self._fading: Surface | None = None
        self._fade_left = 0.0
        self.frames_drawn = 0

    # The scene stack

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.scene.stage.let_go()
        scene.app, scene.stage = self, Stage(self.audio.play)
        self.scenes.append(scene)
        scene.on_open()
        if scene.saver:
            _settle_memory()
        if scene is self.scene:
            self._show_top()

    def remove(self, *scenes: Scene) -> None:
        """Takes scenes off the stack, wherever they are. The game ends when none is left."""
        top = self.scenes[-1:]
        for scene in scenes:
            if scene in self.scenes:
                self.scenes.remove(scene)
                scene.on_close()
        self._beneath = None
        if self.scenes and self.scenes[-1:] != top:
            self._show_top()

    def replace(self, scene: Scene) -> None:
        old = self.scene
        self.push(scene)
        self.remove(old)

    def home(self, scene: Scene | None = None) -> None:
        """Closes everything above the first scene, the title, and opens `scene` there if one is given."""
        closing = self.scenes[:0:-1]
        if scene:
            self.push(scene)
        self.remove(*closing)

    def quit(self) -> None:
        self.remove(*reversed(self.scenes))

    def _show_top(self) -> None:
        self._beneath = None
        if self.frames_drawn and not self.settings.reduced_motion:
            self._fading, self._fade_left = self.canvas.surface.copy(), self.settings.duration(FADE_SECONDS)
        self.scene.refresh()
        self.scene.on_show()

    # Services

    def toast(self, text: str, icon: str | None = None) -> None:
        """A passing notice, shown for long enough to read."""
        others = [toast for toast in self.toasts if toast.text != text]
        self.toasts = [*others[-2:], Toast(text, icon, min(12, 2.2 + len(text) / 18))]
        self.redraw()

    def keep_settings(self) -> None:
        """A change still applies when it cannot be kept."""
        try:
            self.settings.save()
        except UserError as error:
            self.toast(str(error), "warning")

    def redraw(self, part: Rect | None = None) -> None:
        """The whole window, or only a part of it, which costs less."""
        if part is None:
            self._dirty = True
        elif part not in self._parts:
            self._parts.append(part)

    # The loop

    def run(self, *scenes: Scene) -> None:
        """Opens the scenes, the last on top, and plays until the window closes."""
        try:
            self.start(*scenes)
            clock = pygame.Clock()
            while self.scenes:
                try:
                    # A long pause, such as a dragged window, must not make an animation jump.
                    self.frame(min(clock.tick(FRAME_RATE) / 1000, 0.1))
                except Exception as error:
                    crash.recover(self, error)
        finally:
            self.close()

    def close(self) -> None:
        self.quit()
        self.window.destroy()

    def start(self, *scenes: Scene) -> None:
        for scene in scenes:
            self.push(scene)
        if self._complaint:
            self.push(Dialog("Starting with the usual settings", self._complaint))
        self._prepare()
        self.draw()
        # Devices can be slow to open, so they wait until there is something to look at.
        self.window.set_icon(images.image("icon.png"))
        self.audio.open()
        controller.init()
        pygame.key.set_repeat(400, 35)

    def frame(self, seconds: float, draw: bool = True) -> None:
        """Reads input, lets time pass, and draws if anything changed."""
        try:
            for event in pygame.event.get():
                if self._prepare():
                    self._handle(event)
            if self._prepare() and (command := self.inputs.repeat(seconds)):
                self._command(command)
            if self._prepare():
                self._pass_time(seconds)
        except UserError as error:
            self.push(Dialog("That didn't work", str(error)))
        if self._prepare() and draw and (self._dirty or self._parts):
            self.draw(*() if self._dirty else self._parts)

    def _pass_time(self, seconds: float) -> None:
        scene = self.scene
        self.audio.music(next((s.music for s in reversed(self.scenes) if s.music), "music_title"))
        for toast in self.toasts:
            toast.seconds_left -= seconds
        lasting = [toast for toast in self.toasts if toast.seconds_left > 0]
        self._dirty |= len(lasting) != len(self.toasts) or self._fading is not None
        self.toasts = lasting
        self._fade_left -= seconds
        if self._fade_left <= 0:
            self._fading = None
        self._dirty |= scene.stage.tick(seconds, self.by_mouse)
        if scene.update(seconds):
            self.redraw()

    def _prepare(self) -> bool:
        """Brings the window and the widgets up to date. False once there is no scene left."""
        if self.settings.full_screen != self._full_screen:
            self._full_screen = self.settings.full_screen
            if self._full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
        surface = self.window.get_surface()
        if (surface.size, self.settings.text_scale) != (self._size, self.canvas.text_scale):
            self.canvas, self._size = Canvas(surface, self.settings.text_scale), surface.size
            cache.size_for(surface)
            self._beneath = self._fading = None
            for scene in self.scenes:
                scene.refresh()
        self.canvas.surface = surface
        for scene in self._visible():
            if scene.stale:
                self._rebuild(scene)
        focused = self.scene.stage.focused if self.scenes else None
        typing = focused is not None and focused.takes_text
        if typing != self._typing:
            self._typing = typing
            if typing:
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()
        return bool(self.scenes)

    def _rebuild(self, scene: Scene) -> None:
        scene.stale = False
        scene.stage.rebuild(list(scene.build(self.canvas.area.copy())))
        if scene.wanted_focus:
            scene.stage.focus_on(scene.wanted_focus)
            scene.wanted_focus = None
        if scene is not self.scene:
            self._beneath = None
        self._dirty |= not scene.redraws_itself
        scene.redraws_itself = False

    def _visible(self) -> list[Scene]:
        first = max((index for index, scene in enumerate(self.scenes) if not scene.overlay), default=0)
        return self.scenes[first:]

    # Input

    @property
    def by_mouse(self) -> bool:
        return self.inputs.device == "mouse"

    def _handle(self, event: pygame.Event) -> None:
        scene, was_by_mouse = self.scene, self.by_mouse
        focused = scene.stage.focused
        if event.type in _TYPING and focused and focused.takes_text and focused.typed(event):
            scene.refresh()
        elif control := self.inputs.read(event):
            self.redraw()
            command = self.inputs.command(control)
            if scene.on_control(control):
                scene.refresh()
            elif command:
                self._command(command, was_by_mouse)
        elif pointer := self._pointer(event):
            self._point(pointer)
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            leave(self, self.quit)
        elif event.type == pygame.DROPFILE:
            if not any(below.on_drop(Path(event.file)) for below in self.scenes[::-1]):
                self.toast(f"{Path(event.file).name} cannot be opened here.", "warning")
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._button = 0
            scene.stage.let_go()
            self.redraw()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.redraw()

    def _command(self, command: Command, was_by_mouse: bool = False) -> None:
        scene = self.scene
        self.redraw()
        if command is Command.FULL_SCREEN:
            self.settings.full_screen = not self.settings.full_screen
            scene.refresh()
            self.keep_settings()
            return
        before = scene.stage.uses
        if scene.stage.offer(command) or scene.on_command(command):
            scene.refresh()
        elif not scene.stage.navigate(command, was_by_mouse) and command is Command.BACK:
            scene.back()
            scene.refresh()
        elif scene.stage.uses != before:
            scene.refresh()

    def _pointer(self, event: pygame.Event) -> Pointer | None:
        # On a high-density display the window's points are larger than its pixels.
        unit = self._size[0] / self.window.size[0] / self.canvas.scale
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.mouse = (event.pos[0] * unit, event.pos[1] * unit)
        match event.type:
            case pygame.MOUSEMOTION:
                delta = (event.rel[0] * unit, event.rel[1] * unit)
                return Pointer("drag" if self._button else "move", self.mouse, self._button, delta)
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                self._button = event.button
                return Pointer("press", self.mouse, event.button)
            case pygame.MOUSEBUTTONUP if event.button == self._button:
                self._button = 0
                return Pointer("release", self.mouse, event.button)
            case pygame.MOUSEWHEEL:
                return Pointer("wheel", self.mouse, delta=(event.precise_x, event.precise_y))
            case pygame.WINDOWLEAVE if not self._button:
                return Pointer("leave", self.mouse)
        return None

    def _point(self, pointer: Pointer) -> None:
        scene, before = self.scene, (self.scene.stage.hovered, self.inputs.device)
        if pointer.kind != "leave":
            self.inputs.device = "mouse"
        used = scene.stage.point(pointer)
        by_button = pointer.kind in ("press", "release")
        if used and by_button:
            scene.refresh()
        if used or by_button or before != (scene.stage.hovered, self.inputs.device):
            self.redraw()

    # Drawing

    def draw(self, *parts: Rect) -> None:
        for part in parts or (self.canvas.area.inflate(2, 2),):
            with self.canvas.clipped(part):
                self._paint()
        self.window.flip()
        self._dirty = False
        self._parts.clear()
        self.frames_drawn += 1

    def _paint(self) -> None:
        canvas = self.canvas
        *beneath, top = self._visible()
        canvas.written.clear()
        if beneath and self._beneath is None:
            for scene in beneath:
                scene.draw(canvas, self.by_mouse, active=False)
                canvas.surface.blit(shapes.blank(self._size, palette.faded(palette.SOOT, 140)))
            self._beneath = canvas.surface.copy()
            canvas.written.clear()
        elif beneath and self._beneath:
            canvas.surface.blit(self._beneath)
        top.draw(canvas, self.by_mouse, active=True)
        top.stage.draw_tip(canvas, self.by_mouse, self.inputs.label)
        if self._fading and self._fade_left > 0:
            self._fading.set_alpha(round(255 * self._fade_left / FADE_SECONDS))
            canvas.surface.blit(self._fading)
        draw_toasts(canvas, self.toasts)
