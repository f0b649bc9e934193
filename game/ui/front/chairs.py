"""The six places at the table, on the set-up screen."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.ai.shootout.registry import LEVELS
from game.shootout.card_set import Gunslinger
from game.shootout.setup import HUMAN, SEATS, HouseRule
from game.ui.front.gallery import Gallery
from game.ui.front.plan import POSSES, Chair, Plan
from game.ui.front.posters import paint_portrait, paint_vacancy
from game.ui.front.roster import NAME_LIMIT, Roster
from game.ui.kit import (
    FILL,
    Button,
    Canvas,
    Choice,
    Drawing,
    Label,
    Look,
    Panel,
    Style,
    Tile,
    Widget,
    centred,
    columns,
    grid,
    inset,
    palette,
    rows,
)
from game.ui.kit.palette import FADED_INK, GOLD, OCHRE, SAND, SOOT, faded
from game.ui.scene import Scene
from game.ui.writing import Writing

_PLAYERS = {HUMAN: "A person"} | {level: f"Computer: {level.capitalize()}" for level in LEVELS}
_ASKING = {False: "Out of turn: ask me", True: "Out of turn: answer for me"}
_ABOUT_ASKING = "Who settles your defences, reactions and wounds. The pause menu can change it later."
_BUILDS = {False: "Build: their usual", True: "Build: their choice"}
_ABOUT_BUILDS = "The gunslinger's usual cards, or ones that the computer chooses for this game."
_CHOOSING = "Chooses a Colt, cards and upgrades as the game starts."


@dataclass
class Chairs:
    scene: Scene
    plan: Plan
    roster: Roster

    def build(self, box: Rect) -> Iterator[Widget]:
        seats = self.plan.seats(self.roster)
        for number, place in enumerate(grid(box, SEATS[-1], 3, (box.h - 12) // 2, gap=12)):
            if number < len(seats):
                yield from self._chair(place, number, seats[number].gunslinger)
            elif number == len(seats):
                yield Tile(place, partial(paint_vacancy, "Add a seat"), self._add, key="Add a seat")
            else:
                yield Drawing(place, partial(_paint_empty, number))

    def _chair(self, box: Rect, number: int, gunslinger: Gunslinger) -> Iterator[Widget]:
        chair, key = self.plan.chairs[number], f"Seat {number + 1}"
        in_posses = HouseRule.POSSES in self.plan.house_rules
        yield Panel(box)
        heights = [30] * 3 if in_posses else [36] * 2
        head, middle, player, asking, *posse = rows(inset(box, 14, 13), 32, FILL, *heights, gap=6)
        name, remove = columns(head, FILL, 30, gap=4)
        face, style = columns(middle, min(116, middle.h * 6 // 7), FILL)
        paint = partial(_paint_name, number, gunslinger.name)
        yield Tile(name, paint, partial(self._rename, chair), key=f"{key} name", tooltip="Rename")
        yield Button(
            remove,
            "",
            partial(self.plan.chairs.pop, number),
            "quiet",
            "close",
            key=f"{key} remove",
            tooltip="Remove this seat",
            why_not="It takes two to have a shootout." if len(self.plan.chairs) == SEATS[0] else None,
        )
        paint, pick = partial(_paint_face, number, gunslinger), partial(self._pick, chair)
        yield Tile(face, paint, pick, key=f"{key} gunslinger", tooltip="Choose another gunslinger")
        yield Label(style, _CHOOSING if chair.chooses else gunslinger.style, Style(14, "italic"))
        change, about = partial(setattr, chair, "player"), LEVELS.get(chair.player, "")
        yield Choice(player, _PLAYERS, chair.player, change, False, key=f"{key} player", tooltip=about)
        if chair.player == HUMAN:
            topic, choices, setting, about = "asking", _ASKING, "answer_for_me", _ABOUT_ASKING
        else:
            topic, choices, setting, about = "build", _BUILDS, "own_build", _ABOUT_BUILDS
        value, change = getattr(chair, setting), partial(setattr, chair, setting)
        yield Choice(asking, choices, value, change, False, key=f"{key} {topic}", tooltip=about)
        for place in posse:
            yield Choice(
                place, POSSES, chair.posse, partial(setattr, chair, "posse"), False, key=f"{key} posse"
            )

    def _add(self) -> None:
        self.plan.add_chair(self.roster)
        self.scene.focus(f"Seat {len(self.plan.chairs)} player")

    def _rename(self, chair: Chair) -> None:
        own = self.roster.everyone[chair.gunslinger].name[:NAME_LIMIT]

        def rename(name: str) -> None:
            # A name left as it was goes with the gunslinger, not with the seat.
            chair.name = "" if name == own else name

        self.scene.app.push(Writing("What do they call you?", chair.name or own, rename, limit=NAME_LIMIT))

    def _pick(self, chair: Chair) -> None:
        self.scene.app.push(Gallery(self.roster, chair.gunslinger, partial(setattr, chair, "gunslinger")))


def _paint_name(number: int, name: str, canvas: Canvas, box: Rect, look: Look) -> None:
    if look.lit:
        canvas.rounded(box, faded(OCHRE, 90))
    emblem, words, quill = columns(box, 30, FILL, 16, gap=6)
    canvas.emblem(number, emblem)
    canvas.text(name, words, Style(18, "display"))
    canvas.icon("quill", quill, FADED_INK)


def _paint_face(number: int, gunslinger: Gunslinger, canvas: Canvas, box: Rect, look: Look) -> None:
    if look.lit:
        canvas.shadow(box.inflate(4, 4), 4, 4, faded(GOLD, 255))
    paint_portrait(canvas, gunslinger, box, palette.SEATS[number].colour)
    badge = Rect(box.right - 27, box.bottom - 27, 24, 24)
    canvas.rounded(badge, faded(SOOT, 215), 5)
    canvas.icon("rotate", badge.inflate(-8, -8), GOLD)


def _paint_empty(number: int, canvas: Canvas, box: Rect, look: Look) -> None:
    canvas.well(box, 9, faded(SOOT, 80))
    canvas.icon(palette.SEATS[number].emblem, centred(box, 72, 72), faded(SAND, 30))
