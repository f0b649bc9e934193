"""A scene's widgets as last built, and which of them has the focus, the mouse and the tooltip."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from math import dist

from pygame import Rect

from game.ui.commands import DIRECTIONS, PANS, Command
from game.ui.kit import Canvas, Look, Panel, Pointer, Scroll, Tip, Widget
from game.ui.kit.tips import draw_tip

TIP_DELAY = 0.45
OVERHANG = 14  # How far beyond its box a widget's shadow, glow or focus ring may reach.
CLICK_SLACK = 6  # How far the mouse may wander between press and release and still click.


def can_focus(widget: Widget) -> bool:
    return widget.wants_focus() if isinstance(widget, Scroll) else widget.focusable


def neighbour(start: Widget, step: tuple[int, int], others: Iterable[Widget]) -> Widget | None:
    """The nearest widget in a direction. Those in line, and in the same list, come first."""

    def gaps(box: Rect) -> tuple[float, float]:
        here = start.rect
        x, y = (
            max(box.left - here.right, here.left - box.right),
            max(box.top - here.bottom, here.top - box.bottom),
        )
        return (x, y) if step[0] else (y, x)

    def cost(widget: Widget) -> tuple[bool, bool, float]:
        ahead, aside = gaps(widget.rect)
        leaves_list = bool(step[1]) and start.parent is not None and widget.parent is not start.parent
        distance = max(ahead, 0) + 2 * max(aside, 0) + dist(widget.rect.center, start.rect.center) / 100
        return leaves_list, bool(step[0]) and aside >= 0, distance

    def is_ahead(widget: Widget) -> bool:
        dx, dy = widget.rect.centerx - start.rect.centerx, widget.rect.centery - start.rect.centery
        ahead, aside = gaps(widget.rect)
        in_view = widget.parent is start.parent or bool(widget.visible_rect())
        return in_view and dx * step[0] + dy * step[1] > 0 and (ahead >= 0 or ahead > aside)

    return min(filter(is_ahead, others), key=cost, default=None)


class Stage:
    def __init__(self, play: Callable[[str], None]) -> None:
        self.widgets: list[Widget] = []  # Every widget, those inside others included, bottom first.
        self.focused: Widget | None = None
        self.hovered: Widget | None = None
        self.uses = 0  # How many times a widget has acted.
        self.walls: Sequence[Rect] = ()  # Parts of the window that keep their shadows to themselves.
        self.large_view_room: Rect | None = None  # Where a tooltip with a picture goes, if not anywhere.
        self._play = play
        self._pressed: Widget | None = None
        self._pressed_at = (0.0, 0.0)
        self._wandered = False
        self._reported: str | None = None
        self._mouse: tuple[float, float] | None = None
        self._tip_in = TIP_DELAY
        self._hushed = False  # From a click until the mouse moves on: a tooltip would hide its result.

    def find(self, key: str) -> Widget | None:
        return next((widget for widget in self.widgets if widget.key == key), None)

    def rebuild(self, roots: Sequence[Widget]) -> None:
        old = {widget.key: widget for widget in self.widgets}
        self.widgets = [widget for root in roots for widget in root.walk()]
        new: dict[str, Widget] = {}
        for index, widget in enumerate(self.widgets):
            # Unnamed or namesake widgets are told apart by their place in the order.
            if not widget.key or widget.key in new:
                widget.key += f"#{index}"
            new[widget.key] = widget
            if widget.key in old:
                widget.inherit(old[widget.key])
        self._pressed = new.get(self._pressed.key) if self._pressed else None
        self.hovered = self._at(self._mouse)
        choices = [widget for widget in self.widgets if can_focus(widget)]
        defaults = [widget for widget in choices if widget.autofocus]
        fresh = [widget for widget in defaults if not (widget.key in old and old[widget.key].autofocus)]
        was = self.focused
        if fresh:
            self.focus(fresh[0])
        elif was and new.get(was.key) in choices:
            self.focused = new[was.key]
        elif was and not defaults:
            self.focus(min(choices, key=lambda w: dist(w.rect.center, was.rect.center), default=None))
        else:
            self.focus(next(iter(defaults or choices), None))

    def focus(self, widget: Widget | None) -> None:
        self.focused = widget
        self._tip_in = TIP_DELAY
        if widget and widget.parent:
            widget.parent.reveal(widget.rect)

    def focus_on(self, key: str) -> None:
        if (widget := self.find(key)) and can_focus(widget):
            self.focus(widget)

    def newly_focused(self) -> str | None:
        """The key of the widget that has taken the focus since this was last asked."""
        key = self.focused.key if self.focused else None
        moved, self._reported = key != self._reported, key
        return key if moved else None

    def offer(self, command: Command) -> bool:
        """Gives the focused widget first refusal."""
        return self.focused is not None and self._use(self.focused, command)

    def navigate(self, command: Command, by_mouse: bool) -> bool:
        """What a command does when neither the focused widget nor the scene wants it."""
        if widget := next((widget for widget in self.widgets if widget.shortcut is command), None):
            return self._use(widget, Command.CONFIRM)
        choices = [widget for widget in self.widgets if can_focus(widget)]
        if command is Command.INSPECT:
            self._tip_in = 0 if self._tip_in > 0 else float("inf")
            return True
        if command in PANS:
            subject = self.hovered if by_mouse else self.focused
            near = list(subject.lineage()) if subject else []
            return any(w.command(command) for w in near + self.widgets[::-1] if isinstance(w, Scroll))
        if self.focused is None:
            return False
        if command in (Command.NEXT, Command.PREVIOUS):
            step = 1 if command is Command.NEXT else -1
            self.focus(choices[(choices.index(self.focused) + step) % len(choices)])
            return True
        if command in DIRECTIONS:
            self.focus(neighbour(self.focused, DIRECTIONS[command], choices) or self.focused)
        return command in DIRECTIONS

    def point(self, pointer: Pointer) -> bool:
        """Sends a mouse event to the widget that it concerns. True if a widget used it."""
        self._mouse = None if pointer.kind == "leave" else pointer.pos
        left, self.hovered = self.hovered, self._at(self._mouse)
        used = False
        if left is not self.hovered:
            self._tip_in = TIP_DELAY
            used = left is not None and left.pointer(replace(pointer, kind="leave"))
        if self._hushed and dist(pointer.pos, self._pressed_at) > 3 * CLICK_SLACK:
            self._hushed, self._tip_in = False, TIP_DELAY
        if pointer.kind == "press":
            self._pressed, self._pressed_at, self._wandered = self.hovered, pointer.pos, False
            if self.hovered and can_focus(self.hovered):
                self.focused = self.hovered
        if pointer.kind == "drag" and dist(pointer.pos, self._pressed_at) > CLICK_SLACK:
            self._wandered = True
        target = self._pressed if pointer.kind in ("drag", "release") else self.hovered
        if target and pointer.kind != "leave":
            used |= any(not widget.why_not and widget.pointer(pointer) for widget in target.lineage())
        if pointer.kind == "wheel":
            self.hovered = self._at(self._mouse)
        if pointer.kind == "release":
            self._pressed = None
            # A button forgives a slip of the hand; something that is dragged, like the town, does not.
            if target and target is self.hovered and (target.sound or not self._wandered):
                used |= self._click(target, replace(pointer, kind="click"))
        return used

    def _click(self, widget: Widget, click: Pointer) -> bool:
        if not widget.why_not and widget.pointer(click):
            self._hushed = True
            return self._used(widget)
        if widget.why_not and click.button == 1:
            self._play("deny")
        if widget.why_not or widget.tooltip:
            self._hushed, self._tip_in = False, 0
        return bool(widget.why_not or widget.tooltip)

    def _use(self, widget: Widget, command: Command) -> bool:
        if not widget.why_not:
            return widget.command(command) and self._used(widget)
        if command is Command.CONFIRM:
            self._play("deny")
            self.focus(widget if can_focus(widget) else self.focused)
            self._tip_in = 0
        return command is Command.CONFIRM

    def _used(self, widget: Widget) -> bool:
        self.uses += 1
        self._tip_in = 2 * TIP_DELAY
        if widget.sound:
            self._play(widget.sound)
        return True

    def _at(self, pos: tuple[float, float] | None) -> Widget | None:
        under = [widget for widget in self.widgets if widget.rect.collidepoint(pos)] if pos else []
        for widget in reversed(under):
            solid = widget.focusable or widget.tooltip or (isinstance(widget, Panel) and not widget.parent)
            if solid and pos and widget.visible_rect().collidepoint(pos):
                return widget
        return None

    def let_go(self) -> None:
        """Forgets the mouse, when another scene or window takes it."""
        self._pressed = self.hovered = self._mouse = None

    def _tip_subject(self, by_mouse: bool) -> Widget | None:
        return (None if self._hushed else self.hovered) if by_mouse else self.focused

    def tip_shows(self, by_mouse: bool) -> bool:
        subject = self._tip_subject(by_mouse)
        return self._tip_in <= 0 and subject is not None and bool(subject.tooltip or subject.why_not)

    def tick(self, seconds: float, by_mouse: bool) -> bool:
        """True at the moment when a tooltip becomes due."""
        was, self._tip_in = self._tip_in, self._tip_in - seconds
        return was > 0 and self.tip_shows(by_mouse)

    def look(self, widget: Widget, by_mouse: bool, active: bool) -> Look:
        hovered = active and by_mouse and widget is self.hovered
        focused = active and widget is self.focused and (widget.takes_text or not by_mouse)
        return Look(hovered, focused, hovered and widget is self._pressed)

    def around(self, box: Rect) -> Rect:
        """As far as a shadow can reach from the box, or into it."""
        near = box.inflate(2 * OVERHANG, 2 * OVERHANG)
        # A pixel's slack, for boxes that have been rounded to the window's pixels and back.
        return near.clip(next((wall for wall in self.walls if wall.inflate(2, 2).contains(box)), near))

    def draw(self, canvas: Canvas, by_mouse: bool, active: bool) -> None:
        near = self.around(canvas.paintable())
        for widget in (widget for widget in self.widgets if near.colliderect(widget.rect)):
            look = self.look(widget, by_mouse, active)
            if widget.parent is None:
                widget.draw(canvas, look)
            elif widget.rect.colliderect(window := widget.parent.visible_rect()):
                with canvas.clipped(window):
                    widget.draw(canvas, look)

    def draw_tip(self, canvas: Canvas, by_mouse: bool, key_of: Callable[[Command], str]) -> None:
        widget = self._tip_subject(by_mouse)
        if widget is None or not self.tip_shows(by_mouse):
            return
        tip = widget.tooltip if isinstance(widget.tooltip, Tip) else Tip(widget.tooltip or "")
        if tip.text and widget.shortcut and (key := key_of(widget.shortcut)):
            tip = replace(tip, text=f"{tip.text}  [{key}]")
        room = (tip.picture and self.large_view_room) or canvas.area
        draw_tip(canvas, tip, widget.why_not, widget.visible_rect(), widget.group, room)
