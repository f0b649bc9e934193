"""The revelation map: cards on a wall, joined by red string."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from math import dist
from typing import ClassVar

from pygame import FRect, Rect, Vector2

from game.six_bullets import actions as act
from game.six_bullets.map_layout import CARD, PITCH, lay_out
from game.six_bullets.pieces import Text, chapter_title
from game.ui.commands import DIRECTIONS, PANS, Command
from game.ui.kit import (
    FILL,
    Button,
    Canvas,
    Label,
    Look,
    Panel,
    Pointer,
    Style,
    Widget,
    columns,
    inset,
    rows,
)
from game.ui.kit.palette import BRASS, GOLD, OCHRE, TURQUOISE
from game.ui.six_bullets.errands.asking import Hands
from game.ui.six_bullets.still import StillScene
from game.ui.six_bullets.wall import Hanging, WallPicture
from game.ui.stage import CLICK_SLACK
from game.ui.writing import Writing

ZOOMS = (0.12, 1.5)
_HELP = "Press a card to choose it, and drag it to move it. Drag the wall, or turn the wheel, to look around."


@dataclass(eq=False)
class Wall(Widget):
    scene: "MapScene"

    focusable: ClassVar[bool] = True

    def draw(self, canvas: Canvas, look: Look) -> None:
        """The scene draws the cards over everything else, since they move."""

    def command(self, command: Command) -> bool:
        return self.scene.steer(command)

    def pointer(self, pointer: Pointer) -> bool:
        return self.scene.point(pointer)


class MapScene(StillScene):
    def __init__(self, hands: Hands, on_change: Callable[[int], object]) -> None:
        """`on_change` is told how long the log was before each thing done here."""
        self.hands, self._on_change = hands, on_change
        self.chosen = len(hands.story.revelations) - 1 if hands.story.revelations else None
        self.linking: int | None = None  # The entry that a string is being run from.
        self.carrying = False  # The arrow keys move the chosen entry.
        self.zoom, self.centre = 1.0, Vector2()
        self._wall = Rect()
        self._wall_picture = WallPicture()
        self._dragged: int | None = None
        self._pressed_at = (0.0, 0.0)
        self._lay_out()

    def _lay_out(self) -> None:
        story = self.hands.story
        self.points = [Vector2(each) for each in lay_out(story.revelations, story.links)]

    def _play(self, action: act.Action) -> None:
        if refusal := self.hands.story.why_not(action):
            self.app.toast(refusal, "warning")
        else:
            self._on_change(len(self.hands.match.log))
            self.hands.play(action)
        self._lay_out()

    def build(self, area: Rect) -> Iterator[Widget]:
        top, wall, foot = rows(inset(area, 8, 6), 40, FILL, 60, gap=4)
        wall = inset(wall, 4)
        if wall != self._wall:
            self._wall = wall
            self.fit()
        title, *boxes = columns(top, FILL, 170, 90, 110, 44, 44, 110, gap=6)
        yield Label(inset(title, 8, 0), "The revelation map", Style(25, "display").light(GOLD))
        yield Wall(wall, self, key="wall", autofocus=True)
        entries, seat = self.hands.story.revelations, self.hands.scribe
        chosen = None if self.chosen is None else entries[self.chosen]
        yield Panel(foot)
        words, link, move, reword = columns(inset(foot, 14, 9), FILL, 130, 120, 130, gap=6)
        yield Label(words.inflate(0, 8), self._caption()[:600], Style(17))
        why_not = None if chosen else "Choose a card first."
        yield Button(
            link,
            "Link",
            self._start_link,
            icon="link",
            why_not=why_not,
            selected=self.linking is not None,
            tooltip="Run a string to another card, or cut one.",
        )
        yield Button(
            move,
            "Move",
            self._start_carry,
            icon="pin",
            why_not=why_not,
            selected=self.carrying,
            tooltip="Move it with the arrow keys.",
        )
        yield Button(reword, "Reword", self._reword, icon="quill", why_not=why_not)
        note = Writing(
            "A name or a place for the map", "", lambda words: self._note(act.Note(seat, Text(words))), 80
        )
        yield Button(boxes[0], "Add a name", partial(self.app.push, note), icon="plus")
        yield Button(boxes[1], "Tidy", self._tidy, tooltip="Lay every card out afresh.")
        yield Button(boxes[2], "See all", self.fit)
        yield Button(
            boxes[3],
            "",
            partial(self._zoom_by, 0.8),
            icon="minus",
            tooltip="Zoom out",
            shortcut=Command.ZOOM_OUT,
        )
        yield Button(
            boxes[4],
            "",
            partial(self._zoom_by, 1.25),
            icon="plus",
            tooltip="Zoom in",
            shortcut=Command.ZOOM_IN,
        )
        yield Button(boxes[5], "Close", self.close, "primary")

    def _caption(self) -> str:
        if self.linking is not None:
            return "Now choose the card at the other end. If the two are linked already, the string is cut."
        if self.carrying:
            return "Move it with the arrow keys, then confirm."
        if self.chosen is not None:
            entry = self.hands.story.revelations[self.chosen]
            return f"{entry.name}  ({chapter_title(entry.chapter)}, {self.hands.name(entry.seat)})"
        return (
            _HELP
            if self.points
            else "Nothing is known yet. Conflicts earn revelation dice, and those buy secrets."
        )

    # Changing the map

    def _note(self, note: act.Note) -> None:
        self._play(note)
        self.chosen = len(self.points) - 1
        self.fit()

    def _reword(self) -> None:
        assert self.chosen is not None
        entry, seat = self.hands.story.revelations[self.chosen], self.hands.scribe
        self.app.push(
            Writing(
                "Other words",
                entry.label.words,
                lambda words: self._play(act.Reword(seat, "revelation", entry.id, Text(words))),
            )
        )

    def _tidy(self) -> None:
        if moved := [each.id for each in self.hands.story.revelations if each.pinned_at]:
            self._on_change(len(self.hands.match.log))
            self.hands.play(
                *filter(self.hands.can, (act.Arrange(self.hands.scribe, each, None) for each in moved))
            )
            self._lay_out()
        self.fit()

    def _start_link(self) -> None:
        self.linking, self.carrying = self.chosen if self.linking is None else None, False
        self.focus("wall")

    def _start_carry(self) -> None:
        if self.carrying:
            self._confirm()
        else:
            self.linking, self.carrying = None, True
            self.focus("wall")

    def _confirm(self) -> None:
        if self.chosen is None:
            return
        if self.carrying:
            self.carrying = False
            self._put_down(self.chosen)
        elif self.linking is None:
            self.linking = self.chosen
        else:
            first, second = sorted((self.linking, self.chosen))
            self.linking = None
            if first != second:
                self._play(
                    act.Link(self.hands.scribe, first, second, (first, second) not in self.hands.story.links)
                )

    def _put_down(self, entry: int) -> None:
        self._play(
            act.Arrange(self.hands.scribe, entry, (round(self.points[entry].x), round(self.points[entry].y)))
        )

    def back(self) -> None:
        if self.linking is None and not self.carrying:
            self.close()
        self.linking, self.carrying = None, False
        self._lay_out()

    # Looking around

    def fit(self) -> None:
        boxes = [FRect(point, (0, 0)).inflate(PITCH) for point in self.points or [Vector2()]]
        whole = boxes[0].unionall(boxes)
        self._look(Vector2(whole.center), min(1.25, self._wall.w / whole.w, self._wall.h / whole.h))

    def _look(self, centre: Vector2, zoom: float) -> None:
        self.centre, self.zoom = centre, min(ZOOMS[1], max(ZOOMS[0], zoom))

    def _zoom_by(self, factor: float, about: tuple[float, float] | None = None) -> None:
        if about is None and self.chosen is not None and self._wall.contains(self._spot(self.chosen)):
            about = self._spot(self.chosen).center
        offset = Vector2(about or self._wall.center) - self._wall.center
        held = self.centre + offset / self.zoom
        self._look(self.centre, self.zoom * factor)
        self.centre = held - offset / self.zoom

    def _spot(self, entry: int) -> FRect:
        middle = self._wall.center + (self.points[entry] - self.centre) * self.zoom
        return FRect(middle, (0, 0)).inflate(Vector2(CARD) * self.zoom)

    @property
    def spots(self) -> list[FRect]:
        """Where each card is in the window."""
        return [self._spot(entry) for entry in range(len(self.points))]

    def steer(self, command: Command) -> bool:
        if command in PANS:
            self._look(self.centre + Vector2(PANS[command]) * 90 / self.zoom, self.zoom)
        elif command is Command.CONFIRM:
            self._confirm()
        elif command in DIRECTIONS and self.points:
            return self._step(Vector2(DIRECTIONS[command]))
        return command in PANS or command is Command.CONFIRM

    def _step(self, heading: Vector2) -> bool:
        """Move the chosen card, or choose its neighbour. False at the edge, so the focus can leave."""
        if self.chosen is None:
            self.chosen = 0
        elif self.carrying:
            self.points[self.chosen] = self.points[self.chosen] + heading * 28
        else:
            offsets = {at: point - self.points[self.chosen] for at, point in enumerate(self.points)}
            ahead = [at for at, offset in offsets.items() if offset.dot(heading) > 1]
            if not ahead:
                return False
            self.chosen = min(
                ahead, key=lambda at: offsets[at].dot(heading) + 1.5 * abs(offsets[at].cross(heading))
            )
        in_view = self._wall.contains(self._spot(self.chosen))
        self._look(self.centre if in_view else self.points[self.chosen].copy(), self.zoom)
        return True

    def point(self, pointer: Pointer) -> bool:
        under = (
            FRect(pointer.pos, (1, 1)).collidelistall(self.spots)
            if pointer.kind in ("press", "click")
            else []
        )
        match pointer.kind:
            case "wheel":
                self._zoom_by(1.15 ** max(-3, min(3, pointer.delta[1])), pointer.pos)
            case "press":
                self._dragged, self._pressed_at = (
                    under[-1] if under and pointer.button == 1 else None,
                    pointer.pos,
                )
            case "drag" if self._dragged is None:
                self._look(self.centre - Vector2(pointer.delta) / self.zoom, self.zoom)
            case "drag" if self._dragged is not None:
                self.points[self._dragged] = self.points[self._dragged] + Vector2(pointer.delta) / self.zoom
            case "release" if self._dragged is not None and dist(pointer.pos, self._pressed_at) > CLICK_SLACK:
                self.chosen = self._dragged
                self._put_down(self._dragged)
            case "click" if not self.carrying:
                self.chosen = under[-1] if under else None
                if self.linking is not None:
                    self._confirm()
                    self.linking = None
            case _:
                return False
        return True

    # Drawing

    def update(self, seconds: float) -> bool:
        return bool(self._wall_picture.unlettered)

    def draw_under(self, canvas: Canvas) -> None:
        canvas.backdrop()
        canvas.rounded(self._wall.inflate(8, 8), BRASS, 5, 5)

    def draw_over(self, canvas: Canvas) -> None:
        story = self.hands.story
        near = {self.chosen, *(each for line in story.links if self.chosen in line for each in line)}
        tints = {each: TURQUOISE if each == self.linking else OCHRE for each in near if each is not None}
        hanging = Hanging(story.revelations[:], story.links[:], self.points[:], tints, self.chosen, self.zoom)
        self._wall_picture.draw(canvas, self._wall, hanging, self.centre)
        if self.chosen is not None:
            steering = not self.app.by_mouse and isinstance(self.stage.focused, Wall)
            with canvas.clipped(self._wall):
                canvas.rounded(self._spot(self.chosen).inflate(6, 6), TURQUOISE if steering else GOLD, 8, 3)
