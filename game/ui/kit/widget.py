"""What every widget has, and what it is told about the pointer."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from dataclasses import KW_ONLY, dataclass, field
from typing import ClassVar, Literal

import pygame
from pygame import Rect

from game.ui.commands import Command
from game.ui.kit.canvas import Art, Canvas


@dataclass(frozen=True, slots=True)
class Pointer:
    """A mouse event, in design units. A "click" follows a "release" that did not wander from its "press"."""

    kind: Literal["move", "press", "drag", "release", "click", "wheel", "leave"]
    pos: tuple[float, float]
    button: int = 0
    delta: tuple[float, float] = (0, 0)  # How far a drag went, or the wheel's notches (up is positive).


@dataclass(frozen=True, slots=True)
class Tip:
    """A tooltip with a heading or a large view beside its text."""

    text: str = ""
    title: str = ""
    picture: Art | None = None


@dataclass(frozen=True, slots=True)
class Look:
    """How a widget should show itself just now. `focused` is false while the mouse is in use."""

    hovered: bool = False
    focused: bool = False
    pressed: bool = False

    @property
    def lit(self) -> bool:
        return self.hovered or self.focused


@dataclass(eq=False)
class Widget(ABC):
    """Widgets are thrown away at each rebuild. The key ties focus and hover to their successors."""

    rect: Rect
    _: KW_ONLY
    key: str = ""
    tooltip: str | Tip | None = None
    group: Rect | None = None  # The choices that it is one of, which its tooltip must not hide.
    why_not: str | None = None  # Greys the widget out, and says why.
    shortcut: Command | None = None  # Confirms the widget from anywhere in its scene.
    autofocus: bool = False  # Takes the focus when it appears.
    parent: "Widget | None" = field(default=None, init=False, repr=False)

    focusable: ClassVar[bool] = False
    takes_text: ClassVar[bool] = False
    sound: ClassVar[str | None] = None

    def __post_init__(self) -> None:
        self.rect = Rect(self.rect)

    @abstractmethod
    def draw(self, canvas: Canvas, look: Look) -> None: ...

    def appearance(self) -> Hashable:
        """Equal for widgets that draw alike, so that a successor need not be drawn if nothing has changed."""
        return self

    def command(self, command: Command) -> bool:
        """Offered each command while focused. True if it was used."""
        return False

    def pointer(self, pointer: Pointer) -> bool:
        """Offered each mouse event over the widget, and a whole drag that began on it. True if used."""
        return pointer.kind == "click" and pointer.button == 1 and self.command(Command.CONFIRM)

    def typed(self, event: pygame.Event) -> bool:
        """Offered raw key and text events while focused, if `takes_text`. True if used."""
        return False

    def inherit(self, old: "Widget") -> None:
        """Carries passing state, such as a scroll position, over from the widget that had this key."""
        return

    def reveal(self, box: Rect) -> None:
        """Asked to bring a part of its content into view."""
        return

    def walk(self) -> Iterator["Widget"]:
        yield self

    def lineage(self) -> Iterator["Widget"]:
        """The widget, then whatever contains it."""
        yield self
        if self.parent:
            yield from self.parent.lineage()

    def visible_rect(self) -> Rect:
        return self.rect.clip(self.parent.visible_rect()) if self.parent else self.rect
